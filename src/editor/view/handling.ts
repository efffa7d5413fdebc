import { type Light, MathUtils, type Object3D, Quaternion, Vector3 } from 'three';
import { type EntityState, isLightKind, kindOfEntity, setState, stateOf } from '../../level/entities.js';
import { aimLight, moveInWorld, turnInWorld } from '../../light/aim.js';
import { hasProfile } from '../../light/light-profile.js';
import { brightnessOf } from '../../light/tuning.js';
import { USUAL_VOLUME_SIZE } from '../../toxin/volume.js';

const MIN_METRES = 0.02;
const MIN_VOLUME_METRES = 0.25;

/** A bare bulb shines every way, and a volume is always upright. */
export function canTurn(entity: Object3D): boolean {
  return kindOfEntity(entity) === 'point' ? hasProfile(entity as Light) : isLightKind(kindOfEntity(entity));
}

export function canSize(entity: Object3D): boolean {
  return kindOfEntity(entity) !== 'directional';
}

/** One drag of a light or volume. Each call starts again from where the drag began. */
export class Handling {
  readonly place: Vector3;
  readonly turn: Quaternion;
  private readonly state: EntityState;

  constructor(
    readonly entity: Object3D,
    private readonly safeLux: number,
  ) {
    this.state = stateOf(entity);
    this.place = entity.getWorldPosition(new Vector3());
    this.turn = entity.getWorldQuaternion(new Quaternion());
  }

  cancel(): void {
    setState(this.entity, this.state);
  }

  moveTo(place: Vector3): void {
    moveInWorld(this.entity, place);
  }

  turnTo(turn: Quaternion): void {
    turnInWorld(this.entity, turn);
  }

  aimAt(point: Vector3): void {
    this.cancel();
    if (!point.equals(this.place)) aimLight(this.entity as Light, point.clone().sub(this.place).normalize());
  }

  /** Across its own axes it sizes a panel, a cone or a box. Along a light's beam, and for a bulb, it sizes the range. */
  sizeBy(factors: Vector3): void {
    const { entity, state } = this;
    const [x, y, z] = factors.toArray().map((factor) => MathUtils.clamp(Math.abs(factor), 0.01, 100));
    const across = x === 1 ? y : x;
    const sized = (metres = 0, factor = 1): number => Math.max(MIN_METRES, metres * factor);
    // A light with no range is given one, from where it stops being safe.
    const ranged = (factor: number): EntityState =>
      factor === 1
        ? {}
        : { distance: sized(state.distance || 2 * Math.sqrt(brightnessOf(entity as Light) / this.safeLux), factor) };
    const beam = (): EntityState => ranged(across === 1 ? z : 1);
    const size = (state.bounce?.size ?? state.toxin?.size ?? USUAL_VOLUME_SIZE).map((metres, k) =>
      Math.max(MIN_VOLUME_METRES, metres * [x, y, z][k]),
    );
    const changes: Record<string, () => EntityState> = {
      point: () => ranged(across === 1 ? z : across),
      spot: () => ({
        ...beam(),
        angle: Math.max(0.01, Math.atan(Math.tan(Math.min(state.angle ?? 0, 1.55)) * across)),
      }),
      rect: () => ({ ...beam(), width: sized(state.width, x), height: sized(state.height, y) }),
      bounce: () => ({ bounce: { ...state.bounce, size } }),
      toxin: () => ({ toxin: { ...state.toxin, size } }),
    };
    setState(entity, { ...state, ...changes[kindOfEntity(entity)]?.() });
  }
}
