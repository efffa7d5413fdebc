import { DataTexture, IntType, RGBAIntegerFormat, type WebGLRenderer } from 'three';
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

  constructor(private readonly renderer: WebGLRenderer) {}

  update(table: BounceTable | undefined): void {
    if (table === undefined) {
      if (this.texture !== NO_BOUNCE) this.dispose();
      return;
    }
    if (this.texture.image.data === table.words) {
      for (const [start, end] of table.changed.values()) this.texture.addUpdateRange(start, end - start);
      if (table.changed.size > 0) this.texture.needsUpdate = true;
    } else {
      this.dispose();
      this.texture = textureOf(table.words, BOUNCE_WIDTH_TEXELS);
    }
    // Now, as three would send only the ranges of a texture that it has not yet drawn with.
    this.renderer.initTexture(this.texture);
  }

  /** The next update makes it again. */
  dispose(): void {
    for (const texture of [this.texture, NO_BOUNCE]) texture.dispose();
    this.texture = NO_BOUNCE;
  }
}
