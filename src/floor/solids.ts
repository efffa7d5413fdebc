// Which meshes are stood on and walked into. Whether they block light plays no part.
import {
  BackSide,
  Box3,
  type InstancedMesh,
  type Mesh,
  NormalBlending,
  type Object3D,
  type SkinnedMesh,
  Vector3,
} from 'three';
import { type PlacedMesh, SceneIndex } from '../rays/scene-index.js';
import { firstMaterial } from '../scene/meshes.js';
import { tagsOf } from '../scene/tags.js';

/** A sky is at least this far above everything else. */
const MIN_SKY_GAP_METRES = 10;
/** A level stands on a mesh that passes this near under it. */
const MAX_FOOTING_GAP_METRES = 2;
const MIN_LEVEL_WIDTH_METRES = 3;
/** Such as stars, clouds and a dome. */
const MAX_SKY_LAYERS = 3;

/** The nearest `floor` setting on an object or above it. */
export function floorTagOf(object: Object3D | null): boolean | undefined {
  return object ? (tagsOf(object).floor ?? floorTagOf(object.parent)) : undefined;
}

/** Glass, gratings and a mesh with unused shape keys are solid. Figures and effects, such as sparks and markers, are not. */
function isSolid(mesh: Mesh): boolean {
  if ((mesh as SkinnedMesh).isSkinnedMesh || (mesh as InstancedMesh).morphTexture) return false;
  if (mesh.morphTargetInfluences?.some(Boolean)) return false;
  const material = firstMaterial(mesh);
  if (mesh.castShadow || material === undefined) return mesh.castShadow;
  if (isUnlit(mesh) && (material.transparent || material.side === BackSide)) return false;
  // Blended glass writes no depth either, but an opaque mesh that writes none is a backdrop.
  return material.transparent ? material.blending === NormalBlending : material.depthWrite;
}

function isUnlit(mesh: Mesh): boolean {
  return !('emissive' in (firstMaterial(mesh) ?? {}));
}

/** The solid meshes of a scene. */
export class Solids extends SceneIndex {
  private readonly skies: Set<Mesh>;

  constructor(isLeftOut?: (mesh: Mesh) => boolean) {
    const skies = new Set<Mesh>();
    super((mesh) => isSolid(mesh) && !skies.has(mesh) && !isLeftOut?.(mesh));
    this.skies = skies;
  }

  /** Takes in a scene, and from now on leaves out whatever stands around it as a sky. */
  updateWithoutSky(scene: Object3D): this {
    this.skies.clear();
    this.update(scene);
    const tallestFirst = this.mayBeFloor().sort((a, b) => b.box.max.y - a.box.max.y);
    const level = boxAround(tallestFirst.slice(MAX_SKY_LAYERS));
    for (const layers = tallestFirst.slice(0, MAX_SKY_LAYERS); layers.length > 0; ) {
      if (layers.every((layer) => this.isSkyOver(level, layer))) {
        for (const { mesh } of layers) this.skies.add(mesh);
        this.update(scene);
        break;
      }
      level.union((layers.pop() as PlacedMesh).box);
    }
    return this;
  }

  /** The box around all that is solid, or all that is not tagged as no floor, cut to `within`. A point if there is none. */
  extent(of: 'all' | 'floor', within?: Box3): Box3 {
    const box = boxAround(of === 'all' ? this.placementsNear(this.bounds()) : this.mayBeFloor());
    if (within) box.intersect(within);
    return box.isEmpty() ? new Box3(new Vector3(), new Vector3()) : box;
  }

  private mayBeFloor(): PlacedMesh[] {
    return this.placementsNear(this.bounds()).filter(({ mesh }) => floorTagOf(mesh) !== false);
  }

  /** A hall or a valley of one mesh has its furniture on its floor. A sky has a whole level far inside it. */
  private isSkyOver(level: Box3, { mesh, box, placement }: PlacedMesh): boolean {
    const [outer, inner] = [box, level].map((each) => each.getSize(new Vector3()));
    const isFarAround = isUnlit(mesh) || (outer.x >= 2 * inner.x && outer.z >= 2 * inner.z);
    if (floorTagOf(mesh) || !isFarAround || Math.min(inner.x, inner.z) < MIN_LEVEL_WIDTH_METRES) return false;
    const { x, z } = level.getCenter(new Vector3());
    const isCrossed = (from: number, to: number): boolean =>
      this.allHits({ x, y: from, z }, { x, y: to, z }).some((hit) => hit.placement === placement);
    const clearTo = level.max.y + MIN_SKY_GAP_METRES;
    return !isCrossed(level.min.y - MAX_FOOTING_GAP_METRES, clearTo) && isCrossed(clearTo, box.max.y + 1);
  }
}

function boxAround(placed: readonly PlacedMesh[]): Box3 {
  return placed.reduce((all, { box }) => all.union(box), new Box3());
}
