import { Box3, Sphere, Vector3 } from 'three';
import { Emitter } from '../../light/emitter.js';
import type { DirectKind, ShadowLayout } from '../../light/light-kind.js';
import { axesOf, mayReach, reachBox, spreadOf } from '../../light/reach.js';
import { FACE_AXES, PANEL_VIEWPOINTS } from './layout.js';
import { ShadowView } from './shadow-view.js';
import type { Tiles } from './tiles.js';
import type { View } from './view.js';
import { ViewPatch } from './view-patch.js';

/** A cone wider than this, about 60°, gets the faces of a cube. */
const WIDEST_SINGLE_TANGENT = 1.75;
/** Views overlap by this much on each side, for the filters to read. */
const GUARD_TEXELS = 2.5;
const SOFT_GUARD_SHARE = 0.1;

const WHOLE = new ViewPatch().fill();
const ball = new Sphere();

/** One light's shadow views, and their tiles in the atlas. */
export class LightShadow {
  /** The light as the views were laid out for it, at the brightest that it has been since. */
  readonly emitter = new Emitter();
  readonly layout: ShadowLayout;
  readonly reach = new Box3();
  /** Its range, from any point of its source. */
  reachMetres = 0;
  axes: Vector3[] = [];
  views: ShadowView[] = [];
  isCube = false;
  /** 0 while it has no tiles. */
  sideTexels = 0;
  lastSeenFrame = 0;

  private tangent = 0;

  constructor(
    emitter: Emitter,
    private readonly tiles: Tiles,
    private readonly sunCascades: number,
  ) {
    this.layout = (emitter.kind as DirectKind).shadowLayout;
    this.layOut(emitter);
  }

  follow(emitter: Emitter): void {
    if (!this.emitter.hasShapeOf(emitter)) this.layOut(emitter);
    else if (emitter.brightness > this.emitter.brightness) this.emitter.color.copy(emitter.color);
  }

  isCurrentFor(emitter: Emitter): boolean {
    return this.sideTexels > 0 && this.emitter.hasShapeOf(emitter);
  }

  /** False only if nothing that a camera sees is shaded by what is out of date in one of its views. */
  mayShowStale(view: ShadowView, seen: View): boolean {
    // The filter atlas may draw a layer again at any time, so its casters must be those of now.
    if (this.layout === 'cascades' || view.layers.length > 0) return true;
    // A soft shadow reads far across its view.
    const patch = this.layout === 'panel' ? WHOLE : view.stale;
    return patch.mayShow(view, this.sideTexels, this.reachMetres, seen.frustum, seen.origin.distanceTo(view.origin));
  }

  /** Whether something in the box can cast a shadow from this light. */
  reaches(box: Box3): boolean {
    if (!this.reach.intersectsBox(box)) return false;
    const { emitter } = this;
    const isInRange = box.distanceToPoint(emitter.position) <= this.reachMetres;
    return isInRange && (this.layout !== 'cone' || mayReach(emitter, box.getBoundingSphere(ball)));
  }

  /** Takes tiles of a new size. With no room for them it keeps those that it has, and returns false. */
  resize(sideTexels: number): boolean {
    if (sideTexels < this.sideTexels) this.release();
    const taken = this.views.map(() => this.tiles.take(sideTexels));
    if (taken.includes(-1)) {
      for (const tile of taken) if (tile >= 0) this.tiles.give(tile, sideTexels);
      return false;
    }
    this.release();
    this.sideTexels = sideTexels;
    this.assign(taken);
    return true;
  }

  release(): void {
    if (this.sideTexels > 0) for (const { tile } of this.views) this.tiles.give(tile, this.sideTexels);
    this.sideTexels = 0;
  }

  private assign(tiles: readonly number[]): void {
    const guard = Math.max((2 * GUARD_TEXELS) / this.sideTexels, this.layout === 'panel' ? SOFT_GUARD_SHARE : 0);
    for (const [i, view] of this.views.entries()) {
      view.tile = tiles[i];
      view.extent = this.tangent / (1 - guard);
      view.invalidate();
    }
  }

  private layOut(source: Emitter): void {
    const emitter = this.emitter.copy(source);
    const { layout } = this;
    const { position, halfWidthMetres, halfHeightMetres } = emitter;
    const axes = axesOf(emitter);
    const inWorld = ([x, y, z]: readonly number[]): Vector3 =>
      new Vector3().addScaledVector(axes[0], x).addScaledVector(axes[1], y).addScaledVector(axes[2], z);
    const [tangentX, tangentY] = spreadOf(emitter);
    this.isCube = Math.max(tangentX, tangentY) > WIDEST_SINGLE_TANGENT;
    this.tangent = this.isCube ? 1 : Math.max(tangentX, tangentY, layout === 'cascades' ? 0 : 0.01);
    const isFaceLit = [true, emitter.cosOuter < -0.5, tangentX > 1, tangentX > 1, tangentY > 1, tangentY > 1];
    const faces = this.isCube ? [0, 1, 2, 3, 4, 5].filter((face) => isFaceLit[face]) : [0];

    const views =
      layout === 'cascades'
        ? Array.from({ length: this.sunCascades }, (_, slot) => new ShadowView(slot, axes))
        : (layout === 'panel' ? PANEL_VIEWPOINTS : [[0, 0]]).flatMap(([u, v], viewpoint) =>
            faces.map((face) => {
              const view = new ShadowView(viewpoint * 6 + face, FACE_AXES[face].map(inWorld));
              view.origin.copy(position).add(inWorld([u * halfWidthMetres, v * halfHeightMetres, 0]));
              return view;
            }),
          );
    if (views.length !== this.views.length) this.release();
    const tiles = this.views.map(({ tile }) => tile);
    [this.axes, this.views] = [axes, views];
    if (this.sideTexels > 0) this.assign(tiles);
    reachBox(emitter, this.reach);
    this.reachMetres = emitter.rangeMetres + halfWidthMetres + halfHeightMetres;
  }
}
