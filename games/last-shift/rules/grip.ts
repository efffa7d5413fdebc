import { type Object3D, Vector3 } from 'three';
import { TICK_SECONDS, toward, turnBetween } from '../../shared/ticks.js';
import type { Socket } from './circuit.js';
import type { Tell } from './happenings.js';
import type { Load } from './load.js';
import type { Part } from './parts.js';
import { Layer, type Physics } from './physics.js';
import type { Burden, Player } from './player.js';

export type Target =
  | { readonly kind: 'socket'; readonly thing: Socket }
  | { readonly kind: 'load'; readonly thing: Load }
  | { readonly kind: 'swivel'; readonly thing: Part<'swivel'> }
  | { readonly kind: 'lever'; readonly thing: Part<'lever'> }
  | { readonly kind: 'log'; readonly thing: Part<'log'> };

/** What a press would do. The last five do nothing. */
export type Deed =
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
const SLACK_PER_METRE = 0.025;
const SWIVEL_RADIANS_PER_SECOND = 1.1;
const SWIVEL_LEASH_METRES = 5.5;
const OPAQUE = Layer.WALL | Layer.CRATE;

/** The Tech-Grip. It holds one charge, or one thing, and never both. */
export class Grip implements Burden {
  /** The socket that the charge in it came from. */
  chargeFrom: Socket | undefined;
  held: Extract<Target, { kind: 'load' | 'swivel' }> | undefined;
  target: Target | undefined;
  deed: Deed | undefined;

  constructor(
    private readonly targets: readonly Target[],
    private readonly physics: Physics,
    private readonly player: Player,
    private readonly pull: (lever: Part<'lever'>) => boolean,
  ) {}

  get pace(): number {
    return this.held?.kind === 'load' && this.held.thing.isHeavy ? 0.78 : 1;
  }

  get leash(): Burden['leash'] {
    const load = this.held?.kind === 'load' ? this.held.thing : undefined;
    return load?.reel && load.settings.cable && { reel: load.reel, metres: load.settings.cable.metres };
  }

  step(isPressed: boolean, tell: Tell): void {
    this.target = this.held ?? this.aimedAt();
    this.deed = this.target && this.deedFor(this.target);
    if (isPressed) this.act(tell);
    const { held } = this;
    const keepsHold = !held || (held.kind === 'load' ? held.thing.follow(this.player) : this.steer(held.thing.node));
    if (keepsHold) return;
    tell('tug', held?.thing.node);
    this.letGo();
  }

  letGo(): void {
    if (this.held?.kind === 'load') this.held.thing.letGo();
    this.held = undefined;
  }

  /** What belongs to a chamber stays in it. */
  giveAllBack(tell: Tell): void {
    this.letGo();
    if (!this.chargeFrom) return;
    this.chargeFrom.isOn = true;
    tell('place', this.chargeFrom.node);
    this.chargeFrom = undefined;
  }

  private aimedAt(): Target | undefined {
    const { eye, gaze } = this.player;
    let [best, leastMiss]: [Target | undefined, number] = [undefined, 1];
    for (const target of this.targets) {
      const offset = target.thing.node.getWorldPosition(new Vector3()).sub(eye);
      const metres = offset.length();
      const radius =
        target.kind === 'load'
          ? Math.max(TARGET_RADIUS_METRES, 1.3 * target.thing.settings.half[0])
          : TARGET_RADIUS_METRES;
      const isInReach = metres <= REACH_METRES[target.kind];
      const miss = offset.clone().cross(gaze).length() / (radius + SLACK_PER_METRE * metres);
      // What is in reach wins over what lies beyond it.
      const score = isInReach ? miss / 2 : 0.5 + miss / 2;
      if (
        miss > 1 ||
        score >= leastMiss ||
        offset.dot(gaze) < 0 ||
        metres > (target.kind === 'log' ? 5 : NOTICE_METRES)
      )
        continue;
      const own = target.kind === 'load' ? target.thing.body : undefined;
      if (!this.physics.cast(eye, offset.normalize(), Math.max(0, metres - TARGET_RADIUS_METRES), OPAQUE, own))
        [best, leastMiss] = [target, score];
    }
    return best;
  }

  private deedFor({ kind, thing }: Target): Deed {
    if (this.held) return 'letGo';
    if (thing.node.getWorldPosition(new Vector3()).distanceTo(this.player.eye) > REACH_METRES[kind]) return 'tooFar';
    if (kind === 'lever' || kind === 'log') return kind === 'log' ? 'read' : 'pull';
    if (kind === 'socket')
      return this.chargeFrom ? (thing.isOn ? 'socketFull' : 'place') : thing.isOn ? 'draw' : 'socketEmpty';
    if (this.chargeFrom) return 'gripFull';
    if (kind === 'swivel') return 'turn';
    return thing.isHeavy && this.player.isOver(thing.body) ? 'standingOnIt' : 'lift';
  }

  private act(tell: Tell): void {
    const { target, deed } = this;
    const node = target?.thing.node;
    if (deed === 'letGo') {
      this.letGo();
      tell('drop', node);
    } else if (target?.kind === 'socket' && (deed === 'draw' || deed === 'place')) {
      target.thing.isOn = deed === 'place';
      this.chargeFrom = deed === 'draw' ? target.thing : undefined;
      tell(deed, node);
    } else if ((target?.kind === 'load' && deed === 'lift') || (target?.kind === 'swivel' && deed === 'turn')) {
      this.held = target;
      tell('lift', node);
    } else if (deed === 'read') tell('log', node);
    else tell(target?.kind === 'lever' && deed === 'pull' && this.pull(target.thing) ? 'lever' : 'refusal', node);
  }

  /** A swivel lamp turns toward whatever the player looks at. Returns false if the player has walked off. */
  private steer(node: Object3D): boolean {
    const { eye, gaze } = this.player;
    const place = node.getWorldPosition(new Vector3());
    const seen = eye.clone().addScaledVector(gaze, this.physics.cast(eye, gaze, 30, Layer.WALL)?.metres ?? 30);
    const way = seen.sub(place).setY(0);
    const isOnLamp = place.clone().sub(eye).normalize().dot(gaze) > 0.985;
    if (way.length() > 2 && !isOnLamp) {
      node.rotation.reorder('YXZ');
      const turn = turnBetween(node.rotation.y, Math.atan2(-way.x, -way.z));
      node.rotation.y += toward(0, turn * 0.2, SWIVEL_RADIANS_PER_SECOND * TICK_SECONDS);
    }
    return place.distanceTo(eye) < SWIVEL_LEASH_METRES;
  }
}
