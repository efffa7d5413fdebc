// The figures of the monk's skills, and the boons that change them.
import type { Action } from './fighter.js';
import type { Skill } from './input.js';

export interface Stroke {
  readonly actions: readonly [windup: Action, strike: Action];
  readonly windupTicks: number;
  readonly recoveryTicks: number;
  readonly halfRadians: number;
  readonly damage: number;
  readonly knockbackMetres: number;
  /** The whole world stops this long when it lands. */
  readonly hitStopTicks: number;
}

export interface Techniques {
  readonly staff: { readonly metres: number; readonly combo: readonly Stroke[] };
  readonly dash: { readonly comesTwice?: boolean; readonly damage?: number; readonly leadsToSlam?: boolean };
  readonly palm: {
    readonly metres: number;
    readonly halfRadians: number;
    /** Below 0 it pulls. */
    readonly throwMetres: number;
    readonly strikesFixtures?: boolean;
  };
  readonly stillness: {
    readonly metres: number;
    readonly healingPerSecond: number;
    /** Of a walk's pace. */
    readonly driftScale?: number;
    /** A parry throws the demons in the circle this far. */
    readonly echoMetres?: number;
  };
}

const LIGHT = { recoveryTicks: 12, halfRadians: 1.3, damage: 10, knockbackMetres: 0.35, hitStopTicks: 3 };
const FOREHAND: Stroke = { ...LIGHT, actions: ['windRight', 'swingLeft'], windupTicks: 7 };
const BACKHAND: Stroke = { ...LIGHT, actions: ['windLeft', 'swingRight'], windupTicks: 6 };
const SLAM: Stroke = {
  actions: ['windHigh', 'slam'],
  windupTicks: 13,
  recoveryTicks: 20,
  halfRadians: Math.PI,
  damage: 22,
  knockbackMetres: 1.8,
  hitStopTicks: 7,
};
const THRUST: Stroke = { ...LIGHT, actions: ['drawBack', 'thrust'], windupTicks: 8, halfRadians: 0.25, damage: 11 };
const SPIN: Stroke = {
  ...LIGHT,
  actions: ['windRight', 'spin'],
  windupTicks: 6,
  recoveryTicks: 16,
  halfRadians: Math.PI,
};

const PLAIN: Techniques = {
  staff: { metres: 2.1, combo: [FOREHAND, BACKHAND, SLAM] },
  dash: {},
  palm: { metres: 5.5, halfRadians: 0.65, throwMetres: 5.5 },
  stillness: { metres: 3.2, healingPerSecond: 9 },
};

/** Each takes the place of one skill's plain figures. */
export const BOONS = {
  reed: { staff: { metres: 3.3, combo: [THRUST, THRUST, { ...SLAM, halfRadians: 0.4 }] } },
  wheel: { staff: { metres: 2.2, combo: [SPIN, SPIN, SLAM] } },
  stone: { staff: { metres: 2.1, combo: [FOREHAND, { ...SLAM, windupTicks: 19, damage: 27 }] } },
  skip: { dash: { comesTwice: true } },
  heron: { dash: { damage: 14 } },
  breaker: { dash: { leadsToSlam: true } },
  undertow: { palm: { metres: 8, halfRadians: 0.5, throwMetres: -6.5 } },
  bell: { palm: { metres: 4.2, halfRadians: Math.PI, throwMetres: 5 } },
  spark: { palm: { metres: 9, halfRadians: 0.35, throwMetres: 5.5, strikesFixtures: true } },
  lotus: { stillness: { ...PLAIN.stillness, driftScale: 0.45 } },
  pond: { stillness: { metres: 4.8, healingPerSecond: 4.5 } },
  echo: { stillness: { ...PLAIN.stillness, echoMetres: 4 } },
} as const satisfies Record<string, Partial<Techniques>>;

export type Boon = keyof typeof BOONS;

export const BOON_NAMES = Object.keys(BOONS) as readonly Boon[];

export function skillOf(boon: Boon): Skill | 'staff' {
  return Object.keys(BOONS[boon])[0] as keyof Techniques;
}

/** A skill holds one boon, so a new one puts out the old. */
export function withBoon(boons: readonly Boon[], boon: Boon | undefined): readonly Boon[] {
  return boon ? [...boons.filter((held) => skillOf(held) !== skillOf(boon)), boon] : boons;
}

export function techniquesOf(boons: readonly Boon[]): Techniques {
  return Object.assign({ ...PLAIN }, ...boons.map((boon) => BOONS[boon]));
}
