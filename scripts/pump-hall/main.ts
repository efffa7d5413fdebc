// Writes the sample level: `npm run sample`.
import { writeFile } from 'node:fs/promises';
import { Object3D, Scene } from 'three';
import { sceneToGlb } from '../authoring/scene-to-gltf.js';
import { building } from './building.js';
import { fixtures } from './fixtures.js';

const spawn = Object.assign(new Object3D(), { name: 'Spawn', userData: { gloam: { spawn: true } } }).translateZ(13.2);
const { objects, animations } = fixtures();
const scene = Object.assign(new Scene(), { name: 'Pump Hall' }).add(...building(), ...objects, spawn);
scene.userData.gloam = {
  version: 1,
  safeLux: 10,
  sky: { lux: 1.6, color: [0.6, 0.78, 1], groundColor: [0.3, 0.36, 0.34] },
};
await writeFile(new URL('../../examples/pump-hall.glb', import.meta.url), await sceneToGlb(scene, animations));
