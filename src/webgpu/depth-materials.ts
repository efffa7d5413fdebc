import { vec4 } from 'three/tsl';
import {
  type Camera,
  DoubleSide,
  type InterleavedBufferAttribute,
  type Material,
  type Mesh,
  type Side,
  type SkinnedMesh,
} from 'three/webgpu';
import type { CasterLayer, DepthMaterials, Dressing, Uniforms } from '../picture/backend.js';
import type { Source } from '../picture/shadows/caster-values.js';
import { variantOf } from '../picture/shadows/depth-drawer.js';
import { drawnBlockingOf } from '../scene/blocking.js';
import { hidesAll, isShapedByNodes } from '../scene/occluder.js';
import { BareMaterial } from './bare-material.js';
import { CasterMaterials } from './caster-materials.js';
import type { Shading } from './shading.js';

/** A pipeline is built for one layout of vertices, and one winding. */
function layoutOf(mesh: Mesh): string {
  const { array, data, normalized } = mesh.geometry.attributes.position as InterleavedBufferAttribute;
  return [variantOf(mesh), array.constructor.name, data?.stride, normalized, mesh.matrixWorld.determinant() < 0].join();
}

/**
 * three poses a skeleton once in an animation frame, so a second update in that frame would leave an old pose in a cached shadow.
 * One whose last pose is kept for motion vectors is left to three, as this would overwrite that.
 */
function pose(mesh: Mesh): void {
  const { skeleton } = mesh as Partial<SkinnedMesh>;
  if (skeleton && !Reflect.get(skeleton, 'previousBoneMatrices')) skeleton.update();
}

export class WebGPUDepthMaterials implements DepthMaterials {
  readonly layerValues: Uniforms;
  private readonly casters: CasterMaterials;
  private readonly plain = new Map<Side, Material>();

  constructor(shading: Shading) {
    this.casters = new CasterMaterials(shading);
    this.layerValues = this.casters.values.uniforms;
  }

  forCasters(meshes: readonly Mesh[], _camera: Camera, layer: CasterLayer): Dressing {
    for (const mesh of meshes) pose(mesh);
    return (mesh, source) => {
      if (drawnBlockingOf(mesh, source) !== layer) return undefined;
      return isPlain(source, layer) ? this.plainMaterial(DoubleSide) : this.casters.of(source, layer);
    };
  }

  forOccluders(): Dressing {
    return (_, source) => (hidesAll(source) ? this.plainMaterial(source.side) : undefined);
  }

  casterKindOf(mesh: Mesh): string {
    const parts = [mesh.material].flat().map((source) => {
      const layer = drawnBlockingOf(mesh, source);
      return layer === 'none' || isPlain(source, layer) ? layer : this.casters.keyOf(source, layer);
    });
    return `${layoutOf(mesh)} ${parts}`;
  }

  occluderKindOf(mesh: Mesh): string {
    return `${layoutOf(mesh)} ${[mesh.material].flat().map((each) => each && hidesAll(each) && each.side)}`;
  }

  dispose(): void {
    for (const material of this.plain.values()) material.dispose();
    this.plain.clear();
    this.casters.dispose();
  }

  private plainMaterial(side: Side): Material {
    const material =
      this.plain.get(side) ?? Object.assign(new BareMaterial(), { side, colorWrite: false, fragmentNode: vec4(0) });
    this.plain.set(side, material);
    return material;
  }
}

function isPlain(source: Source, layer: CasterLayer): boolean {
  return layer === 'opaque' && !source.displacementMap && !isShapedByNodes(source);
}
