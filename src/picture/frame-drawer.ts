import type { Camera, Mesh, Object3D, RenderTarget, Scene, Texture } from 'three';
import { isBounce } from '../diffuse/bounce-field.js';
import { hasTriangles } from '../scene/meshes.js';
import type { SceneVisitor } from '../scene/walk.js';
import type { Backend } from './backend.js';
import { DrawnView } from './drawn-view.js';
import { AirEffects, type Effect } from './fog/effects.js';
import { BounceTexture } from './lights/bounce-texture.js';
import { type AtlasPlan, type FramePlan, FramePlanner } from './plan/frame-planner.js';
import { ViewLights } from './plan/view-lights.js';
import { SceneHooks, type ViewSource } from './scene-hooks.js';
import { DepthDrawer } from './shadows/depth-drawer.js';
import { FilterMaps } from './shadows/filter-maps.js';
import { ShadowMaps } from './shadows/shadow-maps.js';
import type { UpdateWatch } from './update-watch.js';
import { Variants } from './variants.js';

/** Fog may be drawn over a picture this many times as wide or high as the one that it was marched for. */
const MAX_STRETCH = 1.5;

/** Carries out a frame's plan on either renderer, ready for the user's own render. */
export class FrameDrawer implements ViewSource, SceneVisitor {
  readonly planner: FramePlanner;
  readonly hooks: SceneHooks;
  readonly effects: AirEffects;
  readonly main: DrawnView;

  /** For other cameras: one for each depth of mirror within mirror. */
  private readonly others: DrawnView[] = [];
  private readonly shadowMaps: ShadowMaps;
  private readonly filterMaps: FilterMaps;
  private readonly bounce: BounceTexture;
  private readonly casterVariants: Variants;
  /** Of what the fog draws for its depth. */
  private readonly occluderVariants: Variants;
  private plan: FramePlan<Effect> | undefined;
  /** Where the update's camera last drew its largest picture. A refraction or a light map may draw a small one too. */
  private lastTarget: RenderTarget | null = null;
  /** Of that picture, or 0 if none has been drawn since the update. */
  private largestPixels = 0;
  private isDisposed = false;

  constructor(
    readonly backend: Backend,
    private readonly scene: Scene,
    private readonly watch: UpdateWatch,
    warn: (message: string) => void,
  ) {
    const { offscreen, shaders, depthMaterials } = backend;
    const drawer = new DepthDrawer(offscreen, depthMaterials);
    this.planner = new FramePlanner(scene, warn, this);
    this.main = new DrawnView(backend, this.planner.main);
    this.shadowMaps = new ShadowMaps(drawer);
    this.filterMaps = new FilterMaps(drawer, shaders);
    this.bounce = new BounceTexture(offscreen);
    this.effects = new AirEffects(drawer, shaders);
    this.casterVariants = new Variants((mesh) => depthMaterials.casterKindOf(mesh));
    this.occluderVariants = new Variants((mesh) => depthMaterials.occluderKindOf(mesh));
    this.hooks = new SceneHooks(backend, scene, this);
    this.hooks.renew();
    backend.onLost = () => this.forgetGpu();
  }

  visit(object: Object3D): void {
    if (isBounce(object)) this.backend.features.addBounce();
    this.backend.visit(object);
    this.adopt(object);
    // The walk goes into only one of an LOD's levels, and any of them may be drawn.
    if ('isLOD' in object) object.traverse((part) => this.adopt(part));
  }

  draw(plan: FramePlan<Effect>): void {
    const { backend, main, lastTarget } = this;
    this.plan = plan;
    this.largestPixels = 0;
    this.effects.needBounce = backend.features.needBounce;
    if (lastTarget) main.picture.set(lastTarget.width, lastTarget.height);
    else backend.offscreen.renderer.getDrawingBufferSize(main.picture);
    this.drawFor(main, () => {
      this.bounce.update(plan.bounce.table);
      backend.readback.update();
      this.drawAtlases(plan);
      this.send(main, plan);
      this.warmDepthShaders();
      this.effects.draw(plan.volumes, this.scene, plan.tier, main, 0);
    });
  }

  viewFor(camera: Camera, outer: readonly (DrawnView | undefined)[]): DrawnView | undefined {
    const { backend, scene, planner, effects, plan, main, others } = this;
    if (plan === undefined) return undefined;
    const isPicture = scene.overrideMaterial === null;
    if (camera === plan.view.camera) {
      if (isPicture && outer.length === 0) this.noteTarget(plan);
      return main;
    }
    const within = others.filter((each) => outer.includes(each));
    others[within.length] ??= new DrawnView(backend, new ViewLights());
    const other = others[within.length];
    const changes = planner.planOther(
      camera,
      other.planned,
      within.map(({ planned }) => planned),
    );
    backend.viewportSize(other.picture).clampScalar(1, Infinity);
    this.drawFor(other, () => {
      if (changes) this.drawAtlases(changes);
      for (const each of changes ? [main, ...within, other] : [other]) this.send(each, plan);
      const volumes =
        isPicture && !('isArrayCamera' in camera) ? planner.volumesIn(other.planned.view, effects.current()) : [];
      effects.draw(volumes, scene, plan.tier, other, within.length + 1);
    });
    return other;
  }

