// A gamepad and a pair of thumbs, for a page that is run a frame at a time.

const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'L3', 'R3', 'Up', 'Down', 'Left', 'Right'];

export const PHONE = { width: 844, height: 390 };
/** An iPhone's notch and home bar, on its side. */
export const INSETS = { left: 47, right: 47, bottom: 21, top: 0 };

/** Runs in the page, before it loads. The gamepad is `window.pad`. */
export function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  // Its sticks rest a little off centre, as worn ones do.
  window.pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', buttons, axes: [0.06, -0.08, 0.1, 0.05] };
  navigator.getGamepads = () => [pad.connected ? pad : null, null, null, null];
}

export function holdButton(page, name, isDown) {
  return page.evaluate(
    ([index, pressed]) => {
      pad.buttons[index] = { pressed, value: Number(pressed) };
      frame(1 / 50);
    },
    [BUTTONS.indexOf(name), isDown],
  );
}

export async function pressButtons(page, ...names) {
  for (const name of names) for (const isDown of [true, false]) await holdButton(page, name, isDown);
}

/** Makes a page a phone's, before it loads, and touches it by the browser's own protocol. */
export async function thumbsOn(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: INSETS });
  const fingers = new Map();
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  /** Lands a finger, or moves it. */
  const put = (id, x, y) =>
    send(fingers.has(id) ? 'touchMove' : 'touchStart', [...fingers.set(id, { id, x, y }).values()]);
  const lift = async (id) => {
    if (fingers.has(id)) await send('touchEnd', [fingers.get(id)]);
    fingers.delete(id);
  };
  return {
    put,
    lift,
    /** @param across Where on it, from 0 at its left to 1. */
    async tap(selector, across = 0.5) {
      const { x, y, width, height } = await page.locator(`${selector} >> visible=true`).boundingBox();
      await put(9, x + across * width, y + height / 2);
      await lift(9);
    },
    async swipe([x, y], [right, down]) {
      for (let step = 0; step <= 4; step++) await put(8, x + (right * step) / 4, y + (down * step) / 4);
      await lift(8);
    },
  };
}
