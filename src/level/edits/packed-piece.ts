// A piece of paint as text: whole numbers, each as its step from the one before, deflated.

import type { TypedArray } from 'three';
import * as v from 'valibot';
import { dataUri, numbers, settings, text, whole, yesOrNo } from '../../options/schema-parts.js';
import { bytesOfDataUri, dataUriOf, readCounted } from '../bytes.js';
import type { PaintPiece } from './paint-pieces.js';

/** Millimetres, and thousandths of red, green and blue. */
const STEPS_PER_UNIT = 1000;
/** Each corner is taken from the same corner of the quad before, which on a grid is always as far away. */
const CORNER_STRIDE = 6;

export const packedPiece = settings({
  mesh: text,
  matrix: numbers(16),
  vertices: whole,
  triangles: whole,
  linked: v.optional(yesOrNo),
  data: dataUri,
});
type PackedPiece = v.InferOutput<typeof packedPiece>;

export async function packPiece(piece: PaintPiece): Promise<PackedPiece> {
  const { mesh, matrix, positions, corners, was, now, linked } = piece;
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
export async function unpackPiece({ vertices, triangles, data, ...placement }: PackedPiece): Promise<PaintPiece> {
  const neededBytes = (vertices * 9 + triangles * 3) * 4;
  const deflated = new Blob([(await bytesOfDataUri(data)) as BlobPart]).stream();
  const bytes = await readCounted(deflated.pipeThrough(new DecompressionStream('deflate')), (size) => {
    if (size > neededBytes) throw new Error('it is too long');
  });
  if (bytes.length < neededBytes) throw new Error('it is cut short');
  const steps = new Int32Array(bytes.buffer);
  let at = 0;
  const take = <List extends TypedArray>(values: List, stride: number, scale: number): List => {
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
  return { ...placement, positions, corners, was, now };
}
