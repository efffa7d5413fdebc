// How each realm is won: walk to the shrine, walk to the glade, and give each demon what it asks for.
import { Line3, Vector3 } from 'three';
import type { Demon } from '../rules/demon.js';
import { forwardOf, headingTo, metresBetween } from '../rules/fighter.js';
import type { Input } from '../rules/input.js';
import type { Lantern } from '../rules/lantern.js';
import type { DemonName } from '../rules/parts.js';
import type { Realm } from '../rules/realm.js';
import { PALM, STILLNESS_METRES } from '../rules/skills.js';
import type { Reflexes } from './reflexes.js';

/** No fight takes as long. */
const TIMEOUT_TICKS = 6 * 60 * 60;

type Tactic = (demon: Demon, realm: Realm) => Input;

const walkTo = (point: Vector3): Input => ({ point, click: true });
const strike = ({ id, position }: Demon | Lantern): Input => ({ point: position, target: id, click: true });
const beside = (place: Vector3, toward: Vector3, metres: number): Vector3 =>
  forwardOf(headingTo(place, toward)).multiplyScalar(metres).add(place);

function nearest<Entity extends { position: Vector3 }>(
  entities: readonly Entity[],
  place: Vector3,
): Entity | undefined {
  return entities.toSorted((a, b) => metresBetween(a.position, place) - metresBetween(b.position, place))[0];
}

const bideTime: Tactic = (demon, { monk }) =>
  demon.isVulnerable ? strike(demon) : walkTo(beside(demon.position, monk.position, 4));

const throwIntoLight: Tactic = (demon, realm) => {
  const { monk, fight } = realm;
  if (realm.isLit(demon.position)) return strike(demon);
  const lanterns = realm.lanterns.filter(
    ({ position }) => fight && metresBetween(position, fight.centre) < fight.radiusMetres,
  );
  const lit = lanterns.filter(({ ticksLeft }) => ticksLeft > 90);
  const lantern = nearest(lit, demon.position);
  if (!lantern || metresBetween(lantern.position, demon.position) > 7.5) {
    const unlit = lanterns.filter((each) => !lit.includes(each));
    return strike(nearest(unlit, demon.position) ?? demon);
  }
  if (!demon.kind.isBoss && (!monk.skills.has('palm') || monk.cooldownTicks.palm > 0))
    return walkTo(beside(lantern.position, demon.position, 1.2));
  const flight = new Line3(demon.position, beside(demon.position, monk.position, -PALM.throwMetres));
  const isLinedUp = lit.some(
    ({ position }) => flight.closestPointToPoint(position, true, new Vector3()).distanceTo(position) < 2.3,
  );
  const canThrow = monk.cooldownTicks.palm === 0 && metresBetween(monk.position, demon.position) < PALM.metres - 0.5;
  return isLinedUp && canThrow
    ? { point: demon.position, palm: true }
    : walkTo(beside(demon.position, lantern.position, -2.6));
};

const sitWith: Tactic = (demon, { monk }) => {
  const isNear = metresBetween(monk.position, demon.position) < STILLNESS_METRES + demon.radiusMetres - 0.3;
  const isTime = (demon.isVulnerable || !demon.kind.isBoss) && monk.focus > (monk.action === 'still' ? 0 : 35);
  return isNear && isTime && (monk.action === 'still' || monk.cooldownTicks.stillness === 0)
    ? { stillness: true }
    : strike(demon);
};

const TACTICS: Readonly<Record<DemonName, Tactic>> = {
  ember: strike,
  anger: bideTime,
  lurker: throwIntoLight,
  fear: throwIntoLight,
  mourner: sitWith,
  grief: sitWith,
  soldier: bideTime,
  captain(demon, realm) {
    if (demon.action !== 'still') return bideTime(demon, realm);
    const isNear = metresBetween(realm.monk.position, demon.position) < PALM.metres - 1;
    return { ...walkTo(demon.position), palm: isNear && realm.monk.cooldownTicks.palm === 0 };
  },
  youth: () => ({}),
};

function fightInput(realm: Realm, reflexes: Reflexes): Input {
  const { monk, enemies } = realm;
  const demon =
    nearest(
      enemies.filter(({ isVulnerable }) => isVulnerable),
      monk.position,
    ) ?? nearest(enemies, monk.position);
  if (!demon) return {};
  if (demon.name === 'youth') return { stillness: reflexes.shouldParry(realm) };
  const wish = TACTICS[demon.name](demon, realm);
  const leadsIntoTelegraph =
    wish.point &&
    wish.click &&
    reflexes.isThreatened(realm, beside(monk.position, new Vector3().copy(wish.point), 0.5));
  return reflexes.dodge(realm) ?? (leadsIntoTelegraph ? walkTo(monk.position.clone()) : wish);
}

function* walk(realm: Realm, point: Vector3, isThere: () => boolean): Generator<Input> {
  yield walkTo(point);
  while (!isThere() && realm.monk.action !== 'idle') yield {};
}

export function* walkthrough(realm: Realm, reflexes: Reflexes): Generator<Input> {
  for (const glade of realm.glades.slice(realm.gladesWon)) {
    yield* walk(realm, glade.node.position, () => Boolean(realm.fight));
    for (let tick = 0; realm.fight && tick < TIMEOUT_TICKS; tick++) yield fightInput(realm, reflexes);
    if (realm.fight) return;
    yield* walk(realm, realm.nextShrine.node.position, () => false);
  }
  while (!realm.isGateOpen) yield {};
  yield* walk(realm, realm.gate, () => false);
}
