import { Sun } from '../../../src/index.ts';
import { at, box, sceneOf } from '../../support/scenes.js';
import { cameraAbove, floorOf, sharedRigFor, unseen } from './rig.js';

/** Lux on the floor at these distances out from the shadow of a roof 4 m up, under a sun overhead. */
export async function acrossTheEdge({ softnessDegrees, metres }) {
  const scene = sceneOf(floorOf(8), ...unseen(box(at(-2, 4, 0), [4, 0.02, 8])));
  new Sun(scene).set({ lux: 100, elevationDegrees: 90, softnessDegrees });
  const picture = await (await sharedRigFor(scene)).draw(cameraAbove(2));
  return metres.map((x) => picture.luxAt(at(x, 0, 0)));
}
