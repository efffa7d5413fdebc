import { LightMeter } from 'gloam';
import { type Camera, FloatType, Group, type Object3D, Scene, WebGLRenderTarget } from 'three';
import { luminance } from '../src/light/photometry.js';
import type { BaseLighting } from '../src/picture/index.js';
import type { EitherRenderer } from '../src/viewer/graphics.js';
import type { LuxPicture } from './agreement.js';
import type { Machine } from './machine.js';
import { readPixels } from './read-pixels.js';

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
  run(studio: Studio): Promise<Outcome>;
}

export const PICTURE_PIXELS = 128;

/** One scene, meter and `Lighting` for all the checks, so that each shader is compiled once. */
export class Studio {
  readonly scene = new Scene();
  readonly meter = new LightMeter(this.scene, { shadowSamples: 256 });
  readonly lighting: BaseLighting<EitherRenderer>;
  private readonly set = new Group();
  private drawnPixels = 0;

  constructor(private readonly machine: Machine) {
    this.lighting = machine.graphics.createLighting(this.scene.add(this.set));
  }

  /** These take the place of all that was in the scene. */
  arrange(...objects: Object3D[]): void {
    this.set.clear().add(...objects);
    this.meter.update();
  }

  /** Draws into a target, and gives its numbers. */
  expose(
    target: WebGLRenderTarget,
    camera: Camera,
    Numbers?: Parameters<typeof readPixels>[2],
  ): ReturnType<typeof readPixels> {
    const { renderer } = this.lighting;
    renderer.setRenderTarget(target);
    // The fog is sized for the target of the frame before.
    for (let frames = this.drawnPixels === target.width ? 1 : 2; frames > 0; frames--) {
      this.lighting.update(camera);
      renderer.render(this.scene, camera);
    }
    this.drawnPixels = target.width;
    return readPixels(renderer, target, Numbers);
  }

  async photograph(camera: Camera, size = PICTURE_PIXELS): Promise<Picture> {
    if (!this.machine.drawsFullFloats)
      throw new Error('This GPU cannot draw to 32-bit floats, which the check needs and the games do not.');
    const target = new WebGLRenderTarget(size, size, { type: FloatType });
    const pixels = await this.expose(target, camera);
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
