// Holds bounced light against Cycles, in the room of tests/bounce/cycles-room.json.
import { readFileSync } from 'node:fs';
import { type Object3D, Vector3 } from 'three';
import { luminance } from '../src/light/photometry.js';
import { LightMeter } from '../src/meter/light-meter.js';

type Triple = [number, number, number];

export const ROOM_URL = new URL('../tests/bounce/cycles-room.json', import.meta.url);
export const ROOM: { sensors: { at: Triple; normal: Triple }[]; cyclesLux: Triple[] } = JSON.parse(
  readFileSync(ROOM_URL, 'utf8'),
);
/** As shares of a reading, and of each of its colours. */
export const MAX_ERRORS = { median: 0.1, worst: 0.25, worstChannel: 0.25 };

/** @param scene The room, with its `Bounce` settled. */
export function errorsAgainst(scene: Object3D, cyclesLux: readonly Triple[]): typeof MAX_ERRORS {
  const meter = new LightMeter(scene);
  const readings = ROOM.sensors.map(({ at, normal }) => meter.read(new Vector3(...at), new Vector3(...normal)));
  const errors = readings.map(({ lux }, i) => Math.abs(lux / luminance(...cyclesLux[i]) - 1)).sort((a, b) => a - b);
  const byChannel = readings.flatMap(({ rgb }, i) => rgb.map((lux, k) => Math.abs(lux / cyclesLux[i][k] - 1)));
  return { median: errors[errors.length >> 1], worst: Math.max(...errors), worstChannel: Math.max(...byChannel) };
}
