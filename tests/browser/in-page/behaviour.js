import {
  BatchedMesh,
  Bone,
  Box3,
  BoxGeometry,
  BufferAttribute,
  DataTexture,
  Group,
  HemisphereLight,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  RawShaderMaterial,
  Skeleton,
  SkinnedMesh,
  UniformsLib,
  UniformsUtils,
  WebGLRenderer,
} from 'three';
import { LightMeter, PaintedMaterial, Toxin } from '../../../src/index.ts';
import { Lighting, ReachHelper, ToxinHelper } from '../../../src/render/index.ts';
import { at, box, lamp, ORIGIN, panel, placed, sceneOf, spot, sun, UP } from '../../support/scenes.js';
import {
  cameraAbove,
  cameraAt,
  floorOf,
  largestDifference,
  linkCounter,
  sensorWhite,
  unseen,
  webglRigFor,
} from './rig.js';

const rounded = (lux) => Math.round(lux * 10) / 10;

export function switching() {
  const lamps = Array.from({ length: 8 }, (_, i) => [lamp, spot, panel, () => sun(2)][i % 4](at(i - 4, 3, 0)));
  const scene = sceneOf(floorOf(10), box(at(0, 1, 0)));
  const rig = webglRigFor(scene, { size: 8, quality: 'low' });
  const camera = cameraAbove(10);
  rig.draw(camera);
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
    readings.add(rig.draw(camera).lux(1, 1));
  }
  return { links: counter.links, differentPictures: readings.size };
}

export function redraws() {
  const [near, far] = [spot(at(0, 3, 0), { distance: 6, angle: 0.6 }), spot(at(30, 3, 0), { distance: 6, angle: 0.6 })];
  const [inReach, outOfReach, underFar] = [box(at(0, 1, 0)), box(at(8, 1, 0)), box(at(33, 1, 0))];
  const scene = sceneOf(floorOf(100), near, far, ...unseen(inReach, outOfReach, underFar));
  const rig = webglRigFor(scene, { size: 32 });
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
  const counts = Object.entries(steps).map(([name, step]) => {
    step();
    rig.draw(camera);
    return [name, rig.lighting.stats.shadowViewsDrawn];
  });
  const picture = rig.draw(camera, null);
  return { ...Object.fromEntries(counts), underFar: [picture.luxAt(at(30, 0, 0)), picture.luxAt(at(31.4, 0, 0)) > 1] };
}

/** The floor seen from above by a second camera, while the first one walks and turns. */
export function sunWhileWalking() {
  const scene = sceneOf(
    floorOf(400),
    sun(10).rotateX(0.6).rotateY(0.3),
    ...unseen(box(at(0, 1, -1)).rotateY(0.4), box(at(150, 1, 150)), box(at(-150, 1, -150))),
  );
  const rig = webglRigFor(scene);
  const [walker, above] = [cameraAt(at(0, 1.6, 2), at(0, 1.6, -1)), cameraAbove(3, at(0, 0, -1.5))];
  const first = rig.draw(above, walker);
  let [change, views] = [0, 0];
  for (let step = 0; step < 30; step++) {
    walker.translateX(-0.067).translateZ(-0.021).rotateY(0.016);
    change = Math.max(change, largestDifference(first, rig.draw(above, walker)));
    views += rig.lighting.stats.shadowViewsDrawn;
  }
  const values = first.pixels.filter((_, i) => i % 4 === 0);
  return { change: change / Math.max(...values), views, hasShadow: Math.min(...values) === 0 };
}

