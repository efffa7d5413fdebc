import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Vector3 } from 'three';
import { describe, expect, onTestFinished, test } from 'vitest';
import { replay } from '../../games/last-shift/replays/replay.ts';
import { partsIn } from '../../games/last-shift/rules/parts.ts';
import { CHAMBER_NAMES } from '../../games/last-shift/rules/progress.ts';
import { HINTS, LOGS } from '../../games/last-shift/view/story.ts';
import { seededRandom } from '../../games/shared/random.ts';
import { gloam } from '../support/editing.js';
import { chambers, hold, inChamber } from '../support/last-shift.js';
import { bestSprint, sprint } from '../support/sprinter.js';

test('the replay command wins every chamber, just as another process does, and idling wins none', async () => {
  const printed = execFileSync('npm run --silent replay -- last-shift', { encoding: 'utf8', shell: true });
  const result = await replay(false);
  expect(JSON.parse(printed)).toEqual(result);
  expect(result).toMatchObject({ won: true, deaths: 0, stages: CHAMBER_NAMES.map((name) => ({ name })) });
  expect(await replay(true)).toEqual({ won: false, ticks: 3600, deaths: 0, stages: [] });
});

test('each log and hint in the levels has its words, and all words have a place', () => {
  const ids = (type) => chambers.flatMap(({ level }) => partsIn(level.scene, type).map(({ settings }) => settings.id));
  expect(ids('log').sort()).toEqual(Object.keys(LOGS).sort());
  expect(ids('hint').sort()).toEqual(Object.keys(HINTS).sort());
});

describe.each(CHAMBER_NAMES)('%s', (name) => {
  test(name === 'intake' ? 'can be sprinted' : 'cannot be sprinted or hopped', () => {
    const { p, play, isWon } = inChamber(name);
    for (const hops of name === 'intake' ? [false] : [false, true]) {
      play(p.press('retry'));
      play(p.wait(2));
      play(sprint(p, { hops }));
      expect(isWon()).toBe(name === 'intake');
    }
  });

  test('no step of its solution can be left out by running from there', () => {
    const { campaign, walkThrough, isWon } = inChamber(name);
    const { chamber } = campaign;
    const needed = ['draw', 'lift', 'turn', 'pull'];
    const open = [];
    let action;
    walkThrough(({ grip }) => {
      const { isThrough, darkMetres } = grip && needed.includes(action) ? bestSprint(chamber) : {};
      if (isThrough && darkMetres < 6) open.push(`${action} at tick ${chamber.ticks}`);
      action = chamber.grip.action;
    });
    expect([open, isWon()]).toEqual([[], true]);
  });

  test('after any play, no charge is made or lost, and a retry can be won', () => {
    const { campaign, p, play, walkThrough, isWon } = inChamber(name);
    const random = seededRandom(name.length);
    const charges = ({ circuit, grip }) =>
      circuit.sockets.filter(({ isOn }) => isOn).length + (grip.chargeFrom ? 1 : 0);
    const atFirst = charges(campaign.chamber);
    const counts = new Set();
    const count = () => void counts.add(charges(campaign.chamber));
    walkThrough(() => count() ?? campaign.chamber.ticks > 420);
    for (let i = 0; i < 30; i++) {
      const input = { yaw: random(-3, 3), pitch: random(-0.5, 0.2), forward: random(-0.6, 0.6), jump: random() < 0.2 };
      play(
        hold(p, 0.3, () => ({ ...input, grip: random() < 0.2 })),
        count,
      );
    }
    expect([...counts]).toEqual([atFirst]);
    play(p.press('retry'));
    walkThrough();
    expect(isWon()).toBe(true);
  });

  test('its goal can be seen from the entrance', () => {
    const { level, meter } = inChamber(name).campaign.chamber;
    const exit = partsIn(level.scene, 'exit')[0].node.getWorldPosition(new Vector3());
    const signs = partsIn(level.scene, 'sign').map(({ node }) => node.getWorldPosition(new Vector3()));
    const marks =
      name === 'launch-hall' ? [exit.setY(10)] : signs.filter(({ x, z }) => Math.hypot(x - exit.x, z - exit.z) < 3);
    expect(marks.some((mark) => !meter.blocked(new Vector3(0, 1.62, -0.5), mark))).toBe(true);
  });

  test('keeps its review budgets', () => {
    const out = mkdtempSync(join(tmpdir(), 'gloam-'));
    onTestFinished(() => rmSync(out, { recursive: true }));
    const budgets = `--min-safe-share 6% --max-safe-share 70% --max-lingering-share ${name === 'kiln' ? 7 : 2}% --max-small-islands 1 --max-long-ranges 0 --max-overlap 4 --min-point-lux 15`;
    const { status, stdout } = gloam(
      'review',
      `games/last-shift/levels/${name}.glb`,
      '--out',
      out,
      ...budgets.split(' '),
    );
    expect(status, stdout).toBe(0);
    // Accents are aimed at landmarks, and must make no floor safe.
    const { idleLights } = JSON.parse(readFileSync(join(out, 'review.json')));
    expect(idleLights.filter((light) => !light.startsWith('Accent'))).toEqual([]);
  });
});
