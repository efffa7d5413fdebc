// A chamber with one of each device and no bounce, so that the rules are tested quickly, and apart from any puzzle.

import { DOORWAY, entrance, exit } from '../../games/last-shift/level-scripts/airlock.ts';
import { room, stairs } from '../../games/last-shift/level-scripts/architecture.ts';
import {
  crate,
  gate,
  log,
  photocell,
  plate,
  sheet,
  socket,
  workLamp,
} from '../../games/last-shift/level-scripts/devices.ts';
import { pool } from '../../games/last-shift/level-scripts/lamps.ts';
import { M } from '../../games/last-shift/level-scripts/materials.ts';
import { Works } from '../../games/last-shift/level-scripts/works.ts';
import { loadChamber } from '../../games/last-shift/rules/chamber-assets.ts';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { spotAt } from '../../scripts/authoring/spot-light.ts';

function hall(name, openings, furnish) {
  const w = new Works(name, 15, 33, 11);
  const outline = [-7.5, 7.5].flatMap((x) => (x < 0 ? [0, -33] : [-33, 0]).map((z) => [x, z]));
  room(w, outline, {
    walls: M.wall,
    floor: M.concrete,
    roof: M.steel,
    openings: [[0, 0], ...openings].map((at) => ({ at, ...DOORWAY })),
  });
  entrance(w);
  furnish(w);
  const scene = w.finish();
  delete scene.userData.gloam.bounce;
  return sceneToGlb(scene).then((bytes) => loadChamber(name, bytes));
}

/** Lit as far as its gate. Its exit is in the left wall. */
export const yard = await hall('yard', [[-7.5, -7]], (w) => {
  exit(w, 'intake', { at: [-7.5, 0, -7], turnDegrees: 90 });
  pool(w, 'Entry lamp', [0, -4.4], 8.5, { height: 10, lux: 45 });
  crate(w, 'Crate 1', [-2.6, -5.2], [-2.3, -2.2]);
  plate(w, 'Plate 1', [2.75, -5], [gate(w, -9, 'Plate 1')]);
  w.block(M.concrete, [6, 0, -6], [7.5, 1.9, -9]);
  stairs(w, M.concrete, [-3.5, 0, -0.7], [-7.4, 1.9, -0.7], 1.2, []);
});

/** Dark beyond its first pool, but for a work lamp. */
export const tunnel = await hall('tunnel', [[0, -33]], (w) => {
  exit(w, 'intake', { at: [0, 0, -33] });
  pool(w, 'Entry lamp', [0, -2.5], 3.2);
  pool(w, 'Side lamp', [-5, -2.5], 3, { needs: ['Socket B'], unless: ['Socket A'] });
  socket(w, 'Socket A', [2, -1], 'A', [], true);
  socket(w, 'Socket B', [-2, -1], 'B', []);
  log(w, 'notice', [1.6, -3.2]);
  w.checkpoint([-5, -2.5], 1, 90);
  workLamp(w, 'Work lamp 1', [-1.9, -4.4], [2, -5.5], 13.5);
});

/** A beam along x at z = −5 falls on two eyes, and a red pane stands by. */
export const bench = await hall('bench', [[0, -33]], (w) => {
  exit(w, 'intake', { at: [0, 0, -33] });
  pool(w, 'Entry lamp', [-1, -3], 4.2);
  w.add(spotAt('Beam', [-7, 1.5, -5], [6, 1.7, -5], 0xffffff, 17000, 0.05, 0.1, 0));
  photocell(w, 'Red eye', [6, -5], { lux: 10, hue: 'red' }, [], -Math.PI / 2);
  sheet(w, 'Pane', 'red', [-2, -2], [2, -1], 90);
});
