import {
  ACESFilmicToneMapping,
  AdditiveBlending,
  Box3,
  BufferGeometry,
  CubeCamera,
  DataTexture,
  FloatType,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Points,
  ShaderMaterial,
  WebGLCubeRenderTarget,
} from 'three';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { Sky } from 'three/addons/objects/Sky.js';
import { Water } from 'three/addons/objects/Water.js';
import { LightMeter, Toxin } from '../../../src/index.ts';
import { ToxinHelper } from '../../../src/render/index.ts';
import { at, box, lamp, placed, sceneOf, spot } from '../../support/scenes.js';
import { LIT_MATERIALS, PLAIN_VERTEX, RED_FRAGMENT, RED_MATERIALS } from './custom-materials.js';
import { cameraAbove, cameraAt, floorOf, linkCounter, meterOfUnlit, unseen, webglRigFor } from './rig.js';

const unlit = (color) => new MeshBasicMaterial({ color });
const sheet = (material, z, size = 4) =>
  placed(new Mesh(new PlaneGeometry(size, size), material), at(0, 3, z), { castShadow: false });

/** Looking level through a tall, even, white fog, whose extinction is 0.1 a metre, and whose own radiance is 0.35. */
function evenFog() {
  const scene = sceneOf(floorOf(100, unlit(0)));
  const toxin = new Toxin(meterOfUnlit(scene), {
    bounds: new Box3(at(-30, 0, -30), at(30, 8, 30)),
    heightMetres: 1000,
    cellMetres: 2,
  });
  toxin.settle();
  const rig = webglRigFor(scene, { quality: 'low', size: 64 });
  const fog = rig.lighting.addFog(toxin, { swirl: 0, color: 0xffffff, beams: 0, edgeGlow: 0, opacity: 0.1 });
  const camera = cameraAt(at(0, 3, 0), at(0, 3, -1), 20);
  const among = (objects, look) => {
    scene.add(...objects);
    const seen = look();
    scene.remove(...objects);
    return seen;
  };
  /** How much of a red thing shows, and the fog's light before it. */
  const middleOf = (...objects) => {
    const [red, green] = among(objects, () => rig.draw(camera).rgb(32, 32));
    return [red - green, green];
  };
  return { scene, toxin, fog, rig, camera, among, middleOf };
}

export function fogOnShaders() {
  const { middleOf, toxin } = evenFog();
  const red = (more) => new ShaderMaterial({ vertexShader: PLAIN_VERTEX, fragmentShader: RED_FRAGMENT, ...more });
  const geometryOf = (...points) => new BufferGeometry().setFromPoints(points);
  const onScreen = (vertexShader) => Object.assign(sheet(red({ vertexShader }), -10), { frustumCulled: false });
  const fogged = {
    builtIn: sheet(unlit(0xff0000), -10),
    ...Object.fromEntries(Object.entries(RED_MATERIALS).map(([name, make]) => [name, sheet(make(), -10)])),
    blended: sheet(red({ transparent: true }), -10),
    displaced: sheet(red({ vertexShader: PLAIN_VERTEX.replace('position,', 'position - vec3(0.0, 0.0, 7.0),') }), -3),
    points: new Points(
      geometryOf(at(0, 3, -10)),
      red({ vertexShader: PLAIN_VERTEX.replace('}', 'gl_PointSize = 9.0; }') }),
    ),
    lines: new LineSegments(geometryOf(at(-1, 3.027, -10), at(1, 3.027, -10)), red()),
  };
  const clear = {
    overlay: sheet(red({ depthTest: false, transparent: true }), -10),
    tagged: sheet(red({ userData: { gloam: { fog: false } } }), -10),
    fullScreen: onScreen('void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }'),
    fullScreenWithCamera: onScreen(
      'varying vec4 ray; void main() { gl_Position = vec4(position.xy, 0.0, 1.0); ray = inverse(projectionMatrix) * gl_Position; }',
    ),
    helper: sheet(
      Object.assign(new ToxinHelper(toxin).material, { vertexColors: false, opacity: 1, color: unlit(0xff0000).color }),
      -10,
    ),
  };
  const skies = {
    pinned: sheet(red({ vertexShader: PLAIN_VERTEX.replace('}', 'gl_Position.z = gl_Position.w; }') }), -10),
    behindAll: sheet(red({ depthWrite: false }), -10),
  };
  const asked = sheet(
    red({
      userData: { gloam: { fog: false } },
      fragmentShader: `#include <gloam>
        void main() { vec4 fog = gloamFogUpTo(vec3(0.0, 3.0, -10.0)); gl_FragColor = vec4(vec3(1.0, 0.0, 0.0) * fog.a + fog.rgb, 1.0); }`,
    }),
    -12,
  );
  const each = (things) => Object.fromEntries(Object.entries(things).map(([name, thing]) => [name, middleOf(thing)]));
  const sky = new Sky();
  sky.scale.setScalar(100);
  sky.material.uniforms.sunPosition.value.set(0, -1, 1);
  return {
    fogged: each({ ...fogged, asked }),
    clear: each(clear),
    skies: each(skies),
    additive: middleOf(sheet(red({ transparent: true, blending: AdditiveBlending }), -10)),
    threeSky: middleOf(sky)[1],
  };
}

