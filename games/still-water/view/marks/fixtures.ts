// Lanterns, mirrors, offerings and keepsakes.
import { Color, Vector3 } from 'three';
import { pairs } from '../../../shared/art/shapes.js';
import { forwardOf } from '../../rules/fighter.js';
import type { Fixture } from '../../rules/fixture.js';
import { BURN_TICKS, type Lantern } from '../../rules/light/lantern.js';
import { BEAM_METRES, type Mirror, SHINE_TICKS } from '../../rules/light/mirror.js';
import { PARASOL } from '../../rules/light/parasol.js';
import type { Offering } from '../../rules/offerings.js';
import type { Realm } from '../../rules/realm.js';
import { above, CALM, type Canvas, GOLD, WHITE } from './palette.js';

const SUNLIGHT = new Color(1.6, 1.45, 1.1);
const SHAFT_METRES = 12;
/** On a mirror's ring, the way that it faces: half widths, each so far from its foot. */
const POINTER = pairs([0.82, 0.3, 1.45, 0]);
const POOL = { fromMetres: 1.5, rowMetres: 0.7, maxHalfMetres: 4 };
const [MAX_LANTERN_METRES, WITHIN_METRES] = [4.4, 0.05];
/** A beam of this many lux is drawn in the air at full strength. */
const FULL_BEAM_LUX = 100;
const FALTER_TICKS = 240;

/** A ring at its foot, with the time that its light has left. */
function drawFoot({ decals }: Canvas, { position }: Fixture, fractionLeft: number): void {
  decals.sector(position, 0.8, 0.86, GOLD, 0.7);
  if (fractionLeft > 0) decals.sector(position, 0.7, 0.8, WHITE, 0.9, 0, Math.PI * fractionLeft);
}

/** How far from a lit place the meter still finds light, up to twice the first step. */
function litMetres(realm: Realm, from: Vector3, way: Vector3, firstStepMetres: number): number {
  let metres = 0;
  for (let step = firstStepMetres; step > WITHIN_METRES; step /= 2)
    if (realm.isLit(from.clone().addScaledVector(way, metres + step))) metres += step;
  return metres;
}

/** The edge of its light is drawn where that lies in the dark. */
export function drawLantern(canvas: Canvas, lantern: Lantern, realm: Realm): void {
  const { position, glow, heightMetres, ticksLeft } = lantern;
  if (glow > 0) canvas.glows.dot(above(position, heightMetres), 0.6, GOLD, 0.9 * glow);
  const inward = realm.arena?.centre.clone().sub(position).setY(0).normalize();
  const metres = inward && glow > 0 ? litMetres(realm, position, inward, MAX_LANTERN_METRES / 2) : 0;
  if (metres > 1 && metres < 0.9 * MAX_LANTERN_METRES)
    canvas.decals.sector(position, metres - 0.35, metres, GOLD, [0, 0.35]);
  if (!realm.isMastered) drawFoot(canvas, lantern, ticksLeft / BURN_TICKS);
}

/** Wet ground shows little of a low beam, so its pool is drawn too, as far as the meter finds it lit. */
function drawPool({ decals }: Canvas, { position, heading }: Mirror, realm: Realm, strength: number): void {
  const [ahead, aside] = [forwardOf(heading), forwardOf(heading + Math.PI / 2)];
  const rows: [along: number, half: number][] = [];
  for (let along = POOL.fromMetres; along < BEAM_METRES + 3; along += POOL.rowMetres) {
    const middle = position.clone().addScaledVector(ahead, along);
    const isLit = realm.isLit(middle);
    if (!isLit && rows.length > 1) break;
    const half = isLit ? litMetres(realm, middle, aside, POOL.maxHalfMetres / 2) : 0;
    if (!isLit) rows.length = 0;
    rows.push([along, half]);
  }
  decals.ribbon(position, heading, rows, SUNLIGHT, [0.1 * strength, 0.2 * strength]);
}

/** A beam falters before its mirror mists over. */
function flickerOf({ isCalm }: Canvas, { ticksLeft }: Mirror): number {
  if (ticksLeft > FALTER_TICKS) return 1;
  return isCalm ? ticksLeft / FALTER_TICKS : 1 + Math.sin((2 * Math.PI * ticksLeft) / 40);
}

export function drawMirror(canvas: Canvas, mirror: Mirror, realm: Realm): void {
  const { glows } = canvas;
  const { position, heightMetres, heading, shaft, beam } = mirror;
  if (shaft.glow === 0) return;
  const landsAt = mirror.isShaded ? PARASOL.heightMetres : heightMetres - 0.6;
  for (let metres = landsAt; metres < SHAFT_METRES; metres += 0.45)
    glows.dot(above(position, metres), 1.5, SUNLIGHT, 0.035 * shaft.glow * (1 - metres / SHAFT_METRES));
  drawFoot(canvas, mirror, mirror.ticksLeft / SHINE_TICKS);
  canvas.decals.ribbon(position, heading, POINTER, GOLD, [0.9, 0.9]);
  const strength = Math.min(1, beam.intensity / FULL_BEAM_LUX);
  if (strength < 0.1) return;
  if (!realm.isMastered) drawPool(canvas, mirror, realm, strength * flickerOf(canvas, mirror));
  const face = beam.getWorldPosition(new Vector3());
  const far = forwardOf(heading).multiplyScalar(7).add(position);
  glows.dot(face, 1.5, GOLD, 0.3 * strength);
  for (let i = 1; i < 14; i++)
    glows.dot(face.clone().lerp(far, i / 14), 0.6 + 0.1 * i, SUNLIGHT, (0.3 * strength) / (i + 2));
}

/** A lotus of light, which opens when it is chosen. */
export function drawOffering({ decals, glows, seconds }: Canvas, { position, id }: Offering, isChosen: boolean): void {
  const [color, spread] = isChosen ? [GOLD, 0.5] : [CALM, 0.22];
  const heart = above(position, 0.8 + 0.07 * Math.sin(1.6 * seconds + id));
  glows.dot(heart, 0.5, color, isChosen ? 2 : 0.8);
  for (let i = 0; i < 8; i++) {
    const turn = (Math.PI * i) / 4 + 0.4 * seconds;
    const tip = new Vector3().setFromCylindricalCoords(spread, turn, 0.7 - spread).add(heart);
    glows.line(heart, tip, 0.1, color, 1.2);
    decals.sector(position, 0.3, 0.62, color, [0.1, isChosen ? 0.8 : 0.45], turn, 0.28);
  }
}

export function drawKeepsake({ decals, glows, seconds }: Canvas, place: Vector3): void {
  const swell = (0.5 * seconds) % 1;
  decals.sector(place, 0.9 + 0.7 * swell, 0.96 + 0.7 * swell, GOLD, 1 - swell);
  glows.dot(above(place, 0.7), 1.8, GOLD, 0.12);
  for (let i = 0; i < 6; i++) {
    const rise = (0.3 * seconds + i / 6) % 1;
    glows.dot(new Vector3().setFromCylindricalCoords(0.9, 2.4 * i, 2.4 * rise).add(place), 0.12, GOLD, 3 * (1 - rise));
  }
}
