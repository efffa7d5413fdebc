// What the checks' scenes are made of.
import {
  AmbientLight,
  BoxGeometry,
  DirectionalLight,
  Group,
  HemisphereLight,
  type Material,
  Mesh,
  MeshPhysicalMaterial,
  type Object3D,
  OrthographicCamera,
  PlaneGeometry,
  PointLight,
  RectAreaLight,
  SpotLight,
  Vector3,
} from 'three';
import type { Floor } from './agreement.js';

const FLOOR_METRES = 12;
const SENSOR_WHITE = new MeshPhysicalMaterial({ specularIntensity: 0 });
const SHEET = new PlaneGeometry(FLOOR_METRES, FLOOR_METRES).rotateX(-Math.PI / 2);

export const FLOOR: Floor = { centre: new Vector3(), halfSizeMetres: FLOOR_METRES / 2 };

export const FROM_ABOVE = new OrthographicCamera(-6, 6, 6, -6, 0.1, 40).translateY(20).rotateX(-Math.PI / 2);

export function floorOf(material: Material = SENSOR_WHITE): Mesh {
  return new Mesh(SHEET, material);
}

function casting<Thing extends Object3D>(thing: Thing, x: number, y: number, z: number): Thing {
  thing.position.set(x, y, z);
  thing.castShadow = true;
  return thing;
}

export const CRATES = [
  casting(new Mesh(new BoxGeometry(1.8, 1.4, 1.8), SENSOR_WHITE), -1.6, 0.9, 1).rotateY(0.5),
  casting(new Mesh(new BoxGeometry(1.4, 1.2, 2.4), SENSOR_WHITE), 1.9, 0.8, -1.2).rotateY(-0.3),
];
/** It hangs over the toxin's bounds, and so is no floor. */
export const SHADE = casting(new Mesh(new BoxGeometry(0.5, 0.05, 0.5), SENSOR_WHITE), 0.6, 2.3, 0);
// They draw nothing, and cast their shadows all the same.
const UNSEEN = new MeshPhysicalMaterial({ colorWrite: false, depthWrite: false });
for (const caster of [...CRATES, SHADE]) caster.material = UNSEEN;

function panel(color: number, x: number, z: number, rectLight: object): Object3D {
  const light = casting(new RectAreaLight(color, 700, 1, 0.5), x, 3.6, z);
  light.userData.gloam = { rectLight };
  light.lookAt(0, 0, 0);
  return light;
}

export const LIGHTS: Readonly<Record<string, Object3D>> = {
  Sun: casting(new DirectionalLight(0xfff0d8, 12), 2, 4, 3),
  Point: casting(new PointLight(0xffc890, 380, 12), 0.2, 3.2, 0.3),
  Spot: casting(new SpotLight(0xb8d4ff, 600, 0, 0.75, 0.4), -1.5, 4.5, -1.5),
  Rect: panel(0xffffff, 0.5, 1, { range: 14 }),
  'Rect with barn doors': panel(0xffd0e8, -1, -0.5, { barnDoors: { angle: 28, length: 0.6 } }),
  'Ambient and sky': new Group().add(new AmbientLight(0xff8040, 2), new HemisphereLight(0x80c0ff, 0x403020, 5)),
};
