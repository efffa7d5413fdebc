import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Controls, LOOK_SETTINGS, SCHEME } from '../../games/last-shift/view/controls.ts';
import { Actions } from '../../games/shared/input/actions.ts';
import { Bindings, overridesSchema } from '../../games/shared/input/bindings.ts';
import { DEVICES } from '../../games/shared/input/controls.ts';
import { padName } from '../../games/shared/input/pad-names.ts';
import { phrase } from '../../games/shared/input/phrasing.ts';
import { SHELL_ACTIONS } from '../../games/shared/input/scheme.ts';
import { applyDeadZone } from '../../games/shared/input/sticks.ts';
import { schemaOf } from '../../games/shared/shell/settings.ts';
import { SCHEME as STILL_WATER } from '../../games/still-water/view/controls.ts';

const ACTIONS = { ...SCHEME.actions, ...SHELL_ACTIONS };
const isValid = (overrides, actions = ACTIONS) => v.is(overridesSchema(actions), overrides);

describe('bindings', () => {
  test('no default does two things, in either game', () => {
    expect([isValid({}), isValid({}, { ...STILL_WATER.actions, ...SHELL_ACTIONS })]).toEqual([true, true]);
  });

  test.each([
    ['a free key', 0, 'KeyJ', 'bound', ['KeyJ'], ['LeftClick', 'KeyE']],
    ['a used key, in exchange', 0, 'KeyE', 'swapped', ['KeyE'], ['LeftClick', 'Space']],
    ['a used key, for an empty slot', 1, 'KeyE', 'taken', ['Space', 'KeyE'], ['LeftClick']],
    ["another action's only key", 1, 'KeyW', 'needed', ['Space'], ['LeftClick', 'KeyE']],
    ['its own only key', 0, 'Space', 'bound', ['Space'], ['LeftClick', 'KeyE']],
    ['Escape', 0, 'Escape', 'reserved', ['Space'], ['LeftClick', 'KeyE']],
  ])('Jump is given %s', (_, slot, control, outcome, jump, grip) => {
    const bindings = new Bindings(ACTIONS);
    expect(bindings.bind('jump', 'keyboard', slot, control).outcome).toBe(outcome);
    expect(['jump', 'grip'].map((name) => bindings.controlsOf(name, 'keyboard'))).toEqual([jump, grip]);
  });

  test('whatever is bound, in any order, can be stored and read back', () => {
    const controls = {
      keyboard: ['KeyW', 'KeyE', 'KeyP', 'KeyZ', 'Space', 'Enter', 'LeftClick', 'Escape', 'F5', ''],
      gamepad: ['PadSouth', 'PadWest', 'PadEast', 'PadRightTrigger', 'PadLeftStickUp', 'PadStart'],
      touch: ['TouchBig', 'TouchHigh', 'TouchLow', 'TouchTop', 'TouchPause', 'TouchStickUp'],
    };
    const change = fc.tuple(fc.constantFrom(...DEVICES), fc.nat(), fc.nat(1), fc.nat());
    const property = fc.property(fc.array(change, { minLength: 20, maxLength: 40 }), (changes) => {
      const bindings = new Bindings(ACTIONS);
      const pick = (list, i) => list[i % list.length];
      for (const [device, action, slot, control] of changes)
        bindings.bind(
          pick(bindings.rebindable(device), action),
          device,
          device === 'touch' ? 0 : slot,
          pick(controls[device], control),
        );
      expect(v.parse(overridesSchema(ACTIONS), bindings.overrides)).toEqual(bindings.overrides);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test.each([
    { keyboard: { jump: [] } },
    { keyboard: { jump: ['KeyW'] } },
    { keyboard: { jump: ['Escape'] } },
    { keyboard: { jump: ['PadEast'] } },
    { keyboard: { jump: 'KeyJ' } },
    { gamepad: { jump: ['PadStart'] } },
    { touch: { jump: ['TouchLow', 'TouchMiddle'] } },
  ])('stored %j is refused', (overrides) => {
    expect(isValid(overrides)).toBe(false);
  });
});

test('a prompt names the controls of the device, as they are bound', () => {
  const bindings = new Bindings(ACTIONS);
  const say = (device) =>
    phrase('[move] [grip] {a|b}, [restart]', bindings, device)
      .map((piece) => (piece.control ? `<${piece.control}>` : piece))
      .join('');
  expect(DEVICES.map(say)).toEqual([
    '<KeyW><KeyA><KeyS><KeyD> <LeftClick> a, <KeyR>, then <Enter>',
    '<PadLeftStick> <PadRightTrigger> b, <PadSelect>, then <PadNorth>',
    '<TouchStick> <TouchBig> b, <TouchPause>, then Retry',
  ]);
  bindings.bind('forward', 'gamepad', 0, 'PadRightTrigger');
  expect(say('gamepad')).toMatch(/^<PadRightTrigger><PadLeftStickLeft>.* <PadLeftStickUp> b/);
  expect([padName('PadSouth'), padName('PadSouth', 'Vendor: 054c'), padName('PadLeftStick'), padName('PadUp')]).toEqual(
    ['A', '✕', 'Left stick', 'D-pad ↑'],
  );
});

test('a dead zone is round, keeps the direction, and has no step at its edge', () => {
  expect(applyDeadZone([0.1, -0.1], 0.15)).toEqual([0, 0]);
  expect(applyDeadZone([0.151, 0], 0.15)[0]).toBeCloseTo(0, 2);
  // 0.55 is half way from 0.15 to 0.95.
  expect(applyDeadZone([0.33, 0.44], 0.15)).toEqual([expect.closeTo(0.3), expect.closeTo(0.4)]);
});

describe('in Last Shift', () => {
  function hands(settings = {}) {
    const actions = new Actions(new Bindings(ACTIONS));
    actions.isListening = true;
    const controls = new Controls(actions, v.parse(schemaOf(LOOK_SETTINGS), settings));
    const play = (ticks) => Array.from({ length: ticks }, () => [controls.read(), actions.endTick()][0]);
    return { actions, controls, play };
  }

  test('the keyboard alone looks up and down, finely at first', () => {
    const { actions, play } = hands();
    actions.report('ArrowUp', 1);
    const up = play(90).map(({ pitch }) => pitch);
    expect(up[4]).toBeLessThan(0.06);
    expect(up[89]).toBe(1.5);
    actions.report('ArrowUp', 0);
    actions.report('ArrowDown', 1);
    expect(play(150).at(-1).pitch).toBe(-1.5);
  });

  test('a trigger that trembles at half way is one press', () => {
    const { actions, play } = hands();
    const grips = [0.4, 0.52, 0.45, 0.55, 0.1, 0.9].map((value) => {
      actions.report('PadRightTrigger', value);
      return play(1)[0].grip;
    });
    expect(grips).toEqual([false, true, false, false, false, true]);
  });

  test('a stick turns by the square of its tilt, and aim help slows it but not the keys', () => {
    const yawBy = (control, value, isOnTarget, settings) => {
      const { actions, controls, play } = hands(settings);
      controls.isOnTarget = isOnTarget;
      actions.report(control, value);
      return play(10).at(-1).yaw;
    };
    const stick = (...rest) => yawBy('PadRightStickLeft', ...rest);
    expect(stick(0.9, false) / stick(0.6, false)).toBeCloseTo(2.25);
    expect(stick(0.6, true)).toBeLessThan(0.7 * stick(0.6, false));
    expect(stick(0.6, true, { helpsAim: false })).toBe(stick(0.6, false));
    expect(yawBy('ArrowLeft', 1, true)).toBe(yawBy('ArrowLeft', 1, false));
  });
});
