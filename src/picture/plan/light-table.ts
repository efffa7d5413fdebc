import { type Matrix3, Vector3 } from 'three';
import type { Emitter } from '../../light/emitter.js';
import type { DirectKind } from '../../light/light-kind.js';
import { axesOf } from '../../light/reach.js';
import type { Filter, FilterAtlas } from './filter-atlas.js';
import { FloatTable } from './float-table.js';
import { KIND_CODES, ROW_TEXELS, Texel, TILE_SIDE_FACTOR, VIEW_SLOTS } from './layout.js';
import type { LightShadow } from './light-shadow.js';

const offset = new Vector3();

/** One row for each light that is drawn, in the frame's space. */
export class LightTable extends FloatTable {
  fill(
    emitters: readonly Emitter[],
    shadowOf: (emitter: Emitter) => LightShadow | undefined,
    filters: FilterAtlas,
    origin: Vector3,
  ): void {
    const shadows = emitters.map(shadowOf);
    const layered = new Set(shadows.filter((shadow) => shadow?.views.some(({ layers }) => layers.length > 0)));
    let layersAt = emitters.length * ROW_TEXELS;
    const numbers = this.write((layersAt + layered.size * VIEW_SLOTS) * 4);
    numbers.fill(-1, layersAt * 4, this.length);
    const codeOf = (filter: Filter | undefined): number => {
      const place = filters.tileOf(filter);
      return place ? place.tile + TILE_SIDE_FACTOR * Math.log2(place.sideTexels) : -1;
    };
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
      const shadow = shadows[row];
      const [right, up, forward] = shadow?.axes ?? axesOf(emitter);
      const [a, b, c, d] = kind.pack(emitter);
      const tangent = shadow ? shadow.views[0].extent * (shadow.isCube ? -1 : 1) : 0;
      offset.subVectors(kind.source === 'distant' ? origin : emitter.position, origin);
      put(Texel.PLACE, offset.x, offset.y, offset.z, 1 / emitter.rangeMetres);
      put(Texel.COLOR, color.r, color.g, color.b, KIND_CODES[kind.shadowLayout]);
      put(Texel.FORWARD, forward.x, forward.y, forward.z, a);
      put(Texel.RIGHT, right.x, right.y, right.z, b);
      put(Texel.SHAPE, c, d, shadow?.sideTexels ?? 0, tangent);
      put(
        Texel.FILTERS,
        codeOf(emitter.cookie),
        codeOf(emitter.profile),
        layered.has(shadow) ? layersAt : -1,
        emitter.shadowLeak,
      );
      const { cookie, cookieTangentX, cookieTangentY, cookieNearMetres, cookieFarMetres } = emitter;
      if (cookie) put(Texel.COOKIE, 1 / cookieTangentX, 1 / cookieTangentY, cookieNearMetres, cookieFarMetres);
      if (!shadow) continue;

      const tilesAt = (row * ROW_TEXELS + Texel.TILES) * 4;
      numbers.fill(-1, tilesAt, (row * ROW_TEXELS + Texel.FILTERS) * 4);
      for (const view of shadow.views) {
        numbers[tilesAt + view.slot] = view.tile;
        for (const layer of view.layers) {
          const at = (layersAt + view.slot) * 4 + Number(layer.kind === 'tinted');
          [numbers[at], numbers[at + 2]] = [codeOf(layer), layer.startMetres];
        }
        if (kind.shadowLayout !== 'cascades' || !view.isInUse) continue;
        offset.subVectors(view.origin, origin);
        put(Texel.CASCADES + view.slot, offset.dot(right), offset.dot(up), offset.dot(forward), view.extent);
        numbers[(row * ROW_TEXELS + Texel.CASCADE_DEPTHS) * 4 + view.slot] = view.depthMetres;
      }
      if (layered.has(shadow)) layersAt += VIEW_SLOTS;
    }
  }
}

/** It gives a surface `constant + slope × normal`, in lux for each colour. */
export interface FillLight {
  readonly constant: Vector3;
  readonly slope: Matrix3;
  /** The ambient lights' part of `constant`. */
  readonly ambient: Vector3;
}

/** Ambient and hemisphere lights are each linear in the normal, so any number of them sum to one such function. */
export function sumFill(emitters: readonly Emitter[], out: FillLight): void {
  const slopes = out.slope.elements.fill(0);
  out.constant.set(0, 0, 0);
  out.ambient.set(0, 0, 0);
  for (const emitter of emitters) {
    if (emitter.kind.source !== 'fill') continue;
    const { constant, slope } = emitter.kind.irradiance(emitter);
    out.constant.add(offset.setFromColor(constant));
    if (emitter.kind.name === 'ambient') out.ambient.add(offset);
    offset.setFromColor(slope);
    for (let i = 0; i < 9; i++)
      slopes[i] += offset.getComponent(i % 3) * emitter.forward.getComponent(Math.floor(i / 3));
  }
}
