import type { BufferGeometry, Material, Texture } from 'three';
import { uvsFor } from './attributes.js';
import { cutoffOf, mayPassLight } from './blocking.js';
import { castLookOf, type Look } from './look.js';
import { Stamp } from './stamp.js';
import { SurfaceFilter } from './surface-filter.js';
import { texelsOf } from './texels.js';
import type { Work } from './work.js';

/** Follows all of a material that decides what light it passes, and keeps its filters for the meshes that share it. */
export class MaterialWatch {
  /** Rises with each change. */
  revision = 0;
  maps: Texture[] = [];
  private round = -1;
  private readonly stamp = new Stamp();
  private filters = new WeakMap<BufferGeometry, { stamp: Stamp; byScale: Map<number, SurfaceFilter> }>();

  constructor(readonly material: Material) {}

  /** Those of its maps that the CPU cannot read now. */
  get unreadableMaps(): Texture[] {
    return this.maps.filter((map) => typeof texelsOf(map) === 'string');
  }

  /** Looks only once in each round, however many meshes ask. */
  refresh(round: number): void {
    if (round === this.round) return;
    this.round = round;
    const look = castLookOf(this.material);
    const { seen } = look;
    noteLook(this.stamp, look);
    if (seen) noteLook(this.stamp, seen);
    if (!this.stamp.finish()) return;
    this.revision++;
    this.maps = [look, ...(seen && mayPassLight(seen) ? [seen] : [])]
      .flatMap(({ map, alphaMap, transmissionMap }) => [map, alphaMap, transmissionMap])
      .filter((each) => each !== null && each !== undefined);
    this.filters = new WeakMap();
  }

  /** Notes the attributes that the material reads. */
  noteAttributes(stamp: Stamp, geometry: BufferGeometry): Stamp {
    for (let i = 0; i < this.maps.length; i++) stamp.noteAttribute(uvsFor(geometry, this.maps[i]));
    return this.material.vertexColors ? stamp.noteAttribute(geometry.attributes.color) : stamp;
  }

  /** @param scale Metres for each of the geometry's units. */
  *filterFor(geometry: BufferGeometry, scale: number): Work<SurfaceFilter> {
    const entry = this.filters.get(geometry) ?? { stamp: new Stamp(), byScale: new Map<number, SurfaceFilter>() };
    this.filters.set(geometry, entry);
    entry.stamp.noteAttribute(geometry.index).noteAttribute(geometry.attributes.position);
    if (this.noteAttributes(entry.stamp, geometry).finish()) entry.byScale = new Map();
    const { byScale } = entry;
    const filter = byScale.get(scale) ?? (yield* SurfaceFilter.of(geometry, castLookOf(this.material), scale));
    byScale.set(scale, filter);
    return filter;
  }
}

function noteLook(stamp: Stamp, look: Look): void {
  const { color } = look;
  stamp.note(look.opacity).note(cutoffOf(look)).note(look.transparent).note(look.alphaHash);
  stamp.note(look.transmission).note(look.vertexColors).note(look.visible).note(look.alphaChannel);
  stamp.note(color?.r).note(color?.g).note(color?.b);
  stamp.noteTexture(look.map).noteTexture(look.alphaMap).noteTexture(look.transmissionMap);
}
