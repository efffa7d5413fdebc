import { Color, Matrix3, type Texture, Vector4 } from 'three';
import { fourLayersOf, layerFactorsOf, layerTransformOf, type PaintDescription } from './description.js';
import type { LayerArrays } from './layer-arrays.js';

const four = <Value>(make: () => Value): { value: Value[] } => ({ value: Array.from({ length: 4 }, make) });

/** What paint.glsl.ts reads of a material, on either renderer. */
export class PaintUniforms {
  readonly paintColors = { value: null as Texture | null };
  readonly paintSurfaces = { value: null as Texture | null };
  readonly paintTilings = four(() => new Matrix3());
  readonly paintTints = four(() => new Color());
  readonly paintFactors = four(() => new Vector4());
  readonly paintInvert = { value: false };
  readonly paintHeightBlend = { value: 0 };

  load(paint: PaintDescription, arrays: LayerArrays): void {
    this.paintColors.value = arrays.colors.texture;
    this.paintSurfaces.value = arrays.surfaces.texture;
    this.paintInvert.value = paint.invert;
    this.paintHeightBlend.value = paint.heightBlend;
    for (const [i, layer] of fourLayersOf(paint).entries()) {
      layerTransformOf(paint, i, this.paintTilings.value[i]);
      layerFactorsOf(layer, this.paintFactors.value[i]);
      this.paintTints.value[i].copy(layer.color);
    }
  }
}
