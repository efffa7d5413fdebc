// The words that name controls. See `phrase` for the brackets and braces.
import type { Action } from '../../rules/grip.js';

/** By the id of a prompt in a level. */
export const CONTROL_PROMPTS: Readonly<Record<string, string>> = {
  move: 'You wake cold, with a tool strapped to your arm. {[move] to walk, and the mouse or [lookUp][lookLeft][lookDown][lookRight] to look|[move] to walk, and [look] to look|Slide the ring to walk, and drag with the other thumb to look}.',
  dark: 'The fog lies wherever the meter on your Grip reads under 10. One step into it is a gasp. It kills in 2.5 metres at a walk, and 4 at a run.',
  run: '{Hold [run]|Hold [run]|Push the stick past its ring} to run. Go as the lamp comes on.',
  charge: 'Aim at a glowing socket and use [grip] to draw its charge. Its wire shows what it feeds.',
  swivel: 'Use [grip] on the searchlight to take hold of it, then look where you want it to shine.',
  crate:
    'Use [grip] on a crate to lift it. A RECALL lever brings a lost one back. To start a chamber again: [restart].',
  jump: '[jump] to jump.',
};

export const LIGHTS_RESTORED = 'The light panel had left the start in the dark, so its changes have been undone.';

/** What the sight says. `caption` names the thing aimed at. */
export const ACTION_PROMPTS: Readonly<Record<Action, (caption: string) => string>> = {
  draw: (caption) => `[grip] Draw the charge · ${caption}`,
  place: (caption) => `[grip] Put the charge in · ${caption}`,
  lift: (caption) => `[grip] Lift the ${caption}`,
  turn: () => '[grip] Take hold of the searchlight',
  pull: (caption) => `[grip] ${caption}`,
  read: () => '[grip] Read the log',
  letGo: () => '[grip] Let go',
  tooFar: () => 'Out of reach',
  socketEmpty: (caption) => `No charge · ${caption}`,
  socketFull: (caption) => `Already charged · ${caption}`,
  gripFull: () => 'The Grip is holding a charge',
  standingOnIt: () => 'You are standing on it',
};
