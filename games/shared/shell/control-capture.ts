import { type Device, deviceOf, MOUSE_BUTTONS, PAUSE_CONTROLS } from '../input/controls.js';
import type { PlayerInput } from '../input/input.js';
import { element } from './element.js';

/** Covers the menus, and waits for one control. Make it before anything else listens for presses. */
export class ControlCapture {
  private readonly veil = Object.assign(element('div', 'veil'), { hidden: true, role: 'alert' });
  private waiting: { readonly device: Device; readonly onDone: (control: string | undefined) => void } | undefined;

  constructor(private readonly input: PlayerInput) {
    const { veil } = this;
    document.body.append(veil);
    input.actions.onPress((control) => this.take(control));
    addEventListener(
      'keydown',
      (event) => {
        if (!this.waiting) return;
        event.preventDefault();
        event.stopPropagation();
        if (!event.repeat) this.take(event.code);
      },
      { capture: true },
    );
    veil.addEventListener('mousedown', (event) => {
      event.preventDefault();
      // This is the rest of the double click that asked.
      if (event.detail > 1) return;
      this.take(MOUSE_BUTTONS[event.button] ?? PAUSE_CONTROLS.keyboard);
      // The release of a right or a side button would open the browser's menu, or leave the page.
      for (const type of ['contextmenu', 'mouseup'])
        if (event.button > 1) addEventListener(type, (later) => later.preventDefault(), { once: true });
    });
    veil.addEventListener('touchstart', (event) => {
      event.preventDefault();
      this.take(PAUSE_CONTROLS.touch);
    });
    // The places for buttons can be chosen with a mouse too.
    input.touch.root.addEventListener('mousedown', (event) => {
      event.preventDefault();
      const { control } = (event.target as Element).closest<HTMLElement>('.touch-button')?.dataset ?? {};
      if (control) this.take(control);
    });
  }

  /** @param onDone It gets no control if the player pauses, or uses another device. */
  ask(device: Device, content: readonly Node[], onDone: (control: string | undefined) => void): void {
    this.waiting = { device, onDone };
    this.veil.replaceChildren(...content);
    this.input.prompts.refresh();
    this.show();
  }

  cancel(): void {
    this.take(PAUSE_CONTROLS.keyboard);
  }

  private take(control: string): boolean {
    const { waiting } = this;
    if (!waiting) return false;
    this.waiting = undefined;
    this.show();
    const { device, onDone } = waiting;
    onDone(deviceOf(control) === device && control !== PAUSE_CONTROLS[device] ? control : undefined);
    return true;
  }

  private show(): void {
    this.veil.hidden = !this.waiting;
    this.input.touch.root.classList.toggle('choosing', this.waiting?.device === 'touch');
  }
}
