import { LightMeter } from 'gloam';
import { Lighting } from 'gloam/render';
import { type Camera, FloatType, Group, type Object3D, Scene, type WebGLRenderer, WebGLRenderTarget } from 'three';
import { luminance } from '../src/light/photometry.js';
import type { LuxPicture } from './agreement.js';

export type Rgb = readonly [number, number, number];

export interface Picture extends LuxPicture {
  /** π times the pixel, whose row counts from the bottom. */
  rgb(x: number, y: number): Rgb;
}

export interface Outcome {
  readonly passed: boolean;
  /** What was found, in a sentence. */
  readonly finding: string;
  /** Small square pictures to show, from 0 to 1, by caption. */
  readonly views?: Readonly<Record<string, (x: number, y: number) => Rgb>>;
}

export interface Check {
  readonly name: string;
  run(studio: Studio): Outcome;
}

export const PICTURE_PIXELS = 128;

/** One scene, meter and `Lighting` for all the checks, so that each shader is compiled once. */
export class Studio {
  readonly scene = new Scene();
  readonly meter = new LightMeter(this.scene, { shadowSamples: 256 });
  readonly lighting: Lighting;
  private readonly set = new Group();

  constructor(readonly renderer: WebGLRenderer) {
    this.lighting = new Lighting(renderer, this.scene.add(this.set));
  }

  /** These take the place of all that was in the scene. */
  arrange(...objects: Object3D[]): void {
    this.set.clear().add(...objects);
    this.meter.update();
  }

  drawInto(target: WebGLRenderTarget | null, camera: Camera): void {
    this.renderer.setRenderTarget(target);
    // The fog is sized for the target of the frame before.
    for (let frame = 0; frame < 2; frame++) {
      this.lighting.update(camera);
      this.renderer.render(this.scene, camera);
    }
  }

  photograph(camera: Camera, size = PICTURE_PIXELS): Picture {
    if (!this.renderer.extensions.has('EXT_color_buffer_float'))
      throw new Error('This GPU cannot draw to 32-bit floats, which the check needs and the games do not.');
    const target = new WebGLRenderTarget(size, size, { type: FloatType });
    const pixels = new Float32Array(size * size * 4);
    this.drawInto(target, camera);
    this.renderer.readRenderTargetPixels(target, 0, 0, size, size, pixels);
    target.dispose();
    const rgb = (x: number, y: number): Rgb => {
      const [r, g, b] = pixels.subarray((y * size + x) * 4);
      return [Math.PI * r, Math.PI * g, Math.PI * b];
    };
    const lux = (x: number, y: number): number => luminance(...rgb(x, y));
    return { size, rgb, lux };
  }

  dispose(): void {
    this.lighting.dispose();
    this.meter.dispose();
  }
}
