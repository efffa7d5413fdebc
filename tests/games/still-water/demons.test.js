import { describe, expect, test } from 'vitest';
import { stalk } from '../../../games/still-water/rules/ai/moves.ts';
import { DEMON_NAMES } from '../../../games/still-water/rules/parts.ts';
import { GUARD_WORDS } from '../../../games/still-water/view/story.ts';
import { at, dummy, inYard, loadYard, once, YARD } from '../../support/still-water.js';

const [night, day] = await Promise.all([loadYard(), loadYard(50)]);

/** One stroke. Returns why it did nothing, or else "hit". */
function stroke({ play, events }, { id, name }) {
  const from = events.length;
  play(2.5, once({ target: id, click: true }));
  const outcome = events.slice(from).find(({ type, demon }) => demon === name && /glance|hit/i.test(type));
  return outcome?.guard ?? (outcome && 'hit');
}

describe('anger', () => {
  test.each([
    [3.6, 'hit'],
    [4.4, 'hot'],
  ])('%f m from a wall whose shadow reaches 3.75 m at ankle height: %s', (metres, outcome) => {
    const game = inYard(day);
    const demon = dummy(game.realm, 'ember', at(0, 12 - metres));
    game.monk.position.set(2, 0, 12 - metres);
    game.play(1);
    expect(stroke(game, demon)).toBe(outcome);
  });

  test('catches again in the sun', () => {
    const { realm, play } = inYard(day);
    const demon = dummy(realm, 'ember', at(0, 10));
    expect(play(1)).toContain('quench');
    demon.position.z = 4;
    expect([play(3).includes('ignite'), play(2).includes('ignite')]).toEqual([false, true]);
  });

  test.each([
    [Math.PI, 'slab'],
    [0, 'hit'],
  ])('a grudge in the sun, with a heading of %f: %s', (heading, outcome) => {
    const game = inYard(day);
    expect(stroke(game, dummy(game.realm, 'grudge', at(0, 2), heading))).toBe(outcome);
  });
});

describe('fear', () => {
  test('is hurt only in light', () => {
    const game = inYard(night);
    game.monk.position.copy(YARD.lantern).x += 2.6;
    const demon = dummy(game.realm, 'lurker', at(14, 1.6));
    expect(stroke(game, demon)).toBe('dark');
    expect(game.play(1, once({ target: game.realm.lanterns[0].id, click: true }))).toContain('kindle');
    expect(stroke(game, demon)).toBe('hit');
  });

  test.each([
    ['in its beam', 5, false, true],
    ['in the dark beyond its beam', 11, false, false],
    ['there, by a lit lantern', 11, true, true],
    ['behind it, by a lit lantern', -3, true, false],
  ])('a watcher, with the monk %s', (_, aheadMetres, isLit, sees) => {
    const { realm, monk, play } = inYard(night);
    monk.position.copy(YARD.lantern).z += 1.2;
    if (isLit) realm.lanterns[0].strike();
    dummy(realm, 'watcher', monk.position.clone().add(at(0, -aheadMetres)), 0);
    expect(play(5).includes('alarm')).toBe(sees);
  });

  test.each([
    ['hurts one who stays beside it', {}, true],
    ['is cut short by the palm', { palm: true }, false],
  ])('its scream %s', (_, input, hurts) => {
    const { realm, monk, play } = inYard(night);
    realm.lanterns[0].strike();
    const fear = realm.spawn('fear', YARD.lantern.clone().add(at(1.4, 0)));
    monk.position.copy(fear.position).z += 1.6;
    play(9, () => (realm.lanterns[0].ticksLeft > 0 ? {} : undefined));
    expect(play(1, once({ ...input, point: fear.position })).includes('hurt')).toBe(hurts);
  });

  test('one stroke ends a watcher from behind, and none does once it has seen the monk', () => {
    const game = inYard(night);
    const [away, facing] = [0, Math.PI].map((heading) => () => dummy(game.realm, 'watcher', at(0, 6), heading));
    const first = away();
    expect([stroke(game, first), first.isDown]).toEqual(['hit', true]);
    game.monk.position.set(0, 0, 0);
    expect(stroke(game, facing())).toBe('seen');
  });
});

