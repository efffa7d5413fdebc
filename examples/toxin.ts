// A player cannot see a number, so how do they know where the dark begins? The toxin lies wherever the light is not
// safe. A lantern burns it away, shadows shelter it, and it creeps back once the light has gone.
import * as THREE from 'three';
import { Gloam, Picker } from '../src/index.js';
import { Lighting } from '../src/render/index.js';
import { addSolid, bulb, camera, canvas, eachFrame, renderer, scene } from './stage.js';
import { flagstones, slab } from './surfaces.js';

const LANTERN_HEIGHT_METRES = 1.8;
const output = document.querySelector('output') as HTMLOutputElement;

const stone = flagstones();
const floor = addSolid(slab(36, 0.4, 20), stone, 0, -0.2, -1);
addSolid(slab(36, 9, 1), stone, 0, 4.5, -10);
for (const [i, height] of [4.2, 2.2, 3.6, 4.4, 4.4, 1.4, 3, 1, 0.7, 1.6].entries()) {
  const angle = ((i + 0.5) * Math.PI) / 5 + 2.5;
  const [x, z] = [7 * Math.cos(angle), 5.5 * Math.sin(angle) - 1];
  addSolid(slab(1.2, 0.3, 1.2), stone, x, 0.15, z).rotateY(-angle);
  addSolid(slab(0.8, height, 0.8), stone, x, height / 2, z).rotateY(-angle);
}
const gold = new THREE.MeshStandardMaterial({ color: 0xffc24a, emissive: 0xffa020, emissiveIntensity: 3 });
const relic = new THREE.Mesh(new THREE.OctahedronGeometry(0.25).scale(1, 1.6, 1), gold);
relic.position.set(3, 0.25, -1);

const lantern = new THREE.PointLight(0xffc488, 280, 10);
lantern.add(bulb(lantern)).position.set(0, LANTERN_HEIGHT_METRES, 1);
lantern.castShadow = true;
scene.add(relic, lantern, new THREE.HemisphereLight(0x9db8ff, 0x202838, 4));

camera.position.set(0, 8, 12);
camera.lookAt(0, 0, 0);
const gloam = new Gloam(scene, { lighting: new Lighting(renderer, scene), ignore: relic });
const toxin = gloam.addToxin({
  bounds: new THREE.Box3(new THREE.Vector3(-18, 0, -10), new THREE.Vector3(18, 5, 9)),
  heightMetres: 1.8,
  safeLux: 10,
  fog: { opacity: 2.5, glow: 1.4 },
  motes: { count: 3000, sizeMetres: 0.035 },
});

// The lantern wanders by itself until the pointer takes it.
const picker = new Picker(scene, camera, canvas);
let carriedTo: THREE.Vector3 | undefined;
let wanderedSeconds = 0;
function carry({ clientX, clientY }: PointerEvent): void {
  carriedTo = picker.pick(clientX, clientY, ({ object }) => object === floor)?.point ?? carriedTo;
}
canvas.addEventListener('pointerdown', carry);
canvas.addEventListener('pointermove', carry);

eachFrame((seconds) => {
  wanderedSeconds += seconds;
  const { x, z } = carriedTo ?? { x: 4 * Math.sin(wanderedSeconds / 2), z: 2 * Math.cos(wanderedSeconds / 3) - 1 };
  lantern.position.set(x, LANTERN_HEIGHT_METRES, z);
  relic.rotateY(seconds);

  gloam.update(seconds, camera);
  const percent = Math.round(100 * toxin.densityAt(relic.position));
  output.value = `At the relic: ${gloam.meter.lux(relic.position).toFixed(1)} lx, ${percent}% toxin`;
  renderer.render(scene, camera);
});
