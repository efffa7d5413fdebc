// Exports Last Shift's chambers, as an artist would from Blender: `npm run chambers`. Tuning done in the editor is put back.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { EXTMeshoptCompression, KHRMeshQuantization } from '@gltf-transform/extensions';
import { MeshoptEncoder } from 'meshoptimizer';
import type { Mesh, Object3D } from 'three';
import { CHAMBER_NAMES } from '../../games/last-shift/rules/progress.js';
import { gltfIo, sceneToDocument } from '../authoring/scene-to-gltf.js';
import { craneBay } from './chambers/crane-bay.js';
import { flotation } from './chambers/flotation.js';
import { intake } from './chambers/intake.js';
import { kiln } from './chambers/kiln.js';
import { launchHall } from './chambers/launch-hall.js';
import { oldDrift } from './chambers/old-drift.js';
import { sortingFloor } from './chambers/sorting-floor.js';
import { switchRoom } from './chambers/switch-room.js';
import { weighbridge } from './chambers/weighbridge.js';

const BUILDERS = [intake, switchRoom, sortingFloor, weighbridge, oldDrift, flotation, kiln, craneBay, launchHall];
/** Numbers on a grid of a power of two end in zeros, which pack well. */
const STEPS_PER_METRE = { position: 512, uv: 256 };

async function packed(scene: Object3D): Promise<Uint8Array> {
  scene.traverse((object) => {
    for (const [name, steps] of Object.entries(STEPS_PER_METRE)) {
      const values = (object as Mesh).geometry?.attributes[name]?.array ?? [];
      for (let i = 0; i < values.length; i++) values[i] = Math.round(values[i] * steps) / steps;
    }
  });
  const document = sceneToDocument(scene);
  document.createExtension(KHRMeshQuantization).setRequired(true);
  document
    .createExtension(EXTMeshoptCompression)
    .setRequired(true)
    .setEncoderOptions({ method: EXTMeshoptCompression.EncoderMethod.FILTER });
  await MeshoptEncoder.ready;
  return gltfIo().registerDependencies({ 'meshopt.encoder': MeshoptEncoder }).writeBinary(document);
}

for (const [i, name] of CHAMBER_NAMES.entries()) {
  const path = `games/last-shift/levels/${name}.glb`;
  await writeFile(path, await packed(BUILDERS[i]().finish()));
  if (existsSync(`${path}.edits.json`))
    execFileSync(process.execPath, ['dist/cli/main.js', 'reapply', path], { stdio: 'inherit' });
}
