import {
  type Camera,
  type Light,
  type Mesh,
  type Object3D,
  type Scene,
  type Texture,
  Vector2,
  type WebGLRenderer,
} from 'three';
import { Offscreen } from '../gpu/offscreen.js';
import { isPainted } from '../paint/description.js';
import type { PaintedMaterial } from '../paint/painted-material.js';
import { ToxinEffects } from './fog/effects.js';
import type { Fog } from './fog/fog.js';
import type { Motes } from './fog/motes.js';
import { TableTexture } from './lights/table-texture.js';
import type { FramePlan } from './plan/frame-planner.js';
import type { View } from './plan/view.js';
import { Readback } from './readback/readback.js';
import { DepthDrawer } from './shadows/depth-drawer.js';
import { FilterMaps } from './shadows/filter-maps.js';
import { ShadowMaps } from './shadows/shadow-maps.js';
import { mute } from './takeover/mute.js';
import { SceneHooks } from './takeover/scene-hooks.js';
import type { Takeover } from './takeover/takeover.js';
import { FrameValues, useValues } from './takeover/uniforms.js';

/** Carries out a frame's plan on a `WebGLRenderer`, ready for the user's own render. */
export class WebGLBackend {
  readonly hooks: SceneHooks;
  readonly effects: ToxinEffects;
  readonly readback: Readback;

  private readonly values: FrameValues;
  private readonly offscreen: Offscreen;
  private readonly drawer: DepthDrawer;
  private readonly shadowMaps: ShadowMaps;
  private readonly filterMaps: FilterMaps;
  private readonly table = new TableTexture();
  private isDisposed = false;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly scene: Scene,
    private readonly takeover: Takeover,
    view: View,
  ) {
    this.values = new FrameValues(renderer);
    this.offscreen = new Offscreen(renderer);
    this.readback = new Readback(this.offscreen, scene);
    this.drawer = new DepthDrawer(renderer);
    this.shadowMaps = new ShadowMaps(renderer, this.drawer);
    this.filterMaps = new FilterMaps(this.offscreen, this.drawer);
    this.hooks = new SceneHooks(renderer, scene, view, this.values);
    this.effects = new ToxinEffects(this.offscreen, this.drawer, view, this.values);
  }

  draw(plan: FramePlan<Fog | Motes>): void {
    const { hooks, effects } = this;
    const outerValues = useValues(this.values);
    try {
      this.offscreen.borrow(() => {
        this.readback.update();
        this.shadowMaps.draw(plan.shadowPasses, plan.tier.atlasTexels);
        this.filterMaps.draw(plan.filterPasses, plan.filterTexels, this.shadowMaps.texture);
        this.warmDepthShaders();
        this.setUniforms(plan);
        effects.draw(plan.volumes, this.scene, this.pictureSize(), plan.tier);
      });
    } finally {
      useValues(outerValues);
    }
    hooks.hasFog = effects.hasFog;
    hooks.overlays = effects.drawn;
  }

  /** Compiles a room's shaders, and then sends its textures one at a time. */
  async prepare(room: Object3D, camera: Camera): Promise<void> {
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
      renderer.setRenderTarget(this.hooks.lastTarget);
      compiled = renderer.compileAsync(room, camera, this.scene);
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
    for (const part of [this.shadowMaps, this.filterMaps, this.drawer, this.table]) part.dispose();
    this.effects.forgetGpu();
    this.readback.forgetGpu();
    this.takeover.forgetVariants();
  }

  dispose(): void {
    const { hooks, effects, takeover, shadowMaps, filterMaps, drawer, offscreen, table } = this;
    this.isDisposed = true;
    this.readback.dispose();
    for (const part of [hooks, effects, takeover, shadowMaps, filterMaps, drawer, offscreen, table]) part.dispose();
  }

  private warmDepthShaders(): void {
    this.shadowMaps.warm(this.takeover.casterVariants.takeFresh(), this.takeover.occluderVariants.takeFresh());
  }

  private setUniforms({ view, lights, clusters, fill }: FramePlan): void {
    const { values } = this;
    values.gloamHasLights = true;
    values.gloamLights = this.table.update(lights, clusters);
    values.gloamListsAt = lights.length / 4;
    values.gloamFilters = this.filterMaps.texture;
    values.gloamAtlas = this.shadowMaps.texture;
    values.gloamSlicesPerOctave = clusters.slicesPerOctave;
    values.gloamToClip.copy(view.frameToClip);
    values.gloamDepthPlane.set(view.forward.x, view.forward.y, view.forward.z, -view.nearMetres);
    values.gloamFill.copy(fill.constant);
    values.gloamFillSlope.copy(fill.slope);
  }

  private pictureSize(): Vector2 {
    const target = this.hooks.lastTarget;
    return target ? new Vector2(target.width, target.height) : this.renderer.getDrawingBufferSize(new Vector2());
  }
}
