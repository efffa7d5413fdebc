import { LightMeter } from 'gloam';
import { type LevelSource, loadLevel } from 'gloam/level';
import { WalkableGround } from 'gloam/nav';
import { Box3, Vector3 } from 'three';
import type { GameEvent } from './events.js';
import type { Input } from './input.js';
import { partsIn } from './parts.js';
import { NEW_GAME, type Progress, REALM_NAMES } from './progress.js';
import { Realm, type RealmAssets } from './realm.js';
import { Terrain } from './terrain.js';

export const DYING_TICKS = 110;
/** The islands' tops, without their cliffs or their trees' crowns. */
const WALKABLE_BOUNDS = new Box3(new Vector3(-200, -0.3, -200), new Vector3(200, 2.2, 200));

export function loadRealms(sourceOf: (name: string) => LevelSource, onLoaded?: () => void): Promise<RealmAssets[]> {
  return Promise.all(
    REALM_NAMES.map(async (name) => {
      const level = await loadLevel(sourceOf(name));
      const { scene } = level;
      const ignore = [...partsIn(scene, 'trim'), ...partsIn(scene, 'blossom')].map(({ node }) => node);
      const ground = new WalkableGround(scene, {
        radiusMetres: 0.4,
        cellMetres: 0.25,
        stepMetres: 0.15,
        bounds: WALKABLE_BOUNDS,
        ignore,
        // Nothing solid moves in a realm.
        autoUpdate: false,
      });
      onLoaded?.();
      return { level, ground, meter: new LightMeter(scene), terrain: new Terrain(scene, ground) };
    }),
  );
}

/** The whole game: the realms in turn, with death and retry. */
export class Campaign {
  realm: Realm;
  isWon = false;
  deadTicks = 0;

  constructor(
    readonly realms: readonly RealmAssets[],
    public progress: Progress = NEW_GAME,
  ) {
    this.realm = this.enter();
  }

  step(input: Input): GameEvent[] {
    if (this.isWon) return [];
    const { realm } = this;
    const events = realm.step(input);
    const { stage, ticks, deaths } = this.progress;
    const died = events.some(({ type }) => type === 'death');
    this.progress = { stage, glades: realm.gladesWon, ticks: ticks + 1, deaths: deaths + Number(died) };
    this.deadTicks = realm.monk.isDown ? this.deadTicks + 1 : 0;
    this.isWon = realm.isWon && stage === this.realms.length - 1;
    if (this.isWon) return [...events, { type: 'ending', place: realm.monk.position }];
    if (!realm.isWon && !input.retry && this.deadTicks < DYING_TICKS) return events;
    if (realm.isWon) this.progress = { ...this.progress, stage: stage + 1, glades: 0 };
    realm.dispose();
    [this.realm, this.deadTicks] = [this.enter(), 0];
    return [{ type: 'start', place: this.realm.monk.position }];
  }

  dispose(): void {
    this.realm.dispose();
  }

  private enter(): Realm {
    const { stage, glades, deaths } = this.progress;
    const earlier = this.realms.slice(0, stage).flatMap(({ level }) => partsIn(level.scene, 'shrine'));
    return new Realm(
      this.realms[stage],
      glades,
      earlier.flatMap(({ settings }) => settings.gives ?? []),
      stage + REALM_NAMES.length * deaths,
    );
  }
}
