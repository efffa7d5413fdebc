// The words that name controls.
import type { Action } from '../../rules/grip.js';

/** By the id of a prompt in a level. */
export const CONTROL_PROMPTS: Readonly<Record<string, string>> = {
  move: 'You wake cold, with a tool strapped to your arm. [KeyW][KeyA][KeyS][KeyD] to walk, and the mouse to look.',
  dark: 'The fog lies wherever the meter on your Grip reads under 10. One step into it is a gasp. It kills in 2.5 metres at a walk, and 4 at a run.',
  run: 'Hold [ShiftLeft] to run. Go as the lamp comes on.',
  charge: 'Aim at a glowing socket and [LeftClick] to draw its charge. Its wire shows what it feeds.',
  swivel: '[LeftClick] the searchlight to take hold of it, then look where you want it to shine.',
  crate: '[LeftClick] a crate to lift it. If you are ever stuck, [KeyR] and then [Enter] start the chamber again.',
  jump: '[Space] to jump.',
};

export const LIGHTS_RESTORED = 'The light panel had left the start in the dark, so its changes have been undone.';

/** What the sight says. `caption` names the thing aimed at. */
export const ACTION_PROMPTS: Readonly<Record<Action, (caption: string) => string>> = {
  draw: (caption) => `[LeftClick] Draw the charge · ${caption}`,
  place: (caption) => `[LeftClick] Put the charge in · ${caption}`,
  lift: (caption) => `[LeftClick] Lift the ${caption}`,
  turn: () => '[LeftClick] Take hold of the searchlight',
  pull: (caption) => `[LeftClick] ${caption}`,
  read: () => '[LeftClick] Read the log',
  letGo: () => '[LeftClick] Let go',
  tooFar: () => 'Out of reach',
  socketEmpty: (caption) => `No charge · ${caption}`,
  socketFull: (caption) => `Already charged · ${caption}`,
  gripFull: () => 'The Grip is holding a charge',
  standingOnIt: () => 'You are standing on it',
};
