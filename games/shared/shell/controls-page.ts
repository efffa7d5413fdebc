import { type Rebinding, SLOTS } from '../input/bindings.js';
import { DEVICES, type Device } from '../input/controls.js';
import type { PlayerInput } from '../input/input.js';
import { ControlCapture } from './control-capture.js';
import { element } from './element.js';
import type { Menus } from './menus.js';

const TITLES: Readonly<Record<Device, string>> = { keyboard: 'Keyboard', gamepad: 'Gamepad', touch: 'Touch' };
const REQUESTS: Readonly<Record<Device, string>> = {
  keyboard: 'Press a key or a mouse button for',
  gamepad: 'Press a button or push a stick for',
  touch: 'Tap a place for',
};
const PLACES: Readonly<Record<string, string>> = {
  TouchBig: 'Big button',
  TouchLow: 'Low button',
  TouchMiddle: 'Middle button',
  TouchHigh: 'High button',
  TouchTop: 'Top button',
};

/** What cannot be bound. */
function notesOn(device: Device, looks: boolean): string {
  if (device === 'keyboard')
    return `${looks ? 'The mouse looks too. ' : ''}[Escape] always pauses, and [Backquote] opens the light panel.`;
  if (device === 'gamepad') return '[PadStart] always pauses.';
  return looks
    ? 'One thumb walks, and runs when it goes past the stick’s ring. The other drags to look.'
    : 'Put a thumb down anywhere to walk.';
}

/** Shows the bindings of each device, and changes them. */
export class ControlsPage {
  private readonly capture: ControlCapture;

  constructor(
    private readonly menus: Menus,
    private readonly input: PlayerInput,
    private readonly looks: boolean,
  ) {
    this.capture = new ControlCapture(input);
    addEventListener('blur', () => this.capture.cancel());
  }

  show(back: () => void, device = this.input.actions.device, news = ''): void {
    const { menus, input } = this;
    const status = Object.assign(element('p', 'status', input.prompts.spell(news)), { role: 'status' });
    const tabs = DEVICES.map((each) => {
      const tab = element('button', '', TITLES[each]);
      tab.ariaPressed = String(each === device);
      tab.onclick = (): void => {
        this.show(back, each);
        document.querySelector<HTMLElement>('.tabs [aria-pressed=true]')?.focus();
      };
      return tab;
    });
    const rows = element('div', 'bindings');
    const fill = (): void =>
      rows.replaceChildren(
        ...input.actions.bindings.rebindable(device).map((action) =>
          this.row(action, device, (slot, said) => {
            fill();
            status.replaceChildren(input.prompts.spell(said));
            rows.querySelectorAll<HTMLElement>(`[data-action=${action}] button`)[slot].focus();
          }),
        ),
      );
    fill();
    const reset = (): void => {
      input.rebind((bindings) => bindings.reset(device));
      this.show(back, device, `${TITLES[device]} controls are as they first were.`);
    };
    const warning = `Your changes to the ${TITLES[device].toLowerCase()} controls will be lost.`;
    const notes = element('p', 'notes', input.prompts.spell(notesOn(device, this.looks)));
    menus.show({
      kind: 'page',
      heading: 'Controls',
      content: [element('div', 'row tabs', ...tabs), notes, rows, status],
      choices: [
        ['Back', back],
        ['Reset', () => menus.confirm('Reset', warning, ['Reset them', reset], () => this.show(back, device))],
      ],
      back,
    });
  }

  private row(action: string, device: Device, onDone: (slot: number, news: string) => void): HTMLElement {
    const { actions, prompts } = this.input;
    const controls = actions.bindings.controlsOf(action, device);
    const label = this.labelOf(action);
    const slots = Array.from({ length: SLOTS[device] }, (_, slot) => {
      const control = controls.at(slot);
      const button = element('button', control ? '' : 'empty', control ? prompts.spell(named(control)) : 'Add');
      button.ariaDescription = label;
      const clearing = control && controls.length > 1 ? ` [${control}] again clears it.` : '';
      const request = [
        element('p', '', REQUESTS[device]),
        element('h2', '', label),
        element('p', '', prompts.spell(`{[pause] cancels|[pause] cancels|A tap elsewhere cancels}.${clearing}`)),
      ];
      button.onclick = (): void =>
        this.capture.ask(device, request, (chosen) =>
          onDone(slot, chosen ? this.bind(action, device, slot, chosen) : ''),
        );
      return button;
    });
    const row = element('div', 'row', element('span', '', label), ...slots);
    row.dataset.action = action;
    return row;
  }

  /** Returns what to tell the player. */
  private bind(action: string, device: Device, slot: number, control: string): string {
    const result: Rebinding = this.input.rebind((bindings) => bindings.bind(action, device, slot, control));
    const [name, label] = [named(control), this.labelOf(action)];
    if (!('other' in result))
      return {
        bound: `${label}: ${name}.`,
        cleared: `${name} is free.`,
        reserved: `${name} cannot be used.`,
      }[result.outcome];
    const other = this.labelOf(result.other);
    const kept = this.input.actions.bindings.controlsOf(result.other, device).map(named).join(' or ');
    return result.outcome === 'needed'
      ? `${name} is all that “${other}” has. Change that first.`
      : `${name} was taken from “${other}”, which now has ${kept}.`;
  }

  private labelOf(action: string): string {
    return this.input.actions.bindings.actions[action].label;
  }
}

/** A prompt calls a touch button by its action. Here it goes by its place. */
function named(control: string): string {
  return PLACES[control] ?? `[${control}]`;
}
