import { type Box3, type ColorRepresentation, MathUtils, type Vector3Like } from 'three';
import { LightMeter, SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import { requireNoOthers, requirePoint } from '../options/checks.js';
import { Changes } from './changes.js';
import { FieldView } from './field-view.js';
import { Grid } from './grid.js';
import { LightParts } from './light-parts.js';
import { type ToxinOptions, type ToxinSettings, toxinSettings } from './toxin-options.js';
import { ToxinScene } from './toxin-scene.js';

export { safeLuxOf, type ToxinOptions } from './toxin-options.js';

/** @internal A point this far under the bounds and the floor is outside. */
export const BELOW_BOUNDS_METRES = 0.01;
/** @internal A point this far under the floor all round it is buried. */
export const BURIED_METRES = 0.05;

interface ToxinParts {
  readonly light: LightParts;
  readonly changes: Changes;
  readonly view: FieldView;
}

/**
 * A fog that lies on the floor wherever the light is not safe. It needs no GPU: `Lighting` draws it.
 *
 * ```ts
 * const toxin = new Toxin(meter, { bounds });
 * toxin.settle();
 * toxin.update(seconds); // each tick, after meter.update()
 * ```
 */
export class Toxin {
  /** The sum of every update's seconds. The fog rolls by it, and so rests when the game does. */
  elapsedSeconds = 0;
  /** By the last `update` or `settle`. */
  raysCast = 0;

  private settings: ToxinSettings;
  private shownBounds: Box3;
  private parts: ToxinParts | undefined;

  constructor(
    /** Whose readings it follows. */
    readonly meter: LightMeter,
    options: ToxinOptions,
  ) {
    if (!(meter instanceof LightMeter)) throw new TypeError('Toxin needs a LightMeter, and then its options.');
    this.settings = toxinSettings(options, meter.scene);
    this.shownBounds = this.settings.bounds.clone();
    this.parts = this.build(this.settings);
  }

  /** A copy of the box that it was given. Changing it moves nothing: call `set`. */
  get bounds(): Box3 {
    return this.shownBounds;
  }

  /** The least light that clears it. */
  get safeLux(): number {
    return this.settings.safeLux;
  }

  /** How far above the floor it has thinned to nothing. At least 0.5. */
  get heightMetres(): number {
    return this.settings.heightMetres;
  }

  /** Undefined for the default green. */
  get color(): ColorRepresentation | undefined {
    return this.settings.color;
  }

  /** Whether the field has caught up with the scene. It has not while work waits for the budget. */
  get isCurrent(): boolean {
    const { scheduler, safety } = this.live().light;
    return scheduler.isIdle && safety.isCurrent;
  }

  /**
   * Changes options while it runs, and its fog and motes follow. `undefined` brings back an option's default. Another
   * `bounds` or `cellMetres` builds and settles the field again at once, which costs as much as a new toxin.
   */
  set(changes: Partial<ToxinOptions>): void {
    const { light, changes: followed } = this.live();
    // A level's volume has a node too.
    const { bounds, safeLux, cellMetres, heightMetres, rayBudget, ignore, color, node, ...others } = changes as Record<
      string,
      unknown
    >;
    requireNoOthers(others, 'bounds, safeLux, cellMetres, heightMetres, rayBudget, ignore, color');
    const [before, now] = [this.settings, toxinSettings({ ...this.settings, ...changes }, this.meter.scene)];
    if (!now.bounds.equals(before.bounds) || now.cellMetres !== before.cellMetres) {
      const parts = this.build(now);
      parts.light.drift.version = light.drift.version + 1;
      this.dispose();
      [this.parts, this.settings, this.shownBounds] = [parts, now, now.bounds.clone()];
      this.settleField();
      return;
    }
    this.settings = now;
    light.field.ignore = now.ignore;
    if (now.safeLux === before.safeLux) return;
    light.safety.setSafeLux(now.safeLux);
    followed.sources.replan();
  }

  /** Takes in what the meter's updates have seen, and lets the toxin clear and creep back. */
  update(seconds: number): void {
    if (!(seconds >= 0 && seconds < Infinity))
      throw new RangeError(`seconds must be finite, 0 or more, not ${seconds}.`);
    this.elapsedSeconds += seconds;
    this.advance(this.settings.rayBudget, seconds);
  }

  /** Jumps to the steady state, whatever it costs, as after loading. So does the scene's `Bounce`, if it has one. */
  settle(): void {
    this.live().light.scene.diffuse.bounce.source?.object.settle();
    this.settleField();
  }

  /** @internal As `settle`, with the bounce as far as it has got. */
  settleField(): void {
    this.advance(Infinity, Infinity);
    this.field.settleCount++;
  }

  /**
   * From 0 (clear) to 1. It is the most of the four readings around the point, so it errs toward fog at an edge.
   * Outside the bounds, and inside a displacer, it is 0.
   */
  densityAt(point: Vector3Like): number {
    requirePoint(point);
    const { field, drift } = this.live().light;
    const { columns, rows, cellMetres, bounds } = field.grid;
    const { x, y, z } = point;
    if (x < bounds.min.x || x > bounds.max.x || z < bounds.min.z || z > bounds.max.z || y > bounds.max.y) return 0;
    const [u, v] = [(x - bounds.min.x) / cellMetres, (z - bounds.min.z) / cellMetres];
    const nearest = Math.round(v) * columns + Math.round(u);
    if (y < Math.min(bounds.min.y, field.floorMetres[nearest]) - BELOW_BOUNDS_METRES) return 0;
    if (y >= field.maskBottomMetres[nearest] && y <= field.maskTopMetres[nearest]) return 0;

    const first = Math.min(Math.floor(v), rows - 2) * columns + Math.min(Math.floor(u), columns - 2);
    let [density, mostAbove] = [0, -Infinity];
    for (let corner = 0; corner < 4; corner++) {
      const node = first + (corner >> 1) * columns + (corner & 1);
      const above = y - field.floorMetres[node];
      mostAbove = Math.max(mostAbove, above);
      density = Math.max(
        density,
        drift.density[node] * (1 - MathUtils.smoothstep(above, SAFETY_HEIGHT_METRES, this.heightMetres)),
      );
    }
    // Under the floor, as inside a step, no light comes.
    return mostAbove < -BURIED_METRES ? 1 : density;
  }

  /** Stops following the meter. Any later update or query throws. */
  dispose(): void {
    this.parts?.changes.dispose();
    this.parts?.light.scene.leave();
    this.parts = undefined;
  }

  /** @internal */
  get isDisposed(): boolean {
    return this.parts === undefined;
  }

  /** @internal For what draws it. */
  get field(): FieldView {
    return this.live().view;
  }

  private live(): ToxinParts {
    if (this.parts === undefined) throw new Error('This Toxin has been disposed.');
    return this.parts;
  }

  private build({ bounds, cellMetres, safeLux, ignore }: ToxinSettings): ToxinParts {
    const grid = new Grid(bounds, cellMetres);
    const light = new LightParts(grid, ToxinScene.join(this.meter), safeLux, ignore);
    return { light, changes: new Changes(light), view: new FieldView(light) };
  }

  private advance(rayBudget: number, seconds: number): void {
    const { light, changes } = this.live();
    const { scheduler, safety, reader, drift } = light;
    reader.seconds = this.elapsedSeconds;
    scheduler.budget.begin(rayBudget);
    changes.apply();
    safety.reweigh();
    scheduler.run();
    this.raysCast = scheduler.budget.raysCast;
    // What is found late has time to make up.
    drift.advance(scheduler.isLate ? 2 * seconds : seconds);
  }
}

export function requireToxin(toxin: Toxin): Toxin {
  if (toxin instanceof Toxin) return toxin;
  throw new TypeError('A Toxin is needed: make one with new Toxin(meter, { bounds }).');
}
