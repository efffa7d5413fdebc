import { MathUtils, Vector3 } from 'three';
import { shadowSoftnessDegreesOf } from '../../light/describe.js';
import type { Emitter } from '../../light/emitter.js';
import type { LightShadow } from '../shadows/light-shadow.js';
import type { FrameValues } from '../takeover/uniforms.js';
import { FloatTable } from './float-table.js';
import { KIND_CODES, ROW_TEXELS, Texel } from './layout.js';
import { axesOf } from './light-axes.js';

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
      const { kind, color } = emitter;
      const isRect = kind === 'rect';
      const shadow = shadowOf(emitter);
      const [right, up, forward] = shadow?.axes ?? axesOf(emitter);
      offset.subVectors(kind === 'directional' ? origin : emitter.position, origin);
      put(Texel.PLACE, offset.x, offset.y, offset.z, 1 / emitter.rangeMetres);
      put(Texel.COLOR, color.r, color.g, color.b, KIND_CODES[kind as keyof typeof KIND_CODES]);
      // No cosine is as low as -2, so that cone holds every direction.
      const [cosOuter, cosInner] = kind === 'spot' ? [emitter.cosOuter, emitter.cosInner] : [-3, -2];
      put(Texel.FORWARD, forward.x, forward.y, forward.z, isRect ? emitter.halfWidthMetres : cosOuter);
      put(Texel.RIGHT, right.x, right.y, right.z, isRect ? emitter.halfHeightMetres : cosInner);
      const tangent = shadow ? shadow.views[0].extent * (shadow.isCube ? -1 : 1) : 0;
      put(
        Texel.SHAPE,
        isRect ? emitter.doorDepthMetres : emitter.decay,
        kind === 'directional'
          ? Math.tan(shadowSoftnessDegreesOf(emitter.light) * MathUtils.DEG2RAD)
          : emitter.doorFlareMetres,
        shadow?.sideTexels ?? 0,
        tangent,
      );
      if (!shadow) continue;

      const tilesAt = (row * ROW_TEXELS + Texel.TILES) * 4;
      numbers.fill(-1, tilesAt, (row + 1) * ROW_TEXELS * 4);
      for (const view of shadow.views) {
        numbers[tilesAt + view.slot] = view.tile;
        if (kind !== 'directional' || !view.isInUse) continue;
        offset.subVectors(view.origin, origin);
        put(Texel.CASCADES + view.slot, offset.dot(right), offset.dot(up), offset.dot(forward), view.extent);
        numbers[(row * ROW_TEXELS + Texel.CASCADE_DEPTHS) * 4 + view.slot] = view.depthMetres;
      }
    }
  }
}

/** Ambient and hemisphere lights are each linear in the normal, so any number of them sum to one such function. */
export function sumFill(emitters: readonly Emitter[], { gloamFill, gloamFillSlope }: FrameValues): void {
  const slope = gloamFillSlope.elements.fill(0);
  gloamFill.set(0, 0, 0);
  for (const { kind, color, groundColor, forward } of emitters) {
    if (kind === 'ambient') gloamFill.add(offset.setFromColor(color));
    if (kind !== 'hemisphere') continue;
    gloamFill.addScaledVector(offset.setFromColor(color), 0.5).addScaledVector(offset.setFromColor(groundColor), 0.5);
    offset.sub(new Vector3().setFromColor(color));
    for (let i = 0; i < 9; i++) slope[i] += 0.5 * offset.getComponent(i % 3) * forward.getComponent(Math.floor(i / 3));
  }
}
