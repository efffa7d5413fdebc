import { DataTexture, FloatType, RedFormat, RGBAFormat } from 'three';
import type { FloatTable } from '../plan/float-table.js';

/** A table on the GPU. */
export class TableTexture {
  private texture: DataTexture | undefined;

  /** The numbers are sent when the texture is next drawn with. */
  update({ numbers, width, rows, channels }: FloatTable): DataTexture {
    if (this.texture?.image.data !== numbers) {
      this.dispose();
      this.texture = new DataTexture(numbers, width, rows, channels === 1 ? RedFormat : RGBAFormat, FloatType);
    }
    this.texture.needsUpdate = true;
    return this.texture;
  }

  dispose(): void {
    this.texture?.dispose();
  }
}
