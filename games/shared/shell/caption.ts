import type { Keys } from './keys.js';

/** A line of the HUD, which fades in and out, and may name keys. */
export class Caption {
  private text = '';

  constructor(
    private readonly target: HTMLElement,
    private readonly keys: Keys,
  ) {}

  /** With no text it fades out. */
  show(text = ''): void {
    if (text === this.text) return;
    this.text = text;
    this.target.classList.toggle('shown', text !== '');
    if (text) this.target.replaceChildren(...this.keys.spell(text));
  }
}
