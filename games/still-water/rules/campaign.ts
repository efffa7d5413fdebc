import type { RealmAssets } from './assets.js';
import type { GameEvent } from './events.js';
import type { Input } from './input.js';
import { partsIn } from './parts.js';
import { NEW_GAME, type Progress, REALM_NAMES } from './progress.js';
import { Realm } from './realm.js';

export const DYING_TICKS = 110;

/** The whole game: the realms in turn, with death and retry. */
export class Campaign {
  realm: Realm;
  isWon = false;
  deadTicks = 0;
  /** Attacks come more slowly, and hurt less. */
  isGentle = false;

  constructor(
    readonly realms: readonly RealmAssets[],
    public progress: Progress = NEW_GAME,
  ) {
    this.realm = this.enter();
  }

  step(input: Input): GameEvent[] {
    if (this.isWon) return [];
    const { realm } = this;
    realm.isGentle = this.isGentle;
    const events = realm.step(input);
    const { stage, ticks, deaths } = this.progress;
    const died = events.some(({ type }) => type === 'death');
    this.progress = { stage, ...realm.way.journey, ticks: ticks + 1, deaths: deaths + Number(died) };
    this.deadTicks = realm.monk.isDown ? this.deadTicks + 1 : 0;
    this.isWon = realm.isWon && stage === this.realms.length - 1;
    if (this.isWon) return [...events, { type: 'ending', place: realm.monk.position }];
    if (!realm.isWon && !input.retry && this.deadTicks < DYING_TICKS) return events;
    if (realm.isWon)
      this.progress = { ...this.progress, stage: stage + 1, glades: 0, boons: realm.way.boons, choice: undefined };
    realm.dispose();
    [this.realm, this.deadTicks] = [this.enter(), 0];
    return [{ type: 'start', place: this.realm.monk.position }];
  }

  dispose(): void {
    this.realm.dispose();
  }

  private enter(): Realm {
    const { stage, deaths, ticks: _, ...journey } = this.progress;
    const earlier = this.realms.slice(0, stage).flatMap(({ level }) => partsIn(level.scene, 'shrine'));
    return new Realm(
      this.realms[stage],
      journey,
      earlier.flatMap(({ settings }) => settings.gives ?? []),
      stage + REALM_NAMES.length * deaths,
      stage === this.realms.length - 1,
    );
  }
}
