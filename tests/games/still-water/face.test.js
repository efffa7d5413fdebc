import { expect, test } from 'vitest';
import { LETTERS } from '../../../games/still-water/brush-scripts/letters.ts';
import { asVerse } from '../../../games/still-water/view/face/verse.ts';
import { SKILL_NAMES } from '../../../games/still-water/view/face/words.ts';
import {
  BOON_WORDS,
  BOSS_NAMES,
  ENDING,
  GUARD_WORDS,
  KEEPSAKES,
  VERSES,
} from '../../../games/still-water/view/story.ts';

test('the brush face has every letter that the story sets in it', () => {
  const words = [
    ENDING.heading,
    ...Object.values({ ...BOSS_NAMES, ...SKILL_NAMES }),
    ...Object.values({ ...BOON_WORDS, ...KEEPSAKES }).map(({ name }) => name),
    ...Object.values(GUARD_WORDS).map(({ word }) => word),
  ];
  expect([...words.join('')].filter((letter) => letter !== ' ' && !(letter in LETTERS))).toEqual([]);
});

test('a verse breaks at its pauses into short lines, and loses no word', () => {
  expect(
    asVerse('It was never very hot, at the middle. They killed my brother at the ford, and I ran through fire.'),
  ).toBe('It was never very hot, at the middle.\nThey killed my brother at the ford,\nand I ran through fire.');
  for (const text of [...Object.values(VERSES), ...Object.values(KEEPSAKES).map(({ verse }) => verse)]) {
    const lines = asVerse(text).split('\n');
    expect(lines.join(' ')).toBe(text);
    expect(lines.filter(({ length }) => length > 38)).toEqual([]);
  }
});
