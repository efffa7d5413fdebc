// The cold bunk that the player was kept in, and what a hundred nights of watching left round it.
import { Model } from '../../../shared/art/model.js';
import { bar, block, hose, lathe } from '../../../shared/art/shapes.js';
import { stencil } from '../../../shared/art/stencil.js';
import { belonging, CREW_COLORS } from '../belongings.js';
import { M } from '../materials.js';
import { addModel } from '../painted.js';
import { bunting } from '../props.js';
import type { Frame, Works } from '../works.js';
import { CAVERN_Y } from './old-drift-rock.js';

/** Its +Z looks at the drift's mouth. */
export const SHRINE = { at: [-5.4, CAVERN_Y, -14.4], turnDegrees: -40, ceilingMetres: 4.3 } as const satisfies Frame;
const [ENAMEL, IRON] = [
  { color: 0xe4e8ea, worn: 0x7d8b94 },
  { color: 0x39434b, worn: 0x8a9096 },
];
const MISSING_CELLS = 26;

function bunk(w: Works): void {
  const model = new Model()
    .add(IRON, block([0, 0.16, 0], [2.1, 0.32, 0.8], 0.04))
    .add(ENAMEL, block([0, 0.56, 0], [2.4, 0.5, 1.05], 0.12))
    .add({ color: 0xf1ead6 }, block([-0.8, 0.87, 0], [0.4, 0.13, 0.56], 0.05))
    .add(
      { color: CREW_COLORS[6] },
      block([0.45, 0.85, 0.03], [1.2, 0.1, 0.9], 0.04),
      block([0.6, 0.62, 0.53], [0.8, 0.5, 0.05], 0.02),
    )
    .add(IRON, stencil('COLD BUNK 1', 0.1).translate(-0.5, 0.56, 0.53));
  const lid = new Model()
    .add(ENAMEL, block([0, 0.52, 0], [2.4, 1.05, 0.2], 0.09))
    .add({ color: 0x24404f }, block([0, 0.52, 0.08], [2.05, 0.72, 0.06], 0.02))
    .add({ color: 0xffe9b0 }, stencil('WREN', 0.42, 1.2).translate(0, 0.52, 0.115));
  model.include(lid, (geometry) => geometry.rotateX(-0.22).translate(0, 0.84, -0.5));
  for (let i = 0; i < MISSING_CELLS; i++) {
    const row = [7, 13, 18, 22, 25, 26].findIndex((end) => i < end);
    const x = 1.55 + 0.17 * (i - [0, 7, 13, 18, 22, 25][row] + row / 2);
    const y = 0.085 + 0.148 * row;
    model.add({ color: 0xd9a41c }, bar([x, y, -0.2], [x, y, 0.25], 0.082, 7));
    model.add(IRON, bar([x, y, 0.25], [x, y, 0.28], 0.035, 4));
  }
  // biome-ignore format: a row
  model.add({ color: 0xb8401c }, hose([[1.15, 0.5, 0.2], [1.4, 0.2, 0.5], [1.8, 0.04, 0.6], [2.05, 0.6, 0.3]], 0.025));
  addModel(w.trim, model);
  w.trim.box(M.coldGlow, [0, 0.815, 0], [2.1, 0.02, 0.78]);
  w.solid([-1.2, 0, -0.9], [2.7, 0.9, 0.5], { isSeeThrough: true });
}

function candle(w: Works, x: number, z: number, height: number): void {
  addModel(w.trim, new Model().add({ color: 0xefe3c2 }, lathe([0.035, 0, 0.035, height, 0, height], 6)), [x, 0, z]);
  // biome-ignore format: a row
  w.trim.turned(M.warmGlow, [x, height, z], [[0, 0], [0.022, 0.03], [0, 0.1]], 4);
}

export function shrine(w: Works): void {
  const { trim, random } = w;
  bunk(w);
  trim.box(M.cloth, [0, 0.008, 1.2], [3.2, 0.016, 1.5], 0.05);
  for (let i = 0; i < 12; i++) trim.box(M.wood, [0.46 * i - 2.53, 1.4, -1.1], [0.44, random(2.6, 3.1), 0.06]);
  w.solid([-2.8, 0, -1.25], [2.8, 3, -1.05], { isSeeThrough: true });
  for (const x of [-2.85, 2.85]) {
    trim.box(M.wood, [x, 2.15, -1.1], [0.24, 4.3, 0.24]).rod(M.wood, [x, 4.2, -1.2], [0, 4.3, 1.1], 0.08, 4);
    bunting(w, [x, 3.5, -0.95], [0, 4.1, 1.1]);
  }
  bunting(w, [-2.85, 3.4, -0.95], [2.85, 3.4, -0.95]);
  w.sign('not on our shift', [0, 2.38, -1.05], 2.3, 'chalk');
  w.decal('tally', [-2, 1.9, -1.06], [1.3, 1], 0);
  w.decal('photo', [1.6, 1.75, -1.06], [0.5, 0.4], 0);
  w.decal('crayon', [2.2, 2, -1.06], [0.6, 0.5], 0);
  belonging(w, 'boots', [-1.45, 0, 0.5], 0.3, 6);
  belonging(w, 'helmet', [0.7, 0.9, 0], 0.4, 6);
  belonging(w, 'guitar', [-2.3, 0, -0.8]);
  belonging(w, 'plant', [-1.7, 0, -0.4]);
  belonging(w, 'books', [2.3, 0, 1.3]);
  // A chair for each who sat up, with an aisle between.
  for (const [owner, degrees] of [-82, -62, -42, 42, 62, 82].entries()) {
    const turn = (degrees * Math.PI) / 180;
    const [x, z] = [2.5 * Math.sin(turn), 0.55 + 2.1 * Math.cos(turn)];
    belonging(w, 'chair', [x, 0, z], turn + Math.PI + random(-0.2, 0.2), owner);
    belonging(w, 'mug', [x, 0.47, z], random(0, 6), owner);
  }
  for (let i = 0; i < 16; i++) candle(w, random(-1.3, 1.4), random(0.62, 0.95), random(0.08, 0.3));
}
