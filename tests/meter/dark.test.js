import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { darkRules, freshVitals, stepDark, Ticker } from '../../src/index.ts';

const rules = darkRules({ safeLux: 10, graceSeconds: 0.5, damagePerSecond: 40, recoveryPerSecond: 10 });

/** Lives through spells of [lux, seconds], each cut into ticks. */
function live(spells, ticksPerSecond, using = rules) {
  let [vitals, now] = [freshVitals(using), 0];
  const events = [];
  for (const [lux, seconds] of spells) {
    for (let tick = 0; tick < Math.round(seconds * ticksPerSecond); tick++) {
      const step = stepDark(vitals, lux, 1 / ticksPerSecond, using);
      for (const { type, atSeconds } of step.events) events.push([type, Number((now + atSeconds).toFixed(6))]);
      [vitals, now] = [step.vitals, now + 1 / ticksPerSecond];
    }
  }
  return { health: Number(vitals.health.toFixed(6)), events };
}

describe('damage in the dark', () => {
  test('starts after the grace period, and light heals up to full health', () => {
    expect(live([[0, 0.5]], 60).health).toBe(100);
    expect(live([[0, 1.5]], 60).health).toBe(60);
    expect(
      live(
        [
          [0, 1.5],
          [10, 1],
        ],
        60,
      ),
    ).toEqual({
      health: 70,
      events: [
        ['enteredDark', 0],
        ['enteredLight', 1.5],
      ],
    });
    expect(
      live(
        [
          [0, 1.5],
          [10, 9],
        ],
        60,
      ).health,
    ).toBe(100);
  });

  test('kills once, at the exact moment, and light does not revive', () => {
    expect(
      live(
        [
          [50, 1],
          [0, 5],
          [50, 5],
        ],
        7,
      ),
    ).toEqual({
      health: 0,
      events: [
        ['enteredDark', 1],
        ['died', 4],
      ],
    });
  });

  test('does not flicker at the threshold, and the hysteresis lies below it', () => {
    const wobble = Array.from({ length: 20 }, (_, i) => [i % 2 ? 10.2 : 9.5, 0.1]);
    expect(live(wobble, 10).events).toEqual([]);
    expect(live([[8.9, 0.1], [9.99, 0.1], [10, 0.1], ...wobble], 10).events).toEqual([
      ['enteredDark', 0],
      ['enteredLight', 0.2],
    ]);
  });

  test('has the same outcome at any tick rate', () => {
    const spell = fc.tuple(fc.constantFrom(0, 8, 9.5, 10, 80), fc.constantFrom(0.5, 1, 1.5, 3));
    const anyRules = fc.record({
      graceSeconds: fc.constantFrom(0, 0.33, 0.5, 2),
      damagePerSecond: fc.constantFrom(0, 17, 40, 100),
    });
    const property = fc.property(fc.array(spell, { maxLength: 8 }), anyRules, (spells, changes) => {
      for (const rate of [30, 60, 144])
        expect(live(spells, rate, darkRules(changes))).toEqual(live(spells, 2, darkRules(changes)));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('refuses nonsense', () => {
    expect(() => stepDark(freshVitals(), Number.NaN, 1)).toThrow(/lux/);
    expect(() => stepDark(freshVitals(), 0, -1)).toThrow(/seconds/);
    expect(() => stepDark(freshVitals(), 0, 1, { safeLux: 5 })).toThrow(/darkRules/);
    expect(() => stepDark(stepDark(freshVitals(), 0, 1), 0, 1)).toThrow(/needs vitals/);
    expect(() => darkRules({ grace: 1 })).toThrow(/graceSeconds/);
    expect(() => darkRules({ hysteresis: 1 })).toThrow(/under 1/);
  });
});

describe('the ticker', () => {
  test('drops the time spent in another tab', () => {
    const ticker = new Ticker();
    expect([0.016, 60, 0.016].map((seconds) => ticker.advance(seconds))).toEqual([0, 6, 1]);
  });

  test.each([24, 60, 75, 144])('runs 600 ticks in ten seconds at %i frames a second', (rate) => {
    const ticker = new Ticker();
    expect(Array.from({ length: rate * 10 }, () => ticker.advance(1 / rate)).reduce((a, b) => a + b)).toBe(600);
  });

  test('says how far the picture is into the next tick', () => {
    const ticker = new Ticker({ tickSeconds: 0.04 });
    expect([ticker.advance(0.05), ticker.blend]).toEqual([1, expect.closeTo(0.25, 9)]);
  });
});
