// A lamp on a cable. The Grip cannot hold it and a charge at once, so it must be set down where two far sockets can both
// be reached from its light.
import { log, socket, workLamp } from '../devices.js';
import { hall } from '../hall.js';
import { accent, pool, WARM } from '../lamps.js';
import { M } from '../materials.js';
import { boulder, boxes, bunting, camp, drums, tank } from '../props.js';
import { Works } from '../works.js';

function tunnel(w: Works): void {
  const { trim, random, height } = w;
  for (let z = -1; z > -w.length; z -= 2.4) {
    for (const side of [-1, 1]) {
      boulder(trim, random, [side * 9.3, 1.2, z], [1.1, 2.4, 1.9]);
      boulder(trim, random, [side * 8, height, z - 1], [2.4, 1.9, 2]);
      boulder(trim, random, [side * random(2, 4.5), height + 0.3, z], [2.6, 0.9, 1.9]);
      boulder(trim, random, [side * random(2.5, 8), 0, z + random(-1, 1)], [random(0.1, 0.3), 0.12, 0.2]);
    }
  }
  for (let z = -6; z > -w.length; z -= 5.4) {
    for (const x of [-5.2, 5.2]) {
      trim
        .box(M.wood, [x, 2.3, z], [0.32, 4.6, 0.32])
        .rod(M.wood, [x, 3.4, z], [x * 0.78, 4.5, z], 0.1, 4)
        .box(M.redGlow, [x, 2.2, z + 0.17], [0.08, 0.08, 0.02]);
      w.post([x, z], 0.22, 4.6, true);
    }
    trim.box(M.wood, [0, 4.6, z], [17, 0.36, 0.36]);
  }
  for (const x of [-0.45, 0.45]) trim.slab(M.rust, [x - 0.03, 0.03, -0.6], [x + 0.03, 0.07, -w.length + 0.6]);
  for (let z = -1; z > -w.length; z -= 0.8) trim.box(M.wood, [0, 0.015, z], [1.4, 0.03, 0.2], random(-0.05, 0.05));
  for (const side of [-1, 1]) w.solid([side * 8.4, 0, 0], [side * 9, height, -w.length]);
}

/** The cold bunk that the player was kept in, with its lid up. */
function bunk(w: Works, x: number, z: number): void {
  w.block(M.white, [x - 0.55, 0, z - 1.15], [x + 0.55, 0.7, z + 1.15]);
  w.trim
    .box(M.coldGlow, [x, 0.71, z], [0.8, 0.02, 2])
    .box(M.cloth, [x, 0.75, z + 0.35], [0.86, 0.08, 1.1], 0.06)
    .box(M.white, [x - 0.58, 1.25, z], [0.1, 1.1, 2.3]);
  w.sign('WREN', [x - 0.52, 1.4, z], 1.1, 'company', Math.PI / 2);
  for (let i = 0; i < 26; i++) {
    const [cellX, cellY, cellZ] = [
      x + 0.2 + (i % 5) * 0.17,
      Math.floor(i / 10) * 0.3,
      z - 1.5 - Math.floor((i % 10) / 5) * 0.18,
    ];
    w.trim.rod(M.yellow, [cellX, cellY, cellZ], [cellX, cellY + 0.28, cellZ], 0.07, 8);
  }
}

export function build(): Works {
  const w = new Works('Old Drift', 18, 41, 6);
  hall(w, { exit: {}, isRock: true });
  tunnel(w);
  pool(w, 'Entry lamp', [0, -2.3], 2.9, { height: 4.2 });
  workLamp(w, 'Work lamp 1', [-0.9, -4.4], [2, -4], 13.5);
  const reel = workLamp(w, 'Work lamp 2', [1, -20.6], [2.5, -26], 11.5, ['Reel socket']);
  socket(w, 'Pump socket', [-7.3, -13], 'Old pump', [], true);
  socket(w, 'Reel socket', [7.2, -16.6], 'Second lamp', [reel]);
  log(w, 'drift', [1.7, -2]);
  w.prompt('lamp', [0, -2.4], 2.4);
  w.sign('one hand. put it where both are near', [0, 0.08, -9], 2.8, 'chalk').rotateX(-Math.PI / 2);
  tank(w, [-7.4, -10.4], 0.9, 2.6, M.rust);

  pool(w, 'Vigil lamp', [-3.4, -29.6], 1.7, { isWarm: true, height: 3.2 });
  bunk(w, -4.2, -30.2);
  log(w, 'bunk', [-2.9, -29.4]);
  camp(w, [-6.8, -31.4], -1);
  bunting(w, [-5.2, 3.3, -27.6], [-5.2, 3.3, -33]);
  bunting(w, [-5.2, 3.6, -27.6], [5.2, 3.6, -27.6]);
  accent(w, [-3, 2, -27], [-7, 4.4, -32], 9, 0.55, WARM);
  boxes(w, [6.6, -33], 3);
  drums(w, [-4.6, -20], 3);
  return w;
}
