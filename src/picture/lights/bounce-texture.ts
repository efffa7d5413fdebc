import { DataTexture, IntType, RGBAIntegerFormat } from 'three';
import type { Offscreen } from '../../gpu/offscreen.js';
import { BOUNCE_WIDTH_TEXELS, type BounceTable } from '../plan/bounce-table.js';

function textureOf(words: Int32Array, widthTexels: number): DataTexture {
  const texture = new DataTexture(words, widthTexels, words.length / 4 / widthTexels, RGBAIntegerFormat, IntType);
  texture.needsUpdate = true;
  return texture;
}

/** For a shader that has the sampler while there is no field. three's own stand-in holds no integers, and WebGL would draw nothing. */
export const NO_BOUNCE = textureOf(new Int32Array(4), 1);

/** A bounce's table on the GPU. */
export class BounceTexture {
  texture = NO_BOUNCE;

  constructor(private readonly offscreen: Offscreen) {}

  update(table: BounceTable | undefined): void {
    if (table === undefined) {
      if (this.texture !== NO_BOUNCE) this.dispose();
      return;
    }
    if (this.texture.image.data === table.words) {
      this.offscreen.upload(this.texture, [...table.changed.values()]);
    } else {
      this.dispose();
      this.texture = textureOf(table.words, BOUNCE_WIDTH_TEXELS);
      this.offscreen.upload(this.texture);
    }
  }

  /** The next update makes it again. */
  dispose(): void {
    for (const texture of [this.texture, NO_BOUNCE]) texture.dispose();
    this.texture = NO_BOUNCE;
  }
}
