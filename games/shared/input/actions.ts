import type { Bindings } from './bindings.js';
import { DEVICES, type Device, deviceOf } from './controls.js';
import type { Tilt } from './sticks.js';

/** A trigger or a stick is pressed above the first, and let go below the second, so that it cannot chatter. */
const [PRESS_VALUE, RELEASE_VALUE] = [0.5, 0.3];

/** Returns true to keep the press from the game, and from the listeners after it. */
type PressListener = (control: string) => boolean;
type LookListener = (pixels: Tilt, device: Device) => void;

/** What the player is asking for, by the names of actions. Each device reports its controls to it. */
export class Actions<Name extends string = string> {
  /** While it is not, the controls are the menus'. */
  isListening = false;
  private readonly values = new Map<string, number>();
  private readonly held = new Set<string>();
  private readonly pressed = new Set<string>();
  private readonly pressListeners: PressListener[] = [];
  private readonly lookListeners: LookListener[] = [];
  private readonly deviceListeners: (() => void)[] = [];

  /** @param current The device to show until one is used. */
  constructor(
    readonly bindings: Bindings,
    private current: Device = 'keyboard',
  ) {}

  /** The one that was used last. */
  get device(): Device {
    return this.current;
  }

  set device(device: Device) {
    if (device === this.current) return;
    this.current = device;
    for (const listener of this.deviceListeners) listener();
  }

  /** From 0 to 1. A tap between two ticks counts for one. */
  value(action: Name): number {
    const read = (control: string): number => this.values.get(control) || Number(this.pressed.has(control));
    return Math.max(0, ...this.controlsOf(action).map(read));
  }

  /** Four actions as a stick. On keys a diagonal is longer than 1. */
  tilt([up, left, down, right]: readonly Name[]): Tilt {
    return [this.value(right) - this.value(left), this.value(down) - this.value(up)];
  }

  isDown(action: Name): boolean {
    return this.controlsOf(action).some((control) => this.held.has(control) || this.pressed.has(control));
  }

  /** Since the last tick. */
  wasPressed(action: Name): boolean {
    return this.controlsOf(action).some((control) => this.pressed.has(control));
  }

  /** For the menus, whose controls are fixed. */
  isHeld(control: string): boolean {
    return this.held.has(control);
  }

  /** Returns whether a listener took it. */
  report(control: string, value: number): boolean {
    this.values.set(control, value);
    if (value < RELEASE_VALUE) this.held.delete(control);
    if (value < PRESS_VALUE || this.held.has(control)) return false;
    this.held.add(control);
    this.device = deviceOf(control);
    const isTaken = this.pressListeners.some((listener) => listener(control));
    if (this.isListening && !isTaken) this.pressed.add(control);
    return isTaken;
  }

  reportLook(pixels: Tilt, device: Device): void {
    if (this.isListening) for (const listener of this.lookListeners) listener(pixels, device);
  }

  onPress(listener: PressListener): void {
    this.pressListeners.push(listener);
  }

  /** The locked mouse, or a drag. It comes between ticks, so that the view need not lag. */
  onLook(listener: LookListener): void {
    this.lookListeners.push(listener);
  }

  onDeviceChange(listener: () => void): void {
    this.deviceListeners.push(listener);
  }

  endTick(): void {
    this.pressed.clear();
  }

  /** For when a device will not tell of what is let go. */
  release(device: Device): void {
    for (const control of this.values.keys()) if (deviceOf(control) === device) this.report(control, 0);
  }

  private controlsOf(action: Name): string[] {
    return DEVICES.flatMap((device) => this.bindings.controlsOf(action, device));
  }
}
