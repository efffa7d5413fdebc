// With WebGPURenderer, any node can ask how lit a place is. These mushrooms stand up and glow wherever it is not safe,
// and so does the moss between the stones. The picture goes through three's own ambient occlusion and bloom.
import { bloom } from 'three/addons/tsl/display/BloomNode.js';
import { ao } from 'three/addons/tsl/display/GTAONode.js';
import * as TSL from 'three/tsl';
import * as THREE from 'three/webgpu';
import { Gloam, Picker } from '../src/index.js';
import { Lighting, lux } from '../src/webgpu/index.js';
import { flagstones, slab } from './surfaces.js';

const SAFE_LUX = 10;
const { color, hash, instanceIndex, mix, positionLocal, texture, vec3 } = TSL;
const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const renderer = await new THREE.WebGPURenderer({ canvas }).init();
renderer.toneMapping = THREE.ACESFilmicToneMapping;
renderer.toneMappingExposure = 1.5 / SAFE_LUX;
const scene = new THREE.Scene();
const camera = new THREE.PerspectiveCamera(45);
camera.position.set(0, 4.2, 8);
camera.lookAt(0, 0.2, 0);

/** 1 in the dark, and 0 where it is safe. With no point, it is for the pixel being shaded. */
const darkness = (point?: THREE.Node<'vec3'>) =>
  lux(point)
    .smoothstep(SAFE_LUX / 2, SAFE_LUX)
    .oneMinus();

const stone = flagstones();
const { map, normalMap, roughnessMap } = stone;
const mossy = new THREE.MeshStandardNodeMaterial({ map, normalMap, roughnessMap });
const joints = texture(roughnessMap as THREE.Texture)
  .r.smoothstep(0.4, 0.68)
  .oneMinus();
const patches = TSL.mx_noise_float(TSL.positionWorld.mul(0.8)).smoothstep(-0.1, 0.5);
const tufts = TSL.mx_noise_float(TSL.positionWorld.mul(11)).smoothstep(-0.3, 0.4);
mossy.emissiveNode = color(0x30ffb0).mul(joints.mul(patches, tufts, darkness(), 6));

function addBlock(material: THREE.Material, size: [number, number, number], x: number, y: number, z: number) {
  const block = new THREE.Mesh(slab(...size), material);
  block.position.set(x, y, z);
  scene.add(Object.assign(block, { castShadow: true }));
  return block;
}
const floor = addBlock(mossy, [26, 0.4, 14], 0, -0.2, 0);
addBlock(stone, [26, 7, 1], 0, 3.5, -6.5);
for (const [i, height] of [4, 4, 1.3, 4, 2.4, 4].entries()) {
  addBlock(stone, [1.2, 0.3, 1.2], 3 * i - 7.5, 0.15, -3.5);
  addBlock(stone, [0.8, height, 0.8], 3 * i - 7.5, height / 2, -3.5);
}
addBlock(stone, [2.2, 0.7, 0.8], 1.6, 0.35, 0.2).rotateY(1);

// They grow in clumps. Each reads the light once, just over its root.
const random = (low: number, high: number) => THREE.MathUtils.lerp(low, high, THREE.MathUtils.seededRandom());
const clumps = Array.from({ length: 48 }, () => [random(-9, 9), random(-5.5, 4)]);
const roots = clumps.flatMap(([x, z]) =>
  [1, 2, 3, 4, 5].flatMap(() => [x + random(-0.4, 0.4), 0, z + random(-0.4, 0.4)]),
);
const root = TSL.instancedBufferAttribute<'vec3'>(
  new THREE.InstancedBufferAttribute(new Float32Array(roots), 3),
  'vec3',
);
const outline = [
  [0.05, 0],
  [0.03, 0.3],
  [0.03, 0.5],
  [0.24, 0.46],
  [0.22, 0.55],
  [0.13, 0.64],
  [0, 0.67],
];
const shape = new THREE.LatheGeometry(
  outline.map(([x, y]) => new THREE.Vector2(x, y)),
  14,
);
const open = darkness(root.add(vec3(0, 0.25, 0)));
const flesh = new THREE.MeshLambertNodeMaterial({ color: 0xd8c8b0 });
flesh.positionNode = positionLocal.mul(mix(0.35, 1, open), mix(0.35, 1.1, hash(instanceIndex).pow2())).add(root);
const hue = mix(color(0x1890ff), color(0xb040ff), hash(instanceIndex.div(5)).pow2());
const rim = TSL.positionGeometry.xz.length().smoothstep(0.05, 0.26).pow2();
flesh.emissiveNode = hue.mul(open, mix(2, 30, rim)).toVertexStage();
scene.add(Object.assign(new THREE.Mesh(shape, flesh), { count: roots.length / 3, frustumCulled: false }));

