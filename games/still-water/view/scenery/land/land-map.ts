import { type PaintedMaterial, paintWeights } from 'gloam';
import {
  Box3,
  DataTexture,
  DataUtils,
  HalfFloatType,
  LinearFilter,
  MathUtils,
  type Mesh,
  RGBAFormat,
  Vector3,
  type Vector3Like,
  Vector4,
} from 'three';
import type { Arena } from '../../../rules/arena.js';
import type { LevelMeshes } from '../level-meshes.js';
import { Grid } from './grid.js';
import { layerLookOf } from './layers.js';

const MARGIN_METRES = 6;
/** A solid within so far of the water's level is a stone to step on. */
const LOW_METRES = 0.2;
const [NOTHING_BELOW, NOTHING_ABOVE] = [-500, 500];
const MAX_SHORE_METRES = 12;
/** Water so deep shows nothing of its bed, and it takes so far to shelve from there. */
const [DEEP_METRES, SHELF_METRES] = [4, 5];
/** In a glade, until the realm is mastered, grass is so much of its height, so that marks stay clear. */
const GLADE_GRASS = 0.3;

function filtered(texture: DataTexture): DataTexture {
  return Object.assign(texture, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true });
}

/** What lies over and under a height, in each cell. */
class Probe {
  readonly below: Float32Array;
  readonly above: Float32Array;
  /** Whether the first surface above faces up, as it does from inside a solid. */
  readonly isInside: Uint8Array;

  constructor(
    grid: Grid,
    private readonly heights: Float32Array,
  ) {
    [this.below, this.above] = [grid.filled(NOTHING_BELOW), grid.filled(NOTHING_ABOVE)];
    this.isInside = new Uint8Array(heights.length);
  }

  meet(cell: number, y: number, upness: number): void {
    if (y <= this.heights[cell]) this.below[cell] = Math.max(this.below[cell], y);
    else if (y < this.above[cell]) {
      this.above[cell] = y;
      this.isInside[cell] = Number(upness > 0);
    }
  }
}

/** A realm from above, for its shaders: where grass grows, how deep the water is, and how far off its shore. */
export class LandMap {
  /** The ground's height, the nearest water's level, its depth, and the metres out from the shore, below 0 on land. */
  readonly heights: DataTexture;
  /** Grass before mastery and after, how open the ground is to the sky, and whether it is in a glade. */
  readonly growth: DataTexture;
  /** Its corner, and one over its size. */
  readonly place: Vector4;
  private readonly grid: Grid;
  private readonly ground: Float32Array;
  private readonly level: Float32Array;
  private readonly isWet: Uint8Array;

  constructor(meshes: LevelMeshes, arenas: readonly Arena[]) {
    const bounds = meshes.grounds.reduce((box, mesh) => box.expandByObject(mesh), new Box3());
    const grid = new Grid(bounds.expandByScalar(MARGIN_METRES));
    const { left, top, columns, rows, cellMetres } = grid;
    [this.grid, this.ground, this.level] = [grid, grid.filled(NOTHING_BELOW), grid.filled(NOTHING_BELOW)];
    this.place = new Vector4(left, top, 1 / (columns * cellMetres), 1 / (rows * cellMetres));
    const { ground, level } = this;
    const grass = [grid.filled(0), grid.filled(0)];
    for (const mesh of meshes.grounds) this.layGround(mesh, grass);
    for (const { mesh, levelMetres } of meshes.waters)
      grid.rasterise(mesh, ({ cell }) => {
        level[cell] = Math.max(level[cell], levelMetres);
      });
    const [onLand, inWater] = [new Probe(grid, ground), new Probe(grid, level)];
    for (const mesh of meshes.solids)
      grid.rasterise(mesh, ({ cell, y, upness }) => {
        onLand.meet(cell, y, upness);
        inWater.meet(cell, y, upness);
      });
    // A bridge may have no underside, so only what is low counts as a solid's top. The rest is known by its waterline.
    const isWet = inWater.isInside.map((isInside, i) =>
      Number(level[i] > ground[i] && !(isInside && inWater.above[i] - level[i] < LOW_METRES)),
    );
    for (const mesh of meshes.solids)
      grid.slice(mesh, level, (cell) => {
        isWet[cell] = 0;
      });
    this.isWet = isWet;
    this.heights = this.mapHeights(inWater, meshes);
    this.growth = this.mapGrowth(grass, onLand, arenas);
  }

  /** The level of any water that lies open at a place. */
  waterLevelAt({ x, z }: Vector3Like): number | undefined {
    const cell = this.grid.cellAt(x, z);
    return this.isWet[cell] ? this.level[cell] : undefined;
  }