  noteRendered(camera: Camera): void {
    this.watch.noteRender(camera);
  }

  aimOverlays(view: DrawnView): void {
    this.effects.aimMotes(view);
  }

  /**
   * Compiles a room's shaders, and then sends its textures one at a time.
   * @param withScene Whether the room changes the shaders of the rest of the scene too.
   */
  async prepare(room: Object3D, camera: Camera, withScene: boolean): Promise<void> {
    const { backend } = this;
    const textures = new Set<Texture>();
    room.traverse((object) => {
      this.adopt(object);
      for (const material of [(object as Mesh).material ?? []].flat())
        for (const value of Object.values(material)) if (value?.isTexture) textures.add(value);
    });
    let compiled: Promise<unknown> | undefined;
    backend.offscreen.borrow(() => {
      this.warmDepthShaders();
      compiled = backend.compile(withScene ? [room, this.scene] : [room], camera, this.lastTarget);
    });
    await compiled;
    for (const texture of textures) {
      await new Promise((resume) => setTimeout(resume));
      if (!this.isDisposed && !backend.isLost && !texture.isRenderTargetTexture)
        backend.offscreen.renderer.initTexture(texture);
    }
  }

  dispose(): void {
    this.isDisposed = true;
    for (const part of [this.hooks, this.effects, ...this.gpuParts, this.backend]) part.dispose();
  }

  private get gpuParts(): { dispose(): void }[] {
    return [this.shadowMaps, this.filterMaps, this.bounce, this.backend.offscreen, this.main, ...this.others];
  }

  /** All is made again by the first frame after the GPU is back. */
  private forgetGpu(): void {
    this.plan = undefined;
    this.planner.forgetDrawn();
    for (const part of this.gpuParts) part.dispose();
    this.effects.forgetGpu();
    this.backend.forgetGpu();
    this.casterVariants.forget();
    this.occluderVariants.forget();
  }

  private adopt(object: Object3D): void {
    this.backend.adopt(object);
    if (!hasTriangles(object)) return;
    if (object.castShadow) this.casterVariants.meet(object);
    if (this.backend.features.needFog) this.occluderVariants.meet(object);
  }

  private noteTarget({ volumes, tier }: FramePlan<Effect>): void {
    const { renderer } = this.backend.offscreen;
    const target = renderer.getRenderTarget();
    const { width, height } = target ?? renderer.domElement;
    if (width * height >= this.largestPixels) [this.lastTarget, this.largestPixels] = [target, width * height];
    // A target that follows the canvas is resized only as it is drawn to, after the update has marched the fog for its old size.
    const { main } = this;
    if (volumes.length === 0 || (width <= MAX_STRETCH * main.picture.x && height <= MAX_STRETCH * main.picture.y))
      return;
    main.picture.set(width, height);
    this.drawFor(main, () => this.effects.draw(volumes, this.scene, tier, main, 0));
  }

  private warmDepthShaders(): void {
    const [casters, occluders] = [this.casterVariants.takeFresh(), this.occluderVariants.takeFresh()];
    if (casters.length + occluders.length === 0) return;
    // They are drawn into the atlas, which a custom shader must not be reading meanwhile.
    const values = this.backend.useValues();
    this.shadowMaps.warm(casters, occluders);
    this.filterMaps.warm(casters, this.shadowMaps.texture);
    this.backend.useValues(values);
  }

  private drawFor({ values }: DrawnView, work: () => void): void {
    const outerValues = this.backend.useValues(values);
    try {
      this.backend.offscreen.borrow(work);
    } finally {
      this.backend.useValues(outerValues);
    }
  }

  private drawAtlases({ shadowPasses, filterPasses, filterTexels, tier }: AtlasPlan): void {
    this.shadowMaps.draw(shadowPasses, tier.atlasTexels);
    this.filterMaps.draw(filterPasses, filterTexels, this.shadowMaps.texture);
  }

  private send(view: DrawnView, { fill, bounce }: FramePlan): void {
    const { values } = view;
    view.sendLights();
    values.gloamFilters = this.filterMaps.texture;
    values.gloamAtlas = this.shadowMaps.texture;
    values.gloamFill.copy(fill.constant);
    values.gloamFillSlope.copy(fill.slope);
    values.gloamAmbient.copy(fill.ambient);
    view.sendBounce(bounce.table, this.bounce.texture);
    values.gloamShelteredFill.copy(bounce.shelteredFill.constant);
    values.gloamShelteredFillSlope.copy(bounce.shelteredFill.slope);
    values.gloamIsEnvironmentMeasured = bounce.isEnvironmentMeasured;
    values.gloamIsBounceAlone = bounce.isAlone;
  }
}
