// What the ground tells: coming attacks, the arena round a fight, stillness, and the way on.
import { Color, MathUtils, Vector3 } from 'three';
import type { Glows } from '../../shared/graphics/glows.js';
import { type Attack, RING_HALF_METRES } from '../rules/attack.js';
import { type Fighter, headingTo } from '../rules/fighter.js';
import { BURN_TICKS } from '../rules/lantern.js';
import type { Realm } from '../rules/realm.js';
import { PARRY_WINDOW_TICKS, STILLNESS_METRES } from '../rules/skills.js';
import type { Decals } from './decals.js';

export const [WHITE, GOLD, FIRE, CALM] = [
  new Color(1.6, 1.6, 1.6),
  new Color(2, 1.3, 0.35),
  new Color(2.2, 0.3, 0.05),
  new Color(0.5, 1.6, 1.9),
];
const [DARK, WARNING, EDGE] = [new Color(0.02, 0, 0.01), new Color(1.1, 0.05, 0.06), new Color(2.4, 1.5, 1.2)];
const EDGE_METRES = 0.07;

/** A dark shape with a bright edge, which fills as the attack comes. */
function drawTelegraph(decals: Decals, attack: Attack): void {
  const { place, heading, spec, ticks } = attack;
  const [fraction, fadeIn] = [Math.min(1, ticks / spec.windupTicks), Math.min(1, ticks / 4)];
  const { metres, half = Math.PI } = spec;
  if (spec.shape === 'lane') {
    const gone = attack.travelledMetres;
    decals.strip(place, heading, [gone, metres], [-half, half], DARK, 0.45 * fadeIn);
    decals.strip(place, heading, [gone, fraction * metres], [-half, half], WARNING, 0.5);
    for (const side of [-half, half - EDGE_METRES])
      decals.strip(place, heading, [gone, metres], [side, side + EDGE_METRES], EDGE, fadeIn);
    for (const at of [fraction * metres, metres])
      decals.strip(place, heading, [at - EDGE_METRES, at], [-half, half], EDGE, fadeIn);
  } else if (spec.shape === 'ring') {
    for (let i = 0; i < 3; i++) {
      const radius = 1.2 + 5 * (1 - ((3 * fraction + i / 3) % 1));
      decals.sector(place, radius, radius + 0.14, FIRE, fraction * (1.24 - radius / 5));
    }
    decals.sector(place, 0, 2.4 * fraction, WARNING, [0.1, 0.7]);
    decals.sector(place, 2.4 - EDGE_METRES, 2.4, EDGE, fadeIn);
  } else {
    decals.sector(place, 0, metres, DARK, 0.45 * fadeIn, heading, half);
    decals.sector(place, 0, fraction * metres, WARNING, [0.25, 0.6], heading, half);
    for (const at of [fraction * metres, metres])
      decals.sector(place, at - EDGE_METRES, at, EDGE, fadeIn, heading, half);
    for (const side of half < Math.PI ? [-half, half] : [])
      decals.strip(place, heading + side, [0, metres], [-EDGE_METRES / 2, EDGE_METRES / 2], EDGE, fadeIn);
  }
}

function drawRingOfFire(
  decals: Decals,
  glows: Glows,
  { place, travelledMetres: radius, spec }: Attack,
  phase: number,
): void {
  const strength = Math.min(1, (spec.metres - radius) / 3);
  decals.sector(place, radius - 2, radius - RING_HALF_METRES, FIRE, [0, 0.45 * strength]);
  decals.sector(place, radius - RING_HALF_METRES, radius + RING_HALF_METRES, GOLD, 0.9 * strength);
  for (let i = 0; i < 120; i++) {
    const height = 0.4 + 0.3 * Math.sin(phase + 2.4 * i);
    glows.dot(
      new Vector3().setFromCylindricalCoords(radius, (Math.PI * i) / 60, height).add(place),
      0.6 + height,
      FIRE,
      Math.min(1, radius / 10) * strength,
    );
  }
}

