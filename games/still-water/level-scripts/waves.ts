import type { Parts } from '../rules/parts.js';
import type { RealmName } from '../rules/progress.js';

/** Who comes in each of a realm's glades. */
export const FIGHTS: Readonly<Record<RealmName, readonly Pick<Parts['glade'], 'waves' | 'hours'>[]>> = {
  anger: [
    { waves: [['ember'], ['ember', 'ember'], ['ember', 'ember', 'ember']] },
    { waves: [['grudge'], ['grudge', 'ember', 'ember'], ['grudge', 'grudge', 'ember', 'ember', 'ember']] },
    { waves: [['anger']] },
  ],
  fear: [
    { waves: [['lurker'], ['lurker', 'lurker'], ['lurker', 'lurker', 'lurker', 'lurker']] },
    { waves: [['watcher'], ['watcher', 'lurker', 'lurker'], ['watcher', 'lurker', 'lurker', 'lurker', 'lurker']] },
    { waves: [['fear']] },
  ],
  grief: [
    { waves: [['mourner'], ['mourner', 'mourner'], ['mourner', 'mourner', 'mourner', 'mourner']] },
    {
      waves: [
        ['shroud', 'mourner'],
        ['shroud', 'mourner', 'mourner', 'grudge'],
        ['shroud', 'shroud', 'mourner', 'mourner', 'mourner'],
      ],
    },
    { waves: [['grief']] },
  ],
  self: [{ waves: [['soldier'], ['captain'], ['youth']], hours: ['Troubled', 'Night', 'First light'] }],
};
