import { Color, type InstancedMesh, type Material, type Mesh, type Texture, type Vector3 } from 'three';
import { fourLayersOf, isPainted } from '../paint/description.js';
import { paintWeights } from '../paint/weights.js';
import type { RayHit } from '../rays/segment-caster.js';
import { Stamp } from '../scene/stamp.js';
import { tagsOf } from '../scene/tags.js';
import { clamp, Finish } from './finish.js';
import type { Surfaces } from './surfaces.js';

/** How much of a finish a place has: its tint by vertex colours, paint and instance colours, and the share of its glow. */
export type Coat = readonly [finish: Finish, tint: Color, glowShare: number];

type TintedMesh = InstancedMesh & { _colorsTexture?: Texture | null };

/** One mesh's materials. */
export class Covering {
  finishes: Finish[] = [];
  /** Those whose glow is so widely spread that rays find it. The others' is sampled, by `Glows`. */
  spread: readonly Finish[] = [];
  readonly stamp = new Stamp();

  constructor(readonly mesh: Mesh) {}

  get glowing(): Finish[] {
    return tagsOf(this.mesh).measured === false ? [] : this.finishes.filter(({ glow }) => glow !== 'none');
  }
}

/** Follows what the surfaces are covered with. */
export class Finishes {
  private readonly byMaterial = new Map<Material, Finish>();
  private readonly byMesh = new Map<Mesh, Covering>();

  constructor(private readonly surfaces: Surfaces) {}

  coveringOf(mesh: Mesh): Covering {
    let covering = this.byMesh.get(mesh);
    if (covering === undefined) {
      covering = new Covering(mesh);
      this.byMesh.set(mesh, covering);
      this.look(covering);
    }
    return covering;
  }

  of(material: Material): Finish {
    const finish = this.byMaterial.get(material) ?? new Finish(material);
    this.byMaterial.set(material, finish);
    return finish;
  }

  /** Tells of each material that has changed, and of each mesh that has another material, tint or kind of glow. */
  refresh(onFinish: (finish: Finish) => void, onCovering: (covering: Covering) => void): void {
    for (const finish of this.byMaterial.values()) if (finish.refresh()) onFinish(finish);
    for (const covering of this.byMesh.values()) if (this.look(covering)) onCovering(covering);
  }

  /** Lets go of meshes that have gone, and of their materials. Call when no patch is waiting for its coats. */
  forgetUnused(): void {
    for (const mesh of this.byMesh.keys()) if (!this.surfaces.holds(mesh)) this.byMesh.delete(mesh);
    const used = new Set([...this.byMesh.values()].flatMap(({ finishes }) => finishes));
    for (const finish of this.byMaterial.values())
      if (finish.patches.size === 0 && !used.has(finish)) this.byMaterial.delete(finish.material);
  }

  glowsAt(hit: RayHit, point: Vector3): boolean {
    const { spread, mesh } = this.coveringOf(hit.object);
    if (spread.length === 0) return false;
    const own = Array.isArray(mesh.material) ? this.surfaces.surfaceAt(hit, point).material : mesh.material;
    return spread.some(({ material }) => material === own);
  }

  coatsAt(hit: RayHit, point: Vector3): Coat[] {
    const mesh = hit.object as TintedMesh;
    const { spread } = this.coveringOf(mesh);
    const coat = (material: Material, tint: Color, share: number): Coat => {
      const finish = this.of(material);
      return [finish, tint, spread.includes(finish) ? share : 0];
    };
    const isPlain = !Array.isArray(mesh.material) && !mesh.material.vertexColors && !isPainted(mesh.material);
    const surface = isPlain ? undefined : this.surfaces.surfaceAt(hit, point);
    const material = surface ? surface.material : (mesh.material as Material);
    if (material === undefined) return [];
    const tint = this.tintOf(hit.placement);
    const color = surface?.interpolate('color');
    if (isPainted(material)) {
      const weights = color ? paintWeights(color.x, color.y, color.z, material.invert) : [1, 0, 0, 0];
      tint.multiply(material.color);
      return fourLayersOf(material).map((layer, n) => coat(layer, tint.clone().multiplyScalar(weights[n]), weights[n]));
    }
    if (color && material.vertexColors) tint.multiply(new Color(color.x, color.y, color.z));
    clamp(tint, 1);
    return [coat(material, tint, 1)];
  }

  private tintOf(placement: number): Color {
    const { meshes, instanceIds } = this.surfaces.placements;
    const [mesh, tint] = [meshes[placement] as TintedMesh | undefined, new Color(1, 1, 1)];
    if (instanceIds[placement] >= 0 && (mesh?.instanceColor || mesh?._colorsTexture))
      mesh.getColorAt(instanceIds[placement], tint);
    return tint;
  }

  /** Returns whether it has changed. */
  private look(covering: Covering): boolean {
    const { stamp } = covering;
    const mesh = covering.mesh as TintedMesh;
    const { material, instanceColor, _colorsTexture } = mesh;
    stamp.noteAttribute(mesh.geometry.attributes.color).noteAttribute(instanceColor).note(_colorsTexture?.version);
    stamp.note(tagsOf(mesh).measured);
    if (Array.isArray(material)) for (const each of material) this.noteMaterial(stamp, each);
    else this.noteMaterial(stamp, material);
    if (!stamp.finish()) return false;
    const materials = [material].flat().flatMap((each) => (isPainted(each) ? each.layers : (each ?? [])));
    covering.finishes = [...new Set(materials)].map((each) => this.of(each));
    return true;
  }

  private noteMaterial(stamp: Stamp, material: Material | undefined): void {
    stamp.note(material).note(material?.vertexColors);
    if (isPainted(material)) {
      stamp.note(material.invert).note(material.color.getHex());
      for (const layer of material.layers) this.noteMaterial(stamp, layer);
    } else if (material) stamp.note(this.of(material).glow);
  }
}
