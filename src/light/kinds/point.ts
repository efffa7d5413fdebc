import { PointLight } from 'three';
import type { PunctualKind } from '../light-kind.js';
import { OutlinePen } from '../outline-pen.js';
import { describeFalloff, OPEN_CONE } from '../punctual.js';

export const point: PunctualKind = {
  name: 'point',
  label: 'point',
  flags: ['isPointLight'],
  source: 'punctual',
  unit: 'candela',
  shadowLayout: 'cube',
  isAimed: false,
  create: () => new PointLight(),
  describe: describeFalloff,
  pack: ({ decay }) => [...OPEN_CONE, decay, 0],
  lumensPerBrightness: () => 4 * Math.PI,

  outline(emitter, radiusMetres) {
    const pen = new OutlinePen(emitter, radiusMetres);
    return [...pen.cap(Math.PI), pen.ring(0)];
  },
};
