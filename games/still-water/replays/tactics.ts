// What each demon asks for.
import { Line3, Vector3 } from 'three';
import { deltaAngle } from '../../shared/ticks.js';
import type { Demon } from '../rules/demon.js';
import { forwardOf, headingTo, metresBetween } from '../rules/fighter.js';
import type { Fixture } from '../rules/fixture.js';
import type { Input } from '../rules/input.js';
import type { DemonName } from '../rules/parts.js';
import type { Realm } from '../rules/realm.js';

type Tactic = (demon: Demon, realm: Realm) => Input;

/** Shade is looked for again after this long, as the sun moves. */
const SHADE_TICKS = 45;
const shades = new WeakMap<Realm, { place: Vector3; ticks: number }>();

export const walkTo = (point: Vector3): Input => ({ point, click: true });
export const strike = ({ id, position }: Demon | Fixture): Input => ({ point: position, target: id, click: true });
export const beside = (place: Vector3, toward: Vector3, metres: number): Vector3 =>
  forwardOf(headingTo(place, toward)).multiplyScalar(metres).add(place);

function least<Each>(all: readonly Each[], cost: (each: Each) => number): Each | undefined {
  const costs = all.map(cost);
  return all[costs.indexOf(Math.min(...costs))];
}

export function nearest<Entity extends { position: Vector3 }>(all: readonly Entity[], to: Vector3): Entity | undefined {
  return least(all, ({ position }) => metresBetween(position, to));
}

function inArena<Entity extends Fixture>(all: readonly Entity[], { arena }: Realm): Entity[] {
  return all.filter(({ position }) => arena?.contains(position));
}

/** Well inside a shadow, with shade behind it for a charge to end in, and far enough off to be charged at. */
function shadeFor(demon: Demon, realm: Realm): Vector3 {
  const { monk, arena, ticks } = realm;
  const known = shades.get(realm);
  if (known && ticks < known.ticks + SHADE_TICKS) return known.place;
  const shaded = arena?.spots.filter((spot) => !realm.isLit(spot)) ?? [];
  const cost = (spot: Vector3): number =>
    0.4 * metresBetween(spot, known?.place ?? monk.position) -
    shaded.filter((other) => metresBetween(other, spot) < 2.6).length +
    (realm.isLit(beside(spot, demon.position, -1)) ? 4 : 0);
  const place = least(shaded, cost) ?? monk.position.clone();
  shades.set(realm, { place, ticks });
  return place;
}

const leadIntoShade: Tactic = (demon, realm) => (demon.isAlight ? walkTo(shadeFor(demon, realm)) : strike(demon));

const radiansOffFace = ({ heading, position }: Demon, place: Vector3): number =>
  deltaAngle(heading, headingTo(position, place));

/** The next step of a walk round it, at this distance, toward its back. */
function roundToBack(demon: Demon, { monk }: Realm, metres: number): Input {
  const turn = Math.sign(radiansOffFace(demon, monk.position)) || 1;
  return walkTo(
    forwardOf(headingTo(demon.position, monk.position) + 0.8 * turn)
      .multiplyScalar(metres)
      .add(demon.position),
  );
}

const getBehind: Tactic = (demon, realm) => {
  const { monk } = realm;
  if (Math.abs(radiansOffFace(demon, monk.position)) > 1.8) return strike(demon);
  const canPass = monk.cooldownTicks.dash === 0 && metresBetween(monk.position, demon.position) < 2.6;
  return canPass ? { point: demon.position, dash: true } : roundToBack(demon, realm, 1.9);
};

const creepUp: Tactic = (demon, realm) => {
  const { monk, arena } = realm;
  if (!demon.guardAgainst('staff'))
    return Math.abs(radiansOffFace(demon, monk.position)) > 1.3 ? strike(demon) : roundToBack(demon, realm, 9);
  const hiding = least(
    arena?.spots ?? [],
    (spot) =>
      0.3 * metresBetween(spot, monk.position) -
      Math.min(11, metresBetween(spot, demon.position)) +
      (realm.lanterns.some(({ glow, position }) => glow > 0 && metresBetween(position, spot) < 4.5) ? 6 : 0),
  );
  return walkTo(hiding ?? monk.position);
};

