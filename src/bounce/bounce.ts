import { Box3, type Matrix4, Object3D, Vector3 } from 'three';
import { BounceField, type FinishedWalk } from '../diffuse/bounce-field.js';
import type { RegionListener } from '../diffuse/sources.js';
import { requireNoOthers } from '../options/checks.js';
import type { Objects } from '../scene/walk.js';
import {
  type BounceOptions,
  cellMetresFor,
  checkBounceOptions,
  DEFAULT_RAY_BUDGET,
  HEADROOM_METRES,
} from './bounce-options.js';
import { Effort } from './effort.js';
import { SceneView } from './scene-view.js';
import { Solver } from './solver.js';
import type { Surfaces } from './surfaces.js';

/** The argument of `Bounce.prepare`. */
export interface BouncePrepareOptions {
  /** Called now and then with how much is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** How long `prepare` works before it lets a frame through. */
const SLICE_MILLISECONDS = 12;
/** After so many frames with no meter's update, the picture moves it on. */
const IDLE_FRAMES = 60;

/** A solver, and the options that it was made for. */
interface Solve {
  readonly solver: Solver;
  /** In world space. */
  readonly bounds: Box3;
  /** Where the `Bounce` was, if the bounds were fitted to the scene. A level that moves takes its own along. */
  readonly fittedAt: Matrix4 | undefined;
  readonly cellMetres: number | undefined;
}

/**
 * Bounced light, which the meter reads, `Lighting` draws and the toxin is carved by. It needs no bake, and follows the scene.
 *
 * ```ts
 * const bounce = new Bounce();
 * scene.add(bounce);
 * await bounce.prepare({ onProgress });
 * ```
 */
export class Bounce extends Object3D {
  /** How the meter and `Lighting` know it. */
  readonly isBounce = true;
  /** As three.js names its kinds of object. */
  override readonly type: string = 'Bounce';
  /** In its own space, or undefined for the whole scene. Changing them, or moving it, starts a new solve. The old one serves meanwhile. */
  bounds: Box3 | undefined;
  /** Undefined for the default. Changing it starts a new solve. */
  cellMetres: number | undefined;
  /** It may be changed at any time. */
  rayBudget: number;
  /** It may be changed at any time. */
  ignore: Objects | undefined;
  /** By the last update. */
  raysCast = 0;
  /** @internal The last update's whole work, counted in rays. */
  raysSpent = 0;

  private view: SceneView | undefined;
  private shown: Solve | undefined;
  private coming: Solve | undefined;
  private idleFrames = IDLE_FRAMES;
  private readonly effort = new Effort();
  private readonly listeners = new Map<RegionListener, Pick<BounceOptions, 'ignore'>>();

  constructor({ bounds, cellMetres, rayBudget = DEFAULT_RAY_BUDGET, ignore, ...others }: BounceOptions = {}) {
    super();
    requireNoOthers(others, 'bounds, cellMetres, rayBudget, ignore');
    checkBounceOptions({ bounds, cellMetres, rayBudget, ignore });
    if (bounds) cellMetresFor(bounds, cellMetres);
    [this.bounds, this.cellMetres, this.rayBudget] = [bounds?.clone(), cellMetres, rayBudget];
    this.ignore = ignore;
  }

  /** Whether a first solve is done. Until then the scene is lit as if it were not there. */
  get isReady(): boolean {
    return this.shown !== undefined;
  }

  /** Whether it has caught up with the scene, as of the last update. */
  get isCurrent(): boolean {
    return this.coming === undefined && this.shown?.solver.isCurrent === true;
  }

  /** How much of the solve that is under way is done, from 0 to 1. */
  get progress(): number {
    return (this.coming ?? this.shown)?.solver.progress ?? 0;
  }

  /** The bounds in world space, and the size of cell, of the latest solve. Undefined before the first update. */
  get grid(): { readonly bounds: Box3; readonly cellMetres: number } | undefined {
    const solve = this.coming ?? this.shown;
    return solve && { bounds: solve.bounds.clone(), cellMetres: solve.solver.field.cellMetres };
  }

  /** @internal */
  get field(): BounceField | undefined {
    return this.shown?.solver.field;
  }

  /**
   * Solves a few milliseconds at a time: at first, and again if meshes have come or gone since. Add it to the scene, or to a
   * level that will be added, first.
   */
  async prepare({ onProgress }: BouncePrepareOptions = {}): Promise<void> {
    const view = this.lookAfresh();
    while (this.coming && this.view === view) {
      const end = performance.now() + SLICE_MILLISECONDS;
      do this.advance(1000);
      while (this.coming && performance.now() < end);
      onProgress?.(this.progress);
      await new Promise((resume) => setTimeout(resume));
    }
    // The scene may have changed meanwhile.
    if (this.view === view && this.parent) this.look();
  }

