import { DataTexture, FloatType, RGBAFormat } from 'three';
import type { Offscreen } from '../../gpu/offscreen.js';
import type { FloatTable } from '../plan/float-table.js';
import { TABLE_WIDTH_TEXELS } from '../plan/layout.js';

/** The lights and the clusters' lists on the GPU. They share a texture, as a material has few units to spare. */
export class TableTexture {
  private texture: DataTexture | undefined;

  constructor(private readonly offscreen: Offscreen) {}

  update(lights: FloatTable, lists: FloatTable): DataTexture {
    const rows = 2 ** Math.ceil(Math.log2((lights.length + lists.length) / (4 * TABLE_WIDTH_TEXELS)));
    if (this.texture === undefined || this.texture.image.height < rows) {
      this.dispose();
      const numbers = new Float32Array(rows * TABLE_WIDTH_TEXELS * 4);
      this.texture = new DataTexture(numbers, TABLE_WIDTH_TEXELS, rows, RGBAFormat, FloatType);
    }
    const numbers = this.texture.image.data as Float32Array;
    numbers.set(lights.numbers.subarray(0, lights.length));
    numbers.set(lists.numbers.subarray(0, lists.length), lights.length);
    this.offscreen.upload(this.texture);
    return this.texture;
  }

  dispose(): void {
    this.texture?.dispose();
    this.texture = undefined;
  }
}
