// What a game can be asked to do, and by which controls until the player says otherwise.
import type { Device } from './controls.js';

export interface ActionDefinition extends Readonly<Partial<Record<Device, readonly string[]>>> {
  readonly label: string;
  /** Its button on a touch screen. The icon is an SVG path to be stroked, in a box of 24. */
  readonly button?: { readonly text: string; readonly icon: string };
}

export type ActionDefinitions = Readonly<Record<string, ActionDefinition>>;

export interface Scheme {
  readonly actions: ActionDefinitions;
  /** Whether the game is seen through the player's eyes. The mouse is then locked, and a drag looks around. */
  readonly looks: boolean;
}

/** The four ways to walk, in the order of `STICK_DIRECTIONS`. */
export const MOVES = ['forward', 'left', 'back', 'right'] as const;
export const LOOKS = ['lookUp', 'lookLeft', 'lookDown', 'lookRight'] as const;

export const MOVE_ACTIONS = {
  forward: { label: 'Forward', keyboard: ['KeyW'], gamepad: ['PadLeftStickUp'], touch: ['TouchStickUp'] },
  left: { label: 'Left', keyboard: ['KeyA'], gamepad: ['PadLeftStickLeft'], touch: ['TouchStickLeft'] },
  back: { label: 'Backward', keyboard: ['KeyS'], gamepad: ['PadLeftStickDown'], touch: ['TouchStickDown'] },
  right: { label: 'Right', keyboard: ['KeyD'], gamepad: ['PadLeftStickRight'], touch: ['TouchStickRight'] },
} satisfies ActionDefinitions;

export const LOOK_ACTIONS = {
  lookUp: { label: 'Look up', keyboard: ['ArrowUp'], gamepad: ['PadRightStickUp'] },
  lookLeft: { label: 'Look left', keyboard: ['ArrowLeft'], gamepad: ['PadRightStickLeft'] },
  lookDown: { label: 'Look down', keyboard: ['ArrowDown'], gamepad: ['PadRightStickDown'] },
  lookRight: { label: 'Look right', keyboard: ['ArrowRight'], gamepad: ['PadRightStickRight'] },
} satisfies ActionDefinitions;

/** The shell's own, which every game has. */
export const SHELL_ACTIONS = {
  retry: { label: 'Retry', keyboard: ['KeyR'], gamepad: ['PadSelect'] },
  confirm: { label: 'Confirm a retry', keyboard: ['Enter', 'NumpadEnter'], gamepad: ['PadNorth'] },
  pause: { label: 'Pause', keyboard: ['KeyP'] },
} satisfies ActionDefinitions;
