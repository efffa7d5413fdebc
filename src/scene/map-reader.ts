import { type BufferGeometry, type Texture, Vector2, Vector4 } from 'three';
import { floatsOf, uvsFor, vertexAt } from './attributes.js';
import type { Crossing } from './crossing.js';
import { UNSET_DOUBLE } from './double.js';
import { sampleTexels, type Texels } from './texels.js';

/** A texture as it lies on a geometry's triangles, with the transform that it had when this was made. Reading allocates nothing. */
export class MapReader {
  /** Of the loaded triangle: u and v at each corner, after the transform. */
  readonly corners = new Float64Array(6);
  /** After `aim`: the place, and how u and then v change for each metre along the crossing's x and y. */
  readonly uv = new Vector2(UNSET_DOUBLE, UNSET_DOUBLE);
  readonly slopes = new Float64Array(4);
  /** After `sample`. */
  readonly value = new Vector4(UNSET_DOUBLE, UNSET_DOUBLE, UNSET_DOUBLE, UNSET_DOUBLE);
  /** After `spanBetween`: the least and the greatest u. */
  readonly span = new Float64Array(2);
  /** Whether the first stored row is at v = 1. */
  readonly isFlipped: boolean;
  private readonly transform: Float64Array;
  private readonly uvs: Float32Array;
  private readonly stride: number;

  constructor(
    private readonly geometry: BufferGeometry,
    readonly texture: Texture,
    readonly texels: Texels,
  ) {
    const attribute = uvsFor(geometry, texture);
    // A shader reads 0 from an attribute that is not there.
    this.uvs = attribute ? floatsOf(attribute) : new Float32Array(2);
    this.stride = attribute?.itemSize ?? 0;
    this.isFlipped = texture.flipY && !texels.ignoresFlipY;
    if (texture.matrixAutoUpdate) texture.updateMatrix();
    this.transform = Float64Array.from(texture.matrix.elements);
  }

  /** Whether each of its texels lies just on one of the other's. */
  isAlignedWith(other: MapReader): boolean {
    const layoutOf = ({ uvs, isFlipped, transform, texels, texture }: MapReader): unknown[] => [
      ...[uvs, isFlipped, texels.width, texels.height, texture.wrapS, texture.wrapT, texture.magFilter],
      ...transform,
    ];
    const theirs = layoutOf(other);
    return layoutOf(this).every((value, i) => value === theirs[i]);
  }

  load(triangle: number): void {
    const { corners, transform, uvs } = this;
    for (let corner = 0; corner < 3; corner++) {
      const at = vertexAt(this.geometry, triangle * 3 + corner) * this.stride;
      corners[corner * 2] = transform[0] * uvs[at] + transform[3] * uvs[at + 1] + transform[6];
      corners[corner * 2 + 1] = transform[1] * uvs[at] + transform[4] * uvs[at + 1] + transform[7];
    }
  }

  aim(crossing: Crossing): void {
    const { corners, slopes, uv } = this;
    this.load(crossing.triangle);
    for (let k = 0; k < 2; k++) {
      const toSecond = corners[2 + k] - corners[k];
      const toThird = corners[4 + k] - corners[k];
      const place = corners[k] + crossing.second * toSecond + crossing.third * toThird;
      if (k === 0) uv.x = place;
      else uv.y = place;
      slopes[k * 2] = toSecond * crossing.secondPerX + toThird * crossing.thirdPerX;
      slopes[k * 2 + 1] = toThird * crossing.thirdPerY;
    }
  }

  /** At `uv`. */
  sample(): Vector4 {
    return sampleTexels(this.texture, this.texels, this.uv, this.value);
  }

  /** The loaded triangle's, where the whole image is 1. */
  area(): number {
    const { corners: c } = this;
    return Math.abs((c[2] - c[0]) * (c[5] - c[1]) - (c[4] - c[0]) * (c[3] - c[1])) / 2;
  }

  /** Sets `span` for the part of the loaded triangle between two values of v, or for the part nearest to them. */
  spanBetween(lowV: number, highV: number): void {
    const { corners, span } = this;
    const low = Math.min(lowV, Math.max(corners[1], corners[3], corners[5]));
    const high = Math.max(highV, Math.min(corners[1], corners[3], corners[5]));
    span[0] = Infinity;
    span[1] = -Infinity;
    for (let at = 0; at < 6; at += 2) {
      const next = (at + 2) % 6;
      const [from, to] = [corners[at + 1], corners[next + 1]];
      if (Math.max(from, to) < low || Math.min(from, to) > high) continue;
      for (let end = 0; end < 2; end++) {
        const share = from === to ? end : (Math.min(Math.max(end ? to : from, low), high) - from) / (to - from);
        const u = corners[at] + share * (corners[next] - corners[at]);
        span[0] = Math.min(span[0], u);
        span[1] = Math.max(span[1], u);
      }
    }
  }
}
