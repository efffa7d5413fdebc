import {
  BatchedMesh,
  Bone,
  Box3,
  BoxGeometry,
  BufferAttribute,
  DataTexture,
  Group,
  HalfFloatType,
  HemisphereLight,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  RawShaderMaterial,
  Skeleton,
  SkinnedMesh,
  UniformsLib,
  UniformsUtils,
  WebGLRenderer,
} from 'three';
import { freshWatcher, LightMeter, PaintedMaterial, Toxin } from '../../../src/index.ts';
import { FootprintHelper, ReachHelper, ToxinHelper, WatcherHelper } from '../../../src/picture/index.ts';
import { panorama } from '../../support/diffuse.js';
import { at, box, lamp, ORIGIN, panel, placed, sceneOf, spot, sun, UP } from '../../support/scenes.js';
import { Lighting, loseGpu, newRenderer } from './renderer.js';
import {
  cameraAbove,
  cameraAt,
  floatTarget,
  floorOf,
  inTurn,
  largestDifference,
  linkCounter,
  pictureOf,
  rigFor,
  sensorWhite,
  unseen,
  webglPictureOf,
  webglRigFor,
} from './rig.js';

const rounded = (lux) => Math.round(lux * 10) / 10;
const solid = (...rgb) => Object.assign(new DataTexture(new Uint8Array([...rgb, 255]), 1, 1), { needsUpdate: true });

export async function switching() {
  const lamps = Array.from({ length: 8 }, (_, i) => [lamp, spot, panel, () => sun(2)][i % 4](at(i - 4, 3, 0)));
  const scene = sceneOf(floorOf(10), box(at(0, 1, 0)));
  const rig = await rigFor(scene, { size: 8, quality: 'low' });
  const camera = cameraAbove(10);
  await rig.draw(camera);
  const counter = linkCounter(rig.renderer);
  const readings = new Set();
  for (let frame = 0; frame < 200; frame++) {
    const light = lamps[(frame * 3) % 8];
    if (light.parent === null) scene.add(light);
    else if (frame % 7 === 0) light.removeFromParent();
    else if (frame % 5 === 0) light.castShadow = !light.castShadow;
    else light.visible = !light.visible;
    if (frame === 50) scene.add(new HemisphereLight());
    if (frame === 100) rig.lighting.quality = 'medium';
    readings.add((await rig.draw(camera)).lux(1, 1));
  }
  return { links: counter.links, differentPictures: readings.size };
}

export async function redraws() {
  const [near, far] = [spot(at(0, 3, 0), { distance: 6, angle: 0.6 }), spot(at(30, 3, 0), { distance: 6, angle: 0.6 })];
  const [inReach, outOfReach, underFar] = [box(at(0, 1, 0)), box(at(8, 1, 0)), box(at(33, 1, 0))];
  const scene = sceneOf(floorOf(100), near, far, ...unseen(inReach, outOfReach, underFar));
  const rig = await rigFor(scene, { size: 32 });
  const camera = cameraAbove(10);
  const steps = {
    first() {},
    still() {},
    cameraMoves: () => camera.translateX(1),
    lightDims: () => near.color.setScalar(0.5),
    offAgain: () => Object.assign(near, { visible: false }),
    onAgain: () => Object.assign(near, { visible: true }),
    farCrateMoves: () => outOfReach.translateX(0.5),
    crateMoves: () => inReach.translateX(0.1),
    lightTurns: () => near.rotateX(0.1),
    unseenShadowChanges: () => underFar.position.setX(30),
    otherComesIntoView: () => camera.position.setX(30),
  };
  const counts = await inTurn(Object.entries(steps), async ([name, step]) => {
    step();
    await rig.draw(camera);
    return [name, rig.lighting.stats.shadowViewsDrawn];
  });
  const picture = await rig.draw(camera, null);
  return { ...Object.fromEntries(counts), underFar: [picture.luxAt(at(30, 0, 0)), picture.luxAt(at(31.4, 0, 0)) > 1] };
}

