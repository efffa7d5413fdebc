import { isTyping } from '../page/dom.js';
import type { Intent } from './visit.js';

const RADIANS_PER_PIXEL = 0.0022;
const MOVEMENT_KEYS = /^(?:Key[WASDC]|Arrow\w+|Space|Shift\w+)$/;

interface ControlListeners {
  /** By `KeyboardEvent.code`, which is a key's place whatever the layout. */
  readonly keys: Readonly<Record<string, () => void>>;
  look(leftRadians: number, upRadians: number): void;
  /** The player has begun to move or look, or has let go of the mouse. */
  engage(isEngaged: boolean): void;
}

/** Keyboard and mouse. A click captures the mouse; where that is refused, dragging looks around. */
export class Controls {
  private readonly held = new Set<string>();

  constructor(canvas: HTMLCanvasElement, listeners: ControlListeners, signal: AbortSignal) {
    const press = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      // Firefox can be set to search the page for what is typed.
      if (event.code in listeners.keys) event.preventDefault();
      if (!event.repeat) listeners.keys[event.code]?.();
      const pressesButton = event.code === 'Space' && event.target instanceof HTMLButtonElement;
      if (!MOVEMENT_KEYS.test(event.code) || pressesButton) return;
      event.preventDefault();
      this.held.add(event.code);
      if (!event.code.startsWith('Shift')) listeners.engage(true);
    };
    const capture = (): void => {
      listeners.engage(true);
      // Safari returns no promise, and has no pointer lock on an iPhone.
      Promise.resolve(canvas.requestPointerLock?.()).catch(() => undefined);
    };
    const isCaptured = (): boolean => document.pointerLockElement === canvas;
    const look = ({ buttons, movementX, movementY }: PointerEvent): void => {
      if (isCaptured() || buttons === 1) listeners.look(-movementX * RADIANS_PER_PIXEL, -movementY * RADIANS_PER_PIXEL);
    };
    addEventListener('keydown', (event) => isTyping(event) || press(event), { signal });
    addEventListener('keyup', (event) => this.held.delete(event.code), { signal });
    addEventListener('blur', () => this.held.clear(), { signal });
    canvas.addEventListener('click', capture, { signal });
    canvas.addEventListener('pointermove', look, { signal });
    document.addEventListener('pointerlockchange', () => listeners.engage(isCaptured()), { signal });
  }

  intent(): Intent {
    const any = (...codes: string[]): number => Number(codes.some((code) => this.held.has(code)));
    return {
      forward: any('KeyW', 'ArrowUp') - any('KeyS', 'ArrowDown'),
      right: any('KeyD') - any('KeyA'),
      up: any('Space') - any('KeyC'),
      turn: any('ArrowLeft') - any('ArrowRight'),
      run: any('ShiftLeft', 'ShiftRight') > 0,
    };
  }
}
