import { type Object3D, Vector3 } from 'three';
import { deltaAngle, moveToward, TICK_SECONDS } from '../../shared/ticks.js';
import type { Socket } from './circuit.js';
import type { Emit } from './events.js';
import type { Load } from './load.js';
import type { Part } from './parts.js';
import { Layer, type Physics } from './physics.js';
import type { Encumbrance, Player } from './player.js';

export type Target =
  | { readonly kind: 'socket'; readonly entity: Socket }
  | { readonly kind: 'load'; readonly entity: Load }
  | { readonly kind: 'swivel'; readonly entity: Part<'swivel'> }
  | { readonly kind: 'lever'; readonly entity: Part<'lever'> }
  | { readonly kind: 'log'; readonly entity: Part<'log'> };

/** What a press would do. The last five do nothing. */
export type Action =
  | 'draw'
  | 'place'
  | 'lift'
  | 'turn'
  | 'pull'
  | 'read'
  | 'letGo'
  | 'tooFar'
  | 'socketEmpty'
  | 'socketFull'
  | 'gripFull'
  | 'standingOnIt';

export const REACH_METRES: Readonly<Record<Target['kind'], number>> = {
  socket: 6,
  load: 3.4,
  swivel: 4.5,
  lever: 4.5,
  log: 3,
};
/** From this far, what is aimed at is named, so that a player learns that it is only out of reach. */
const NOTICE_METRES = 16;
const TARGET_RADIUS_METRES = 0.32;
/** The aim is forgiven this much more for each metre. */
const AIM_ASSIST_PER_METRE = 0.025;
const SWIVEL_RADIANS_PER_SECOND = 1.7;
const MAX_SWIVEL_METRES = 5.5;
const OPAQUE = Layer.WALL | Layer.CRATE;
const LOG_NOTICE_METRES = 5;
/** A load is aimed at as a ball of this many of its half widths. */
const LOAD_RADIUS_SCALE = 1.3;
const HEAVY_SPEED_SCALE = 0.78;
/** A swivel follows a point looked at between these distances, and turns this fraction of the way each tick. */
const STEERING = { minMetres: 2, maxMetres: 30, easing: 0.2 };
/** A player who looks within 10° of the lamp is not steering it. */
const ON_LAMP_COS = 0.985;

/** The Tech-Grip. It holds one charge, or one thing, and never both. */
export class Grip implements Encumbrance {
  /** The socket that the charge in it came from. */
  chargeFrom: Socket | undefined;
  held: Extract<Target, { kind: 'load' | 'swivel' }> | undefined;
  target: Target | undefined;
  action: Action | undefined;

  constructor(
    private readonly targets: readonly Target[],
    private readonly physics: Physics,
    private readonly player: Player,
    private readonly pull: (lever: Part<'lever'>) => boolean,
  ) {}

  get speedScale(): number {
    return this.held?.kind === 'load' && this.held.entity.isHeavy ? HEAVY_SPEED_SCALE : 1;
  }

  get tether(): Encumbrance['tether'] {
    const load = this.held?.kind === 'load' ? this.held.entity : undefined;
    return load?.reel && load.settings.cable && { reel: load.reel, metres: load.settings.cable.metres };
  }

  step(isPressed: boolean, emit: Emit): void {
    this.target = this.held ?? this.aimedAt();
    this.action = this.target && this.actionFor(this.target);
    if (isPressed) this.act(emit);
    const { held } = this;
    const keepsHold = !held || (held.kind === 'load' ? held.entity.follow(this.player) : this.steer(held.entity.node));
    if (keepsHold) return;
    emit('tug', held?.entity.node);
    this.letGo();
  }

  letGo(): void {
    if (this.held?.kind === 'load') this.held.entity.letGo();
    this.held = undefined;
  }

  /** What belongs to a chamber stays in it. */
  returnItems(emit: Emit): void {
    this.letGo();
    if (!this.chargeFrom) return;
    this.chargeFrom.isOn = true;
    emit('place', this.chargeFrom.node);
    this.chargeFrom = undefined;
  }

