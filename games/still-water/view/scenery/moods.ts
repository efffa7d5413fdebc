// The colours of each realm's sky and water, and its weather.
import { Color, MathUtils } from 'three';
import type { Daylight } from '../../rules/light/daylight.js';
import type { Elements } from './elements.js';

/** Colours are sRGB: the sky's as they are seen, and the water's as albedos. */
interface Mood {
  readonly sky: readonly [zenith: number, horizon: number, cloud: number, mist: number];
  readonly water: readonly [shallows: number, deeps: number];
  readonly wind: number;
  readonly night: number;
}

const MORNING: Mood = {
  sky: [0x4c94e0, 0xc8e0ec, 0xfff6e4, 0x94bce0],
  water: [0x48c0a8, 0x0c5c7c],
  wind: 0.8,
  night: 0,
};

export interface Climate {
  /** By sun preset, in the order that they come in. */
  readonly hours: Readonly<Record<string, Mood>>;
  /** What drifts in the air until the realm is mastered. */
  readonly air: 'embers' | 'fireflies' | 'rain' | 'petals';
  /** Plants lean this far toward the colour, at their own brightness. */
  readonly pall: readonly [color: number, share: number];
  readonly isInFlower?: boolean;
  readonly goesStill?: boolean;
}

export const CLIMATES: Readonly<Record<string, Climate>> = {
  anger: {
    hours: {
      Troubled: { sky: [0x4a1c28, 0xc8603c, 0x9c4630, 0x381a22], water: [0x6a5038, 0x281814], wind: 1.2, night: 0 },
    },
    air: 'embers',
    pall: [0xb08860, 0.6],
  },
  fear: {
    hours: {
      Troubled: { sky: [0x141c40, 0x44588c, 0x485484, 0x1c2444], water: [0x24484c, 0x081420], wind: 0.55, night: 1 },
    },
    air: 'fireflies',
    pall: [0x88b0b4, 0.35],
  },
  grief: {
    hours: {
      Troubled: { sky: [0x66788c, 0xa4b0bc, 0xb8c2cc, 0x748494], water: [0x587c78, 0x1c3440], wind: 0.9, night: 0 },
    },
    air: 'rain',
    pall: [0x98a8ac, 0.62],
  },
  self: {
    hours: {
      Troubled: { sky: [0x54489c, 0xf8a070, 0xf8a8a0, 0x7c5c94], water: [0x508890, 0x1c2858], wind: 0.6, night: 0 },
      Night: { sky: [0x243470, 0x4c60a0, 0x6070b0, 0x1c2450], water: [0x386878, 0x0c1838], wind: 0.45, night: 1 },
      'First light': {
        sky: [0x4c64ac, 0xf0c0b0, 0xe0b8c8, 0x7880b4],
        water: [0x50909c, 0x183060],
        wind: 0.3,
        night: 0.25,
      },
    },
    air: 'petals',
    pall: [0xffffff, 0],
    isInFlower: true,
    goesStill: true,
  },
};

/** A colour under a climate's pall. */
export function withered(color: Color, { pall }: Climate): Color {
  const brightness = ({ r, g, b }: Color): number => 0.2126 * r + 0.7152 * g + 0.0722 * b;
  const dull = new Color(pall[0]);
  return color.lerp(dull.multiplyScalar(brightness(color) / brightness(dull)), pall[1]);
}

/** A sky's colour is drawn at this much of white, which tone mapping brings back to about itself. */
const SKY_BRIGHTNESS = 0.72;

/** Sets the elements to the hour, on its way from the one before. */
export function showMood({ hours }: Climate, { hour = 'Troubled', change }: Daylight, elements: Elements): void {
  const moods = [...Object.values(hours), MORNING];
  const index = hour === 'Mastered' ? moods.length - 1 : Math.max(0, Object.keys(hours).indexOf(hour));
  const [from, to, fraction] = [moods[Math.max(0, index - 1)], moods[index], MathUtils.smoothstep(change, 0, 1)];
  const { uZenith, uHorizon, uCloud, uMist, uShallows, uDeeps, uWhite } = elements;
  for (const [i, { value }] of [uZenith, uHorizon, uCloud, uMist].entries())
    value
      .set(from.sky[i])
      .lerp(new Color(to.sky[i]), fraction)
      .multiplyScalar(SKY_BRIGHTNESS * uWhite.value);
  for (const [i, { value }] of [uShallows, uDeeps].entries())
    value.set(from.water[i]).lerp(new Color(to.water[i]), fraction);
  elements.uWind.value = MathUtils.lerp(from.wind, to.wind, fraction);
  elements.uNight.value = MathUtils.lerp(from.night, to.night, fraction);
}
