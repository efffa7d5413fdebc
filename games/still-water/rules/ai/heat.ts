// Anger burns in the sun, and cools in shadow.
import { TICK_SECONDS } from '../../../shared/ticks.js';
import type { Demon, DemonKind, DemonWorld } from '../demon.js';
import { type Coroutine, metresBetween } from '../fighter.js';
import { walkTo } from './moves.js';

const SEEK_SUN_TICKS = 80;

export function ignite(demon: Demon): void {
  if (!demon.isAlight) demon.emit('ignite');
  [demon.heat, demon.isAlight] = [1, true];
}

/** Nothing hurts it while it is alight. */
export function burning(
  { coolSeconds, heatSeconds }: { coolSeconds: number; heatSeconds: number },
  onQuenched?: (demon: Demon, world: DemonWorld) => void,
): Pick<DemonKind, 'risesIn' | 'guard' | 'onRise' | 'onTick'> {
  return {
    risesIn: 'light',
    guard: ({ isAlight }) => (isAlight ? 'hot' : undefined),
    onRise(demon) {
      [demon.heat, demon.isAlight] = [1, true];
    },
    onTick(demon, world) {
      demon.heat += TICK_SECONDS / (demon.isLit ? heatSeconds : -coolSeconds);
      if (demon.heat >= 1) ignite(demon);
      // A rush is not cut short.
      if (demon.heat > 0 || demon.action === 'rush') return;
      demon.heat = 0;
      if (!demon.isAlight) return;
      demon.isAlight = false;
      demon.emit('quench');
      onQuenched?.(demon, world);
    },
  };
}

/** It makes for the nearest sunlight, for a moment. */
export function* seekSun(demon: Demon, world: DemonWorld): Coroutine {
  if (demon.isLit) return;
  const { position, ageTicks } = demon;
  const nearestFirst = world.arena?.spots.toSorted((a, b) => metresBetween(a, position) - metresBetween(b, position));
  const goal = nearestFirst?.find((spot) => world.isLit(spot));
  if (goal) yield* walkTo(demon, world, goal, () => demon.ageTicks < ageTicks + SEEK_SUN_TICKS);
}
