/** Calls back on every frame with the real seconds since the last, which are 0 for the first. Loops run in the order that they began. */
export function everyFrame(onFrame: (seconds: number) => void): void {
  let last: number | undefined;
  const frame = (milliseconds: number): void => {
    requestAnimationFrame(frame);
    const seconds = (milliseconds - (last ?? milliseconds)) / 1000;
    last = milliseconds;
    onFrame(seconds);
  };
  requestAnimationFrame(frame);
}
