// How each realm is won: walk to the shrine, take a boon, walk to the glade, and give each demon what it asks for.
import { Vector3 } from 'three';
import type { Demon } from '../rules/demon.js';
import type { Input } from '../rules/input.js';
import type { Realm } from '../rules/realm.js';
import type { Boon } from '../rules/techniques.js';
import { placeOf } from '../rules/way.js';
import type { Reflexes } from './reflexes.js';
import { beside, nearest, strike, TACTICS, walkTo } from './tactics.js';

/** No fight takes as long. */
const TIMEOUT_TICKS = 6 * 60 * 60;
/** Those that ask for no other tactic. */
const LIKED: readonly Boon[] = ['wheel', 'skip', 'echo'];
/** Whoever is open is dealt with first, then whoever keeps the light from the rest. A watcher can wait. */
const URGENCIES: readonly ((demon: Demon) => boolean)[] = [
  (demon) => demon.isVulnerable && !demon.gaze,
  (demon) => demon.name === 'shroud' || (demon.name === 'ember' && !demon.isAlight),
  (demon) => demon.isLit && Boolean(demon.kind.grieves),
  (demon) => !demon.gaze,
  () => true,
];

function plan(realm: Realm): Input {
  const { monk, enemies } = realm;
  const urgent = URGENCIES.find((isUrgent) => enemies.some(isUrgent));
  const demon = urgent && nearest(enemies.filter(urgent), monk.position);
  return demon ? TACTICS[demon.name](demon, realm) : {};
}

/** The plan, unless a telegraph comes first. */
function guarded(wish: Input, realm: Realm, reflexes: Reflexes): Input {
  const { monk, enemies } = realm;
  if (enemies[0]?.name === 'youth' && realm.attacks.some((attack) => attack.covers(monk.position, 0.3)))
    return { stillness: reflexes.shouldParry(realm) };
  const leadsIntoTelegraph =
    wish.point &&
    wish.click &&
    reflexes.isThreatened(realm, beside(monk.position, new Vector3().copy(wish.point), 0.5));
  return reflexes.dodge(realm) ?? (leadsIntoTelegraph ? walkTo(monk.position.clone()) : wish);
}

/** It sets off again if a blow stops it. */
function* walk(realm: Realm, point: Vector3, isThere = (): boolean => false): Generator<Input> {
  const { monk } = realm;
  yield walkTo(point);
  while (!isThere() && monk.action !== 'idle' && !monk.isDown) yield monk.action === 'hurt' ? walkTo(point) : {};
}

function* visitShrine(realm: Realm): Generator<Input> {
  const { way, monk } = realm;
  yield* walk(realm, placeOf(way.shrine));
  const offering = way.offerings.find(({ boon }) => LIKED.includes(boon));
  if (!offering || way.journey.choice) return;
  yield strike(offering);
  while (monk.action !== 'idle') yield {};
}

/** From the shrine before the next fight, to that fight's start. */
export function* approach(realm: Realm): Generator<Input> {
  const arena = realm.way.nextArena;
  if (arena) yield* walk(realm, arena.centre, () => Boolean(realm.fight));
}

/** @param planTicks How long it keeps to a plan before it looks again. */
export function* fight(realm: Realm, reflexes: Reflexes, planTicks = 1): Generator<Input> {
  let wish: Input = {};
  for (let tick = 0; realm.fight && tick < TIMEOUT_TICKS; tick++) {
    if (tick % planTicks === 0) wish = plan(realm);
    yield guarded(wish, realm, reflexes);
  }
}

export function* walkthrough(realm: Realm, reflexes: Reflexes): Generator<Input> {
  while (!realm.isMastered) {
    const { glades } = realm.way.journey;
    if (!realm.fight) yield* visitShrine(realm);
    if (!realm.fight) yield* approach(realm);
    yield* fight(realm, reflexes);
    if (realm.way.journey.glades === glades) return;
  }
  yield* visitShrine(realm);
  while (!realm.isGateOpen) yield {};
  yield* walk(realm, realm.gate);
}
