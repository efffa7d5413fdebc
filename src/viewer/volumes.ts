import type { Box3, Color, Vector3 } from 'three';
import type { Level } from '../level/level.js';
import type { LightMeter } from '../meter/light-meter.js';
import { Toxin } from '../toxin/toxin.js';

/** With no volume of its own, a level gets one this far each way from the start, or to its edges. */
const STAND_IN_REACH_METRES = 48;

export interface Volume {
  readonly toxin: Toxin;
  readonly color?: Color;
}

/** The level's toxins, settled. One that declares none gets one over the storey that the player starts on. */
export function toxinsOf(
  level: Level,
  meter: LightMeter,
  solids: Box3,
  start: Vector3 | undefined,
  warn: (message: string) => void,
  declared = level.toxinVolumes,
): Volume[] {
  if (declared.length === 0 && start && !solids.isEmpty()) {
    const bounds = solids
      .clone()
      .setFromCenterAndSize(start, start.clone().set(2, 0, 2).multiplyScalar(STAND_IN_REACH_METRES));
    [bounds.min.y, bounds.max.y] = [solids.min.y, solids.max.y];
    bounds.intersect(solids);
    [bounds.min.y, bounds.max.y] = [start.y - 1, start.y + 3.5];
    if (bounds.max.x > bounds.min.x && bounds.max.z > bounds.min.z)
      declared.push({ node: level.scene, bounds, safeLux: level.safeLux });
  }
  return declared.flatMap((volume) => {
    try {
      const toxin = new Toxin(meter, volume);
      toxin.settle();
      return { toxin, color: volume.color };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      warn(`${level.name}: the toxin of node ${JSON.stringify(volume.node.name)} is left out. ${error.message}`);
      return [];
    }
  });
}
