import { AmbientLight, HalfFloatType, MeshBasicMaterial, SRGBColorSpace, UnsignedByteType } from 'three';
import { LightProbeGridWebGL } from 'three/addons/lighting/LightProbeGridWebGL.js';
import { imageOf } from '../../../support/diffuse.js';
import { drawnToTarget, ENVIRONMENTS, glowingBalls } from './environments.js';

const poolAt = (u, v) => [1, 0.7, 0.4].map((share) => share * Math.max(0, 1 - 3 * Math.hypot(u - 0.35, v - 0.6)));
const pool = (type) => imageOf(32, 32, poolAt, type);

const environment =
  (name) =>
  async ({ scene, renderer }) => {
    Object.assign(scene, { environment: await ENVIRONMENTS[name](renderer), environmentIntensity: 3 });
    scene.environmentRotation.set(0.5, 1, -0.2);
    return { objects: [] };
  };

function baked(floor, lightMap) {
  Object.assign(floor.material, { lightMap, lightMapIntensity: 40 });
  return { objects: [] };
}

export const DIFFUSE = {
  'ambient light': () => ({ objects: [new AmbientLight(0xffc080, 12)] }),
  'an environment': environment('an HDR file with a sharp sun'),
  'a prefiltered environment': environment('a prefiltered room'),
  "a floor's own environment": async (context) => {
    const { material } = context.floor;
    Object.assign(material, { envMap: ENVIRONMENTS['a cube of images'](), envMapIntensity: 5 });
    material.envMapRotation.set(0.8, 0, 0.6);
    return environment('an image')(context);
  },
  'a light map': ({ floor }) => baked(floor, pool(HalfFloatType)),
  'a light map of sRGB bytes, turned, on the second UV set': ({ floor }) => {
    const { geometry } = floor;
    geometry.setAttribute('uv1', geometry.attributes.uv.clone()).attributes.uv1.array.reverse();
    const lightMap = Object.assign(pool(UnsignedByteType), { colorSpace: SRGBColorSpace, channel: 1, rotation: 0.3 });
    return baked(floor, Object.assign(lightMap, { flipY: true }));
  },
  'a light map on an unlit floor': ({ floor }) =>
    baked(Object.assign(floor, { material: new MeshBasicMaterial() }), pool(HalfFloatType)),
  'a light map in a render target': ({ floor, renderer }) =>
    baked(floor, drawnToTarget(renderer, pool(HalfFloatType), 64, 64, { colorSpace: SRGBColorSpace })),
  'a probe grid': ({ renderer }) => {
    const grid = new LightProbeGridWebGL(6, 2, 6, 3, 2, 2);
    grid.position.set(1, 1, 0);
    grid.bake(renderer, glowingBalls());
    return { objects: [grid] };
  },
};
