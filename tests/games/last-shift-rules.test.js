import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { NO_INPUT } from '../../games/last-shift/rules/input.ts';
import { canFollow } from '../../games/last-shift/view/hud.ts';
import { PROMPTS } from '../../games/last-shift/view/story/index.ts';
import { hold, playing } from '../support/campaign-player.js';
import { bench, tunnel, yard } from '../support/proving-ground.js';

describe('movement', () => {
  test('reaches a walk in a quarter of a second, and stops within a stride', () => {
    const { p, play } = playing([yard]);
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
    const { p, play } = playing([yard]);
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
    const { p, play } = playing([yard]);
    play(p.walk([[0, -3]]));
    play(p.press('jump'));
    let top = 0;
    play(p.wait(1), () => {
      top = Math.max(top, p.chamber.player.feet.y);
    });
    expect(top).toBeCloseTo(6.2 ** 2 / 40, 1);
    expect(p.chamber.player.isOnGround).toBe(true);
  });

  test('a ledge of 1.9 m cannot be jumped, and stairs to one can be walked', () => {
    const { p, play } = playing([yard]);
    play(
      p.walk([
        [0, -2],
        [5, -7.5],
      ]),
    );
    play(hold(p, 3, { forward: 1, jump: true, run: true, yaw: -Math.PI / 2, pitch: 0 }));
    expect([p.chamber.player.floor.y < 0.1, p.chamber.player.feet.x]).toEqual([true, expect.closeTo(5.7, 1)]);
    play(
      p.walk([
        [0, -2],
        [-1.5, -0.7],
        [-7.1, -0.7],
      ]),
    );
    expect(p.chamber.player.feet.y).toBeCloseTo(1.9, 1);
  });

  test.each([
    ['walk', false],
    ['run', false],
    ['run', true],
  ])('the dark kills as soon as the first hint says, at a %s (hopping: %s)', (pace, jump) => {
    const metres = Number(PROMPTS.dark.match(`([\\d.]+)(?: metres)? at a ${pace}`)[1]);
    const { p, play } = playing([tunnel]);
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
    const { campaign, p, play } = playing([tunnel]);
    play(p.walk([[0, -2.5]]));
    play(p.use('Log notice'));
    play(
      p.walk([
        [0, -5],
        [0, -12],
      ]),
    );
    for (let tick = 0; tick < 95; tick++) campaign.step(NO_INPUT);
    expect(campaign.progress).toMatchObject({ stage: 0, deaths: 1, logs: ['notice'] });
    expect([p.chamber.vitals.health, p.chamber.player.feet.z]).toEqual([100, 2.25]);
  });
});

