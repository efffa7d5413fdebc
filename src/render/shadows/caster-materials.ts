import {
  AddEquation,
  CustomBlending,
  DataTexture,
  DoubleSide,
  type Material,
  Matrix3,
  MaxEquation,
  type Mesh,
  MeshDepthMaterial,
  type MeshPhysicalMaterial,
  SrcColorFactor,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
  ZeroFactor,
} from 'three';
import { cutoffOf, isGraded } from '../../scene/blocking.js';
import { depthMaterialOf } from '../../scene/occluder.js';
import { isSlab } from '../../scene/slab.js';
import { CASTER_FRAGMENT_GLSL, CASTER_PREFIX_GLSL, CASTER_VERTEX_GLSL, LAYER_CODES } from './caster.glsl.js';

type Layer = keyof typeof LAYER_CODES;
type Source = Material & Partial<Omit<MeshPhysicalMaterial, keyof Material>>;

/** Whether a plain depth shader would put this part of a mesh in the wrong place. */
export function isShaped(mesh: Mesh, material: Source): boolean {
  return depthMaterialOf(mesh) !== undefined || Boolean(material.displacementMap);
}

/** Parts with the same text here need the same program, if their meshes are of one variant. */
export function casterKeyOf(mesh: Mesh, material: Source): string {
  const custom = depthMaterialOf(mesh);
  const colors = material.vertexColors ? mesh.geometry.attributes.color?.itemSize : undefined;
  const ownMaps = custom ? [material.map?.channel, material.alphaMap?.channel] : [];
  return [custom?.uuid, colors, material.displacementMap?.channel, ...ownMaps].join();
}

/**
 * Materials for casters that are cut out, tinted or moved by a vertex shader. Each inherits from the mesh's custom depth
 * material, or from three's, so that the user's shader and uniforms are used while their material is left as it is.
 */
export class CasterMaterials {
  /** Of the view that is being drawn. */
  readonly view = {
    gloamAtlas: { value: null as Texture | null },
    gloamToDepthTexel: { value: new Matrix3() },
    gloamDepthsMetres: { value: new Vector2() },
  };

  private readonly white = Object.assign(new DataTexture(new Uint8Array(4).fill(255)), { needsUpdate: true });
  private readonly plain = new MeshDepthMaterial();
  private readonly derived = new Map<Material, Map<string, Material>>();
  private drawCount = 0;
  private readonly surface = {
    gloamLayer: { value: 0 },
    gloamMap: { value: this.white as Texture },
    gloamAlphaMap: { value: this.white as Texture },
    gloamTransmissionMap: { value: this.white as Texture },
    gloamUvTransforms: { value: [new Matrix3(), new Matrix3(), new Matrix3()] },
    gloamUvSets: { value: new Vector3() },
    gloamColor: { value: new Vector4() },
    gloamCutoff: { value: 0 },
    gloamTransmission: { value: 0 },
    gloamIsGraded: { value: false },
    gloamIsSlab: { value: false },
  };

  /** Call `load` with it just before each draw. */
  of(mesh: Mesh, source: Source, variant: string): Material {
    const custom = depthMaterialOf(mesh);
    // A raw shader has none of three's declarations, which the additions rely on.
    const base = custom && !('isRawShaderMaterial' in custom) ? custom : this.plain;
    if (!this.derived.has(base)) base.addEventListener('dispose', this.forget);
    const materials = this.derived.get(base) ?? new Map<string, Material>();
    const key = `${variant} ${casterKeyOf(mesh, source)}`;
    const material = materials.get(key) ?? this.derive(base, source);
    this.derived.set(base, materials.set(key, material));
    return material;
  }

  load(material: Material, mesh: Mesh, source: Source, layer: Layer, isCustom: boolean): void {
    const { surface, white } = this;
    const { map, alphaMap, transmissionMap, color, opacity, transmission = 0 } = source;
    for (const [i, name] of (['gloamMap', 'gloamAlphaMap', 'gloamTransmissionMap'] as const).entries()) {
      const texture = [map, alphaMap, transmissionMap][i] ?? white;
      if (texture.matrixAutoUpdate) texture.updateMatrix();
      surface[name].value = texture;
      surface.gloamUvTransforms.value[i] = texture.matrix;
      surface.gloamUvSets.value.setComponent(i, texture.channel);
    }
    surface.gloamLayer.value = LAYER_CODES[layer];
    surface.gloamColor.value.set(color?.r ?? 1, color?.g ?? 1, color?.b ?? 1, opacity);
    surface.gloamCutoff.value = cutoffOf(source);
    surface.gloamTransmission.value = Math.min(transmission, 1);
    surface.gloamIsGraded.value = isGraded(source);
    surface.gloamIsSlab.value = layer !== 'opaque' && isSlab(mesh);
    Object.assign(material, mapsFor(source, isCustom), {
      // three sends a material's uniforms only when its id differs from the last draw's.
      id: -2 - this.drawCount++,
      colorWrite: layer !== 'opaque',
      blendEquation: layer === 'tinted' ? AddEquation : MaxEquation,
    });
  }

  dispose(): void {
    for (const target of this.derived.keys()) this.forget({ target });
    this.white.dispose();
  }

  private readonly forget = ({ target }: { target: Material }): void => {
    for (const material of this.derived.get(target)?.values() ?? []) material.dispose();
    this.derived.delete(target);
    target.removeEventListener('dispose', this.forget);
  };

  private derive(base: Material, { vertexColors }: Source): Material {
    const own: Partial<Material> & Record<string, unknown> = {
      id: -2,
      _listeners: undefined,
      // Alpha is dealt with after the depth material's own code.
      _alphaTest: 0,
      alphaHash: false,
      // A distance material is drawn as a depth material, as only its vertex shader matters.
      isMeshDistanceMaterial: false,
      isMeshDepthMaterial: !('isShaderMaterial' in base),
      vertexColors,
      visible: true,
      transparent: false,
      depthTest: true,
      depthWrite: true,
      side: DoubleSide,
      precision: 'highp',
      blending: CustomBlending,
      blendSrc: ZeroFactor,
      blendDst: SrcColorFactor,
      blendEquationAlpha: MaxEquation,
      customProgramCacheKey: () => `gloam caster ${base.customProgramCacheKey()}`,
      onBeforeCompile: (shader, renderer) => {
        base.onBeforeCompile(shader, renderer);
        shader.uniforms = { ...shader.uniforms, ...this.view, ...this.surface };
        shader.vertexShader = CASTER_PREFIX_GLSL + shader.vertexShader + CASTER_VERTEX_GLSL;
        shader.fragmentShader = CASTER_PREFIX_GLSL + shader.fragmentShader + CASTER_FRAGMENT_GLSL;
      },
    };
    const material = Object.create(base);
    for (const [name, value] of Object.entries(own)) Object.defineProperty(material, name, { value, writable: true });
    return material;
  }
}

/** What three copies from a mesh's material to its depth material. A custom one's code may read any of them. */
function mapsFor(source: Source, isCustom: boolean): Partial<MeshDepthMaterial> {
  const { map, alphaMap, displacementMap, displacementScale, displacementBias } = source;
  return { displacementMap, displacementScale, displacementBias, ...(isCustom && { map, alphaMap }) };
}
