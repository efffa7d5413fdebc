// An ordinary three.js scene, set up for three's own shadows. Nothing here is Gloam's.
import * as THREE from 'three';
import { Water } from 'three/addons/objects/Water.js';
import { addSolid, bulb, renderer, scene } from '../stage.js';
import { cobbles, flagstones, slab } from '../surfaces.js';
import { chainLink, nightSky, randomFrom, ripples, stainedGlass, twig } from './pictures.js';
import { flashlight, watchman } from './watchman.js';

const POOL = new THREE.Vector3(-1.6, 0.25, 6.6);
const stone = flagstones();
const iron = new THREE.MeshStandardMaterial({ color: 0x55595c, roughness: 0.5, metalness: 0.6 });
const cutOut = { alphaTest: 0.5, side: THREE.DoubleSide };

function addChapel(): void {
  const arch = <Outline extends THREE.Path>(outline: Outline): Outline =>
    outline.moveTo(-1, 1).lineTo(1, 1).absarc(0, 4, 1, 0, Math.PI).closePath();
  const gable = new THREE.Shape().moveTo(-4, 0).lineTo(4, 0).lineTo(4, 5).lineTo(0, 8).lineTo(-4, 5).closePath();
  gable.holes.push(arch(new THREE.Path()));
  addSolid(new THREE.ExtrudeGeometry(gable, { depth: 0.4, bevelEnabled: false }), stone, -3, 0, -5.4);
  for (const side of [-1, 1]) {
    addSolid(slab(0.7, 4.4, 8.6), stone, -3 + 3.9 * side, 2.2, -8.7);
    addSolid(slab(5.8, 0.25, 8.4), iron, -3 + 2.25 * side, 6.42, -8.9).rotateZ(-0.644 * side);
  }
  const map = stainedGlass();
  map.repeat.set(1 / 2, 1 / 4);
  map.offset.set(1 / 2, -1 / 4);
  const glow = { emissive: 0xffffff, emissiveMap: map, emissiveIntensity: 6 };
  const glass = new THREE.MeshPhysicalMaterial({ map, transmission: 0.9, roughness: 0.5, ...glow });
  addSolid(new THREE.ShapeGeometry(arch(new THREE.Shape())), glass, -3, 0, -5.15);
}

function addFence(from: THREE.Vector3, to: THREE.Vector3): void {
  const [length, middle] = [from.distanceTo(to), from.clone().lerp(to, 0.5)];
  const map = chainLink();
  map.repeat.set(length / 0.24, 10);
  const wire = new THREE.MeshStandardMaterial({ map, roughness: 0.5, alphaToCoverage: true, ...cutOut });
  const netting = addSolid(new THREE.PlaneGeometry(length, 2.4), wire, middle.x, 1.25, middle.z);
  const rail = addSolid(
    new THREE.CylinderGeometry(0.03, 0.03, length).rotateZ(Math.PI / 2),
    iron,
    middle.x,
    2.45,
    middle.z,
  );
  netting.rotation.y = rail.rotation.y = Math.atan2(from.z - to.z, to.x - from.x);
  for (let share = 0; share <= 1; share += 0.2) {
    const { x, z } = from.clone().lerp(to, share);
    addSolid(new THREE.CylinderGeometry(0.05, 0.05, 2.6), iron, x, 1.3, z);
  }
}

function addTree(x: number, z: number, seed: number): void {
  const random = randomFrom(seed);
  const bark = new THREE.MeshStandardMaterial({ color: 0x5a4634 });
  const leafy = new THREE.MeshStandardMaterial({ map: twig(), roughness: 0.7, ...cutOut });
  const twigs = new THREE.InstancedMesh(new THREE.PlaneGeometry(1, 1).translate(0, 0.5, 0), leafy, 9 * 26);
  const spray = new THREE.Object3D();
  addSolid(new THREE.CylinderGeometry(0.17, 0.28, 3.4), bark, x, 1.7, z);
  for (let i = 0; i < 9; i++) {
    const length = random(2, 3);
    const bough = addSolid(
      new THREE.CylinderGeometry(0.02, 0.1, length).translate(0, length / 2, 0),
      bark,
      x,
      2.4 + i / 9,
      z,
    );
    bough
      .rotateY(2.4 * i)
      .rotateX(1.25 - 0.13 * i)
      .updateMatrix();
    for (let k = 0; k < 26; k++) {
      spray.position.set(random(-0.3, 0.3), length * random(0.45, 1.05), random(-0.3, 0.3)).applyMatrix4(bough.matrix);
      spray.rotation.set(random(0.6, 2), random(0, 7), random(-0.5, 0.5), 'YXZ');
      spray.updateMatrix();
      twigs.setMatrixAt(i * 26 + k, spray.matrix);
    }
  }
  scene.add(Object.assign(twigs, { castShadow: true, receiveShadow: true }));
}

function addLight<Kind extends THREE.SpotLight | THREE.DirectionalLight>(
  light: Kind,
  from: number[],
  to: number[],
): Kind {
  light.position.fromArray(from);
  light.target.position.fromArray(to);
  scene.add(light, light.target);
  return light;
}

export const ground = addSolid(slab(90, 0.4, 70), cobbles(), 0, -0.2, -15);
addChapel();
addFence(new THREE.Vector3(1.3, 0, -4.6), new THREE.Vector3(10, 0, 1));
addSolid(slab(30, 2.6, 0.6), stone, -22, 1.3, -6);
addSolid(slab(50, 3, 0.6), stone, 26, 1.5, -13);
addTree(-8.6, 0.5, 5);
addTree(5, -10, 6);

const rim = [2.3, 0, 2.3, 0.32, 2.25, 0.37, 1.95, 0.37, 1.9, 0.32, 1.9, 0];
const rimPoints = rim.flatMap((radius, i) => (i % 2 ? [] : new THREE.Vector2(radius, rim[i + 1])));
const granite = new THREE.MeshStandardMaterial({ color: 0x77746e, flatShading: true });
addSolid(new THREE.LatheGeometry(rimPoints, 12), granite, POOL.x, 0, POOL.z);
export const pool = new Water(new THREE.CircleGeometry(1.95), {
  waterNormals: ripples(),
  waterColor: 0x2a5a70,
  sunColor: 0x000000,
  distortionScale: 0.6,
});
pool.material.uniforms.size.value = 40;
pool.rotateX(-Math.PI / 2).position.copy(POOL);
scene.add(pool, watchman);

const moon = addLight(new THREE.DirectionalLight(0x9db8ff, 11), [-18, 20, 9], [0, 0, 0]);
Object.assign(moon.shadow.camera, { left: -20, right: 20, top: 20, bottom: -20 });
const candles = addLight(new THREE.SpotLight(0xfff0dc, 30000, 26, 0.45, 0.2), [-3.2, 6.6, -8.8], [-3, 3, -5.2]);
export const floodlight = addLight(new THREE.SpotLight(0xffa94d, 5200, 24, 0.62, 0.6), [8, 4.4, -5], [4, 0, 0]);
floodlight.add(bulb(floodlight));
addSolid(new THREE.CylinderGeometry(0.06, 0.09, 4.6), iron, 8.25, 2.3, -5.25);
for (const light of [moon, candles, floodlight, flashlight]) {
  light.castShadow = true;
  Object.assign(light.shadow, { normalBias: 0.03, bias: -0.0002 }).mapSize.setScalar(light === moon ? 2048 : 1024);
}
renderer.shadowMap.enabled = true;

scene.background = scene.environment = nightSky();
[scene.backgroundIntensity, scene.environmentIntensity] = [0.16, 6];
