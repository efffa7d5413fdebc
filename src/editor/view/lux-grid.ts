/** Where no floor shows. */
export const NO_FLOOR = -1;
const COARSEST_PIXELS = 32;
/** Down to this spacing every point is read, so that no pool as wide is missed. Beyond it, only the edges of bands are. */
const THOROUGH_PIXELS = 4;
const FINEST_PIXELS = 1;

export interface Shades {
  readonly spacingPixels: number;
  readonly columns: number;
  readonly rows: number;
  readonly values: Float32Array;
}

/** Reads a view ever more finely. It yields each grid that is complete, and nothing between, so that a caller can rest. */
export function* refineShades(
  widthPixels: number,
  heightPixels: number,
  shadeAt: (x: number, y: number) => number,
): Generator<Shades | undefined, void> {
  let coarse: Shades | undefined;
  for (let spacingPixels = COARSEST_PIXELS; spacingPixels >= FINEST_PIXELS; spacingPixels /= 2) {
    const [columns, rows] = [widthPixels, heightPixels].map(
      (pixels) => (Math.ceil(pixels / COARSEST_PIXELS) * COARSEST_PIXELS) / spacingPixels + 1,
    );
    const values = new Float32Array(columns * rows);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const known = coarse && between(coarse, column, row, spacingPixels < THOROUGH_PIXELS);
        values[row * columns + column] = known ?? shadeAt(column * spacingPixels, row * spacingPixels);
      }
      yield undefined;
    }
    coarse = { spacingPixels, columns, rows, values };
    yield coarse;
  }
}

/** The shade of a point of the next grid, if the coarser one tells it. */
function between({ columns, values }: Shades, column: number, row: number, mayBlend: boolean): number | undefined {
  const first = (row >> 1) * columns + (column >> 1);
  if (((column | row) & 1) === 0) return values[first];
  const [right, down] = [column & 1, (row & 1) * columns];
  const [a, b, c, d] = [values[first], values[first + right], values[first + down], values[first + right + down]];
  const isOneBand = Math.floor(Math.min(a, b, c, d)) === Math.floor(Math.max(a, b, c, d));
  return mayBlend && isOneBand ? (a + b + c + d) / 4 : undefined;
}