describe('grief', () => {
  function byMirror() {
    const game = inYard(night);
    const [mirror] = game.realm.mirrors;
    const turn = () => {
      game.monk.position.copy(YARD.mirror).x += 2;
      return game.play(1, once({ target: mirror.id, click: true }));
    };
    return { ...game, mirror, turn };
  }

  test('a mirror throws four fifths of the light on it toward the striker, and none aside, until it mists', () => {
    const { realm, mirror, turn, play } = byMirror();
    const luxAt = (x, z) => realm.meter.safetyLux(at(x - 12, z));
    expect([luxAt(6, 0), turn().includes('gleam')]).toEqual([0, true]);
    // Less what its colour and its range take: a tenth or so.
    expect(luxAt(7, 0) / mirror.lux).toBeGreaterThan(0.65);
    expect(luxAt(7, 0) / mirror.lux).toBeLessThan(0.8);
    for (let metres = 1; metres <= 12; metres += 0.5) expect(luxAt(metres, 0), `${metres} m`).toBeGreaterThan(30);
    expect([luxAt(0, 6), luxAt(-6, 0)]).toEqual([0, 0]);
    expect([play(25).includes('mist'), luxAt(6, 0)]).toEqual([true, 0]);
  });

  test('a mourner gives way to stillness only in light', () => {
    const { realm, monk, events, play, turn } = byMirror();
    const demon = dummy(realm, 'mourner', at(-6, 0));
    const sit = () => {
      Object.assign(monk, { focus: 100 }).position.set(-8, 0, 0);
      play(1, () => ({ stillness: true }));
      play(1);
      return demon.fullHealth - demon.health;
    };
    expect([sit(), events.find(({ guard }) => guard).guard]).toEqual([0, 'gloom']);
    turn();
    expect(sit()).toBeCloseTo(36, -1);
  });

  test.each([
    [2, undefined],
    [5, 'far'],
  ])('stillness %f m from a lit mourner: %s', (metres, guard) => {
    const { realm, monk, play, events } = inYard(day);
    const mourner = dummy(realm, 'mourner', at(metres, 0));
    monk.focus = 50;
    play(0.7, () => ({ stillness: true }));
    expect([events.find((event) => event.guard)?.guard, mourner.health === mourner.fullHealth]).toEqual([
      guard,
      Boolean(guard),
    ]);
  });

  test('a stroke at a demon leaves a beam beside it where it was put', () => {
    const game = inYard(night);
    const [mirror] = game.realm.mirrors;
    mirror.strike(YARD.mirror.clone().add(at(1, 0)));
    game.monk.position.copy(YARD.mirror).z += 1.6;
    stroke(game, dummy(game.realm, 'mourner', YARD.mirror.clone().add(at(-1, 0.4))));
    expect(mirror.heading).toBeCloseTo(Math.PI / 2);
  });

  test('a shroud shades the mirror, until the palm blows its parasol shut, and only then can it be struck', () => {
    const game = byMirror();
    const { realm, monk, play, turn } = game;
    const shroud = realm.spawn('shroud', at(-12, 7));
    turn();
    monk.position.set(-8, 0, 0);
    const isBeamLit = () => realm.isLit(at(-6, 0));
    expect([isBeamLit(), play(4) && isBeamLit()]).toEqual([true, false]);
    expect(stroke(game, shroud)).toBe('parasol');
    play(1, once({ point: shroud.position, palm: true }));
    expect([isBeamLit(), stroke(game, shroud)]).toEqual([true, 'hit']);
  });
});

test('a great demon eases off a wall, until its whole body is clear', () => {
  const { realm, play } = inYard(night);
  const grief = dummy(realm, 'grief', at(0, 11.5));
  play(3);
  expect(12 - grief.position.z).toBeGreaterThan(grief.radiusMetres - 0.05);
});

test('a demon that is led round a post, in and out of its range, attacks in the end', () => {
  const { realm, monk } = inYard(night);
  const behindPost = { monk, attacks: [], crowd: { wayFrom: () => at(0, 0) }, ground: { isClear: () => false } };
  const stalking = stalk(dummy(realm, 'captain', at(0, 0)), behindPost, 2.6, 40);
  let ticks = 0;
  do monk.position.copy(at(0, ticks % 60 < 50 ? 2.4 : 2.9));
  while (!stalking.next().done && ++ticks < 600);
  expect(ticks).toBeLessThan(240);
});

test.each(DEMON_NAMES)('a stroke at %s either hurts it or says why not, by day and by night', (name) => {
  for (const yard of [day, night]) {
    const game = inYard(yard);
    const demon = dummy(game.realm, name, at(0, 3));
    game.play(1);
    const outcome = stroke(game, demon);
    expect(outcome === 'hit').toBe(demon.health < demon.fullHealth);
    expect(['hit', ...Object.keys(GUARD_WORDS)]).toContain(outcome);
    game.campaign.dispose();
  }
});
