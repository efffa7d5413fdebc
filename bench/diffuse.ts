import {
  DataTexture,
  EquirectangularReflectionMapping,
  FloatType,
  LinearFilter,
  type Mesh,
  MeshStandardMaterial,
  type Scene,
} from 'three';
import { seededRandom } from '../games/shared/random.js';
import { reportRatio } from './timing.js';
import { timeVariants } from './variants.js';

export async function benchDiffuse(): Promise<void> {
  const environment = Object.assign(noiseImage(1024, 512), { mapping: EquirectangularReflectionMapping });
  const material = new MeshStandardMaterial({ lightMap: noiseImage(1024, 1024) });
  const { readings, updates } = await timeVariants({
    plain: () => undefined,
    environment: (scene: Scene) => Object.assign(scene, { environment }),
    lightMap: (scene: Scene) =>
      Object.assign(scene.children.find(({ name }) => name.startsWith('floor')) as Mesh, { material }),
  });
  reportRatio('A reading under an environment', readings.environment, readings.plain, { atMost: 1.2 });
  reportRatio('A reading over a light map', readings.lightMap, readings.plain);
  reportRatio('An update under an environment', updates.environment, updates.plain);
  reportRatio('An update with a light map', updates.lightMap, updates.plain);
}

function noiseImage(width: number, height: number): DataTexture {
  const random = seededRandom(1);
  const floats = Float32Array.from({ length: 4 * width * height }, () => random(0, 1));
  const settings = { type: FloatType, magFilter: LinearFilter, needsUpdate: true };
  return Object.assign(new DataTexture(floats, width, height), settings);
}
