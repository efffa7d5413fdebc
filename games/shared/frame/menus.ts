import { element } from './element.js';

export type Choice = readonly [label: string, act: () => void];

export interface Screen {
  readonly kind: 'title' | 'page' | 'ending';
  readonly heading: string;
  readonly content?: readonly (Node | string)[];
  readonly choices?: readonly (Choice | undefined | false)[];
  /** What Escape does. */
  readonly back?: () => void;
}

/** Shows one screen at a time, to be worked by mouse or by keys. */
export class Menus {
  private readonly root = element('div', 'menus');
  private readonly notices = element('div', 'notices');
  private screen: Screen | undefined;

  constructor(private readonly onChoice: () => void) {
    this.notices.role = 'status';
    document.body.append(this.root, this.notices);
    addEventListener('keydown', (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.code];
      if (!step || !this.screen || event.target instanceof HTMLSelectElement) return;
      event.preventDefault();
      const stops = [...this.root.querySelectorAll<HTMLElement>('button, input, select, summary')];
      stops.at((stops.indexOf(document.activeElement as HTMLElement) + step) % stops.length)?.focus();
    });
  }

  show(screen: Screen | undefined): void {
    this.screen = screen;
    this.root.dataset.kind = screen?.kind ?? 'none';
    if (!screen) {
      this.root.replaceChildren();
      return;
    }
    const buttons = (screen.choices ?? []).flatMap((choice) => (choice ? [this.button(choice)] : []));
    const heading = element(screen.kind === 'title' ? 'h1' : 'h2', '', screen.heading);
    const content = element('div', 'content', ...(screen.content ?? []));
    this.root.replaceChildren(element('section', '', heading, content, element('nav', '', ...buttons)));
    // An ending must not be skipped by a key that was meant for the game.
    if (screen.kind !== 'ending') buttons[0]?.focus({ preventScroll: true });
  }

  back(): void {
    this.screen?.back?.();
  }

  /** It stays until it is clicked, or play begins. */
  notify(message: string): void {
    if ([...this.notices.children].some(({ textContent }) => textContent === message)) return;
    const notice = element('p', '', message);
    notice.onclick = (): void => notice.remove();
    this.notices.append(notice);
  }

  clearNotices(): void {
    this.notices.replaceChildren();
  }

  private button([label, act]: Choice): HTMLElement {
    const button = element('button', '', label);
    button.onclick = (): void => {
      this.onChoice();
      act();
    };
    return button;
  }
}
