import type { SpotLight } from 'three';
import { describeAim, describeRoll } from '../aim.js';
import { describeCookie } from '../cookie.js';
import type { PunctualKind } from '../light-kind.js';
import { describeProfile } from '../light-profile.js';
import { NodeSpotLight } from '../node-lights.js';
import { OutlinePen } from '../outline-pen.js';
import { describeFalloff, packCone } from '../punctual.js';

export const spot: PunctualKind = {
  name: 'spot',
  label: 'spot',
  flags: ['isSpotLight'],
  source: 'punctual',
  unit: 'candela',
  shadowLayout: 'cone',
  isAimed: true,
  create: () => new NodeSpotLight(),

  describe(light: SpotLight, out) {
    out.cosOuter = Math.cos(light.angle);
    out.cosInner = Math.cos(light.angle * (1 - light.penumbra));
    const problem =
      describeFalloff(light, out) ??
      (Number.isNaN(out.cosInner) ? 'its angle or penumbra is not a number' : describeAim(light, out)) ??
      describeProfile(light, out);
    if (problem !== undefined) return problem;
    describeCookie(light, out);
    if (out.cookie || out.profile) describeRoll(light.shadow.camera.up, out);
    return undefined;
  },

  pack: packCone,

  // The edge is a smoothstep in the cosine, whose mean is a half.
  lumensPerBrightness: ({ angle, penumbra }: SpotLight) =>
    Math.PI * (2 - Math.cos(angle) - Math.cos(angle * (1 - penumbra))),

  outline(emitter, radiusMetres) {
    const pen = new OutlinePen(emitter, radiusMetres);
    const rim = pen.ring(emitter.cosOuter);
    const sides = rim.filter((_, i) => i % 6 === 0).map((point) => [emitter.position, point]);
    return [rim, pen.ring(emitter.cosInner), ...sides, ...pen.cap(Math.acos(emitter.cosOuter))];
  },
};
