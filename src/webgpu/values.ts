import { FloatType, type Texture, type WebGPURenderer } from 'three/webgpu';
import { FrameValues } from '../picture/frame-values.js';

export class WebGPUValues extends FrameValues {
  /** @param noFog Is bound until there is fog, and is the same kind of texture. */
  constructor(
    protected readonly renderer: WebGPURenderer,
    noFog: Texture,
  ) {
    super();
    this.gloamFog = noFog;
  }

  get gloamIsMultisampled(): boolean {
    return this.renderer.currentSamples > 0;
  }

  /** The scene always goes to a target first. One of full floats is for reading, and any other is on its way to the screen. */
  get gloamDither(): number {
    return this.renderer.getRenderTarget()?.texture.type === FloatType ? 0 : 1 / 255;
  }

  /** It changes when any of the textures is replaced. A target's version goes up only when it is made again. */
  get texturesKey(): string {
    const drawn = [this.gloamAtlas, this.gloamFilters, this.gloamFog].map((each) => `${each?.id}.${each?.version}`);
    return `${this.gloamLights?.id} ${this.gloamBounceTable.id} ${drawn}`;
  }
}
