import {
  Box2,
  DataTexture,
  FloatType,
  GLSL3,
  HalfFloatType,
  type IUniform,
  NoBlending,
  RGBAFormat,
  ShaderMaterial,
  Vector2,
  Vector4,
  WebGLRenderTarget,
} from 'three';
import { FULL_SCREEN_VERTEX_GLSL, type Offscreen } from '../../gpu/offscreen.js';
import { FieldNode } from '../../toxin/field-view.js';
import type { Patch } from '../../toxin/grid.js';
import type { Toxin } from '../../toxin/toxin.js';
import { SPREAD_GLSL, SPREAD_NODES, WIDEN_GLSL } from './field.glsl.js';

/** A toxin's field on the GPU, for both of its looks. Only the tiles that have changed are sent. */
export class FieldTextures {
  /** Those that FIELD_GLSL and MEDIUM_GLSL read. */
  readonly uniforms: Record<string, IUniform>;
  /** The heights of the floor so far, in world space. */
  lowestFloorMetres = Infinity;
  highestFloorMetres = -Infinity;

  private readonly raw: DataTexture[];
  private readonly spread: WebGLRenderTarget;
  private readonly widened: WebGLRenderTarget;
  private readonly passes: ShaderMaterial[];
  private readonly sentVersions: Float64Array;
  private sentVersion = -1;
  private readonly node = new FieldNode();

  constructor(readonly toxin: Toxin) {
    const { columns, rows, tileCount, cellMetres } = toxin.field.grid;
    this.raw = [0, 1].map(
      () => new DataTexture(new Float32Array(columns * rows * 4), columns, rows, RGBAFormat, FloatType),
    );
    [this.spread, this.widened] = [1, 2].map(
      (count) => new WebGLRenderTarget(columns, rows, { type: HalfFloatType, depthBuffer: false, count }),
    );
    const uniforms = {
      rawShape: { value: this.raw[0] },
      rawLight: { value: this.raw[1] },
      spread: { value: this.spread.texture },
    };
    const common = {
      uniforms,
      vertexShader: FULL_SCREEN_VERTEX_GLSL,
      blending: NoBlending,
      depthTest: false,
    };
    this.passes = [
      new ShaderMaterial({ ...common, fragmentShader: SPREAD_GLSL }),
      new ShaderMaterial({ ...common, fragmentShader: WIDEN_GLSL, glslVersion: GLSL3 }),
    ];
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

  update(offscreen: Offscreen): void {
    const { field } = this.toxin;
    if (field.version === this.sentVersion) return;
    const isFirst = this.sentVersion < 0;
    this.sentVersion = field.version;
    const changed = new Box2();
    for (let tile = 0; tile < this.sentVersions.length; tile++) {
      if (this.sentVersions[tile] === field.tileVersion(tile) && !isFirst) continue;
      this.sentVersions[tile] = field.tileVersion(tile);
      const patch = field.grid.tilePatch(tile);
      this.pack(patch);
      changed.expandByPoint(new Vector2(patch.i0, patch.j0)).expandByPoint(new Vector2(patch.i1, patch.j1));
    }
    const { min, max } = changed;
    for (const texture of this.raw) {
      for (let j = min.y; j < max.y && !isFirst; j++)
        texture.addUpdateRange((j * field.grid.columns + min.x) * 4, (max.x - min.x) * 4);
      texture.needsUpdate = true;
    }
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

  private pack(patch: Patch): void {
    const { field } = this.toxin;
    const [shape, light] = this.raw.map(({ image }) => image.data as Float32Array);
    const bottom = this.toxin.bounds.min.y;
    field.grid.each(patch, (index) => {
      const at = index * 4;
      const node = field.read(index, this.node);
      const { floorMetres: floor, isMasked } = node;
      shape[at] = node.density;
      shape[at + 1] = floor - bottom;
      // An empty mask is a span of nothing at knee height, so that blending toward a full one closes in evenly.
      shape[at + 2] = (isMasked ? node.maskBottomMetres : floor + 0.5) - bottom;
      shape[at + 3] = (isMasked ? node.maskTopMetres : floor + 0.5) - bottom;
      light[at] = node.lux / this.toxin.safeLux;
      light[at + 1] = node.tint;
      light[at + 2] = node.stir;
      light[at + 3] = node.solids;
      this.lowestFloorMetres = Math.min(this.lowestFloorMetres, floor);
      this.highestFloorMetres = Math.max(this.highestFloorMetres, floor);
    });
  }
}
