import type { Vector3 } from 'three';
import { Fighter } from './fighter.js';
import type { DemonName } from './parts.js';
import type { Realm } from './realm.js';

/** It yields once a tick. */
export type Conduct = Generator<void, void, void>;
export type Harm = 'staff' | 'palm' | 'stillness';

export interface DemonKind {
  readonly health: number;
  readonly radiusMetres: number;
  readonly metresPerSecond: number;
  /** The staff neither moves it nor stops its attacks. */
  readonly isGreat?: boolean;
  readonly yieldsToStillness?: boolean;
  readonly isHuman?: boolean;
  /** How much of the palm's throw it takes. Default all. */
  readonly thrownShare?: number;
  /** One round of what it does. */
  conduct(demon: Demon, realm: Realm): Conduct;
  /** How much of a harm it takes just now. Default all. */
  share?(demon: Demon, realm: Realm, harm: Harm): number;
  /** Each tick, whatever it is doing. */
  watch?(demon: Demon, realm: Realm): void;
  /** When stillness meets one of its blows. */
  met?(demon: Demon, realm: Realm): void;
}

const RISE_TICKS = 55;
export const FALL_TICKS = 50;

export class Demon extends Fighter {
  ageTicks = 0;
  downTicks = 0;
  rounds = 0;
  /** It is spent, dazzled or off its guard. */
  isOpen = false;
  private doing: Conduct | undefined;

  constructor(
    readonly id: number,
    readonly name: DemonName,
    readonly kind: DemonKind,
    position: Vector3,
  ) {
    super(position, kind.radiusMetres, kind.isGreat ? 1e6 : 1, kind.health);
    this.act = 'rise';
  }

  get risen(): number {
    return Math.min(1, this.ageTicks / RISE_TICKS);
  }

  /** Drops what it was doing, and the attacks that go with that. */
  interrupt(realm: Realm, conduct?: Conduct): void {
    this.doing = conduct;
    this.isOpen = false;
    realm.blows = realm.blows.filter(
      ({ owner, plan, ticksLeft }) => owner !== this || plan.isThrown || (plan.shape === 'ring' && ticksLeft < 0),
    );
  }

  step(realm: Realm): void {
    this.drift(realm.ground);
    this.ageTicks++;
    if (this.isDown) {
      this.act = 'fall';
      this.downTicks++;
    } else if (this.risen === 1) {
      this.kind.watch?.(this, realm);
      while (this.doing?.next().done ?? true) {
        this.rounds++;
        this.doing = this.kind.conduct(this, realm);
      }
    }
  }
}