/** The floor seen from above by a second camera, while the first one walks and turns. */
export async function sunWhileWalking() {
  const scene = sceneOf(
    floorOf(400),
    sun(10).rotateX(0.6).rotateY(0.3),
    ...unseen(box(at(0, 1, -1)).rotateY(0.4), box(at(150, 1, 150)), box(at(-150, 1, -150))),
  );
  const rig = await rigFor(scene);
  const [walker, above] = [cameraAt(at(0, 1.6, 2), at(0, 1.6, -1)), cameraAbove(3, at(0, 0, -1.5))];
  const first = await rig.draw(above, walker);
  let [change, views] = [0, 0];
  for (let step = 0; step < 30; step++) {
    walker.translateX(-0.067).translateZ(-0.021).rotateY(0.016);
    change = Math.max(change, largestDifference(first, await rig.draw(above, walker)));
    views += rig.lighting.stats.shadowViewsDrawn;
  }
  const values = first.pixels.filter((_, i) => i % 4 === 0);
  return { change: change / Math.max(...values), views, hasShadow: Math.min(...values) === 0 };
}

export async function casters() {
  const material = new MeshStandardMaterial();
  const shape = () => new BoxGeometry(1, 0.2, 1);
  const instanced = placed(new InstancedMesh(shape(), material, 1), UP);
  const batch = placed(new BatchedMesh(2, 50, 50, material), UP);
  batch.addInstance(batch.addGeometry(shape()));
  const bone = new Bone();
  const figure = placed(new SkinnedMesh(shape(), material), ORIGIN).add(bone);
  figure.geometry.translate(0, 1, 0).setAttribute('skinIndex', new BufferAttribute(new Uint16Array(96), 4));
  figure.geometry.setAttribute(
    'skinWeight',
    new BufferAttribute(
      new Float32Array(96).map((_, i) => Number(i % 4 === 0)),
      4,
    ),
  );
  figure.bind(new Skeleton([bone]));
  const morphing = placed(new Mesh(shape(), material), UP);
  morphing.geometry.morphAttributes.position = [shape().translate(2, 0, 0).attributes.position];
  morphing.updateMorphTargets();
  const standIn = box(UP, [1, 0.2, 1], { visible: false, userData: { gloam: { countsWhileHidden: true } } });
  const aside = new Matrix4().setPosition(2, 0, 0);
  const cases = {
    instanced: [
      instanced,
      () => [instanced.setMatrixAt(0, aside), Object.assign(instanced.instanceMatrix, { needsUpdate: true })],
    ],
    batched: [batch, () => batch.setMatrixAt(0, aside)],
    skinned: [figure, () => bone.translateX(2)],
    morphing: [morphing, () => morphing.morphTargetInfluences.fill(1)],
    standIn: [standIn, () => standIn.translateX(2)],
  };
  const scene = sceneOf(floorOf(12), lamp());
  const rig = await rigFor(scene);
  const camera = cameraAbove(12);
  const isDark = async () => {
    const picture = await rig.draw(camera);
    return [ORIGIN, at(4, 0, 0)].map((point) => picture.luxAt(point) === 0);
  };
  return Object.fromEntries(
    await inTurn(Object.entries(cases), async ([name, [mesh, move]]) => {
      scene.add(...unseen(mesh));
      const before = await isDark();
      move();
      const after = await isDark();
      scene.remove(mesh);
      return [name, [before, after, await isDark()]];
    }),
  );
}

export function usersHooks() {
  const floor = floorOf(4);
  const scene = sceneOf(floor, lamp(), box(at(3, 1, 0)));
  const rig = webglRigFor(scene, { size: 129 });
  const read = () => rounded(rig.draw(cameraAbove(4)).luxAt(ORIGIN));
  const darken = (share) => (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <color_fragment>',
      `$&\ndiffuseColor.rgb *= ${share};`,
    );
  };
  const readings = [];
  floor.material.onBeforeCompile = (shader) => darken('0.5')(shader);
  readings.push(read());
  floor.material.onBeforeCompile = (shader) => darken('0.2')(shader);
  floor.material.needsUpdate = true;
  readings.push(read());
  const earlier = floor.material.onBeforeCompile;
  floor.material.onBeforeCompile = (shader, renderer) => [earlier(shader, renderer), darken('0.4')(shader)];
  floor.material.needsUpdate = true;
  readings.push(read());
  floor.material = sensorWhite();
  const calls = { scene: 0, caster: 0 };
  scene.onBeforeRender = () => calls.scene++;
  Object.assign(scene.children[2].translateX(0.1), { onBeforeRender: () => calls.caster++ });
  readings.push(read());
  return { readings, calls };
}

