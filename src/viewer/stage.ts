import { ACESFilmicToneMapping, type Camera, Color, HemisphereLight, Scene } from 'three';
import { hasLights } from '../level/entities.js';
import { MIDDLE_GREY } from '../level/exposure.js';
import type { Level } from '../level/level.js';
import type { LightMeter } from '../meter/light-meter.js';
import type { BaseLighting, Fog, Motes, Quality } from '../picture/index.js';
import { setTag } from '../scene/tags.js';
import type { Toxin } from '../toxin/toxin.js';
import { wellLitLuxAt } from './exposure.js';
import type { EitherRenderer, Graphics } from './graphics.js';

export const QUALITIES: readonly Quality[] = ['low', 'medium', 'high'];
const PIXEL_RATIOS: Readonly<Record<Quality, number>> = { low: 1, medium: 1.25, high: 2 };
/** Of the fill's colour from above. */
const FILL_LUMINANCE = 0.51;

/** What is drawn: a level, as its meter has it, with its toxins. */
export interface Showing {
  readonly level: Level;
  readonly meter: LightMeter;
  readonly toxins: readonly Toxin[];
}

/** Draws a level, alike for the viewer and the editor. */
export class Stage<Renderer extends EitherRenderer = EitherRenderer> {
  readonly renderer: Renderer;
  readonly canvas: HTMLCanvasElement;
  readonly scene = new Scene();

  private readonly lighting: BaseLighting<Renderer>;
  /** Keeps the dark readable. It is outside the level, so the meter does not count it. */
  private readonly fill = new HemisphereLight(0xa8c0d8, 0x505860);
  private toxins: readonly Toxin[] = [];
  private effects: { fog: Fog; motes: Motes }[] = [];
  private size = '';

  constructor(
    private readonly graphics: Graphics<Renderer>,
    quality: Quality | undefined,
    onWarning: (message: string) => void,
  ) {
    this.renderer = graphics.renderer;
    this.canvas = this.renderer.domElement;
    this.renderer.toneMapping = ACESFilmicToneMapping;
    // A bounce takes in the whole scene, and would have it for a sky.
    setTag(this.fill, 'measured', false);
    this.lighting = graphics.createLighting(this.scene.add(this.fill), {
      quality: quality ?? graphics.suitedQuality,
      onWarning,
    });
  }

  get quality(): Quality {
    return this.lighting.quality;
  }

  get aspect(): number {
    return this.canvas.clientWidth / this.canvas.clientHeight || 1;
  }

  nextQuality(): Quality {
    this.lighting.quality = QUALITIES[(QUALITIES.indexOf(this.quality) + 1) % QUALITIES.length];
    return this.quality;
  }

  eachFrame(frame: (seconds: number) => void): void {
    let lastMilliseconds = performance.now();
    this.renderer.setAnimationLoop((milliseconds) => {
      // A frame's time is when it began, which for the first may be before now.
      const seconds = Math.max(0, milliseconds - lastMilliseconds) / 1000;
      lastMilliseconds = milliseconds;
      frame(seconds);
    });
  }

  /** The level stays in the scene until it is disposed. */
  draw(
    { level, meter, toxins }: Showing,
    camera: Camera,
    exposure: number,
    showsToxin: boolean,
    showsBounceAlone = false,
  ): void {
    const { renderer, scene } = this;
    if (level.scene.parent !== scene) scene.add(level.scene);
    this.fitCanvas();
    this.showToxins(toxins);
    renderer.toneMappingExposure = exposure;
    const litLux = wellLitLuxAt(exposure);
    const emitters = meter.lights.list().filter(({ brightness }) => brightness > 0);
    const sky = emitters.find(({ kind }) => kind.name === 'hemisphere');
    const hasOwnFill = emitters.some(({ kind }) => kind.source === 'fill');
    // A level with no lights at all is shown by a work light, no brighter than deadly light may look.
    const fillLux =
      emitters.length > 0 || hasLights(level.scene)
        ? Math.min(litLux * 0.08, level.safeLux * 0.5)
        : Math.max(level.safeLux, (Math.PI * MIDDLE_GREY) / exposure) / FILL_LUMINANCE;
    this.fill.intensity = hasOwnFill ? 0 : fillLux;
    const skyValues = sky && [...sky.color].map((lux) => 1 - Math.exp((-2 * lux * exposure) / Math.PI));
    scene.background = this.graphics.backgroundFor(skyValues ? new Color().fromArray(skyValues) : new Color(0x232c38));
    // The toxin's own light is set by the safe level, and must suit the exposure instead.
    const glow = litLux / (4 * level.safeLux);
    for (const { fog, motes } of this.effects) {
      Object.assign(fog, { visible: showsToxin, glow, edgeGlow: glow });
      Object.assign(motes, { visible: showsToxin, glow });
    }
    this.lighting.showsBounceAlone = showsBounceAlone;
    this.lighting.update(camera);
    renderer.render(scene, camera);
  }

  dispose(): void {
    this.lighting.dispose();
    this.renderer.dispose();
  }

  private showToxins(toxins: readonly Toxin[]): void {
    if (toxins === this.toxins) return;
    this.toxins = toxins;
    for (const effect of this.effects.flatMap(({ fog, motes }) => [fog, motes])) effect.dispose();
    this.effects = toxins.map((toxin) => ({
      fog: this.lighting.addFog(toxin),
      motes: this.lighting.addMotes(toxin),
    }));
  }

  private fitCanvas(): void {
    const size = [
      Math.max(1, this.canvas.clientWidth),
      Math.max(1, this.canvas.clientHeight),
      Math.min(devicePixelRatio, PIXEL_RATIOS[this.quality]),
    ] as const;
    if (size.join() !== this.size) this.renderer.setDrawingBufferSize(...size);
    this.size = size.join();
  }
}
