// What the rules look for in a realm, with the buildings that mark it.
import { type Material, Object3D } from 'three';
import { placed, type Spot } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { pairs } from '../../../shared/art/shapes.js';
import type { Skill } from '../../rules/input.js';
import { partsIn } from '../../rules/parts.js';
import * as lights from '../lights.js';
import { F, type Finish } from '../props/finishes.js';
import { gateFrame, gateLeaf, LEAF } from '../props/gate.js';
import { bronzeMirror, DISC, litWindows, polish, stoneLantern } from '../props/lamps.js';
import { Prop } from '../props/prop.js';
import { shrineHall } from '../props/sacred.js';
import { plasterWall } from '../props/walls.js';
import { FIGHTS } from '../waves.js';
import type { Landscape, Place } from './landscape.js';
import { Outline, pointsOf } from './outline.js';

const HALL_METRES = 4.9;
const GATE_METRES = 0.8;
const WOOD: Material = F.timber.material;
const modelOf = (prop: Prop, only?: Material): Object3D => prop.build('Model', only).children[0];
const copyOf = (model: Object3D, name: string, place: Triple = [0, 0, 0]): Object3D =>
  placed(model.clone(), name, place);

/** Its gilt cap tells it from those that cannot be struck. */
const LANTERN = modelOf(new Prop().include(stoneLantern(F.plaster, F.gold), [0, -lights.FLAME_METRES, 0]), WOOD);
const [WINDOWS, MIRROR, POLISH] = [modelOf(litWindows()), modelOf(bronzeMirror(), WOOD), modelOf(polish())];

const countOf = (land: Landscape, type: Parameters<typeof partsIn>[1]): number => partsIn(land.scene, type).length;

function offsets([x, z]: Spot, list: readonly number[]): Spot[] {
  return pairs(list).map(([atX, atZ]) => [+(atX - x).toFixed(2), +(atZ - z).toFixed(2)]);
}

/** The next shrine. The monk stands at the spot, and the hall takes the ground from 3.5 to 6.3 m toward −Z of it. */
export function shrine(land: Landscape, spot: Spot, { gives, tiles }: { gives?: Skill; tiles?: Finish } = {}): void {
  const glades = countOf(land, 'shrine');
  const [x, y, z] = land.at(spot);
  land.part('shrine', `POI_Shrine ${glades + 1}`, spot, { glades, id: `${land.realm}-${glades + 1}`, gives });
  land.put(shrineHall(tiles), [x, y, z - HALL_METRES], {}, 2.4);
  land.keepClear(spot, 3);
  land.scene.add(lights.flame(`Shrine ${glades + 1} candles`, [x, y + 1.3, z - HALL_METRES + 1.9], 17, 5));
  if (glades === 0) land.scene.add(placed(new Object3D(), 'Spawn', [x, y, z]));
}

/** The next glade. Its outline is in the world's x and z. */
export function glade(land: Landscape, middle: Spot, outline: readonly number[]): void {
  const number = land.glades.push(new Outline(pointsOf(outline)));
  const fight = FIGHTS[land.realm][number - 1];
  land.part('glade', `Glade ${number}`, middle, { number, outline: offsets(middle, outline), ...fight });
}

/** Its doors stand at the spot, and face +Z. A wall runs so far from each side of it. */
export function gate(land: Landscape, spot: Spot, tiles?: Finish, wallMetres = 3): void {
  const [x, y, z] = land.at(spot);
  land.put(gateFrame(tiles), spot, {}, 3);
  for (const west of [x - 2.5 - wallMetres, x + 2.5])
    land.putAlong([west, z, west + wallMetres, z], (length) => plasterWall(length, 2.2, tiles));
  land.part('gate', 'POI_Gate', [x, y, z + GATE_METRES], {});
  for (const side of [-1, 1]) {
    const name = side > 0 ? 'West leaf' : 'East leaf';
    const hinge = land.part('gateLeaf', name, [x - side * LEAF.widthMetres, y, z], { openDegrees: side * 100 });
    hinge.add(gateLeaf(side).build(`${name} of`, WOOD));
  }
}

/** @param beat The rest of its round, in the world's x and z. */
export function sentry(land: Landscape, glades: number, post: Place, beat: readonly number[]): void {
  const [x, , z] = land.at(post);
  land.part('sentry', `Sentry ${countOf(land, 'sentry') + 1}`, post, { glades, beat: offsets([x, z], beat) });
}

/** The model, and a light that gives it so many lux, are under the part's node, and go when it is taken. It is walked through. */
export function keepsake(land: Landscape, place: Place, model: Prop, lux: number): void {
  const [x, , z] = land.at(place);
  const node = land.part('keepsake', 'Keepsake', place, { id: land.realm });
  node.add(lights.asPart(model.build('Keepsake model', WOOD), 'scenery', {}), lights.keepsakeLight(lux));
  land.keepClear([x, z], 1.5);
}

export function lantern(land: Landscape, place: Place): void {
  const [name, [x, y, z]] = [`Lantern ${countOf(land, 'lantern') + 1}`, land.at(place)];
  const model = copyOf(LANTERN, `${name} stone`).add(lights.asPart(copyOf(WINDOWS, `${name} windows`), 'shine', {}));
  land.scene.add(lights.lantern(name, [x, y, z], model));
  land.keepClear([x, z], 1);
}

/** @param heading Radians from facing +Z toward facing +X. */
export function mirror(land: Landscape, place: Place, heading: number, opensInWave?: number): void {
  const [name, [x, y, z]] = [`Mirror ${countOf(land, 'mirror') + 1}`, land.at(place)];
  const face = copyOf(POLISH, `${name} polish`, DISC.place).rotateX(DISC.pitch);
  const model = copyOf(MIRROR, `${name} bronze`).add(lights.asPart(face, 'shine', {}));
  land.scene.add(...lights.mirror(name, [x, y, z], heading, lights.asPart(model, 'scenery', {}), opensInWave));
  land.put(new Prop().barCircle([0, 0], 0.5), place, {}, 1.6);
}
