import { Gloam } from 'gloam';
import { type Level, loadLevel } from 'gloam/level';
import type { BaseLighting, Quality } from 'gloam/render';
import { ACESFilmicToneMapping, AnimationMixer, CatmullRomCurve3, PerspectiveCamera, Scene, Vector3 } from 'three';
import type { EitherRenderer } from '../src/viewer/graphics.js';
import type { Machine } from './machine.js';

function askedFor(name: string, max: number): number | undefined {
  const value = Math.round(Number(new URLSearchParams(location.search).get(name)));
  return value > 0 ? Math.min(value, max) : undefined;
}

const ROWS = askedFor('rows', 2160) ?? 720;
/** The same on every machine unless the address says otherwise, so that times can be compared. */
export const FLIGHT_PIXELS = { width: Math.round((ROWS * 16) / 9), height: ROWS } as const;
const FRAMES = 240;
/** A slow machine draws fewer frames of the same flight, so as to finish in about this time. */
const BUDGET_MILLISECONDS = 6000;
const MIN_FRAMES = 4;

/** In at the door, through the fog, and up over the deck. */
const ROUTE = new CatmullRomCurve3([
  new Vector3(0, 1.65, 13.3),
  new Vector3(0.5, 1.65, 6),
  new Vector3(-3, 1.5, -0.5),
  new Vector3(0, 3.4, -8),
  new Vector3(3.4, 5, -2),
  new Vector3(3.4, 5.2, 10),
]);
const GAZE = new CatmullRomCurve3([new Vector3(0.2, 1.5, 0), new Vector3(1, 1.2, -12), new Vector3(-6, 0, 0)]);

export interface FlightTimes {
  readonly frames: number;
  readonly meanMilliseconds: number;
  readonly slowestMilliseconds: number;
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** A fixed flight through the sample level, with its fog and motes, and its searchlight and crate moving. */
export class Flight {
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(64, FLIGHT_PIXELS.width / FLIGHT_PIXELS.height, 0.05, 500);
  private readonly mixer = new AnimationMixer(this.scene);
  private readonly gloam: Gloam<BaseLighting<EitherRenderer>>;

  static async load(machine: Machine): Promise<Flight> {
    const level = await loadLevel(new URL('../examples/pump-hall.glb', import.meta.url));
    await level.bounce?.prepare();
    return new Flight(machine, level);
  }

  private constructor(
    private readonly machine: Machine,
    private readonly level: Level,
  ) {
    const { renderer } = machine.graphics;
    const lighting = machine.graphics.createLighting(this.scene.add(level.scene));
    this.gloam = new Gloam(this.scene, { lighting, motes: true });
    for (const clip of level.animations) this.mixer.clipAction(clip).play();
    renderer.setRenderTarget(null);
    renderer.setSize(FLIGHT_PIXELS.width, FLIGHT_PIXELS.height, false);
    renderer.toneMapping = ACESFilmicToneMapping;
    renderer.toneMappingExposure = level.exposure ?? 1.5 / level.safeLux;
  }

  async time(quality: Quality): Promise<FlightTimes> {
    this.gloam.lighting.quality = quality;
    // The first frame compiles, and draws every shadow. The second shows how many more there is time for.
    await this.timeFrame(0);
    const affordable = Math.floor(BUDGET_MILLISECONDS / (await this.timeFrame(0)));
    const frames = askedFor('frames', FRAMES) ?? Math.max(MIN_FRAMES, Math.min(FRAMES, affordable));
    const times: number[] = [];
    for (let frame = 0; frame < frames; frame++) times.push(await this.timeFrame((frame + 0.5) / frames));
    return {
      frames,
      meanMilliseconds: times.reduce((sum, time) => sum + time) / frames,
      slowestMilliseconds: Math.max(...times),
    };
  }

  dispose(): void {
    for (const part of [this.gloam, this.level]) part.dispose();
  }

  /** Only the drawing is timed. It waits for the GPU, so the screen's refresh rate plays no part. */
  private async timeFrame(progress: number): Promise<number> {
    const { machine, camera } = this;
    await nextFrame();
    this.mixer.setTime((progress * FRAMES) / 60);
    this.gloam.update(1 / 60);
    // The bounce costs as much to draw whether or not it has caught up.
    for (const toxin of this.gloam.toxins) toxin.settleField();
    ROUTE.getPointAt(progress, camera.position);
    camera.lookAt(GAZE.getPoint(progress));
    const start = performance.now();
    this.gloam.lighting.update(camera);
    machine.graphics.renderer.render(this.scene, camera);
    await machine.finish();
    return performance.now() - start;
  }
}
