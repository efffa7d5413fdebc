import { PointLight, Vector3 } from 'three';
import { describeRoll } from '../aim.js';
import type { PunctualKind } from '../light-kind.js';
import { describeProfile } from '../light-profile.js';
import { OutlinePen } from '../outline-pen.js';
import { describeFalloff, packCone } from '../punctual.js';

const upward = new Vector3();

export const point: PunctualKind = {
  name: 'point',
  label: 'point',
  flags: ['isPointLight'],
  source: 'punctual',
  unit: 'candela',
  shadowLayout: 'cube',
  isAimed: false,
  create: () => new PointLight(),

  describe(light: PointLight, out) {
    const problem = describeFalloff(light, out) ?? describeProfile(light, out);
    if (problem !== undefined || out.profile === undefined) return problem;
    out.forward.set(0, 0, -1).transformDirection(light.matrixWorld);
    describeRoll(upward.set(0, 1, 0).transformDirection(light.matrixWorld), out);
    return out.right.lengthSq() > 0 ? undefined : 'its profile has no direction, as its scale is 0';
  },

  pack: packCone,
  lumensPerBrightness: () => 4 * Math.PI,

  outline(emitter, radiusMetres) {
    const pen = new OutlinePen(emitter, radiusMetres);
    return [...pen.cap(Math.PI), pen.ring(0)];
  },
};
