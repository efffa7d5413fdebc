// Turns a text that names actions into words and keycaps for one device.
import type { Bindings } from './bindings.js';
import { DEVICES, type Device, PAUSE_CONTROLS, STICK_DIRECTIONS } from './controls.js';
import { LOOKS, MOVES } from './scheme.js';

export type Piece = string | { readonly control: string };

const RESTART = '{[retry], then [confirm]|[retry], then [confirm]|[pause], then Retry}';

/** Four directions of one stick are that stick. */
function directions(actions: readonly string[], bindings: Bindings, device: Device): string[] {
  const controls = actions.flatMap((action) => bindings.controlsOf(action, device).slice(0, 1));
  const stick = controls[0].replace(/Up$/, '');
  return /^(?:Pad|Touch)\w*Stick$/.test(stick) && controls.every((each, i) => each === stick + STICK_DIRECTIONS[i])
    ? [stick]
    : controls;
}

function controlsFor(token: string, bindings: Bindings, device: Device): readonly string[] {
  if (token === 'move') return directions(MOVES, bindings, device);
  if (token === 'look')
    return device === 'gamepad' ? directions(LOOKS, bindings, device) : [device === 'touch' ? 'TouchDrag' : 'Mouse'];
  if (token === 'pause') return [PAUSE_CONTROLS[device]];
  return Object.hasOwn(bindings.actions, token) ? bindings.controlsOf(token, device).slice(0, 1) : [token];
}

/**
 * An action in brackets, such as [jump], becomes its first control. So do [move], [look], [pause] and [restart], and a
 * control's own name. Of {keyboard|gamepad|touch} only the device's part is kept, and touch may share the gamepad's.
 */
export function phrase(text: string, bindings: Bindings, device: Device): Piece[] {
  return text
    .replaceAll('[restart]', RESTART)
    .replace(/\{([^}]*)\}/g, (_, parts: string) => parts.split('|')[DEVICES.indexOf(device)] ?? parts.split('|').at(-1))
    .split(/\[(\w+)\]/)
    .flatMap((part, i): Piece[] =>
      i % 2 ? controlsFor(part, bindings, device).map((control) => ({ control })) : part ? [part] : [],
    );
}
