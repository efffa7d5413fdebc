// Anger: the burnt battlefield of Reed Ford, from the ferry's landing up to a caldera.
import { MathUtils, type Scene } from 'three';
import type { Painter } from '../land/ground-mesh.js';
import { Landscape } from '../land/landscape.js';
import { gate, glade, keepsake, shrine } from '../land/pilgrimage.js';
import { blotch } from '../land/plan.js';
import { morning, sunlight } from '../land/sunlight.js';
import { surface } from '../materials.js';
import { chippedCup } from '../props/keepsakes.js';
import { Prop } from '../props/prop.js';
import { basaltStack } from '../props/rocks.js';
import { palisade } from '../props/war.js';
import { layReedFord } from './anger-land.js';
import { colossalHand, colossalHead, siegeTower, tower } from './anger-ruins.js';
import { dressReedFord } from './anger-scenery.js';

const { smoothstep } = MathUtils;

/** Each glade, with the covers that shade it. */
function layGlades(land: Landscape): void {
  const { random, rock } = land;
  glade(
    land,
    [-6.5, -22],
    [
      -15, -14.2, -4.4, -14.2, 1, -16.4, 2.4, -24, 1.8, -32.8, -8, -32.8, -8.2, -28.8, -11.8, -28.8, -12, -32.8, -21.8,
      -32.8, -22.2, -25, -21.2, -16.2,
    ],
  );
  land.put(siegeTower(random), [-18.4, -18.8], { turn: 0.08 });
  land.put(tower(random, [2.8, 3.9, 3.6], true), [-19.4, -30.2]);
  land.put(palisade(random, 4.2, 2.9), [-20.4, -25.8], { turn: 1.6 });
  land.put(tower(random, [2.6, 4.7, 3.7], false), [-13.8, -23.6], { turn: 0.12 });

  glade(
    land,
    [33.5, -54],
    [21.2, -47, 23, -44.2, 32, -43.8, 40.6, -45.2, 43.8, -53, 42, -61.6, 36, -63.8, 26, -63.8, 21.2, -62.4],
  );
  const head = new Prop().include(colossalHead(), [0, 1.5, 0], { pitch: -0.42, roll: -0.2 }).barCircle([0, -0.3], 1.9);
  land.put(head, [24.4, -60], { turn: 0.2, scale: 1.15 });
  land.put(colossalHand(), [28.4, -54.6], { turn: -0.6, scale: 1.05 });
  land.put(palisade(random, 4, 3.6), [23.2, -48], { turn: 1.95 });

  glade(
    land,
    [4, -95],
    [
      -2.4, -85.8, 6.4, -85.8, 11.8, -88.4, 13.8, -95, 12.2, -102.2, 6.2, -105, -2.2, -105, -8.2, -102.8, -10.4, -95,
      -8.2, -88.4,
    ],
  );
  land.put(basaltStack(random, rock, [1.1, 4.5, 1.6]), [-5.8, -90]);
  land.put(basaltStack(random, rock, [1.1, 4.9, 1.7]), [-8, -97]);
  land.put(basaltStack(random, rock, [1.5, 2, 1.3]), [-5.8, -101]);
  land.put(basaltStack(random, rock, [1, 4.2, 1.6]), [-2.6, -102]);
}

/** Glades are mostly ash, which is pale and plain, and have no cinders: nothing there but a shadow is dark. */
function painter(land: Landscape): Painter {
  return (x, z, y) => {
    const fray = 2.4 * (blotch(x, z, 1.6) - 0.5);
    const inGlade = 1 - smoothstep(Math.min(...land.glades.map((glade) => glade.signedMetres(x, z))), -1, 2);
    const road = (1 - 0.3 * inGlade) * (1 - smoothstep(land.metresToPath(x, z) + fray, 0.5, 1.9));
    const isCourt = land.terraceAt(x, z)?.edge === 'masonry' && y > 2;
    const court = isCourt ? 0.7 * smoothstep(blotch(z, x, 4), 0.35, 0.65) : 0;
    const fromVent = Math.hypot(x - 2.5, z + 95.4) + 0.5 * fray;
    const caldera = 0.8 * (smoothstep(fromVent, 4, 5.2) - smoothstep(fromVent, 6, 7.2));
    const drift = 1 - smoothstep(land.metresToCliff(x, z) + fray, 0.6, 2.6);
    const ash = smoothstep(blotch(x, z, 7) + 0.07 * inGlade, 0.38, 0.56) * smoothstep(fromVent, 2, 4);
    const paving = Math.max(road, court, caldera);
    const burn = land.terraceAt(x, z)?.isWalked ? -0.04 : 0.2;
    const cinders = smoothstep(blotch(z, x, 6) + burn, 0.56, 0.74) * (1 - inGlade);
    return [Math.max(drift, ash), paving, cinders * (1 - paving)];
  };
}

export function anger(): Scene {
  const land = new Landscape('anger', surface('Crag', 0x6e6870, 0x9c968a));
  layReedFord(land);
  shrine(land, [0, 0]);
  shrine(land, [-3, -39.8], { gives: 'dash' });
  shrine(land, [22.5, -76.6]);
  shrine(land, [-2, -114]);
  layGlades(land);
  keepsake(land, [17.4, -62.4], chippedCup(), 18);
  gate(land, [8, -122.4]);
  dressReedFord(land);
  const layers = [
    surface('Scorched earth', 0x7e746e, 0x6f9444),
    surface('Ash', 0x8a8c94, 0x7fa44c),
    surface('Basalt', 0xa4a09c, 0xb0a898, 0.7),
    surface('Cinders', 0x484448, 0x54803c),
  ];
  const Troubled = sunlight({
    headingDegrees: 260,
    elevationDegrees: 22,
    lux: 58,
    color: [1, 0.48, 0.26],
    softnessDegrees: 0.6,
    skyLux: 12,
    skyColor: [0.62, 0.58, 1],
    exposure: 0.115,
  });
  return land.finish(layers, painter(land), {
    presets: { Troubled, Mastered: morning(125) },
    safeLux: 25,
    sundial: { swingDegrees: 15, seconds: 90 },
  });
}
