// Both charges, the farther first, are given up to the roof, and one strip of sun travels down the hall. It stops short of the
// bridge to the pad. But it goes back too, and a gallery follows it to the cab over the entrance, where two sockets release the
// whole roof. The charges are taken back from above: the far one first, since the near one shuts out the sun that leads to it.
import { Group } from 'three';
import { placed } from '../../../../scripts/authoring/nodes.js';
import { aimLight, directionFrom } from '../../../../src/light/aim.js';
import { NodeDirectionalLight } from '../../../../src/light/node-lights.js';
import { setBrightness } from '../../../../src/light/tuning.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import { entrance } from '../airlock.js';
import { lampPost } from '../decks.js';
import { log, socket } from '../devices.js';
import { M } from '../materials.js';
import { Paint } from '../paint.js';
import { asPart, Works } from '../works.js';
import { GALLERY_METRES, hangar, ORANGE, PAD_Z, TRENCH } from './launch-hall-scenery.js';

const RELEASES = ['West release', 'East release'];
const [SUN_DEGREES, SUN_LUX] = [76, 60];
const GAP = { west: -6, east: 10, half: 2.2, startZ: -8, travelMetres: 18 };

/** Half of the roof, with half of the gap cut in it. It is long enough to cover the hall wherever the gap is. */
function leaf(name: string, side: number, gapX: number, slideMetres: number): Group {
  const kit = new Kit();
  for (const [from, to] of [
    [GAP.half, 26.5],
    [-GAP.half, -36],
  ]) {
    kit.slab(M.white, [-0.1 * side, -0.05, from], [12 * side, 0.05, to]);
    for (let z = from; Math.abs(z) < Math.abs(to); z += 3 * Math.sign(to))
      new Paint(kit, ORANGE).slab([0, -0.13, z], [12 * side, -0.05, z + 0.5 * Math.sign(to)]);
  }
  kit.slab(M.white, [gapX, -0.05, -GAP.half], [12 * side, 0.05, GAP.half]);
  return asPart(kit.build(name), 'mover', {
    needs: RELEASES,
    path: [[side * slideMetres, 0, 0]],
    metresPerSecond: slideMetres / 6,
    isOneWay: true,
  });
}

function roof(w: Works): void {
  const sun = w.add(placed(new NodeDirectionalLight(0xffe2b8), 'Sun', [0, 24, -24]));
  setBrightness(sun, SUN_LUX);
  aimLight(sun, directionFrom({ headingDegrees: 0, elevationDegrees: SUN_DEGREES }));
  const top = w.height + 0.45;
  const lean = top / Math.tan((SUN_DEGREES * Math.PI) / 180);
  const lidMetres = 2 * GAP.half + 0.6;
  const lid = new Kit().slab(M.hazard, [GAP.west - 0.2, -0.04, -lidMetres / 2], [GAP.east + 0.2, 0.04, lidMetres / 2]);
  const east = leaf('East leaf', 1, GAP.east, 18).add(
    asPart(placed(lid.build('Lid'), 'Lid', [0, 0.1, -lidMetres]), 'door', {
      needs: ['Shutter socket'],
      shut: [0, 0, lidMetres],
      seconds: 2.5,
    }),
  );
  w.add(
    asPart(placed(new Group(), 'Shutters', [0, top, GAP.startZ - lean]), 'mover', {
      needs: ['Shutter socket', 'Travel socket'],
      path: [[0, 0, -GAP.travelMetres]],
      metresPerSecond: 1.3,
      restSeconds: 8,
    }),
  ).add(leaf('West leaf', -1, GAP.west, 12), east, placed(new Group(), 'Sunlit', [0, -top, lean]));
}

const eave = (w: Works, z: number): Triple => [11.6, w.height - 0.2, z];

function floor(w: Works): void {
  lampPost(w, 'Hub lamp', [1.4, 0, -3], 4.2, [3, -0.2], { height: 5.6 });
  log(w, 'roster', [-1.9, -2.6]);
  w.prompt('roof', [1, -3.4], 2.6);
  const aisle = lampPost(w, 'Aisle lamp', [-6.5, 0, -4.8], 4.2, [-6.5, -0.2], { height: 5.6, needs: ['Aisle socket'] });
  socket(w, 'Aisle socket', [-3.6, -5.6], 'Aisle lamp', [aisle], true);
  const camp = lampPost(w, 'Camp lamp', [-10.3, 0, -11.4], 3.1, [-12.7, -11.4], {
    isWarm: true,
    needs: ['Camp socket'],
  });
  socket(w, 'Camp socket', [-11.8, -12], 'Camp lamp', [camp], true);
  log(w, 'ridge', [-9.2, -11]);
  socket(w, 'Shutter socket', [5, -3.6], 'Roof shutter', [[5, w.height - 0.2, -4.8]]);
  socket(w, 'Travel socket', [6.2, -13], 'Roof travel', [eave(w, -13)]);
}

function gallery(w: Works): void {
  lampPost(w, 'Bridge lamp', [0.9, 0, -26.8], 2, [2.2, -28.7]);
  w.checkpoint([0.9, -26.8], 3, -90);
  lampPost(w, 'Stair lamp', [4.7, 1.4, -27.4], 2.5, [4.7, -28.5], { height: 4.6 });
  lampPost(w, 'Landing lamp', [8.4, GALLERY_METRES, -26.8], 2.4, [9.8, -28.4], { height: 3.8 });
  lampPost(w, 'Cab lamp', [9.6, GALLERY_METRES, -3.1], 3.7, [12.8, -0.3], { isWarm: true, lux: 40 });
  for (const [i, name] of RELEASES.entries())
    w.within({ at: [12, GALLERY_METRES, -3 + 1.5 * i], turnDegrees: -90 }, () =>
      socket(w, name, [0, 0], `Release ${i + 1} of 2`, [eave(w, -5 + i)]),
    );
}

function pad(w: Works): void {
  const liftZ = PAD_Z + 3.6;
  lampPost(w, 'Pad lamp', [0, 0, liftZ + 0.6], 2.1, [-1.2, liftZ + 1.3], { isWarm: true, height: 2.6 });
  w.part('exit', 'POI_Lift', [0, 0, liftZ], {});
  log(w, 'last', [-1.2, TRENCH.north - 1.3]);
}

export function build(): Works {
  const w = new Works('Launch Hall', 26, 50, 18);
  hangar(w);
  entrance(w);
  roof(w);
  floor(w);
  gallery(w);
  pad(w);
  w.toxin([-13.2, -2.4, 0.2], [13.2, 3.1, -50.2]);
  for (const [west, south, east, north] of [
    [6.95, 0.1, 13.1, -6],
    [7.4, -6, 9.75, -28.5],
    [4.25, -13.85, 7.4, -22.55],
  ])
    w.toxin([west, GALLERY_METRES, south], [east, GALLERY_METRES + 2, north]);
  return w;
}
