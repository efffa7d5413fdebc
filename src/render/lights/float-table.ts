import { DataTexture, FloatType, RedFormat, RGBAFormat } from 'three';

/** A float texture of a fixed width that grows downward as it is needed. */
export class FloatTable {
  texture: DataTexture;

  constructor(
    private readonly width: number,
    private readonly channels: 1 | 4,
  ) {
    this.texture = this.allocate(1);
  }

  /** The numbers, at least this many, to be written afresh. They are uploaded when next drawn. */
  write(length: number): Float32Array {
    const rows = Math.ceil(length / (this.width * this.channels));
    if (rows > this.texture.image.height) {
      this.texture.dispose();
      this.texture = this.allocate(2 ** Math.ceil(Math.log2(rows)));
    }
    this.texture.needsUpdate = true;
    return this.texture.image.data as Float32Array;
  }

  private allocate(rows: number): DataTexture {
    const { width, channels } = this;
    return new DataTexture(
      new Float32Array(width * rows * channels),
      width,
      rows,
      channels === 1 ? RedFormat : RGBAFormat,
      FloatType,
    );
  }
}
