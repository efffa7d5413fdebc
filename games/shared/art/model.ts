import { type BufferGeometry, Color, Float32BufferAttribute, MathUtils } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

/** How a part is painted. Colours are sRGB. */
export interface Finish {
  readonly color: number;
  /** What shows on its bevels, where the paint has rubbed through. Default: its colour. */
  readonly worn?: number;
  /** Default 0.6. */
  readonly roughness?: number;
  /** Default 0. */
  readonly metalness?: number;
  /** It glows in its colour. Default 0. */
  readonly nits?: number;
}

/**
 * Collects parts of many finishes into one geometry, for one draw call. Paint is in `color`. A shader that wants more
 * finds roughness, metalness, nits and whether it is a bevel in `finish`.
 */
export class Model {
  private readonly parts: BufferGeometry[] = [];

  add({ color, worn = color, roughness = 0.6, metalness = 0, nits = 0 }: Finish, ...shapes: BufferGeometry[]): this {
    const paints = [new Color(color), new Color(worn)];
    for (const shape of shapes) {
      const part = shape.index ? shape.toNonIndexed() : shape;
      const { position, edge } = part.attributes;
      const [colors, finishes] = [new Float32Array(3 * position.count), new Float32Array(4 * position.count)];
      for (let i = 0; i < position.count; i++) {
        const isEdge = edge?.getX(i) ?? 0;
        paints[isEdge].toArray(colors, 3 * i);
        finishes.set([roughness, metalness, nits, isEdge], 4 * i);
      }
      part.deleteAttribute('uv').deleteAttribute('edge');
      part.setAttribute('color', new Float32BufferAttribute(colors, 3));
      this.parts.push(part.setAttribute('finish', new Float32BufferAttribute(finishes, 4)));
    }
    return this;
  }

  /** Takes in a copy of another model, once it has been moved into place. */
  include(other: Model, place: (geometry: BufferGeometry) => BufferGeometry): this {
    this.parts.push(place(other.geometry()));
    return this;
  }

  /** Darkens and browns what has been added so far, from not at all at `cleanY` to most at `dirtyY`. */
  grime(dirtyY: number, cleanY: number): this {
    for (const { attributes } of this.parts) {
      const { position, color } = attributes;
      for (let i = 0; i < position.count; i++) {
        const dirt = MathUtils.clamp(MathUtils.inverseLerp(cleanY, dirtyY, position.getY(i)), 0, 1);
        for (const [k, loss] of [0.45, 0.52, 0.6].entries())
          color.setComponent(i, k, color.getComponent(i, k) * (1 - loss * dirt));
      }
    }
    return this;
  }

  /** With no index. */
  geometry(): BufferGeometry {
    return mergeGeometries(this.parts);
  }
}
