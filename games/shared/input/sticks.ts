/** To the right, and down, as on a gamepad and on a screen. */
export type Tilt = readonly [x: number, y: number];

/** Few sticks reach the whole of their circle. */
const FULL_TILT = 0.95;
const CURVE_EXPONENT = 2;

/** A radial dead zone. The tilt keeps its direction, and grows from 0 at the zone's edge to 1. */
export function applyDeadZone([x, y]: Tilt, deadZone: number): Tilt {
  const length = Math.hypot(x, y);
  if (!(length > deadZone)) return [0, 0];
  const scale = Math.min(1, (length - deadZone) / (FULL_TILT - deadZone)) / length;
  return [x * scale, y * scale];
}

/** Gives more of a stick's travel to fine aim. The result is no longer than 1. */
export function applyLookCurve([x, y]: Tilt): Tilt {
  const length = Math.hypot(x, y);
  const scale = length && Math.min(1, length) ** CURVE_EXPONENT / length;
  return [x * scale, y * scale];
}

/** The values of a stick's four controls. */
export function splitStick(stick: string, [x, y]: Tilt): [control: string, value: number][] {
  return Object.entries({ Up: -y, Left: -x, Down: y, Right: x }).map(([way, part]) => [stick + way, Math.max(0, part)]);
}
