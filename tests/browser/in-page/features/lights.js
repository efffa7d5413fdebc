import { SRGBColorSpace } from 'three';
import { at, box } from '../../../support/scenes.js';
import { LIGHTS, textureOf } from './props.js';

const slide = () =>
  textureOf(64, (u, v) => [u, v > 0.6 ? 1 : 0.3, Number(Math.hypot(u - 0.3, v - 0.3) < 0.2), 1], {
    colorSpace: SRGBColorSpace,
  });

export const LAMPS = {
  'a cookie': () => ({ objects: [Object.assign(LIGHTS.spot().rotateX(0.2).rotateY(0.1), { map: slide() })] }),
  'a focused cookie, straight down, with a shadow': () => {
    const light = Object.assign(LIGHTS.spot().rotateX(0.01), { map: slide() });
    Object.assign(light.shadow, { focus: 1.1, aspect: 1.3 });
    return { objects: [light, box(at(1, 1, 1))] };
  },
};
