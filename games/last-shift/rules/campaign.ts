import { LightMeter } from 'gloam';
import { type Level, type LevelSource, loadLevel } from 'gloam/level';
import type { Vector3 } from 'three';
import { TICK_SECONDS } from '../../shared/ticks.js';
import { Chamber } from './chamber.js';
import type { Emit, GameEvent } from './events.js';
import type { Input } from './input.js';
import { loadPhysics } from './physics.js';
import { CHAMBER_NAMES, NEW_GAME, type Progress } from './progress.js';

export const DYING_SECONDS = 1.5;

export interface ChamberAssets {
  readonly name: string;
  readonly level: Level;
  readonly meter: LightMeter;
}

export async function loadChambers(
  sourceOf: (name: string) => LevelSource,
  onLoaded?: () => void,
): Promise<ChamberAssets[]> {
  const loading = CHAMBER_NAMES.map(async (name): Promise<ChamberAssets> => {
    const level = await loadLevel(sourceOf(name));
    onLoaded?.();
    return { name, level, meter: new LightMeter(level.scene) };
  });
  return (await Promise.all([Promise.all(loading), loadPhysics()]))[0];
}

/** The whole game: the chambers in turn, with death and retry. */
export class Campaign {
  chamber: Chamber;
  progress: Progress;
  isWon = false;
  deadSeconds = 0;

  constructor(
    readonly chambers: readonly ChamberAssets[],
    progress = NEW_GAME,
  ) {
    this.progress = progress;
    this.chamber = this.enter();
  }

  step(input: Input): GameEvent[] {
    const events: GameEvent[] = [];
    const emit: Emit = (type, node) => void events.push({ type, node });
    if (this.isWon) return events;
    this.chamber.step(input, emit);
    const { ticks, deaths, logs, stage } = this.progress;
    const found = events.flatMap(({ type, node }) => (type === 'log' ? [node?.userData.part.id as string] : []));
    const died = events.some(({ type }) => type === 'death');
    this.progress = {
      stage,
      ticks: ticks + 1,
      deaths: deaths + Number(died),
      logs: found.length > 0 ? [...new Set([...logs, ...found])] : logs,
    };

    if (this.chamber.vitals.health === 0) this.deadSeconds += TICK_SECONDS;
    if (input.retry || this.deadSeconds >= DYING_SECONDS) this.begin(stage, undefined, emit);
    else if (this.chamber.isWon && stage < this.chambers.length - 1)
      this.begin(stage + 1, this.chamber.offsetInExit, emit);
    else if (this.chamber.isWon) {
      this.isWon = true;
      emit('ending');
    }
    return events;
  }

  dispose(): void {
    this.chamber.dispose();
  }

  /** @param offset Where in the airlock the player stands, when walking on from the chamber before. */
  private begin(index: number, offset: Vector3 | undefined, emit: Emit): void {
    const { player } = this.chamber;
    this.chamber.dispose();
    this.progress = { ...this.progress, stage: index };
    this.deadSeconds = 0;
    this.chamber = this.enter(offset?.setY(Math.max(0, offset.y)));
    if (offset) {
      this.chamber.player.look.copy(player.look);
      this.chamber.player.velocity.copy(player.velocity);
    }
    emit('start');
  }

  private enter(offset?: Vector3): Chamber {
    const { level, meter } = this.chambers[this.progress.stage];
    return new Chamber(level, meter, offset);
  }
}
