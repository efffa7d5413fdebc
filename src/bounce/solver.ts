import type { Box3, Object3D } from 'three';
import type { BounceField } from '../diffuse/bounce-field.js';
import type { Emitter } from '../light/emitter.js';
import type { Work } from '../scene/work.js';
import { type Effort, Lane } from './effort.js';
import { rebuild, STAGES } from './rebuilder.js';
import type { SceneView } from './scene-view.js';
import { SolverParts } from './solver-parts.js';
import { SurfaceChanges } from './surface-changes.js';
import type { Zone } from './zones.js';

/** A scene that never rests would never converge, so the first solve stops waiting after so many sweeps. */
const MAX_FIRST_SWEEPS = 100;

/** Keeps a field up to date with a scene, within a budget. */
export class Solver {
  /** Whether the first solve is done, and until then, how far it has got. */
  isReady = false;
  progress = 0;
  readonly parts: SolverParts;
  private readonly changes: SurfaceChanges;
  private first: Work<void> | undefined;
  private readonly lampLane: Lane;
  private readonly lanes: readonly Lane[];
  private readonly unsubscribes: (() => void)[];
  /** What showing the result cost in the last update, which the next leaves room for. */
  private displayRays = 0;

  constructor(
    readonly field: BounceField,
    scene: SceneView,
    private readonly effort: Effort,
    private readonly onChange: (region: Box3, hasFaded: boolean) => void,
  ) {
    this.parts = new SolverParts(field, scene, effort);
    const { surfaces, lamps, sky, radiosity, lampLight } = this.parts;
    const changes = new SurfaceChanges(this.parts);
    this.changes = changes;
    this.first = surfaces.during(this, this.solveFirst());
    this.lampLane = new Lane(
      0.25,
      () => lamps.hasWaiting,
      () => lamps.refreshWaiting(),
    );
    this.lanes = [
      new Lane(
        0.4,
        () => changes.hasWaiting && !surfaces.isBehind,
        () => surfaces.during(this, changes.follow()),
      ),
      this.lampLane,
      new Lane(
        0.1,
        () => lampLight.changed.size > 0,
        () => this.shadeChanged(),
      ),
      new Lane(
        0.2,
        () => radiosity.waitingCount > 0,
        () => radiosity.relax(),
      ),
      new Lane(
        0.05,
        () => changes.hasWaitingFar,
        () => changes.followFar(),
      ),
    ];
    surfaces.listeners.add(changes.note);
    this.unsubscribes = [
      () => surfaces.listeners.delete(changes.note),
      () => surfaces.jobs.delete(this),
      scene.lights.subscribe((before, after) => {
        const { kind, light } = (before ?? after) as Emitter;
        if (kind.name === 'hemisphere') sky.noteChange();
        else if (kind.source !== 'fill') lamps.noteLight(light);
      }),
      scene.blockers.subscribe(({ box }) => lamps.noteBlocker(box)),
    ];
  }

  get isCurrent(): boolean {
    const { lamps, display, surfaces } = this.parts;
    return this.isReady && !this.hasWork && !surfaces.isBehind && display.easing.size === 0 && lamps.isCurrent;
  }

  /** Whether meshes have come, gone or moved that it has yet to follow. */
  get hasStaleSurfaces(): boolean {
    return this.changes.hasWaiting;
  }

  /** Call after the scene has been looked at. With a budget of Infinity it jumps to the steady state. */
  advance(root: Object3D, budget: number): void {
    const { effort } = this;
    const { radiosity, display } = this.parts;
    const isExact = budget === Infinity || !this.isReady;
    const end = effort.spent + budget - Math.min(this.displayRays, budget / 2);
    this.takeChanges(root, isExact, budget);
    while (this.first && effort.spent < end) if (this.first.next().done) this.first = undefined;
    if (this.first) return;
    // Whatever taking changes in has cost, the work goes on.
    this.work(Math.max(end - effort.spent, budget / 4));
    this.fade();
    const before = effort.spent;
    display.smooth(radiosity.gathered);
    radiosity.gathered.clear();
    for (const zone of [...display.easing]) if (display.ease(zone, isExact)) this.tell(zone, false);
    this.displayRays = isExact ? 0 : effort.spent - before;
    [this.isReady, this.progress] = [true, 1];
  }

