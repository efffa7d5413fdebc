// Turns intent into the inputs of a player who looks, walks and clicks at a human's pace.

import { Vector3 } from 'three';
import { nodeNamed } from '../../shared/parts.js';
import { deltaAngle, moveToward, TICK_SECONDS } from '../../shared/ticks.js';
import type { Campaign } from '../rules/campaign.js';
import type { Chamber } from '../rules/chamber.js';
import { type Input, NO_INPUT } from '../rules/input.js';

export type Script = Generator<Input, void, void>;
export type Spot = readonly [x: number, z: number];

const TURN_RADIANS_PER_SECOND = 5;
/** No step of a walkthrough takes as long. */
const TIMEOUT_SECONDS = 90;

export class Pilot {
  constructor(private readonly campaign: Campaign) {}

  get chamber(): Chamber {
    return this.campaign.chamber;
  }

  placeOf(name: string): Vector3 {
    return nodeNamed(this.chamber.level.scene, name).getWorldPosition(new Vector3());
  }

  isSafe(x: number, z: number): boolean {
    const { meter, player, level } = this.chamber;
    return meter.safetyLux({ x, y: player.floor.y, z }) >= level.safeLux;
  }

  /** Repeats an input until something holds. It gives up if the chamber starts again, or nothing comes of it. */
  *until(isDone: () => boolean, input: () => Partial<Input> = () => ({})): Script {
    const { chamber } = this;
    for (let ticks = 0; this.chamber === chamber && !this.campaign.isWon && !isDone(); ticks++) {
      if (ticks * TICK_SECONDS > TIMEOUT_SECONDS)
        throw new Error(
          `Stuck in ${chamber.level.scene.name} at ${chamber.player.feet.toArray().map((metres) => metres.toFixed(1))}, waiting for ${isDone}`,
        );
      const { x: pitch, y: yaw } = chamber.player.look;
      yield { ...NO_INPUT, yaw, pitch, ...input() };
    }
  }

  *wait(seconds: number): Script {
    const end = this.chamber.ticks + seconds / TICK_SECONDS;
    yield* this.until(() => this.chamber.ticks >= end);
  }

  *press(key: 'grip' | 'jump' | 'retry'): Script {
    const { ticks } = this.chamber;
    yield* this.until(
      () => this.chamber.ticks > ticks,
      () => ({ [key]: true }),
    );
  }

  /** @param facing A place to keep looking at, in place of the way ahead. */
  *walk(spots: readonly Spot[], { run = false, facing }: { run?: boolean; facing?: Spot } = {}): Script {
    for (const [x, z] of spots) {
      const goal = (): Vector3 => new Vector3(x, this.chamber.player.feet.y, z);
      const seen = (): Vector3 =>
        new Vector3(
          facing?.[0] ?? x,
          this.chamber.player.eye.y - 0.12 * goal().distanceTo(this.chamber.player.feet),
          facing?.[1] ?? z,
        );
      yield* this.until(
        () => goal().distanceTo(this.chamber.player.feet) < 0.2,
        () => ({ ...this.steer(goal(), seen()), run }),
      );
    }
  }

  /** The keys that lead toward one place while the head turns toward another. */
  steer(goal: Vector3, seen: Vector3): Partial<Input> {
    const look = this.turnToward(seen);
    const direction = goal
      .clone()
      .sub(this.chamber.player.feet)
      .setY(0)
      .multiplyScalar(3)
      .clampLength(0, 1)
      .applyAxisAngle(new Vector3(0, 1, 0), -look.yaw);
    return { ...look, right: direction.x, forward: -direction.z };
  }

  *lookAt(place: () => Vector3): Script {
    const isAimed = (): boolean =>
      place().sub(this.chamber.player.eye).angleTo(this.chamber.player.lookDirection) < 0.03;
    yield* this.until(isAimed, () => this.turnToward(place()));
  }

  /** Aims at a thing and clicks. */
  *use(name: string): Script {
    yield* this.lookAt(() => this.placeOf(name));
    yield* this.wait(0.15);
    yield* this.press('grip');
    yield* this.wait(0.25);
  }

  *moveCharge(from: string, to: string): Script {
    yield* this.use(from);
    yield* this.use(to);
    yield* this.wait(0.4);
  }

  *swivel(name: string, [x, z]: Spot): Script {
    yield* this.use(name);
    yield* this.lookAt(() => new Vector3(x, this.chamber.player.feet.y, z));
    yield* this.wait(3);
    yield* this.press('grip');
  }

  *setDown(): Script {
    yield* this.wait(0.5);
    yield* this.press('grip');
    yield* this.wait(0.6);
  }

  /** Walks into the exit, and waits there. */
  *leave(): Script {
    const along = (metres: number): Spot => {
      const { x, z } = this.chamber.exit.node.localToWorld(new Vector3(0, 0, -metres));
      return [x, z];
    };
    yield* this.walk([along(-2.6), along(0)], { facing: along(9) });
    yield* this.until(() => false);
  }

  /** Keeps to the safest place near a light that moves, as far toward a lead as that allows. */
  *keepUp(centre: () => Vector3, isDone: () => boolean, across = 1.8): Script {
    let goal = this.chamber.player.feet.clone();
    yield* this.until(isDone, () => {
      const { feet, eye } = this.chamber.player;
      const middle = centre();
      if (this.chamber.ticks % 4 === 0) {
        const spots = Array.from(
          { length: 81 },
          (_, i) =>
            new Vector3(middle.x + (((i % 9) - 4) * across) / 4, feet.y, middle.z + (Math.floor(i / 9) - 4) * 0.45),
        );
        const darkness = ({ x, z }: Vector3): number =>
          [0, 1, 2, 3, 4, 5, 6, 7].filter(
            (k) => !this.isSafe(x + 0.8 * Math.cos((k * Math.PI) / 4), z + 0.8 * Math.sin((k * Math.PI) / 4)),
          ).length + (this.isSafe(x, z) ? 0 : 9);
        const costs = spots.map(
          (spot) =>
            darkness(spot) + 0.5 * spot.distanceTo(feet) + 0.6 * Math.hypot(spot.x - middle.x, spot.z - middle.z),
        );
        goal = spots[costs.indexOf(Math.min(...costs))];
      }
      return { ...this.steer(goal, eye.add({ x: 0, y: -1, z: -8 })), run: true };
    });
  }

  private turnToward(place: Vector3): { yaw: number; pitch: number } {
    const { eye, look } = this.chamber.player;
    const { x, y, z } = place.clone().sub(eye);
    const step = TURN_RADIANS_PER_SECOND * TICK_SECONDS;
    const turn = deltaAngle(look.y, Math.atan2(-x, -z));
    return {
      yaw: look.y + moveToward(0, turn, step),
      pitch: moveToward(look.x, Math.atan2(y, Math.hypot(x, z)), step),
    };
  }
}
