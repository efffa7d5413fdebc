import { LightMeter } from 'gloam';
import { type Level, type LevelSource, loadLevel } from 'gloam/level';
import { partsIn } from './parts.js';
import { loadPhysics } from './physics.js';
import type { ChamberName } from './progress.js';

/** These are small, or move too often to be followed, or are moved by the picture alone, which must change no reading. */
const UNREFLECTING_PARTS = [
  'lamp',
  'wire',
  'spinner',
  'rotor',
  'mover',
  'lever',
  'swivel',
  'plate',
  'photocell',
] as const;
const UNREFLECTING_NAMES = ['Trim', 'Skylark'];

export interface ChamberAssets {
  readonly name: ChamberName;
  readonly level: Level;
  readonly meter: LightMeter;
}

/** Its bounce is not yet solved. The first `Chamber` on it does that, unless it has been done ahead. */
export async function loadChamber(name: ChamberName, source: LevelSource): Promise<ChamberAssets> {
  const [level] = await Promise.all([loadLevel(source), loadPhysics()]);
  const { scene, bounce } = level;
  if (bounce)
    bounce.ignore = [
      ...UNREFLECTING_PARTS.flatMap((type) => partsIn(scene, type).map(({ node }) => node)),
      ...partsIn(scene, 'load').flatMap(({ node, settings }) => (settings.sheet === 'white' ? [] : node)),
      ...UNREFLECTING_NAMES.flatMap((each) => scene.getObjectsByProperty('name', each)),
    ];
  return { name, level, meter: new LightMeter(scene) };
}