export async function givingBack() {
  const light = lamp();
  const floor = Object.assign(floorOf(6), { receiveShadow: false });
  const scene = sceneOf(floor, light, ...unseen(box(at(1, 1, 0), [0.5, 0.1, 0.5])));
  const other = sceneOf(floorOf(6, floor.material), lamp(at(0, 5, 0)));
  const state = () =>
    JSON.stringify([
      scene.toJSON(),
      scene.children.flatMap((child) => [child, child.layers, child.material ?? {}].map(Object.keys)),
      Object.keys(scene),
    ]);
  const meter = new LightMeter(scene);
  const rig = await rigFor(scene, { size: 129 });
  const camera = cameraAbove(6);
  const read = async (updateWith) => {
    const picture = await rig.draw(camera, updateWith);
    return [ORIGIN, at(2, 0, 0)].map((point) => rounded(picture.luxAt(point)));
  };
  const hooks = () => ['lighting', 'contextNode', 'onDeviceLost', 'render'].map((name) => rig.renderer[name]);
  rig.lighting.dispose();
  const stock = await read(null);
  const [before, hooksBefore] = [state(), hooks()];
  rig.lighting = new Lighting(rig.renderer, scene);
  const ours = await read(camera);
  meter.update();
  const metered = [meter.lux(ORIGIN), meter.lux(at(2, 0, 0))];
  rig.renderer.render(other, camera);
  const inOtherScene = rounded((await pictureOf(rig.renderer, rig.target, camera)).lux(64, 64));
  rig.lighting.dispose();
  rig.lighting.dispose();
  const isRestored = state() === before;
  const stockAgain = await read(null);
  const overlapping = [scene, other, scene].map((each) => new Lighting(rig.renderer, each, { quality: 'low' }));
  for (const lighting of overlapping) lighting.update(camera);
  for (const lighting of overlapping) lighting.dispose();
  const hasItsHooks = hooks().every((hook, i) => hook === hooksBefore[i]);
  stockAgain.push(...(await read(null)));
  rig.lighting = new Lighting(rig.renderer, scene);
  return {
    stock,
    ours,
    metered,
    inOtherScene,
    hasItsHooks,
    isRestored,
    stockAgain,
    oursAgain: await read(camera),
  };
}

function foggyRoom() {
  const scene = sceneOf(
    floorOf(12),
    lamp(at(0, 2, 0), { intensity: 200 }),
    panel(at(4, 3, 4)),
    sun(1),
    box(at(2, 0.5, 0)),
  );
  const meter = new LightMeter(scene);
  const toxin = new Toxin(meter, { bounds: new Box3(at(-6, 0, -6), at(6, 3, 6)) });
  toxin.settle();
  return { scene, meter, toxin };
}

/** Where no pixel is looked at: a software renderer would spend a minute compiling for them. */
function shadeNothing(renderer) {
  const gl = renderer.getContext();
  if (renderer.backend?.device) Object.assign(GPURenderPassEncoder.prototype, { draw() {}, drawIndexed() {} });
  else gl.enable(gl.RASTERIZER_DISCARD);
}

export async function leaks(rounds) {
  const renderer = await newRenderer();
  renderer.setSize(16, 16);
  shadeNothing(renderer);
  const camera = cameraAbove(12);
  const counts = [];
  const count = () => ({ programs: renderer.info.programs?.length, ...renderer.info.memory });
  // three keeps a table of its own for standard materials from the first one on.
  const plain = box(ORIGIN);
  renderer.render(sceneOf(plain, new HemisphereLight()), camera);
  for (const resource of [plain.geometry, plain.material]) resource.dispose();
  counts.push(count());
  for (let round = 0; round < rounds; round++) {
    const { scene, meter, toxin } = foggyRoom();
    const lighting = new Lighting(renderer, scene, { quality: 'low' });
    const looks = [lighting.addFog(toxin), lighting.addMotes(toxin)];
    lighting.update(camera);
    renderer.render(scene, camera);
    if (round === 0) counts.push(count());
    for (const part of [...(round % 2 ? looks : []), lighting, toxin, meter, lighting]) part.dispose();
    scene.traverse((object) => object.geometry?.dispose());
  }
  return [...counts, count()];
}

