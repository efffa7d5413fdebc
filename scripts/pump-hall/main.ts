// Writes the sample level: `npm run sample`.
import { writeFile } from 'node:fs/promises';
import { Object3D, Scene } from 'three';
import { sceneToGlb } from '../authoring/scene-to-gltf.js';
import { building } from './building.js';
import { fixtures } from './fixtures.js';

const spawn = Object.assign(new Object3D(), { name: 'Spawn', userData: { gloam: { spawn: true } } }).translateZ(13.2);
const toxin = Object.assign(new Object3D(), {
  name: 'Toxin',
  userData: { gloam: { toxin: { size: [22, 7.9, 30] } } },
}).translateY(2.95);
// The searchlight never rests, and would spend all of any budget.
const bounce = Object.assign(new Object3D(), {
  name: 'Bounce',
  userData: { gloam: { bounce: { size: [22.4, 8.2, 30.4], cell: 1.5, rayBudget: 400 } } },
}).translateY(3.05);
const goals = Object.entries({ POI_Gate: [0, 2, -14], POI_Booth: [7, 2, -13.4], POI_Pumps: [5.6, 0, 6] }).map(
  ([name, place]) => {
    const goal = Object.assign(new Object3D(), { name });
    goal.position.fromArray(place);
    return goal;
  },
);
const { objects, animations } = fixtures();
const scene = Object.assign(new Scene(), { name: 'Pump Hall' }).add(
  ...building(),
  ...objects,
  toxin,
  bounce,
  spawn,
  ...goals,
);
scene.userData.gloam = {
  version: 1,
  safeLux: 10,
  ambient: { lux: 3.2, color: [0.45, 0.66, 0.9] },
  sky: { lux: 1.5, color: [0.5, 0.7, 1], groundColor: [0.3, 0.5, 0.42] },
};
await writeFile(new URL('../../examples/pump-hall.glb', import.meta.url), await sceneToGlb(scene, animations));
