// Fear: the night after the battle, from the company's camp in the marsh, past the ferry and the graves, up to the watchtower.
import { Box3, MathUtils, Object3D, type Scene, Vector3 } from 'three';
import { placed } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { pairs } from '../../../shared/art/shapes.js';
import type { Painter } from '../land/ground-mesh.js';
import { Landscape } from '../land/landscape.js';
import { gate, glade, keepsake, lantern, sentry, shrine } from '../land/pilgrimage.js';
import { blotch } from '../land/plan.js';
import { morning, sunlight } from '../land/sunlight.js';
import { surface } from '../materials.js';
import { flint } from '../props/keepsakes.js';
import { layMarshAndHill } from './fear-land.js';
import { dressMarshAndHill } from './fear-scenery.js';

const { smoothstep } = MathUtils;

function layGlades(land: Landscape): void {
  const landing = [-8, -17.4, -2.4, -14.6, 8.4, -14.2, 13.8, -17.6, 14.8, -25, 11.6, -31.2, 1, -32.2, -6.8, -30.8];
  glade(land, [3, -23.2], [...landing, -8.9, -24]);
  glade(land, [12, -69.2], [1.4, -64.6, 4.8, -61.4, 19.2, -61.4, 22.6, -64.6, 22.6, -77.4, 1.4, -77.4]);
  const summit = [-22.6, -101.6, -7.6, -101.4, -3.6, -105.8, -3.2, -114.4, -7.6, -119.4, -19.4, -119.8, -25.2, -116];
  glade(land, [-14, -110.2], [...summit, -25.4, -106.6]);
  for (const spots of [
    [8, -23.2, -2, -22],
    [7, -66.6, 17, -66.6, 12, -74.2],
    [-19.2, -107.8, -9, -107.4, -13, -115],
    // The one that the sentry did not light.
    [8.4, 1.8],
  ])
    for (const spot of pairs(spots)) lantern(land, spot);
}

function postSentries(land: Landscape): void {
  sentry(land, 1, [14, 0.1, -50.4], [5, -50.4, 5, -42.4, 14, -42.4]);
  sentry(land, 1, [19, -57.4], [6.6, -58]);
  sentry(land, 2, [-8.2, -91.6], [-13.4, -94.6]);
  sentry(land, 2, [-12.6, -98], [-16.4, -95.4, -20.6, -93, -16.4, -95.4]);
}

/** It reaches so far under the marsh that open water lies clear of it. */
function fog(name: string, min: Triple, max: Triple): Object3D {
  const bounds = new Box3(new Vector3(...min), new Vector3(...max));
  const node = placed(new Object3D(), name, bounds.getCenter(new Vector3()).toArray());
  const size = bounds.getSize(new Vector3()).toArray();
  node.userData.gloam = { toxin: { size, height: 0.8, cell: 0.4, color: [0.24, 0.3, 0.6] } };
  return node;
}

function painter(land: Landscape): Painter {
  return (x, z, y) => {
    const fray = 2.2 * (blotch(x, z, 1.6) - 0.5);
    const path = 1 - smoothstep(land.metresToPath(x, z) + fray, 0.4, 1.7);
    const yard = Math.abs(y - 3) < 0.1 ? 0.15 + 0.5 * smoothstep(blotch(z, x, 4), 0.4, 0.65) : 0;
    const paving = Math.max(path, yard);
    // The isles that cannot be reached are bog, and those that can have none.
    const bog = y < -0.2 && land.terraceAt(x, z)?.isWalked === false ? smoothstep(blotch(z, x, 3.4), 0.35, 0.6) : 0;
    const isInReeds = y < 1 && x < 2 && z < -45.6;
    const litter = isInReeds ? 0 : smoothstep(blotch(x, z, 5) + (y > 5 ? 0.06 : -0.06), 0.44, 0.62);
    return [Math.max(litter, smoothstep(-y, 0.05, 0.4)), paving, bog * (1 - paving)];
  };
}

export function fear(): Scene {
  const land = new Landscape('fear', surface('Crag', 0x98a4b8, 0x94988c));
  layMarshAndHill(land);
  shrine(land, [0, 0]);
  shrine(land, [-10, -41.4], { gives: 'palm' });
  shrine(land, [11, -87]);
  shrine(land, [8, -112]);
  layGlades(land);
  postSentries(land);
  keepsake(land, [-20.4, -68.6], flint(), 7);
  gate(land, [17, -121.4]);
  dressMarshAndHill(land);
  land.scene.add(fog('Marsh fog', [-27, -2.4, -60], [24, 3.6, 9]), fog('Hill fog', [-29, -2.4, -130], [30, 15, -60]));
  const layers = [
    surface('Moss', 0x68a488, 0x5c9440),
    surface('Needles', 0x98846c, 0x90804c),
    surface('Paving', 0xc4c8cc, 0xb0a898, 0.7),
    surface('Bog', 0x2c3434, 0x4c4c38, 0.3),
  ];
  const Troubled = sunlight({
    headingDegrees: 342,
    elevationDegrees: 44,
    lux: 2.2,
    color: [0.6, 0.76, 1],
    skyLux: 2.7,
    // The moon is behind things, so their fronts are lit from the water.
    groundColor: [0.5, 0.58, 0.9],
    skyColor: [0.48, 0.58, 1],
    exposure: 0.42,
  });
  return land.finish(layers, painter(land), { presets: { Troubled, Mastered: morning(130) }, safeLux: 10 });
}
