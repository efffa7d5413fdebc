// The things that a player works.
import { CatmullRomCurve3, Group, TorusGeometry, TubeGeometry, Vector3 } from 'three';
import { placed, type Spot, shadowless } from '../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../scripts/authoring/spot-light.js';
import { Kit, type Triple } from '../../shared/art/kit.js';
import type { Parts, Powered, Sheet } from '../rules/parts.js';
import { crateModel, sheetModel, workLampModel } from './carried.js';
import {
  cableReel,
  leverArm,
  leverStand,
  photocellStand,
  recorder,
  SOCKET_METRES,
  searchlightHead,
  searchlightStand,
  socketStand,
} from './device-models.js';
import { bulb, COLD, shadeOn, WARM } from './lamps.js';
import { M } from './materials.js';
import { asPart, type Works } from './works.js';

/** @param feeds Where its wires lead. */
export function socket(
  w: Works,
  name: string,
  [x, z]: Spot,
  caption: string,
  feeds: readonly Triple[],
  isCharged = false,
): void {
  w.part('socket', name, [x, SOCKET_METRES, z], { caption, isCharged });
  socketStand(w.trim, [x, z]);
  for (const side of [1, -1]) w.sign(caption, [x, 0.76, z + 0.17 * side], 0.62, 'company', Math.acos(side));
  w.post([x, z], 0.22, 1.6, true);
  if (feeds.length > 0) wire(w, name, [x, SOCKET_METRES + 0.25, z], feeds);
}

/** It hangs in the air to what is high up, and otherwise runs along the floor. Its ends are in world space. */
export function wire(w: Works, source: string, from: Triple, ends: readonly Triple[], floor = 0): void {
  const kit = new Kit();
  const low = floor + 0.03;
  for (const end of ends.map((each) => w.toLocal(each))) {
    if (end[1] > floor + 2.8 && from[1] > floor + 1) {
      const points = [0, 0.25, 0.5, 0.75, 1].map((t) =>
        new Vector3(...from).lerp(new Vector3(...end), t).add({ x: 0, y: -1.6 * t * (1 - t), z: 0 }),
      );
      kit.add(M.wire, new TubeGeometry(new CatmullRomCurve3(points), 14, 0.016, 5));
      continue;
    }
    layWire(kit, [[from[0], low, from[2]], [end[0], low, from[2]], [end[0], low, end[2]], end]);
  }
  addWire(w, source, kit);
}

/** Runs it straight from each corner to the next. */
export function layWire(kit: Kit, corners: readonly Triple[], radius = 0.022, sides = 5): Kit {
  for (const [i, corner] of corners.slice(1).entries())
    if (new Vector3(...corner).distanceTo(new Vector3(...corners[i])) > 0.01)
      kit.rod(M.wire, corners[i], corner, radius, sides);
  return kit;
}

/** It glows while its source is on. */
export function addWire(w: Works, source: string, kit: Kit, name = `Wire of ${source}`): void {
  w.add(asPart(shadowless(kit.build(name)), 'wire', { needs: [source] }));
}

function bars(kit: Kit, [x0, z0]: Spot, [x1, z1]: Spot, low: number, high: number): Kit {
  const count = Math.ceil(Math.hypot(x1 - x0, z1 - z0) / 0.28);
  for (let i = 0; i <= count; i++) {
    const [x, z] = [x0 + ((x1 - x0) * i) / count, z0 + ((z1 - z0) * i) / count];
    const isPost = i % 8 === 0 || i === count;
    kit.rod(isPost ? M.yellow : M.steel, [x, low, z], [x, high, z], isPost ? 0.045 : 0.011, 4);
  }
  for (const y of [low + 0.12, high - 0.05]) kit.rod(M.yellow, [x0, y, z0], [x1, y, z1], 0.03, 4);
  return kit;
}

/** Light and the Grip pass through it. It runs along x or along z. */
export function fence(w: Works, from: Spot, to: Spot, high = 3.3): void {
  bars(w.trim, from, to, 0, high);
  const [[x0, x1], [z0, z1]] = [0, 1].map((k) => [Math.min(from[k], to[k]) - 0.05, Math.max(from[k], to[k]) + 0.05]);
  w.solid([x0, 0, z0], [x1, w.height, z1], { isSeeThrough: true });
}

