import { Layer } from '../../games/last-shift/rules/physics.ts';
import { Solid } from '../../src/toxin/field.ts';

/** A volume may overlap its floor's edge by this many cells. */
const MARGIN_CELLS = 2;
const DOWN = { x: 0, y: -1, z: 0 };

/** Where a toxin has no floor, and so hangs at the bottom of its bounds, over a storey below. */
export function hangingPlaces({ field }, physics) {
  const { grid } = field;
  const places = [];
  grid.each(grid.patch(0, 0, grid.columns, grid.rows), (node, i, j) => {
    if (!(field.read(node).solids & Solid.VOID)) return;
    let isByFloor = false;
    grid.each(grid.patch(i - MARGIN_CELLS, j - MARGIN_CELLS, i + MARGIN_CELLS + 1, j + MARGIN_CELLS + 1), (near) => {
      isByFloor ||= !(field.read(near).solids & Solid.VOID);
    });
    const place = { x: grid.x(i), y: grid.bounds.min.y, z: grid.z(j) };
    if (!isByFloor && physics.raycast(place, DOWN, 30, Layer.WALL | Layer.FENCE)?.metres > 0.5) places.push(place);
  });
  return places;
}
