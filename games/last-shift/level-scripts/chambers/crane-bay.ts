// A crane carries the only light. Ore buckets pass under it: first small ones, then ones whose shadows kill. Its own charge
// is needed for the door.
import { Group } from 'three';
import { placed, shadowless } from '../../../../scripts/authoring/nodes.js';
import { Kit } from '../../../shared/art/kit.js';
import { cradle } from '../device-models.js';
import { exitTerminal, log, socket } from '../devices.js';
import { hall } from '../hall.js';
import { accent, pool, shadeOn, spotAt, WARM } from '../lamps.js';
import { M } from '../materials.js';
import { boxes, container, drums, orePile } from '../props.js';
import { asPart, Works } from '../works.js';

const BUCKET_METRES = 4.3;
const LINE_METRES = 26;

function bucketLine(w: Works, z: number, way: number, radius: number): void {
  w.trim.rod(M.coldGlow, [-11, 5.9, z], [11, 5.9, z], 0.02, 6);
  for (const side of [-1, 1]) w.trim.box(M.hazard, [side * 10.9, 4.9, z], [0.3, 2.8, 1.9]);
  for (let x = -10; x < 11; x += 1.2) w.trim.box(M.hazard, [x, 0.003, z], [0.7, 0.006, 0.22]);
  for (let i = 0; i < 3; i++) {
    const name = `Bucket ${-z}.${i + 1}`;
    const kit = new Kit()
      .turned(
        M.rust,
        [0, -0.5, 0],
        [
          [0, 0],
          [radius * 0.7, 0],
          [radius, 0.7],
          [radius, 0.8],
          [0, 0.9],
        ],
        10,
      )
      .rod(M.rust, [-radius, 0.2, 0], [0, 1.1, 0], 0.04, 4)
      .rod(M.rust, [radius, 0.2, 0], [0, 1.1, 0], 0.04, 4)
      .rod(M.redGlow, [0, 1.05, 0], [0, 1.6, 0], 0.02, 4)
      .box(M.redGlow, [0, 1.62, 0], [0.5, 0.08, 0.08])
      .rod(M.redGlow, [0, 0.2, 0], [0, 0.28, 0], radius + 0.02, 10)
      .rod(M.redGlow, [0, -0.52, 0], [0, -0.47, 0], radius * 0.74, 10);
    const settings = {
      path: [[way * LINE_METRES, 0, 0] as [number, number, number]],
      metresPerSecond: 1.3,
      loops: true,
      startMetres: (i * LINE_METRES) / 3 + 2,
    };
    w.add(asPart(placed(kit.build(name), name, [(-way * LINE_METRES) / 2, BUCKET_METRES, z]), 'mover', settings));
  }
}

function crane(w: Works): void {
  const path: [number, number, number][] = [
    [0, 0, -9.5],
    [4, 0, -13.5],
    [4, 0, -23.5],
    [0, 0, -27.5],
    [0, 0, -31.8],
  ];
  const node = w.add(
    asPart(placed(new Group(), 'Crane', [0, 9, -4.5]), 'mover', {
      needs: ['Crane socket'],
      path,
      metresPerSecond: 1.15,
      restSeconds: 6,
    }),
  );
  const kit = new Kit().box(M.yellow, [0, 0.9, 0], [2.2, 0.9, 1.8]).box(M.redGlow, [0, 0.5, 0.9], [1.6, 0.08, 0.06]);
  for (const z of [-0.75, 0.75]) kit.box(M.yellow, [0, 1.55, z], [32, 0.6, 0.3]);
  // Apart from the bridge, so that the toxin need not look for new floor under all of that.
  const hook = cradle(new Kit().rod(M.yellow, [-1.1, 0.5, -1.1], [-1.1, -6.75, -1.1], 0.015, 5), [-1.1, -7, -1.1]);
  const lamp = asPart(spotAt('Crane lamp', [0, 0, 0], [0, -9, 0], WARM, 3300, 0.33, 0.2, 19), 'lamp', {});
  shadeOn(lamp, 0.5, true);
  node.add(
    shadowless(kit.build('Crane')),
    shadowless(hook.build('Hook')),
    lamp,
    asPart(placed(new Group(), 'Crane socket', [-1.1, -7, -1.1]), 'socket', { caption: 'Crane' }),
  );
  for (const side of [-1, 1]) w.trim.slab(M.steel, [side * 11, 9.9, 0], [side * 10.3, 10.25, -w.length]);
  for (const [i, [x, , z]] of path.entries()) {
    const [lastX, , lastZ] = path[i - 1] ?? [0, 0, 0];
    w.trim.rod(M.yellow, [lastX, -0.035, lastZ - 4.5], [x, -0.035, z - 4.5], 0.04, 4);
  }
}

export function build(): Works {
  const w = new Works('Crane Bay', 22, 40, 12);
  hall(w, { exit: { needs: ['Door socket'] } });
  pool(w, 'Entry lamp', [0, -1.6], 2.6, { height: 4.6 });
  crane(w);
  socket(w, 'Spare socket', [2, -2.6], 'Spare', [], true);
  socket(w, 'Door socket', [2.5, -38.8], 'Exit', [exitTerminal(w, 1)]);
  log(w, 'crane', [-1.8, -2]);
  log(w, 'recall', [-1.9, -39]);
  w.prompt('crane', [0, -3], 2.2);
  bucketLine(w, -11, 1, 0.28);
  bucketLine(w, -21, -1, 0.55);
  bucketLine(w, -26, 1, 0.55);
  w.sign('let each bucket by', [0.2, 0.01, -5.6], 2, 'chalk').rotateX(-Math.PI / 2);

  container(w, [-10.6, -4.5], -6.5, M.teal);
  container(w, [-10.6, -0.5], -18, M.rust);
  container(w, [-10.6, -3], -23.5, M.dado);
  container(w, [5, 10.6], -7.6, M.rust, 5.2);
  container(w, [5.5, 10.6], -34.5, M.teal, 5.2);
  container(w, [-10.6, -5], -33, M.yellow, 5.2);
  w.sign('MERIDIAN', [8, 3.9, -33.2], 4);
  accent(w, [3, 3, -28], [8, 4.4, -33.3], 11, 0.4);
  accent(w, [-3, 3, -27], [-7.6, 4.4, -31.8], 11, 0.4);
  accent(w, [2, 3, -2], [7.6, 4.4, -6.4], 11, 0.4);
  orePile(w, [8.8, -15.5], 1.7);
  boxes(w, [-6, -13.5], 3);
  drums(w, [-5, -1.4], 4);
  return w;
}
