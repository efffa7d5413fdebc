import type { Quality } from 'gloam/render';
import { type Object3D, Vector3 } from 'three';
import { floorPointAt, holdAgainstMeter } from './agreement.js';
import { CRATES, FLOOR, FROM_ABOVE, floorOf, LIGHTS } from './props.js';
import { type Check, PICTURE_PIXELS, type Rgb } from './studio.js';

const MAX_ERROR = 0.05;
const UP = new Vector3(0, 1, 0);

function lightCheck(name: string, quality: Quality, lights: Object3D[]): Check {
  const shown = ([r, g, b]: Rgb): Rgb => {
    const [x, y, z] = [r, g, b].map((lux) => lux / (lux + 14 * lights.length));
    return [x, y, z];
  };
  return {
    name,
    async run(studio) {
      studio.arrange(floorOf(), ...CRATES, ...lights);
      studio.lighting.quality = quality;
      const picture = await studio.photograph(FROM_ABOVE);
      const { compared, worst, worstAt } = holdAgainstMeter(picture, FROM_ABOVE, studio.meter, FLOOR);
      const passed = worst < MAX_ERROR;
      const off = `${(100 * worst).toFixed(2)}%`;
      return {
        passed,
        finding: passed ? `Within ${off} at ${compared} places.` : `Off by ${off}: ${worstAt}.`,
        views: {
          Drawn: (x, y) => shown(picture.rgb(x, y)),
          Measured: (x, y) =>
            shown(studio.meter.read(floorPointAt(FROM_ABOVE, PICTURE_PIXELS, x, y, FLOOR) as Vector3, UP).rgb),
        },
      };
    },
  };
}

export const LIGHT_CHECKS: readonly Check[] = [
  ...Object.entries(LIGHTS).map(([name, light]) => lightCheck(name, 'high', [light])),
  ...(['low', 'medium'] as const).map((quality) =>
    lightCheck(`All lights, ${quality}`, quality, Object.values(LIGHTS)),
  ),
];
