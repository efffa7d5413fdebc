import { Box3, type Mesh, type MeshStandardMaterial, Sphere, Vector3 } from 'three';
import { WORLD_LIMIT_METRES } from '../../options/checks.js';
import { BlockerIndex } from '../../rays/blocker-index.js';
import type { PlacedMesh } from '../../rays/scene-index.js';
import { hasShadowNodes } from '../../scene/blocking.js';
import { MeshChanges } from '../../scene/mesh-changes.js';
import { firstMaterial } from '../../scene/meshes.js';
import { depthMaterialOf } from '../../scene/occluder.js';

type Caster = Pick<PlacedMesh, 'mesh' | 'box'>;

/** Where a caster has come, gone or moved. It has no mesh if its shadow may fall outside the box's. */
export interface CasterChange {
  readonly box: Box3;
  readonly mesh?: Mesh;
}

const EVERYWHERE = new Box3().expandByPoint(new Vector3()).expandByScalar(WORLD_LIMIT_METRES);

const NEARBY_METRES = 64;

const visited = new Box3();

/** Where the meshes that cast shadows are, and where they have changed. */
export class Casters {
  readonly index = new BlockerIndex('picture');
  private readonly meshes = new MeshChanges();
  private changed: CasterChange[] = [];
  /** Those that a vertex shader moves, each with a box around where it may put them. */
  private shaped: Caster[] = [];
  private readonly metShaped = new Set<Mesh>();
  private readonly noteChange = (box: Box3): void => {
    if (!box.isEmpty()) this.changed.push({ box: box.clone() });
  };

  constructor() {
    this.index.subscribe((placed) => this.changed.push(isShaped(placed.mesh) ? { box: placed.box } : placed));
  }

  visit(mesh: Mesh): void {
    if (!this.meshes.visit(mesh)) return;
    if (isShaped(mesh)) this.metShaped.add(mesh);
  }

  finish(): void {
    this.meshes.finish();
    this.index.takeIn(this.meshes);
    this.followShaped();
  }

  /** Where casters have come, gone or moved since the last call. */
  takeChanges(): CasterChange[] {
    const { changed } = this;
    this.changed = [];
    return changed;
  }

  /** An instanced mesh is visited once for each of its instances in the box. `visit` must not keep the box that it is given. */
  forEachIn(within: Box3, visit: (mesh: Mesh, box: Box3) => void): void {
    if (within.isEmpty()) return;
    const { index, meshes } = this.index.placements;
    const { boxes, found } = index;
    for (let i = 0, count = index.findNear(within); i < count; i++) {
      const at = found[i] * 6;
      visited.min.set(boxes[at], boxes[at + 1], boxes[at + 2]);
      visited.max.set(boxes[at + 3], boxes[at + 4], boxes[at + 5]);
      visit(meshes[found[i]] as Mesh, visited);
    }
    for (const { mesh, box } of this.shaped) if (box.intersectsBox(within)) visit(mesh, box);
  }

  onLayers(mask: number): CasterChange[] {
    return [...this.index.placementsNear(EVERYWHERE), ...this.shaped].filter(({ mesh }) => mesh.layers.mask & mask);
  }

  /** A mesh that may be anywhere is taken to be near the viewer. */
  bounds(viewer: Vector3): Box3 {
    const centre = viewer.clone().divideScalar(NEARBY_METRES).round().multiplyScalar(NEARBY_METRES);
    const nearby = new Box3().expandByPoint(centre).expandByScalar(NEARBY_METRES);
    return this.shaped.reduce((all, { box }) => all.union(box === EVERYWHERE ? nearby : box), this.index.bounds());
  }

  /** A shader of the user's may change a shadow by any uniform, so that is out of date in every frame. */
  private followShaped(): void {
    const { metShaped } = this;
    const before = this.shaped;
    if (before.length + metShaped.size === 0) return;
    const boxes = new Map([...metShaped].map((mesh) => [mesh, new Box3()]));
    for (const { mesh, box } of this.index.placementsOf(metShaped)) boxes.get(mesh)?.union(box);
    this.shaped = [...boxes].map(([mesh, box]) => ({ mesh, box: shapedBox(mesh, box) }));
    const resting = new Map(before.filter(({ mesh }) => !hasOwnShader(mesh)).map(({ mesh, box }) => [mesh, box]));
    const still = new Set(this.shaped.flatMap(({ mesh, box }) => (resting.get(mesh)?.equals(box) ? mesh : [])));
    for (const { mesh, box } of [...before, ...this.shaped]) if (!still.has(mesh)) this.noteChange(box);
    metShaped.clear();
  }
}

function hasOwnShader(mesh: Mesh): boolean {
  const { material } = mesh;
  return (
    depthMaterialOf(mesh) !== undefined ||
    (Array.isArray(material) ? material.some(hasShadowNodes) : hasShadowNodes(material))
  );
}

function isShaped(mesh: Mesh): boolean {
  return hasOwnShader(mesh) || displacementMetresOf(mesh) > 0;
}

function displacementMetresOf(mesh: Mesh): number {
  const material = firstMaterial(mesh) as MeshStandardMaterial | undefined;
  if (!material?.displacementMap) return 0;
  const { displacementScale, displacementBias } = material;
  return (Math.abs(displacementScale) + Math.abs(displacementBias)) * mesh.matrixWorld.getMaxScaleOnAxis();
}

/** three culls by the geometry's bounding sphere, which the user may have enlarged, unless told not to. */
function shapedBox(mesh: Mesh, rest: Box3): Box3 {
  if (rest.isEmpty() || !hasOwnShader(mesh)) return rest.expandByScalar(displacementMetresOf(mesh));
  if (!mesh.frustumCulled) return EVERYWHERE;
  const own = mesh.geometry.boundingSphere?.clone().applyMatrix4(mesh.matrixWorld).getBoundingBox(new Box3());
  return rest
    .getBoundingSphere(new Sphere())
    .getBoundingBox(rest)
    .union(own ?? rest);
}
