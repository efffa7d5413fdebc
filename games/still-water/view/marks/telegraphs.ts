import { Vector3 } from 'three';
import type { Glows } from '../../../shared/graphics/glows.js';
import { type Attack, RING_HALF_METRES } from '../../rules/attack.js';
import type { Decals } from '../decals.js';
import { type Canvas, DARK, EDGE, FIRE, GOLD, WARNING } from './palette.js';

const EDGE_METRES = 0.07;
/** A mark darkens the ground by so much, which keeps it red in a mirror's beam. */
const SHADE = 0.62;

/** A dark shape with a bright edge, which fills as the attack comes. */
function drawTelegraph(decals: Decals, attack: Attack): void {
  const { place, heading, spec, ticks } = attack;
  const [fraction, fadeIn] = [Math.min(1, ticks / spec.windupTicks), Math.min(1, ticks / 4)];
  const { metres, half = Math.PI } = spec;
  if (spec.shape === 'lane') {
    const gone = attack.travelledMetres;
    decals.strip(place, heading, [gone, metres], [-half, half], DARK, SHADE * fadeIn);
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
    decals.sector(place, 0, metres, DARK, SHADE * fadeIn, heading, half);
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

export function drawAttack({ decals, glows, seconds, isCalm }: Canvas, attack: Attack): void {
  if (attack.spec.shape === 'ring' && attack.ticksLeft <= 0)
    drawRingOfFire(decals, glows, attack, (isCalm ? 3 : 25) * seconds);
  else drawTelegraph(decals, attack);
}
