import type { Actions } from './actions.js';
import { MOUSE_BUTTONS } from './controls.js';

/** A mouse that moves less than this at once has only been jogged. */
const MIN_MOUSE_PIXELS = 4;

/**
 * Reports keys by their place on the keyboard, whatever its layout, and the mouse's buttons as if they were keys.
 * @param needsLock A click on a picture that does not have the mouse only asks for it.
 */
export function listenToKeyboard(actions: Actions, canvas: HTMLElement, needsLock: boolean): void {
  addEventListener('keydown', (event) => {
    const { code, key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isBound = target === document.body && actions.bindings.actionOf(code, 'keyboard');
    // In Firefox / and ' open Quick Find, and with one setting so does any letter.
    if (actions.isListening && (key.length === 1 || isBound || (code === 'Tab' && target === document.body)))
      event.preventDefault();
    if (event.repeat) return;
    // Its release may have gone to another window.
    actions.report(code, 0);
    if (actions.report(code, 1)) event.preventDefault();
  });
  // macOS tells of no key that is let go while Command is down.
  addEventListener('keyup', ({ code, key }) =>
    key === 'Meta' ? actions.release('keyboard') : actions.report(code, 0),
  );
  // Pointer events do not tell of a second button.
  canvas.addEventListener('mousedown', ({ button }) => {
    if (MOUSE_BUTTONS[button] && (!needsLock || document.pointerLockElement)) actions.report(MOUSE_BUTTONS[button], 1);
  });
  addEventListener('mouseup', (event) => {
    // The side buttons would leave the page.
    if (actions.isListening && event.button > 2) event.preventDefault();
    if (MOUSE_BUTTONS[event.button]) actions.report(MOUSE_BUTTONS[event.button], 0);
  });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  addEventListener('mousemove', ({ movementX, movementY }) => {
    if (document.pointerLockElement) actions.reportLook([movementX, movementY], 'keyboard');
  });
  // A tap is followed by mouse events, but not by these.
  for (const name of ['pointerdown', 'pointermove'] as const)
    addEventListener(name, ({ type, pointerType, movementX, movementY }) => {
      if (pointerType === 'mouse' && (type === 'pointerdown' || Math.hypot(movementX, movementY) >= MIN_MOUSE_PIXELS))
        actions.device = 'keyboard';
    });
}
