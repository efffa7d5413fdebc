// What the ground and the air tell of each fighter: life, heat, being seen, and stillness.
import { Color, MathUtils, Vector3 } from 'three';
import type { Demon } from '../../rules/demon.js';
import type { Fighter } from '../../rules/fighter.js';
import { EYE_METRES } from '../../rules/light/gaze.js';
import type { Realm } from '../../rules/realm.js';
import { PARRY_WINDOW_TICKS } from '../../rules/skills.js';
import { above, CALM, type Canvas, DARK, EDGE, FIRE, GOLD, STEAM, WHITE } from './palette.js';

const CAPTAIN_STILLNESS_METRES = 2.4;
const REACH_DASHES = 24;
/** Brighter ones would both be tone mapped to near white. */
const [EMBER, COOL] = [new Color(1.5, 0.4, 0.02), new Color(0.05, 0.55, 1.6)];

function drawStillness({ decals, glows }: Canvas, fighter: Fighter, metres: number, strength: number): void {
  const { position, actionTicks } = fighter;
  const radius = metres * MathUtils.smoothstep(actionTicks, -3, 9);
  decals.sector(position, 0, radius, CALM, [0, 0.07 * strength]);
  decals.sector(position, radius - 0.06, radius, WHITE, strength);
  for (const lag of [0, 0.5]) {
    const fraction = (actionTicks / 90 + lag) % 1;
    decals.sector(position, fraction * radius - 0.04, fraction * radius, WHITE, 0.7 * strength * (1 - fraction));
  }
  glows.dot(above(position, 0.8), 1.7, CALM, 0.4 * strength);
}

export function drawMonk(canvas: Canvas, { monk, enemies }: Realm): void {
  const { metres } = monk.techniques.stillness;
  // Its reach shows beforehand, while there is one whom it would lift.
  if (monk.focus > 0 && enemies.some((demon) => demon.kind.yieldsToStillness && demon.isLit))
    for (let i = 0; i < REACH_DASHES; i++)
      canvas.decals.sector(monk.position, metres - 0.07, metres, CALM, 0.6, (2 * Math.PI * i) / REACH_DASHES, 0.07);
  if (monk.action !== 'still') return;
  drawStillness(canvas, monk, metres, monk.focus > 0 ? 1 : 0.35);
  if (monk.stillTicks <= PARRY_WINDOW_TICKS) canvas.decals.sector(monk.position, 0.75, 0.95, GOLD, 1);
}

/** A ring of teeth that burns down in shadow, where it steams, and flames while it is alight. */
function drawHeat({ decals, glows, seconds, isCalm }: Canvas, demon: Demon): void {
  const { position, radiusMetres: radius, heat, isAlight, id } = demon;
  const teeth = demon.kind.isBoss ? 20 : 10;
  for (let i = 0; i < teeth; i++) {
    const [heading, half] = [(2 * Math.PI * (i + 0.5)) / teeth, 2.3 / teeth];
    const filled = MathUtils.clamp(heat * teeth - i, 0, 1);
    if (filled > 0)
      decals.sector(
        position,
        radius + 0.4,
        radius + (isAlight ? 0.62 : 0.48),
        demon.isLit ? EMBER : COOL,
        0.9 * filled,
        heading,
        half,
      );
  }
  for (let i = 0; isAlight && i < 14; i++) {
    const rise = ((isCalm ? 0.5 : 1.3) * seconds + 0.618 * i + 0.3 * id) % 1;
    const place = new Vector3().setFromCylindricalCoords(
      radius * (1 - 0.6 * rise),
      2.4 * i,
      radius * (1.2 + 2.8 * rise),
    );
    glows.dot(
      place.add(position),
      radius * (1 - 0.7 * rise),
      demon.isLit ? FIRE : STEAM,
      0.4 * (0.4 + heat) * Math.sin(Math.PI * rise),
    );
  }
}

/** Its stare in the air, and marks over its head that grow as it makes the monk out. */
function drawGaze({ glows }: Canvas, { gaze, risen }: Demon): void {
  if (!gaze || gaze.shutTicks > 0) return;
  const { watcher, view, light } = gaze;
  const color = watcher.level === 'alerted' ? FIRE : watcher.level === 'unaware' ? CALM : GOLD;
  const [eye, pool] = [light, light.target].map((each) => each.getWorldPosition(new Vector3()));
  for (let i = 1; i < 9; i++) glows.dot(eye.clone().lerp(pool, i / 9), 0.3 + 0.2 * i, CALM, (0.2 * risen) / (i + 1));
  glows.dot(eye, 0.5, color, 2 * risen);
  for (let i = 0; watcher.awareness > 0 && i < 7; i++) {
    const way = new Vector3(Math.sin(0.38 * (i - 3)), Math.cos(0.38 * (i - 3)), 0);
    const from = above(view.eye, 0.25 * EYE_METRES).addScaledVector(way, 0.35);
    glows.line(from, from.clone().addScaledVector(way, 0.7 * watcher.awareness), 0.07, color, 3);
  }
}

export function drawDemon(canvas: Canvas, demon: Demon): void {
  const { decals, glows, seconds } = canvas;
  const { position, radiusMetres: radius, health, fullHealth, kind } = demon;
  if (demon.action === 'still') drawStillness(canvas, demon, CAPTAIN_STILLNESS_METRES, 0.7);
  if (demon.risen < 1) decals.sector(position, 0, 2.2 * radius, DARK, [1 - demon.risen, 0]);
  else if (demon.heat > 0) drawHeat(canvas, demon);
  drawGaze(canvas, demon);
  if (!kind.isBoss && health < fullHealth) {
    decals.sector(position, radius + 0.15, radius + 0.33, DARK, 0.7, 0, 1.25);
    decals.sector(position, radius + 0.19, radius + 0.29, EDGE, 1, 0, (1.2 * health) / fullHealth);
  }
  for (let i = 0; demon.isVulnerable && i < 4; i++) {
    const round = new Vector3().setFromCylindricalCoords(
      0.3 + 0.5 * radius,
      3 * seconds + (Math.PI * i) / 2,
      0.6 + 2.4 * radius,
    );
    glows.dot(round.add(position), 0.24, GOLD, 4);
  }
  // Grief lifts from whoever stands in the light.
  for (let i = 0; kind.grieves && demon.isLit && i < 10; i++) {
    const rise = (0.35 * seconds + 0.618 * i) % 1;
    const place = new Vector3().setFromCylindricalCoords(1.3 * radius, 2.4 * i + rise, 0.5 + 3 * rise);
    glows.line(place.add(position), above(place, 0.6), 0.05, WHITE, 1.2 * Math.sin(Math.PI * rise));
  }
}
