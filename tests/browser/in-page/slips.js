// What a newcomer to WebGPU does out of turn.
import { Fn, instancedArray, vec3 } from 'three/tsl';
import { MeshBasicMaterial } from 'three/webgpu';
import { lux } from '../../../src/webgpu/index.ts';
import { sceneOf } from '../../support/scenes.js';
import { cameraAbove, floorOf, sharedRigFor } from './rig.js';

/** The warnings after compiling before any update, and then after rendering so. */
export async function compiledFirst() {
  const [scene, warnings] = [sceneOf(floorOf(1, new MeshBasicMaterial())), []];
  const rig = await sharedRigFor(scene, { size: 4, onWarning: (message) => warnings.push(message) });
  await rig.renderer.compileAsync(scene, cameraAbove(1));
  const afterCompiling = warnings.splice(0);
  await rig.draw(cameraAbove(1), null);
  return [afterCompiling, warnings];
}

/** What is thrown or logged. */
export async function luxInCompute() {
  const { renderer } = await sharedRigFor(sceneOf());
  const [{ error }, said] = [console, []];
  console.error = (message) => said.push(String(message));
  try {
    renderer.compute(
      Fn(
        () =>
          void instancedArray(1)
            .element(0)
            .assign(lux(vec3(0))),
      )().compute(1),
    );
  } catch ({ message }) {
    said.push(message);
  } finally {
    console.error = error;
  }
  return said;
}
