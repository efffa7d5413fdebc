import { Color, HemisphereLight } from 'three';
import type { FillKind } from '../light-kind.js';
import { luminance } from '../photometry.js';

const blend = new Color();

export const hemisphere: FillKind = {
  name: 'hemisphere',
  label: 'sky',
  flags: ['isHemisphereLight'],
  source: 'fill',
  unit: 'lux',
  create: () => new HemisphereLight(),

  describe(light: HemisphereLight, out) {
    const { r, g, b } = out.groundColor.copy(light.groundColor).multiplyScalar(light.intensity);
    out.forward.copy(out.position).negate().normalize();
    return Number.isFinite(r + g + b) && luminance(r, g, b) >= 0
      ? undefined
      : 'its ground colour is negative or not a number';
  },

  evaluate(sensor, { color, groundColor, forward }) {
    sensor.attenuation = 1;
    return blend.lerpColors(groundColor, color, 0.5 - 0.5 * sensor.normal.dot(forward));
  },

  irradiance({ color, groundColor }) {
    const constant = color.clone().lerp(groundColor, 0.5);
    return { constant, slope: constant.clone().add(color.clone().multiplyScalar(-1)) };
  },
};
