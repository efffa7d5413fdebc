// Aims as a person does with a mouse: behind what moves, a little off, and with only so many clicks a second.
import { Vector3 } from 'three';
import { normal, type Random, seededRandom } from '../../shared/random.js';
import { TICK_SECONDS } from '../../shared/ticks.js';
import { metresBetween } from '../rules/fighter.js';
import type { Input } from '../rules/input.js';
import type { Realm } from '../rules/realm.js';

/** The time constant in which the cursor closes on its mark. */
const LAG_SECONDS = 0.09;
/** On the ground, a standard deviation. At 1080p a metre is about 75 pixels. */
const SCATTER_METRES = 0.35;
const CLICK_GAP_TICKS = 12;
/** It presses once the cursor seems this near. A dash is in more of a hurry. */
const [CLICK_METRES, DASH_METRES] = [0.7, 2];
/** The game's cursor takes what it comes this near to. */
const AIM_HELP_METRES = 0.35;

export class Hand {
  private readonly random: Random;
  private cursor: Vector3 | undefined;
  private error = new Vector3();
  private ticksSinceClick = Infinity;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  /** What is really asked for, by one who means this. What is clicked is whatever lies under the cursor. */
  aim(wish: Input, { monk, enemies, fixtures }: Realm): Input {
    this.cursor ??= monk.position.clone();
    const { cursor } = this;
    if (wish.point) cursor.lerp(wish.point, 1 - Math.exp(-TICK_SECONDS / LAG_SECONDS));
    const metresOff = wish.point ? metresBetween(cursor, wish.point) : Infinity;
    const point = cursor.clone().add(this.error);
    const click = wish.click && metresOff < CLICK_METRES && this.ticksSinceClick >= CLICK_GAP_TICKS;
    this.ticksSinceClick = click ? 0 : this.ticksSinceClick + 1;
    if (click) this.error = new Vector3(normal(this.random), 0, normal(this.random)).multiplyScalar(SCATTER_METRES);
    const [under] = [...enemies, ...fixtures]
      .map(({ id, position, radiusMetres }) => ({ id, miss: metresBetween(position, point) - radiusMetres }))
      .filter(({ miss }) => miss < AIM_HELP_METRES)
      .sort((a, b) => a.miss - b.miss);
    const [dash, palm] = [wish.dash && metresOff < DASH_METRES, wish.palm && metresOff < CLICK_METRES];
    return { point, target: under?.id, click, dash, palm, stillness: wish.stillness };
  }
}
