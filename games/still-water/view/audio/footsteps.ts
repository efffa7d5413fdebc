import type { Random } from '../../../shared/random.js';
import { after, crackle, droplet, struck, tap, thump } from '../../../shared/sound/notes.js';
import type { Note } from '../../../shared/sound/sound.js';
import type { Footing } from '../../rules/terrain.js';
import { whoosh } from './shapes.js';

/** A straw sandal on each footing. No two steps are alike. */
export const FOOTSTEPS: Readonly<Record<Footing, (random: Random) => Note[]>> = {
  earth: (random) => [
    thump(130, 0.08, 0.05),
    { ...tap(random(380, 500), 0.12, 0.8), attackSeconds: 0.008 },
    crackle(random(800, 1100), 0.09, 0.06, 0.02),
  ],
  stone: (random) => [
    thump(180, 0.05, 0.04),
    tap(random(700, 900), 0.06, 0.7),
    tap(random(1300, 1700), 0.04, 0.25, random(0.03, 0.05)),
  ],
  wood: (random) => [
    thump(150, 0.1, 0.05),
    ...struck([1, 1.7, 2.9], random(300, 360), 0.16, 0.075),
    tap(random(600, 800), 0.05, 0.45, 0, 3),
  ],
  grit: (random) => [
    tap(random(400, 520), 0.07, 0.45),
    { ...crackle(random(900, 1200), 0.17, 0.22), lowpassHz: 3500 },
    { ...crackle(random(1800, 2400), 0.15, 0.05, 0.04), lowpassHz: 4500 },
  ],
  leaves: (random) => [
    tap(random(350, 450), 0.09, 0.4),
    whoosh(random(1100, 1400), 900, 0.24, 0.26, 0.04),
    { ...crackle(random(2600, 3400), 0.2, 0.035, 0.02), lowpassHz: 6000 },
  ],
  water: (random) => [
    tap(random(380, 480), 0.08, 0.45),
    whoosh(650, random(1400, 1800), 0.26, 0.5, 0.03),
    ...after(random(0.05, 0.14), [droplet(random(420, 800), 0.04)]),
  ],
};
