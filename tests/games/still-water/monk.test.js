import { describe, expect, test } from 'vitest';
import { steer } from '../../../games/still-water/view/steering.ts';
import { SKILL_WORDS } from '../../../games/still-water/view/story.ts';
import { at, dummy, inYard, loadYard, once, target, YARD } from '../../support/still-water.js';

const yard = await loadYard();
const areHurt = (demons) => demons.map(({ health, fullHealth }) => health < fullHealth);

describe('walking', () => {
  test('answers a click in the same tick, and a held cursor never makes it stall or turn back', () => {
    const { monk, play } = inYard(yard);
    play(1 / 60, once({ point: at(1, -5), click: true }));
    expect(monk.position.length()).toBeGreaterThan(0.06);
    const steps = [];
    let last = monk.position.clone();
    play(1.8, () => {
      steps.push(monk.position.clone().sub(last));
      last = monk.position.clone();
      return { point: monk.position.clone().add(at(1, -4.2)), hold: true };
    });
    for (const step of steps.slice(1))
      expect([step.length() > 0.06, step.angleTo(at(1, -4.2)) < 0.01]).toEqual([true, true]);
  });

  test('is quick on the path and slow in mire, which stillness drains and a retry takes back', () => {
    const { campaign, realm, monk, play } = inYard(yard);
    const start = monk.position.clone();
    const speed = () => {
      monk.position.copy(start);
      play(0.2, once({ point: start.clone().add(at(0, -1.5)), click: true }));
      return monk.position.distanceTo(start) / 0.2;
    };
    expect([speed(), monk.footing]).toEqual([expect.closeTo(4.6 * 1.15, 1), 'stone']);
    realm.terrain.flood(start, 3);
    expect([speed(), monk.footing]).toEqual([expect.closeTo(4.6 * 0.55, 1), 'water']);
    monk.focus = 100;
    play(3, () => ({ stillness: true }));
    play(0.1);
    expect(speed()).toBeCloseTo(4.6 * 1.15, 1);
    realm.terrain.flood(start, 3);
    campaign.step({ retry: true });
    expect(realm.terrain.at(start).footing).toBe('stone');
  });
});

