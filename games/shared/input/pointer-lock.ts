interface Listeners {
  readonly onLost: () => void;
  /** @param why For the player. */
  readonly onRefused: (why: string) => void;
}

/** Takes the mouse for looking around. It goes by events, as not every browser gives a promise. */
export class PointerLock {
  private onLocked: (() => void) | undefined;

  constructor(
    private readonly canvas: HTMLElement,
    listeners: Listeners,
  ) {
    document.addEventListener('pointerlockchange', () => {
      const { onLocked } = this;
      this.onLocked = undefined;
      if (document.pointerLockElement) onLocked?.();
      else listeners.onLost();
    });
    document.addEventListener('pointerlockerror', () =>
      listeners.onRefused('The browser has not handed over the mouse. Wait a moment, and click again.'),
    );
  }

  /** Call it from a click or a key. A browser that has no pointer lock goes on without, as the keys can look too. */
  request(onLocked: () => void): void {
    this.onLocked = onLocked;
    if (this.canvas.requestPointerLock) this.canvas.requestPointerLock()?.catch(() => undefined);
    else onLocked();
  }

  release(): void {
    if (document.pointerLockElement) document.exitPointerLock();
  }
}
