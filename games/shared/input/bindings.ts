import * as v from 'valibot';
import { DEVICES, type Device, isBindable } from './controls.js';
import type { ActionDefinitions } from './scheme.js';

/** How many controls of a device an action can have. */
export const SLOTS: Readonly<Record<Device, number>> = { keyboard: 2, gamepad: 2, touch: 1 };

/** What is stored: the controls of the actions that differ from their defaults. */
export type Overrides = Readonly<Partial<Record<Device, Readonly<Record<string, readonly string[]>>>>>;

/** `other` is the action that had the control. */
export type Rebinding =
  | { readonly outcome: 'bound' | 'cleared' | 'reserved' }
  | { readonly outcome: 'swapped' | 'taken' | 'needed'; readonly other: string };

/** Which controls do what. No control does two things, and no action is left without one. */
export class Bindings {
  constructor(
    readonly actions: ActionDefinitions,
    public overrides: Overrides = {},
  ) {}

  controlsOf(action: string, device: Device): readonly string[] {
    return this.overrides[device]?.[action] ?? this.actions[action][device] ?? [];
  }

  actionOf(control: string, device: Device): string | undefined {
    return Object.keys(this.actions).find((action) => this.controlsOf(action, device).includes(control));
  }

  /** The actions that a player may change on a device. */
  rebindable(device: Device): string[] {
    return Object.keys(this.actions).filter((name) => this.actions[name][device]?.every((c) => isBindable(c, device)));
  }

  /**
   * Puts a control in one of an action's slots. An action that had it gets the slot's old control in exchange. If the slot
   * was empty that action just loses it, unless it is its last. A slot's own control clears it, if the action has another.
   */
  bind(action: string, device: Device, slot: number, control: string): Rebinding {
    if (!isBindable(control, device)) return { outcome: 'reserved' };
    const own = [...this.controlsOf(action, device)];
    const old = own.at(slot);
    const other = this.actionOf(control, device);
    if (other === action) {
      const rest = own.filter((each) => each !== control);
      const clears = old === control && rest.length > 0;
      this.set(action, device, clears ? rest : rest.toSpliced(slot, 0, control));
      return { outcome: clears ? 'cleared' : 'bound' };
    }
    if (other) {
      const left = this.controlsOf(other, device).flatMap((each) => (each === control ? (old ?? []) : each));
      if (left.length === 0) return { outcome: 'needed', other };
      this.set(other, device, left);
    }
    this.set(action, device, own.toSpliced(slot, 1, control));
    return other ? { outcome: old ? 'swapped' : 'taken', other } : { outcome: 'bound' };
  }

  reset(device: Device): void {
    this.overrides = { ...this.overrides, [device]: {} };
  }

  private set(action: string, device: Device, controls: readonly string[]): void {
    this.overrides = { ...this.overrides, [device]: { ...this.overrides[device], [action]: controls } };
  }
}

/** It refuses whatever `bind` could not have made. An action that the game does not have is dropped. */
export function overridesSchema(actions: ActionDefinitions): v.GenericSchema<unknown, Overrides> {
  const schemaFor = (device: Device): v.GenericSchema => {
    const control = v.pipe(
      v.string(),
      v.check((each) => isBindable(each, device)),
    );
    const controls = v.optional(v.pipe(v.array(control), v.minLength(1), v.maxLength(SLOTS[device])));
    const names = new Bindings(actions).rebindable(device);
    return v.optional(v.object(Object.fromEntries(names.map((name) => [name, controls]))));
  };
  const hasNoConflict = (overrides: Overrides): boolean => {
    const bindings = new Bindings(actions, overrides);
    const all = DEVICES.flatMap((device) => Object.keys(actions).flatMap((name) => bindings.controlsOf(name, device)));
    return new Set(all).size === all.length;
  };
  const shape = v.object(Object.fromEntries(DEVICES.map((device) => [device, schemaFor(device)])));
  return v.pipe(shape as v.GenericSchema<unknown, Overrides>, v.check(hasNoConflict));
}
