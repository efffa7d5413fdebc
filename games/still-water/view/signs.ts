// What the ground tells: coming blows, the ward round a fight, stillness, and the way on.
import { Color, MathUtils, Vector3 } from 'three';
import type { Glows } from '../../shared/picture/glows.js';
import { type Blow, RING_HALF_METRES } from '../rules/blow.js';
import { type Fighter, headingTo } from '../rules/fighter.js';
import { BURN_TICKS } from '../rules/lantern.js';
import type { Realm } from '../rules/realm.js';
import { MEETING_TICKS, STILLNESS_METRES } from '../rules/skills.js';
import type { Marks } from './marks.js';

export const [WHITE, GOLD, FIRE, CALM] = [
  new Color(1.6, 1.6, 1.6),
  new Color(2, 1.3, 0.35),
  new Color(2.2, 0.3, 0.05),
  new Color(0.5, 1.6, 1.9),
];
const [DARK, WARNING, EDGE] = [new Color(0.02, 0, 0.01), new Color(1.1, 0.05, 0.06), new Color(2.4, 1.5, 1.2)];
const EDGE_METRES = 0.07;

/** A dark shape with a bright edge, which fills as the blow comes. */
function drawSign(marks: Marks, blow: Blow): void {
  const { place, heading, plan, ticks } = blow;
  const [share, fadeIn] = [Math.min(1, ticks / plan.windTicks), Math.min(1, ticks / 4)];
  const { metres, half = Math.PI } = plan;
  if (plan.shape === 'lane') {
    const gone = blow.travelledMetres;
    marks.strip(place, heading, [gone, metres], [-half, half], DARK, 0.45 * fadeIn);
    marks.strip(place, heading, [gone, share * metres], [-half, half], WARNING, 0.5);
    for (const side of [-half, half - EDGE_METRES])
      marks.strip(place, heading, [gone, metres], [side, side + EDGE_METRES], EDGE, fadeIn);
    for (const at of [share * metres, metres])
      marks.strip(place, heading, [at - EDGE_METRES, at], [-half, half], EDGE, fadeIn);
  } else if (plan.shape === 'ring') {
    for (let i = 0; i < 3; i++) {
      const radius = 1.2 + 5 * (1 - ((3 * share + i / 3) % 1));
      marks.sector(place, radius, radius + 0.14, FIRE, share * (1.24 - radius / 5));
    }
    marks.sector(place, 0, 2.4 * share, WARNING, [0.1, 0.7]);
    marks.sector(place, 2.4 - EDGE_METRES, 2.4, EDGE, fadeIn);
  } else {
    marks.sector(place, 0, metres, DARK, 0.45 * fadeIn, heading, half);
    marks.sector(place, 0, share * metres, WARNING, [0.25, 0.6], heading, half);
    for (const at of [share * metres, metres]) marks.sector(place, at - EDGE_METRES, at, EDGE, fadeIn, heading, half);
    for (const side of half < Math.PI ? [-half, half] : [])
      marks.strip(place, heading + side, [0, metres], [-EDGE_METRES / 2, EDGE_METRES / 2], EDGE, fadeIn);
  }
}

function drawRingOfFire(
  marks: Marks,
  glows: Glows,
  { place, travelledMetres: radius, plan }: Blow,
  phase: number,
): void {
  const strength = Math.min(1, (plan.metres - radius) / 3);
  marks.sector(place, radius - 2, radius - RING_HALF_METRES, FIRE, [0, 0.45 * strength]);
  marks.sector(place, radius - RING_HALF_METRES, radius + RING_HALF_METRES, GOLD, 0.9 * strength);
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

function drawStillness(marks: Marks, glows: Glows, { position }: Fighter, ticks: number, strength: number): void {
  const radius = STILLNESS_METRES * MathUtils.smoothstep(ticks, -3, 9);
  marks.sector(position, 0, radius, CALM, [0, 0.16 * strength]);
  marks.sector(position, radius - 0.06, radius, WHITE, strength);
  for (const lag of [0, 0.5]) {
    const share = (ticks / 90 + lag) % 1;
    marks.sector(position, share * radius - 0.04, share * radius, WHITE, 0.7 * strength * (1 - share));
  }
  if (ticks <= MEETING_TICKS) marks.sector(position, 0.75, 0.95, GOLD, 1);
  glows.dot(position.clone().setY(0.8), 1.7, CALM, 0.4 * strength);
}

function drawWayOn(marks: Marks, glows: Glows, realm: Realm, seconds: number): void {
  const { monk, glades, gladesWon, gate, isGateOpen } = realm;
  const shrine = realm.nextShrine.node.position;
  marks.sector(shrine, 1.5, 1.58, GOLD, 0.5 + 0.2 * Math.sin(2 * seconds));
  const goal = monk.position.z > shrine.z + 3 ? shrine : (glades[gladesWon]?.node.position ?? gate);
  const heading = headingTo(monk.position, goal);
  const tip = new Vector3().setFromCylindricalCoords(3.3 + 0.12 * Math.sin(4 * seconds), heading, 0).add(monk.position);
  for (const side of [-2.5, 2.5]) marks.strip(tip, heading + side, [0, 0.42], [-0.045, 0.045], GOLD, 0.8);
  for (let i = 0; isGateOpen && i < 12; i++)
    glows.dot(
      gate.clone().add({ x: 1.1 * Math.sin(2.4 * i + seconds), y: 0.4 + ((i * 0.22 + 0.3 * seconds) % 2.6), z: 0 }),
      1.3,
      GOLD,
      0.35,
    );
}

export function drawSigns(marks: Marks, glows: Glows, realm: Realm, seconds: number, phase: number): void {
  const { monk, fight } = realm;
  for (const blow of realm.blows)
    if (blow.plan.shape === 'ring' && blow.ticksLeft <= 0) drawRingOfFire(marks, glows, blow, phase);
    else drawSign(marks, blow);
  for (let i = 0; fight && i < 36; i++)
    marks.sector(
      fight.centre,
      fight.radiusMetres + 0.3,
      fight.radiusMetres + 0.42,
      WHITE,
      0.55,
      (Math.PI * i) / 18 + 0.03 * seconds,
      0.06,
    );
  if (!fight) drawWayOn(marks, glows, realm, seconds);
  if (monk.act === 'still') drawStillness(marks, glows, monk, monk.stillTicks, monk.focus > 0 ? 1 : 0.35);
  for (const demon of realm.foes) {
    const { position, radiusMetres: radius, health, fullHealth, kind } = demon;
    if (demon.act === 'still') drawStillness(marks, glows, demon, demon.ageTicks, 0.7);
    if (demon.risen < 1) marks.sector(position, 0, 2.2 * radius, DARK, [1 - demon.risen, 0]);
    if (!kind.isGreat && health < fullHealth) {
      marks.sector(position, radius + 0.15, radius + 0.33, DARK, 0.7, 0, 1.25);
      marks.sector(position, radius + 0.19, radius + 0.29, EDGE, 1, 0, (1.2 * health) / fullHealth);
    }
    for (let i = 0; demon.isOpen && i < 4; i++)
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
    marks.sector(position, 0.8, 0.86, GOLD, 0.7);
    if (ticksLeft > 0) marks.sector(position, 0.7, 0.8, WHITE, 0.9, 0, (Math.PI * ticksLeft) / BURN_TICKS);
  }
}
