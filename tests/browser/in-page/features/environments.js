import {
  CanvasTexture,
  Color,
  CubeCamera,
  CubeTexture,
  EquirectangularReflectionMapping,
  HalfFloatType,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
  SRGBColorSpace,
  Texture,
  WebGLRenderTarget,
} from 'three';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { cubeOf, directionAt, imageOf, panorama } from '../../../support/diffuse.js';
import { at, placed, sceneOf } from '../../../support/scenes.js';
import { CubeRenderTarget, PMREMGenerator } from '../renderer.js';

const TO_SUN = at(0.6, 0.5, -0.3).normalize();
const dusk = (way) => (way.dot(TO_SUN) > 0.9997 ? [3000, 2000, 900] : [0.2 + 0.2 * way.x, 0.3 + 0.2 * way.y, 0.6]);

function canvasOf(width, height, ...colors) {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  for (const [i, color] of colors.entries()) {
    context.fillStyle = color;
    context.fillRect(0, 0, width / (i + 1), height / (i + 1));
  }
  return context.canvas;
}
const picture = () => canvasOf(128, 64, '#248', '#fa4', '#3f8');
const asPanorama = (texture) =>
  Object.assign(texture, { mapping: EquirectangularReflectionMapping, colorSpace: SRGBColorSpace, needsUpdate: true });

/** Glowing balls, as drei's Lightformers. */
export function glowingBalls() {
  const ball = (position, ...nits) =>
    placed(new Mesh(new SphereGeometry(1), new MeshBasicMaterial({ color: new Color(...nits) })), position);
  return sceneOf(ball(at(3, 3, 1), 30, 9, 2), ball(at(-2, 3, -3), 2, 9, 30), ball(at(0, -4, 2), 3, 20, 3));
}

/** A render target that holds a texture's image. */
export function drawnToTarget(renderer, map, width, height, options) {
  const target = new WebGLRenderTarget(width, height, options);
  renderer.setRenderTarget(target);
  new FullScreenQuad(new MeshBasicMaterial({ map })).render(renderer);
  return target.texture;
}

/** Every form that `scene.environment` takes. Each is given the renderer. */
export const ENVIRONMENTS = {
  'an HDR file with a sharp sun': () =>
    Object.assign(
      panorama(({ x, y, z }) => dusk(at(x, -y, z)), { width: 512, type: HalfFloatType }),
      { flipY: true },
    ),
  'a sun of one texel': () => {
    const toSun = directionAt(401.5 / 600, 222.5 / 300);
    return panorama((way) => Array(3).fill(way.dot(toSun) > 1 - 1e-7 ? 50_000 : 0), {
      width: 600,
      type: HalfFloatType,
    });
  },
  'two floats': () =>
    Object.assign(
      imageOf(1, 2, (_, v) => [v, 1 - v, 0.5]),
      { mapping: EquirectangularReflectionMapping },
    ),
  'an image': () => asPanorama(new CanvasTexture(picture())),
  'an ImageBitmap': async () => asPanorama(new Texture(await createImageBitmap(picture()))),
  'a cube of images': () => {
    const faces = ['#f00', '#0f0', '#44f', '#ff0', '#0ff', '#222'].map((color) => canvasOf(32, 32, color, '#fff'));
    return Object.assign(new CubeTexture(faces), { colorSpace: SRGBColorSpace, needsUpdate: true });
  },
  'a cube of six texels': () => cubeOf(({ x, y, z }) => [1.1 + x, 1.1 + y, 1.1 + z], { side: 1, type: HalfFloatType }),
  'a prefiltered room': (renderer) => new PMREMGenerator(renderer).fromScene(new RoomEnvironment()).texture,
  "a cube render target, as from drei's Environment with children": (renderer) => {
    const target = new CubeRenderTarget(64, { type: HalfFloatType });
    new CubeCamera(0.1, 100, target).update(renderer, glowingBalls());
    return target.texture;
  },
  "a flat render target, as from drei's Environment with a gain map": (renderer) => {
    const texture = drawnToTarget(renderer, panorama(dusk, { width: 512, type: HalfFloatType }), 512, 256, {
      type: HalfFloatType,
    });
    return Object.assign(texture, { mapping: EquirectangularReflectionMapping });
  },
};
