import {
  type Camera,
  type Light,
  type Mesh,
  type Object3D,
  type Scene,
  type Texture,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { Offscreen } from '../gpu/offscreen.js';
import { isPainted } from '../paint/description.js';
import type { PaintedMaterial } from '../paint/painted-material.js';
import { DrawnView } from './drawn-view.js';
import { AirEffects, type Effect } from './fog/effects.js';
import { BounceTexture } from './lights/bounce-texture.js';
import type { AtlasPlan, FramePlan, FramePlanner } from './plan/frame-planner.js';
import { ViewLights } from './plan/view-lights.js';
import { EnvironmentWatch } from './readback/environment-watch.js';
import { Readback } from './readback/readback.js';
import { DepthDrawer } from './shadows/depth-drawer.js';
import { FilterMaps } from './shadows/filter-maps.js';
import { ShadowMaps } from './shadows/shadow-maps.js';
import { mute } from './takeover/mute.js';
import { SceneHooks, type ViewSource } from './takeover/scene-hooks.js';
import type { Takeover } from './takeover/takeover.js';
import { useValues } from './takeover/uniforms.js';
import type { UpdateWatch } from './takeover/update-watch.js';

/** Carries out a frame's plan on a `WebGLRenderer`, ready for the user's own render. */
export class WebGLBackend implements ViewSource {
  readonly hooks: SceneHooks;
  readonly effects: AirEffects;
  readonly readback: Readback;

  private readonly main: DrawnView;
  /** For other cameras: one for each depth of mirror within mirror. */
  private readonly others: DrawnView[] = [];
  private readonly offscreen: Offscreen;
  private readonly drawer: DepthDrawer;
  private readonly shadowMaps: ShadowMaps;
  private readonly filterMaps: FilterMaps;
  private readonly bounce: BounceTexture;
  private plan: FramePlan<Effect> | undefined;
  /** Where the update's camera last drew its largest picture. A refraction or a light map may draw a small one too. */
  private lastTarget: WebGLRenderTarget | null = null;
  /** Of that picture, or 0 if none has been drawn since the update. */
  private largestPixels = 0;
  private readonly environment = new EnvironmentWatch();
  private isDisposed = false;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly scene: Scene,
    private readonly takeover: Takeover,
    private readonly planner: FramePlanner,
    private readonly watch: UpdateWatch,
  ) {
    this.main = new DrawnView(renderer, planner.main);
    this.offscreen = new Offscreen(renderer);
    this.readback = new Readback(this.offscreen, scene);
    this.drawer = new DepthDrawer(renderer);
    this.shadowMaps = new ShadowMaps(renderer, this.drawer);
    this.filterMaps = new FilterMaps(this.offscreen, this.drawer);
    this.bounce = new BounceTexture(renderer);
    this.hooks = new SceneHooks(renderer, scene, this);
    this.effects = new AirEffects(this.offscreen, this.drawer);
    this.hooks.renew();
  }

  draw(plan: FramePlan<Effect>): void {
    const { main, lastTarget } = this;
    this.plan = plan;
    this.largestPixels = 0;
    this.bounce.update(plan.bounce.table);
    this.effects.needBounce = this.takeover.materials.needBounce;
    if (lastTarget) main.picture.set(lastTarget.width, lastTarget.height);
    else this.renderer.getDrawingBufferSize(main.picture);
    this.drawFor(main, () => {
      this.environment.update(this.scene);
      this.readback.update();
      this.drawAtlases(plan);
      this.send(main, plan);
      this.warmDepthShaders();
      this.effects.draw(plan.volumes, this.scene, plan.tier, main, 0);
    });
  }

  viewFor(camera: Camera, outer: readonly (DrawnView | undefined)[]): DrawnView | undefined {
    const { renderer, scene, planner, effects, plan, main, others } = this;
    if (outer.length === 0) this.watch.noteRender(camera);
    if (plan === undefined) return undefined;
    const isPicture = scene.overrideMaterial === null;
    if (camera === plan.view.camera) {
      if (isPicture && outer.length === 0) this.noteTarget();
      return main;
    }
    const within = others.filter((each) => outer.includes(each));
    others[within.length] ??= new DrawnView(renderer, new ViewLights());
    const other = others[within.length];
    const changes = planner.planOther(
      camera,
      other.planned,
      within.map(({ planned }) => planned),
    );
    const viewport = renderer.getCurrentViewport(new Vector4());
    other.picture.set(viewport.width, viewport.height).clampScalar(1, Infinity);
    this.drawFor(other, () => {
      if (changes) this.drawAtlases(changes);
      for (const each of changes ? [main, ...within, other] : [other]) this.send(each, plan);
      const volumes = isPicture ? planner.volumesIn(other.planned.view, effects.current()) : [];
      effects.draw(volumes, scene, plan.tier, other, within.length + 1);
    });
    return other;
  }

  aimOverlays(view: DrawnView): void {
    this.effects.aimMotes(view);
  }

  /**
   * Compiles a room's shaders, and then sends its textures one at a time.
   * @param withScene Whether the room changes the shaders of the rest of the scene too.
   */
  async prepare(room: Object3D, camera: Camera, withScene: boolean): Promise<void> {
    const { renderer } = this;
    const textures = new Set<Texture>();
    const mutings: { undo(): void }[] = [];
    room.traverse((object) => {
      this.takeover.adopt(object);
      if ((object as Light).isLight) mutings.push(mute(object as Light));
      for (const material of [(object as Mesh).material ?? []].flat()) {
        if (isPainted(material)) (material as PaintedMaterial).pack(renderer);
        for (const value of Object.values(material)) if (value?.isTexture) textures.add(value);
      }
    });
    let compiled: Promise<unknown> | undefined;
    this.offscreen.borrow(() => {
      this.warmDepthShaders();
      // A program depends on whether it draws to the screen or to a target.
      renderer.setRenderTarget(this.lastTarget);
      const roots = withScene ? [room, this.scene] : [room];
      compiled = Promise.all(roots.map((root) => renderer.compileAsync(root, camera, this.scene)));
    });
    for (const muting of mutings) muting.undo();
    await compiled;
    for (const texture of textures) {
      await new Promise((resume) => setTimeout(resume));
      if (!this.isDisposed && !texture.isRenderTargetTexture) renderer.initTexture(texture);
    }
  }

  /** After a lost context. All is made again by the first frame after it is restored. */
  forgetGpu(): void {
    this.plan = undefined;
    for (const part of [this.shadowMaps, this.filterMaps, this.drawer, this.offscreen, this.main, ...this.others])
      part.dispose();
    this.bounce.dispose();
    this.effects.forgetGpu();
    this.readback.forgetGpu();
    this.takeover.forgetVariants();
  }

  dispose(): void {
    const { hooks, effects, takeover, shadowMaps, filterMaps, drawer, offscreen, main, others } = this;
    this.isDisposed = true;
    this.readback.dispose();
    this.bounce.dispose();
    for (const part of [hooks, effects, takeover, shadowMaps, filterMaps, drawer, offscreen, main, ...others])
      part.dispose();
  }

  private noteTarget(): void {
    const target = this.renderer.getRenderTarget();
    const { width, height } = target ?? this.renderer.domElement;
    if (width * height >= this.largestPixels) [this.lastTarget, this.largestPixels] = [target, width * height];
  }

  private warmDepthShaders(): void {
    // They are drawn into the atlas, which a custom shader must not be reading meanwhile.
    const values = useValues();
    this.shadowMaps.warm(this.takeover.casterVariants.takeFresh(), this.takeover.occluderVariants.takeFresh());
    useValues(values);
  }

  private drawFor({ values }: DrawnView, work: () => void): void {
    const outerValues = useValues(values);
    try {
      this.offscreen.borrow(work);
    } finally {
      useValues(outerValues);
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
