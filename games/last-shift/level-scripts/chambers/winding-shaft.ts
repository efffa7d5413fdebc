// One beam falls through three storeys of grating, and is safe through one and not through two. A charge in either of two
// sockets runs out the bridge, which makes a way above and darkens the way below.
// The cage is wound up while the pedal has weight on it, so a crate set there sends the cage up empty. The crate must arrive
// later than the rider: leave it on the bridge over the pedal, and draw the bridge's charge from inside the cage. But only the
// lower socket opens the cage, and moving the charge drops the crate, so the charge has to be passed down first.
import { Group, PlaneGeometry, TorusGeometry } from 'three';
import { placed, shadowless } from '../../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../../scripts/authoring/spot-light.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import { entrance, exit } from '../airlock.js';
import { deck } from '../architecture.js';
import { crate, gate, log, socket, wire } from '../devices.js';
import { pool, shadeOn } from '../lamps.js';
import { M } from '../materials.js';
import { asPart, Works } from '../works.js';
import { cage } from './winding-shaft-cage.js';
import { BRIDGE, CAGE, GRATING, OXIDE, SHAFT, SODIUM, STOREYS, scenery } from './winding-shaft-scenery.js';

const MIDDLE_Z = (BRIDGE.southZ + SHAFT.northZ) / 2;
const BEAM = { from: [4.3, 26, MIDDLE_Z] as Triple, lux: 40, maskMetres: 1.5 };
const PEDAL = { x: 6.4, halfMetres: 1.3 };

/** A mask under the lamp trims its light to the gratings, so that none falls past them. */
function beam(w: Works): void {
  const [x, y, z] = BEAM.from;
  const light = spotAt('Shaft lamp', BEAM.from, [x, 0, z], SODIUM, BEAM.lux, 0.43, 0.05, 90, 0);
  shadeOn(w.add(asPart(light, 'lamp', {})), 0.6, true);
  const square = (west: number, east: number, south: number, north: number): [number, number][] => [
    [x + west, z + south],
    [x + east, z + south],
    [x + east, z + north],
    [x + west, z + north],
  ];
  const [west, east, south, north] = [-8.7, 10.2, 2.4, -2.4].map((metres) => (metres * BEAM.maskMetres) / y);
  const low = y - BEAM.maskMetres;
  deck(w.mass, M.soot, square(-0.9, 0.9, 0.9, -0.9), low, low + 0.01, [square(west, east, south, north)]);
}

/** It slides into the north wall. */
function bridge(w: Works): void {
  const [length, width] = [BRIDGE.eastX - BRIDGE.westX, BRIDGE.southZ - SHAFT.northZ];
  const half = [length / 2, 0.075, width / 2] as const;
  const frame = new Kit();
  for (const side of [-1, 1])
    frame
      .box(M.hazard, [0, -0.06, side * (half[2] - 0.1)], [length, 0.3, 0.2])
      .box(M.hazard, [side * (half[0] - 0.1), -0.06, 0], [0.2, 0.3, width - 0.4])
      .box(M.warmGlow, [0, -0.22, side * (half[2] - 0.1)], [length, 0.03, 0.06])
      .box(M.warmGlow, [side * (half[0] - 0.1), -0.22, 0], [0.06, 0.03, width]);
  const floor = new Kit().add(GRATING, new PlaneGeometry(length, width).rotateX(-Math.PI / 2).translate(0, half[1], 0));
  const node = placed(new Group(), 'Bridge', [
    BRIDGE.westX + half[0],
    STOREYS.middle - half[1],
    MIDDLE_Z - width - 0.1,
  ]);
  w.add(
    asPart(node.add(floor.build('Bridge floor'), shadowless(frame.build('Trim'))), 'door', {
      unless: ['Lower socket', 'Upper socket'],
      shut: [0, 0, width + 0.1],
      half: [...half],
      seconds: 0.9,
      isSeeThrough: true,
    }),
  );
}