/** A foggy room with painted ground and an environment, drawn by an animation loop. A second Lighting shares the renderer. */
export async function lostGpu() {
  const { scene, toxin } = foggyRoom();
  const map = panorama(({ x }) => [0.5 + x / 2, 0.5, 0.5], { type: HalfFloatType });
  scene.children[0].material = new PaintedMaterial({
    layers: [new MeshStandardMaterial({ map: solid(255, 200, 255) })],
  });
  scene.environment = map;
  const rig = await rigFor(scene, { size: 32, quality: 'low' });
  const { renderer, lighting } = rig;
  const second = new Lighting(renderer, sceneOf(lamp()), { quality: 'low' });
  lighting.addFog(toxin);
  lighting.addMotes(toxin);
  const camera = cameraAbove(12);
  const before = await rig.draw(camera);
  const restore = await loseGpu(renderer);
  let onFrame;
  renderer.setAnimationLoop(() => {
    for (const each of [lighting, second]) each.update(camera);
    onFrame?.();
  });
  const frame = () => new Promise((resume) => (onFrame = resume));
  await frame();
  await restore();
  await frame();
  renderer.setAnimationLoop(null);
  return { change: largestDifference(before, await rig.draw(camera)), lux: before.luxAt(ORIGIN) };
}

/** An animation loop draws once with each device, and adds the lux in the open and in shadow to `window.pictures`. */
export async function keepDrawing() {
  const scene = sceneOf(floorOf(6, new MeshLambertMaterial()), lamp(), ...unseen(box(at(1, 1, 0), [0.5, 0.1, 0.5])));
  const rig = await rigFor(scene, { size: 129, quality: 'low' });
  const [camera, devices] = [cameraAbove(6), new Set()];
  rig.renderer.setAnimationLoop(async () => {
    const { device } = rig.renderer.backend;
    if (devices.has(device)) return;
    devices.add(device);
    const picture = await rig.draw(camera);
    window.pictures = [...(window.pictures ?? []), [ORIGIN, at(2, 0, 0)].map((point) => rounded(picture.luxAt(point)))];
  });
}

/** With a handler of the user's, who starts again with a new renderer. Gives how many backends the old one has had, too. */
export async function ownLossHandler() {
  const scene = sceneOf(floorOf(6, new MeshLambertMaterial()), lamp(), ...unseen(box(at(1, 1, 0), [0.5, 0.1, 0.5])));
  const [camera, renderer] = [cameraAbove(6), await newRenderer()];
  const told = new Promise((resume) => Object.assign(renderer, { onDeviceLost: resume }));
  const [lighting, { backend }] = [new Lighting(renderer, scene, { quality: 'low' }), renderer];
  lighting.update(camera);
  const restore = await loseGpu(renderer);
  if (backend.device) restore();
  await told;
  lighting.update(camera);
  const { isLost } = lighting.drawer.backend;
  lighting.dispose();
  const picture = await (await rigFor(scene, { size: 129, quality: 'low' })).draw(camera);
  const lux = [ORIGIN, at(2, 0, 0)].map((point) => rounded(picture.luxAt(point)));
  return { isLost, isLeftAlone: renderer.backend === backend, lux };
}

/** The lux on a static floor and on one in a bundle, in the light and in shadow, after each change that replaces a texture. */
export async function staticAndBundled() {
  const material = new MeshLambertMaterial();
  const { BundleGroup } = await import('three/webgpu');
  const [still, bundled] = [-1, 1].map((side) => floorOf(6, material).translateZ(3 * side));
  const [light, crate] = [lamp(), box(at(1, 1, 0), [0.5, 0.1, 0.5])];
  const scene = sceneOf(
    Object.assign(still, { static: true }),
    new BundleGroup().add(bundled),
    light,
    ...unseen(crate),
  );
  const rig = await rigFor(scene, { size: 128, quality: 'low' });
  const faint = Array.from({ length: 40 }, (_, i) => lamp(at(i, 50, 0), { intensity: 1e-3, castShadow: false }));
  const steps = [
    () => {},
    () => Object.assign(rig.lighting, { quality: 'medium' }),
    () => scene.add(...faint) && Object.assign(light, { intensity: 200 }),
    () => rig.lighting.dispose(),
  ];
  return inTurn(steps, async (step, i) => {
    step();
    if (i === 3) scene.remove(...faint);
    const picture = await rig.draw(cameraAbove(6), i < 3 ? undefined : null);
    return [63, 64].flatMap((row) => [64, 106].map((column) => Math.round(picture.lux(column, row))));
  });
}

