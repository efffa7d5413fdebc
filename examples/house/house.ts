// The bounce example's two rooms. They are plain three.js, with no light maps and no second set of UVs.
import * as THREE from 'three';
import { addSolid, scene } from '../stage.js';

type Triple = [x: number, y: number, z: number];
type Rectangle = [left: number, bottom: number, right: number, top: number];

const paint = (color: number, roughness = 0.9): THREE.Material => new THREE.MeshStandardMaterial({ color, roughness });
const [white, red, teal, ochre, wood] = [0xe8e4dc, 0xc8402c, 0x48b8b8, 0xe0a030, 0x7a5236].map((hex) => paint(hex));

function block(low: Triple, high: Triple, look: THREE.Material): THREE.Mesh {
  const box = new THREE.Box3().setFromArray([...low, ...high]);
  return addSolid(
    new THREE.BoxGeometry(...box.getSize(new THREE.Vector3())),
    look,
    ...box.getCenter(new THREE.Vector3()),
  );
}

function outlineOf([left, bottom, right, top]: Rectangle): THREE.Shape {
  return new THREE.Shape().moveTo(left, bottom).lineTo(right, bottom).lineTo(right, top).lineTo(left, top);
}

/** A wall with a window or a doorway. */
function pierced(wall: Rectangle, hole: Rectangle, look: THREE.Material): THREE.Mesh {
  const shape = Object.assign(outlineOf(wall), { holes: [outlineOf(hole)] });
  return addSolid(new THREE.ExtrudeGeometry(shape, { depth: 0.1, bevelEnabled: false }), look);
}

block([-3.6, -0.2, -6.1], [3.6, 0, 4.6], paint(0xb09a80, 0.5));
block([-3.6, 3, -6.1], [3.6, 3.2, 4.6], white);
block([3.5, 0, -6], [3.6, 3, 4.5], teal);
block([-3.6, 0, 4.5], [3.6, 3, 4.6], white);
block([-3.6, 0, -6.1], [3.6, 3, -6], ochre);
pierced([-6, 0, 4.5, 3], [-1.9, 1, -0.1, 2.4], red)
  .translateX(-3.5)
  .rotateY(-Math.PI / 2);
block([-3.57, 1, -1.03], [-3.53, 2.4, -0.97], white);
block([-3.57, 1.67, -1.9], [-3.53, 1.73, -0.1], white);
pierced([-3.5, -0.1, 3.5, 3], [1.4, -0.05, 2.5, 2.15], white).translateZ(-3.1);
export const hinge = new THREE.Group().translateX(2.52).translateZ(-3.1);
scene.add(hinge.add(block([-1.14, 0, -0.05], [0, 2.17, 0], wood)));

addSolid(new THREE.CylinderGeometry(0.65, 0.65, 0.06, 48), white, -0.2, 0.76, -1.1);
addSolid(new THREE.CylinderGeometry(0.06, 0.16, 0.73, 24), wood, -0.2, 0.365, -1.1);
addSolid(new THREE.SphereGeometry(0.55, 48, 32), white, -2.3, 0.55, -2);
const brass = new THREE.MeshStandardMaterial({ color: 0xf0c878, metalness: 1, roughness: 0.3 });
addSolid(new THREE.SphereGeometry(0.17, 32, 24), brass, -0.35, 0.96, -1);
block([2.6, 0, -1.2], [3.5, 0.9, 0.2], white);

const neon = new THREE.MeshStandardMaterial({ color: 0, emissive: 0xff2080, emissiveIntensity: 110 });
addSolid(new THREE.TorusGeometry(0.42, 0.025, 8, 48), neon, -1.5, 2, -2.85);

export const lamp = new THREE.SpotLight(0xffe4c0, 260, 8, 0.85, 0.6);
lamp.position.set(-0.2, 2.3, -1.1);
lamp.target.position.set(-0.2, 0, -1.1);
addSolid(new THREE.ConeGeometry(0.22, 0.2, 32), teal, -0.2, 2.43, -1.1);
addSolid(new THREE.CylinderGeometry(0.008, 0.008, 0.5), wood, -0.2, 2.75, -1.1);

const backLamp = new THREE.PointLight(0xffc070, 90, 9);
backLamp.position.set(0.2, 2.4, -4.6);
const moon = new THREE.DirectionalLight(0x9db8ff, 22);
moon.position.set(-3, 2.2, -1);
for (const light of [lamp, backLamp, moon]) light.castShadow = true;
scene.add(lamp, lamp.target, backLamp, moon, new THREE.HemisphereLight(0x8fb0ff, 0x283048, 4));
scene.background = new THREE.Color(0x23356b);