const throwIntoLight: Tactic = (demon, realm) => {
  const { monk } = realm;
  const { palm } = monk.techniques;
  if (demon.isLit) return strike(demon);
  const lanterns = inArena(realm.lanterns, realm);
  const lit = lanterns.filter(({ ticksLeft }) => ticksLeft > 90);
  const lantern = nearest(lit, demon.position);
  const unlit = lanterns.filter((each) => !lit.includes(each));
  if (!lantern || (unlit.length > 0 && metresBetween(lantern.position, demon.position) > 7.5))
    return strike(nearest(unlit, demon.position) ?? demon);
  if (!demon.kind.isBoss && (!monk.skills.has('palm') || monk.cooldownTicks.palm > 0))
    return walkTo(beside(lantern.position, demon.position, 1.2));
  const flight = new Line3(demon.position, beside(demon.position, monk.position, -palm.throwMetres));
  const isLinedUp = lit.some(
    ({ position }) => metresBetween(flight.closestPointToPoint(position, true, new Vector3()), position) < 2.3,
  );
  const canThrow = monk.cooldownTicks.palm === 0 && metresBetween(monk.position, demon.position) < palm.metres - 0.5;
  return isLinedUp && canThrow
    ? { point: demon.position, palm: true }
    : walkTo(beside(demon.position, lantern.position, -2.6));
};

/** Strikes a mirror from the demon's side. */
const bringLight: Tactic = (demon, realm) => {
  const { monk } = realm;
  const mirror = least(inArena(realm.mirrors, realm), ({ position }) => {
    const metres = metresBetween(position, demon.position);
    return metresBetween(position, monk.position) + (metres < 4.5 || metres > 12.5 ? 20 : 0);
  });
  if (!mirror) return {};
  const side = deltaAngle(headingTo(mirror.position, demon.position), headingTo(mirror.position, monk.position));
  return Math.abs(side) < 0.35 ? strike(mirror) : walkTo(beside(mirror.position, demon.position, 1.8));
};

const sitWith: Tactic = (demon, realm) => {
  const { monk } = realm;
  const isStill = monk.action === 'still';
  if (monk.focus < (isStill ? 1 : demon.isLit && demon.isVulnerable ? 20 : 50)) return strike(demon);
  if (!demon.isLit) return bringLight(demon, realm);
  const reachMetres = monk.techniques.stillness.metres + demon.radiusMetres - 0.4;
  const isTime = (demon.isVulnerable || !demon.kind.isBoss) && (isStill || monk.cooldownTicks.stillness === 0);
  return metresBetween(monk.position, demon.position) < reachMetres && isTime ? { stillness: true } : strike(demon);
};

function palmAt({ position }: Demon, { monk }: Realm): Input {
  const isNear = metresBetween(monk.position, position) < monk.techniques.palm.metres - 1;
  if (isNear && monk.cooldownTicks.palm === 0) return { point: position, palm: true };
  return walkTo(beside(position, monk.position, 3));
}

export const TACTICS: Readonly<Record<DemonName, Tactic>> = {
  ember: leadIntoShade,
  grudge: getBehind,
  anger: leadIntoShade,
  lurker: throwIntoLight,
  watcher: creepUp,
  fear: throwIntoLight,
  mourner: sitWith,
  shroud: (demon, realm) => (demon.guardAgainst('staff') ? palmAt(demon, realm) : strike(demon)),
  grief: sitWith,
  soldier: leadIntoShade,
  captain(demon, realm) {
    const { monk } = realm;
    if (!demon.guardAgainst('staff')) return strike(demon);
    if (demon.action === 'still') return palmAt(demon, realm);
    const lantern = nearest(inArena(realm.lanterns, realm), demon.isVulnerable ? demon.position : monk.position);
    if (!lantern) return {};
    return lantern.wantsStrike ? strike(lantern) : walkTo(beside(lantern.position, demon.position, -1.1));
  },
  youth: (demon, realm) =>
    demon.isLit ? walkTo(beside(demon.position, realm.monk.position, 2.4)) : bringLight(demon, realm),
};
