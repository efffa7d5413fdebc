import { expect, test } from 'vitest';
import { BOON_NAMES, skillOf } from '../../../games/still-water/rules/techniques.ts';
import { at, inYard, loadYard, once, target, YARD } from '../../support/still-water.js';

const yard = await loadYard();
const harmTo = ({ health, fullHealth }) => fullHealth - health;
const swing = { swing: true };

/** Each does something that only its boon makes come true. The monk faces −Z. */
const TRIALS = {
  reed({ realm, play }) {
    const demon = target(realm, at(0, -3.5));
    play(1, once(swing));
    return harmTo(demon) > 0;
  },
  wheel({ realm, play }) {
    const demon = target(realm, at(0, 1.8));
    play(1, once(swing));
    return harmTo(demon) > 0;
  },
  stone: ({ play }) => play(2, () => swing).filter((type) => type === 'swing' || type === 'slam')[1] === 'slam',
  skip: ({ play }) =>
    play(0.6, () => ({ point: at(20, 0), dash: true })).filter((type) => type === 'dash').length === 2,
  heron({ realm, play }) {
    const demon = target(realm, at(2, 0));
    play(1, once({ point: at(9, 0), dash: true }));
    return harmTo(demon) > 0;
  },
  breaker({ play }) {
    play(0.3, once({ point: at(9, 0), dash: true }));
    return play(1, once(swing)).includes('slam');
  },
  undertow({ realm, play }) {
    const demon = target(realm, at(5, 0));
    play(1.5, once({ point: at(9, 0), palm: true }));
    return Math.abs(demon.position.x - 1.5) < 0.2;
  },
  bell({ realm, play }) {
    const demon = target(realm, at(-3, 0));
    play(1.5, once({ point: at(9, 0), palm: true }));
    return demon.position.x < -7;
  },
  spark({ monk, play }) {
    monk.position.x = 7;
    return play(1, once({ point: YARD.lantern, palm: true })).includes('kindle');
  },
  lotus({ monk, play }) {
    monk.focus = 100;
    play(1, () => ({ stillness: true, move: at(1, 0) }));
    return monk.action === 'still' && monk.position.x > 1.5;
  },
  pond({ realm, monk, play }) {
    const demon = target(realm, at(4.8, 0));
    [demon.kind.yieldsToStillness, monk.focus] = [true, 100];
    play(1, () => ({ stillness: true }));
    return harmTo(demon) > 0;
  },
  echo({ realm, play }) {
    const bystander = target(realm, at(2.5, 0));
    realm.spawn('youth', at(0, -2));
    const types = play(4, () => ({ stillness: realm.attacks[0]?.ticksLeft < 12 }));
    expect(types).toContain('parry');
    return bystander.position.x > 5;
  },
};

test.each(BOON_NAMES)('%s changes how its skill plays', (boon) => {
  const outcomes = [[], [boon]].map((boons) => {
    const game = inYard(yard, { boons });
    const outcome = TRIALS[boon](game);
    game.campaign.dispose();
    return outcome;
  });
  expect(outcomes).toEqual([false, true]);
});

test('a shrine gives one boon, which can be changed, lasts through a death, and puts out the one its skill had', () => {
  const { campaign, realm, play } = inYard(yard, { boons: ['reed', 'skip'] });
  const { offerings } = realm.way;
  expect(offerings.map(({ boon }) => skillOf(boon))).toEqual(['staff', 'staff']);
  for (const { id, boon } of offerings) {
    play(2, once({ target: id, click: true }));
    expect(realm.way.boons).toEqual(['skip', boon]);
  }
  campaign.step({ retry: true });
  expect(campaign.realm.way.boons).toEqual(['skip', offerings[1].boon]);
  expect(campaign.realm.way.offerings.map(({ boon }) => boon)).toEqual(offerings.map(({ boon }) => boon));
});

test('a keepsake adds a tenth to life, once and for good', () => {
  const { campaign, monk, play } = inYard(yard);
  const fetch = once({ point: YARD.keepsake, click: true });
  expect(play(3, fetch).filter((type) => type === 'keepsake')).toHaveLength(1);
  expect(monk.fullHealth).toBe(110);
  campaign.step({ retry: true });
  for (let tick = 0; tick < 180; tick++) campaign.step(fetch(tick));
  expect([campaign.realm.monk.health, campaign.progress.keepsakes]).toEqual([110, ['anger']]);
});
