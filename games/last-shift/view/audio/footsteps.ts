import type { Random } from '../../../shared/random.js';
import { after, BAR, crackle, hiss, PLATE, struck, tap, thump } from '../../../shared/sound/notes.js';
import type { Note } from '../../../shared/sound/sound.js';

/** One contact of a boot with each floor. */
const CONTACTS = {
  concrete: (random) => [
    thump(140, 0.08, 0.07),
    tap(random(420, 560), 0.09, 1),
    tap(random(1100, 1500), 0.05, 0.42),
    crackle(random(1500, 2200), 0.07, 0.07, 0.01),
  ],
  grating: (random) => [
    thump(150, 0.07, 0.05),
    tap(random(900, 1300), 0.05, 0.35),
    ...struck(BAR, random(390, 470), 0.22, 0.035),
    ...struck(BAR, random(620, 760), 0.16, 0.025, 0.012),
    { ...crackle(random(1300, 1700), 0.16, 0.28, 0.02), q: 6 },
  ],
  plate: (random) => [
    thump(130, 0.1, 0.06),
    tap(random(600, 800), 0.05, 0.65),
    ...struck(PLATE, random(235, 290), 0.3, 0.045),
  ],
  rock: (random) => [
    thump(120, 0.08, 0.06),
    tap(random(350, 450), 0.07, 0.5),
    crackle(random(800, 1100), 0.15, 0.24),
    crackle(random(1700, 2300), 0.19, 0.1, 0.02),
  ],
  timber: (random) => [
    thump(150, 0.09, 0.06),
    tap(random(500, 650), 0.06, 0.8, 0, 3),
    ...struck([1, 1.7, 2.9], random(270, 330), 0.12, 0.09),
  ],
  cloth: (random) => [thump(120, 0.09, 0.04), { ...tap(random(380, 480), 0.13, 0.6), attackSeconds: 0.014 }],
  water: (random) => [
    tap(random(400, 500), 0.07, 0.5),
    { ...hiss(800, random(1500, 2000), 0.2, 0.45, 0.025), lowpassHz: 3000 },
    { wave: 'sine', hz: random(450, 700), toHz: 1200, seconds: 0.07, gain: 0.03, delaySeconds: random(0.05, 0.12) },
  ],
} satisfies Record<string, (random: Random) => Note[]>;

export type Footing = keyof typeof CONTACTS;
export const FOOTINGS = Object.keys(CONTACTS) as Footing[];

/** Heel, toe and the swish of overalls. No two are alike. The toe follows sooner at a run. */
export function footstep(footing: Footing, random: Random, isRunning = false): Note[] {
  const toeShare = random(0.35, 0.6);
  const toe = CONTACTS[footing](random).map((note) => ({ ...note, hz: 1.12 * note.hz, gain: toeShare * note.gain }));
  return [
    ...CONTACTS[footing](random),
    ...after(random(0.06, 0.085) * (isRunning ? 0.6 : 1), toe),
    { ...hiss(random(900, 1300), 1600, 0.2, 0.035, 0.08), delaySeconds: 0.08, lowpassHz: 2500 },
  ];
}
