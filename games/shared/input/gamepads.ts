import type { Actions } from './actions.js';
import { PAD_BUTTONS, PAD_STICKS } from './controls.js';
import { applyDeadZone, splitStick } from './sticks.js';

/** Reports every gamepad that has the standard mapping, as if they were one. */
export class Gamepads {
  deadZone = 0.15;
  /** The gamepad that was in use has gone. */
  onUnplugged: (() => void) | undefined;
  /** One has been pressed whose buttons the browser cannot name. */
  onUnknown: (() => void) | undefined;
  /** The one that was pressed last has a new name. */
  onSwap: ((id: string) => void) | undefined;
  private active: Pick<Gamepad, 'id' | 'index'> | undefined;

  constructor(private readonly actions: Actions) {}

  /** Call it once a frame. A gamepad sends no events. */
  poll(): void {
    const { actions, active } = this;
    const pads = connectedPads();
    if (active && !pads.some(({ index }) => index === active.index)) {
      this.active = undefined;
      actions.release('gamepad');
      if (actions.device === 'gamepad') this.onUnplugged?.();
    }
    const values = new Map<string, number>();
    for (const pad of pads) {
      if (pad.mapping !== 'standard') {
        if (actions.device !== 'gamepad' && !actions.isListening && pad.buttons[0]?.pressed) this.onUnknown?.();
        continue;
      }
      for (const [control, value] of this.read(pad)) {
        values.set(control, Math.max(value, values.get(control) ?? 0));
        if (value > 0) this.use(pad);
      }
    }
    for (const [control, value] of values) actions.report(control, value);
  }

  private read({ buttons, axes }: Gamepad): [control: string, value: number][] {
    return [
      ...PAD_BUTTONS.map((control, i): [string, number] => [control, buttons[i]?.value ?? 0]),
      ...PAD_STICKS.flatMap((stick, i) =>
        splitStick(stick, applyDeadZone([axes[2 * i], axes[2 * i + 1]], this.deadZone)),
      ),
    ];
  }

  private use({ id, index }: Gamepad): void {
    if (id !== this.active?.id) this.onSwap?.(id);
    this.active = { id, index };
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // It is missing without HTTPS in some browsers, and throws in a frame that is not allowed gamepads.
    return [];
  }
}
