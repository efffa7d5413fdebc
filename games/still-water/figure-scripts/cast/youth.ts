import type { Design } from '../design.js';
import type { Keyed } from '../moves/keying.js';
import { bands, fade, mix } from '../paint.js';
import { CLOTH, skirt, streamer, wideSleeves } from './cloth.js';
import { GAIT, hair, MOVES, ON_GUARD, SKIN, scarf, spear } from './past-self.js';
import { collar, face, INK, LINEN, onHead, onStaff, person } from './person.js';

/** Seventeen and barefoot, with a spear that is too long for him. */
export function youth(): Design {
  const [hemp, indigo] = [0xb8d0dc, 0x34507c];
  const body = person(SKIN, indigo, SKIN, SKIN);
  body.lathe(
    [
      [1.45, 0.07],
      [1.41, 0.14, 0.11],
      [1.34, 0.215, 0.135],
      [1.2, 0.195, 0.15],
      [1.06, 0.18, 0.15],
      [1, 0.16, 0.13],
    ],
    hemp,
    body.armature.near('hips', 'chest'),
    { sides: 14, folds: 0.03 },
  );
  collar(body, indigo, 0.148);
  body.lathe(
    [
      [1.02, 0.16, 0.13],
      [0.98, 0.195, 0.16],
      [0.93, 0.17, 0.14],
    ],
    0xb89858,
    'hips',
  );
  skirt(
    body,
    [
      [0.96, 0.17, 0.14],
      [0.83, 0.23, 0.18],
      [0.68, 0.265, 0.22],
      [0.64, 0.27, 0.225],
    ],
    bands(hemp, hemp, indigo),
    { isShort: true, sides: 16 },
  );
  wideSleeves(body, hemp, indigo, 0.55, 0.3);
  scarf(body);
  onHead(body, () => {
    face(body, SKIN, INK, 'boy');
    hair(body);
    body.tube(
      [
        [0, 0.9, -0.45, 0.22],
        [0, 1.25, -0.62, 0.2],
      ],
      LINEN,
      'head',
    );
    streamer(
      body,
      'topknot',
      'head',
      [
        [0, 1.2, -0.6, 0.16],
        [0, 1.55, -1.05, 0.36],
        [0, 1.05, -1.6, 0.3],
        [0, 0.1, -1.65, 0],
      ],
      fade(0x24202a, mix(0x24202a, indigo, 0.4)),
      { flat: 0.8, sides: 5, spring: { ...CLOTH, hertz: 3.2, plumb: 0.2 } },
    );
  });
  onStaff(body, () => spear(body, 0xb89858));
  const stance: Keyed = {
    ...ON_GUARD,
    hips: [0, -0.06, -0.03],
    chest: [10, -4, 0],
    head: [14, 0, 0],
    footL: [0.02, 0, 0.16],
    footR: [0.04, 0, -0.14],
    toes: [0, 0, -4],
    staff: [32, 30, 0.2],
    grip: [1, 0.3, 0],
  };
  return {
    sculpture: body,
    scale: 1.14,
    aura: 0xffe8d0,
    gait: { ...GAIT, stepMetres: 1.1, liftMetres: 0.3, legRadiusMetres: 0.16 },
    stance,
    clips: MOVES,
  };
}
