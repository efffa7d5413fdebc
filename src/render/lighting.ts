import {
  type Camera,
  type Light,
  type Mesh,
  type Object3D,
  type PerspectiveCamera,
  type Scene,
  type Texture,
  Vector2,
  type WebGLRenderer,
} from 'three';
import { Offscreen } from '../gpu/offscreen.js';
import type { Emitter } from '../light/emitter.js';
import { warnOnConsole } from '../options/warn.js';
import { isPainted } from '../paint/painted-material.js';
import type { Toxin } from '../toxin/toxin.js';
import { DepthDrawer } from './depth-drawer.js';
import { DrawnScene } from './drawn-scene.js';
import type { Fog, FogOptions } from './fog/fog.js';
import { Looks } from './fog/looks.js';
import type { Motes, MotesOptions } from './fog/motes.js';
import { Clusters } from './lights/clusters.js';
import { LightTable, sumFill } from './lights/light-table.js';
import { MOST_DRAWN_LIGHTS, partByView, prominenceOf } from './lights/lights-in-view.js';
import { type Quality, tierOf } from './quality.js';
import { ShadowAtlas } from './shadows/shadow-atlas.js';
import { requireSupport } from './support.js';
import { mute } from './takeover/mute.js';
import { SceneHooks } from './takeover/scene-hooks.js';
import { FrameValues, useValues } from './takeover/uniforms.js';
import { View } from './view.js';

export interface LightingOptions {
  /** Default 'medium'. It changes the picture, never a reading. */
  readonly quality?: Quality;
  /** Told once of each thing that cannot be drawn. Default `console.warn`. */
  readonly onWarning?: (message: string) => void;
}

/** Counts from the last `update`. */
export interface LightingStats {
  lightsInView: number;
  shadowedLights: number;
  /** Spot cones, cube faces and cascades that were drawn again. */
  shadowViewsDrawn: number;
  /** The most lights that any one pixel looks at. */
  mostLightsForAPixel: number;
}

/**
 * Draws a scene's lights as the meter reads them, every kind shadowed, and its toxins.
 *
 * ```ts
 * const lighting = new Lighting(renderer, scene);
 * lighting.addFog(toxin);
 * lighting.update(camera); // each frame, and then:
 * renderer.render(scene, camera);
 * ```
 */
export class Lighting {
  readonly stats: LightingStats = { lightsInView: 0, shadowedLights: 0, shadowViewsDrawn: 0, mostLightsForAPixel: 0 };

  private readonly view = new View();
  private readonly values: FrameValues;
  private readonly table = new LightTable();
  private readonly clusters = new Clusters();
  private readonly offscreen: Offscreen;
  private readonly drawer: DepthDrawer;
  private readonly drawn: DrawnScene;
  private readonly hooks: SceneHooks;
  private readonly looks: Looks;
  private readonly warn: (message: string) => void;
  private atlas: ShadowAtlas;
  private currentQuality: Quality;
  private hasWarnedOfCount = false;
  private isDisposed = false;

  constructor(
    readonly renderer: WebGLRenderer,
    readonly scene: Scene,
    { quality = 'medium', onWarning = warnOnConsole }: LightingOptions = {},
  ) {
    requireSupport(renderer, scene);
    this.warn = onWarning;
    this.values = new FrameValues(renderer);
    this.currentQuality = quality;
    this.offscreen = new Offscreen(renderer);
    this.drawer = new DepthDrawer(renderer);
    this.drawn = new DrawnScene(scene, onWarning);
    this.atlas = new ShadowAtlas(renderer, this.drawer, this.drawn.casters, tierOf(quality));
    this.hooks = new SceneHooks(renderer, scene, this.view, this.values);
    this.looks = new Looks(this.offscreen, this.drawer, this.view, this.values);
    renderer.domElement.addEventListener('webglcontextlost', this.forgetGpu);
  }

  get quality(): Quality {
    return this.currentQuality;
  }

  /** Every shadow is drawn again, and nothing is compiled. */
  set quality(quality: Quality) {
    if (tierOf(quality) === tierOf(this.currentQuality)) return;
    this.currentQuality = quality;
    this.renewAtlas();
  }

  /** The first fog has every material compiled again, so add it while loading. */
  addFog(toxin: Toxin, options: FogOptions = {}): Fog {
    const fog = this.live().looks.addFog(toxin, options);
    this.drawn.materials.needFog = true;
    return fog;
  }

  addMotes(toxin: Toxin, options: MotesOptions = {}): Motes {
    return this.live().looks.addMotes(toxin, options);
  }

