// A piece of paint as text: whole numbers, each as its step from the one before, deflated.
import { bytesOfDataUri, dataUriOf } from '../base64.js';
import type { PaintPiece } from './paint-pieces.js';

/** Millimetres, and thousandths of red, green and blue. */
const STEPS_PER_UNIT = 1000;
/** Each corner is taken from the same corner of the quad before, which on a grid is always as far away. */
const CORNER_STRIDE = 6;

interface PackedPiece {
  readonly mesh: string;
  readonly matrix: readonly number[];
  readonly vertices: number;
  readonly triangles: number;
  readonly linked?: boolean;
  readonly data: string;
}

export async function packPiece({
  mesh,
  matrix,
  positions,
  corners,
  was,
  now,
  linked,
}: PaintPiece): Promise<PackedPiece> {
  const steps = new Int32Array(positions.length * 3 + corners.length);
  let at = 0;
  const put = (values: ArrayLike<number>, stride: number, scale: number): void => {
    for (let first = 0; first < stride; first++) {
      for (let i = first, last = 0; i < values.length; i += stride) {
        const value = Math.round(values[i] * scale);
        steps[at++] = value - last;
        last = value;
      }
    }
  };
  for (const values of [positions, was, now]) put(values, 3, STEPS_PER_UNIT);
  put(corners, CORNER_STRIDE, 1);
  const deflated = await new Response(
    new Blob([steps]).stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const data = dataUriOf(new Uint8Array(deflated), 'application/zlib');
  return { mesh, matrix, vertices: positions.length / 3, triangles: corners.length / 3, linked, data };
}

/** Throws if the data is damaged. It unpacks no more than the counts call for. */
export async function unpackPiece({
  mesh,
  matrix,
  vertices,
  triangles,
  linked,
  data,
}: PackedPiece): Promise<PaintPiece> {
  const neededBytes = (vertices * 9 + triangles * 3) * 4;
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > neededBytes) throw new Error('it is too long');
      controller.enqueue(chunk);
    },
  });
  const inflated = new Blob([(await bytesOfDataUri(data)) as BlobPart])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'));
  const buffer = await new Response(inflated.pipeThrough(counter)).arrayBuffer();
  if (bytes < neededBytes) throw new Error('it is cut short');
  const steps = new Int32Array(buffer);
  let at = 0;
  const take = <List extends Float64Array | Float32Array | Uint32Array>(
    values: List,
    stride: number,
    scale: number,
  ): List => {
    for (let first = 0; first < stride; first++) {
      for (let i = first, value = 0; i < values.length; i += stride) {
        value = (value + steps[at++]) | 0;
        values[i] = value / scale;
      }
    }
    return values;
  };
  const positions = take(new Float64Array(vertices * 3), 3, STEPS_PER_UNIT);
  const [was, now] = [0, 1].map(() => take(new Float32Array(vertices * 3), 3, STEPS_PER_UNIT));
  const corners = take(new Uint32Array(triangles * 3), CORNER_STRIDE, 1);
  if (corners.some((vertex) => vertex >= vertices)) throw new Error('a triangle has no vertex');
  return { mesh, matrix, positions, corners, was, now, linked };
}
