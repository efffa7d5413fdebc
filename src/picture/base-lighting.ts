import type { Camera, Object3D, PerspectiveCamera, Scene } from 'three';
import { isBounce } from '../diffuse/bounce-field.js';
import { warnOnConsole } from '../options/warn.js';
import { safeLuxOf, type Toxin } from '../toxin/toxin.js';
import type { Backend } from './backend.js';
import type { Fog, FogOptions } from './fog/fog.js';
import type { Haze, HazeOptions } from './fog/haze.js';
import type { Motes, MotesOptions } from './fog/motes.js';
import { FrameDrawer } from './frame-drawer.js';
import type { LightingStats } from './plan/frame-planner.js';
import { type Quality, tierOf } from './quality.js';
import { UpdateWatch } from './update-watch.js';

/** The third argument of `new Lighting`. */
export interface LightingOptions {
  /** Default 'medium'. It changes the picture, never a reading. */
  readonly quality?: Quality;
  /** Told once of each thing that cannot be drawn. Default `console.warn`. */
  readonly onWarning?: (message: string) => void;
}

/** What `Lighting` is on either renderer. */
export abstract class BaseLighting<Renderer> {
  /** Counts from the last `update`. */
  readonly stats: LightingStats = { lightsInView: 0, shadowedLights: 0, shadowViewsDrawn: 0, mostLightsForAPixel: 0 };
  /** A debug view: surfaces are lit by the scene's `Bounce` and by nothing else. It changes no reading. Default false. */
  showsBounceAlone = false;

  /** @internal */
  readonly drawer: FrameDrawer;

  private readonly watch: UpdateWatch;
  private currentQuality: Quality = 'medium';
  private isDisposed = false;

  /** @internal */
  constructor(
    /** Lighting draws its shadows and fog with it, and leaves its settings as they were. */
    readonly renderer: Renderer,
    /** The scene that you render. */
    readonly scene: Scene,
    { quality = 'medium', onWarning = warnOnConsole }: LightingOptions,
    createBackend: (warn: (message: string) => void) => Backend,
  ) {
    this.quality = quality;
    this.watch = new UpdateWatch(scene, onWarning);
    this.drawer = new FrameDrawer(createBackend(onWarning), scene, this.watch, onWarning);
  }

  /** It changes the picture, never a reading. When it is set, every shadow is drawn again, and nothing is compiled. */
  get quality(): Quality {
    return this.currentQuality;
  }

  set quality(quality: Quality) {
    tierOf(quality);
    this.currentQuality = quality;
  }

  /** Whether readings have caught up with the textures that live only on the GPU. If you draw on demand, go on until they have. */
  get isCurrent(): boolean {
    return this.drawer.backend.readback.isCurrent;
  }

  /** Draws a toxin as fog. The first fog has every material compiled again, so add it while loading. */
  addFog(toxin: Toxin, options: FogOptions = {}): Fog {
    const fog = this.live().effects.addFog(toxin, options);
    this.drawer.backend.features.needFog = true;
    return fog;
  }

  /** Shows the beams of lights in the air, with no toxin. Like the first fog, the first haze has every material compiled again. */
  addHaze(options: HazeOptions = {}): Haze {
    const haze = this.live().effects.addHaze(options, safeLuxOf(this.scene));
    this.drawer.backend.features.needFog = true;
    return haze;
  }

  /** Draws a toxin as drifting specks, which burn away in light. */
  addMotes(toxin: Toxin, options: MotesOptions = {}): Motes {
    return this.live().effects.addMotes(toxin, options);
  }

  /** Takes in every change to the scene, and draws the shadows and fog that this camera needs. Call it before each render. */
  update(camera: Camera): void {
    const drawer = this.live();
    const { backend, planner } = drawer;
    if (!camera?.isCamera || typeof (camera as PerspectiveCamera).near !== 'number' || 'isArrayCamera' in camera) {
      throw new TypeError('Lighting.update needs the perspective or orthographic camera that you render with.');
    }
    this.watch.noteUpdate(camera);
    if (backend.isLost) return;
    drawer.hooks.renew();
    planner.showsBounceAlone = this.showsBounceAlone;
    if (this.showsBounceAlone) backend.features.addBounce();
    const plan = planner.plan(camera, tierOf(this.quality), drawer.effects.current());
    backend.finishWalk();
    drawer.draw(plan);
    Object.assign(this.stats, plan.stats);
  }

  /**
   * Compiles a room's shaders and sends its textures, so that adding it to the scene later stalls no frame. If it brings the
   * first `Bounce`, the rest of the scene is compiled again too. It also waits for the textures that are being read back.
   * @param options Say `{ fog: true }` if the room brings the first fog, which would have it compiled again.
   */
  async prepare(room: Object3D, camera: Camera, { fog = false }: { readonly fog?: boolean } = {}): Promise<void> {
    const { drawer } = this;
    const { features } = drawer.backend;
    const hadBounce = features.needBounce;
    features.needFog ||= fog;
    room.traverse((object) => isBounce(object) && features.addBounce());
    this.update(camera);
    await Promise.all([
      drawer.prepare(room, camera, features.needBounce !== hadBounce),
      drawer.planner.casters.index.prepare(room),
      drawer.backend.readback.arrivals(),
    ]);
  }

  /** Gives the lights and materials back to three.js, and frees the GPU's memory. */
  dispose(): void {
    this.isDisposed = true;
    this.drawer.dispose();
  }

  private live(): FrameDrawer {
    if (this.isDisposed) throw new Error('This Lighting has been disposed.');
    return this.drawer;
  }
}
