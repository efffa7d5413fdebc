// Never played. It has one of everything that needs a shader, so that none is compiled as later chambers arrive.

import { crate, log, photocell, sheet, workLamp } from '../devices.js';
import { M, PANES } from '../materials.js';
import { Works } from '../works.js';

export function build(): Works {
  const w = new Works('Swatches', 4, 4, 4);
  for (const material of [...Object.values(M), PANES.red]) w.mass.box(material, [0, -0.5, 0], [4, 1, 4]);
  crate(w, 'Crate', [0, 0], [0, 0]);
  sheet(w, 'Pane', 'red', [0, 0], [0, 0]);
  workLamp(w, 'Work lamp', [0, 0], [0, 0], 1);
  photocell(w, 'Eye', [0, 0], { lux: 1 }, [[1, 1, 1]]);
  log(w, 'swatch', [0, 0]);
  w.decal('stain', [0, 0, 0], [1, 1]);
  w.solid([-2, -1, -2], [2, 0, 2]);
  w.toxin([-2.25, 0, 0.25], [2.25, 6, -4.25]);
  return w;
}