const lantern = Object.assign(new THREE.PointLight(0xffc488, 130, 8), { castShadow: true });
const flame = new THREE.MeshLambertNodeMaterial({ color: 0, emissive: lantern.color, emissiveIntensity: 400 });
scene.add(lantern.add(new THREE.Mesh(new THREE.SphereGeometry(0.09), flame)));
scene.add(new THREE.HemisphereLight(0x9db8ff, 0x202838, 5));

const gloam = new Gloam(scene, { lighting: new Lighting(renderer, scene) });
const bounds = new THREE.Box3(new THREE.Vector3(-13, 0, -6), new THREE.Vector3(13, 3, 7));
gloam.addToxin({ bounds, safeLux: SAFE_LUX, heightMetres: 1.2, fog: { opacity: 0.7 }, motes: { count: 800 } });

// Occlusion dims only the sky's light, so what looks lit is still safe. Only what glows blooms.
const prePass = Object.assign(TSL.pass(scene, camera), { transparent: false });
prePass.setMRT(TSL.mrt({ output: TSL.normalView }));
const occlusion = ao(prePass.getTextureNode('depth'), prePass.getTextureNode(), camera);
occlusion.radius.value = 0.7;
const scenePass = TSL.pass(scene, camera, { samples: 4 }).setMRT(
  TSL.mrt({ output: TSL.output, emissive: TSL.emissive }),
);
scenePass.contextNode = TSL.builtinAOContext(occlusion.getTextureNode().sample(TSL.screenUV).r);
const glow = bloom(scenePass.getTextureNode('emissive'), 0.3);
const pipeline = new THREE.RenderPipeline(renderer, scenePass.getTextureNode().add(glow));

// The lantern wanders by itself until the pointer takes it.
const picker = new Picker(scene, camera, canvas);
let carriedTo: THREE.Vector3 | undefined;
for (const type of ['pointerdown', 'pointermove'] as const)
  canvas.addEventListener(type, ({ clientX, clientY }) => {
    carriedTo = picker.pick(clientX, clientY, ({ object }) => object === floor)?.point ?? carriedTo;
  });

const timer = new THREE.Timer();
let wanderedSeconds = 0;
renderer.setAnimationLoop((time) => {
  const seconds = THREE.MathUtils.clamp(timer.update(time).getDelta(), 0, 0.25);
  wanderedSeconds += seconds;
  const { x, z } = carriedTo ?? {
    x: 3.5 * Math.sin(wanderedSeconds / 2 - 0.3),
    z: 1.5 * Math.sin(wanderedSeconds / 3),
  };
  lantern.position.set(x, 1.3, z);

  const [{ clientWidth, clientHeight }, pixelRatio] = [canvas, Math.min(devicePixelRatio, 2)];
  if (canvas.width !== Math.floor(clientWidth * pixelRatio) || canvas.height !== Math.floor(clientHeight * pixelRatio))
    renderer.setDrawingBufferSize(clientWidth, clientHeight, pixelRatio);
  camera.aspect = clientWidth / clientHeight;
  camera.zoom = Math.min(camera.aspect / 1.6, 1);
  camera.updateProjectionMatrix();

  gloam.update(seconds, camera);
  pipeline.render();
});
