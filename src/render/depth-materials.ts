import {
  type Camera,
  DoubleSide,
  type Material,
  type Mesh,
  ShaderMaterial,
  type Side,
  type WebGLRenderer,
} from 'three';
import type { CasterLayer, DepthMaterials, Dressing, Uniforms } from '../picture/backend.js';
import { variantOf } from '../picture/shadows/depth-drawer.js';
import { blockingOf } from '../scene/blocking.js';
import { depthMaterialOf, hidesAll, hidesInItsOwnWay } from '../scene/occluder.js';
import { CasterMaterials, casterKeyOf, isShaped } from './caster-materials.js';

const VERTEX_GLSL = /* glsl */ `
#include <common>
#include <batching_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
void main() {
  #include <batching_vertex>
  #include <skinbase_vertex>
  #include <morphinstance_vertex>
  #include <begin_vertex>
  #include <morphtarget_vertex>
  #include <skinning_vertex>
  #include <project_vertex>
}
`;

export class WebGLDepthMaterials implements DepthMaterials {
  private readonly casters = new CasterMaterials();
  readonly layerValues: Uniforms = this.casters.values.uniforms;
  private readonly plain = new Map<string, ShaderMaterial>();

  constructor(private readonly renderer: WebGLRenderer) {}

  forCasters(meshes: readonly Mesh[], camera: Camera, layer: CasterLayer): Dressing {
    const { casters } = this;
    // troika's text makes its depth material from `material`, so both are asked for before that is swapped.
    const originals = new Map(meshes.map((mesh) => [mesh, { all: mesh.material, custom: depthMaterialOf(mesh) }]));
    // Many meshes share each of these materials, so one is given a mesh's maps only as that is drawn.
    function load(
      this: Material,
      ...[renderer, scene, , geometry, object, group]: Parameters<Material['onBeforeRender']>
    ): void {
      const mesh = object as Mesh;
      const { all, custom } = originals.get(mesh) ?? {};
      const source = (
        Array.isArray(all) ? all[(group as { materialIndex?: number }).materialIndex ?? 0] : all
      ) as Material;
      if (custom && !('isBatchedMesh' in mesh))
        mesh.onBeforeShadow(renderer, scene, camera, camera, geometry, this, group);
      casters.load(this, mesh, source, layer, custom !== undefined);
    }
    return (mesh, source) => {
      if (blockingOf(mesh, source) !== layer) return undefined;
      if (layer === 'opaque' && !isShaped(mesh, source)) return this.plainMaterial(mesh, DoubleSide);
      return Object.assign(casters.of(mesh, source, variantOf(mesh)), { onBeforeRender: load });
    };
  }

  forOccluders(meshes: readonly Mesh[]): Dressing {
    const { clippingPlanes, capabilities } = this.renderer;
    if (clippingPlanes.length > 0) return () => undefined;
    // A custom shader may write logarithmic depth, which the fog cannot read. Drawing silences hooks, so they are asked about first.
    const candidates = capabilities.logarithmicDepthBuffer ? [] : meshes;
    const custom = new Set(
      candidates.filter((mesh) => !Array.isArray(mesh.material) && hidesInItsOwnWay(mesh, mesh.material)),
    );
    return (mesh, source) => {
      if (custom.has(mesh)) return source;
      return hidesAll(source) && !depthMaterialOf(mesh) ? this.plainMaterial(mesh, source.side) : undefined;
    };
  }

  casterKindOf(mesh: Mesh): string {
    const parts = [mesh.material].flat().map((each) => each && `${blockingOf(mesh, each)} ${casterKeyOf(mesh, each)}`);
    return `${variantOf(mesh)} ${parts}`;
  }

  occluderKindOf(mesh: Mesh): string {
    const parts = [mesh.material]
      .flat()
      .map((each) => each && (hidesInItsOwnWay(mesh, each) ? each.uuid : hidesAll(each) && each.side));
    return `${variantOf(mesh)} ${parts}`;
  }

  dispose(): void {
    for (const material of this.plain.values()) material.dispose();
    this.plain.clear();
    this.casters.dispose();
  }

  /** A material for each variant, as three would look for the program again at each change from one to another. */
  private plainMaterial(mesh: Mesh, side: Side): Material {
    const key = `${side} ${variantOf(mesh)}`;
    const material =
      this.plain.get(key) ??
      new ShaderMaterial({
        vertexShader: VERTEX_GLSL,
        fragmentShader: 'void main() { gl_FragColor = vec4(0.0); }',
        precision: 'highp',
        side,
        colorWrite: false,
      });
    this.plain.set(key, material);
    return material;
  }
}
