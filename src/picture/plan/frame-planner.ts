import { type Box3, type Camera, type Light, Matrix3, type Object3D, Vector3 } from 'three';
import { type BounceSource, isBounce } from '../../diffuse/bounce-field.js';
import type { Emitter } from '../../light/emitter.js';
import { isMeasured } from '../../light/measured.js';
import { SceneLights } from '../../meter/scene-lights.js';
import { hasTriangles } from '../../scene/meshes.js';
import { tagsOf } from '../../scene/tags.js';
import { type SceneVisitor, walkScene } from '../../scene/walk.js';
import type { Toxin } from '../../toxin/toxin.js';
import type { Tier } from '../quality.js';
import { BounceTable } from './bounce-table.js';
import { Casters } from './casters.js';
import type { Clusters } from './clusters.js';
import { FilterAtlas, type FilterPass } from './filter-atlas.js';
import { type FillLight, type LightTable, sumFill } from './light-table.js';
import { ShadowAtlas } from './shadow-atlas.js';
import type { ShadowPass } from './shadow-pass.js';
import type { View } from './view.js';
import { ViewLights } from './view-lights.js';

/** Counts from the last `update`. */
export interface LightingStats {
  /** The suns and lamps that are drawn. */
  lightsInView: number;
  /** Those of them that cast shadows. */
  shadowedLights: number;
  /** Spot cones, cube faces and cascades that were drawn again, in whole or in part. */
  shadowViewsDrawn: number;
  /** The most lights that any one pixel looks at. */
  mostLightsForAPixel: number;
}

/** A toxin as fog or as motes, or a haze. */
export interface Volume {
  readonly toxin?: Toxin;
  /** Of one with no toxin. With neither, it is everywhere. */
  readonly bounds?: Box3;
  readonly visible: boolean;
}

/** What is out of date in the atlases. The planner takes each pass to have been drawn. */
export interface AtlasPlan {
  readonly tier: Tier;
  readonly shadowPasses: readonly ShadowPass[];
  /** The side of the filter atlas, or 0 while there is none. When it changes, every tile is among the passes. */
  readonly filterTexels: number;
  /** To be drawn after the shadow views. */
  readonly filterPasses: readonly FilterPass[];
}

/** The scene's bounced light, and what it takes the place of within its bounds. */
export interface BouncePlan {
  /** Undefined while there is no `Bounce`, or it is not ready. */
  readonly table: BounceTable | undefined;
  /** What is left of the fill there: ambient lights, and hemisphere lights that are not measured. */
  readonly shelteredFill: FillLight;
  /** If so, it reaches there only through the table. */
  readonly isEnvironmentMeasured: boolean;
  /** Whether light maps, probes and environments are to be left out, as the lights have been. */
  readonly isAlone: boolean;
}

/** All that a backend must draw or upload for one frame. It holds until the next is planned. */
export interface FramePlan<Shown extends Volume = Volume> extends AtlasPlan {
  readonly view: View;
  readonly lights: LightTable;
  readonly clusters: Clusters;
  readonly fill: FillLight;
  readonly bounce: BouncePlan;
  readonly volumes: readonly Shown[];
  readonly stats: LightingStats;
}

/** A light keeps its shadow for this many frames after another camera saw it, as some are drawn only now and then. */
const OTHER_VIEW_FRAMES = 60;

const noFill = (): FillLight => ({ constant: new Vector3(), slope: new Matrix3(), ambient: new Vector3() });

/** Follows a scene, and decides what each frame draws. It needs no renderer. */
export class FramePlanner implements SceneVisitor {
  /** Of the camera that is given to `plan`. */
  readonly main = new ViewLights();
  readonly casters = new Casters();
  showsBounceAlone = false;

  private readonly sceneLights = new SceneLights();
  private readonly fill = noFill();
  private readonly shelteredFill = noFill();
  /** The first that the walk came to. */
  private bounce: BounceSource | undefined;
  private bounceTable: BounceTable | undefined;
  private atlas: ShadowAtlas | undefined;
  private filters = new FilterAtlas(0);
  /** A volume is drawn once even out of view, so that its shaders compile now and not in play. */
  private drawnOnce = new WeakSet<Volume>();
  private hasWarnedOfCount = false;
  private layerMask = 1;
  private frame = 0;
  private emitters: readonly Emitter[] = [];
  /** The lights that the atlases were last laid out for. */
  private served = new Set<Emitter>();
  /** The last frame in which another camera saw each light. */
  private readonly seenElsewhere = new WeakMap<Light, number>();
  private lastOtherFrame = -Infinity;

  /** @param backend Is shown every object in the planner's own walk of the scene. */
  constructor(
    private readonly scene: Object3D,
    private readonly warn: (message: string) => void,
    private readonly backend?: SceneVisitor,
  ) {}