function drawStillness(decals: Decals, glows: Glows, { position }: Fighter, ticks: number, strength: number): void {
  const radius = STILLNESS_METRES * MathUtils.smoothstep(ticks, -3, 9);
  decals.sector(position, 0, radius, CALM, [0, 0.16 * strength]);
  decals.sector(position, radius - 0.06, radius, WHITE, strength);
  for (const lag of [0, 0.5]) {
    const fraction = (ticks / 90 + lag) % 1;
    decals.sector(position, fraction * radius - 0.04, fraction * radius, WHITE, 0.7 * strength * (1 - fraction));
  }
  if (ticks <= PARRY_WINDOW_TICKS) decals.sector(position, 0.75, 0.95, GOLD, 1);
  glows.dot(position.clone().setY(0.8), 1.7, CALM, 0.4 * strength);
}

function drawWaypoints(decals: Decals, glows: Glows, realm: Realm, seconds: number): void {
  const { monk, glades, gladesWon, gate, isGateOpen } = realm;
  const shrine = realm.nextShrine.node.position;
  decals.sector(shrine, 1.5, 1.58, GOLD, 0.5 + 0.2 * Math.sin(2 * seconds));
  const goal = monk.position.z > shrine.z + 3 ? shrine : (glades[gladesWon]?.node.position ?? gate);
  const heading = headingTo(monk.position, goal);
  const tip = new Vector3().setFromCylindricalCoords(3.3 + 0.12 * Math.sin(4 * seconds), heading, 0).add(monk.position);
  for (const side of [-2.5, 2.5]) decals.strip(tip, heading + side, [0, 0.42], [-0.045, 0.045], GOLD, 0.8);
  for (let i = 0; isGateOpen && i < 12; i++)
    glows.dot(
      gate.clone().add({ x: 1.1 * Math.sin(2.4 * i + seconds), y: 0.4 + ((i * 0.22 + 0.3 * seconds) % 2.6), z: 0 }),
      1.3,
      GOLD,
      0.35,
    );
}

export function drawIndicators(decals: Decals, glows: Glows, realm: Realm, seconds: number, phase: number): void {
  const { monk, fight } = realm;
  for (const attack of realm.attacks)
    if (attack.spec.shape === 'ring' && attack.ticksLeft <= 0) drawRingOfFire(decals, glows, attack, phase);
    else drawTelegraph(decals, attack);
  for (let i = 0; fight && i < 36; i++)
    decals.sector(
      fight.centre,
      fight.radiusMetres + 0.3,
      fight.radiusMetres + 0.42,
      WHITE,
      0.55,
      (Math.PI * i) / 18 + 0.03 * seconds,
      0.06,
    );
  if (!fight) drawWaypoints(decals, glows, realm, seconds);
  if (monk.action === 'still') drawStillness(decals, glows, monk, monk.stillTicks, monk.focus > 0 ? 1 : 0.35);
  for (const demon of realm.enemies) {
    const { position, radiusMetres: radius, health, fullHealth, kind } = demon;
    if (demon.action === 'still') drawStillness(decals, glows, demon, demon.ageTicks, 0.7);
    if (demon.risen < 1) decals.sector(position, 0, 2.2 * radius, DARK, [1 - demon.risen, 0]);
    if (!kind.isBoss && health < fullHealth) {
      decals.sector(position, radius + 0.15, radius + 0.33, DARK, 0.7, 0, 1.25);
      decals.sector(position, radius + 0.19, radius + 0.29, EDGE, 1, 0, (1.2 * health) / fullHealth);
    }
    for (let i = 0; demon.isVulnerable && i < 4; i++)
      glows.dot(
        new Vector3()
          .setFromCylindricalCoords(0.3 + 0.5 * radius, 3 * seconds + (Math.PI * i) / 2, 0.6 + 2.4 * radius)
          .add(position),
        0.24,
        GOLD,
        4,
      );
  }
  for (const { position, glow, ticksLeft } of realm.lanterns) {
    glows.dot(position.clone().setY(1.3), 0.6 + 0.5 * glow, GOLD, 1.4 + 1.5 * glow);
    decals.sector(position, 0.8, 0.86, GOLD, 0.7);
    if (ticksLeft > 0) decals.sector(position, 0.7, 0.8, WHITE, 0.9, 0, (Math.PI * ticksLeft) / BURN_TICKS);
  }
}
