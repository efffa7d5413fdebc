// Must a scene be built for Gloam? This one is plain three.js: cut-outs, glass, a skinned figure, a cookie, a custom
// shader and an environment map. The switch draws it with and without Lighting, and the meter reads what is drawn.
import * as THREE from 'three';
import { LightMeter, Picker } from '../src/index.js';
import { Lighting } from '../src/render/index.js';
import { camera, canvas, eachFrame, renderer, scene } from './stage.js';
import { walk } from './yard/watchman.js';
import { ground, pool } from './yard/yard.js';

const WALK_METRES_PER_SECOND = 0.9;
const output = document.querySelector('output') as HTMLOutputElement;
const withGloam = document.querySelector('input') as HTMLInputElement;

camera.position.set(-1.5, 3.9, 14.5);
camera.lookAt(-1, 1.5, 0);
const stops = [
  [-5.4, 2.4],
  [-6.4, -1],
  [-3.5, -3],
  [1, -2],
  [4.2, 2],
  [0, 3.2],
];
const round = new THREE.CatmullRomCurve3(
  stops.map(([x, z]) => new THREE.Vector3(x, 0, z)),
  true,
);

const meter = new LightMeter(scene);
let lighting: Lighting | undefined;
function chooseLighting(): void {
  lighting?.dispose();
  lighting = withGloam.checked ? new Lighting(renderer, scene) : undefined;
  lighting?.addHaze({ density: 0.015 });
}
chooseLighting();
withGloam.addEventListener('change', chooseLighting);

const picker = new Picker(scene, camera, canvas);
let pointedAt = new THREE.Vector3(-2.6, 0, -1.5);
function point({ clientX, clientY }: PointerEvent): void {
  pointedAt = picker.pick(clientX, clientY, ({ object }) => object === ground)?.point ?? pointedAt;
}
canvas.addEventListener('pointerdown', point);
canvas.addEventListener('pointermove', point);

let walkedMetres = 0;
eachFrame((seconds) => {
  walkedMetres += WALK_METRES_PER_SECOND * seconds;
  walk(round, walkedMetres);
  pool.material.uniforms.time.value += seconds;

  meter.update();
  const { lux, rgb } = meter.read(pointedAt, THREE.Object3D.DEFAULT_UP);
  output.value = `Under the pointer: ${lux.toFixed(1)} lx`;
  output.style.color = new THREE.Color(...rgb).multiplyScalar(1 / Math.max(...rgb, 1e-6)).getStyle();
  lighting?.update(camera);
  renderer.render(scene, camera);
});