  dispose(): void {
    for (const unsubscribe of this.unsubscribes) unsubscribe();
  }

  private get hasWork(): boolean {
    return this.lanes.some(({ hasWork }) => hasWork);
  }

  private *solveFirst(): Work<void> {
    const { parts, effort } = this;
    const { finishes, glows, radiosity, display, probes } = parts;
    for (const mesh of new Set(parts.surfaces.placements.meshes))
      if (mesh) yield* glows.survey(finishes.coveringOf(mesh));
    yield* rebuild(parts, undefined, (share) => {
      this.progress = share;
    });
    yield* this.shadeChanged();
    const start = effort.spent;
    for (const _ of radiosity.relax()) {
      const sweeps = (effort.spent - start) / probes.ids.end;
      if (sweeps > MAX_FIRST_SWEEPS) break;
      this.progress = STAGES.light + ((1 - STAGES.light) * sweeps) / (sweeps + 10);
      yield;
    }
    for (const zone of radiosity.gathered) yield display.smooth([zone]);
    for (const zone of [...display.easing]) yield void display.ease(zone, true);
    radiosity.gathered.clear();
  }

  /** Each lane has its share, and then what is left goes to them in order. */
  private work(budget: number): void {
    const { effort, lanes } = this;
    const end = effort.spent + budget;
    for (const lane of lanes) lane.run(effort, effort.spent + lane.share * budget);
    while (effort.spent < end && this.hasWork) for (const lane of lanes) lane.run(effort, end);
  }

  private takeChanges(root: Object3D, isExact: boolean, budget: number): void {
    const { lamps, lampLight, sky, zones, radiosity, fading } = this.parts;
    const shadedLater = [...lampLight.changed];
    lampLight.changed.clear();
    lamps.apply(isExact);
    const hasLost = this.changes.look(root) || lamps.hasLost;
    // Its new pool comes before the old one is missed, or the room would blink.
    if (lamps.hasJumped && this.isReady) this.lampLane.run(this.effort, this.effort.spent + budget / 2);
    lamps.hasLost = lamps.hasJumped = false;
    if (sky.isStale) {
      const changeNits = sky.refresh();
      radiosity.setSourceNits(zones.sky, sky.meanNits, changeNits);
    }
    for (const zone of hasLost && this.isReady ? lampLight.changed : []) {
      const before = zone.ownNits;
      lampLight.changed.delete(zone);
      radiosity.shade(zone);
      fading.noteLoss(zone, before - zone.ownNits);
    }
    for (const zone of shadedLater) lampLight.changed.add(zone);
    this.fade();
  }

  private fade(): void {
    const { radiosity, fading } = this.parts;
    if (!this.isReady) radiosity.bereft.clear();
    if (radiosity.bereft.size > 0) for (const zone of fading.apply()) this.tell(zone, true);
  }

  private *shadeChanged(): Work<void> {
    const { lampLight, radiosity } = this.parts;
    for (const zone of [...lampLight.changed]) if (lampLight.changed.delete(zone)) yield radiosity.shade(zone);
  }

  private tell({ brick }: Zone, hasFaded: boolean): void {
    if (!this.isReady) return;
    const { layout } = this.parts;
    const box = layout.boxOfBrick(brick);
    // Its probes are corners of the cells before it too, and an empty brick is one cell.
    box.min.subScalar(this.field.cellMetres);
    for (const before of layout.bricksIn(box.clone().expandByScalar(-0.01)))
      if (this.field.bricks[before] > 0) box.union(layout.boxOfBrick(before));
    this.onChange(box, hasFaded);
  }
}
