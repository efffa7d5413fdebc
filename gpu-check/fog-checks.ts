import { Toxin } from 'gloam';
import type { Quality } from 'gloam/render';
import { Box3, Color, MeshBasicMaterial, Vector3 } from 'three';
import { floorPointAt, pointsAround } from './agreement.js';
import { FLOOR, FROM_ABOVE, floorOf, LIGHTS, SHADE } from './props.js';
import { type Check, PICTURE_PIXELS, type Rgb } from './studio.js';

/** The floor so outshines the fog that a pixel is the share of it that shows through. */
const FLOOR_NITS = 1000;
const BRIGHT = new MeshBasicMaterial({ color: new Color().setScalar(FLOOR_NITS) });
/** The fog is marched at a quarter of the picture's size, so the picture is taken larger than it is shown. */
const SCALE = 4;
const MAX_UNSAFE_SHARE = 0.6;
const MIN_SAFE_SHARE = 0.99;
/** The edge errs toward fog, so safe floor this near to it is not judged. */
const FRINGE_METRES = 1;

function fogCheck(quality: Quality): Check {
  return {
    name: `Fog, ${quality}`,
    async run(studio) {
      const { meter, lighting } = studio;
      studio.arrange(floorOf(BRIGHT), SHADE, LIGHTS.Point);
      const toxin = new Toxin(meter, { bounds: new Box3(new Vector3(-7, 0, -7), new Vector3(7, 2.2, 7)) });
      toxin.settle();
      lighting.quality = quality;
      lighting.addFog(toxin, { glow: 0, edgeGlow: 0, beams: 0 });
      const picture = await studio.photograph(FROM_ABOVE, PICTURE_PIXELS * SCALE);
      toxin.dispose();

      const shareAt = (x: number, y: number): number =>
        picture.lux(x * SCALE + 2, y * SCALE + 2) / Math.PI / FLOOR_NITS;
      const feetAt = (x: number, y: number): Vector3 =>
        floorPointAt(FROM_ABOVE, PICTURE_PIXELS, x, y, FLOOR) as Vector3;
      const isSafe = (feet: Vector3): boolean => meter.safetyLux(feet) >= toxin.safeLux;
      const [unsafe, safe]: number[][] = [[], []];
      for (let y = 0; y < PICTURE_PIXELS; y += 2)
        for (let x = 0; x < PICTURE_PIXELS; x += 2) {
          if (!isSafe(feetAt(x, y))) unsafe.push(shareAt(x, y));
          else if (pointsAround(feetAt(x, y), FRINGE_METRES).every(isSafe)) safe.push(shareAt(x, y));
        }
      const [thinnest, thickest] = [Math.max(...unsafe), Math.min(...safe)];
      const percent = (share: number): string => `${(100 * (1 - share)).toFixed(0)}%`;
      const shown = (clear: number): Rgb => [0.04 + 0.8 * clear, 0.22 + 0.5 * clear, 0.09 + 0.35 * clear];
      return {
        passed: thinnest < MAX_UNSAFE_SHARE && thickest > MIN_SAFE_SHARE,
        finding: `It hides at least ${percent(thinnest)} of unsafe floor, and at most ${percent(thickest)} of safe floor.`,
        views: { Drawn: (x, y) => shown(shareAt(x, y)), Measured: (x, y) => shown(Number(isSafe(feetAt(x, y)))) },
      };
    },
  };
}

export const FOG_CHECKS: readonly Check[] = (['low', 'medium', 'high'] as const).map(fogCheck);
