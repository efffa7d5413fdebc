import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { NO_INPUT } from '../../games/last-shift/rules/input.ts';
import { canFollow } from '../../games/last-shift/view/hud.ts';
import { PROMPTS } from '../../games/last-shift/view/story/index.ts';
import { hold, inChamber } from '../support/last-shift.js';

describe('movement', () => {
  test('reaches a walk in a quarter of a second, and stops within a stride', () => {
    const { p, play } = inChamber('weighbridge');
    play(p.walk([[0, -1]]));
    play(p.wait(1));
    play(hold(p, 0.25, { forward: 1, yaw: 0 }));
    const { velocity, feet } = p.chamber.player;
    expect(-velocity.z).toBeGreaterThan(0.95 * 3.3);
    const { z } = feet;
    play(p.wait(1));
    expect(z - feet.z).toBeLessThan(0.3);
  });

  test('slides along a fence and through the seams of the floor without catching', () => {
    const { p, play } = inChamber('weighbridge');
    play(p.wait(1.5));
    play(hold(p, 0.4, { forward: 1 }));
    const steps = [];
    const track = (axis) => {
      let last = p.chamber.player.feet[axis];
      return () => {
        steps.push(60 * Math.abs(p.chamber.player.feet[axis] - last));
        last = p.chamber.player.feet[axis];
      };
    };
    play(hold(p, 1.5, { forward: 1 }), track('z'));
    expect(Math.min(...steps.splice(0))).toBeGreaterThan(3);
    play(p.walk([[-1, -8.5]]));
    play(hold(p, 0.5, { forward: 1, yaw: -Math.PI / 4 }));
    play(hold(p, 0.9, { forward: 1, yaw: -Math.PI / 4 }), track('x'));
    expect(Math.min(...steps)).toBeGreaterThan(0.85 * 3.3 * Math.SQRT1_2);
  });

  test('a jump rises v² / 2g, and lands', () => {
    const { p, play } = inChamber('weighbridge');
    play(p.walk([[0, -3]]));
    play(p.press('jump'));
    let top = 0;
    play(p.wait(1), () => {
      top = Math.max(top, p.chamber.player.feet.y);
    });
    expect(top).toBeCloseTo(6.2 ** 2 / 40, 1);
    expect(p.chamber.player.isOnGround).toBe(true);
  });

  test('the ledge cannot be jumped without a crate', () => {
    const { p, play, walkThrough } = inChamber('weighbridge');
    walkThrough(() => p.chamber.player.feet.z < -26.9);
    play(hold(p, 4, { forward: 1, jump: true, run: true, yaw: 0, pitch: 0 }));
    expect([p.chamber.player.floor.y < 1.5, p.chamber.player.feet.z]).toEqual([true, expect.closeTo(-27.7, 1)]);
  });

  test.each([
    ['walk', false],
    ['run', false],
    ['run', true],
  ])('the dark kills as soon as the first hint says, at a %s (hopping: %s)', (pace, jump) => {
    const metres = Number(PROMPTS.dark.match(`([\\d.]+)(?: metres)? at a ${pace}`)[1]);
    const { p, play } = inChamber('flotation');
    play(p.wait(1.5));
    let edge;
    const happened = play(hold(p, 5, { forward: 1, run: pace === 'run', jump }), () => {
      edge ??= p.chamber.vitals.inDark ? p.chamber.player.feet.z : undefined;
    });
    expect(happened).toContain('death');
    expect(Math.abs(edge - p.chamber.player.feet.z - metres)).toBeLessThan(0.3);
    expect(PROMPTS.dark).toContain(`under ${p.chamber.rules.safeLux}.`);
  });

  test('death starts the chamber again, and keeps the logs', () => {
    const { campaign, p, play } = inChamber('intake');
    play(p.walk([[0, -2.5]]));
    play(p.use('Log notice'));
    play(
      p.walk([
        [0, -5],
        [-5, -6.4],
      ]),
    );
    for (let tick = 0; tick < 95; tick++) campaign.step(NO_INPUT);
    expect(campaign.progress).toMatchObject({ stage: 0, deaths: 1, logs: ['notice'] });
    expect([p.chamber.vitals.health, p.chamber.player.feet.z]).toEqual([100, 2.25]);
  });
});

