import { Matrix3, type Mesh, type Texture, Vector2, Vector3, Vector4 } from 'three';
import { cutoffOf, isGraded } from '../../scene/blocking.js';
import { alphaChannelOf, castLookOf, type Look } from '../../scene/look.js';
import { isSlab } from '../../scene/slab.js';
import type { CasterLayer } from '../backend.js';
import { LAYER_CODES } from './caster.glsl.js';
import { plainImage } from './filter-maps.js';

/** A caster's own material, of any kind. */
export type Source = Look;

export const MAP_UNIFORMS = ['gloamMap', 'gloamAlphaMap', 'gloamTransmissionMap'] as const;

/** The uniforms of caster.glsl.ts. */
export class CasterValues {
  /** Stands in for a map that a caster lacks. */
  readonly white: Texture = plainImage();
  readonly uniforms = {
    gloamAtlas: { value: null as Texture | null },
    gloamToDepthTexel: { value: new Matrix3() },
    gloamDepthsMetres: { value: new Vector2() },
    gloamLayer: { value: 0 },
    gloamMap: { value: this.white },
    gloamAlphaMap: { value: this.white },
    gloamTransmissionMap: { value: this.white },
    gloamUvTransforms: { value: [new Matrix3(), new Matrix3(), new Matrix3()] },
    gloamUvSets: { value: new Vector3() },
    gloamColor: { value: new Vector4() },
    gloamAlphaChannel: { value: new Vector4() },
    gloamCutoff: { value: 0 },
    gloamTransmission: { value: 0 },
    gloamIsGraded: { value: false },
    gloamIsSlab: { value: false },
  };

  /** In the order of `MAP_UNIFORMS`. */
  mapsOf(source: Source): Texture[] {
    const { map, alphaMap, transmissionMap } = castLookOf(source);
    return [map, alphaMap, transmissionMap].map((each) => each ?? this.white);
  }

  /** Call it just before each draw. */
  load(mesh: Mesh, material: Source, layer: CasterLayer): void {
    const source = castLookOf(material);
    const { uniforms } = this;
    const { color, opacity, transmission = 0 } = source;
    for (const [i, texture] of this.mapsOf(source).entries()) {
      if (texture.matrixAutoUpdate) texture.updateMatrix();
      uniforms[MAP_UNIFORMS[i]].value = texture;
      uniforms.gloamUvTransforms.value[i] = texture.matrix;
      uniforms.gloamUvSets.value.setComponent(i, texture.channel);
    }
    uniforms.gloamLayer.value = LAYER_CODES[layer];
    uniforms.gloamColor.value.set(color?.r ?? 1, color?.g ?? 1, color?.b ?? 1, opacity);
    uniforms.gloamAlphaChannel.value.setScalar(0).setComponent(alphaChannelOf(source), 1);
    uniforms.gloamCutoff.value = cutoffOf(source);
    uniforms.gloamTransmission.value = Math.min(transmission, 1);
    uniforms.gloamIsGraded.value = isGraded(source);
    uniforms.gloamIsSlab.value = layer !== 'opaque' && isSlab(mesh);
  }
}
