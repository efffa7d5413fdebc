import { LightMeter } from 'gloam';
import { type Level, type LevelSource, loadLevel } from 'gloam/level';
import type { WalkableGround } from 'gloam/nav';
import { Arena } from './arena.js';
import { groundOf } from './ground.js';
import { partsIn } from './parts.js';
import { REALM_NAMES } from './progress.js';
import { Terrain } from './terrain.js';

/** What is loaded once for each realm. */
export interface RealmAssets {
  readonly level: Level;
  readonly meter: LightMeter;
  readonly ground: WalkableGround;
  readonly terrain: Terrain;
  /** In the order that they are fought in. */
  readonly arenas: readonly Arena[];
}

export async function loadRealm(source: LevelSource): Promise<RealmAssets> {
  const level = await loadLevel(source);
  const { scene } = level;
  const ground = groundOf(scene);
  const arenas = partsIn(scene, 'glade')
    .sort((a, b) => a.settings.number - b.settings.number)
    .map((glade) => new Arena(glade, ground));
  return { level, ground, arenas, meter: new LightMeter(scene), terrain: new Terrain(scene, ground) };
}

export function loadRealms(sourceOf: (name: string) => LevelSource, onLoaded?: () => void): Promise<RealmAssets[]> {
  return Promise.all(REALM_NAMES.map((name) => loadRealm(sourceOf(name)).finally(onLoaded)));
}