describe('a crate', () => {
  function holdingCrate() {
    const game = playing([yard]);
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
    const { p, play } = playing([yard]);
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
});

test('a work lamp goes no further than its cable, and holds its carrier in its light', () => {
  const { p, play } = playing([tunnel]);
  play(p.walk([[0, -2.6]]));
  play(p.use('Work lamp 1'));
  play(p.wait(1));
  expect(play(hold(p, 8, { forward: 1, run: true, yaw: 0, pitch: 0 }))).not.toContain('gasp');
  expect(p.chamber.grip.held).toBeDefined();
  expect(Math.abs(p.placeOf('Work lamp 1').distanceTo(p.placeOf('Work lamp 1 reel')) - 13.5)).toBeLessThan(0.2);
});

describe('an airlock', () => {
  test.each([false, true])('in a side wall leads straight on into the next chamber (running: %s)', (run) => {
    const { campaign, p, play } = playing([yard, tunnel]);
    play(
      p.walk([
        [0, -3],
        [-0.5, -7],
      ]),
    );
    play(hold(p, 8, { forward: 1, run, yaw: Math.PI / 2 }));
    const { feet, look } = p.chamber.player;
    expect([campaign.progress.stage, campaign.progress.furthest, look.y]).toEqual([1, 1, expect.closeTo(0, 5)]);
    play(hold(p, 2, { forward: 1 }));
    expect([Math.abs(feet.x) < 0.3, feet.z < -1]).toEqual([true, true]);
  });

  test('holds the player safe until the next chamber has arrived', () => {
    const chambers = [yard];
    const { campaign, p, play } = playing(chambers);
    play(
      p.walk([
        [0, -3],
        [-0.5, -7],
      ]),
    );
    play(p.leave());
    for (let tick = 0; tick < 200; tick++) campaign.step({ ...NO_INPUT, forward: 1, yaw: -Math.PI / 2 });
    expect([campaign.isWaiting, p.chamber.vitals.health]).toEqual([true, 100]);
    chambers.push(tunnel);
    campaign.step(NO_INPUT);
    expect([campaign.isWaiting, campaign.progress.stage]).toEqual([false, 1]);
  });

  test('keeps a charge that is carried into it', () => {
    const { p, play } = playing([tunnel]);
    play(p.walk([[0, -2]]));
    play(p.use('Socket A'));
    const from = p.chamber.grip.chargeFrom;
    p.chamber.exit.node.getWorldPosition(p.chamber.player.feet);
    play(p.wait(0.1));
    expect([p.chamber.grip.chargeFrom, from.isOn]).toEqual([undefined, true]);
  });
});

test('a death goes back to the checkpoint as it was reached, and a retry to the start', () => {
  const { campaign, p, play } = playing([tunnel]);
  const state = () => [
    p.chamber.leg,
    p.chamber.player.feet.x,
    ...p.chamber.circuit.sockets.map(({ isOn }) => isOn),
    p.chamber.lux > 10,
  ];
  play(p.walk([[0, -2]]));
  play(p.moveCharge('Socket A', 'Socket B'));
  expect(play(p.walk([[-5, -2.5]]))).toContain('checkpoint');
  play(p.use('Socket B'));
  expect(play(p.wait(5))).toContain('death');
  for (let tick = 0; tick < 200; tick++) campaign.step(NO_INPUT);
  expect(state()).toEqual([1, expect.closeTo(-5, 1), false, true, true]);
  play(p.press('retry'));
  expect(state()).toEqual([0, 0, true, false, true]);
});

test('the setting for more time makes the dark take that many times as long to kill', () => {
  const ticksInDark = (scale) => {
    const { campaign, p, play } = playing([tunnel]);
    campaign.darkTimeScale = scale;
    let ticks = 0;
    play(p.walk([[0, -20]]), () => {
      ticks += p.chamber.vitals.inDark;
    });
    return ticks;
  };
  expect(ticksInDark(2) / ticksInDark(1)).toBeCloseTo(2, 1);
});

test('a coloured eye counts no white light, and opens for a pane of its colour', () => {
  const { p, play } = playing([bench]);
  const [eye] = p.chamber.circuit.photocells;
  play(p.walk([[0, -2]]));
  expect([eye.lux, p.chamber.meter.lux(p.placeOf('Red eye')) > 90]).toEqual([0, true]);
  p.chamber.loads[0].body.setTranslation({ x: -2, y: 0.95, z: -5 }, true);
  play(p.wait(0.5));
  expect(eye.isOn).toBe(true);
});

test('the Grip holds a charge or a lamp, and never both', () => {
  const { p, play } = playing([tunnel]);
  play(p.walk([[0, -2.6]]));
  play(p.use('Socket A'));
  expect(play(p.use('Work lamp 1'))).toContain('refusal');
  expect([p.chamber.grip.action, p.chamber.grip.held]).toEqual(['gripFull', undefined]);
});

test('a full Grip is not told to draw a charge, and the dead are told nothing', () => {
  const { p, play } = playing([tunnel]);
  const { chamber } = p;
  const followed = () => [PROMPTS.charge, PROMPTS.run].map((hint) => canFollow(hint, chamber));
  expect(followed()).toEqual([true, true]);
  play(p.walk([[0, -2]]));
  play(p.use('Socket A'));
  expect(followed()).toEqual([false, true]);
  chamber.vitals = { ...chamber.vitals, health: 0 };
  expect(followed()).toEqual([false, false]);
});
