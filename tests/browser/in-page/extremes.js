import {
  BackSide,
  DataTexture,
  EquirectangularReflectionMapping,
  HalfFloatType,
  Mesh,
  MeshLambertMaterial,
  MeshPhongMaterial,
  MeshPhysicalMaterial,
  MeshToonMaterial,
  SphereGeometry,
  UnsignedByteType,
} from 'three';
import { seededRandom } from '../../../games/shared/random.ts';
import { PaintedMaterial } from '../../../src/index.ts';
import { at, box, lamp, ORIGIN, panel, randomDirection, sceneOf, spot, sun } from '../../support/scenes.js';
import { isWebGL, readPixels } from './renderer.js';
import {
  cameraAbove,
  cameraAt,
  floatTarget,
  floorOf,
  inTurn,
  largestDifference,
  pictureOf,
  sharedRigFor,
} from './rig.js';

const FLAGGED = 12_345;

/** Lighting writes a NaN as black. This writes it as FLAGGED first. */
async function flaggingNaN(material) {
  // What a node of the user's writes is not limited, so there a NaN stays one.
  if (!isWebGL) return Object.assign(material, { outputNode: (await import('three/tsl')).output });
  const { onBeforeCompile } = material;
  material.onBeforeCompile = (shader, renderer) => {
    onBeforeCompile.call(material, shader, renderer);
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <opaque_fragment>',
      `$&\nif (any(greaterThanEqual(floatBitsToUint(gl_FragColor.rgb) & 0x7fffffffu, uvec3(0x7f800000u)))) gl_FragColor.rgb = vec3(${FLAGGED}.0);`,
    );
  };
  return material;
}

const MATERIALS = {
  physical: () => new MeshPhysicalMaterial({ roughness: 0, metalness: 0.5, clearcoat: 1 }),
  phong: () => new MeshPhongMaterial({ shininess: 1000 }),
  toon: () => new MeshToonMaterial(),
  wireframe: () => new MeshLambertMaterial({ wireframe: true }),
  painted: () => new PaintedMaterial({ tiling: [0], heightBlend: 1 }),
};

/** Each lies on some edge of the mathematics. The middle pixel is exactly on the origin. */
const ODD_LIGHTS = {
  'a panel overhead': () => panel(at(0, 2, 0)),
  'a panel in the floor': () => panel(ORIGIN),
  'a panel standing on the floor': () => panel(at(0, 0.25, 0)).rotateX(Math.PI / 2),
  'a panel a millimetre wide': () => panel(at(0, 2, 0), { width: 0.001, height: 0.001 }),
  'a panel of no width': () => panel(at(0, 2, 0), { width: 0 }),
  'a panel 5 km off': () => panel(at(0, 5000, 0), { nits: 1e9 }),
  'a hood that ends on the floor': () => panel(at(0, 1, 0), { barnDoors: { angle: 0, length: 1 } }),
  'a lamp in the floor': () => lamp(ORIGIN),
  'a lamp at the eye': () => lamp(at(0, 3, 0), { decay: 0 }),
  'a spot in the floor': () => spot(ORIGIN, { angle: 0.5, penumbra: 0 }).rotateX(Math.PI / 2),
  'a spot of no angle': () => spot(at(0, 2, 0), { angle: 0 }),
  'a spot of a half space': () => spot(at(0, 2, 0), { angle: Math.PI / 2 }),
  'a sun on the horizon': () => sun(1e5).rotateX(Math.PI / 2),
  'a soft sun': () => Object.assign(sun(1e5), { userData: { gloam: { shadowSoftness: 10 } } }),
};

/** The cases in which a pixel came out NaN or infinite, and how many pixels were lit. */
export async function oddLights(materialName) {
  const material = await flaggingNaN(MATERIALS[materialName]());
  const scene = sceneOf(floorOf(4, material), box(at(1, 0.25, 1), [0.5, 0.5, 0.5], { material }));
  const rig = await sharedRigFor(scene, { size: 17, quality: 'low' });
  const cameras = [cameraAbove(4), cameraAt(at(0, 3, 0), ORIGIN), cameraAt(at(0, 1e-3, 2), ORIGIN)];
  const result = { failed: [], litPixels: 0 };
  for (const [name, make] of Object.entries(ODD_LIGHTS)) {
    for (const castShadow of [true, false]) {
      const light = Object.assign(make(), { castShadow });
      scene.add(light);
      const reds = (await inTurn(cameras, (camera) => rig.draw(camera))).flatMap(({ pixels }) => [
        ...pixels.filter((_, i) => i % 4 === 0),
      ]);
      if (reds.some((red) => red === FLAGGED || !Number.isFinite(red)))
        result.failed.push(`${name}, castShadow ${castShadow}`);
      result.litPixels += reds.filter((red) => red > 0).length;
      scene.remove(light);
    }
  }
  return result;
}

