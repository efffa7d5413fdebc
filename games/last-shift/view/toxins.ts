import { Toxin } from 'gloam';
import { type Box3, MathUtils } from 'three';
import type { ChamberAssets } from '../rules/chamber-assets.js';
import { partsIn } from '../rules/parts.js';

export const SHUTTLE_NAME = 'Skylark';
// The player mostly stands inside a beam, where full strength would veil the whole hall. The rim must show where weak lamps meet.
export const FOG_OPTIONS = { opacity: 1.1, beams: 0.2, edgeGlow: 1.2 };

/** By area, so that every field catches up in about as many frames, and none takes long in one. */
function rayBudgetFor({ min, max }: Box3): number {
  return Math.round(MathUtils.clamp(6 * (max.x - min.x) * (max.z - min.z), 600, 6500));
}

/** Damage ignores nothing, so the fog may leave out only parts that cast no shadow. They are no floor: fog would hang on a door's frame. */
export function toxinsOf({ level, meter }: ChamberAssets): Toxin[] {
  const { scene, toxinVolumes } = level;
  const parts = (['spinner', 'lever', 'swivel', 'plate', 'photocell'] as const).flatMap((type) => partsIn(scene, type));
  const hoods = partsIn(scene, 'lamp').filter(({ settings }) => settings.hoodDegrees);
  const named = [SHUTTLE_NAME, 'Trim'].flatMap((name) => scene.getObjectsByProperty('name', name));
  const ignore = [...parts, ...hoods].map(({ node }) => node).concat(named);
  return toxinVolumes.map((volume) => new Toxin(meter, { ...volume, ignore, rayBudget: rayBudgetFor(volume.bounds) }));
}
