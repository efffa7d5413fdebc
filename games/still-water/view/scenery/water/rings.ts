import type { Vector3 } from 'three';
import { Demon } from '../../../rules/demon.js';
import type { GameEvent } from '../../../rules/events.js';
import { type Fighter, metresBetween } from '../../../rules/fighter.js';
import { type Elements, MAX_RINGS } from '../elements.js';

interface RingKind {
  readonly metres: number;
  readonly seconds: number;
  /** Over 1, it bends the grass too. */
  readonly strength: number;
}

const WADE: RingKind = { metres: 1.5, seconds: 1.4, strength: 0.9 };
const BLAST: RingKind = { metres: 5, seconds: 0.9, strength: 2.5 };
const GREAT_BLAST: RingKind = { metres: 12, seconds: 1.6, strength: 3 };
const BLASTS: Partial<Record<GameEvent['type'], RingKind>> = {
  slam: BLAST,
  palm: BLAST,
  burst: BLAST,
  splash: BLAST,
  dash: { ...BLAST, metres: 2.5 },
  parry: GREAT_BLAST,
  roar: GREAT_BLAST,
  wave: GREAT_BLAST,
  gladeWon: GREAT_BLAST,
};
/** A demon that wades sets off a ring after so far, the monk at each footfall, and either when their last has died away. */
const STRIDE_METRES = 0.9;

/** The rings that feet and blasts send over water and through grass. */
export class Rings {
  private rings: { place: Vector3; kind: RingKind; age: number }[] = [];
  private readonly lastRings = new WeakMap<Fighter, { place: Vector3; age: number }>();

  constructor(private readonly elements: Elements) {}

  onEvent({ type, place }: GameEvent): void {
    const kind = BLASTS[type];
    if (kind) this.rings.push({ place, kind, age: 0 });
  }

  wade(wader: Fighter, place: Vector3): void {
    const ring = { place, kind: WADE, age: 0 };
    this.lastRings.set(wader, ring);
    this.rings.push(ring);
  }

  step(seconds: number, waders: readonly Fighter[]): void {
    for (const wader of waders) {
      const last = this.lastRings.get(wader);
      const hasStridden = last && wader instanceof Demon && metresBetween(last.place, wader.position) >= STRIDE_METRES;
      if (!last || last.age >= WADE.seconds || hasStridden) this.wade(wader, wader.position.clone());
    }
    for (const ring of this.rings) ring.age += seconds;
    this.rings = this.rings.filter(({ kind, age }) => age < kind.seconds);
    const { uRings, uRingCount } = this.elements;
    const shown = this.rings.slice(-MAX_RINGS);
    uRingCount.value = shown.length;
    for (const [i, { place, kind, age }] of shown.entries()) {
      const left = 1 - age / kind.seconds;
      uRings.value[i].set(place.x, place.z, 0.25 + kind.metres * (1 - left * left), kind.strength * left);
    }
  }

  clear(): void {
    this.rings = [];
  }
}