  /** @param grass It is given how well grass grows, before mastery and after. */
  private layGround(mesh: Mesh, grass: Float32Array[]): void {
    const { grid, ground } = this;
    const { color } = mesh.geometry.attributes;
    const looks = (mesh.material as PaintedMaterial).layers.map(({ name }) => layerLookOf(name));
    const byVertex = [new Float32Array(color.count), new Float32Array(color.count)];
    for (let i = 0; i < color.count; i++) {
      const weights = paintWeights(color.getX(i), color.getY(i), color.getZ(i));
      for (let layer = 0; layer < looks.length; layer++)
        for (let k = 0; k < 2; k++) byVertex[k][i] += weights[layer] * looks[layer].grass[k];
    }
    grid.rasterise(mesh, ({ cell, y, upness, corners, weights }) => {
      if (y < ground[cell]) return;
      ground[cell] = y;
      for (let k = 0; k < 2; k++) {
        const own = byVertex[k];
        const amount = weights[0] * own[corners[0]] + weights[1] * own[corners[1]] + weights[2] * own[corners[2]];
        grass[k][cell] = amount * MathUtils.smoothstep(upness, 0.66, 0.8);
      }
    });
  }

  private mapHeights({ below }: Probe, { waterfalls }: LevelMeshes): DataTexture {
    const { grid, ground, level, isWet } = this;
    const fromShore = level.map((y, i) => (isWet[i] || y === NOTHING_BELOW ? MAX_SHORE_METRES : 0));
    // Where a fall lands, the water foams as at a shore.
    for (const { foot } of waterfalls)
      for (let along = 0; along <= 1; along += 0.1) {
        const { x, z } = foot.at(along, new Vector3());
        grid.around(x, z, 0.7, (cell) => {
          fromShore[cell] = Math.min(fromShore[cell], 0.15);
        });
      }
    const inland = level.map((_, i) => (isWet[i] ? 0 : MAX_SHORE_METRES));
    const nearestLevel = level.slice();
    const fromDeeps = level.map((y, i) => (y - Math.max(below[i], ground[i]) > DEEP_METRES ? 0 : MAX_SHORE_METRES));
    for (const metres of [fromShore, fromDeeps]) grid.spread(metres);
    // A bed may end at a straight edge, so away from the shore the water over it deepens toward that, and hides it.
    const depth = level.map((y, i) => {
      const shelving = DEEP_METRES * Math.max(0, 1 - fromDeeps[i] / SHELF_METRES) ** 2;
      const metres = y - Math.max(below[i], ground[i]);
      const least = Math.min(shelving, 2 * fromShore[i]) * MathUtils.smoothstep(metres, LOW_METRES, 2 * LOW_METRES);
      return MathUtils.clamp(metres > 0 ? Math.max(metres, least) : metres, -1, DEEP_METRES);
    });
    grid.spread(inland, nearestLevel);
    const data = new Uint16Array(4 * level.length);
    for (let i = 0; i < level.length; i++) {
      data[4 * i] = DataUtils.toHalfFloat(ground[i]);
      data[4 * i + 1] = DataUtils.toHalfFloat(nearestLevel[i]);
      data[4 * i + 2] = DataUtils.toHalfFloat(isWet[i] || ground[i] > level[i] ? depth[i] : 1);
      data[4 * i + 3] = DataUtils.toHalfFloat(isWet[i] ? fromShore[i] : 0.5 * grid.cellMetres - inland[i]);
    }
    return filtered(new DataTexture(data, grid.columns, grid.rows, RGBAFormat, HalfFloatType));
  }

  private mapGrowth(grass: Float32Array[], { above, isInside }: Probe, arenas: readonly Arena[]): DataTexture {
    const { grid, ground, level } = this;
    const isCovered = (i: number): boolean => Boolean(isInside[i]) || above[i] - ground[i] < 0.4;
    // The taller a thing is, the more it darkens the ground at its foot.
    const fromSolids = ground.map((y, i) => (isInside[i] && y > NOTHING_BELOW ? Math.max(0, 0.9 - (above[i] - y)) : 9));
    const fromBare = ground.map((y, i) => (level[i] > y || isCovered(i) || y === NOTHING_BELOW ? 0 : 9));
    const fromGlades = grid.filled(9);
    const place = new Vector3();
    for (const arena of arenas)
      grid.around(arena.centre.x, arena.centre.z, 16, (cell, x, z) => {
        if (arena.contains(place.set(x, 0, z))) fromGlades[cell] = 0;
      });
    for (const metres of [fromSolids, fromBare, fromGlades]) grid.spread(metres);
    const data = new Uint8Array(4 * ground.length);
    for (let i = 0; i < ground.length; i++) {
      const room = MathUtils.smoothstep(fromBare[i], 0.1, 0.5);
      const inGlade = 1 - MathUtils.smoothstep(fromGlades[i], 0, 1.5);
      data[4 * i] = 255 * room * grass[0][i] * MathUtils.lerp(1, GLADE_GRASS, inGlade);
      data[4 * i + 1] = 255 * room * grass[1][i];
      data[4 * i + 2] = 255 * MathUtils.smoothstep(fromSolids[i], -0.5, 1.3);
      data[4 * i + 3] = 255 * inGlade;
    }
    return filtered(new DataTexture(data, grid.columns, grid.rows));
  }
}
