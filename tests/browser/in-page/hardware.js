import { BloomEffect, EffectComposer, EffectPass, RenderPass, ToneMappingEffect } from 'postprocessing';
import {
  ACESFilmicToneMapping,
  BackSide,
  DataTexture,
  EquirectangularReflectionMapping,
  HalfFloatType,
  Mesh,
  MeshLambertMaterial,
  MeshPhongMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  MeshToonMaterial,
  ShaderMaterial,
  SphereGeometry,
  Vector2,
  WebGLRenderTarget,
} from 'three';
import { EffectComposer as StockComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass as StockRenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { seededRandom } from '../../../games/shared/random.ts';
import { PaintedMaterial } from '../../../src/index.ts';
import { at, box, lamp, ORIGIN, panel, randomDirection, sceneOf, spot, sun } from '../../support/scenes.js';
import { cameraAbove, cameraAt, floorOf, largestDifference, sensorWhite, webglPictureOf, webglRigFor } from './rig.js';

const pixelTexture = (...rgb) =>
  Object.assign(new DataTexture(new Uint8Array([...rgb, 255]), 1, 1), { needsUpdate: true });

/** 10⁻²⁰ squared, and then scaled by 10⁴⁰: 1 if subnormal floats are kept. */
export function subnormal() {
  const material = new ShaderMaterial({
    uniforms: { tiny: { value: 1e-20 }, huge: { value: 1e20 } },
    fragmentShader:
      'uniform float tiny, huge; void main() { gl_FragColor = vec4(max(tiny * tiny, 0.0) * huge * huge); }',
  });
  return webglRigFor(sceneOf(floorOf(2, material)), { size: 1 }).draw(cameraAbove(1), null).pixels[0];
}

const FLAGGED = 12_345;

/** Lighting writes a NaN as black. This writes it as FLAGGED first. */
function flaggingNaN(material) {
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
export function oddLights(materialName) {
  const material = flaggingNaN(MATERIALS[materialName]());
  const scene = sceneOf(floorOf(4, material), box(at(1, 0.25, 1), [0.5, 0.5, 0.5], { material }));
  const rig = webglRigFor(scene, { size: 17, quality: 'low' });
  const cameras = [cameraAbove(4), cameraAt(at(0, 3, 0), ORIGIN), cameraAt(at(0, 1e-3, 2), ORIGIN)];
  const result = { failed: [], litPixels: 0 };
  for (const [name, make] of Object.entries(ODD_LIGHTS)) {
    for (const castShadow of [true, false]) {
      const light = Object.assign(make(), { castShadow });
      scene.add(light);
      const reds = cameras.flatMap((camera) => [...rig.draw(camera).pixels.filter((_, i) => i % 4 === 0)]);
      if (reds.includes(FLAGGED)) result.failed.push(`${name}, castShadow ${castShadow}`);
      result.litPixels += reds.filter((red) => red > 0).length;
      scene.remove(light);
    }
  }
  return result;
}

const COMPOSERS = {
  stock(renderer, scene, camera) {
    const composer = new StockComposer(renderer);
    const bloom = new UnrealBloomPass(new Vector2(), 1, 0.4, 1 / renderer.toneMappingExposure);
    for (const pass of [new StockRenderPass(scene, camera), bloom, new OutputPass()]) composer.addPass(pass);
    return composer;
  },
  pmndrs(renderer, scene, camera) {
    const composer = new EffectComposer(renderer, { frameBufferType: HalfFloatType });
    composer.addPass(new RenderPass(scene, camera));
    composer.addPass(new EffectPass(camera, new BloomEffect({ mipmapBlur: true }), new ToneMappingEffect()));
    return composer;
  },
};

/** For each composer and lamp, the share of pixels that bloom leaves black, over a polished metal floor under glass. */
export function bloomedHighlight(lamps) {
  const light = lamp(at(0, 2, -2));
  const glass = floorOf(1, new MeshPhysicalMaterial({ transmission: 1, roughness: 0.3 })).translateY(0.1);
  const scene = sceneOf(floorOf(100, new MeshStandardMaterial({ metalness: 1, roughness: 0.1 })), glass, light);
  const { renderer, lighting } = webglRigFor(scene, { size: 65, quality: 'low' });
  const camera = cameraAt(at(0, 2, 2), ORIGIN, 20);
  const gl = renderer.getContext();
  renderer.toneMapping = ACESFilmicToneMapping;
  return Object.values(COMPOSERS).flatMap((composerOf) =>
    lamps.map(({ candela, exposure }) => {
      light.intensity = candela;
      renderer.toneMappingExposure = exposure;
      lighting.update(camera);
      composerOf(renderer, scene, camera).render();
      const bytes = new Uint8Array(65 * 65 * 4);
      gl.readPixels(0, 0, 65, 65, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return bytes.filter((byte, i) => i % 4 === 1 && byte === 0).length / 65 ** 2;
    }),
  );
}

/** The lux that a float target and a half-float one show on white, and what the second shows of a NaN. */
/** Gives a function that draws a scene of one pixel to a half-float target, and returns that picture. */
function halfFloatDrawer(rig, scene) {
  const half = new WebGLRenderTarget(1, 1, { type: HalfFloatType });
  const copy = new ShaderMaterial({
    uniforms: { source: { value: half.texture } },
    fragmentShader: 'uniform sampler2D source; void main() { gl_FragColor = texelFetch(source, ivec2(0), 0); }',
  });
  return (camera) => {
    rig.lighting.update(camera);
    rig.renderer.setRenderTarget(half);
    rig.renderer.render(scene, camera);
    rig.renderer.setRenderTarget(rig.target);
    rig.renderer.render(sceneOf(floorOf(4, copy)), cameraAbove(1));
    return webglPictureOf(rig.renderer, rig.target, camera);
  };
}

export function brightWhite(lux) {
  const floor = floorOf(4);
  const scene = sceneOf(floor, sun(lux));
  const rig = webglRigFor(scene, { size: 1, quality: 'low' });
  const [camera, drawHalf] = [cameraAbove(1), halfFloatDrawer(rig, scene)];
  const [inFloat, inHalf] = [rig.draw(camera).lux(0, 0), drawHalf(camera).lux(0, 0)];
  floor.material.emissive.setScalar(Number.NaN);
  return { inFloat, inHalf, ofNaN: String(drawHalf(camera).lux(0, 0)) };
}

export function brightBackground() {
  const white = new DataTexture(new Uint8Array(8 * 4 * 4).fill(255), 8, 4);
  const background = Object.assign(white, { mapping: EquirectangularReflectionMapping, needsUpdate: true });
  const scene = Object.assign(sceneOf(), { background });
  const drawHalf = halfFloatDrawer(webglRigFor(scene, { size: 1, quality: 'low' }), scene);
  return [1000, 1e6].map((nits) => {
    scene.backgroundIntensity = nits;
    return drawHalf(cameraAt(at(0, 0, 5), ORIGIN)).rgb(0, 0)[0];
  });
}

/** The share of pixels that are lit in close views of the corners of a room of single sheets, with a light of each kind outside, and one inside. */
export function seams(seed) {
  const random = seededRandom(seed);
  const centre = at(0, 1.5, 0);
  const room = box(centre, [6, 3, 6], { material: new MeshLambertMaterial({ side: BackSide }) });
  const scene = sceneOf(room);
  const { renderer, lighting } = webglRigFor(scene, { size: 48, rendererOptions: { antialias: true } });
  const gl = renderer.getContext();
  const litPixels = (light, place) => {
    scene.add(Object.assign(light, { intensity: 1e5 }));
    light.position.copy(place);
    light.lookAt(centre);
    let count = 0;
    for (let corner = 0; corner < 8; corner++) {
      const eye = at(random(-2.5, 2.5), 1.6, random(-2.5, 2.5));
      const camera = cameraAt(eye, at(corner & 1 ? 3 : -3, corner & 2 ? 3 : 0, corner & 4 ? 3 : -3), 1.5);
      lighting.update(camera);
      renderer.render(scene, camera);
      const bytes = new Uint8Array(48 * 48 * 4);
      gl.readPixels(0, 0, 48, 48, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      count += bytes.filter((byte, i) => i % 4 === 0 && byte > 0).length;
    }
    scene.remove(light);
    return count / (8 * 48 ** 2);
  };
  return {
    outside: [sun(1), lamp(), spot(ORIGIN), panel(ORIGIN)].map((light) =>
      litPixels(light, randomDirection(random).multiplyScalar(9).add(centre)),
    ),
    inside: litPixels(lamp(), at(0.5, 2, 0.3)),
  };
}

/** The largest difference from stock three.js, as a share of the brightest value, on a toon ball whose pixels each meet other lights. */
export function toonUnderManyLights() {
  const random = seededRandom(3);
  const lights = Array.from({ length: 12 }, () =>
    lamp(randomDirection(random).multiplyScalar(2), { distance: random(1.5, 2.4), castShadow: false }),
  );
  const scene = sceneOf(new Mesh(new SphereGeometry(1, 48, 24), new MeshToonMaterial()), ...lights);
  const rig = webglRigFor(scene, { size: 64 });
  const camera = cameraAt(at(0, 0, 3), ORIGIN, 30);
  const stock = rig.draw(camera, null);
  return largestDifference(stock, rig.draw(camera)) / Math.max(...stock.pixels);
}

const MAPS = Object.keys(new MeshPhysicalMaterial()).filter((name) => /^map$|Map$/.test(name) && name !== 'envMap');

/** For materials with seeded choices of maps: the units that each program takes, its light, and what the user is told. */
export function crowdedMaterials({ textureUnits, mapCounts }) {
  window.textureUnits = textureUnits;
  const random = seededRandom(16);
  const floor = floorOf(4);
  const warnings = [];
  const rig = webglRigFor(sceneOf(floor, lamp()), {
    size: 1,
    quality: 'low',
    onWarning: (text) => warnings.push(text),
  });
  const features = {
    clearcoat: 0.01,
    clearcoatRoughness: 1,
    sheen: 0.01,
    iridescence: 0.01,
    anisotropy: 0.01,
    diffuseRoughness: 0.01,
  };
  // An opaque material has no use for its alphaMap, and a compiler may see that.
  const neutral = {
    transparent: true,
    specularIntensity: 0,
    lightMapIntensity: 0,
    displacementScale: 0,
    transmission: 0.01,
  };
  return mapCounts.map((count) => {
    const names = MAPS.map((name) => [random(), name])
      .sort(([a], [b]) => a - b)
      .slice(0, count);
    const maps = names.map(([, name]) => [
      name,
      /normal/i.test(name) ? pixelTexture(128, 128, 255) : pixelTexture(255, 255, 255),
    ]);
    floor.material = new MeshPhysicalMaterial({
      name: `Floor ${count}`,
      ...features,
      ...neutral,
      ...Object.fromEntries(maps),
    });
    const lux = rig.draw(cameraAbove(0.1)).lux(0, 0);
    const { program } = rig.renderer.properties.get(floor.material).currentProgram;
    return { units: samplersOf(rig.renderer.getContext(), program), lux, warnings: warnings.splice(0) };
  });
}

/** What the user is told of a material whose own hook adds fourteen samplers. */
export function overfullHook() {
  window.textureUnits = 32;
  const material = Object.assign(sensorWhite(), { name: 'Terrain' });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.splat = { value: null };
    shader.uniforms.layers = { value: Array.from({ length: 13 }, () => null) };
    shader.fragmentShader = `uniform highp sampler2D splat, layers[13];\n${shader.fragmentShader}`;
  };
  const warnings = [];
  webglRigFor(sceneOf(floorOf(1, material)), { size: 1, onWarning: (text) => warnings.push(text) }).draw(
    cameraAbove(1),
  );
  return warnings;
}

/** The least share of its due that a ceiling gets, from a lamp that lies in the plane of a wall's end on the storey above. */
export function abreastOfLamp() {
  const ceiling = floorOf(8).translateY(2.8).rotateX(Math.PI);
  const walls = [box(at(0.55, 4.5, 1.25), [0.1, 3, 2.5]), box(at(1.8, 4.5, 0.05), [2.4, 3, 0.1])];
  const bulb = lamp(at(0, 2.4, 0));
  const picture = webglRigFor(sceneOf(ceiling, ...walls, bulb)).draw(cameraAt(at(0, -4, 0.01), at(0, 2.8, 0)));
  const places = Array.from({ length: 3600 }, (_, n) => at((n % 60) / 10 - 3, 2.8, Math.floor(n / 60) / 10 - 3));
  const dueLux = (place) => (100 * 0.4) / place.distanceTo(bulb.position) ** 3;
  return Math.min(...places.map((place) => picture.luxAt(place) / dueLux(place)));
}
