// The pages that the title and the pause screen lead to.
import type { Prompts } from '../input/prompts.js';
import { element } from './element.js';
import type { Game, Hints } from './game.js';
import type { Choice, Menus } from './menus.js';

export function showPage(menus: Menus, heading: string, content: Node[], back: () => void): void {
  menus.show({ kind: 'page', heading, content, choices: [['Back', back]], back });
}

export function showJournal(menus: Menus, heading: string, game: Game<unknown>, back: () => void): void {
  const entries = game
    .journal()
    .map(([title, text]) => element('details', '', element('summary', '', title), element('p', '', text)));
  for (const entry of entries) entry.open = true;
  showPage(menus, heading, entries, back);
}

/** Nothing is given away by opening it. */
export function showHints(menus: Menus, hints: Hints, prompts: Prompts, back: () => void): void {
  const { given, total } = hints;
  const steps = element('ol', 'hints', ...given.map((text) => element('li', '', prompts.spell(text))));
  const ask = (): void => {
    hints.ask();
    showHints(menus, hints, prompts, back);
    document.querySelector('.hints li:last-child')?.scrollIntoView({ block: 'nearest' });
  };
  const note = given.length < total ? 'Each hint gives away more than the last.' : 'There are no more hints here.';
  menus.show({
    kind: 'page',
    heading: 'Hints',
    content: [element('p', 'tagline', note), steps],
    choices: [given.length < total && [`Show hint ${given.length + 1} of ${total}`, ask], ['Back', back]],
    back,
  });
}

/** The focus starts on the one at `current`. */
export function showStages(
  menus: Menus,
  heading: string,
  stages: readonly Choice[],
  current: number,
  back: () => void,
): void {
  const buttons = stages.map(([name, act], i) => menus.button([`${i + 1} · ${name}`, act]));
  const note = element('p', 'notes', 'Each starts from its beginning. You keep all that you have reached and found.');
  showPage(menus, heading, [note, element('nav', 'stages', ...buttons)], back);
  buttons[current]?.focus();
}
