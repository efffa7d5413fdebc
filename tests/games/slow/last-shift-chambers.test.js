import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Vector3 } from 'three';
import { describe, expect, onTestFinished, test } from 'vitest';
import { partsIn } from '../../../games/last-shift/rules/parts.ts';
import { CHAMBER_NAMES } from '../../../games/last-shift/rules/progress.ts';
import { STORIES } from '../../../games/last-shift/view/story/index.ts';
import { toxinsOf } from '../../../games/last-shift/view/toxins.ts';
import { seededRandom } from '../../../games/shared/random.ts';
import { gloam } from '../../support/editing.js';
import { auditor } from '../../support/fog-auditor.js';
import { hangingPlaces } from '../../support/hanging-fog.js';
import { hold, inChamber } from '../../support/last-shift.js';
import { bestSprint, sprint } from '../../support/sprinter.js';

const NEEDED_ACTIONS = ['draw', 'lift', 'turn', 'pull'];
const chargesIn = ({ circuit, grip }) => circuit.sockets.filter(({ isOn }) => isOn).length + (grip.chargeFrom ? 1 : 0);

/**
 * The share of its floor, in percent, that may be just under safe, where that is more than 2. Barn doors, bounced light and
 * wide beams have soft edges, and weak lamps are meant to fall short.
 */
const LINGERING_PERCENT = { kiln: 7, 'paint-shop': 6, 'assay-lab': 3, quarters: 6 };
/** Flotation is mostly a walkway, and its file has five lamps lit where the player has two charges. */
const SAFE_PERCENT = { flotation: 75 };

/** Each adds the tests of one chamber's own puzzle, such as that its plain first try fails. */
const PUZZLE_TESTS = import.meta.glob('./puzzles/*.js', { eager: true, import: 'default' });

describe.each(CHAMBER_NAMES)('%s', (name) => {
  PUZZLE_TESTS[`./puzzles/${name}.js`]?.();

  test(name === 'intake' ? 'can be sprinted' : 'cannot be sprinted or hopped', () => {
    const { p, play, isWon } = inChamber(name);
    for (const hops of name === 'intake' ? [false] : [false, true]) {
      play(p.press('retry'));
      play(p.wait(2));
      play(sprint(p, { hops }));
      expect(isWon()).toBe(name === 'intake');
    }
  });

  // One play serves them all, as bounced light makes each a long one.
  test('after any play and a retry it is won, with no step to spare, no charge made or lost, and fog just where the dark hurts', () => {
    const { campaign, p, play, walkThrough, isWon } = inChamber(name);
    const random = seededRandom(name.length);
    const charges = new Set([chargesIn(campaign.chamber)]);
    const count = () => void charges.add(chargesIn(campaign.chamber));
    walkThrough(() => count() ?? campaign.chamber.ticks > 420);
    for (let i = 0; i < 20; i++) {
      const input = { yaw: random(-3, 3), pitch: random(-0.5, 0.2), forward: random(-0.6, 0.6), jump: random() < 0.2 };
      play(
        hold(p, 0.3, () => ({ ...input, grip: random() < 0.2 })),
        count,
      );
    }
    for (const _ of ['to a checkpoint, if dead', 'to the start']) play(p.press('retry'));

    const { chamber } = campaign;
    const toxins = toxinsOf(campaign.chambers[campaign.progress.stage]);
    const { audit, expectAgreement } = auditor(
      toxins,
      (feet) => chamber.meter.safetyLux(feet) >= chamber.rules.safeLux,
    );
    audit();
    expect(toxins.flatMap((toxin) => hangingPlaces(toxin, chamber.physics)).slice(0, 9)).toEqual([]);
    const [skippable, unfogged] = [[], new Set()];
    const deadly = { all: 0, clear: 0 };
    let action;
    walkThrough(({ grip }) => {
      count();
      const { isThrough, darkMetres } = grip && NEEDED_ACTIONS.includes(action) ? bestSprint(chamber) : {};
      if (isThrough && darkMetres < 6) skippable.push(`${action} at tick ${chamber.ticks}`);
      action = chamber.grip.action;
      if (chamber.ticks % 240 === 1) audit();
      if (chamber.ticks % 1440 !== 1) return;
      for (const { place, isSafe } of bestSprint(chamber).reached) {
        if (isSafe) continue;
        if (!toxins.some(({ bounds }) => bounds.containsPoint(place)))
          unfogged.add(place.clone().round().toArray().join());
        deadly.all++;
        deadly.clear += Number(toxins.every((toxin) => toxin.densityAt(place.clone().setY(place.y + 0.25)) === 0));
      }
    });
    expect({ isWon: isWon(), skippable, charges: charges.size, unfogged: [...unfogged].slice(0, 9) }).toEqual({
      isWon: true,
      skippable: [],
      charges: 1,
      unfogged: [],
    });
    expectAgreement();
    // A column has one floor, so the tops of posts and furniture can stand clear of the fog. A whole storey may not.
    expect(deadly.clear).toBeLessThanOrEqual(0.04 * deadly.all);
    expect(STORIES[name].hints.map((steps) => steps.length >= 2)).toEqual(Array(chamber.leg + 1).fill(true));
  });

  test('its goal can be seen from the entrance', () => {
    const { level, meter } = inChamber(name).campaign.chamber;
    const exit = partsIn(level.scene, 'exit')[0].node.getWorldPosition(new Vector3());
    const signs = partsIn(level.scene, 'sign').map(({ node }) => node.getWorldPosition(new Vector3()));
    const marks =
      name === 'launch-hall'
        ? [exit.setY(exit.y + 10)]
        : signs.filter(({ x, z }) => Math.hypot(x - exit.x, z - exit.z) < 3);
    expect(marks.some((mark) => !meter.blocked(new Vector3(0, 1.62, -0.5), mark))).toBe(true);
  });

  test('keeps its review budgets', () => {
    const out = mkdtempSync(join(tmpdir(), 'gloam-'));
    onTestFinished(() => rmSync(out, { recursive: true }));
    const budgets = `--min-safe-share 6% --max-safe-share ${SAFE_PERCENT[name] ?? 70}% --max-lingering-share ${LINGERING_PERCENT[name] ?? 2}% --max-small-islands 1 --max-long-ranges 0 --max-overlap 4 --min-point-lux 15`;
    const { status, stdout } = gloam(
      'review',
      `games/last-shift/levels/${name}.glb`,
      '--out',
      out,
      ...budgets.split(' '),
    );
    expect(status, stdout).toBe(0);
    // Accents are aimed at landmarks, and must make no floor safe. The curing lamp is aimed at a door, which is open in the file.
    const { idleLights } = JSON.parse(readFileSync(join(out, 'review.json')));
    expect(idleLights.filter((light) => !/^(Accent|Curing lamp)/.test(light))).toEqual([]);
  });
});
