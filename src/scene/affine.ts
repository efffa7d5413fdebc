// Boxes and matrices in typed arrays, for loops that must not allocate. A matrix is sixteen numbers, in three's order.
type Numbers = Float64Array | Float32Array;

/** A box is min xyz, then max xyz. */
export function emptyBox(box: Numbers, at: number): void {
  box[at] = box[at + 1] = box[at + 2] = Infinity;
  box[at + 3] = box[at + 4] = box[at + 5] = -Infinity;
}

/** Grows the box at the start of `target` to hold another, moved by a matrix. That one is its centre, then its half sizes. */
export function growByMoved(target: Float64Array, centred: Float64Array, matrices: Float64Array, at: number): void {
  for (let k = 0; k < 3; k++) {
    const x = matrices[at + k];
    const y = matrices[at + 4 + k];
    const z = matrices[at + 8 + k];
    const centre = x * centred[0] + y * centred[1] + z * centred[2] + matrices[at + 12 + k];
    const half = Math.abs(x) * centred[3] + Math.abs(y) * centred[4] + Math.abs(z) * centred[5];
    if (centre - half < target[k]) target[k] = centre - half;
    if (centre + half > target[k + 3]) target[k + 3] = centre + half;
  }
}

/** Writes the product of two matrices that have no perspective. The target may be neither of them. */
export function multiplyAffine(
  target: Float64Array,
  to: number,
  left: Float64Array,
  leftAt: number,
  right: Float64Array,
  rightAt: number,
): void {
  for (let column = 0; column < 16; column += 4) {
    for (let k = 0; k < 3; k++) {
      target[to + column + k] =
        left[leftAt + k] * right[rightAt + column] +
        left[leftAt + 4 + k] * right[rightAt + column + 1] +
        left[leftAt + 8 + k] * right[rightAt + column + 2] +
        (column === 12 ? left[leftAt + 12 + k] : 0);
    }
  }
}

/** Returns whether that changed anything. */
export function copyMatrix(target: Float64Array, to: number, elements: readonly number[]): boolean {
  let i = 0;
  while (i < 15 && target[to + i] === elements[i]) i++;
  if (i === 15) return false;
  for (; i < 15; i++) target[to + i] = elements[i];
  return true;
}
