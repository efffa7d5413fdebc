import type { EntityKind } from '../../level/entities.js';

/** SVG paths in a box of 24, to be stroked. */
export const ICON_PATHS: Readonly<Record<EntityKind, string>> = {
  point: 'M9.5 16c0-2.5-2.5-3-2.5-6a5 5 0 0 1 10 0c0 3-2.5 3.5-2.5 6zM10 19h4',
  spot: 'M10 5h4l5 12q-7 4-14 0z',
  rect: 'M5 7h14v5H5zM8 15l-1 3M12 15v3.5M16 15l1 3',
  directional:
    'M8.5 12a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M12 4v2M12 18v2M4 12h2M18 12h2M6.3 6.3l1.4 1.4M16.3 16.3l1.4 1.4M6.3 17.7l1.4-1.4M16.3 7.7l1.4-1.4',
  ambient: 'M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0',
  hemisphere: 'M5 16a7 7 0 0 1 14 0z',
  bounce: 'M5 18h14M6 7l6 10 6-10M14.5 8l3.5-1 .8 3.5',
  toxin: 'M5 8q3.5-3 7 0t7 0M5 12.5q3.5-3 7 0t7 0M5 17q3.5-3 7 0t7 0',
};
