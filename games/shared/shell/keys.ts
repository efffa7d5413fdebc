import { element } from './element.js';
import { KeyNames } from './key-names.js';

interface Layouts {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const BUTTON_CODES = ['LeftClick', 'MiddleClick', 'RightClick'];

/** Keys by their place on the keyboard, whatever its layout, and the mouse's buttons as if they were keys. */
export class Keys {
  /** While it is not, keys are the page's. */
  isListening = false;
  private readonly held = new Set<string>();
  private readonly pressed = new Set<string>();
  private readonly names = new KeyNames();

  constructor(canvas: HTMLElement) {
    addEventListener('keydown', (event) => {
      const { code, key, target } = event;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.names.learn(code, key)) this.relabel();
      if (!this.isListening) return;
      // In Firefox / and ' open Quick Find, and with one setting so does any letter.
      if (key.length === 1 || (/^(?:Arrow|Tab)/.test(code) && target === document.body)) event.preventDefault();
      if (!event.repeat) this.press(code);
    });
    // macOS tells of no key that is let go while Command is down.
    addEventListener('keyup', ({ code, key }) => (key === 'Meta' ? this.held.clear() : this.held.delete(code)));
    // Pointer events do not tell of a second button.
    canvas.addEventListener('mousedown', ({ button }) => this.isListening && this.press(BUTTON_CODES[button]));
    addEventListener('mouseup', ({ button }) => this.held.delete(BUTTON_CODES[button]));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    // Only some browsers tell the layout, and none in a frame.
    (navigator as Layouts).keyboard?.getLayoutMap().then(
      (layout) => {
        this.names.layout = layout;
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
    return text.split(/\[(\w+)\]/).map((part, i) => (i % 2 ? this.keycap(part) : part));
  }

  private keycap(code: string): HTMLElement {
    const keycap = element('kbd', '', this.names.of(code));
    keycap.dataset.code = code;
    return keycap;
  }

  private relabel(): void {
    for (const keycap of document.querySelectorAll('kbd'))
      keycap.textContent = this.names.of(keycap.dataset.code ?? '');
  }

  private press(code: string): void {
    this.held.add(code);
    this.pressed.add(code);
  }
}
