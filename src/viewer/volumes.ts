import { Box3, Vector3 } from 'three';
import type { Level } from '../level/level.js';
import type { LightMeter } from '../meter/light-meter.js';
import { Toxin } from '../toxin/toxin.js';
import type { ToxinVolume } from '../toxin/volume.js';

/** With no volume of its own, a level gets one this far each way from the start, or to its edges. */
const STAND_IN_REACH_METRES = 48;

/** One over the storey of `start`, if the level has no volume of its own. */
export function standInVolumes(level: Level, solids: Box3, start: Vector3 | undefined): ToxinVolume[] {
  if (level.toxinVolumes.length > 0 || !start) return [];
  const bounds = new Box3(start.clone(), start.clone())
    .expandByVector(new Vector3(STAND_IN_REACH_METRES, Infinity, STAND_IN_REACH_METRES))
    .intersect(solids);
  [bounds.min.y, bounds.max.y] = [start.y - 1, start.y + 3.5];
  const hasArea = bounds.max.x > bounds.min.x && bounds.max.z > bounds.min.z;
  return hasArea ? [{ node: level.scene, bounds, safeLux: level.safeLux }] : [];
}

export function settledToxins(
  level: Level,
  volumes: readonly ToxinVolume[],
  meter: LightMeter,
  warn: (message: string) => void,
): Toxin[] {
  return volumes.flatMap((volume) => {
    try {
      const toxin = new Toxin(meter, volume);
      // A bounce that is still being solved must not hold up the page. The toxin follows it.
      toxin.settleField();
      return toxin;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      warn(`${level.name}: the toxin of node ${JSON.stringify(volume.node.name)} is left out. ${error.message}`);
      return [];
    }
  });
}
