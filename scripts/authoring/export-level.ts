import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { EXTMeshoptCompression, KHRMeshQuantization } from '@gltf-transform/extensions';
import { MeshoptEncoder } from 'meshoptimizer';
import type { Mesh, Object3D, PointLight } from 'three';
import { loadLevel, saveLevel } from '../../src/level/node.js';
import { setIesProfile } from '../../src/light/set-ies-profile.js';
import { gltfIo, sceneToDocument } from './scene-to-gltf.js';

/** Numbers on a grid of a power of two end in zeros, which pack well. */
const STEPS_PER_METRE = { position: 512, uv: 256, color: 64 };

async function packed(scene: Object3D): Promise<Uint8Array> {
  scene.traverse((object) => {
    for (const [name, steps] of Object.entries(STEPS_PER_METRE)) {
      const values = (object as Mesh).geometry?.attributes[name]?.array ?? [];
      for (let i = 0; i < values.length; i++) values[i] = Math.round(values[i] * steps) / steps;
    }
  });
  const document = await sceneToDocument(scene);
  document.createExtension(KHRMeshQuantization).setRequired(true);
  document
    .createExtension(EXTMeshoptCompression)
    .setRequired(true)
    .setEncoderOptions({ method: EXTMeshoptCompression.EncoderMethod.FILTER });
  await MeshoptEncoder.ready;
  return gltfIo().registerDependencies({ 'meshopt.encoder': MeshoptEncoder }).writeBinary(document);
}

/** glTF Transform does not know `EXT_lights_ies`, so profiles are put in afterwards, by their lights' names. */
async function packedWithProfiles(scene: Object3D): Promise<Uint8Array> {
  const profiles = new Map<string, string>();
  scene.traverse((light) => {
    const text = light.userData.gloam?.ies;
    if (!text) return;
    profiles.set(light.name, text);
    setIesProfile(light as PointLight, null);
  });
  const bytes = await packed(scene);
  if (profiles.size === 0) return bytes;
  const level = await loadLevel(bytes);
  for (const [name, text] of profiles) {
    const light = level.scene.getObjectByName(name) as PointLight;
    const { intensity } = light;
    setIesProfile(light, text);
    light.intensity = intensity;
  }
  return saveLevel(level);
}

/** Writes over a level as an artist's export would, and then puts back what was tuned in the editor. */
export async function exportLevel(scene: Object3D, path: string): Promise<void> {
  await writeFile(path, await packedWithProfiles(scene));
  if (existsSync(`${path}.edits.json`))
    execFileSync(process.execPath, ['dist/cli/main.js', 'reapply', path], { stdio: 'inherit' });
}
