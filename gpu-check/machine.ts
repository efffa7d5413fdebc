import { REVISION } from 'three';
import packageJson from '../package.json' with { type: 'json' };
import type { Graphics } from '../src/viewer/graphics.js';

// Those that change how Gloam or three.js draws.
const EXTENSIONS = [
  'EXT_color_buffer_float',
  'EXT_color_buffer_half_float',
  'EXT_float_blend',
  'OES_texture_float_linear',
  'EXT_clip_control',
  'WEBGL_multi_draw',
  'KHR_parallel_shader_compile',
];
const FEATURES = ['core-features-and-limits', 'float32-filterable', 'float32-blendable', 'clip-distances'];

/** The GPU under test, through WebGL or WebGPU. */
export class Machine {
  private loss: string | undefined;
  private refusal: string | undefined;

  constructor(readonly graphics: Graphics) {
    const { api, renderer } = graphics;
    if ('queue' in api) {
      api.lost.then(({ message }) => Object.assign(this, { loss: `a lost device: ${message}` }));
      api.addEventListener('uncapturederror', ({ error }) => this.refuse(error.message));
      return;
    }
    renderer.debug.onShaderError = (gl: WebGLRenderingContext, program: unknown, ...shaders: WebGLShader[]) => {
      const logs = shaders.map((shader) => gl.getShaderInfoLog(shader));
      this.refuse([gl.getProgramInfoLog(program as WebGLProgram), ...logs].join(' '));
    };
  }

  /** The report's opening lines. */
  describe(): string[] {
    const { api, backendName, gpuName, suitedQuality } = this.graphics;
    const [limits, lacking] =
      'queue' in api
        ? [
            `${api.limits.maxSampledTexturesPerShaderStage} textures a stage`,
            FEATURES.filter((name) => !api.features.has(name)),
          ]
        : [
            `${api.getParameter(api.MAX_TEXTURE_IMAGE_UNITS)} texture units, ${api.getParameter(api.MAX_SAMPLES)} samples`,
            EXTENSIONS.filter((name) => !api.getExtension(name)),
          ];
    return [
      `Gloam ${packageJson.version}, three.js r${REVISION}`,
      `Browser: ${navigator.userAgent}`,
      `Drawn with: ${backendName}`,
      `GPU: ${gpuName}`,
      `${limits}, suited quality ${suitedQuality}`,
      `Missing: ${lacking.join(', ') || 'nothing'}`,
    ];
  }

  get drawsFullFloats(): boolean {
    const { api } = this.graphics;
    return 'queue' in api || api.getExtension('EXT_color_buffer_float') !== null;
  }

  /** Waits until all that was drawn to the canvas is done. */
  async finish(): Promise<void> {
    const { api } = this.graphics;
    if ('queue' in api) await api.queue.onSubmittedWorkDone();
    else api.readPixels(0, 0, 1, 1, api.RGBA, api.UNSIGNED_BYTE, new Uint8Array(4));
  }

  /** Throws the first complaint that the driver has made since the last call. */
  requireNoRefusal(): void {
    const { refusal } = this;
    this.refusal = undefined;
    if (refusal !== undefined) throw new Error(`The driver refused to draw: ${refusal}`);
  }

  requireNoLoss(): void {
    const { api } = this.graphics;
    const loss = 'queue' in api ? this.loss : api.isContextLost() && 'a lost context';
    if (loss) throw new Error(`The browser took the GPU away (${loss}).`);
  }

  /** Browsers allow a page only a few contexts. */
  dispose(): void {
    const { renderer } = this.graphics;
    renderer.dispose();
    if ('forceContextLoss' in renderer) renderer.forceContextLoss();
  }

  private refuse(complaint: string): void {
    this.refusal ??= complaint.trim();
  }
}
