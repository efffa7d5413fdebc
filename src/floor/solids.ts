// Which meshes are stood on and walked into. Whether they block light plays no part.
import { Box3, type Mesh, type Object3D, Vector3 } from 'three';
import { type PlacedMesh, SceneIndex } from '../rays/scene-index.js';
import { isUnlit, standsFarAround } from '../scene/sky.js';
import { isSolid } from '../scene/solid.js';
import { tagsOf } from '../scene/tags.js';

/** The nearest `floor` setting on an object or above it. */
export function floorTagOf(object: Object3D | null): boolean | undefined {
  return object ? (tagsOf(object).floor ?? floorTagOf(object.parent)) : undefined;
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
    if (this.findSkies(this.placedMeshes('all').map(({ mesh }) => mesh))) this.update(scene);
    return this;
  }

  /** Returns whether any of these is a sky, which the next update then leaves out. */
  findSkies(meshes: Iterable<Mesh>): boolean {
    const before = this.skies.size;
    for (const mesh of meshes) {
      // A lit mesh that is tagged as no floor may be a hall's roof and walls.
      const mayBeSky = floorTagOf(mesh) === undefined || (floorTagOf(mesh) === false && isUnlit(mesh));
      if (mayBeSky && standsFarAround(mesh)) this.skies.add(mesh);
    }
    return this.skies.size > before;
  }

  /** Whether `updateWithoutSky` has left it out. */
  isSky(object: Object3D): boolean {
    return this.skies.has(object as Mesh);
  }

  /** The box around all that is solid, or all that is not tagged as no floor, cut to `within`. A point if there is none. */
  extent(of: 'all' | 'floor', within?: Box3): Box3 {
    const box = boxAround(this.placedMeshes(of));
    if (within) box.intersect(within);
    return box.isEmpty() ? new Box3(new Vector3(), new Vector3()) : box;
  }

  /** For a refusal of a level's size: what the likeliest causes are, as a sentence or two. */
  whyLarge(of: 'all' | 'floor'): string {
    const question = 'Was it exported in millimetres or centimetres? One unit must be a metre.';
    const sizes = this.placedMeshes(of).map(({ mesh, box }) => ({
      mesh,
      metres: Math.max(...box.getSize(new Vector3())),
    }));
    if (sizes.length === 0) return question;
    const { mesh, metres } = sizes.reduce((largest, each) => (each.metres > largest.metres ? each : largest));
    return `Its largest mesh, ${JSON.stringify(mesh.name)}, is ${Math.round(metres)} m across. ${question}`;
  }

  private placedMeshes(of: 'all' | 'floor'): PlacedMesh[] {
    return of === 'all' ? this.placementsNear(this.bounds()) : this.mayBeFloor();
  }

  private mayBeFloor(): PlacedMesh[] {
    return this.placementsNear(this.bounds()).filter(({ mesh }) => floorTagOf(mesh) !== false);
  }
}

function boxAround(placed: readonly PlacedMesh[]): Box3 {
  return placed.reduce((all, { box }) => all.union(box), new Box3());
}