/** A plate as wide as the bridge, so that a crate needs no aiming. */
function pedal(w: Works): void {
  const { x, halfMetres } = PEDAL;
  w.trim.box(M.hazard, [x, 0.006, MIDDLE_Z], [2 * halfMetres + 0.4, 0.012, 2 * halfMetres + 0.4]);
  const top = new Kit().box(OXIDE, [0, 0, 0], [2 * halfMetres, 0.05, 2 * halfMetres]);
  for (const radius of [0.5, 1.1])
    top.add(M.wire, new TorusGeometry(radius, 0.03, 4, 24).rotateX(Math.PI / 2).translate(0, 0.022, 0));
  w.add(shadowless(asPart(placed(top.build('Pedal'), 'Pedal', [x, 0.01, MIDDLE_Z]), 'plate', { halfMetres })));
  // These show from the bridge too, when the pedal is under fog.
  for (const side of [-1, 1]) w.trim.box(M.hazard, [x + side * halfMetres, 3, SHAFT.northZ], [0.22, 6, 0.26]);
  w.sign('WINDING PEDAL', [x, 2.3, SHAFT.northZ + 0.08], 2.3, 'warning');
  wire(
    w,
    'Pedal',
    [x - halfMetres, 0, MIDDLE_Z],
    [[CAGE.x + CAGE.half + 0.15, SHAFT.height, CAGE.z - CAGE.half - 0.1]],
  );
}

export function build(): Works {
  const w = new Works('Winding Shaft', 20, 22, SHAFT.height);
  const { middle, top } = STOREYS;
  const sodium = { color: SODIUM, isWarm: true };
  scenery(w);
  entrance(w);
  beam(w);
  bridge(w);
  pedal(w);
  cage(w);

  pool(w, 'Entry lamp', [-0.3, -3], 3.4, { ...sodium, height: 6.5 });
  pool(w, 'Cage gate lamp', [-2.4, -8.4], 3.4, { ...sodium, height: 7.5 });
  w.within({ ceilingMetres: middle }, () => {
    pool(w, 'West lamp', [-1.6, -12.9], 2.5, { ...sodium, height: 4 });
    pool(w, 'East lamp', [10.3, MIDDLE_Z], 2.1, { ...sodium, height: 4 });
  });
  pool(w, 'Stair lamp', [10.5, -19], 4.6, { ...sodium, floor: middle / 2, height: 9 });
  const latch = w.within({ at: [CAGE.x, 0, CAGE.z + CAGE.half + 0.1], turnDegrees: 180 }, () =>
    gate(w, 0, 'Lower socket', [-1.4, 1.4]),
  );
  socket(w, 'Lower socket', [-1.7, -12.1], 'BRIDGE + CAGE GATE', [BRIDGE.motor, [CAGE.x + 1.4, 3.3, latch[2]]], true);

  w.within({ at: [0, middle, 0], ceilingMetres: top - middle }, () => {
    w.checkpoint([9.6, MIDDLE_Z], 1.8, 90);
    log(w, 'pedal', [11.5, -14.9]);
    socket(w, 'Upper socket', [3.6, BRIDGE.southZ + 0.45], 'BRIDGE', [BRIDGE.motor]);
    crate(w, 'Crate', [-1.5, -15], [0.3, -15.7]);
  });

  w.within({ at: [0, top, 0], ceilingMetres: 5 }, () => {
    const [, terminal] = exit(w, 'winding-shaft', { at: [4.3, 0, SHAFT.northZ] }, { needs: ['Door socket'] });
    socket(w, 'Door socket', [6.9, -15.4], 'DOOR', [terminal]);
    pool(w, 'Top lamp', [-3.4, -14.2], 2.9, { ...sodium, height: 4.2 });
  });

  const [west, east, north] = [SHAFT.westX - 0.25, SHAFT.eastX + 0.25, SHAFT.northZ - 0.1];
  w.toxin([west, 0, 0.25], [east, middle - 0.3, north]);
  w.toxin([SHAFT.stairX - 0.2, 0, north], [east, middle + 2.5, SHAFT.stairZ - 0.25]);
  w.toxin([BRIDGE.balconyX, middle, BRIDGE.southZ], [SHAFT.eastX - 0.2, middle + 3, SHAFT.northZ + 0.3]);
  w.toxin([CAGE.x - CAGE.half, top, STOREYS.topSouthZ], [STOREYS.topEastX, top + 3, SHAFT.northZ + 0.1]);
  return w;
}
