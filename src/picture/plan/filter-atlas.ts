import type { Mesh, Texture } from 'three';
import type { Emitter } from '../../light/emitter.js';
import type { Profile } from '../../light/profile.js';
import { PROFILE_TEXELS, TILE_STEP_TEXELS } from './layout.js';
import type { LightShadow } from './light-shadow.js';
import type { ShadowView } from './shadow-view.js';
import { cornerOf, MAX_TILE_TEXELS, Tiles } from './tiles.js';

const COOKIE_TEXELS = 512;
/** What has not been wanted for this many frames gives up its tile, and lets go of its meshes. */
const MAX_IDLE_FRAMES = 300;
/** Tiles are laid out afresh to fill no more than this share of the atlas, which leaves room to come and go. */
const MAX_FILL = 0.75;

/** The casters of one shadow view that let some light through, of one kind. It is made anew when the view is drawn. */
export interface ShadowLayer {
  readonly kind: 'cutout' | 'tinted';
  readonly view: ShadowView;
  readonly casters: Mesh[];
  /** Depths are stored from here, which is before its nearest caster, so that half floats hold them finely. */
  readonly startMetres: number;
}

/** Whatever filters a light on its way. */
export type Filter = ShadowLayer | Texture | Profile;

export interface FilterTile {
  readonly tile: number;
  readonly sideTexels: number;
}

/** One filter to draw into its tile. */
export interface FilterPass {
  readonly filter: Filter;
  readonly corner: readonly [x: number, y: number];
  readonly sideTexels: number;
  /** Its side if the atlas had room. A shadow layer's is that of its view's depth tile. */
  readonly wantedTexels: number;
}

interface Claim {
  readonly wantedTexels: number;
  /** It is drawn again when this differs. */
  readonly version: number;
}

interface Placed extends FilterTile {
  version: number;
  lastFrame: number;
}

/** Lays out cookies, IES profiles, and the shadows of cut-outs and glass in one colour texture, which grows as needed. */
export class FilterAtlas {
  /** 0 until there is a filter. */
  sideTexels = 0;
  private tiles = new Tiles(0);
  /** When the largest atlas is too small, every tile's side is divided by this. */
  private shrink = 1;
  private frame = 0;
  private readonly placed = new Map<Filter, Placed>();

  constructor(private readonly maxSideTexels: number) {}

  readonly tileOf = (filter: Filter | undefined): FilterTile | undefined => filter && this.placed.get(filter);

  /** Whether all that filters this light has a tile. */
  holds(emitter: Emitter, shadow: LightShadow | undefined): boolean {
    return this.sideTexels === 0 || this.claimsOf(emitter, shadow).every(([filter]) => this.placed.has(filter));
  }

  update(emitters: readonly Emitter[], shadowOf: (emitter: Emitter) => LightShadow | undefined): FilterPass[] {
    const { placed } = this;
    this.frame++;
    const claims = new Map(emitters.flatMap((emitter) => this.claimsOf(emitter, shadowOf(emitter))));
    for (const filter of claims.keys()) Object.assign(placed.get(filter) ?? {}, { lastFrame: this.frame });
    this.evict(MAX_IDLE_FRAMES);
    const hasRoomToSharpen = this.shrink > 1 && areaOf(claims, this.shrink / 2) <= this.sideTexels ** 2 / 2;
    if (hasRoomToSharpen || !(this.place(claims) || (this.evict(0) && this.place(claims)))) this.layOut(claims);
    return [...claims].flatMap(([filter, { wantedTexels, version }]) => {
      const place = placed.get(filter);
      if (place === undefined || place.version === version) return [];
      place.version = version;
      return { filter, corner: cornerOf(place.tile), sideTexels: place.sideTexels, wantedTexels };
    });
  }

  private claimsOf({ cookie, profile }: Emitter, shadow: LightShadow | undefined): [Filter, Claim][] {
    const claims: [Filter, Claim][] = [];
    if (profile) claims.push([profile, { wantedTexels: PROFILE_TEXELS, version: 0 }]);
    if (cookie) {
      const isLive = cookie.isRenderTargetTexture || 'isVideoTexture' in cookie;
      claims.push([cookie, { wantedTexels: COOKIE_TEXELS, version: isLive ? this.frame : cookie.version }]);
    }
    for (const { layers, isInUse } of shadow?.views ?? [])
      for (const layer of isInUse ? layers : [])
        claims.push([layer, { wantedTexels: shadow?.sideTexels ?? 0, version: 0 }]);
    return claims;
  }

  /** Returns whether there was room for all. */
  private place(claims: Iterable<[Filter, Claim]>): boolean {
    for (const [filter, { wantedTexels }] of claims) {
      if (this.placed.has(filter)) continue;
      const sideTexels = shrunk(wantedTexels, this.shrink);
      const tile = this.tiles.take(sideTexels);
      if (tile < 0) return false;
      this.placed.set(filter, { tile, sideTexels, version: -1, lastFrame: this.frame });
    }
    return true;
  }

  /** Returns whether any went. */
  private evict(idleFrames: number): boolean {
    const { size } = this.placed;
    for (const [filter, { tile, sideTexels, lastFrame }] of this.placed) {
      if (this.frame - lastFrame <= idleFrames) continue;
      this.tiles.give(tile, sideTexels);
      this.placed.delete(filter);
    }
    return this.placed.size < size;
  }

  private layOut(claims: Map<Filter, Claim>): void {
    const fits = (): boolean => areaOf(claims, this.shrink) <= MAX_FILL * this.sideTexels ** 2;
    this.shrink = 1;
    while (!fits() && this.sideTexels < this.maxSideTexels) this.sideTexels += MAX_TILE_TEXELS;
    while (!fits() && this.shrink < MAX_TILE_TEXELS / TILE_STEP_TEXELS) this.shrink *= 2;
    this.placed.clear();
    this.tiles = new Tiles(this.sideTexels);
    this.place(claims);
  }
}

function shrunk(texels: number, shrink: number): number {
  return Math.max(texels / shrink, TILE_STEP_TEXELS);
}

function areaOf(claims: Map<Filter, Claim>, shrink: number): number {
  return [...claims.values()].reduce((area, { wantedTexels }) => area + shrunk(wantedTexels, shrink) ** 2, 0);
}
