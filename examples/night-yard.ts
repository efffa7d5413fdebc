// Must a scene be built for Gloam? This one is plain three.js: cut-outs, glass, a skinned figure, a cookie, a custom
// shader and an environment map. The switch draws it with and without Lighting, and the meter reads what is drawn.
// The watchman sees by that light: yard/watch.ts.
import * as THREE from 'three';
import { LightMeter, Picker } from '../src/index.js';
import { Lighting } from '../src/render/index.js';
import { camera, canvas, eachFrame, renderer, scene } from './stage.js';
import { Watch } from './yard/watch.js';
import { floodlight, ground, pool } from './yard/yard.js';

const [output, remark] = document.querySelectorAll('output');
const [withGloam, withFloodlight] = document.querySelectorAll('input');

camera.position.set(-1.5, 3.9, 14.5);
camera.lookAt(-1, 1.5, 0);

const meter = new LightMeter(scene);
const watch = new Watch(meter);
withFloodlight.addEventListener('change', () => {
  floodlight.visible = withFloodlight.checked;
});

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
canvas.addEventListener('pointerdown', (event) => {
  point(event);
  watch.thiefGoal.copy(pointedAt);
});
canvas.addEventListener('pointermove', point);

eachFrame((seconds) => {
  watch.move(seconds);
  pool.material.uniforms.time.value += seconds;

  meter.update();
  remark.value = `The watchman is ${watch.look(seconds)}.`;
  const { lux, rgb } = meter.read(pointedAt, THREE.Object3D.DEFAULT_UP);
  output.value = `Under the pointer: ${lux.toFixed(1)} lx`;
  output.style.color = new THREE.Color(...rgb).multiplyScalar(1 / Math.max(...rgb, 1e-6)).getStyle();
  lighting?.update(camera);
  renderer.render(scene, camera);
});
