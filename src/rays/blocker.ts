import { type InstancedMesh, type Material, Matrix4, type Mesh, type Texture } from 'three';
import { floatsOf } from '../scene/attributes.js';
import { blockingOf, mayPassLight } from '../scene/blocking.js';
import type { MaterialWatch } from '../scene/material-watch.js';
import { type Batch, typicalToWorld } from '../scene/meshes.js';
import { Role, type RoleReader } from '../scene/roles.js';
import { isSlab } from '../scene/slab.js';
import { Stamp } from '../scene/stamp.js';
import type { SurfaceFilter } from '../scene/surface-filter.js';
import { finishNow, type Work } from '../scene/work.js';
import type { Figure } from './figure.js';

/** What the blockers of one index share. */
export interface BlockerContext {
  readonly roles: RoleReader;
  /** Rises with each update. */
  readonly round: number;
  /** If not, changes are only noticed, and no filter is built. */
  readonly castsRays: boolean;
  watchOf(material: Material): MaterialWatch;
  /** The mesh is solid until the map can be read. */
  noteUnreadable(mesh: Mesh, map: Texture): void;
}

const toWorld = new Matrix4();

/** How one mesh blocks, as of the last update. */
export class Blocker {
  roles = 0;
  layers = 0;
  /** Whether any of its triangles has a filter. */
  isSeeThrough = false;
  isSlab = false;
  /** The body that it is part of, or is carried by. */
  figure: Figure | undefined = undefined;

  /** For each of its materials, if that may pass light. */
  private readonly watches: (MaterialWatch | undefined)[] = [];
  private stamp: Stamp | undefined = undefined;
  /** Runs of corners, in step with `filters`: the first, and the last plus one. */
  private runs: number[] = [];
  private filters: (SurfaceFilter | undefined)[] = [];
  private readonly hasInstances: boolean;
  private scale = 0;
  private instanceColors: Float32Array | undefined = undefined;
  private instanceColorSize = 0;

  constructor(
    private readonly mesh: Mesh,
    private readonly context: BlockerContext,
  ) {
    this.hasInstances = 'isInstancedMesh' in mesh || 'isBatchedMesh' in mesh;
  }

  get isPlain(): boolean {
    const blocksAll = (this.roles & Role.READINGS) !== 0 && (this.roles & Role.SIGHT) !== 0;
    return blocksAll && this.layers === 1 && !this.isSeeThrough && this.figure === undefined;
  }

  /** Returns whether it blocks differently now, its place apart. */
  update(isReshaped: boolean, hasMoved: boolean): boolean {
    const { mesh } = this;
    const roles = this.context.roles.rolesOf(mesh);
    const isRecast = roles !== this.roles || mesh.layers.mask !== this.layers;
    this.roles = roles;
    this.layers = mesh.layers.mask;
    if (this.stamp === undefined && !hasOpenMaterial(mesh)) return isRecast;
    this.stamp ??= new Stamp();
    const isRestyled = this.noteLook(this.stamp, this.context.round);
    if (!this.context.castsRays) return isRecast || isRestyled;
    const mayBeRescaled = this.isSeeThrough && (hasMoved || this.hasInstances);
    const isRescaled = mayBeRescaled && (scaleOf(mesh) !== this.scale || isSlab(mesh) !== this.isSlab);
    if (isRestyled || isReshaped || isRescaled) finishNow(this.build());
    return isRecast || isRestyled || isReshaped || isRescaled;
  }

  /** Builds what a first update would, so that it is found ready. */
  *prepare(): Work<void> {
    const { mesh } = this;
    if (!hasOpenMaterial(mesh)) return;
    for (const material of [mesh.material].flat()) {
      blockingOf(mesh, material);
      yield;
    }
    if (!this.context.castsRays) return;
    this.noteLook(new Stamp(), Number.NaN);
    yield* this.build();
  }

  /** Undefined for a triangle that is opaque. */
  filterAt(triangle: number): SurfaceFilter | undefined {
    const { runs, filters } = this;
    let found: SurfaceFilter | undefined;
    for (let i = 0; i < filters.length; i++) {
      if (triangle * 3 < runs[2 * i] || triangle * 3 >= runs[2 * i + 1]) continue;
      // Groups may overlap, as for a decal on a wall.
      if (filters[i] === undefined) return undefined;
      found ??= filters[i];
    }
    return found;
  }

  readInstanceColor(instanceId: number, target: Float64Array): void {
    const { instanceColors: colors, instanceColorSize: size } = this;
    for (let k = 0; k < 4; k++) target[k] = colors !== undefined && k < size ? colors[instanceId * size + k] : 1;
  }

  /** @param round Outside an update NaN, which is no round, so that every material is looked at afresh. */
  private noteLook(stamp: Stamp, round: number): boolean {
    const { watches, context } = this;
    const { material, geometry, instanceColor, _colorsTexture } = this.mesh as InstancedMesh & Batch;
    const isArray = Array.isArray(material);
    const count = isArray ? material.length : 1;
    if (watches.length !== count) watches.length = count;
    for (let i = 0; i < count; i++) {
      const each: Material | undefined = isArray ? material[i] : material;
      if (each === undefined || !mayPassLight(each)) watches[i] = undefined;
      else if (watches[i]?.material !== each) watches[i] = context.watchOf(each);
      const watch = watches[i];
      watch?.refresh(round);
      stamp.note(watch).note(watch?.revision);
      watch?.noteAttributes(stamp, geometry);
    }
    if (isArray)
      for (const group of geometry.groups) stamp.note(group.start).note(group.count).note(group.materialIndex);
    if (instanceColor) stamp.noteAttribute(instanceColor);
    if (_colorsTexture) stamp.note(_colorsTexture).note(_colorsTexture.version);
    return stamp.finish();
  }

  private *build(): Work<void> {
    const { mesh } = this;
    const { material, geometry, instanceColor, _colorsTexture } = mesh as InstancedMesh & Batch;
    const groups = Array.isArray(material) ? geometry.groups : [{ start: 0, count: Infinity, materialIndex: 0 }];
    [this.runs, this.filters, this.scale] = [[], [], scaleOf(mesh)];
    for (const { start, count, materialIndex = 0 } of groups) {
      const blocking = blockingOf(mesh, Array.isArray(material) ? material[materialIndex] : material);
      if (blocking === 'none') continue;
      const watch = this.watches[materialIndex];
      const unreadable = watch?.unreadableMaps ?? [];
      for (const map of unreadable) this.context.noteUnreadable(mesh, map);
      const isOpaque = watch === undefined || blocking === 'opaque' || unreadable.length > 0;
      this.filters.push(isOpaque ? undefined : yield* watch.filterFor(geometry, this.scale));
      this.runs.push(start, Math.min(start + count, 2 ** 30 - 1));
    }
    this.isSeeThrough = this.filters.some(Boolean);
    this.isSlab = this.isSeeThrough && isSlab(mesh);
    this.instanceColors = instanceColor ? floatsOf(instanceColor) : (_colorsTexture?.image.data as Float32Array);
    this.instanceColorSize = instanceColor ? 3 : 4;
  }
}

function hasOpenMaterial({ material }: Mesh): boolean {
  if (!Array.isArray(material)) return mayPassLight(material);
  for (let i = 0; i < material.length; i++) if (material[i] !== undefined && mayPassLight(material[i])) return true;
  return false;
}

/** Metres for each of its geometry's units, to the nearest power of two, so that most meshes of a kind share filters. */
function scaleOf(mesh: Mesh): number {
  return 2 ** Math.round(Math.log2(typicalToWorld(mesh, toWorld).getMaxScaleOnAxis())) || 1;
}
