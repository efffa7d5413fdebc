import { element } from '../shell/element.js';
import type { Actions } from './actions.js';
import { type Device, deviceOf } from './controls.js';
import { KeyNames } from './key-names.js';
import { padName } from './pad-names.js';
import { phrase } from './phrasing.js';

interface Layouts {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const TOUCH_NAMES: Readonly<Record<string, string>> = {
  TouchStick: 'Stick',
  TouchStickRim: 'Stick past its ring',
  TouchDrag: 'Drag',
  TouchPause: 'Pause',
};

/** Writes texts that name controls, and keeps them true to the device in use, the bindings and the keyboard's layout. */
export class Prompts {
  private readonly keyNames = new KeyNames();
  private padId = '';

  constructor(private readonly actions: Actions) {
    actions.onDeviceChange(() => this.refresh());
    addEventListener(
      'keydown',
      ({ code, key, ctrlKey, metaKey, altKey }) =>
        !(ctrlKey || metaKey || altKey) && this.keyNames.learn(code, key) && this.refresh(),
      { capture: true },
    );
    // Only some browsers tell the layout, and none in a frame.
    (navigator as Layouts).keyboard?.getLayoutMap().then(
      (layout) => {
        this.keyNames.layout = layout;
        this.refresh();
      },
      () => undefined,
    );
    this.refresh();
  }

  /** Takes a `Gamepad`'s id, and names buttons as its maker does. */
  usePad(id: string): void {
    this.padId = id;
    this.refresh();
  }

  /** See `phrase` for what the text may hold. */
  spell(text: string): HTMLElement {
    const span = element('span');
    span.dataset.prompt = text;
    this.write(span);
    return span;
  }

  refresh(): void {
    document.body.dataset.device = this.actions.device;
    for (const span of document.querySelectorAll<HTMLElement>('[data-prompt]')) this.write(span);
  }

  private write(span: HTMLElement): void {
    const { bindings, device } = this.actions;
    const pieces = phrase(span.dataset.prompt ?? '', bindings, device);
    span.replaceChildren(...pieces.map((piece) => (typeof piece === 'string' ? piece : this.keycap(piece.control))));
  }

  private keycap(control: string): HTMLElement {
    const device = deviceOf(control);
    const keycap = element('kbd', '', this.nameOf(control, device));
    keycap.dataset.of = device;
    return keycap;
  }

  private nameOf(control: string, device: Device): string {
    if (device === 'keyboard') return this.keyNames.of(control);
    if (device === 'gamepad') return padName(control, this.padId);
    const { bindings } = this.actions;
    const button = bindings.actions[bindings.actionOf(control, device) ?? '']?.button;
    return TOUCH_NAMES[control] ?? button?.text ?? control;
  }
}
