import { type Matrix3, Vector3 } from 'three';
import type { Emitter } from '../../light/emitter.js';
import type { DirectKind } from '../../light/light-kind.js';
import { axesOf } from '../../light/reach.js';
import { FloatTable } from './float-table.js';
import { KIND_CODES, ROW_TEXELS, Texel } from './layout.js';
import type { LightShadow } from './light-shadow.js';

const offset = new Vector3();

/** One row for each light that is drawn, in the frame's space. */
export class LightTable extends FloatTable {
  constructor() {
    super(ROW_TEXELS, 4);
  }

  fill(emitters: readonly Emitter[], shadowOf: (emitter: Emitter) => LightShadow | undefined, origin: Vector3): void {
    const numbers = this.write(emitters.length * ROW_TEXELS * 4);
    for (const [row, emitter] of emitters.entries()) {
      const put = (texel: number, x: number, y: number, z: number, w: number): void => {
        const at = (row * ROW_TEXELS + texel) * 4;
        numbers[at] = x;
        numbers[at + 1] = y;
        numbers[at + 2] = z;
        numbers[at + 3] = w;
      };
      const { color } = emitter;
      const kind = emitter.kind as DirectKind;
      const shadow = shadowOf(emitter);
      const [right, up, forward] = shadow?.axes ?? axesOf(emitter);
      const [a, b, c, d] = kind.pack(emitter);
      const tangent = shadow ? shadow.views[0].extent * (shadow.isCube ? -1 : 1) : 0;
      offset.subVectors(kind.source === 'distant' ? origin : emitter.position, origin);
      put(Texel.PLACE, offset.x, offset.y, offset.z, 1 / emitter.rangeMetres);
      put(Texel.COLOR, color.r, color.g, color.b, KIND_CODES[kind.shadowLayout]);
      put(Texel.FORWARD, forward.x, forward.y, forward.z, a);
      put(Texel.RIGHT, right.x, right.y, right.z, b);
      put(Texel.SHAPE, c, d, shadow?.sideTexels ?? 0, tangent);
      if (!shadow) continue;

      const tilesAt = (row * ROW_TEXELS + Texel.TILES) * 4;
      numbers.fill(-1, tilesAt, (row + 1) * ROW_TEXELS * 4);
      for (const view of shadow.views) {
        numbers[tilesAt + view.slot] = view.tile;
        if (kind.shadowLayout !== 'cascades' || !view.isInUse) continue;
        offset.subVectors(view.origin, origin);
        put(Texel.CASCADES + view.slot, offset.dot(right), offset.dot(up), offset.dot(forward), view.extent);
        numbers[(row * ROW_TEXELS + Texel.CASCADE_DEPTHS) * 4 + view.slot] = view.depthMetres;
      }
    }
  }
}

/** It gives a surface `constant + slope × normal`, in lux for each colour. */
export interface FillLight {
  readonly constant: Vector3;
  readonly slope: Matrix3;
}

/** Ambient and hemisphere lights are each linear in the normal, so any number of them sum to one such function. */
export function sumFill(emitters: readonly Emitter[], out: FillLight): void {
  const slopes = out.slope.elements.fill(0);
  out.constant.set(0, 0, 0);
  for (const emitter of emitters) {
    if (emitter.kind.source !== 'fill') continue;
    const { constant, slope } = emitter.kind.irradiance(emitter);
    out.constant.add(offset.setFromColor(constant));
    offset.setFromColor(slope);
    for (let i = 0; i < 9; i++)
      slopes[i] += offset.getComponent(i % 3) * emitter.forward.getComponent(Math.floor(i / 3));
  }
}
