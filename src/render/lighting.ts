import type { Camera, Object3D, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { isBounce } from '../diffuse/bounce-field.js';
import { warnOnConsole } from '../options/warn.js';
import { safeLuxOf, type Toxin } from '../toxin/toxin.js';
import type { Fog, FogOptions } from './fog/fog.js';
import type { Haze, HazeOptions } from './fog/haze.js';
import type { Motes, MotesOptions } from './fog/motes.js';
import { checkPatches } from './patch-check.js';
import { FramePlanner, type LightingStats } from './plan/frame-planner.js';
import { type Quality, tierOf } from './quality.js';
import { requireSupport, requireWorkingPatches } from './support.js';
import { registerChunk } from './takeover/library.js';
import { Takeover } from './takeover/takeover.js';
import { UpdateWatch } from './takeover/update-watch.js';
import { WebGLBackend } from './webgl-backend.js';

/** The third argument of `new Lighting`. */
export interface LightingOptions {
  /** Default 'medium'. It changes the picture, never a reading. */
  readonly quality?: Quality;
  /** Told once of each thing that cannot be drawn. Default `console.warn`. */
  readonly onWarning?: (message: string) => void;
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
  /** Counts from the last `update`. */
  readonly stats: LightingStats = { lightsInView: 0, shadowedLights: 0, shadowViewsDrawn: 0, mostLightsForAPixel: 0 };
  /** A debug view: surfaces are lit by the scene's `Bounce` and by nothing else. It changes no reading. Default false. */
  showsBounceAlone = false;

  private readonly takeover: Takeover;
  private readonly planner: FramePlanner;
  private readonly watch: UpdateWatch;
  private readonly backend: WebGLBackend;
  private currentQuality: Quality = 'medium';
  private isDisposed = false;

  /** Throws if the renderer, or this release of three.js, cannot be drawn with. */
  constructor(
    /** Lighting draws its shadows and fog with it, and leaves its settings as they were. */
    readonly renderer: WebGLRenderer,
    /** The scene that you render. */
    readonly scene: Scene,
    { quality = 'medium', onWarning = warnOnConsole }: LightingOptions = {},
  ) {
    requireSupport(renderer, scene);
    requireWorkingPatches(renderer, () =>
      checkPatches(renderer, (trial) => new Lighting(renderer, trial, { quality: 'low' })),
    );
    registerChunk();
    this.quality = quality;
    this.takeover = new Takeover(onWarning);
    this.planner = new FramePlanner(scene, onWarning, this.takeover);
    this.watch = new UpdateWatch(scene, onWarning);
    this.backend = new WebGLBackend(renderer, scene, this.takeover, this.planner, this.watch);
    renderer.domElement.addEventListener('webglcontextlost', this.forgetGpu);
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
    return this.backend.readback.isCurrent;
  }

  /** Draws a toxin as fog. The first fog has every material compiled again, so add it while loading. */
  addFog(toxin: Toxin, options: FogOptions = {}): Fog {
    const fog = this.live().backend.effects.addFog(toxin, options);
    this.takeover.materials.needFog = true;
    return fog;
  }

  /** Shows the beams of lights in the air, with no toxin. Like the first fog, the first haze has every material compiled again. */
  addHaze(options: HazeOptions = {}): Haze {
    const haze = this.live().backend.effects.addHaze(options, safeLuxOf(this.scene));
    this.takeover.materials.needFog = true;
    return haze;
  }

  /** Draws a toxin as drifting specks, which burn away in light. */
  addMotes(toxin: Toxin, options: MotesOptions = {}): Motes {
    return this.live().backend.effects.addMotes(toxin, options);
  }

  /** Takes in every change to the scene, and draws the shadows and fog that this camera needs. Call it before each render. */
  update(camera: Camera): void {
    const { renderer, planner, takeover, backend } = this.live();
    if (!camera?.isCamera || typeof (camera as PerspectiveCamera).near !== 'number' || 'isArrayCamera' in camera) {
      throw new TypeError('Lighting.update needs the perspective or orthographic camera that you render with.');
    }
    this.watch.noteUpdate(camera);
    if (renderer.getContext().isContextLost()) return;
    backend.hooks.renew();
    planner.showsBounceAlone = this.showsBounceAlone;
    if (this.showsBounceAlone) takeover.materials.addBounce();
    const plan = planner.plan(camera, tierOf(this.quality), backend.effects.current());
    takeover.finish();
    backend.draw(plan);
    Object.assign(this.stats, plan.stats);
  }

  /**
   * Compiles a room's shaders and sends its textures, so that adding it to the scene later stalls no frame. If it brings the
   * first `Bounce`, the rest of the scene is compiled again too.
   * @param options Say `{ fog: true }` if the room brings the first fog, which would have it compiled again.
   */
  async prepare(room: Object3D, camera: Camera, { fog = false }: { readonly fog?: boolean } = {}): Promise<void> {
    const { materials } = this.takeover;
    const hadBounce = materials.needBounce;
    materials.needFog ||= fog;
    room.traverse((object) => isBounce(object) && materials.addBounce());
    this.update(camera);
    await Promise.all([
      this.backend.prepare(room, camera, materials.needBounce !== hadBounce),
      this.planner.casters.index.prepare(room),
    ]);
  }

  /** Gives the lights and materials back to three.js, and frees the GPU's memory. */
  dispose(): void {
    this.isDisposed = true;
    this.renderer.domElement.removeEventListener('webglcontextlost', this.forgetGpu);
    this.backend.dispose();
  }

  private live(): this {
    if (this.isDisposed) throw new Error('This Lighting has been disposed.');
    return this;
  }

  private readonly forgetGpu = (): void => {
    this.planner.forgetDrawn();
    this.backend.forgetGpu();
  };
}
