import { CanvasTexture, Mesh, MeshBasicMaterial, OrthographicCamera, PlaneGeometry } from 'three';
import { Picker } from '../../../src/index.ts';
import { at, placed, sceneOf } from '../../support/scenes.js';

/** Its picture is 600 × 400, and is shown at half that with its corner at (200, 100). */
export const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 400 });
canvas.style.cssText =
  'position: fixed; left: 185px; top: 85px; border: 10px solid; padding: 20px; scale: 0.5; transform-origin: 0 0';
document.body.append(canvas);

const leftHalf = Object.assign(document.createElement('canvas'), { width: 2, height: 1 });
leftHalf.getContext('2d').fillRect(0, 0, 1, 1);
const card = (name, size, z, parameters) =>
  placed(new Mesh(new PlaneGeometry(size, size), new MeshBasicMaterial(parameters)), at(0, 0, z), { name });
const scene = sceneOf(
  card('wall', 2, -3),
  card('leaf', 2, -2, { map: new CanvasTexture(leftHalf), alphaTest: 0.5 }),
  card('switch', 0.1, -1),
);
export const picker = new Picker(scene, new OrthographicCamera(), canvas);
