import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { freshWatcher, stepWatcher, watcherRules } from '../../src/index.ts';
import { seeds } from '../support/scenes.js';

const [HERE, THERE] = [
  { x: 1, y: 0, z: 2 },
  { x: 5, y: 1, z: 5 },
];
const body = (visibility) => ({ body: { visibility, place: HERE } });
const beam = (visibility) => ({ beam: { visibility, place: THERE } });
const lamp = (isLit, id = 'Torch') => ({ lamps: [{ id, isLit, place: THERE }] });

/** Plays spells of `[seen, seconds]`, each in so many steps, through a save after every one. */
function play(spells, { steps = 1, rules, watcher = freshWatcher() } = {}) {
  const log = [];
  for (const [seen, seconds] of spells) {
    for (let i = 0; i < steps; i++) {
      const step = stepWatcher(Object.freeze(watcher), seen, seconds / steps, rules);
      for (const { type, level, atSeconds } of step.events)
        log.push([type, level, Number((watcher.ageSeconds + atSeconds).toFixed(6))]);
      watcher = JSON.parse(JSON.stringify(step.watcher));
    }
  }
  return { watcher, log };
}

test.each([1, 60])('awareness rises through the levels, holds, and fades (%i steps)', (steps) => {
  const { watcher, log } = play(
    [
      [body(0.5), 3],
      [{}, 20],
    ],
    { steps },
  );
  expect(log).toEqual([
    ['sawBody', 'unaware', 0],
    ['roused', 'suspicious', 0.4],
    ['roused', 'searching', 1.2],
    ['roused', 'alerted', 2],
    ['lostBody', 'alerted', 3],
    ['calmed', 'searching', 10.8],
    ['calmed', 'suspicious', 15.6],
    ['calmed', 'unaware', 18],
  ]);
  expect(watcher).toMatchObject({ awareness: 0, lastSeen: HERE, lead: null });
});

test('a glimmer never adds up', () => {
  expect(play([[body(0.03), 1000]]).watcher).toMatchObject({ awareness: 0, lastSeen: null });
});

test('a beam leads to a search and no further, and does not keep up an alert', () => {
  expect(play([[beam(1), 100]]).watcher).toMatchObject({
    level: 'searching',
    lastSeen: null,
    lead: { cause: 'beam', place: THERE },
  });
  expect(
    play([
      [body(1), 2],
      [beam(1), 100],
    ]).watcher,
  ).toMatchObject({ level: 'searching', awareness: 0.6, lastSeen: HERE });
});

test('a lamp that was known to be lit is missed once, and again after it has been lit anew', () => {
  const { log, watcher } = play([
    [lamp(false), 2],
    [lamp(true), 1],
    [lamp(false), 2],
    [lamp(true), 1],
    [lamp(false), 1],
  ]);
  expect(log.filter(([type]) => type === 'lampOut')).toEqual([
    ['lampOut', 'unaware', 3.75],
    ['lampOut', 'searching', 6.75],
  ]);
  expect(watcher.lead).toEqual({ cause: 'lamp', place: THERE });
});

test('a lamp does not turn a watcher from a chase', () => {
  const { watcher } = play(
    [
      [body(1), 2],
      [lamp(false), 1],
    ],
    { watcher: freshWatcher(['Torch']) },
  );
  expect(watcher).toMatchObject({ level: 'alerted', lead: { cause: 'body' }, litLamps: [] });
});

test.each(seeds(20))('any tick rate gives the same outcome (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const rules = watcherRules({ holdSeconds: random(0, 2), fadeSeconds: random(1, 5), flickerSeconds: random(0, 2) });
  const spells = Array.from({ length: 25 }, () => [
    {
      ...(random() < 0.25 && body(random())),
      ...(random() < 0.3 && beam(random())),
      lamps: ['a', 'b'].flatMap((id) => (random() < 0.7 ? lamp(random() < 0.4, id).lamps : [])),
    },
    random(0.05, 3),
  ]);
  const [once, often] = [1, 37].map((steps) => play(spells, { steps, rules }));
  const rounded = (data) => JSON.stringify(data, (_, value) => (typeof value === 'number' ? value.toFixed(5) : value));
  expect(once.log.length).toBeGreaterThan(10);
  expect(often.log).toEqual(once.log);
  expect(rounded(often.watcher)).toBe(rounded(once.watcher));
});

test('bad rules and arguments are refused', () => {
  expect(() => watcherRules({ range: 3 })).toThrow('"range" is not a watcher rule');
  expect(() => watcherRules({ fadeSeconds: 0 })).toThrow('fadeSeconds must be more than 0');
  expect(() => watcherRules({ darkLux: 20 })).toThrow('less than brightLux');
  expect(() => watcherRules({ halfAngleDegrees: 200 })).toThrow('from 0 to 180');
  expect(() => watcherRules({ searchingAt: 1 })).toThrow('under 1');
  const fresh = freshWatcher();
  expect(() => stepWatcher(fresh, {}, 1, { rangeMetres: 5 })).toThrow('watcherRules(');
  expect(() => stepWatcher(fresh, {}, Number.NaN)).toThrow('seconds');
  expect(() => stepWatcher(stepWatcher(fresh, {}, 1), {}, 1)).toThrow('freshWatcher()');
  expect(() => stepWatcher(fresh, body(1).body, 1)).toThrow('body, beam, lamps');
  expect(() => stepWatcher(fresh, body(116), 1)).toThrow('from 0 to 1');
  expect(() => freshWatcher(watcherRules())).toThrow('ids of lamps');
});
