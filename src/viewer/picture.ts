import { ACESFilmicToneMapping, Color, Group, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { FootprintHelper, Lighting, type Quality, ReachHelper, ToxinHelper } from '../render/index.js';
import { wellLitLux } from './exposure.js';
import type { Visit } from './visit.js';

export const QUALITIES: readonly Quality[] = ['low', 'medium', 'high'];
const PIXEL_RATIOS: Readonly<Record<Quality, number>> = { low: 1, medium: 1.25, high: 2 };
const OVERLAYS = ['nothing', 'field', 'floor', 'mask', 'footprints'] as const;
/** A well-lit white surface is drawn at this, which leaves the middle greys to the level's own colours. */
const WELL_LIT_VALUE = 2;

/** Draws a visit. */
export class Picture {
  readonly renderer: WebGLRenderer;
  overlay: (typeof OVERLAYS)[number] = 'nothing';
  showsReach = false;
  showsToxin = true;

  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(64, 1, 0.05, 2000);
  private readonly lighting: Lighting;
  /** Keeps the dark readable. It is outside the level, so the meter does not count it. */
  private readonly fill = new HemisphereLight(0xa8c0d8, 0x505860);
  private readonly helpers = new Group();
  private looks: { visible: boolean; dispose(): void }[] = [];
  private helpersKey = '';

  constructor(canvas: HTMLCanvasElement, quality: Quality | undefined, onWarning: (message: string) => void) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, powerPreference: 'high-performance' });
    this.renderer.toneMapping = ACESFilmicToneMapping;
    this.lighting = new Lighting(this.renderer, this.scene, { quality: quality ?? this.suitedQuality(), onWarning });
    addEventListener('resize', () => this.resize());
    this.resize();
  }

  get quality(): Quality {
    return this.lighting.quality;
  }

  show(visit: Visit): void {
    const { level, rules, toxins, meter } = visit;
    for (const look of this.looks) look.dispose();
    this.helpersKey = '';
    this.scene.clear().add(level.scene, this.fill, this.helpers);
    const litLux = wellLitLux(meter, visit.solids, visit.eye());
    const exposure = (WELL_LIT_VALUE * Math.PI) / (litLux || 3);
    this.renderer.toneMappingExposure = exposure;
    const hasOwnFill = meter
      .live()
      .lights.list()
      .some(({ kind }) => kind === 'ambient' || kind === 'hemisphere');
    this.fill.intensity = hasOwnFill ? 0 : litLux > 0 ? Math.min(litLux * 0.08, rules.safeLux * 0.5) : 2;
    this.scene.background = new Color(0x1a2433).multiplyScalar(0.45 / exposure);
    // The toxin's own light is set by the safe level, and must suit the exposure instead.
    const glow = (litLux || 3) / (4 * rules.safeLux);
    this.looks = toxins.flatMap(({ toxin, color }) => [
      this.lighting.addFog(toxin, { color, glow, edgeGlow: glow }),
      this.lighting.addMotes(toxin, { glow }),
    ]);
  }

  nextOverlay(): void {
    this.overlay = OVERLAYS[(OVERLAYS.indexOf(this.overlay) + 1) % OVERLAYS.length];
  }

  nextQuality(): void {
    this.lighting.quality = QUALITIES[(QUALITIES.indexOf(this.quality) + 1) % QUALITIES.length];
    this.resize();
  }

  expose(stops: number): void {
    this.renderer.toneMappingExposure *= 2 ** stops;
  }

  draw(visit: Visit, blend: number): void {
    this.camera.position.copy(visit.eye(blend));
    this.camera.rotation.copy(visit.look);
    visit.hands.follow(this.camera.position, visit.look);
    for (const look of this.looks) look.visible = this.showsToxin && this.overlay === 'nothing';
    this.updateHelpers(visit);
    this.lighting.update(this.camera);
    this.renderer.render(this.scene, this.camera);
  }

  private updateHelpers({ meter, rules, toxins, sensorPoint }: Visit): void {
    const { overlay, helpers } = this;
    const shown = (): (ReachHelper | ToxinHelper | FootprintHelper)[] => helpers.children as never;
    const key = `${overlay} ${this.showsReach}`;
    if (key !== this.helpersKey) {
      this.helpersKey = key;
      for (const helper of [...shown()]) helper.removeFromParent().dispose();
      if (this.showsReach) helpers.add(new ReachHelper(meter, rules.safeLux));
      for (const { toxin } of toxins)
        if (overlay !== 'nothing')
          helpers.add(overlay === 'footprints' ? new FootprintHelper(toxin) : new ToxinHelper(toxin, overlay));
    }
    for (const helper of shown()) helper.update(sensorPoint);
  }

  private resize(): void {
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, PIXEL_RATIOS[this.quality]));
    this.renderer.setSize(innerWidth, innerHeight, false);
    this.camera.aspect = innerWidth / innerHeight;
    this.camera.updateProjectionMatrix();
  }

  /** A first guess from the GPU's name. The player can change it. */
  private suitedQuality(): Quality {
    const gl = this.renderer.getContext();
    const name = String(
      gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
    );
    if (/swiftshader|llvmpipe|basic render|intel|mali|adreno/i.test(name)) return 'low';
    return /nvidia|radeon rx|apple m\d (?:pro|max|ultra)/i.test(name) ? 'high' : 'medium';
  }
}