describe('fighting', () => {
  test('a click closes in and strikes; one made during a stroke is kept; a hit stops the world and knocks back', () => {
    const { realm, play } = inYard(yard);
    const demon = target(realm, at(1, -5));
    const click = { point: demon.position, target: demon.id, click: true };
    play(2, (tick) => (tick === 0 ? click : demon.health === demon.fullHealth && {}));
    const [{ ticks }, struckAt] = [realm, demon.position.clone()];
    play(3 / 60, once(click));
    expect([realm.ticks, demon.fullHealth - demon.health]).toEqual([ticks, 10]);
    play(2);
    expect(demon.fullHealth - demon.health).toBe(20);
    expect(demon.position.distanceTo(struckAt)).toBeGreaterThan(0.5);
  });

  test('waiting gains nothing: stillness heals only with focus, which only the fight gives', () => {
    const { realm, monk, play } = inYard(yard);
    play(2, once({ point: at(2, 7), click: true }));
    monk.health = 50;
    play(20, (tick) => ({ stillness: tick % 120 < 60 }));
    expect([monk.health, monk.focus]).toEqual([50, 0]);
    const demon = dummy(realm, 'mourner', at(2.4, 8.5));
    play(1, once({ target: demon.id, click: true }));
    expect([demon.health, monk.focus]).toEqual([demon.fullHealth, 13]);
    play(2, () => ({ stillness: true }));
    expect(monk.health).toBeCloseTo(50 + (13 / 22) * 9, 0);
  });

  test('stillness that is held comes back after a blow', () => {
    const { realm, monk, play } = inYard(yard);
    realm.spawn('ember', at(0, -1.5));
    const held = () => Object.assign(monk, { focus: 100 }) && { stillness: true };
    play(9, () => monk.action !== 'hurt' && held());
    expect(monk.action).toBe('hurt');
    play(1, held);
    expect(monk.action).toBe('still');
  });

  test.each([
    [0.2, 'parry'],
    [0.8, 'hurt'],
  ])('stillness begun %f s before a last blow: %s', (seconds, outcome) => {
    const { realm, play } = inYard(yard);
    realm.spawn('youth', at(0, -2));
    const happened = play(9, () =>
      realm.attacks[0]?.ticksLeft === 1 ? undefined : { stillness: realm.attacks[0]?.ticksLeft <= 60 * seconds },
    );
    happened.push(...play(0.1, () => ({ stillness: true })));
    expect(happened.filter((type) => type === 'parry' || type === 'hurt')).toEqual([outcome]);
  });

  test('the palm goes toward the cursor, as its lesson says', () => {
    const { realm, play } = inYard(yard);
    const demons = [-1.5, 1.5].map((z) => target(realm, at(0, z)));
    play(0.5, once({ point: demons[1].position, palm: true }));
    expect(areHurt(demons)).toEqual([false, true]);
    expect(SKILL_WORDS.palm.lesson).toContain('toward the cursor');
  });

  test('fifty demons come round an obstacle, and do not stack', () => {
    const { realm, monk, play } = inYard(yard);
    monk.position.copy(YARD.wall).z += 3;
    expect(realm.ground.isClear(at(0, 7), monk.position)).toBe(false);
    const demons = Array.from({ length: 50 }, () => realm.spawn('mourner', at(0, 7)));
    play(14, () => Object.assign(monk, { health: 100, invulnerableTicks: 9 }) && {});
    const gaps = demons.flatMap((a, i) => demons.slice(0, i).map((b) => a.position.distanceTo(b.position)));
    expect(Math.min(...gaps)).toBeGreaterThan(0.7);
    expect(demons.filter(({ position }) => position.distanceTo(monk.position) < 3.6).length).toBeGreaterThan(8);
  });

  test('the gentler setting gives a third more time, and half the harm', () => {
    const [plain, gentle] = [false, true].map((isGentle) => {
      const { campaign, realm, monk, play } = inYard(yard);
      campaign.isGentle = isGentle;
      monk.position.set(0, 0, 7);
      realm.spawn('ember', at(0, 5.5));
      play(9, () => realm.attacks.length === 0 && {});
      const { ticks } = realm;
      play(9, () => monk.health === 100 && {});
      return { ticks: realm.ticks - ticks, harm: 100 - monk.health };
    });
    expect([gentle.ticks / plain.ticks, gentle.harm / plain.harm]).toEqual([expect.closeTo(1.35, 1), 0.5]);
  });
});

describe('by a stick and buttons', () => {
  const NOTHING = { move: undefined, strike: false, holdsStrike: false, dash: false, palm: false };

  test('half a tilt walks at half the pace, and the monk stops with the stick', () => {
    const { monk, play } = inYard(yard);
    const metresBy = (move) => {
      const from = monk.position.clone();
      play(0.1, () => ({ move }));
      return monk.position.distanceTo(from);
    };
    expect(metresBy(at(0, -0.5)) / metresBy(at(0, -3))).toBeCloseTo(0.5, 1);
    expect([metresBy(undefined), monk.action]).toEqual([0, 'idle']);
  });

  test('the staff goes to the demon that the stick leans toward, and with none near it strikes the air', () => {
    const { realm, monk, play } = inYard(yard);
    monk.position.set(8, 0, 18);
    const strike = (move) =>
      play(1, (tick) => steer(realm, { ...NOTHING, move: tick < 2 ? move : undefined, strike: tick === 0 }));
    expect(strike(undefined)).toContain('swing');
    const demons = [1.6, -3.5].map((z) => target(realm, at(8, 18 + z)));
    strike(at(0, -1));
    expect(areHurt(demons)).toEqual([false, true]);
  });
});