/** The most textures that a shader reads, the lux and the warnings, for materials with every map, under an environment, bounce and fog. */
export async function everyMap() {
  const withMaps = (material) => {
    for (const name of Object.keys(material).filter((key) => /^(?!env|displacement|bump).*map$/i.test(key)))
      material[name] = /normal/i.test(name) ? solid(128, 128, 255) : solid(255, 255, 255);
    return Object.assign(material, { metalness: 0, lightMapIntensity: 0 });
  };
  const materials = [
    new PaintedMaterial({ name: 'Ground' }),
    new MeshPhysicalMaterial({ name: 'Coat', clearcoat: 0.1 }),
  ];
  const floors = materials.map((material, i) => floorOf(2, withMaps(material)).translateX(2 * i - 1));
  const scene = Object.assign(sceneOf(...floors, lamp()), {
    environment: panorama(() => [0, 0, 0], { type: HalfFloatType }),
  });
  const warnings = [];
  const rig = await rigFor(scene, { size: 16, quality: 'low', onWarning: (message) => warnings.push(message) });
  Object.assign(rig.lighting.drawer.backend.features, { needFog: true }).addBounce();
  const picture = await rig.draw(cameraAbove(4));
  const codes = [...rig.renderer._pipelines.programs.fragment.keys()];
  const counts = codes.map((code) => code.match(/var \w+ : texture_|^uniform (\w+ )?i?sampler/gm)?.length ?? 0);
  return {
    most: counts.sort((a, b) => b - a).slice(0, 2),
    lux: floors.map(({ position }) => picture.luxAt(position)),
    warnings,
  };
}

/** For each helper, empty and then filled, the sum of its picture over what WebGLRenderer's is at an exposure of 1. */
export async function helpers() {
  const { meter, toxin } = foggyRoom();
  const scene = sceneOf();
  const [camera, reference] = [cameraAbove(12.3), new WebGLRenderer()];
  const rig = await rigFor(scene, { size: 128, quality: 'low' });
  rig.renderer.toneMappingExposure = 0.25;
  const target = floatTarget(128);
  const sumOf = ({ pixels }) => pixels.reduce((sum, value, i) => sum + (i % 4 < 3 ? value : 0), 0);
  const cases = [
    [new ToxinHelper(toxin)],
    [new FootprintHelper(toxin)],
    [new ReachHelper(meter), at(4, 0.3, 0.1)],
    [new WatcherHelper(meter), [{ watcher: freshWatcher(), view: { eye: at(-4, 1.6, 0), forward: at(1, 0, 0.2) } }]],
  ];
  return inTurn(cases, async ([helper, argument]) => {
    scene.clear().add(helper);
    await rig.draw(camera);
    helper.update(argument);
    const drawn = sumOf(await rig.draw(camera));
    reference.setRenderTarget(target);
    reference.render(scene, cameraAbove(12.3));
    return (0.25 * drawn) / sumOf(webglPictureOf(reference, target, camera));
  });
}

