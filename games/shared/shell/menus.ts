import { element } from './element.js';
import { activateFocus, moveAcross, moveFocus } from './menu-focus.js';

/** Mark one that loses something as `guarded`, so that only a press that was meant for it can choose it. */
export type Choice = readonly [label: string, act: () => void, guard?: 'guarded'];

export interface Screen {
  /** A title also links to the site's front page. A film has only a small choice in a corner. */
  readonly kind: 'title' | 'page' | 'film' | 'ending';
  readonly heading: string;
  readonly content?: readonly (Node | string)[];
  readonly choices?: readonly (Choice | undefined | false)[];
  /** What Escape does, and a gamepad's east button. */
  readonly back?: () => void;
}

/** A guarded choice wakes when it has been left alone for this long. */
const GUARD_MILLISECONDS = 600;
const FRONT_PAGE_URL = '../../index.html';

/** Shows one screen at a time, to be worked by mouse, touch, keys or a `MenuGamepad`. */
export class Menus {
  private readonly root = element('div', 'menus');
  private readonly notices = element('div', 'notices');
  /** Under every screen: how to work it. */
  readonly legend = element('footer');
  private screen: Screen | undefined;
  /** By a screen's heading, the label that had the focus when it was left. Play clears it. */
  private readonly lastFocused = new Map<string, string | undefined>();
  /** The latest single click, or the first of a double one. */
  private press: { readonly screen: Screen | undefined; readonly x: number; readonly y: number } | undefined;

  constructor(private readonly onChoice: () => void) {
    this.notices.role = 'status';
    document.body.append(this.root, this.notices);
    addEventListener('keydown', (event) => this.isOpen && this.onKey(event));
    for (const type of ['mousedown', 'click'] as const)
      addEventListener(type, (event) => this.onMouse(event), { capture: true });
  }

  get kind(): Screen['kind'] | undefined {
    return this.screen?.kind;
  }

  get isOpen(): boolean {
    return this.screen !== undefined || this.scope !== this.root;
  }

  /** The page's own dialog comes before any screen. */
  private get scope(): Element {
    return document.querySelector('dialog[open]') ?? this.root;
  }

  show(screen: Screen | undefined): void {
    if (this.screen) this.lastFocused.set(this.screen.heading, this.focusedLabel());
    this.screen = screen;
    this.root.dataset.kind = screen?.kind ?? 'none';
    if (!screen) {
      this.lastFocused.clear();
      this.root.replaceChildren(this.legend);
      return;
    }
    const buttons = (screen.choices ?? []).flatMap((choice) => (choice ? [this.button(choice)] : []));
    const heading = element(screen.kind === 'title' ? 'h1' : 'h2', '', screen.heading);
    const content = element('div', 'content', ...(screen.content ?? []));
    const nav = element('nav', '', ...buttons);
    if (screen.kind === 'title')
      nav.append(Object.assign(element('a', '', 'Gloam’s front page'), { href: FRONT_PAGE_URL }));
    this.root.replaceChildren(element('section', '', heading, content, nav), this.legend);
    const safe = buttons.find(({ ariaDisabled }) => !ariaDisabled);
    const underPointer = this.press && document.elementFromPoint(this.press.x, this.press.y);
    if (safe && underPointer?.ariaDisabled) nav.append(safe);
    const label = this.lastFocused.get(screen.heading);
    const stops = [...nav.querySelectorAll<HTMLElement>(':scope > :not([aria-disabled])')];
    (stops.find(({ textContent }) => textContent === label) ?? safe)?.focus({ preventScroll: true });
  }

  /** Asks before something is lost. */
  confirm(heading: string, warning: string, [label, act]: Choice, back: () => void): void {
    this.show({
      kind: 'page',
      heading,
      content: [warning],
      choices: [
        ['Cancel', back],
        [label, act, 'guarded'],
      ],
      back,
    });
  }

  /** @param direction Up, Down, Left or Right. */
  move(direction: string): void {
    const step = direction === 'Up' || direction === 'Left' ? -1 : 1;
    (direction === 'Up' || direction === 'Down' ? moveFocus : moveAcross)(this.scope, step);
  }

  scroll(pixels: number): void {
    this.root.querySelector('.content')?.scrollBy(0, pixels);
  }

  activate(): void {
    activateFocus(this.scope);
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

  private focusedLabel(): string | undefined {
    return [...this.root.querySelectorAll('nav > *')].find((choice) => choice === document.activeElement)?.textContent;
  }

  private onKey(event: KeyboardEvent): void {
    if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
    if (!event.key.startsWith('Arrow') || event.altKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    this.move(event.key.slice('Arrow'.length));
  }

  /** The rest of a double click is not for a screen that came after its start. */
  private onMouse(event: MouseEvent): void {
    const { type, detail, clientX, clientY } = event;
    if (type === 'mousedown' && detail === 1) this.press = { screen: this.screen, x: clientX, y: clientY };
    if (detail < 2 || !this.screen || this.press?.screen === this.screen) return;
    event.preventDefault();
    event.stopPropagation();
  }

  button([label, act, guard]: Choice): HTMLElement {
    const button = element('button', '', label);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const sleep = (): void => {
      button.ariaDisabled = 'true';
      clearTimeout(timer);
      timer = setTimeout(() => button.removeAttribute('aria-disabled'), GUARD_MILLISECONDS);
    };
    if (guard) sleep();
    button.onclick = (): void => {
      if (button.ariaDisabled) {
        sleep();
        return;
      }
      this.onChoice();
      act();
    };
    return button;
  }
}
