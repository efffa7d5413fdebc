import { Vector3 } from 'three';
import { carryOffset } from '../rules/load.js';
import type { Pilot, Script, Spot } from './pilot.js';

/** Stands the sheet that is held on a spot, square to a heading in degrees left from −Z. */
export function* standSheet(p: Pilot, [x, z]: Spot, headingDegrees: number): Script {
  const { held } = p.chamber.grip;
  if (held?.kind !== 'load') throw new Error(`Nothing is held to stand at ${x}, ${z}.`);
  const turned = (offset: Vector3): Vector3 =>
    offset.applyAxisAngle(new Vector3(0, 1, 0), (headingDegrees * Math.PI) / 180);
  const feet = new Vector3(x, 0, z).sub(turned(carryOffset(held.entity.settings)));
  const far = turned(new Vector3(0, 0, -100)).add(feet);
  yield* p.walk([[feet.x, feet.z]], { facing: [far.x, far.z] });
  yield* p.lookAt(() => far.clone());
  yield* p.setDown();
}
