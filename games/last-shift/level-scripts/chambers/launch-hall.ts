// Mirrors throw one strip of sun through a gap in the roof, and 10 m ahead of it. Both charges go into a pendant that hangs from the
// gap: one opens it, and one drives it. The strip stops short of the bridge, as sun on either eye there brakes the roof.
//
// The crate that would shade them is on the far side. But the roof can travel shut: the sun is given up, and let in again over the
// bridge, where the far eye holds it. The twist: the pad wants both charges, and to carry the idle one across strands the other.
// Both are left behind, and the crate shades the far eye, so that the roof brings them over itself.
import { RingGeometry, TorusGeometry } from 'three';
import { placed, shadowless } from '../../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import { stencil } from '../../../shared/art/stencil.js';
import { entrance } from '../airlock.js';
import { lampPost } from '../decks.js';
import { addWire, crate, layWire, log, socket } from '../devices.js';
import { M } from '../materials.js';
import { Paint } from '../paint.js';
import { addShapes } from '../painted.js';
import { asPart, Works } from '../works.js';
import { EYES, GAP, RELEASES, roof } from './launch-hall-roof.js';
import { hangar, IRON, ORANGE, PAD_Z, TRENCH } from './launch-hall-scenery.js';

const [RED, YELLOW] = [0xc8281c, 0xe0ab20];

function floor(w: Works): void {
  lampPost(w, 'Hub lamp', [1.2, 0, -3], 4.2, [3, -0.2], { height: 5.6 });
  lampPost(w, 'Apron lamp', [0, 0, -8.6], 3, [2.8, -8.6], { height: 5.6 });
  log(w, 'roster', [2.3, -4]);
  w.prompt('roof', [0, -3.4], 2.6);
  const aisle = lampPost(w, 'Aisle lamp', [-6.5, 0, -4.8], 4.2, [-6.5, -0.2], { height: 5.6, needs: ['Aisle socket'] });
  socket(w, 'Aisle socket', [-4.6, -7.4], 'Aisle lamp', [aisle], true);
  const camp = lampPost(w, 'Camp lamp', [-10.3, 0, -11.4], 3.1, [-12.7, -11.4], {
    isWarm: true,
    needs: ['Camp socket'],
  });
  socket(w, 'Camp socket', [-11.8, -12], 'Camp lamp', [camp], true);
  log(w, 'ridge', [-9.2, -11]);
}

/**
 * It lies in the deck, where a crate can cover it. While it brakes the roof, its ring and wire glow, and a disc stands up.
 * @param bank 1 if it is read from the south, and -1 from the north.
 */
function brakeEye(w: Works, name: string, z: number, bank: number): void {
  // The pendant passes inside it, and the ending is filmed from the other side.
  const [x, y, discZ, postX] = [-3.75, 2.1, z - 0.5 * bank, -2.85];
  w.part('photocell', name, [0, 0.04, z], { lux: 25, wantsDark: true, words: ['FREE', 'BRAKED'] })
    .rotateY(Math.acos(bank))
    .rotateX(-Math.PI / 2);
  new Paint(w.trim, YELLOW).add(new RingGeometry(0.48, 0.9, 24).rotateX(-Math.PI / 2).translate(0, 0.03, z));
  new Paint(w.trim, IRON).rod([postX, TRENCH.bottom, discZ], [postX, y + 0.1, discZ], 0.05);
  const corners: Triple[] = [
    [-0.95, 0.06, z],
    [-TRENCH.bridgeHalf, 0.06, z],
    [postX + 0.1, 0.06, discZ],
    [postX + 0.1, y, discZ],
  ];
  const wire = layWire(new Kit(), corners, 0.05).add(
    M.wire,
    new TorusGeometry(0.95, 0.06, 5, 24).rotateX(Math.PI / 2).translate(0, 0.06, z),
  );
  w.add(asPart(shadowless(wire.build(`Wire of ${name}`)), 'wire', { unless: [name] }));
  const disc = new Kit();
  new Paint(disc, RED).rod([0, -0.02, 0], [0, 0.02, 0], 0.85, 20);
  for (const way of [1, -1])
    addShapes(
      disc,
      M.coldGlow,
      stencil('STOP', 0.42, 1.2)
        .translate(0, 0, 0.025)
        .rotateY((way * Math.PI) / 2)
        .rotateZ(-Math.PI / 2),
    );
  const signal = placed(disc.build(`${name} signal`), `${name} signal`, [x, y, discZ]).rotateY(Math.PI / 2);
  w.add(asPart(shadowless(signal), 'rotor', { unless: [name], turnsPerSecond: 0.6, maxTurns: 0.25 }));
}

/** Large enough to be read from the apron. */
function brakeBoard(w: Works): void {
  const [x, z] = [-5.9, TRENCH.south - 0.2];
  for (const side of [-1, 1]) {
    new Paint(w.trim, IRON).rod([x + 2.95 * side, TRENCH.bottom, z], [x + 2.95 * side, 5, z], 0.05);
    w.sign('SUN ON EITHER EYE', [x, 4.5, z + 0.06 * side], 5.9, 'warning', Math.acos(side));
    w.sign('BRAKES THIS ROOF', [x, 3.62, z + 0.06 * side], 5.9, 'warning', Math.acos(side));
  }
}

