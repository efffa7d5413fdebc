// The short way across the yard is dark. A path that keeps to safe light goes round by the lamps.
import * as THREE from 'three';
import { LightMeter, Picker } from '../src/index.js';
import { ClickToMove, WalkableGround } from '../src/nav/index.js';
import { Lighting } from '../src/render/index.js';
import { addSolid, bulb, camera, canvas, eachFrame, renderer, scene } from './stage.js';
import { flagstones, slab } from './surfaces.js';

const checkbox = document.querySelector('input') as HTMLInputElement;
const output = document.querySelector('output') as HTMLOutputElement;

scene.add(new THREE.HemisphereLight(0x9db8ff, 0x606878, 7));
const paving = flagstones();
const stone = new THREE.MeshStandardMaterial({ color: 0x8a8782 });
for (const [x, y, z, width, height, depth] of [
  [0, -0.25, 0, 22, 0.5, 14],
  [0, 1, 0, 6, 2, 0.4],
  [-7.6, 0.5, 0.4, 1, 1, 1],
  [1.5, 0.5, -4.6, 1, 1, 1],
  [6, 0.4, 0.2, 1.6, 0.8, 0.8],
]) {
  addSolid(slab(width, height, depth), y < 0 ? paving : stone, x, y, z);
}
for (let i = 0; i <= 6; i++) {
  const lamp = new THREE.SpotLight(0xffc488, 900, 0, 0.6, 0.25);
  lamp.target.position.set(-7.5 * Math.cos((i * Math.PI) / 6), 0, 3.5 - 7.5 * Math.sin((i * Math.PI) / 6));
  lamp.position.copy(lamp.target.position).setY(4.5);
  lamp.castShadow = true;
  scene.add(lamp.add(bulb(lamp)));
}
const robe = new THREE.MeshStandardMaterial({ color: 0xc4421c });
const monk = new THREE.Group().add(
  new THREE.Mesh(new THREE.ConeGeometry(0.36, 1.5).translate(0, 0.75, 0), robe),
  new THREE.Mesh(new THREE.SphereGeometry(0.2).translate(0, 1.5, 0.08), robe),
);
scene.add(monk.translateX(-7.5).translateZ(3.5));

camera.position.set(0, 17, 15);
camera.lookAt(0, 0, 0);
const lighting = new Lighting(renderer, scene);

const meter = new LightMeter(scene);
const mover = new ClickToMove(new WalkableGround(scene, { ignore: monk }), new Picker(scene, camera, canvas), monk);
mover.connect(canvas);
const applyChoice = (): void => {
  mover.follower.safe = checkbox.checked ? { meter, safeLux: 10 } : undefined;
};
checkbox.addEventListener('change', applyChoice);
applyChoice();

eachFrame((seconds) => {
  meter.update();
  const finished = mover.update(seconds);
  if (mover.follower.path) output.value = 'Walking';
  if (finished)
    output.value = `${finished.isWhole ? 'Arrived' : 'Stopped short'} after ${finished.lengthMetres.toFixed(1)} m`;
  lighting.update(camera);
  renderer.render(scene, camera);
});
