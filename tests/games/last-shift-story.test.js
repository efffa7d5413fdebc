import { describe, expect, test } from 'vitest';
import { partsIn } from '../../games/last-shift/rules/parts.ts';
import { CHAMBER_TITLES } from '../../games/last-shift/rules/progress.ts';
import { PROMPTS, STORIES } from '../../games/last-shift/view/story/index.ts';
import { chambers } from '../support/last-shift.js';

const idsIn = ({ level }, type) => partsIn(level.scene, type).map(({ settings }) => settings.id);

test('each prompt in the levels has its words, and all words have a place', () => {
  const ids = new Set(chambers.flatMap((chamber) => idsIn(chamber, 'prompt')));
  expect([...ids].sort()).toEqual(Object.keys(PROMPTS).sort());
});

describe.each(chambers)('$name', (chamber) => {
  const [title, { logs }] = [CHAMBER_TITLES[chamber.name], STORIES[chamber.name]];

  test('has its title and its logs', () => {
    expect([chamber.level.scene.name, idsIn(chamber, 'log').sort()]).toEqual([title, Object.keys(logs).sort()]);
  });
});
