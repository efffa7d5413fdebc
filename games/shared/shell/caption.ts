import type { Prompts } from '../input/prompts.js';

/** A line of the HUD, which fades in and out, and may name actions. */
export class Caption {
  private text = '';

  constructor(
    private readonly target: HTMLElement,
    private readonly prompts: Prompts,
  ) {}

  /** With no text it fades out. */
  show(text = ''): void {
    if (text === this.text) return;
    this.text = text;
    this.target.classList.toggle('shown', text !== '');
    if (text) this.target.replaceChildren(this.prompts.spell(text));
  }
}