  private aimedAt(): Target | undefined {
    const { eye, lookDirection } = this.player;
    let [best, minMiss]: [Target | undefined, number] = [undefined, 1];
    for (const target of this.targets) {
      const offset = target.entity.node.getWorldPosition(new Vector3()).sub(eye);
      const metres = offset.length();
      const radius =
        target.kind === 'load'
          ? Math.max(TARGET_RADIUS_METRES, LOAD_RADIUS_SCALE * target.entity.settings.half[0])
          : TARGET_RADIUS_METRES;
      const isInReach = metres <= REACH_METRES[target.kind];
      const miss = offset.clone().cross(lookDirection).length() / (radius + AIM_ASSIST_PER_METRE * metres);
      // What is in reach wins over what lies beyond it.
      const score = isInReach ? miss / 2 : 0.5 + miss / 2;
      if (
        miss > 1 ||
        score >= minMiss ||
        offset.dot(lookDirection) < 0 ||
        metres > (target.kind === 'log' ? LOG_NOTICE_METRES : NOTICE_METRES)
      )
        continue;
      const own = target.kind === 'load' ? target.entity.body : undefined;
      if (!this.physics.raycast(eye, offset.normalize(), Math.max(0, metres - TARGET_RADIUS_METRES), OPAQUE, own))
        [best, minMiss] = [target, score];
    }
    return best;
  }

  private actionFor({ kind, entity }: Target): Action {
    if (this.held) return 'letGo';
    if (entity.node.getWorldPosition(new Vector3()).distanceTo(this.player.eye) > REACH_METRES[kind]) return 'tooFar';
    if (kind === 'lever' || kind === 'log') return kind === 'log' ? 'read' : 'pull';
    if (kind === 'socket')
      return this.chargeFrom ? (entity.isOn ? 'socketFull' : 'place') : entity.isOn ? 'draw' : 'socketEmpty';
    if (this.chargeFrom) return 'gripFull';
    if (kind === 'swivel') return 'turn';
    return entity.isHeavy && this.player.isOver(entity.body) ? 'standingOnIt' : 'lift';
  }

  private act(emit: Emit): void {
    const { target, action } = this;
    const node = target?.entity.node;
    if (action === 'letGo') {
      this.letGo();
      emit('drop', node);
    } else if (target?.kind === 'socket' && (action === 'draw' || action === 'place')) {
      target.entity.isOn = action === 'place';
      this.chargeFrom = action === 'draw' ? target.entity : undefined;
      emit(action, node);
    } else if ((target?.kind === 'load' && action === 'lift') || (target?.kind === 'swivel' && action === 'turn')) {
      this.held = target;
      emit('lift', node);
    } else if (action === 'read') emit('log', node);
    else emit(target?.kind === 'lever' && action === 'pull' && this.pull(target.entity) ? 'lever' : 'refusal', node);
  }

  /** A swivel lamp turns toward whatever the player looks at. Returns false if the player has walked off. */
  private steer(node: Object3D): boolean {
    const { eye, lookDirection } = this.player;
    const place = node.getWorldPosition(new Vector3());
    const seen = eye
      .clone()
      .addScaledVector(
        lookDirection,
        this.physics.raycast(eye, lookDirection, STEERING.maxMetres, Layer.WALL)?.metres ?? STEERING.maxMetres,
      );
    const direction = seen.sub(place).setY(0);
    const isOnLamp = place.clone().sub(eye).normalize().dot(lookDirection) > ON_LAMP_COS;
    if (direction.length() > STEERING.minMetres && !isOnLamp) {
      node.rotation.reorder('YXZ');
      const turn = deltaAngle(node.rotation.y, Math.atan2(-direction.x, -direction.z));
      node.rotation.y += moveToward(0, turn * STEERING.easing, SWIVEL_RADIANS_PER_SECOND * TICK_SECONDS);
    }
    return place.distanceTo(eye) < MAX_SWIVEL_METRES;
  }
}
