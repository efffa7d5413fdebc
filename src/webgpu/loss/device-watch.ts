import type { WebGPURenderer } from 'three/webgpu';
import { Override } from '../../gpu/override.js';
import { contextOf } from '../three-internals.js';
import { isLeftToThree, revive } from './revive.js';

export interface LossListener {
  onLost(): void;
  warn(message: string): void;
}

const watches = new WeakMap<WebGPURenderer, DeviceWatch>();

/** Tells a renderer's `Lighting`s when its device or context is lost, and brings it back unless the user sees to that. */
export class DeviceWatch {
  private readonly listeners = new Set<LossListener>();
  private lostBackend: object | undefined;
  private handler: { undo(): void } | undefined;
  private revival = Promise.resolve();

  private constructor(private readonly renderer: WebGPURenderer) {
    this.watchDevice();
  }

  static of(renderer: WebGPURenderer): DeviceWatch {
    const watch = watches.get(renderer) ?? new DeviceWatch(renderer);
    watches.set(renderer, watch);
    return watch;
  }

  get isLost(): boolean {
    return this.lostBackend === this.renderer.backend || contextOf(this.renderer)?.isContextLost() === true;
  }

  add(listener: LossListener): void {
    const { renderer } = this;
    if (this.listeners.add(listener).size > 1) return;
    renderer.domElement.addEventListener('webglcontextlost', this.noteLoss);
    if (!isLeftToThree(renderer)) return;
    this.handler = new Override(renderer, 'onDeviceLost', (giveUp) => (info) => {
      this.noteLoss();
      this.revival = this.revival.then(() => this.recover(() => giveUp.call(renderer, info)));
    });
  }

  /** With the last, the renderer has its own handler back. */
  remove(listener: LossListener): void {
    if (!this.listeners.delete(listener) || this.listeners.size > 0) return;
    this.renderer.domElement.removeEventListener('webglcontextlost', this.noteLoss);
    this.handler?.undo();
  }

  private async recover(giveUp: () => void): Promise<void> {
    try {
      await revive(this.renderer);
      this.watchDevice();
    } catch (error) {
      const [first] = this.listeners;
      first?.warn(
        `The GPU was lost, and the renderer could not be started again. ${(error as Error).message} ` +
          'Set renderer.onDeviceLost, and there make a new renderer and a new Lighting.',
      );
      giveUp();
    }
  }

  /** three tells only the handler, which may be the user's, and tells nobody of a device that is destroyed. */
  private watchDevice(): void {
    const { backend } = this.renderer;
    const { device } = backend as { device?: { lost: Promise<unknown> } };
    device?.lost.then(() => backend === this.renderer.backend && this.noteLoss());
  }

  private readonly noteLoss = (): void => {
    if (this.lostBackend === this.renderer.backend) return;
    this.lostBackend = this.renderer.backend;
    for (const listener of this.listeners) listener.onLost();
  };
}
