import type { Vector3 } from 'three';
import type { Random } from '../../shared/random.js';
import { KINDS } from './ai/kinds.js';
import type { Arena } from './arena.js';
import type { Demon } from './demon.js';
import type { Emit } from './events.js';
import { type Fighter, metresBetween } from './fighter.js';
import type { Daylight } from './light/daylight.js';
import type { DemonName } from './parts.js';

const [WAVE_GAP_TICKS, FIRST_WAVE_TICKS] = [70, 15];
const HEALED_BETWEEN_WAVES = 25;
const HOUR_SECONDS = 3;
/** Demons rise this far from the monk, and from each other. */
const RISING_METRES = { nearest: 5, furthest: 9, apart: 2.5 };

/** All that a fight needs, to send in its waves. */
export interface FightWorld {
  readonly enemies: readonly Demon[];
  readonly monk: Pick<Fighter, 'loseHealth' | 'position' | 'fullHealth'>;
  readonly daylight: Pick<Daylight, 'changeTo'>;
  readonly random: Random;
  readonly emit: Emit;
  isLit(feet: Vector3): boolean;
  spawn(name: DemonName, place: Vector3): Demon;
}

/** One glade's waves of demons. */
export class Fight {
  private calmTicks = FIRST_WAVE_TICKS;
  private boss: Demon | undefined;

  /**
   * @param wave The one that is being fought, or is about to rise.
   * @param extras They join the first.
   */
  constructor(
    readonly arena: Arena,
    public wave: number,
    private extras: readonly DemonName[],
  ) {}

  /** Returns whether it is won. */
  step(world: FightWorld): boolean {
    const { waves, hours } = this.arena.settings;
    const { monk, enemies } = world;
    if (this.boss?.isDown) for (const servant of enemies) servant.loseHealth(servant.health);
    if (this.calmTicks > 0) {
      if (--this.calmTicks > 0) return false;
      if (this.wave === waves.length) return true;
      this.send([...waves[this.wave], ...this.extras], world);
    } else if (enemies.length === 0) {
      this.wave++;
      const hour = hours?.[this.wave];
      this.calmTicks = hour ? 60 * HOUR_SECONDS : WAVE_GAP_TICKS;
      monk.loseHealth(hour ? -monk.fullHealth : -HEALED_BETWEEN_WAVES);
      if (!hour) return false;
      world.daylight.changeTo(hour, HOUR_SECONDS);
      world.emit('phase', monk.position);
    }
    return false;
  }

  private send(names: readonly DemonName[], world: FightWorld): void {
    const { arena } = this;
    const { nearest, furthest, apart } = RISING_METRES;
    [this.boss, this.extras] = [undefined, []];
    for (const name of names) {
      const free = arena.spots.filter((spot) => {
        const metres = metresBetween(spot, world.monk.position);
        const isApart = world.enemies.every(({ position }) => metresBetween(spot, position) > apart);
        return isApart && metres > nearest && metres < furthest;
      });
      const { isBoss, risesIn } = KINDS[name];
      const safe = free.filter((spot) => risesIn === (world.isLit(spot) ? 'light' : 'dark'));
      const places = safe.length > 0 ? safe : free;
      const place = isBoss ? undefined : places[Math.floor(world.random(0, places.length))];
      const demon = world.spawn(name, place ?? arena.centre);
      if (demon.kind.isBoss) this.boss = demon;
    }
  }
}
