import { type Box3, type ColorRepresentation, MathUtils, type Object3D, type Vector3Like } from 'three';
import { DEFAULT_DARK_RULES } from '../meter/dark-damage.js';
import { LightMeter, SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import { requirePoint } from '../options/checks.js';
import { tagsOf } from '../scene/tags.js';
import type { Objects } from '../scene/walk.js';
import { Changes } from './changes.js';
import { Drift } from './drift.js';
import { Field } from './field.js';
import { FieldView } from './field-view.js';
import { Grid } from './grid.js';
import { ToxinScene } from './toxin-scene.js';

/** Where a toxin lies, and how finely it is worked out. */
export interface ToxinOptions {
  /** A box around one storey, in world space. */
  readonly bounds: Box3;
  /** Default: the level's own, or 10. */
  readonly safeLux?: number;
  /** The distance between readings. Default 0.25. */
  readonly cellMetres?: number;
  /** How far above the floor it has thinned to nothing. Default 2. */
  readonly heightMetres?: number;
  /** Rays that one `update` may cast. Work beyond that waits for the next. Default 10,000. */
  readonly rayBudget?: number;
  /** These objects are no floor and cast no shadow on the field, as for the player's own body. Lights shine all the same. */
  readonly ignore?: Objects;
  /** The colour of its fog and motes, unless they are given another. Default green. */
  readonly color?: ColorRepresentation;
}

interface ToxinParts {
  readonly field: Field;
  readonly drift: Drift;
  readonly changes: Changes;
  readonly scene: ToxinScene;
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
  /** A copy of the box that it was given. Changing it moves nothing. */
  readonly bounds: Box3;
  /** The least light that clears it. */
  readonly safeLux: number;
  /** How far above the floor it has thinned to nothing. At least 0.5. */
  readonly heightMetres: number;
  /** Undefined for the default green. */
  readonly color: ColorRepresentation | undefined;
  /** The sum of every update's seconds. The fog rolls by it, and so rests when the game does. */
  elapsedSeconds = 0;
  /** By the last `update` or `settle`. */
  raysCast = 0;

  private readonly rayBudget: number;
  private parts: ToxinParts | undefined;

  constructor(
    /** Whose readings it follows. */
    readonly meter: LightMeter,
    options: ToxinOptions,
  ) {
    const {
      bounds,
      safeLux = meter?.scene && safeLuxOf(meter.scene),
      cellMetres = 0.25,
      heightMetres = 2,
      rayBudget = 10_000,
      ignore,
      color,
    } = options ?? {};
    if (!(meter instanceof LightMeter)) throw new TypeError('Toxin needs a LightMeter, and then its options.');
    if (bounds?.isBox3 !== true) throw new TypeError('Toxin needs { bounds }: a Box3 around one storey.');
    const { min, max } = bounds;
    if (!(max.x > min.x && max.z > min.z && max.y - min.y >= SAFETY_HEIGHT_METRES)) {
      throw new RangeError(
        `A toxin's bounds need a width, a length, and a height of ${SAFETY_HEIGHT_METRES} m or more.`,
      );
    }
    for (const corner of [min, max]) requirePoint(corner);
    for (const [name, value] of Object.entries({ safeLux, cellMetres, heightMetres, rayBudget })) {
      if (!(value > 0 && (value < Infinity || name === 'rayBudget')))
        throw new RangeError(`${name} must be more than 0, not ${value}.`);
    }
    if (![ignore].flat().every((object) => !object || object.isObject3D))
      throw new TypeError('ignore must be an object of the scene, or a list of them.');
    this.bounds = bounds.clone();
    this.safeLux = safeLux;
    this.heightMetres = Math.max(heightMetres, 2 * SAFETY_HEIGHT_METRES);
    this.color = color;
    this.rayBudget = rayBudget;
    const grid = new Grid(this.bounds, cellMetres);
    const scene = ToxinScene.join(meter);
    const field = new Field(grid, scene, safeLux, ignore);
    const drift = new Drift(field, safeLux);
    const changes = new Changes(field, drift, scene, ignore);
    this.parts = { field, scene, drift, changes, view: new FieldView(field, drift) };
  }

  /** Whether the field has caught up with the scene. It has not while work waits for the budget. */
  get isCurrent(): boolean {
    return this.live().field.waiting.size === 0;
  }

  /** Takes in what the meter's updates have seen, and lets the toxin clear and creep back. */
  update(seconds: number): void {
    if (!(seconds >= 0 && seconds < Infinity))
      throw new RangeError(`seconds must be finite, 0 or more, not ${seconds}.`);
    this.elapsedSeconds += seconds;
    this.advance(this.rayBudget, seconds);
  }

  /** Jumps to the steady state, whatever it costs, as after loading. */
  settle(): void {
    this.advance(Infinity, Infinity);
  }

  /**
   * From 0 (clear) to 1. It is the most of the four readings around the point, so it errs toward fog at an edge.
   * Outside the bounds, and inside a displacer, it is 0.
   */
  densityAt(point: Vector3Like): number {
    requirePoint(point);
    const { field, drift } = this.live();
    const { columns, rows, cellMetres, bounds } = field.grid;
    const { x, y, z } = point;
    if (x < bounds.min.x || x > bounds.max.x || z < bounds.min.z || z > bounds.max.z || y > bounds.max.y) return 0;
    const [u, v] = [(x - bounds.min.x) / cellMetres, (z - bounds.min.z) / cellMetres];
    const nearest = Math.round(v) * columns + Math.round(u);
    if (y < Math.min(bounds.min.y, field.floorMetres[nearest]) - 0.01) return 0;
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
    return mostAbove < -0.05 ? 1 : density;
  }

  /** Stops following the meter. Any later update or query throws. */
  dispose(): void {
    this.parts?.changes.dispose();
    this.parts?.scene.leave();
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

  private advance(rayBudget: number, seconds: number): void {
    const { field, drift, changes } = this.live();
    changes.apply();
    this.raysCast = field.refresh(rayBudget, drift.wake);
    drift.advance(seconds);
  }
}

export function requireToxin(toxin: Toxin): Toxin {
  if (toxin instanceof Toxin) return toxin;
  throw new TypeError('A Toxin is needed: make one with new Toxin(meter, { bounds }).');
}

/** From the scene, or from a level that has been added to it. */
export function safeLuxOf(scene: Object3D): number {
  let safeLux: number | undefined;
  scene.traverse((object) => {
    safeLux ??= tagsOf(object).safeLux;
  });
  return safeLux ?? DEFAULT_DARK_RULES.safeLux;
}
