import type { Quality } from 'gloam/render';

/** How finely a frame is drawn. `scale` multiplies its width and its height. */
export interface Detail {
  readonly quality: Quality;
  readonly scale: number;
}

const QUALITIES: readonly Quality[] = ['high', 'medium', 'low'];
/** Each has about 30% fewer pixels than the last. */
const SCALES = [1, 0.85, 0.72, 0.6];
const LAST_RESORT: Detail = { quality: 'low', scale: 0.5 };

/** From the quality that the player chose, down: first the resolution, and then the quality. */
export function detailLevels(chosen: Quality): Detail[] {
  const lower = QUALITIES.slice(QUALITIES.indexOf(chosen) + 1);
  return [
    ...SCALES.map((scale) => ({ quality: chosen, scale })),
    ...lower.map((quality) => ({ quality, scale: Math.min(...SCALES) })),
    LAST_RESORT,
  ];
}
