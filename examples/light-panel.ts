// Tuning light by editing numbers and reloading is slow. This is an ordinary three.js scene, drawn by three.js alone,
// and one line near the end gives it a panel that finds its lights and changes them while you watch.
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { LightPanel } from '../src/editor/index.js';
import { addSolid, bulb, camera, canvas, eachFrame, renderer, scene } from './stage.js';
import { cobbles, grass, slab } from './surfaces.js';

renderer.shadowMap.enabled = true;
renderer.toneMappingExposure = 0.6;

const matte = (color: number): THREE.Material => new THREE.MeshStandardMaterial({ color, flatShading: true });
const [plaster, tiles, iron, needles] = [0xd8cdb8, 0x96553c, 0x24262a, 0x4a7050].map(matte);
addSolid(slab(300, 1, 300), grass(), 0, -0.5, 0);
addSolid(slab(2.4, 0.08, 40), cobbles(), 0, 0, 16);
addSolid(slab(5, 3, 4), plaster, 0, 1.5, -6);
addSolid(slab(1.1, 2.1, 0.1), tiles, 0, 1.05, -4);
addSolid(new THREE.ConeGeometry(4, 2.2, 4).rotateY(Math.PI / 4).scale(1.05, 1, 0.9), tiles, 0, 4.1, -6);
for (let i = 0; i < 26; i++) {
  const [angle, metres, size] = [3.3 + i * 0.09, 11 + ((i * 7) % 12), 1 + (i % 3) / 4];
  const [x, z] = [metres * Math.cos(angle), metres * Math.sin(angle)];
  addSolid(new THREE.CylinderGeometry(0.15, 0.2, 2), iron, x, 1, z);
  for (const tier of [0, 1, 2])
    addSolid(new THREE.ConeGeometry((1.4 - 0.35 * tier) * size, 2 * size, 7), needles, x, (1.9 + tier) * size, z);
}

const sun = new THREE.DirectionalLight(0xffb070, 6);
sun.name = 'Sun';
sun.position.set(-30, 6, 20);
sun.castShadow = true;
sun.shadow.mapSize.setScalar(2048);
sun.shadow.normalBias = 0.05;
Object.assign(sun.shadow.camera, { left: -25, right: 25, top: 25, bottom: -25 });
const sky = new THREE.HemisphereLight(0x9db8ff, 0x40382c, 1.6);
sky.name = 'Sky';
scene.add(sun, sky);

// The dome takes its colours from those two lights, so it suits whatever they and the exposure are set to.
const dome = new THREE.SphereGeometry(140, 32, 48);
const domeColors = new THREE.Float32BufferAttribute(3 * dome.attributes.normal.count, 3);
const domeLook = new THREE.MeshBasicMaterial({ vertexColors: true, side: THREE.BackSide });
scene.add(new THREE.Mesh(dome.setAttribute('color', domeColors), domeLook));
function colorDome(): void {
  const [blue, glow] = [new THREE.Color(), new THREE.Color()];
  for (let i = 0; i < domeColors.count; i++) {
    const haze = (1 - Math.abs(dome.attributes.normal.getY(i))) ** 8;
    glow.copy(sun.color).multiplyScalar(sun.visible ? 0.2 * haze * sun.intensity : 0);
    blue.copy(sky.color).multiplyScalar(0.35 * sky.intensity);
    blue.add(glow).toArray(domeColors.array, 3 * i);
  }
  domeColors.needsUpdate = true;
}

for (const [i, name] of ['Door lamp', 'Path lamp', 'Gate lamp'].entries()) {
  const lamp = new THREE.PointLight(0xffc070, 30, 12);
  lamp.name = name;
  lamp.position.set(i % 2 ? -1.6 : 1.6, 2.4, 4 * i - 2.8);
  addSolid(new THREE.CylinderGeometry(0.035, 0.06, 2.3), iron, lamp.position.x, 1.15, lamp.position.z);
  scene.add(lamp.add(bulb(lamp)));
}

camera.position.set(6, 3, 12);
const controls = new OrbitControls(camera, canvas);
controls.target.set(3, 2, -3);
controls.maxPolarAngle = Math.PI / 2;
controls.maxDistance = 60;
controls.update();

new LightPanel(scene, renderer);

eachFrame(() => {
  colorDome();
  renderer.render(scene, camera);
});