/** A fence along x, with a gate at x = 0. Returns where a wire meets it. */
export function gate(
  w: Works,
  z: number,
  power: string | Powered,
  [left, right]: Spot = [-w.width / 2, w.width / 2],
): Triple {
  fence(w, [-1.3, z], [left, z]);
  fence(w, [1.3, z], [right, z]);
  const leaf = bars(new Kit(), [-1.25, 0], [1.25, 0], -1.62, 1.62)
    .box(M.hazard, [0, -0.5, 0], [2.5, 0.3, 0.06])
    .build('Gate');
  w.add(
    shadowless(
      asPart(placed(leaf, 'Gate', [2.6, 1.65, z - 0.14]), 'door', {
        ...(typeof power === 'string' ? { needs: [power] } : power),
        shut: [-2.6, 0, 0],
        half: [1.3, 1.65, 0.19],
        isSeeThrough: true,
        seconds: 0.45,
      }),
    ),
  );
  w.trim.box(M.steel, [1.3, 3.4, z - 0.1], [5.4, 0.2, 0.3]);
  return w.toWorld([1.36, 2.6, z + 0.06]);
}

export function plate(w: Works, name: string, [x, z]: Spot, feeds: readonly Triple[]): void {
  w.trim.box(M.hazard, [x, 0.006, z], [1.7, 0.012, 1.28]);
  const top = new Kit()
    .box(M.steel, [0, 0, 0], [1.2, 0.05, 1.1])
    .add(M.wire, new TorusGeometry(0.4, 0.02, 4, 24).rotateX(Math.PI / 2).translate(0, 0.022, 0));
  w.add(shadowless(asPart(placed(top.build(name), name, [x, 0.01, z]), 'plate', { halfMetres: 0.6 })));
  wire(w, name, [x + 0.6, 0, z], feeds);
}

export function photocell(
  w: Works,
  name: string,
  [x, z]: Spot,
  settings: Parts['photocell'],
  feeds: readonly Triple[],
  facesRadians = 0,
  label = settings.wantsDark
    ? 'KEEP THIS EYE DARK'
    : settings.hue
      ? `${settings.hue.toUpperCase()} LIGHT ONLY`
      : 'LIGHT THIS EYE',
): void {
  w.part('photocell', name, [x, 1.7, z], settings).rotateY(facesRadians);
  photocellStand(w.trim, [x, z], facesRadians);
  w.sign(label, [x, 2.6, z], 2.2, 'warning', facesRadians);
  const behind: Triple = [x - 0.2 * Math.sin(facesRadians), 2.6, z - 0.2 * Math.cos(facesRadians)];
  w.sign(label, behind, 2.2, 'warning', facesRadians + Math.PI);
  w.post([x, z], 0.2, 2, true);
  wire(w, name, [x, 0, z], feeds);
}

export function lever(w: Works, name: string, [x, z]: Spot, settings: Parts['lever'], label: string): void {
  w.add(shadowless(asPart(placed(leverArm(name), name, [x, 1.15, z]), 'lever', settings)));
  leverStand(w.trim, [x, z]);
  for (const side of [0, 1]) w.sign(label, [x, 0.9, z + 0.125 - side * 0.25], 0.54, 'company', side * Math.PI);
  w.post([x, z], 0.2, 1.3, true);
}

/** A recorder on a stand. */
export function log(w: Works, id: string, [x, z]: Spot, y = 0): void {
  w.part('log', `Log ${id}`, [x, y + 1.15, z], { id });
  recorder(w.trim, [x, y, z]);
  w.post([x, z], 0.18, 1.3, true, y);
}

