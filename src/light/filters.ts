// What becomes of a light at a sensor, after its falloff and its shadow. Nothing here allocates.
import { Color, Vector2, Vector4 } from 'three';
import { sampleTexels } from '../scene/texels.js';
import type { Emitter } from './emitter.js';
import { ProfileProbe } from './profile.js';
import type { Sensor } from './sensor.js';

const probe = new ProfileProbe();
const [uv, texel, tint] = [new Vector2(), new Vector4(), new Color()];

/** Lets into a shadow what `shadow.intensity` leaves. So far, only blockers may have tinted the sensor. */
export function applyLeak(sensor: Sensor, emitter: Emitter): void {
  const leak = emitter.shadowLeak;
  if (leak === 0) return;
  const passed = ((1 - leak) * sensor.attenuation) / sensor.unshadowed;
  if (sensor.isTinted) {
    const { tint } = sensor;
    tint.r = leak + passed * tint.r;
    tint.g = leak + passed * tint.g;
    tint.b = leak + passed * tint.b;
  }
  sensor.attenuation = sensor.unshadowed * (sensor.isTinted ? 1 : leak + passed);
}

/** Applies a light's profile and its cookie. At the very light there is no direction, and neither applies. */
export function applyPattern(sensor: Sensor, emitter: Emitter): void {
  const { cookie, cookieTexels, profile, position, right, up, forward } = emitter;
  if (sensor.attenuation === 0) return;
  const x = sensor.position.x - position.x;
  const y = sensor.position.y - position.y;
  const z = sensor.position.z - position.z;
  const { direction } = probe;
  direction.x = x * right.x + y * right.y + z * right.z;
  direction.y = x * up.x + y * up.y + z * up.z;
  direction.z = x * forward.x + y * forward.y + z * forward.z;
  if (profile !== undefined && (x !== 0 || y !== 0 || z !== 0)) {
    profile.evaluate(probe);
    sensor.attenuation *= probe.share;
  }
  if (cookie === undefined || !(direction.z > emitter.cookieNearMetres && direction.z < emitter.cookieFarMetres))
    return;
  uv.x = 0.5 + (0.5 * direction.x) / (direction.z * emitter.cookieTangentX);
  uv.y = 0.5 + (0.5 * direction.y) / (direction.z * emitter.cookieTangentY);
  if (!(uv.x > 0 && uv.x < 1 && uv.y > 0 && uv.y < 1)) return;
  if (cookieTexels === undefined) {
    sensor.attenuation = 0;
    return;
  }
  sampleTexels(cookie, cookieTexels, uv, texel);
  const alpha = cookie.premultiplyAlpha ? texel.w : 1;
  // A float image may hold a negative number, or NaN.
  tint.r = texel.x > 0 ? texel.x * alpha : 0;
  tint.g = texel.y > 0 ? texel.y * alpha : 0;
  tint.b = texel.z > 0 ? texel.z * alpha : 0;
  sensor.filter(tint);
}
