import type { Design } from '../design.js';
import { WINDED } from '../moves/staff/kneeling.js';
import { CHARGE } from '../moves/staff/running.js';
import { bands, shining } from '../paint.js';
import { flame } from './anatomy.js';
import { armour, GAIT, GOLD, hair, MOVES, ON_GUARD, SKIN, spear } from './past-self.js';
import { face, INK, onHead, onStaff, person } from './person.js';

/** A foot soldier in an iron hat, with fire in his lacing. */
export function soldier(): Design {
  const [iron, embers] = [0x4a3c42, shining(0xff6a14, 0.7)];
  const body = person(SKIN, 0x9a3a28, iron, INK);
  armour(body, iron, embers, 0x9a3a28, 1.3);
  onHead(body, () => {
    face(body, SKIN, INK, 'man');
    hair(body);
    body.within([0, 0.62, -0.25], 1, [-24, 0, 0], () =>
      body.lathe(
        [
          [0.95, 0],
          [0.78, 0.3],
          [0.5, 0.8],
          [0.4, 0.98],
          [0.04, 1.76],
          [-0.02, 1.92],
          [0.1, 0.8],
        ],
        bands(GOLD, iron, iron, iron, embers, iron),
        'head',
        { sides: 14 },
      ),
    );
  });
  body.both((side) => flame(body, side, 'chest', [0.27, 1.36, -0.1], 0.68, [-20, 0, -34]));
  onStaff(body, () => {
    spear(body, 0xa87040, shining(0xffa040, 0.8));
    flame(body, 'Spear', 'staff', [0, 1.05, 0], 0.42);
  });
  return {
    sculpture: body,
    scale: 1.52,
    aura: 0xffa060,
    gait: GAIT,
    stance: ON_GUARD,
    clips: { ...MOVES, ...CHARGE, spent: WINDED },
  };
}