export function crate(w: Works, name: string, [x, z]: Spot, leverAt: Spot): void {
  const node = w.add(
    asPart(placed(crateModel(name), name, [x, 0.5, z]), 'load', { caption: 'crate', half: [0.5, 0.5, 0.5] }),
  );
  node.userData.gloam = { displacesToxin: true };
  w.trim.turned(
    M.yellow,
    [x, 2.5, z],
    [
      [0, 0.5],
      [0.5, 0.5],
      [0.8, 0],
      [0.9, 0.1],
      [0.6, 0.6],
      [0.6, w.height - 2.5],
    ],
    4,
  );
  lever(w, `Recall ${name}`, leverAt, { caption: 'Call the crate back', target: name, does: 'recall' }, 'RECALL');
}

/** A reflector, screen or pane that can be carried and turned. It faces +Z unless turned. */
export function sheet(
  w: Works,
  name: string,
  kind: Sheet,
  [x, z]: Spot,
  leverAt: Spot,
  turnDegrees = 0,
  [halfWidth, halfHeight]: Spot = [0.75, 0.95],
): void {
  const caption = kind === 'white' ? 'white panel' : kind === 'netting' ? 'wire screen' : `${kind} glass`;
  const node = placed(sheetModel(name, kind, halfWidth, halfHeight), name, [x, halfHeight, z]).rotateY(
    (turnDegrees * Math.PI) / 180,
  );
  w.add(asPart(node, 'load', { caption, half: [halfWidth, halfHeight, 0.25], sheet: kind }));
  lever(w, `Recall ${name}`, leverAt, { caption: `Call the ${caption} back`, target: name, does: 'recall' }, 'RECALL');
}

export function workLamp(
  w: Works,
  name: string,
  [x, z]: Spot,
  [reelX, reelZ]: Spot,
  metres: number,
  needs: readonly string[] = [],
): Triple {
  const light = asPart(bulb(`${name} bulb`, [0, 0.1, 0], 3.1, WARM), 'lamp', { needs });
  light.add(
    shadowless(
      new Kit()
        .turned(
          M.glass,
          [0, -0.16, 0],
          [
            [0.05, 0],
            [0.08, 0.1],
            [0.06, 0.24],
            [0, 0.26],
          ],
          10,
        )
        .build(`${name} glass`),
    ),
  );
  const cable = { reel: `${name} reel`, metres };
  w.add(
    asPart(placed(new Group(), name, [x, 0.3, z]), 'load', { caption: 'work lamp', half: [0.17, 0.3, 0.17], cable }),
  ).add(shadowless(workLampModel(`${name} cage`)), light);
  w.add(placed(new Group(), cable.reel, [reelX, 0.55, reelZ]));
  cableReel(w.trim, [reelX, reelZ]);
  w.post([reelX, reelZ], 0.42, 1, true);
  return w.toWorld([reelX, 0.4, reelZ]);
}

/** A searchlight near the floor, which lays a strip 16 m long. */
export function swivel(w: Works, name: string, [x, z]: Spot, yawDegrees: number): void {
  const head = asPart(placed(new Group(), name, [x, 0.85, z]), 'swivel', {}).rotateY((yawDegrees * Math.PI) / 180);
  const light = asPart(
    spotAt(`${name} beam`, [0, 0, -0.32], [0, -0.125, -1.32], COLD, 235, 0.165, 0.25, 22, 1),
    'lamp',
    {},
  );
  shadeOn(light, 0.26);
  // The beam passes over the first two metres.
  const spill = asPart(
    spotAt(`${name} spill`, [0, 0.1, -0.4], [0, -0.62, -1.5], COLD, 42, 0.44, 0.15, 6, 1),
    'lamp',
    {},
  );
  w.add(head.add(shadowless(searchlightHead(`${name} yoke`)), light, spill));
  searchlightStand(w.trim, [x, z]);
  // A mast, to show where it is over the bins.
  w.trim
    .rod(M.steel, [x + 0.38, 0, z + 0.2], [x + 0.38, 3.6, z + 0.2], 0.02, 5)
    .rod(M.warmGlow, [x + 0.38, 3.6, z + 0.2], [x + 0.38, 3.85, z + 0.2], 0.07, 8);
  w.post([x, z], 0.3, 1.1, true);
}
