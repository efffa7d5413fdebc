import { Vector3 } from 'three';
import type { FloorSampler } from '../floor/floor-sampler.js';
import type { Region, RegionMap } from './regions.js';
import { RegionSearch } from './route-search.js';

/** An enclosed island of more regions than this is a hall, whatever lies around it. */
const MAX_BURIED_REGIONS = 256;

/**
 * Voxels see only surfaces, so the floor inside a pillar looks as good as any. This tells such islands.
 * One that is half as large as any ground beside, over or under it is kept: it may be a room made of one cube.
 */
export class Burial {
  private readonly enclosed = new WeakMap<Region, { buildCount: number; isEnclosed: boolean }>();
  private verdicts = new WeakMap<Region, boolean>();
  private revision = 0;

  constructor(
    private readonly map: RegionMap,
    private readonly sampler: FloorSampler,
    private readonly eyeMetres: number,
  ) {}

  isBuried(cell: number): boolean {
    const { tiles } = this.map;
    const region = this.map.regionOf(cell) as Region;
    if (!this.isEnclosed(region)) return false;
    if (this.revision !== tiles.revision) [this.verdicts, this.revision] = [new WeakMap(), tiles.revision];
    return this.verdicts.get(region) ?? this.judge(region);
  }

  private isEnclosed(region: Region): boolean {
    const { tiles } = this.map;
    const { buildCount } = region.labelling.tile;
    const known = this.enclosed.get(region);
    if (known?.buildCount === buildCount) return known.isEnclosed;
    const isEnclosed = region.samples.every((cell) => {
      const { x, z } = tiles.centre(cell);
      return this.sampler.isInside(new Vector3(x, tiles.heightOf(cell) + this.eyeMetres, z));
    });
    this.enclosed.set(region, { buildCount, isEnclosed });
    return isEnclosed;
  }

  private judge(start: Region): boolean {
    const search = new RegionSearch(this.map, start);
    let region = search.expand();
    while (region && this.isEnclosed(region) && search.met.size <= MAX_BURIED_REGIONS) region = search.expand();
    const island = [...search.met.keys()];
    const isBuried = !region && this.isDwarfed(island);
    for (const each of island) this.verdicts.set(each, isBuried);
    return isBuried;
  }

  private isDwarfed(island: readonly Region[]): boolean {
    const { map } = this;
    const ownCount = island.reduce((sum, { cellCount }) => sum + cellCount, 0);
    const tried = new Set(island);
    const around = island.flatMap(({ labelling: { tile } }) => [
      tile,
      ...[0, 1, 2, 3].map((side) => map.tiles.beside(tile, side)),
    ]);
    for (const other of around.flatMap((tile) => map.labellingOf(tile)?.regions ?? [])) {
      if (tried.has(other)) continue;
      const search = new RegionSearch(map, other);
      for (let [region, count] = [search.expand(), 0]; region; region = search.expand()) {
        tried.add(region);
        count += region.cellCount;
        if (count > 2 * ownCount) return true;
      }
    }
    return false;
  }
}
