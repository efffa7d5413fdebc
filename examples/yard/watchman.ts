// A skinned figure that walks his round with a flashlight. Nothing here is Gloam's.
import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { flashlightRings } from './pictures.js';

const [COAT, CLOTH, SKIN, BOOT] = [0x55628a, 0x30364a, 0xd9a782, 0x1b1715];
const STRIDE_METRES = 1.25;

const pieces: THREE.BufferGeometry[] = [];
const bones: THREE.Bone[] = [];

/** Adds a bone at a place in the figure, with the shapes that it carries. */
function bone(
  parent: THREE.Bone | undefined,
  place: number[],
  ...shapes: [THREE.BufferGeometry, number][]
): THREE.Bone {
  const joint = new THREE.Bone();
  joint.position.fromArray(place);
  for (const [shape, color] of shapes) {
    const each = (values: number[]): number[] => Array(shape.attributes.position.count).fill(values).flat();
    shape.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(each([bones.length, 0, 0, 0]), 4));
    shape.setAttribute('skinWeight', new THREE.Float32BufferAttribute(each([1, 0, 0, 0]), 4));
    shape.setAttribute('color', new THREE.Float32BufferAttribute(each(new THREE.Color(color).toArray()), 3));
    pieces.push(shape.translate(...joint.position.toArray()));
  }
  bones.push(joint);
  parent?.attach(joint);
  return joint;
}

const limb = (radius: number, length: number): THREE.BufferGeometry =>
  new THREE.CapsuleGeometry(radius, length, 3, 8).translate(0, -length / 2, 0);
const drum = (top: number, bottom: number, height: number, y: number): THREE.BufferGeometry =>
  new THREE.CylinderGeometry(top, bottom, height, 14).translate(0, y, 0);

const hips = bone(undefined, [0, 0.95, 0], [drum(0.19, 0.27, 0.45, -0.12).scale(1, 1, 0.85), COAT]);
const chest = bone(hips, [0, 1.05, 0], [limb(0.21, 0.26).translate(0, 0.28, 0).scale(1.08, 1, 0.78), COAT]);
const head = bone(
  chest,
  [0, 1.52, 0],
  [new THREE.SphereGeometry(0.11, 12, 8).translate(0, 0.12, 0.01), SKIN],
  [drum(0.135, 0.11, 0.09, 0.22), CLOTH],
  [drum(0.1, 0.1, 0.015, 0.18).translate(0, 0, 0.09), BOOT],
);
const [left, right] = [1, -1].map((side) => {
  const thigh = bone(hips, [0.1 * side, 0.92, 0], [limb(0.085, 0.4), CLOTH]);
  const boot = new THREE.BoxGeometry(0.11, 0.09, 0.27).translate(0, -0.445, 0.05);
  const shin = bone(thigh, [0.1 * side, 0.49, 0], [limb(0.068, 0.36), CLOTH], [boot, BOOT]);
  const arm = bone(chest, [0.26 * side, 1.42, 0], [limb(0.065, 0.27), COAT]);
  const forearm = bone(arm, [0.26 * side, 1.13, 0], [limb(0.052, 0.22), COAT], [drum(0.04, 0.045, 0.1, -0.31), SKIN]);
  return { thigh, shin, arm, forearm };
});

export const watchman = new THREE.SkinnedMesh(
  mergeGeometries(pieces),
  new THREE.MeshStandardMaterial({ vertexColors: true, roughness: 0.8 }),
).add(hips);
watchman.bind(new THREE.Skeleton(bones));
watchman.castShadow = watchman.receiveShadow = true;

export const flashlight = new THREE.SpotLight(0xf2f6ff, 3000, 18, 0.36, 0.1);
flashlight.map = flashlightRings();
flashlight.target.position.set(0, -1, 0);
flashlight.add(flashlight.target).position.set(0, -0.42, 0);
right.forearm.add(flashlight);

/** Puts him this far along a closed path, in the pose that he has there. */
export function walk(round: THREE.Curve<THREE.Vector3>, metres: number): void {
  const share = (metres / round.getLength()) % 1;
  round.getPointAt(share, watchman.position);
  watchman.lookAt(round.getTangentAt(share).add(watchman.position));
  const phase = (2 * Math.PI * metres) / STRIDE_METRES;
  for (const [i, { thigh, shin }] of [left, right].entries()) {
    thigh.rotation.x = -0.1 - 0.38 * Math.sin(phase + i * Math.PI);
    shin.rotation.x = 0.1 + 0.7 * Math.max(0, Math.cos(phase + i * Math.PI + 0.5));
  }
  hips.position.y = 0.93 + 0.018 * Math.cos(2 * phase);
  chest.rotation.y = head.rotation.y = 0.3 * Math.sin(metres / 1.3);
  left.arm.rotation.x = 0.35 * Math.sin(phase);
  [left.forearm.rotation.x, right.arm.rotation.x, right.forearm.rotation.x] = [-0.3, -0.45, -0.8];
}
