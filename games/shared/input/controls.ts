// A control is one key, button or direction of a stick, named by a string. Its value is from 0 to 1.

/** The keyboard includes the mouse. */
export const DEVICES = ['keyboard', 'gamepad', 'touch'] as const;
export type Device = (typeof DEVICES)[number];

/** By `MouseEvent.button`. Any other control of the keyboard is a `KeyboardEvent.code`. */
export const MOUSE_BUTTONS = ['LeftClick', 'MiddleClick', 'RightClick', 'BackClick', 'ForwardClick'];

/** In the order of the W3C's standard mapping. */
export const PAD_BUTTONS = [
  'PadSouth',
  'PadEast',
  'PadWest',
  'PadNorth',
  'PadLeftBumper',
  'PadRightBumper',
  'PadLeftTrigger',
  'PadRightTrigger',
  'PadSelect',
  'PadStart',
  'PadLeftStickPress',
  'PadRightStickPress',
  'PadUp',
  'PadDown',
  'PadLeft',
  'PadRight',
];
export const PAD_STICKS = ['PadLeftStick', 'PadRightStick'];
/** A stick is four controls, such as PadLeftStickUp. */
export const STICK_DIRECTIONS = ['Up', 'Left', 'Down', 'Right'];

/** Where a button can be on the screen. */
export const TOUCH_PLACES = ['TouchBig', 'TouchLow', 'TouchMiddle', 'TouchHigh', 'TouchTop'];

/** These pause whatever the bindings are, so that nobody can be shut out of the menus. */
export const PAUSE_CONTROLS: Readonly<Record<Device, string>> = {
  keyboard: 'Escape',
  gamepad: 'PadStart',
  touch: 'TouchPause',
};

/** The browser's, the system's and the light panel's. */
const RESERVED_KEYS = /^(?:Backquote|Unidentified|F\d+|(?:Control|Alt|Meta|OS)(?:Left|Right))$/;
const PAD_CONTROLS = [...PAD_BUTTONS, ...PAD_STICKS.flatMap((stick) => STICK_DIRECTIONS.map((way) => stick + way))];

export function deviceOf(control: string): Device {
  return control.startsWith('Pad') ? 'gamepad' : control.startsWith('Touch') ? 'touch' : 'keyboard';
}

export function isBindable(control: string, device: Device): boolean {
  if (deviceOf(control) !== device || control === PAUSE_CONTROLS[device]) return false;
  if (device === 'keyboard') return /^[A-Z]\w*$/.test(control) && !RESERVED_KEYS.test(control);
  return (device === 'gamepad' ? PAD_CONTROLS : TOUCH_PLACES).includes(control);
}
