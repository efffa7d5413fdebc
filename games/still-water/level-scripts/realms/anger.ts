// Anger: the burnt battlefield of Reed Ford, from the ferry's landing up to a caldera.
import { MathUtils, type Scene } from 'three';
import type { Painter } from '../land/ground-mesh.js';
import { Landscape } from '../land/landscape.js';
import { gate, glade, keepsake, shrine } from '../land/pilgrimage.js';
import { blotch } from '../land/plan.js';
import { morning, sunlight } from '../land/sunlight.js';
import { surface } from '../materials.js';
import { Prop } from '../props/prop.js';
import { basaltStack } from '../props/rocks.js';
import { plasterWall, stoneWall } from '../props/walls.js';
import { layReedFord } from './anger-land.js';
import { colossalHand, colossalHead, siegeTower, tower } from './anger-ruins.js';
import { dressReedFord } from './anger-scenery.js';
import { chippedCup, palisade } from './anger-wreck.js';

const { smoothstep } = MathUtils;
const ACROSS_THE_SUN = { turn: Math.PI / 2 };

/** Each glade, with the covers that shade it. */
function layGlades(land: Landscape): void {
  const { random, rock } = land;
  glade(
    land,
    [-6.5, -22],
    [-15, -14.2, -4.4, -14.2, 1, -16.4, 2.4, -24, 1.8, -32.8, -21.8, -32.8, -22.2, -25, -21.2, -16.2],
  );
  land.put(siegeTower(random), [-19.2, -19.6], { turn: 0.08 });
  land.put(tower(random, [2.6, 4.6, 4], false), [-19.6, -30]);
  land.put(stoneWall(random, [3.9, 4.3, 1.4], 0.35), [-13.4, -24], ACROSS_THE_SUN);

  glade(
    land,
    [33.5, -54],
    [21.2, -47, 23, -44.2, 32, -43.8, 40.6, -45.2, 43.8, -53, 42, -61.6, 36, -63.8, 26, -63.8, 21.2, -62.4],
  );
  const head = new Prop().include(colossalHead(), [0, 1.5, 0], { pitch: -0.42, roll: -0.2 }).barCircle([0, -0.3], 1.9);
  land.put(head, [24.4, -59.6], { turn: 0.45 });
  land.put(colossalHand(), [28.6, -55.4], { turn: 1.05, scale: 0.95 });
  land.put(palisade(random, 3.8, 3.9), [22.8, -48.6], { turn: 1.75 });

  glade(
    land,
    [4, -95],
    [
      -2.4, -85.8, 6.4, -85.8, 11.8, -88.4, 13.8, -95, 12.2, -102.2, 6.2, -105, -2.2, -105, -8.2, -102.8, -10.4, -95,
      -8.2, -88.4,
    ],
  );
  land.put(basaltStack(random, rock, [1.1, 4.5, 1.6]), [-6.4, -90.6]);
  land.put(basaltStack(random, rock, [1.1, 4.9, 1.7]), [-8, -97]);
  land.put(basaltStack(random, rock, [1, 4.2, 1.6]), [-2.6, -102]);
}

function painter(land: Landscape): Painter {
  return (x, z, y) => {
    const fray = 2.4 * (blotch(x, z, 1.6) - 0.5);
    const road = 1 - smoothstep(land.metresToPath(x, z) + fray, 0.5, 1.9);
    const court = y > 2.9 && y < 3.1 && x < 4 ? 0.25 + smoothstep(blotch(z, x, 4), 0.35, 0.65) * 0.6 : 0;
    const fromVent = Math.hypot(x - 2.5, z + 95.4) + fray;
    const caldera = smoothstep(fromVent, 3, 4.5) - smoothstep(fromVent, 5.5, 7.2);
    const drift = 1 - smoothstep(land.metresToCliff(x, z) + fray, 0.6, 2.6);
    const paving = Math.max(road, court, caldera);
    const cinders = Math.max(smoothstep(blotch(z, x, 5), 0.57, 0.7), 1 - smoothstep(fromVent, 1, 3.4));
    return [Math.max(drift, smoothstep(blotch(x, z, 6), 0.46, 0.64)), paving, cinders * (1 - paving)];
  };
}

export function anger(): Scene {
  const land = new Landscape('anger', surface('Crag', 0x8c7468, 0x9c968a));
  layReedFord(land);
  shrine(land, [0, 0]);
  shrine(land, [-3, -39.8], { gives: 'dash' });
  shrine(land, [22.5, -76.6]);
  shrine(land, [-2, -114]);
  layGlades(land);
  keepsake(land, [17.4, -62.4], chippedCup());
  gate(land, [8, -122.4]);
  for (const x of [2.5, 10.5]) land.putAlong([x, -122.4, x + 3, -122.4], plasterWall);
  dressReedFord(land);
  const layers = [
    surface('Scorched earth', 0x9c8068, 0x6f9444),
    surface('Ash', 0xa8a29e, 0x8fac54),
    surface('Basalt', 0x6c6c78, 0xa09c94, 0.7),
    surface('Cinders', 0x544844, 0x54803c),
  ];
  const Troubled = sunlight({
    headingDegrees: 260,
    elevationDegrees: 24,
    lux: 48,
    color: [1, 0.5, 0.26],
    softnessDegrees: 0.6,
    skyLux: 10,
    skyColor: [0.62, 0.58, 1],
    exposure: 0.115,
  });
  return land.finish(layers, painter(land), {
    presets: { Troubled, Mastered: morning(125) },
    safeLux: 25,
    sundial: { swingDegrees: 20, seconds: 90 },
  });
}