export function casters() {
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
  const rig = webglRigFor(scene);
  const camera = cameraAbove(12);
  const isDark = () => [ORIGIN, at(4, 0, 0)].map((point) => rig.draw(camera).luxAt(point) === 0);
  return Object.fromEntries(
    Object.entries(cases).map(([name, [mesh, move]]) => {
      scene.add(...unseen(mesh));
      const before = isDark();
      move();
      const after = isDark();
      scene.remove(mesh);
      return [name, [before, after, isDark()]];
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

export function givingBack() {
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
  const rig = webglRigFor(scene, { size: 129 });
  const camera = cameraAbove(6);
  const read = (updateWith) => [ORIGIN, at(2, 0, 0)].map((point) => rounded(rig.draw(camera, updateWith).luxAt(point)));
  rig.lighting.dispose();
  const stock = read(null);
  const before = state();
  rig.lighting = new Lighting(rig.renderer, scene);
  const ours = read(camera);
  meter.update();
  const metered = [meter.lux(ORIGIN), meter.lux(at(2, 0, 0))];
  rig.renderer.render(other, camera);
  const pixel = new Float32Array(4);
  rig.renderer.readRenderTargetPixels(rig.target, 64, 64, 1, 1, pixel);
  rig.lighting.dispose();
  rig.lighting.dispose();
  const isRestored = state() === before;
  const stockAgain = read(null);
  const overlapping = [0, 1].map(() => new Lighting(rig.renderer, scene, { quality: 'low' }));
  for (const lighting of overlapping) lighting.update(camera);
  for (const lighting of overlapping) lighting.dispose();
  stockAgain.push(...read(null));
  rig.lighting = new Lighting(rig.renderer, scene);
  return {
    stock,
    ours,
    metered,
    inOtherScene: rounded(pixel[0] * Math.PI),
    isRestored,
    stockAgain,
    oursAgain: read(camera),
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
  gl.enable(gl.RASTERIZER_DISCARD);
}

export function leaks() {
  const renderer = new WebGLRenderer();
  renderer.setSize(16, 16);
  shadeNothing(renderer);
  const camera = cameraAbove(12);
  const counts = [];
  const count = () => ({ ...renderer.info.memory, programs: renderer.info.programs.length });
  // three keeps a table of its own for standard materials from the first one on.
  const plain = box(ORIGIN);
  renderer.render(sceneOf(plain), camera);
  for (const resource of [plain.geometry, plain.material]) resource.dispose();
  counts.push(count());
  for (let round = 0; round < 20; round++) {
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

export async function lostContext() {
  const { scene, toxin } = foggyRoom();
  const rig = webglRigFor(scene, { size: 64 });
  rig.lighting.addFog(toxin);
  rig.lighting.addMotes(toxin);
  const camera = cameraAbove(12);
  const before = rig.draw(camera);
  const extension = rig.renderer.getContext().getExtension('WEBGL_lose_context');
  const after = (event, act) =>
    new Promise((resolve) => [rig.renderer.domElement.addEventListener(event, () => setTimeout(resolve)), act()]);
  await after('webglcontextlost', () => extension.loseContext());
  rig.lighting.update(camera);
  await after('webglcontextrestored', () => extension.restoreContext());
  return { change: largestDifference(before, rig.draw(camera)), lux: before.luxAt(ORIGIN) };
}

export function manyTextures() {
  const texture = (...rgb) =>
    Object.assign(new DataTexture(new Uint8Array([...rgb, 255]), 1, 1), { needsUpdate: true });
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
  const maps = Object.fromEntries(white.map((name) => [name, texture(255, 255, 255)]));
  const material = new MeshPhysicalMaterial({
    ...maps,
    normalMap: texture(128, 128, 255),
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

export function thousandLights() {
  const lamps = Array.from({ length: 1000 }, (_, i) =>
    spot(at((i % 40) * 5, 2, Math.floor(i / 40) * 5), { distance: 4 }),
  );
  const scene = sceneOf(floorOf(500), ...lamps, ...unseen(box(at(100, 1, 60), [0.6, 0.1, 0.6])));
  const rig = webglRigFor(scene, { size: 129, quality: 'low' });
  rig.draw(cameraAbove(200, at(100, 0, 60)));
  const all = { ...rig.lighting.stats };
  const picture = rig.draw(cameraAbove(10, at(100, 0, 60)));
  return {
    all,
    near: rig.lighting.stats,
    shadowed: picture.luxAt(at(100, 0, 60)),
    beside: picture.luxAt(at(101.6, 0, 60)),
  };
}

export async function preparedRoom(hasFog) {
  const { scene, toxin } = foggyRoom();
  const rig = webglRigFor(scene, { size: 16 });
  shadeNothing(rig.renderer);
  if (hasFog) rig.lighting.addFog(toxin);
  const camera = cameraAbove(6);
  rig.draw(camera);
  const crates = placed(new InstancedMesh(new BoxGeometry(), new MeshPhysicalMaterial({ clearcoat: 1 }), 1), UP);
  const room = new Group().add(crates, floorOf(2, new PaintedMaterial()), spot(at(1, 3, 0)), new HemisphereLight());
  const counter = linkCounter(rig.renderer);
  await rig.lighting.prepare(room, camera);
  const whilePreparing = counter.links;
  scene.add(room);
  rig.draw(camera);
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
