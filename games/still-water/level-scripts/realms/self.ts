// Self: a still lake on the mountain's top, under the temple whose steps the monk sweeps.
import { MathUtils, type Scene } from 'three';
import { pairs } from '../../../shared/art/shapes.js';
import type { Painter } from '../land/ground-mesh.js';
import { Landscape } from '../land/landscape.js';
import { gate, glade, keepsake, lantern, mirror, shrine } from '../land/pilgrimage.js';
import { blotch } from '../land/plan.js';
import { morning, sunlight } from '../land/sunlight.js';
import { surface } from '../materials.js';
import { paperBoat } from '../props/keepsakes.js';
import { layMountainTop, STAGE_OUTLINE } from './self-land.js';
import { dressMountainTop } from './self-scenery.js';
import { JADE, lotusInlay, spiritScreen, tortoiseStele } from './self-temple.js';

const { smoothstep } = MathUtils;
const MIDDLE = [0, -37] as const;

function layStage(land: Landscape): void {
  const outline = pairs(STAGE_OUTLINE).flatMap(([x, z]) => [1.04 * x, MIDDLE[1] + 1.04 * (z - MIDDLE[1])]);
  glade(land, MIDDLE, outline);
  land.put(spiritScreen(), [-9.2, -39.6], { turn: 1.45, scale: 1.08 });
  land.put(tortoiseStele(), [-8.3, -32.8], { turn: 1.75 });
  land.put(lotusInlay(), MIDDLE);
  for (const spot of pairs([-4.2, -42.4, 7.6, -37.6, -0.6, -30.4])) lantern(land, spot);
  for (const spot of pairs([4.8, -43, 7, -32])) mirror(land, spot, 0, 2);
}

function painter(land: Landscape): Painter {
  return (x, z, y) => {
    const fray = 1.6 * (blotch(x, z, 1.6) - 0.5);
    const petals = smoothstep(blotch(x, z, 4), 0.52, 0.68);
    if (land.glades[0].contains(x, z)) {
      // A round of raked gravel in the marble.
      const metres = Math.hypot(x - MIDDLE[0], z - MIDDLE[1]);
      const ring = 1 - smoothstep(metres, 5.6, 6.3);
      const moss = smoothstep(metres + 3 * fray, 7.6, 11);
      return [petals, ring, (1 - ring) * (1 - 0.75 * moss)];
    }
    const metres = land.metresToPath(x, z) + fray;
    const isCourt = y > 7.4 && land.terraceAt(x, z)?.edge === 'masonry';
    return [petals, isCourt ? 1 - petals : 0.6 - 0.6 * smoothstep(metres, 1, 2.4), 1 - smoothstep(metres, 0.5, 1.7)];
  };
}

export function self(): Scene {
  const land = new Landscape('self', surface('Crag', 0x9490a4, 0xa8a4a0));
  layMountainTop(land);
  shrine(land, [0, 0], { tiles: JADE });
  shrine(land, [-6, -57.4], { tiles: JADE });
  layStage(land);
  keepsake(land, [-21.4, -23.2], paperBoat(), 14);
  gate(land, [4, -75], JADE, 6.5);
  dressMountainTop(land);
  const layers = [
    surface('Moss', 0x6c9468, 0x649444),
    surface('Petals', 0xe8a8c0),
    surface('Gravel', 0xb8b4b8, 0xb8a888),
    surface('Marble', 0xacb0bc, 0x9ca4b0, 0.5),
  ];
  const presets = {
    Troubled: sunlight({
      headingDegrees: 262,
      elevationDegrees: 20,
      lux: 28,
      color: [1, 0.58, 0.36],
      softnessDegrees: 0.6,
      skyLux: 6,
      skyColor: [0.46, 0.5, 1],
      exposure: 0.19,
    }),
    Night: sunlight({
      headingDegrees: 342,
      elevationDegrees: 42,
      lux: 3.4,
      color: [0.55, 0.7, 1],
      skyLux: 1.8,
      skyColor: [0.4, 0.5, 1],
      exposure: 0.3,
    }),
    'First light': sunlight({
      headingDegrees: 100,
      elevationDegrees: 30,
      lux: 3,
      color: [1, 0.7, 0.8],
      skyLux: 4,
      skyColor: [0.6, 0.6, 1],
      exposure: 0.2,
    }),
    Mastered: { ...morning(100), elevationDegrees: 32, exposure: 0.092 },
  };
  return land.finish(layers, painter(land), { presets, safeLux: 10, sundial: { swingDegrees: 14, seconds: 90 } });
}
