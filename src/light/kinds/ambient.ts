import { AmbientLight, Color } from 'three';
import type { FillKind } from '../light-kind.js';

export const ambient: FillKind = {
  name: 'ambient',
  label: 'ambient',
  flags: ['isAmbientLight'],
  source: 'fill',
  unit: 'lux',
  create: () => new AmbientLight(),

  describe(_, out) {
    out.position.set(0, 0, 0);
    return undefined;
  },

  evaluate(sensor, { color }) {
    sensor.attenuation = 1;
    return color;
  },

  irradiance: ({ color }) => ({ constant: color, slope: new Color(0, 0, 0) }),
};
