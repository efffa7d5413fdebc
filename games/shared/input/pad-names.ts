import { PAD_BUTTONS } from './controls.js';

const XBOX = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu'];
const PLAYSTATION = ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options'];
const NINTENDO = ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+'];
const ARROWS: Readonly<Record<string, string>> = { Up: '↑', Left: '←', Down: '↓', Right: '→', Press: 'press' };

/** What is printed on a gamepad's control. `id` is the gamepad's, which has its maker's name or USB number. */
export function padName(control: string, id = ''): string {
  const isSony = /054c|dualsense|dualshock|playstation/i.test(id);
  const printed = isSony ? PLAYSTATION : /057e|joy-con|nintendo/i.test(id) ? NINTENDO : XBOX;
  const [, stick, way] = /^Pad(?:(Left|Right)Stick)?(\w*)$/.exec(control) ?? [];
  return printed[PAD_BUTTONS.indexOf(control)] ?? `${stick ? `${stick} stick` : 'D-pad'} ${ARROWS[way] ?? ''}`.trim();
}
