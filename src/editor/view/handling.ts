import { type Light, MathUtils, type Object3D, Quaternion, Vector3 } from 'three';
import { USUAL_VOLUME_SIZE } from '../../level/level.js';
import { kindOfThing, setState, stateOf, type ThingState } from '../../level/things.js';
import { aimLight, moveInWorld, turnInWorld } from '../../light/aim.js';
import { brightnessOf } from '../../light/tuning.js';

const MIN_METRES = 0.02;
const MIN_VOLUME_METRES = 0.25;

/** A bulb shines every way, and a volume is always upright. */
export function canTurn(thing: Object3D): boolean {
  return kindOfThing(thing) !== 'point' && kindOfThing(thing) !== 'toxin';
}

export function canSize(thing: Object3D): boolean {
  return kindOfThing(thing) !== 'directional';
}

/** One drag of a light or volume. Each call starts again from where the drag began. */
export class Handling {
  readonly place: Vector3;
  readonly turn: Quaternion;
  private readonly state: ThingState;

  constructor(
    readonly thing: Object3D,
    private readonly safeLux: number,
  ) {
    this.state = stateOf(thing);
    this.place = thing.getWorldPosition(new Vector3());
    this.turn = thing.getWorldQuaternion(new Quaternion());
  }

  cancel(): void {
    setState(this.thing, this.state);
  }

  moveTo(place: Vector3): void {
    moveInWorld(this.thing, place);
  }

  turnTo(turn: Quaternion): void {
    turnInWorld(this.thing, turn);
  }

  aimAt(point: Vector3): void {
    this.cancel();
    if (!point.equals(this.place)) aimLight(this.thing as Light, point.clone().sub(this.place).normalize());
  }

  /** Across its own axes it sizes a panel, a cone or a box. Along a light's beam, and for a bulb, it sizes the range. */
  sizeBy(factors: Vector3): void {
    const { thing, state } = this;
    const [x, y, z] = factors.toArray().map((factor) => MathUtils.clamp(Math.abs(factor), 0.01, 100));
    const across = x === 1 ? y : x;
    const sized = (metres = 0, factor = 1): number => Math.max(MIN_METRES, metres * factor);
    // A light with no range is given one, from where it stops being safe.
    const ranged = (factor: number): ThingState =>
      factor === 1
        ? {}
        : { distance: sized(state.distance || 2 * Math.sqrt(brightnessOf(thing as Light) / this.safeLux), factor) };
    const beam = (): ThingState => ranged(across === 1 ? z : 1);
    const size = (state.toxin?.size ?? USUAL_VOLUME_SIZE).map((metres, k) =>
      Math.max(MIN_VOLUME_METRES, metres * [x, y, z][k]),
    );
    const changes: Record<string, () => ThingState> = {
      point: () => ranged(across === 1 ? z : across),
      spot: () => ({
        ...beam(),
        angle: Math.max(0.01, Math.atan(Math.tan(Math.min(state.angle ?? 0, 1.55)) * across)),
      }),
      rect: () => ({ ...beam(), width: sized(state.width, x), height: sized(state.height, y) }),
      toxin: () => ({ toxin: { ...state.toxin, size } }),
    };
    setState(thing, { ...state, ...changes[kindOfThing(thing) as string]?.() });
  }
}
