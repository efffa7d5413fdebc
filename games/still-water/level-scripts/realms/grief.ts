// Grief: a drowned stroll garden, from a temple's raked court, past a tea house, down to the ford where the mother called.
import { MathUtils, type Scene } from 'three';
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import { pairs } from '../../../shared/art/shapes.js';
import type { Painter } from '../land/ground-mesh.js';
import { Landscape } from '../land/landscape.js';
import { gate, glade, keepsake, mirror, shrine } from '../land/pilgrimage.js';
import { blotch } from '../land/plan.js';
import { morning, sunlight } from '../land/sunlight.js';
import { surface } from '../materials.js';
import { breadBasket } from '../props/keepsakes.js';
import { FADED } from './grief-garden.js';
import { layDrownedGarden } from './grief-land.js';
import { COURT_ISLANDS, dressDrownedGarden } from './grief-scenery.js';

const { smoothstep } = MathUtils;

/** Its mirrors start by facing its middle. */
function mirroredGlade(land: Landscape, middle: Spot, mirrors: number[], outline: number[]): void {
  glade(land, middle, outline);
  for (const [x, z] of pairs(mirrors)) mirror(land, [x, z], Math.atan2(middle[0] - x, middle[1] - z));
}

function layGlades(land: Landscape): void {
  mirroredGlade(
    land,
    [33, 1],
    [27, -3.8, 39.2, -3.6, 35.6, 7.2],
    [22.6, -7.4, 43.4, -7.4, 43.4, 6.2, 40.2, 9.4, 22.6, 9.4],
  );
  mirroredGlade(
    land,
    [-16.4, 25.8],
    [-23.4, 23.4, -12.8, 19.9, -13, 31.8],
    [-6.4, 18.6, -9.8, 17, -22.4, 17, -26.2, 20.8, -26.6, 28.8, -23.2, 33.3, -11.1, 33.4, -6.4, 29.6, -5.2, 24],
  );
  mirroredGlade(
    land,
    [26.2, 50],
    [21.6, 44.2, 32, 45.4, 21, 54.6],
    [16.4, 40, 30.4, 40.6, 36.8, 44.6, 37.8, 53, 33.6, 59.4, 19.6, 59.8, 15.2, 54.4, 15.2, 48.6, 16.4, 47],
  );
  mirror(land, [7, -4.2], -0.5);
}

function painter(land: Landscape): Painter {
  return (x, z, y) => {
    const fray = 2 * (blotch(x, z, 1.6) - 0.5);
    const path = 1 - smoothstep(land.metresToPath(x, z) + fray, 0.4, 1.6);
    const within = (glade: number, metres: number): number =>
      smoothstep(-land.glades[glade].signedMetres(x, z) + fray, metres - 0.6, metres + 0.6);
    if (Math.abs(y - 10) < 0.01 && x > 18) {
      const shore = Math.min(...COURT_ISLANDS.map(([atX, atZ, metres]) => Math.hypot(x - atX, z - atZ) - metres));
      return [smoothstep(shore + 0.5 * fray, 0.2, 1.1), path, 0];
    }
    const shingle = y < 0.05 ? 0.25 + 0.4 * smoothstep(blotch(z, x, 3), 0.4, 0.65) : 0;
    const sand = y < 0.05 ? smoothstep(0.5 * blotch(x, z, 5) - 4 * y, 0.36, 0.5) : 0;
    // In the tea garden the path is only stones in the moss.
    const trodden = path * (1 - 0.35 * within(1, 1));
    const puddles = smoothstep(blotch(z, x, 3.6), 0.61, 0.7) * (1 - Math.max(path, within(1, 1), within(2, 1)));
    return [sand, Math.max(trodden, shingle * (1 - sand)), y < 0.05 ? 0 : puddles];
  };
}

export function grief(): Scene {
  const land = new Landscape('grief', surface('Crag', 0x8c949c, 0xa09888));
  layDrownedGarden(land);
  const { tiles } = FADED;
  shrine(land, [0, 0], { gives: 'stillness', tiles });
  for (const spot of pairs([19, 20, -11, 44, 50, 50.4])) shrine(land, spot, { tiles });
  layGlades(land);
  keepsake(land, [-8, 9.2], breadBasket(), 20);
  gate(land, [60, 40.2], tiles);
  dressDrownedGarden(land);
  const layers = [
    surface('Moss', 0x84988c, 0x64a040),
    surface('Gravel', 0xc4c8cc, 0xe4d6b4),
    surface('Paving', 0x9098a4, 0xb0a494, 0.5),
    surface('Mire', 0x2c3c50, 0x4c5448, 0.4),
  ];
  const Troubled = sunlight({
    headingDegrees: 230,
    elevationDegrees: 50,
    lux: 7.5,
    color: [0.88, 0.94, 1],
    softnessDegrees: 6,
    skyLux: 7,
    skyColor: [0.76, 0.86, 1],
    exposure: 0.17,
  });
  return land.finish(layers, painter(land), { presets: { Troubled, Mastered: morning(130) }, safeLux: 30 });
}