describe('a crate', () => {
  function holdingCrate() {
    const game = inChamber('weighbridge');
    game.play(
      game.p.walk([
        [0, -2.6],
        [-0.6, -4],
      ]),
    );
    game.play(game.p.use('Crate 1'));
    expect(game.p.chamber.grip.held).toBeDefined();
    return game;
  }

  test('cannot be pushed through a fence or swung through a wall', () => {
    const { p, play } = holdingCrate();
    let [least, most] = [0, -9];
    const watch = () => {
      [least, most] = [Math.min(least, p.placeOf('Crate 1').z), Math.max(most, p.placeOf('Crate 1').z)];
    };
    play(hold(p, 2.5, { forward: 1, yaw: 0 }), watch);
    play(p.walk([[2.2, -1.6]]), watch);
    play(
      hold(p, 3, () => ({ yaw: p.chamber.ticks / 5 })),
      watch,
    );
    // The gate's face is at -8.95 and the wall's at 0.
    expect(least).toBeCloseTo(-8.45, 1);
    expect(most).toBeCloseTo(-0.5, 0);
    expect(most).toBeLessThan(-0.4);
  });

  test('cannot be ridden upward, however it is jumped on and grabbed', () => {
    const { p, play } = holdingCrate();
    play(p.setDown());
    let top = 0;
    play(
      hold(p, 15, () => ({
        ...p.steer(p.placeOf('Crate 1'), p.placeOf('Crate 1')),
        jump: true,
        grip: p.chamber.ticks % 7 === 0,
      })),
      () => {
        top = Math.max(top, p.chamber.player.floor.y, p.placeOf('Crate 1').y + 0.5);
      },
    );
    expect(top).toBeGreaterThan(0.99);
    expect(top).toBeLessThan(1.4);
  });

  test('cannot be thrown, and one left in the dark comes back at its lever', () => {
    const { p, play } = holdingCrate();
    play(p.walk([[3.6, -3.4]], { facing: [30, -3.4] }));
    play(hold(p, 0.1, { yaw: -2.2 }));
    const loosed = p.placeOf('Crate 1');
    play(p.press('grip'));
    play(p.walk([[0, -3]]));
    expect(p.placeOf('Crate 1').distanceTo(loosed)).toBeLessThan(0.5);
    play(p.use('Recall Crate 1'));
    play(p.wait(1));
    expect(p.placeOf('Crate 1').distanceTo(new Vector3(-2.6, 0.5, -5.2))).toBeLessThan(0.05);
  });

  test('is needed on the plate: the gate shuts before a runner gets from one to the other', () => {
    const { p, play } = inChamber('weighbridge');
    play(
      p.walk([
        [0, -3],
        [2.3, -5.4],
      ]),
    );
    play(p.wait(1));
    expect(p.chamber.doors.find(({ node }) => node.name === 'Gate').openness).toBe(1);
    const { feet } = p.chamber.player;
    play(hold(p, 2, () => ({ yaw: Math.atan2(feet.x - 0.9, Math.max(0.5, feet.z + 9)), forward: 1, run: true })));
    expect(feet.z).toBeGreaterThan(-9);
  });

  test('kills with its shadow when it is carried toward the floodlight', () => {
    const { p, play, walkThrough } = inChamber('weighbridge');
    walkThrough(() => p.chamber.grip.held?.entity.node.name === 'Crate 2');
    expect(
      play(
        p.walk(
          [
            [0.2, -13],
            [2, -25],
          ],
          { facing: [2.2, -27.6] },
        ),
      ),
    ).toContain('death');
  });
});

test('a work lamp goes no further than its cable, and holds its carrier in its light', () => {
  const { p, play } = inChamber('old-drift');
  play(p.walk([[0, -2.6]]));
  play(p.use('Work lamp 1'));
  play(p.wait(1));
  expect(play(hold(p, 8, { forward: 1, run: true, yaw: 0, pitch: 0 }))).not.toContain('gasp');
  expect(p.chamber.grip.held).toBeDefined();
  expect(Math.abs(p.placeOf('Work lamp 1').distanceTo(p.placeOf('Work lamp 1 reel')) - 13.5)).toBeLessThan(0.2);
});

test.each([false, true])('an airlock cycles for one who goes straight on to its far door (running: %s)', (run) => {
  const { p, play, walkThrough, isWon } = inChamber('intake', { hasNext: true });
  walkThrough(() => p.chamber.player.feet.z < -30);
  play(hold(p, 4, { forward: 1, run, yaw: 0 }));
  expect(isWon()).toBe(true);
  const { feet } = p.chamber.player;
  play(hold(p, 2, { forward: 1 }));
  expect(feet.z).toBeLessThan(-1);
});

test('an exit keeps a charge that is carried into it', () => {
  const { campaign, p, play, walkThrough } = inChamber('launch-hall');
  walkThrough(() => Boolean(p.chamber.grip.chargeFrom));
  const from = p.chamber.grip.chargeFrom;
  p.chamber.exit.node.getWorldPosition(p.chamber.player.feet);
  play(p.wait(0.1));
  expect([campaign.chamber.grip.chargeFrom, from.isOn]).toEqual([undefined, true]);
});

test('the Grip holds a charge or a lamp, and never both', () => {
  const { p, play, walkThrough } = inChamber('old-drift');
  walkThrough(() => Boolean(p.chamber.grip.chargeFrom));
  expect(play(p.use('Work lamp 1'))).toContain('refusal');
  expect([p.chamber.grip.action, p.chamber.grip.held]).toEqual(['gripFull', undefined]);
});

test('a full Grip is not told to draw a charge, and the dead are told nothing', () => {
  const { p, walkThrough } = inChamber('switch-room');
  const { chamber } = p;
  const followed = () => [PROMPTS.charge, PROMPTS.run].map((hint) => canFollow(hint, chamber));
  expect(followed()).toEqual([true, true]);
  walkThrough(() => chamber.grip.chargeFrom !== undefined);
  expect(followed()).toEqual([false, true]);
  chamber.vitals = { ...chamber.vitals, health: 0 };
  expect(followed()).toEqual([false, false]);
});