  /** Jumps to the steady state, whatever it costs. */
  settle(): void {
    // A job that is under way holds the surfaces still, so they are looked at again once it is done.
    const { spent, raysCast } = this.effort;
    do {
      this.look();
      this.advance(Infinity);
    } while (this.view?.surfaces.isBehind);
    [this.raysSpent, this.raysCast] = [this.effort.spent - spent, this.effort.raysCast - raysCast];
  }

  /** Frees its memory, and ends a `prepare`. If it is still in a scene, it is solved again. */
  override dispose(): void {
    for (const solve of [this.shown, this.coming]) solve?.solver.dispose();
    this.view = this.shown = this.coming = undefined;
  }

  /** Copies the options, and not the solution. */
  override copy(source: this, recursive?: boolean): this {
    [this.bounds, this.cellMetres, this.rayBudget] = [source.bounds?.clone(), source.cellMetres, source.rayBudget];
    this.ignore = source.ignore;
    return super.copy(source, recursive);
  }

  /** @internal */
  step(caller: 'meter' | 'picture', walk?: FinishedWalk): void {
    this.idleFrames = caller === 'meter' ? 0 : this.listeners.size === 0 ? IDLE_FRAMES : this.idleFrames + 1;
    if (caller === 'picture' && this.idleFrames < IDLE_FRAMES) return;
    this.look({ walk });
    this.advance(this.rayBudget);
  }

  /** @internal */
  follow(listener: RegionListener, follower: Pick<BounceOptions, 'ignore'> = {}): () => void {
    this.listeners.set(listener, follower);
    return () => this.listeners.delete(listener);
  }

  private advance(budget: number): void {
    const { effort, shown, coming } = this;
    const { spent, raysCast } = effort;
    const root = rootOf(this);
    shown?.solver.advance(root, budget);
    coming?.solver.advance(root, budget);
    [this.raysSpent, this.raysCast] = [effort.spent - spent, effort.raysCast - raysCast];
    if (!coming?.solver.isReady) return;
    shown?.solver.dispose();
    [this.shown, this.coming] = [coming, undefined];
    this.tell(coming.solver.field.bounds, false);
  }

  /** As `look`, but it sees past a job that holds the surfaces still, and starts a new solve if they have changed. */
  private lookAfresh(): SceneView {
    const { surfaces } = this.look();
    if (surfaces.isBehind) {
      this.coming?.solver.dispose();
      this.coming = undefined;
      while (surfaces.jobs.size > 0) this.advance(1000);
      this.look();
    }
    // Following the changes instead might never end, where something always moves.
    return this.look({ startsAnew: this.coming === undefined && this.shown?.solver.hasStaleSurfaces });
  }

  /** Takes in the scene and the options. */
  private look({ startsAnew, walk }: { startsAnew?: boolean; walk?: FinishedWalk } = {}): SceneView {
    checkBounceOptions(this);
    if (this.parent === null) throw new Error('Add a Bounce to the scene before it is solved: scene.add(bounce).');
    this.view ??= new SceneView(this.layers, this.effort);
    const { surfaces } = this.view;
    surfaces.setIgnored([this, ...this.listeners.values()].flatMap(({ ignore }) => ignore ?? []));
    this.view.update(rootOf(this), walk);
    const given = this.bounds?.clone().applyMatrix4(this.matrixWorld);
    const serves = (solve: Solve | undefined): boolean =>
      solve !== undefined &&
      solve.cellMetres === this.cellMetres &&
      (given
        ? !solve.fittedAt && solve.bounds.equals(given)
        : solve.fittedAt?.equals(this.matrixWorld) === true && holds(solve.bounds, surfaces.added));
    if (startsAnew || !serves(this.coming ?? this.shown)) {
      const bounds = given ?? boundsAround(surfaces);
      const field = new BounceField(bounds, cellMetresFor(bounds, this.cellMetres));
      const solver = new Solver(field, this.view, this.effort, this.tell);
      this.coming?.solver.dispose();
      this.coming = {
        solver,
        bounds,
        fittedAt: given ? undefined : this.matrixWorld.clone(),
        cellMetres: this.cellMetres,
      };
    }
    surfaces.forgetAdded();
    return this.view;
  }

  private readonly tell: RegionListener = (region, hasFaded) => {
    for (const listener of this.listeners.keys()) listener(region, hasFaded);
  };
}

function rootOf(object: Object3D): Object3D {
  return object.parent ? rootOf(object.parent) : object;
}

function boundsAround(surfaces: Surfaces): Box3 {
  const box = surfaces.isEmpty ? new Box3(new Vector3(), new Vector3()) : surfaces.tightBounds();
  box.max.y += HEADROOM_METRES;
  return box;
}

function holds(bounds: Box3, added: Box3): boolean {
  return added.isEmpty() || bounds.clone().expandByScalar(HEADROOM_METRES).containsBox(added);
}