export function manyTextures() {
  const white = [
    'map',
    'aoMap',
    'roughnessMap',
    'metalnessMap',
    'emissiveMap',
    'alphaMap',
    'specularIntensityMap',
    'specularColorMap',
    'lightMap',
  ];
  const maps = Object.fromEntries(white.map((name) => [name, solid(255, 255, 255)]));
  const material = new MeshPhysicalMaterial({
    ...maps,
    normalMap: solid(128, 128, 255),
    specularIntensity: 0,
    lightMapIntensity: 0,
  });
  const lamps = Array.from({ length: 24 }, (_, i) => lamp(at(Math.cos(i) / 10, 2, Math.sin(i) / 10)));
  const rig = webglRigFor(sceneOf(floorOf(6, material), ...lamps, ...unseen(box(at(1, 1, 0), [0.6, 0.1, 0.6]))), {
    size: 65,
  });
  const picture = rig.draw(cameraAbove(6));
  const gl = rig.renderer.getContext();
  return {
    units: Math.max(...rig.renderer.info.programs.map(({ program }) => samplersOf(gl, program))),
    open: picture.luxAt(ORIGIN),
    shadowed: picture.luxAt(at(2, 0, 0)),
  };
}

export async function thousandLights() {
  const lamps = Array.from({ length: 1000 }, (_, i) =>
    spot(at((i % 40) * 5, 2, Math.floor(i / 40) * 5), { distance: 4 }),
  );
  const scene = sceneOf(floorOf(500), ...lamps, ...unseen(box(at(100, 1, 60), [0.6, 0.1, 0.6])));
  const rig = await rigFor(scene, { size: 129, quality: 'low' });
  await rig.draw(cameraAbove(200, at(100, 0, 60)));
  const all = { ...rig.lighting.stats };
  const picture = await rig.draw(cameraAbove(10, at(100, 0, 60)));
  return {
    all,
    near: rig.lighting.stats,
    shadowed: picture.luxAt(at(100, 0, 60)),
    beside: picture.luxAt(at(101.6, 0, 60)),
  };
}

export async function preparedRoom(hasFog) {
  const { scene, toxin } = foggyRoom();
  const rig = await rigFor(scene, { size: 16 });
  shadeNothing(rig.renderer);
  if (hasFog) rig.lighting.addFog(toxin);
  const camera = cameraAbove(6);
  await rig.draw(camera);
  const crates = placed(new InstancedMesh(new BoxGeometry(), new MeshPhysicalMaterial({ clearcoat: 1 }), 1), UP);
  const room = new Group().add(crates, floorOf(2, new PaintedMaterial()), spot(at(1, 3, 0)), new HemisphereLight());
  const counter = linkCounter(rig.renderer);
  rig.renderer.setRenderTarget(null);
  await rig.lighting.prepare(room, camera);
  if (rig.renderer.getRenderTarget()) throw new Error('prepare left a render target set.');
  const whilePreparing = counter.links;
  scene.add(room);
  await rig.draw(camera);
  return { whilePreparing, onAdding: counter.links - whilePreparing };
}

export function refusals() {
  const messageOf = (act) => {
    try {
      act();
    } catch ({ message }) {
      return message;
    }
  };
  const { toxin } = foggyRoom();
  const warnings = [];
  const vertexShader = 'attribute vec4 centroid; void main() { gl_Position = centroid; }';
  const fragmentShader = 'void main() { gl_FragColor = vec4(1.0); }';
  const uniforms = UniformsUtils.clone(UniformsLib.lights);
  const scene = sceneOf(
    floorOf(1, new RawShaderMaterial({ lights: true, uniforms, vertexShader, fragmentShader, name: 'Shards' })),
  );
  const rig = webglRigFor(scene, { size: 4, onWarning: (message) => warnings.push(message) });
  rig.draw(cameraAbove(1));
  rig.draw(cameraAbove(1));
  return [
    messageOf(() => new Lighting({ isWebGPURenderer: true }, scene)),
    messageOf(() => new Lighting(rig.renderer, new Group())),
    messageOf(() => new Lighting(rig.renderer, scene, { quality: 'ultra' })),
    messageOf(() => rig.lighting.update()),
    messageOf(() => rig.lighting.addFog({})),
    messageOf(() => new Lighting(scene, rig.renderer)),
    messageOf(() => rig.lighting.addFog(toxin, { colour: 0 })),
    messageOf(
      () =>
        Object.assign(rig.lighting.addFog(toxin), { color: 0xff0000, opacity: undefined }) && rig.draw(cameraAbove(1)),
    ),
    messageOf(() => new ToxinHelper(toxin, 'lux')),
    messageOf(() => new ReachHelper(toxin)),
    ...warnings,
  ];
}
