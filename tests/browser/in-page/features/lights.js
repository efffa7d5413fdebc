import { CanvasTexture, SRGBColorSpace } from 'three';
import { IESLoader } from 'three/addons/loaders/IESLoader.js';
import { setIesProfile } from '../../../../src/index.ts';
import { NodeSpotLight } from '../../../../src/light/node-lights.ts';
import { iesFile, STREET_LAMP, steps } from '../../../support/ies.js';
import { at, box, placed } from '../../../support/scenes.js';
import { LIGHTS, textureOf } from './props.js';

const slide = () =>
  textureOf(64, (u, v) => [u, v > 0.6 ? 1 : 0.3, Number(Math.hypot(u - 0.3, v - 0.3) < 0.2), 1], {
    colorSpace: SRGBColorSpace,
  });

function paintedCookie() {
  const context = Object.assign(document.createElement('canvas'), { width: 512, height: 512 }).getContext('2d');
  context.fillStyle = '#fc8';
  context.fillRect(0, 0, 512, 200);
  for (let x = 0; x < 256; x += 96) context.fillRect(x, 200, 48, 312);
  return Object.assign(new CanvasTexture(context.canvas), { colorSpace: SRGBColorSpace });
}

const FLOOD = iesFile({
  type: 2,
  vertical: steps(-30, 30, 10),
  horizontal: steps(-50, 50, 10),
  candela: (v, h) => (30 - Math.abs(v)) * (70 + h),
});

/** Stock three.js's WebGL renderer draws no profile. */
function profiled(light, file) {
  setIesProfile(light, file);
  return { objects: [light, box(at(1, 1, 1))], stock: false };
}

const faintShadowOf = (kind) => () => {
  const light = LIGHTS[kind]();
  light.shadow.intensity = 0.6;
  return { objects: [light, box(at(1, 1, 1), [2, 0.5, 2])] };
};

export const LAMPS = {
  'a cookie': () => ({ objects: [Object.assign(LIGHTS.spot().rotateX(0.2).rotateY(0.1), { map: slide() })] }),
  'a focused cookie, straight down, with a shadow': () => {
    const light = Object.assign(LIGHTS.spot().rotateX(0.01), { map: slide() });
    Object.assign(light.shadow, { focus: 1.1, aspect: 1.3 });
    return { objects: [light, box(at(1, 1, 1))] };
  },
  'a canvas cookie that rolls with its node': () => {
    const light = placed(new NodeSpotLight(0xffffff, 500, 0, 0.7, 0.2), at(0, 5, 0), { map: paintedCookie() });
    return { objects: [light.rotateX(-Math.PI / 2).rotateZ(0.5)] };
  },
  'a profile on a point light': () => profiled(LIGHTS.point().rotateX(-1.4).rotateZ(0.4), STREET_LAMP),
  'a profile of type B and a cookie on a spot': () =>
    profiled(Object.assign(LIGHTS.spot().rotateX(0.1), { map: slide() }), FLOOD),
  'an iesMap': () => ({
    objects: [Object.assign(LIGHTS.spot().rotateX(0.1), { iesMap: new IESLoader().parse(STREET_LAMP) })],
    stock: false,
  }),
  "a sun's faint shadow": faintShadowOf('sun'),
  "a spot's faint shadow": faintShadowOf('spot'),
  'a light on another layer': () => {
    const unseen = LIGHTS.point();
    unseen.layers.set(2);
    return { objects: [LIGHTS.spot(), unseen] };
  },
};
