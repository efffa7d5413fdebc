import { Box2, DataTexture, FloatType, HalfFloatType, RenderTarget, RGBAFormat, Vector2, Vector4 } from 'three';
import type { Offscreen, Span } from '../../gpu/offscreen.js';
import { FieldNode, type FieldView } from '../../toxin/field-view.js';
import type { Patch } from '../../toxin/grid.js';
import type { Toxin } from '../../toxin/toxin.js';
import type { ShadedMaterial, Shaders, Uniforms } from '../backend.js';
import type { View } from '../plan/view.js';
import { SPREAD_NODES } from './field.glsl.js';
import { createPass } from './passes.js';

/** 2,000 m² of default cells. While every lamp flickers, every tile changes in every frame. */
const MAX_TILES_A_FRAME = 128;
const NEAR_METRES = 8;

/** A toxin's field on the GPU, for both of its looks. Only the tiles that have changed are sent. */
export class FieldTextures {
  /** A toxin that is given other bounds has another field, which needs other textures. */
  readonly field: FieldView;
  /** Those that FIELD_GLSL and MEDIUM_GLSL read. */
  readonly uniforms: Uniforms;
  /** The heights of the floor so far, in world space. */
  lowestFloorMetres = Infinity;
  highestFloorMetres = -Infinity;

  private readonly raw: DataTexture[];
  private readonly spread: RenderTarget;
  private readonly widened: RenderTarget;
  private readonly passes: ShadedMaterial[];
  private readonly sentVersions: Float64Array;
  private readonly framesWaited: Uint32Array;
  private sentVersion = -1;
  private sentSettleCount = 0;
  private readonly node = new FieldNode();

  constructor(
    readonly toxin: Toxin,
    shaders: Shaders,
  ) {
    this.field = toxin.field;
    const { columns, rows, tileCount, cellMetres } = toxin.field.grid;
    this.framesWaited = new Uint32Array(tileCount);
    this.raw = [0, 1].map(
      () => new DataTexture(new Float32Array(columns * rows * 4), columns, rows, RGBAFormat, FloatType),
    );
    [this.spread, this.widened] = [1, 2].map(
      (count) => new RenderTarget(columns, rows, { type: HalfFloatType, depthBuffer: false, count }),
    );
    const uniforms = {
      rawShape: { value: this.raw[0] },
      rawLight: { value: this.raw[1] },
      spread: { value: this.spread.texture },
    };
    this.passes = (['spread', 'widen'] as const).map((name) => createPass(shaders, name, uniforms, 'replaces'));
    this.sentVersions = new Float64Array(tileCount).fill(-1);
    this.uniforms = {
      fieldShape: { value: this.widened.textures[0] },
      fieldLight: { value: this.widened.textures[1] },
      rawLight: uniforms.rawLight,
      fieldMapping: {
        value: new Vector4(1 / (cellMetres * columns), 1 / (cellMetres * rows), 0.5 / columns, 0.5 / rows),
      },
    };
  }

  update(offscreen: Offscreen, view: View): void {
    const { field, sentVersions } = this;
    const { grid } = field;
    if (field.version === this.sentVersion) return;
    const isFirst = this.sentVersion < 0;
    let tiles: number[] = [];
    for (let tile = 0; tile < sentVersions.length; tile++)
      if (isFirst || sentVersions[tile] !== field.tileVersion(tile)) tiles.push(tile);
    const isAll = isFirst || tiles.length <= MAX_TILES_A_FRAME || field.settleCount !== this.sentSettleCount;
    if (!isAll) tiles = this.mostUrgent(tiles, view);
    this.sentVersion = isAll ? field.version : Infinity;
    this.sentSettleCount = field.settleCount;
    if (tiles.length === 0) return;
    const changed = new Box2();
    const bands = new Map<number, Patch>();
    for (const tile of tiles) {
      const patch = grid.tilePatch(tile);
      sentVersions[tile] = field.tileVersion(tile);
      this.framesWaited[tile] = 0;
      this.pack(patch);
      const { i0, i1 } = bands.get(patch.j0) ?? patch;
      bands.set(patch.j0, { ...patch, i0: Math.min(i0, patch.i0), i1: Math.max(i1, patch.i1) });
      changed.expandByPoint(new Vector2(patch.i0, patch.j0)).expandByPoint(new Vector2(patch.i1, patch.j1));
    }
    const { min, max } = changed;
    const spans: Span[] = [];
    for (const { i0, j0, i1, j1 } of isFirst ? [] : bands.values())
      for (let j = j0; j < j1; j++) spans.push([(j * grid.columns + i0) * 4, (j * grid.columns + i1) * 4]);
    for (const texture of this.raw) offscreen.upload(texture, isFirst ? undefined : spans);
    changed.expandByScalar(SPREAD_NODES + 1);
    for (const [i, target] of [this.spread, this.widened].entries()) {
      target.scissorTest = true;
      target.scissor.set(min.x, min.y, max.x - min.x, max.y - min.y);
      offscreen.pass(this.passes[i], target);
    }
  }

  /** Frees the GPU's copy. The next update makes it again. */
  dispose(): void {
    for (const resource of [...this.raw, this.spread, this.widened, ...this.passes]) resource.dispose();
    this.sentVersion = -1;
  }

  /** Those in view and near come first, and every tile's claim grows as it waits. */
  private mostUrgent(tiles: readonly number[], { frustum, origin }: View): number[] {
    const { grid } = this.field;
    const box = this.toxin.bounds.clone();
    const claims = tiles.map((tile) => {
      const { i0, j0, i1, j1 } = grid.tilePatch(tile);
      [box.min.x, box.min.z, box.max.x, box.max.z] = [grid.x(i0), grid.z(j0), grid.x(i1), grid.z(j1)];
      const metres = NEAR_METRES + box.distanceToPoint(origin);
      return { tile, claim: ++this.framesWaited[tile] / (frustum.intersectsBox(box) ? metres : 8 * metres) };
    });
    return claims
      .sort((a, b) => b.claim - a.claim)
      .slice(0, MAX_TILES_A_FRAME)
      .map(({ tile }) => tile);
  }

  private pack(patch: Patch): void {
    const { field } = this;
    const [shape, light] = this.raw.map(({ image }) => image.data as Float32Array);
    const [bottom, { safeLux }] = [field.grid.bounds.min.y, this.toxin];
    field.grid.each(patch, (index) => {
      const at = index * 4;
      const node = field.read(index, this.node);
      const { floorMetres: floor, isMasked } = node;
      shape[at] = node.density;
      shape[at + 1] = floor - bottom;
      // An empty mask is a span of nothing at knee height, so that blending toward a full one closes in evenly.
      shape[at + 2] = (isMasked ? node.maskBottomMetres : floor + 0.5) - bottom;
      shape[at + 3] = (isMasked ? node.maskTopMetres : floor + 0.5) - bottom;
      light[at] = node.lux / safeLux;
      light[at + 1] = node.tint;
      light[at + 2] = node.stir;
      light[at + 3] = node.solids;
      this.lowestFloorMetres = Math.min(this.lowestFloorMetres, floor);
      this.highestFloorMetres = Math.max(this.highestFloorMetres, floor);
    });
  }
}