/** The bytes of black things in thick fog, on a tone mapped screen. */
export function fogOnScreen() {
  const { scene, rig, camera, fog, among } = evenFog();
  const { renderer, lighting } = rig;
  const gl = renderer.getContext();
  Object.assign(renderer, { toneMapping: ACESFilmicToneMapping, toneMappingExposure: 0.4 });
  fog.opacity = 0.3;
  const blackened = (material) =>
    Object.assign(material, { fragmentShader: material.fragmentShader.replace('vec4(1.0', 'vec4(0.0') });
  const materials = [unlit(0), Object.assign(unlit(0), { toneMapped: false })];
  materials.push(...['plain', 'toneMapped', 'raw3'].map((name) => blackened(RED_MATERIALS[name]())));
  return materials.map((material) =>
    among([sheet(material, -10)], () => {
      const bytes = new Uint8Array(4);
      lighting.update(camera);
      renderer.render(scene, camera);
      gl.readPixels(32, 32, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return bytes[1];
    }),
  );
}

export function leftAsItWas() {
  const { middleOf, rig } = evenFog();
  const material = RED_MATERIALS.raw1();
  const describe = (each) =>
    JSON.stringify([each.vertexShader, each.fragmentShader, each.uniforms, each.glslVersion, each.defines]);
  const [before, thing] = [describe(material), sheet(material, -10)];
  const [first] = middleOf(thing);
  const isSame = [material, material.clone()].map((each) => describe(each) === before);
  material.uniforms.texture = { value: 0.5 };
  const share = middleOf(thing)[0] / first;
  rig.lighting.dispose();
  return { isSame, share, hasHook: Object.hasOwn(material, 'onBeforeCompile') };
}

/** A Reflector that changes no colour. */
function mirrorAt(z) {
  const shader = { ...Reflector.ReflectorShader };
  shader.fragmentShader = shader.fragmentShader.replace('blendOverlay( base.rgb, color )', 'base.rgb');
  return placed(
    new Reflector(new PlaneGeometry(8, 8), { shader, textureWidth: 64, textureHeight: 64, multisample: 0 }),
    at(0, 3, z),
  );
}

/** In each, the way to a red sheet is 10 m long. */
export function fogInMirrors() {
  const { scene, rig, camera, among, middleOf } = evenFog();
  const behind = () => sheet(unlit(0xff0000), 2).rotateY(Math.PI);
  const split = ([red, green]) => [red - green, green];
  const cube = placed(new CubeCamera(0.1, 100, new WebGLCubeRenderTarget(32, { type: FloatType })), at(0, 3, -8));
  const other = cameraAt(at(0, 3, -8), at(0, 3, 0), 20);
  const mirror = mirrorAt(-4);
  const water = placed(
    new Water(new PlaneGeometry(8, 8), { waterNormals: new DataTexture(), waterColor: 0, sunColor: 0 }),
    at(0, 3, -10),
  );
  return {
    reflector: middleOf(mirror, behind()),
    secondView: among([behind()], () => split(rig.draw(other, camera).rgb(32, 32))),
    cubeCamera: among([behind()], () => {
      const pixel = new Float32Array(4);
      rig.lighting.update(camera);
      cube.update(rig.renderer, scene);
      rig.renderer.readRenderTargetPixels(cube.renderTarget, 16, 16, 1, 1, pixel, 4);
      return split(pixel);
    }),
    water: middleOf(water)[1],
  };
}

/** Refractor and Water2 are in three 0.187 alone. */
export async function fogThroughRefractors() {
  const { middleOf } = evenFog();
  const load = (name) => import(/* @vite-ignore */ `/node_modules/three-oldest/examples/jsm/objects/${name}.js`);
  const [{ Refractor }, { Water: Water2 }] = await Promise.all(['Refractor', 'Water2'].map(load));
  const shader = { ...Refractor.RefractorShader };
  shader.fragmentShader = shader.fragmentShader.replace('blendOverlay( base.rgb, color )', 'base.rgb');
  const flat = Object.assign(new DataTexture(new Uint8Array([128, 128, 255, 255])), { needsUpdate: true });
  const size = { textureWidth: 64, textureHeight: 64 };
  const panes = [
    new Refractor(new PlaneGeometry(8, 8), { shader, ...size }),
    new Water2(new PlaneGeometry(8, 8), { normalMap0: flat, normalMap1: flat, ...size }),
  ];
  // The same red lies as far off by reflection as by refraction.
  const reds = () => [sheet(unlit(0xff0000), -10), sheet(unlit(0xff0000), 2).rotateY(Math.PI)];
  return panes.map((pane) => middleOf(placed(pane, at(0, 3, -4)), ...reds()));
}

/** Behind the camera is a wall with a short-ranged spot on it, and a shadow in its pool. Only a mirror shows them. */
export function lightsInMirrors() {
  const light = spot(at(0, 3, 4), { intensity: 100, angle: 0.7, distance: 3 });
  light.lookAt(0, 3, 6);
  const [blocker] = unseen(box(at(0.25, 3, 5), [0.3, 0.3, 0.05]));
  const wall = sheet(floorOf(1).material, 6).rotateY(Math.PI);
  const scene = sceneOf(mirrorAt(-4), wall, blocker, light, lamp(at(0, 1, -2), { distance: 1 }));
  const rig = webglRigFor(scene, { size: 64, quality: 'low' });
  const camera = cameraAt(at(0, 3, 0), at(0, 3, -1), 12);
  const meter = new LightMeter(scene);
  const frame = () => {
    const picture = rig.draw(camera);
    meter.update();
    return {
      drawn: [-0.5, 0.5].map((x) => picture.luxAt(at(x, 3, -14))),
      read: [-0.5, 0.5].map((x) => meter.lux(at(x, 3, 5.999), at(0, 0, -1))),
      viewsDrawn: rig.lighting.stats.shadowViewsDrawn,
    };
  };
  const frames = [frame(), frame(), frame()];
  blocker.position.x *= -1;
  return [...frames, frame(), frame()];
}

/** How much of an unsafe floor shows, when it is built in and when it is a custom shader. */
export function mistOnShaders() {
  const floor = floorOf(16, unlit(0xff0000));
  const scene = sceneOf(floor);
  const toxin = new Toxin(meterOfUnlit(scene), { bounds: new Box3(at(-8, 0, -8), at(8, 3, 8)) });
  toxin.settle();
  const rig = webglRigFor(scene, { size: 64 });
  rig.lighting.addFog(toxin, { glow: 0, edgeGlow: 0, opacity: 0.5 });
  return [floor.material, RED_MATERIALS.plain(), RED_MATERIALS.raw3()].map((material) => {
    floor.material = material;
    return rig.draw(cameraAt(at(0, 5, 5), at(0, 0, 0))).rgb(32, 32)[0];
  });
}

export function switchingLights() {
  const lights = [lamp(at(0, 2, 0)), spot(at(1, 3, 0))];
  const scene = sceneOf(floorOf(8, LIT_MATERIALS.loops()), ...lights);
  const rig = webglRigFor(scene, { size: 16, quality: 'low' });
  const luxOf = () => rig.draw(cameraAbove(8)).lux(8, 8);
  const readings = [luxOf()];
  const counter = linkCounter(rig.renderer);
  for (const light of lights) readings.push(Object.assign(light, { visible: false }) && luxOf());
  return { readings, links: counter.links };
}

export function lightInTheAir() {
  const scene = sceneOf(
    floorOf(8, LIT_MATERIALS.gloamChunk('')),
    lamp(at(0, 2, 0)),
    spot(at(2, 3, 0)),
    ...unseen(box(at(-1, 1, 0), [1, 0.1, 1])),
  );
  const [picture, meter] = [webglRigFor(scene, { quality: 'low' }).draw(cameraAbove(8)), new LightMeter(scene)];
  return [-3.5, -2, 0.5, 2]
    .map((x) => at(x + 1 / 32, 0, -1 / 32))
    .map((point) => [picture.luxAt(point), meter.lux(point)]);
}

export function missedUpdates() {
  const warningsOf = (play) => {
    const [warnings, crate, camera] = [[], Object.assign(box(at(0, 1, 0)), { material: unlit(0) }), cameraAbove(4)];
    const scene = sceneOf(crate);
    const { renderer, lighting } = webglRigFor(scene, {
      size: 4,
      quality: 'low',
      onWarning: (message) => warnings.push(message),
    });
    const render = (through = camera) => renderer.render(scene, through);
    for (let frame = 0; frame < 6; frame++)
      play({ frame, crate, camera, scene, renderer, render, update: () => lighting.update(camera) });
    return warnings;
  };
  const onlyFirst = (move) => (parts) => [parts.frame === 0 && parts.update(), move(parts), parts.render()];
  return {
    never: warningsOf(({ render }) => render()),
    cameraMoves: warningsOf(onlyFirst(({ camera }) => camera.translateX(0.1))),
    sceneMoves: warningsOf(onlyFirst(({ crate }) => crate.rotateY(0.1))),
    allStill: warningsOf(onlyFirst(() => {})),
    manyPasses: warningsOf(({ crate, scene, renderer, render, update }) => {
      new CubeCamera(0.1, 9, new WebGLCubeRenderTarget(2)).update(renderer, scene);
      update();
      for (const through of [undefined, cameraAbove(9), undefined, cameraAbove(2)]) render(through);
      crate.translateX(0.1);
    }),
  };
}