/** The eyes are a strip's width apart, so that it lights one or the other all the way across. */
function bridge(w: Works): void {
  const { south } = TRENCH;
  lampPost(w, 'Bridge lamp', [0, 0, south + 4.1], 4, [4.2, south + 4.1], { height: 5.6 });
  const needs = ['Shutter socket', 'Travel socket'];
  w.checkpoint([0, south + 4.1], 4.5, 0, { needs });
  w.prompt('brake', [0, south + 4.1], 20, { needs, unless: [EYES[0]] });
  for (const [i, name] of EYES.entries()) brakeEye(w, name, south - 0.5 - 2 * GAP.half * i, 1 - 2 * i);
  brakeBoard(w);
}

/** The lift is caged, and its gate sinks as the roof opens. */
function lift(w: Works): void {
  const [z, gateZ] = [PAD_Z + 3, PAD_Z + 5.05];
  lampPost(w, 'Lift lamp', [0, 0, z + 0.7], 1.8, [-1.2, z + 1.7], { isWarm: true, height: 2.6 });
  w.part('exit', 'POI_Lift', [0, 0, z], {});
  const gate = new Kit();
  for (const x of [-1.3, 1.3]) {
    w.solid([x - 0.05, 0, gateZ], [x + 0.05, 6, PAD_Z], { isSeeThrough: true });
    const cage = new Paint(w.trim, ORANGE);
    for (let back = 0; back < 3.3; back += 0.4) cage.rod([x, 0, gateZ - back], [x, 2.6, gateZ - back], 0.02, 4);
    for (const y of [0.2, 2.6]) cage.box([x, y, gateZ - 1.6], [0.07, 0.07, 3.3]);
    new Paint(gate, ORANGE).box([0, x * 0.96, 0], [2.6, 0.08, 0.06]);
  }
  for (let x = -1.2; x < 1.3; x += 0.3) new Paint(gate, ORANGE).rod([x, -1.25, 0], [x, 1.25, 0], 0.02, 4);
  gate.box(M.hazard, [0, 0, 0], [2.6, 0.3, 0.06]);
  w.add(
    asPart(shadowless(placed(gate.build('Lift gate'), 'Lift gate', [0, -1.32, gateZ])), 'door', {
      needs: RELEASES,
      shut: [0, 2.62, 0],
      half: [1.3, 1.3, 0.1],
      isSeeThrough: true,
      seconds: 6,
    }),
  );
  // Nobody climbs over from the crate.
  w.solid([-1.3, 2.6, gateZ + 0.1], [1.3, 6, PAD_Z], { isSeeThrough: true });
}

function pad(w: Works): void {
  const z = TRENCH.north - 2.2;
  const lamp = { isWarm: true, height: 4.6, lux: 28 };
  lampPost(w, 'Stores lamp', [-1.4, 0, z - 0.8], 3, [-4.4, z - 2.6], lamp);
  lampPost(w, 'Release lamp', [2.9, 0, z - 0.8], 2.7, [5.4, z - 1.6], lamp);
  w.within({ ceilingMetres: 4.2 }, () => crate(w, 'Crate', [-3.7, z], [-3.3, z - 1.6]));
  w.sign('CRATE CHUTE', [-3.7, 3.3, z + 0.72], 1.5);
  w.sign('CRATE CHUTE', [-2.98, 3.3, z], 1.4, 'company', Math.PI / 2);
  w.sign('RECALLS A LOST CRATE', [-3.55, 1.75, z - 1.85], 1.9, 'company', Math.PI / 4);
  new Paint(w.trim, IRON).rod([-3.58, 0, z - 1.88], [-3.58, 1.8, z - 1.88], 0.025);
  new Paint(w.trim, ORANGE).rod([-3.7, 4, z], [-5.6, 6, PAD_Z + 1], 0.3, 8);
  for (const [i, name] of RELEASES.entries()) {
    const [x, wireZ] = [2.9 + 1.1 * i, z - 0.8 + 0.2 * i];
    socket(w, name, [x, z], `Release ${i + 1} of 2`, []);
    const corners: Triple[] = [
      [x, 0.03, z],
      [x, 0.03, wireZ],
      [12.94, 0.03, wireZ],
      [12.94, w.height, wireZ],
    ];
    addWire(w, name, layWire(new Kit(), corners, 0.03));
  }
  w.sign('ROOF RELEASE', [3.6, 2.2, z - 0.3], 2.6, 'warning');
  for (const x of [2.4, 4.9]) new Paint(w.trim, IRON).rod([x, 0, z - 0.36], [x, 2.5, z - 0.36], 0.04);
  log(w, 'last', [1.9, z - 1.8]);
}

export function build(): Works {
  const w = new Works('Launch Hall', 26, 50, 18);
  hangar(w);
  entrance(w);
  roof(w);
  floor(w);
  bridge(w);
  pad(w);
  lift(w);
  w.toxin([-13.2, -2.4, 0.2], [13.2, 3.1, -50.2]);
  return w;
}
