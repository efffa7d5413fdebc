import { expect, test } from 'vitest';
import { HintBook } from '../../games/last-shift/view/hint-book.ts';

const [FIRST_LEG, SECOND_LEG] = [['Nudge.', 'Answer.'], ['Other.']];

test('hints come a step at a time, and a press that only brings one back gives nothing away', () => {
  const book = new HintBook();
  const press = () => [book.step(true), book.caption][1];
  book.turnTo(FIRST_LEG);
  expect([book.caption, press()]).toEqual(['', 'Hint 1 of 2 · Nudge. [hint] tells more.']);
  for (let tick = 0; tick < 600; tick++) book.step(false);
  expect([book.caption, press()]).toEqual(['', 'Hint 1 of 2 · Nudge. [hint] tells more.']);
  expect([press(), press()]).toEqual(['Hint 2 of 2 · Answer.', '']);
});

test('each leg keeps its own count', () => {
  const book = new HintBook();
  book.turnTo(FIRST_LEG);
  book.ask();
  book.turnTo(SECOND_LEG);
  expect([book.given, book.caption]).toEqual([[], '']);
  book.turnTo(FIRST_LEG);
  expect(book.given).toEqual(['Nudge.']);
});
