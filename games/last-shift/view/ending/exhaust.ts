import { Color, type Object3D, Vector3 } from 'three';
import type { Glows } from '../../../shared/graphics/glows.js';
import { NOZZLE } from '../../art/skylark-model.js';

const [FLAME, CORE] = [new Color(1, 0.4, 0.1), new Color(1, 0.85, 0.7)];
const [DUST, GAS] = [new Color(1, 0.5, 0.24), new Color(0.8, 0.9, 1)];
const DUST_PUFFS = 48;

/** @param thrust From 0 to 1. */
export function drawFlame(glows: Glows, ship: Object3D, thrust: number, phase: number): void {
  if (thrust <= 0) return;
  const down = (metres: number): Vector3 => ship.localToWorld(new Vector3(0, NOZZLE[1] - metres * thrust, 0));
  glows.dot(down(2), 11, FLAME, 2.5 * thrust);
  for (let i = 0; i < 24; i++) {
    const flicker = 1 + 0.1 * Math.sin(phase + 2.3 * i);
    glows.dot(down(0.55 * i), (2.3 - 0.06 * i) * flicker, FLAME, 14 * thrust * (1 - i / 24) ** 2);
  }
  // Shock diamonds.
  for (let i = 0; i < 5; i++) glows.dot(down(0.5 + 1.5 * i), 1.3 - 0.18 * i, CORE, 45 * thrust * (1 - i / 6));
}

/** Dust that rolls out over the ground from under the engine. */
export function drawDust(glows: Glows, centre: Vector3, strength: number, seconds: number): void {
  if (strength <= 0) return;
  for (let i = 0; i < DUST_PUFFS; i++) {
    const age = (0.45 * seconds + 0.618 * i) % 1;
    const [metres, radius] = [1.5 + 11 * age ** 0.7, 1 + 2.4 * age];
    const place = new Vector3(metres * Math.sin(2.4 * i * i), 0.6 * radius, metres * Math.cos(2.4 * i * i));
    glows.dot(place.add(centre), radius, DUST, 1.5 * strength * Math.sin(Math.PI * age) * (1 - age));
  }
}

/** A puff from the nose thrusters, toward the ship's own +Z or −Z. It lasts a second. */
export function drawPuff(glows: Glows, ship: Object3D, way: number, age: number): void {
  if (age < 0 || age > 1) return;
  for (let i = 0; i < 8; i++) {
    const metres = (0.3 + i) * 0.55 * Math.sqrt(age);
    glows.dot(
      ship.localToWorld(new Vector3(0, 8.75, way * (2.1 + metres))),
      0.3 + 0.35 * metres,
      GAS,
      (5 * Math.sin(Math.PI * Math.sqrt(age))) / (1 + i),
    );
  }
}
