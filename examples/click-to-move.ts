// The short way across the yard is dark. A path that keeps to safe light goes round by the lamps.
import * as THREE from 'three';
import { LightMeter, Picker } from '../src/index.js';
import { ClickToMove, WalkableGround } from '../src/nav/index.js';
import { Lighting } from '../src/render/index.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const checkbox = document.querySelector('input') as HTMLInputElement;
const output = document.querySelector('output') as HTMLOutputElement;

const scene = new THREE.Scene().add(new THREE.HemisphereLight(0x9db8ff, 0x202838, 4));
const stone = new THREE.MeshStandardMaterial({ color: 0x8a8782 });
for (const [x, y, z, width, height, depth] of [
  [0, -0.25, 0, 22, 0.5, 14],
  [0, 1, 0, 6, 2, 0.4],
  [-7.6, 0.5, 0.4, 1, 1, 1],
  [1.5, 0.5, -4.6, 1, 1, 1],
  [6, 0.4, 0.2, 1.6, 0.8, 0.8],
]) {
  const block = new THREE.Mesh(new THREE.BoxGeometry(width, height, depth), stone);
  block.position.set(x, y, z);
  block.castShadow = true;
  scene.add(block);
}
for (let i = 0; i <= 6; i++) {
  const lamp = new THREE.SpotLight(0xffc488, 900, 0, 0.6, 0.25);
  lamp.target.position.set(-7.5 * Math.cos((i * Math.PI) / 6), 0, 3.5 - 7.5 * Math.sin((i * Math.PI) / 6));
  lamp.position.copy(lamp.target.position).setY(4.5);
  lamp.castShadow = true;
  scene.add(lamp);
}
const robe = new THREE.MeshStandardMaterial({ color: 0xc4421c });
const monk = new THREE.Group().add(
  new THREE.Mesh(new THREE.ConeGeometry(0.36, 1.5).translate(0, 0.75, 0), robe),
  new THREE.Mesh(new THREE.SphereGeometry(0.2).translate(0, 1.5, 0.08), stone),
);
scene.add(monk.translateX(-7.5).translateZ(3.5));

const camera = new THREE.PerspectiveCamera(45);
camera.position.set(0, 17, 15);
camera.lookAt(0, 0, 0);
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
renderer.toneMapping = THREE.ACESFilmicToneMapping;
renderer.toneMappingExposure = 0.12;
const lighting = new Lighting(renderer, scene);

const meter = new LightMeter(scene);
const mover = new ClickToMove(new WalkableGround(scene, { ignore: monk }), new Picker(scene, camera, canvas), monk);
mover.connect(canvas);
const applyChoice = (): void => {
  mover.follower.safe = checkbox.checked ? { meter, safeLux: 10 } : undefined;
};
const fitWindow = (): void => {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
};
checkbox.addEventListener('change', applyChoice);
addEventListener('resize', fitWindow);
applyChoice();
fitWindow();

const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  meter.update();
  const finished = mover.update(Math.min(timer.update().getDelta(), 0.25));
  if (mover.follower.path) output.value = 'Walking';
  if (finished)
    output.value = `${finished.isWhole ? 'Arrived' : 'Stopped short'} after ${finished.lengthMetres.toFixed(1)} m`;
  lighting.update(camera);
  renderer.render(scene, camera);
});
