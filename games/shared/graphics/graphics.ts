import { Lighting, type Quality } from 'gloam/render';
import {
  BloomEffect,
  EffectComposer,
  EffectPass,
  RenderPass,
  ToneMappingEffect,
  ToneMappingMode,
} from 'postprocessing';
import { HalfFloatType, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { type Detail, detailLevels } from './detail.js';
import { Governor } from './governor.js';
import { Vignette } from './vignette.js';

const TIERS: Readonly<Record<Quality, { maxRows: number; samples: number }>> = {
  low: { maxRows: 900, samples: 0 },
  medium: { maxRows: 1200, samples: 4 },
  high: { maxRows: 1800, samples: 4 },
};
/** Of white, after exposure. */
const BLOOM_THRESHOLD = 1.1;
/** Nothing blooms more than what is this many times the threshold, or a wall in a searchlight would white out the screen. */
const MAX_BLOOM_THRESHOLDS = 14;

/** Draws a game's scene with Gloam's lighting, bloom and the vignette. */
export class Graphics {
  /** Whether `govern` may draw less finely than `quality` asks. */
  holdsFrameRate = true;
  readonly renderer: WebGLRenderer;
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera();
  readonly lighting: Lighting;
  readonly vignette = new Vignette();
  private readonly bloom = new BloomEffect({ mipmapBlur: true, levels: 6, intensity: 0.55, radius: 0.72 });
  private readonly composer: EffectComposer;
  private size = '';
  private levels = detailLevels('medium');
  private governor = new Governor(this.levels.length);
  private idleFrameSeconds = 0;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    const { scene, camera } = this;
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.info.autoReset = false;
    this.lighting = new Lighting(this.renderer, scene.add(camera));
    this.composer = new EffectComposer(this.renderer, { frameBufferType: HalfFloatType });
    const { luminanceMaterial } = this.bloom;
    luminanceMaterial.fragmentShader = luminanceMaterial.fragmentShader.replace(
      'texel*mask',
      `texel*mask/max(1.0,l/(${MAX_BLOOM_THRESHOLDS.toFixed(1)}*threshold))`,
    );
    const finish = new EffectPass(
      camera,
      this.bloom,
      new ToneMappingEffect({ mode: ToneMappingMode.ACES_FILMIC }),
      this.vignette,
    );
    finish.dithering = true;
    for (const pass of [new RenderPass(scene, camera), finish]) this.composer.addPass(pass);
  }

  /** The best that is drawn. */
  set quality(quality: Quality) {
    if (quality !== this.levels[0].quality) {
      this.levels = detailLevels(quality);
      this.governor = new Governor(this.levels.length);
      this.displaySeconds = this.idleFrameSeconds;
    }
    this.applyDetail();
  }

  /** The time between frames while nothing is drawn. */
  set displaySeconds(seconds: number) {
    this.idleFrameSeconds = this.governor.displaySeconds = seconds;
  }

  get detail(): Detail {
    return this.levels[this.holdsFrameRate ? this.governor.level : 0];
  }

  /** Call it once a frame, with the real time since the last. */
  govern(frameSeconds: number, isBusy = false): void {
    const { level } = this.governor;
    if (this.holdsFrameRate && this.governor.update(frameSeconds, isBusy) !== level) this.applyDetail();
  }

  /** Afterwards `renderer.info` counts the whole frame. */
  draw(): void {
    const { renderer, camera } = this;
    const { clientWidth, clientHeight } = renderer.domElement;
    if (clientWidth * clientHeight === 0) return;
    // An upright phone draws as many pixels as one on its side.
    const rows = Math.min(clientWidth, clientHeight);
    const scale = this.detail.scale * Math.min(devicePixelRatio, TIERS[this.lighting.quality].maxRows / rows);
    const [width, height] = [clientWidth, clientHeight].map((pixels) => Math.ceil(pixels * scale));
    if (this.size !== `${width} ${height}`) this.composer.setSize(width, height, false);
    this.size = `${width} ${height}`;
    camera.aspect = clientWidth / clientHeight;
    camera.updateProjectionMatrix();
    const threshold = BLOOM_THRESHOLD / renderer.toneMappingExposure;
    Object.assign(this.bloom.luminanceMaterial, { threshold, smoothing: threshold });
    renderer.info.reset();
    this.lighting.update(camera);
    this.composer.render();
  }

  private applyDetail(): void {
    const { quality } = this.detail;
    this.lighting.quality = quality;
    if (this.composer.multisampling !== TIERS[quality].samples) this.composer.multisampling = TIERS[quality].samples;
  }
}
