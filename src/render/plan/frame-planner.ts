import { type Camera, type Light, Matrix3, type Object3D, Vector3 } from 'three';
import type { Emitter } from '../../light/emitter.js';
import { SceneLights } from '../../meter/scene-lights.js';
import { hasTriangles } from '../../scene/meshes.js';
import { type SceneVisitor, walkScene } from '../../scene/walk.js';
import type { Toxin } from '../../toxin/toxin.js';
import type { Tier } from '../quality.js';
import { Casters } from './casters.js';
import { Clusters } from './clusters.js';
import { FilterAtlas, type FilterPass } from './filter-atlas.js';
import { type FillLight, LightTable, sumFill } from './light-table.js';
import { MAX_DRAWN_LIGHTS, partByView, prominenceOf } from './lights-in-view.js';
import { ShadowAtlas, type ShadowPass } from './shadow-atlas.js';
import { View } from './view.js';

/** Counts from the last `update`. */
export interface LightingStats {
  /** The suns and lamps that are drawn. */
  lightsInView: number;
  /** Those of them that cast shadows. */
  shadowedLights: number;
  /** Spot cones, cube faces and cascades that were drawn again. */
  shadowViewsDrawn: number;
  /** The most lights that any one pixel looks at. */
  mostLightsForAPixel: number;
}

/** A toxin as fog or as motes. */
export interface Volume {
  readonly toxin: Toxin;
  readonly visible: boolean;
}

/** All that a backend must draw or upload for one frame. It holds until the next is planned. */
export interface FramePlan<Shown extends Volume = Volume> {
  readonly view: View;
  readonly tier: Tier;
  readonly lights: LightTable;
  readonly clusters: Clusters;
  readonly fill: FillLight;
  /** The shadow views that are out of date. The planner takes each to have been drawn. */
  readonly shadowPasses: readonly ShadowPass[];
  /** The side of the filter atlas, or 0 while there is none. When it changes, every tile is among the passes. */
  readonly filterTexels: number;
  /** To be drawn after the shadow views. */
  readonly filterPasses: readonly FilterPass[];
  readonly volumes: readonly Shown[];
  readonly stats: LightingStats;
}

/** Follows a scene, and decides what each frame draws. It needs no renderer. */
export class FramePlanner implements SceneVisitor {
  readonly view = new View();
  readonly casters = new Casters();

  private readonly sceneLights = new SceneLights();
  private readonly lights = new LightTable();
  private readonly clusters = new Clusters();
  private readonly fill = { constant: new Vector3(), slope: new Matrix3() };
  private atlas: ShadowAtlas | undefined;
  private filters = new FilterAtlas(0);
  /** A volume is drawn once even out of view, so that its shaders compile now and not in play. */
  private drawnOnce = new WeakSet<Volume>();
  private hasWarnedOfCount = false;
  private layerMask = 1;

  /** @param backend Is shown every object in the planner's own walk of the scene. */
  constructor(
    private readonly scene: Object3D,
    private readonly warn: (message: string) => void,
    private readonly backend?: SceneVisitor,
  ) {}

  /** @param hasOtherCameras Whether lights outside this view are wanted too, as for a mirror. */
  plan<Shown extends Volume>(
    camera: Camera,
    tier: Tier,
    volumes: Iterable<Shown> = [],
    hasOtherCameras = false,
  ): FramePlan<Shown> {
    const { view, lights, clusters, fill } = this;
    this.layerMask = camera.layers.mask;
    walkScene(this.scene, this);
    this.sceneLights.finish();
    this.casters.finish();
    view.lookThrough(camera);
    const atlas = this.atlas?.tier === tier ? this.atlas : new ShadowAtlas(this.casters, tier);
    if (atlas !== this.atlas) [this.atlas, this.filters] = [atlas, new FilterAtlas(tier.atlasTexels)];
    const { filters } = this;

    const emitters = this.sceneLights.list();
    const { inView, outside } = partByView(emitters, view);
    if (inView.length > MAX_DRAWN_LIGHTS) inView.sort((a, b) => prominenceOf(b, view) - prominenceOf(a, view));
    const wanted = inView.slice(0, MAX_DRAWN_LIGHTS);
    const shadowPasses = atlas.update(wanted, view, this.scene);
    // A light is left out rather than drawn without its shadow.
    const hasShadow = (emitter: Emitter): boolean => !emitter.castsShadow || atlas.shadowOf(emitter) !== undefined;
    const others = hasOtherCameras ? outside.filter(hasShadow) : [];
    const filterPasses = filters.update([...wanted, ...others], atlas.shadowOf);
    const canDraw = (emitter: Emitter): boolean =>
      hasShadow(emitter) && filters.holds(emitter, atlas.shadowOf(emitter));
    const shown = wanted.filter(canDraw);
    if (shown.length < inView.length) this.warnOfCount(inView.length, shown.length);
    const rows = [...shown, ...others.filter(canDraw)].slice(0, MAX_DRAWN_LIGHTS);
    lights.fill(rows, atlas.shadowOf, filters, view.origin);
    clusters.fill(rows, shown.length, view);
    sumFill(emitters, fill);

    const stats = {
      lightsInView: shown.length,
      shadowedLights: shown.filter(({ castsShadow }) => castsShadow).length,
      shadowViewsDrawn: shadowPasses.length,
      mostLightsForAPixel: clusters.mostLights,
    };
    const filterTexels = filters.sideTexels;
    return {
      view,
      tier,
      lights,
      clusters,
      fill,
      shadowPasses,
      filterTexels,
      filterPasses,
      volumes: this.volumesToDraw(volumes),
      stats,
    };
  }

  visit(object: Object3D): void {
    if ((object as Light).isLight && object.layers.mask & this.layerMask) this.sceneLights.visit(object as Light);
    if (object.castShadow && hasTriangles(object)) this.casters.visit(object);
    this.backend?.visit(object);
  }

  /** After the GPU has lost its memory: the next plan draws everything again. */
  forgetDrawn(): void {
    this.atlas = undefined;
    this.drawnOnce = new WeakSet();
  }

  private volumesToDraw<Shown extends Volume>(volumes: Iterable<Shown>): Shown[] {
    const shown = [...volumes].filter(
      (volume) =>
        volume.visible && (this.view.frustum.intersectsBox(volume.toxin.bounds) || !this.drawnOnce.has(volume)),
    );
    for (const volume of shown) this.drawnOnce.add(volume);
    return shown;
  }

  private warnOfCount(inView: number, shown: number): void {
    if (this.hasWarnedOfCount) return;
    this.hasWarnedOfCount = true;
    this.warn(
      `${inView} lights reach the view, and only the ${shown} most prominent are drawn. Shorten their ranges, or hide far rooms.`,
    );
  }
}
