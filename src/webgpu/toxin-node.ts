import { bool, float, ivec2, max, OnBeforeObjectUpdate, smoothstep, uniform, uniformTexture, vec2 } from 'three/tsl';
import { DataTexture, FloatType, type Node, RGBAFormat, Vector2, Vector3, type WebGPURenderer } from 'three/webgpu';
import type { Span } from '../gpu/offscreen.js';
import { SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import type { FieldView } from '../toxin/field-view.js';
import { BELOW_BOUNDS_METRES, BURIED_METRES, requireToxin, type Toxin } from '../toxin/toxin.js';
import { atPoint } from './light-nodes.js';
import { RowUploader } from './row-uploader.js';

const copies = new WeakMap<Toxin, WeakMap<WebGPURenderer, ToxinCopy>>();

/**
 * From 0 (clear) to 1, as `toxin.densityAt(point)`. It needs no fog and no `Lighting`, and works in any shader.
 * Once the toxin is disposed it is 0.
 * @param worldPoint Default: the point being shaded.
 */
export function toxinDensity(toxin: Toxin, worldPoint?: Node<'vec3'>): Node<'float'> {
  const byRenderer = copies.get(requireToxin(toxin)) ?? new WeakMap<WebGPURenderer, ToxinCopy>();
  copies.set(toxin, byRenderer);
  return atPoint(worldPoint, (point, builder) => {
    const renderer = builder.renderer as WebGPURenderer;
    const copy = byRenderer.get(renderer) ?? new ToxinCopy(toxin, renderer);
    byRenderer.set(renderer, copy);
    OnBeforeObjectUpdate(() => copy.update());
    return copy.densityAt(point);
  });
}

const textureOf = (columns: number, rows: number): DataTexture =>
  Object.assign(new DataTexture(new Float32Array(4 * columns * rows), columns, rows, RGBAFormat, FloatType), {
    needsUpdate: true,
  });

/** A toxin's nodes on the GPU, just as the rules have them. The fog's own textures are widened, and may lag. */
class ToxinCopy {
  /** As `FieldView.readShape` gives them. */
  private readonly nodes = uniformTexture(textureOf(2, 2));
  private readonly min = uniform(new Vector3());
  private readonly max = uniform(new Vector3());
  private readonly lastCell = uniform(new Vector2());
  private readonly cellMetres = uniform(1);
  private readonly heightMetres = uniform(1);
  private readonly uploader: RowUploader;
  private field: FieldView | undefined;
  private sentVersion = -1;
  private sentVersions = new Float64Array(0);

  constructor(
    private readonly toxin: Toxin,
    renderer: WebGPURenderer,
  ) {
    this.uploader = new RowUploader(renderer);
  }

  update(): void {
    const field = this.toxin.isDisposed ? undefined : this.toxin.field;
    const isNew = field !== this.field;
    if (isNew) this.follow(field);
    this.heightMetres.value = this.toxin.heightMetres;
    if (field === undefined || field.version === this.sentVersion) return;
    this.sentVersion = field.version;
    const texture = this.nodes.value as DataTexture;
    const spans = this.pack(field, texture.image.data as Float32Array);
    if (isNew || !this.uploader.send(texture, spans)) texture.needsUpdate = true;
  }

  /** The same law as `Toxin.densityAt`. */
  densityAt(point: Node<'vec3'>): Node<'float'> {
    const { nodes, min, lastCell } = this;
    const { x, y, z } = point;
    const place = point.xz.sub(min.xz).div(this.cellMetres).clamp(vec2(0), lastCell.add(1)).toVar();
    const nearest = nodes.load(ivec2(place.add(0.5))).toVar();
    const first = ivec2(place.min(lastCell)).toVar();
    let [density, mostAbove]: Node<'float'>[] = [float(0), float(-1e30)];
    for (let corner = 0; corner < 4; corner++) {
      const node = nodes.load(first.add(ivec2(corner & 1, corner >> 1))).toVar();
      const above = y.sub(node.y);
      mostAbove = max(mostAbove, above);
      density = max(density, node.x.mul(smoothstep(SAFETY_HEIGHT_METRES, this.heightMetres, above).oneMinus()));
    }
    const isClear = [
      x.lessThan(min.x),
      x.greaterThan(this.max.x),
      z.lessThan(min.z),
      z.greaterThan(this.max.z),
      y.greaterThan(this.max.y),
      y.lessThan(min.y.min(nearest.y).sub(BELOW_BOUNDS_METRES)),
      y.greaterThanEqual(nearest.z).and(y.lessThanEqual(nearest.w)),
    ].reduce<Node<'bool'>>((any, each) => any.or(each), bool(false));
    return max(density, float(mostAbove.lessThan(-BURIED_METRES))).mul(float(isClear.not()));
  }

  private follow(field: FieldView | undefined): void {
    for (const part of [this.nodes.value, this.uploader]) part.dispose();
    const { columns = 2, rows = 2, tileCount = 0, cellMetres = 1, bounds } = field?.grid ?? {};
    [this.field, this.sentVersion, this.sentVersions] = [field, -1, new Float64Array(tileCount).fill(-1)];
    this.nodes.value = textureOf(columns, rows);
    this.lastCell.value.set(columns - 2, rows - 2);
    this.cellMetres.value = cellMetres;
    // With no field, every point is outside.
    this.min.value.copy(bounds?.min ?? { x: 1, y: 0, z: 0 });
    this.max.value.copy(bounds?.max ?? { x: 0, y: 0, z: 0 });
  }

  /** Takes in the tiles that have changed, and returns their rows. */
  private pack(field: FieldView, numbers: Float32Array): Span[] {
    const { grid } = field;
    const rows = new Set<number>();
    for (let tile = 0; tile < grid.tileCount; tile++) {
      if (this.sentVersions[tile] === field.tileVersion(tile)) continue;
      this.sentVersions[tile] = field.tileVersion(tile);
      grid.each(grid.tilePatch(tile), (node, _, row) => {
        if (field.readShape(node, numbers)) rows.add(row);
      });
    }
    return [...rows].map((row) => [4 * row * grid.columns, 4 * (row + 1) * grid.columns]);
  }
}
