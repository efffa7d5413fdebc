import { Vector2 } from 'three';

/** A canvas, or a stand-in for one where there is no DOM. */
export interface PickCanvas {
  /** Where the picture is in the viewport, in CSS pixels. */
  getBoundingClientRect(): {
    readonly left: number;
    readonly top: number;
    readonly width: number;
    readonly height: number;
  };
}

/** A pointer's place across the picture, from -1 to 1 with y up. Under pointer lock it is the middle. */
export function deviceCoordinates(canvas: PickCanvas, clientX: number, clientY: number): Vector2 {
  if (!Number.isFinite(clientX) || !Number.isFinite(clientY)) {
    throw new RangeError(`A pick needs a pointer's clientX and clientY, not ${clientX} and ${clientY}.`);
  }
  const element = canvas as Partial<HTMLElement>;
  if (element.ownerDocument?.pointerLockElement?.contains(element as Node)) return new Vector2();

  const { left, top, width, height } = canvas.getBoundingClientRect();
  // The rectangle takes in any border and padding, which the picture does not.
  const style = element.ownerDocument?.defaultView?.getComputedStyle(element as Element);
  const inset = (side: string, layoutPixels = 0): number =>
    style && layoutPixels > 0
      ? [`border-${side}-width`, `padding-${side}`].reduce(
          (sum, name) => sum + Number.parseFloat(style.getPropertyValue(name)),
          0,
        ) / layoutPixels
      : 0;
  const across = (share: number, before: number, after: number): number =>
    ((share - before) / (1 - before - after)) * 2 - 1;
  return new Vector2(
    across((clientX - left) / width, inset('left', element.offsetWidth), inset('right', element.offsetWidth)),
    across(
      (top + height - clientY) / height,
      inset('bottom', element.offsetHeight),
      inset('top', element.offsetHeight),
    ),
  );
}
