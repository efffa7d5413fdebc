import { MathUtils } from 'three';
import { describeAim } from '../aim.js';
import type { DistantKind } from '../light-kind.js';
import { NodeDirectionalLight } from '../node-lights.js';
import { OPEN_CONE } from '../punctual.js';
import { shadowSoftnessDegreesOf } from '../shadow-softness.js';

export const directional: DistantKind = {
  name: 'directional',
  label: 'sun',
  flags: ['isDirectionalLight', 'isSunLight'],
  source: 'distant',
  unit: 'lux',
  shadowLayout: 'cascades',
  isAimed: true,
  create: () => new NodeDirectionalLight(),

  describe(light, out) {
    const problem = describeAim(light, out);
    // Only its direction matters, so a sun that follows the player has not changed.
    out.position.set(0, 0, 0);
    return problem;
  },

  evaluate(sensor, { color, forward }) {
    sensor.attenuation = sensor.hasNormal ? Math.max(0, -sensor.normal.dot(forward)) : 1;
    return color;
  },

  // The shaders take it for a point light with no decay.
  pack: ({ light }) => [...OPEN_CONE, 0, Math.tan(shadowSoftnessDegreesOf(light) * MathUtils.DEG2RAD)],
};
