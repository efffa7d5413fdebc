import { element } from './element.js';

interface Layouts {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const BUTTON_CODES = ['LeftClick', 'MiddleClick', 'RightClick'];
const NAMES: Readonly<Record<string, string>> = {
  LeftClick: 'Click',
  RightClick: 'Right click',
  ShiftLeft: 'Shift',
  Escape: 'Esc',
  Backquote: '`',
};

/** Keys by their place on the keyboard, whatever its layout, and the mouse's buttons as if they were keys. */
export class Keys {
  /** While it is not, keys are the page's. */
  isListening = false;
  private readonly held = new Set<string>();
  private readonly pressed = new Set<string>();
  private layout: ReadonlyMap<string, string> | undefined;

  constructor(canvas: HTMLElement) {
    addEventListener('keydown', (event) => {
      if (!this.isListening || event.ctrlKey || event.metaKey || event.altKey) return;
      if (/^(?:Space|Arrow|Tab)/.test(event.code) && event.target === document.body) event.preventDefault();
      if (!event.repeat) this.press(event.code);
    });
    addEventListener('keyup', ({ code }) => this.held.delete(code));
    // Pointer events do not tell of a second button.
    canvas.addEventListener('mousedown', ({ button }) => this.isListening && this.press(BUTTON_CODES[button]));
    addEventListener('mouseup', ({ button }) => this.held.delete(BUTTON_CODES[button]));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    // Only some browsers tell the layout, and none in a frame.
    (navigator as Layouts).keyboard?.getLayoutMap().then(
      (layout) => {
        this.layout = layout;
      },
      () => undefined,
    );
  }

  /** A tap between two ticks counts for one. */
  isDown(...codes: string[]): boolean {
    return codes.some((code) => this.held.has(code) || this.pressed.has(code));
  }

  /** Since the last tick. */
  wasPressed(...codes: string[]): boolean {
    return codes.some((code) => this.pressed.has(code));
  }

  endTick(): void {
    this.pressed.clear();
  }

  releaseAll(): void {
    this.held.clear();
    this.pressed.clear();
  }

  /** Text in which each code in brackets, such as [KeyW], has become that key as the player's keyboard names it. */
  spell(text: string): (Node | string)[] {
    return text.split(/\[(\w+)\]/).map((part, i) => (i % 2 ? element('kbd', '', this.nameOf(part)) : part));
  }

  private nameOf(code: string): string {
    return this.layout?.get(code)?.toUpperCase() ?? NAMES[code] ?? code.replace(/^(?:Key|Digit)/, '');
  }

  private press(code: string): void {
    this.held.add(code);
    this.pressed.add(code);
  }
}