/** The nits of a scene of one pixel, as a half-float target holds them. */
async function inHalfFloats({ renderer, lighting }, camera) {
  const half = floatTarget(1, { type: HalfFloatType });
  lighting.update(camera);
  renderer.setRenderTarget(half);
  renderer.render(lighting.scene, camera);
  return (await pictureOf(renderer, half, camera)).pixels[0];
}

/** The lux that a float target and a half-float one show on white, and what the second shows of a NaN. */
export async function brightWhite(lux) {
  const floor = floorOf(4);
  const scene = sceneOf(floor, sun(lux));
  const rig = await sharedRigFor(scene, { size: 1, quality: 'low' });
  const camera = cameraAbove(1);
  const inFloat = (await rig.draw(camera)).lux(0, 0);
  const inHalf = Math.PI * (await inHalfFloats(rig, camera));
  floor.material.emissive.setScalar(Number.NaN);
  return { inFloat, inHalf, ofNaN: String(await inHalfFloats(rig, camera)) };
}

export async function brightBackground() {
  const white = new DataTexture(new Uint8Array(8 * 4 * 4).fill(255), 8, 4);
  const background = Object.assign(white, { mapping: EquirectangularReflectionMapping, needsUpdate: true });
  const scene = Object.assign(sceneOf(), { background });
  const rig = await sharedRigFor(scene, { size: 1, quality: 'low' });
  return inTurn([1000, 1e6], (nits) => {
    scene.backgroundIntensity = nits;
    return inHalfFloats(rig, cameraAt(at(0, 0, 5), ORIGIN));
  });
}

/** The share of pixels that are lit in close views of the corners of a room of single sheets, with a light of each kind outside, and one inside. */
export async function seams(seed) {
  const random = seededRandom(seed);
  const centre = at(0, 1.5, 0);
  const room = box(centre, [6, 3, 6], { material: new MeshLambertMaterial({ side: BackSide }) });
  const scene = sceneOf(room);
  const { renderer, lighting } = await sharedRigFor(scene, { size: 48 });
  const target = floatTarget(48, { type: UnsignedByteType, samples: 4 });
  const litPixels = async (light, place) => {
    scene.add(Object.assign(light, { intensity: 2e6 }));
    light.position.copy(place);
    light.lookAt(centre);
    let count = 0;
    for (let corner = 0; corner < 8; corner++) {
      const eye = at(random(-2.5, 2.5), 1.6, random(-2.5, 2.5));
      const camera = cameraAt(eye, at(corner & 1 ? 3 : -3, corner & 2 ? 3 : 0, corner & 4 ? 3 : -3), 1.5);
      lighting.update(camera);
      renderer.setRenderTarget(target);
      renderer.render(scene, camera);
      const bytes = await readPixels(renderer, target, Uint8Array);
      count += bytes.filter((byte, i) => i % 4 === 0 && byte > 0).length;
    }
    scene.remove(light);
    return count / (8 * 48 ** 2);
  };
  return {
    outside: await inTurn([sun(1), lamp(), spot(ORIGIN), panel(ORIGIN)], (light) =>
      litPixels(light, randomDirection(random).multiplyScalar(9).add(centre)),
    ),
    inside: await litPixels(lamp(), at(0.5, 2, 0.3)),
  };
}

/** The largest difference from stock three.js, as a share of the brightest value, on a toon ball whose pixels each meet other lights. */
export async function toonUnderManyLights() {
  const random = seededRandom(3);
  const lights = Array.from({ length: 12 }, () =>
    lamp(randomDirection(random).multiplyScalar(2), { distance: random(1.5, 2.4), castShadow: false }),
  );
  const scene = sceneOf(new Mesh(new SphereGeometry(1, 48, 24), new MeshToonMaterial()), ...lights);
  const rig = await sharedRigFor(scene, { size: 64 });
  const camera = cameraAt(at(0, 0, 3), ORIGIN, 30);
  const stock = await rig.draw(camera, null);
  return largestDifference(stock, await rig.draw(camera)) / Math.max(...stock.pixels);
}

/** The least share of its due that a ceiling gets, from a lamp that lies in the plane of a wall's end on the storey above. */
export async function abreastOfLamp() {
  const ceiling = floorOf(8).translateY(2.8).rotateX(Math.PI);
  const walls = [box(at(0.55, 4.5, 1.25), [0.1, 3, 2.5]), box(at(1.8, 4.5, 0.05), [2.4, 3, 0.1])];
  const bulb = lamp(at(0, 2.4, 0));
  const picture = await (await sharedRigFor(sceneOf(ceiling, ...walls, bulb))).draw(
    cameraAt(at(0, -4, 0.01), at(0, 2.8, 0)),
  );
  const places = Array.from({ length: 3600 }, (_, n) => at((n % 60) / 10 - 3, 2.8, Math.floor(n / 60) / 10 - 3));
  const dueLux = (place) => (100 * 0.4) / place.distanceTo(bulb.position) ** 3;
  return Math.min(...places.map((place) => picture.luxAt(place) / dueLux(place)));
}