  /** Takes in every change to the scene, and draws the shadows and fog that this camera needs. Call it before each render. */
  update(camera: Camera): void {
    const { renderer, view, values, hooks, drawn, looks } = this.live();
    if (!camera?.isCamera || typeof (camera as PerspectiveCamera).near !== 'number' || 'isArrayCamera' in camera) {
      throw new TypeError('Lighting.update needs the perspective or orthographic camera that you render with.');
    }
    if (renderer.getContext().isContextLost()) return;
    hooks.renew();
    drawn.update();
    view.lookThrough(camera);
    const outerValues = useValues(values);
    try {
      this.offscreen.borrow(() => {
        this.warmDepthShaders();
        this.updateLights();
        looks.update(this.scene, this.pictureSize(), tierOf(this.quality));
      });
    } finally {
      useValues(outerValues);
    }
    hooks.hasFog = looks.hasFog;
    hooks.guests = looks.drawn;
  }

  /** Compiles a room's shaders and sends its textures, so that adding it to the scene later stalls no frame. */
  async prepare(room: Object3D, camera: Camera): Promise<void> {
    const { renderer, drawn } = this.live();
    const textures = new Set<Texture>();
    this.update(camera);
    const mutings: { undo(): void }[] = [];
    room.traverse((object) => {
      drawn.adopt(object);
      if ((object as Light).isLight) mutings.push(mute(object as Light));
      for (const material of [(object as Mesh).material ?? []].flat()) {
        if (isPainted(material)) material.pack(renderer);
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
    await Promise.all([compiled, drawn.casters.index.prepare(room)]);
    for (const texture of textures) {
      await new Promise((resume) => setTimeout(resume));
      if (!this.isDisposed && !texture.isRenderTargetTexture) renderer.initTexture(texture);
    }
  }

  /** Gives the lights and materials back to three.js, and frees the GPU's memory. */
  dispose(): void {
    this.isDisposed = true;
    this.renderer.domElement.removeEventListener('webglcontextlost', this.forgetGpu);
    for (const part of [
      this.hooks,
      this.looks,
      this.drawn,
      this.atlas,
      this.drawer,
      this.offscreen,
      this.table.texture,
      this.clusters.texture,
    ])
      part.dispose();
  }

  private live(): this {
    if (this.isDisposed) throw new Error('This Lighting has been disposed.');
    return this;
  }

  private warmDepthShaders(): void {
    this.atlas.warm(this.drawn.casterVariants.takeFresh(), this.drawn.occluderVariants.takeFresh());
  }

  private updateLights(): void {
    const { view, values, table, clusters, atlas, stats } = this;
    const emitters = this.drawn.lights.list();
    const { inView, outside } = partByView(emitters, view);
    if (inView.length > MOST_DRAWN_LIGHTS) inView.sort((a, b) => prominenceOf(b, view) - prominenceOf(a, view));
    const wanted = inView.slice(0, MOST_DRAWN_LIGHTS);
    atlas.update(wanted, view, this.scene);
    // A light is left out rather than drawn without its shadow.
    const canDraw = (emitter: Emitter): boolean => !emitter.castsShadow || atlas.shadowOf(emitter) !== undefined;
    const shown = wanted.filter(canDraw);
    if (shown.length < inView.length && !this.hasWarnedOfCount) {
      this.hasWarnedOfCount = true;
      this.warn(
        `${inView.length} lights reach the view, and only the ${shown.length} most prominent are drawn. Shorten their ranges, or hide far rooms.`,
      );
    }
    const rows = this.hooks.hasOtherCameras
      ? [...shown, ...outside.filter(canDraw)].slice(0, MOST_DRAWN_LIGHTS)
      : shown;
    table.fill(rows, atlas.shadowOf, view.origin);
    clusters.fill(rows, shown.length, view);
    sumFill(emitters, values);
    values.gloamToClip.copy(view.frameToClip);
    values.gloamDepthPlane.set(view.forward.x, view.forward.y, view.forward.z, -view.nearMetres);
    Object.assign(values, {
      gloamHasLights: true,
      gloamLights: table.texture,
      gloamClusters: clusters.texture,
      gloamAtlas: atlas.texture,
    });
    values.gloamSlicesPerOctave = clusters.slicesPerOctave;
    stats.lightsInView = shown.length;
    stats.shadowedLights = shown.filter(({ castsShadow }) => castsShadow).length;
    stats.shadowViewsDrawn = atlas.viewsDrawn;
    stats.mostLightsForAPixel = clusters.mostLights;
  }

  private pictureSize(): Vector2 {
    const target = this.hooks.lastTarget;
    return target ? new Vector2(target.width, target.height) : this.renderer.getDrawingBufferSize(new Vector2());
  }

  private renewAtlas(): void {
    this.atlas.dispose();
    this.atlas = new ShadowAtlas(this.renderer, this.drawer, this.drawn.casters, tierOf(this.quality));
  }

  /** All is made again by the first update after the context is restored. */
  private readonly forgetGpu = (): void => {
    this.renewAtlas();
    this.looks.forgetGpu();
    this.drawn.forgetVariants();
  };
}
