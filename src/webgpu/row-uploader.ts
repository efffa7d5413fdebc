import { Box2, DataTexture, MathUtils, Vector2, type WebGPURenderer } from 'three/webgpu';
import type { Span } from '../gpu/offscreen.js';

/** Each copy is a command buffer of its own, so rows this near are sent as one band. */
const MAX_GAP_ROWS = 4;

type Numbers = Float32Array | Int32Array;

/** WebGPURenderer takes no notice of a texture's update ranges. This sends the changed rows in a small texture, and copies them across. */
export class RowUploader {
  private readonly carriers = new Map<string, DataTexture>();

  constructor(private readonly renderer: WebGPURenderer) {}

  /** Returns false, and sends nothing, if so much has changed that the whole is as quick. It must have four numbers a texel. */
  send(texture: DataTexture, spans: readonly Span[]): boolean {
    const { width, height } = texture.image;
    const numbers = texture.image.data as Numbers;
    const stride = 4 * width;
    const bands = bandsOf(spans.map(([start]) => Math.floor(start / stride)));
    const rowCount = bands.reduce((sum, [first, end]) => sum + end - first, 0);
    if (rowCount === 0) return true;
    if (4 * rowCount > height) return false;
    const carrier = this.carrierFor(texture, MathUtils.ceilPowerOfTwo(rowCount));
    let row = 0;
    const placed = bands.map(([first, end]) => {
      (carrier.image.data as Numbers).set(numbers.subarray(first * stride, end * stride), row * stride);
      const from = new Box2(new Vector2(0, row), new Vector2(width, row + end - first));
      row += end - first;
      return { from, to: new Vector2(0, first) };
    });
    carrier.needsUpdate = true;
    for (const { from, to } of placed) this.renderer.copyTextureToTexture(carrier, texture, from, to);
    return true;
  }

  dispose(): void {
    for (const carrier of this.carriers.values()) carrier.dispose();
    this.carriers.clear();
  }

  private carrierFor({ image, format, type }: DataTexture, rows: number): DataTexture {
    const key = [image.width, rows, format, type].join();
    const Kind = (image.data as Numbers).constructor as new (length: number) => Numbers;
    const carrier =
      this.carriers.get(key) ??
      Object.assign(new DataTexture(new Kind(4 * image.width * rows), image.width, rows), { format, type });
    this.carriers.set(key, carrier);
    return carrier;
  }
}

function bandsOf(rows: number[]): [first: number, end: number][] {
  const bands: [number, number][] = [];
  for (const row of rows.sort((a, b) => a - b)) {
    const last = bands.at(-1);
    if (last && row <= last[1] + MAX_GAP_ROWS) last[1] = row + 1;
    else bands.push([row, row + 1]);
  }
  return bands;
}
