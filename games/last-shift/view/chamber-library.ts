import type { Lighting } from 'gloam/render';
import { type Camera, RectAreaLight } from 'three';
import { Chamber } from '../rules/chamber.js';
import { type ChamberAssets, loadChamber } from '../rules/chamber-assets.js';
import { CHAMBER_NAMES, type ChamberName } from '../rules/progress.js';
import { ChamberView } from './chamber-view.js';
import { Hood } from './fittings.js';
import type { Surfaces } from './surfaces.js';

/** What a chamber that is being made ready may take from each frame of play. */
const AHEAD = { rays: 800, restMilliseconds: 16 };
const RETRY_MILLISECONDS = 3000;

const rest = (milliseconds: number): Promise<void> => new Promise((resume) => setTimeout(resume, milliseconds));

/** Fetches chambers as they are needed, makes them ready between frames, and frees those left behind. */
export class ChamberLibrary {
  /** By stage, those that are ready. */
  readonly assets: (ChamberAssets | undefined)[] = [];
  readonly views = new Map<number, ChamberView>();
  /** Whether the last fetch failed. It is tried again until it arrives. */
  isCutOff = false;
  private readonly jobs = new Map<number, { isAwaited: boolean; done: Promise<void> }>();
  private wanted: readonly number[] = [];

  constructor(
    private readonly lighting: Lighting,
    private readonly camera: Camera,
    private readonly surfaces: Surfaces,
  ) {}

  /** Compiles every shader that any chamber needs. The swatches are never freed, so three keeps those. */
  async warmUp(draw: () => void): Promise<void> {
    const view = this.viewOf(await this.fetch('swatches' as ChamberName));
    const hooded = new RectAreaLight();
    new Hood(hooded);
    await this.lighting.prepare(view.root.add(...hooded.children), this.camera);
    // Fog and motes get their shaders only by being drawn.
    view.assets.meter.update();
    for (const toxin of view.toxins) toxin.settle();
    view.enter();
    draw();
    view.leave();
  }

  /** As fast as it can. It rejects if the file does not arrive. */
  async load(stage: number, onProgress?: (share: number) => void): Promise<void> {
    this.wanted = [...this.wanted, stage];
    await this.start(stage, true, onProgress);
  }

  /** Keeps only these stages. Any that is missing is fetched, gently unless the player is waiting for it. */
  keep(stages: readonly number[], awaited?: number): void {
    this.wanted = stages.filter((stage) => stage < CHAMBER_NAMES.length);
    for (const [stage, view] of this.views) {
      if (stages.includes(stage)) continue;
      view.dispose();
      this.views.delete(stage);
      this.jobs.delete(stage);
      this.assets[stage] = undefined;
    }
    for (const stage of this.wanted) this.start(stage, stage === awaited);
  }

  private start(stage: number, isAwaited: boolean, onProgress?: (share: number) => void): Promise<void> {
    const running = this.jobs.get(stage);
    if (running) {
      running.isAwaited ||= isAwaited;
      return running.done;
    }
    const job = { isAwaited, done: Promise.resolve() };
    job.done = this.prepare(stage, job, onProgress);
    // Whoever keeps the stage asks for it again.
    job.done.catch(async (error) => {
      if (!this.isCutOff) console.error(error);
      this.isCutOff = true;
      await rest(RETRY_MILLISECONDS);
      this.jobs.delete(stage);
    });
    this.jobs.set(stage, job);
    return job.done;
  }

  private fetch(name: ChamberName): Promise<ChamberAssets> {
    return loadChamber(name, new URL(`../levels/${name}.glb`, import.meta.url));
  }

  private viewOf(assets: ChamberAssets): ChamberView {
    const view = new ChamberView(assets, this.lighting);
    this.surfaces.apply(view.root);
    return view;
  }

  private async prepare(
    stage: number,
    job: { readonly isAwaited: boolean },
    onProgress?: (share: number) => void,
  ): Promise<void> {
    const assets = await this.fetch(CHAMBER_NAMES[stage]);
    this.isCutOff = false;
    const { level, meter } = assets;
    const view = this.viewOf(assets);
    // So that all is solved as the player will find it, with its lamps off and its doors shut.
    const atStart = new Chamber(level, meter);
    const gently = async (isDone: () => boolean, step: () => void): Promise<void> => {
      while (!isDone() && !job.isAwaited && this.wanted.includes(stage)) {
        step();
        await rest(AHEAD.restMilliseconds);
      }
    };
    const { bounce } = level;
    if (bounce) {
      const { rayBudget } = bounce;
      bounce.rayBudget = AHEAD.rays;
      await gently(
        () => bounce.isReady,
        () => meter.update(),
      );
      bounce.rayBudget = rayBudget;
      if (!bounce.isReady && this.wanted.includes(stage)) await bounce.prepare({ onProgress });
    }
    for (const toxin of view.toxins) {
      await gently(
        () => toxin.isCurrent,
        () => toxin.update(0),
      );
      if (this.wanted.includes(stage)) toxin.settle();
    }
    await this.lighting.prepare(view.root, this.camera);
    atStart.dispose();
    this.views.set(stage, view);
    this.assets[stage] = assets;
  }
}