  plan<Shown extends Volume>(camera: Camera, tier: Tier, volumes: Iterable<Shown> = []): FramePlan<Shown> {
    const { main, fill } = this;
    const { view, lights, clusters } = main;
    this.frame++;
    this.layerMask = camera.layers.mask;
    this.bounce = undefined;
    walkScene(this.scene, this);
    this.sceneLights.finish();
    this.casters.finish();
    const atlas = this.atlas?.tier === tier ? this.atlas : new ShadowAtlas(this.casters, tier);
    if (atlas !== this.atlas) [this.atlas, this.filters] = [atlas, new FilterAtlas(tier.atlasTexels)];

    this.emitters = this.showsBounceAlone ? [] : this.sceneLights.list();
    camera.updateWorldMatrix(true, false);
    main.lookThrough(camera, this.emitters);
    const atlases = this.layOut(atlas);
    main.fill(atlas, this.filters);
    const { shown, reachingCount } = main;
    if (shown.length < reachingCount) this.warnOfCount(reachingCount, shown.length);
    sumFill(this.emitters, fill);

    const stats = {
      lightsInView: shown.length,
      shadowedLights: shown.filter(({ castsShadow }) => castsShadow).length,
      shadowViewsDrawn: atlases.shadowPasses.length,
      mostLightsForAPixel: clusters.mostLights,
    };
    const bounce = this.planBounce();
    return { ...atlases, view, lights, clusters, fill, bounce, volumes: this.volumesIn(view, volumes), stats };
  }

  /**
   * Fills `out` for another camera, such as a mirror's, in the scene as the last `plan` found it. Later plans serve its
   * lights too. If it sees one that the last did not, the atlases' changes are returned, and the other views are filled again.
   * @param outer The views, but for the main one, in the midst of which this is drawn.
   */
  planOther(camera: Camera, out: ViewLights, outer: readonly ViewLights[] = []): AtlasPlan | undefined {
    const { atlas, filters } = this;
    if (atlas === undefined) return undefined;
    out.lookThrough(camera, this.emitters);
    for (const { light } of out.wanted) this.seenElsewhere.set(light, this.frame);
    const isServed = this.hasOtherViews && out.wanted.every((emitter) => this.served.has(emitter));
    this.lastOtherFrame = this.frame;
    const changes = isServed ? undefined : this.layOut(atlas);
    for (const each of isServed ? [out] : [this.main, ...outer, out]) each.fill(atlas, filters);
    return changes;
  }

  volumesIn<Shown extends Volume>(view: View, volumes: Iterable<Shown>): Shown[] {
    const shown = [...volumes].filter((volume) => {
      const bounds = volume.toxin?.bounds ?? volume.bounds;
      return volume.visible && (!bounds?.isBox3 || view.frustum.intersectsBox(bounds) || !this.drawnOnce.has(volume));
    });
    for (const volume of shown) this.drawnOnce.add(volume);
    return shown;
  }

  visit(object: Object3D): void {
    if ((object as Light).isLight && object.layers.mask & this.layerMask) this.sceneLights.visit(object as Light);
    if (object.castShadow && hasTriangles(object)) this.casters.visit(object);
    if (isBounce(object)) this.bounce ??= object;
    this.backend?.visit(object);
  }

  /** After the GPU has lost its memory: the next plan draws everything again. */
  forgetDrawn(): void {
    this.atlas = undefined;
    this.drawnOnce = new WeakSet();
  }

  private get hasOtherViews(): boolean {
    return this.frame - this.lastOtherFrame <= OTHER_VIEW_FRAMES;
  }

  private planBounce(): BouncePlan {
    const { bounce, shelteredFill } = this;
    bounce?.step('picture');
    const field = bounce?.field;
    if (field !== this.bounceTable?.field) this.bounceTable = field && new BounceTable(field);
    this.bounceTable?.update();
    const staysIndoors = ({ kind, light }: Emitter): boolean => kind.name !== 'hemisphere' || !isMeasured(light);
    if (field) sumFill(this.emitters.filter(staysIndoors), shelteredFill);
    const isEnvironmentMeasured = tagsOf(this.scene).measured !== false;
    return { table: this.bounceTable, shelteredFill, isEnvironmentMeasured, isAlone: this.showsBounceAlone };
  }

  private layOut(atlas: ShadowAtlas): AtlasPlan {
    const { main, filters, hasOtherViews } = this;
    const isSeenElsewhere = ({ light, isDark }: Emitter): boolean =>
      !isDark && this.frame - (this.seenElsewhere.get(light) ?? -Infinity) <= OTHER_VIEW_FRAMES;
    this.served = new Set(hasOtherViews ? [...main.wanted, ...this.emitters.filter(isSeenElsewhere)] : main.wanted);
    const wanted = [...this.served];
    const shadowPasses = atlas.update(wanted, main.view, this.scene, hasOtherViews);
    const filterPasses = filters.update(wanted, atlas.shadowOf);
    return { tier: atlas.tier, shadowPasses, filterPasses, filterTexels: filters.sideTexels };
  }

  private warnOfCount(inView: number, shown: number): void {
    if (this.hasWarnedOfCount) return;
    this.hasWarnedOfCount = true;
    this.warn(
      `${inView} lights reach the view, and only the ${shown} most prominent are drawn. Shorten their ranges, or hide far rooms.`,
    );
  }
}
