import {
  AddEquation,
  CustomBlending,
  DoubleSide,
  type Material,
  MaxEquation,
  type Mesh,
  MeshDepthMaterial,
  SrcColorFactor,
  ZeroFactor,
} from 'three';
import type { CasterLayer } from '../picture/backend.js';
import { CasterValues, type Source } from '../picture/shadows/caster-values.js';
import { depthMaterialOf } from '../scene/occluder.js';
import { CASTER_FRAGMENT_GLSL, CASTER_PREFIX_GLSL, CASTER_VERTEX_GLSL } from './caster.glsl.js';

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
  readonly values = new CasterValues();

  private readonly plain = new MeshDepthMaterial();
  private readonly derived = new Map<Material, Map<string, Material>>();
  private drawCount = 0;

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

  load(material: Material, mesh: Mesh, source: Source, layer: CasterLayer, isCustom: boolean): void {
    this.values.load(mesh, source, layer);
    Object.assign(material, mapsFor(source, isCustom), {
      // three sends a material's uniforms only when its id differs from the last draw's.
      id: -2 - this.drawCount++,
      colorWrite: layer !== 'opaque',
      blendEquation: layer === 'tinted' ? AddEquation : MaxEquation,
    });
  }

  dispose(): void {
    for (const target of this.derived.keys()) this.forget({ target });
    this.values.white.dispose();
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
        shader.uniforms = { ...shader.uniforms, ...this.values.uniforms };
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
