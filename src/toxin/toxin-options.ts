import type { Box3, ColorRepresentation, Object3D } from 'three';
import { DEFAULT_DARK_RULES } from '../meter/dark-damage.js';
import { SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import { requirePoint } from '../options/checks.js';
import { tagsOf } from '../scene/tags.js';
import type { Objects } from '../scene/walk.js';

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
  /** The work that one `update` may do, counted in rays. The rest waits for the next. Default 10,000. */
  readonly rayBudget?: number;
  /** These objects are no floor and cast no shadow on the field, as for the player's own body. Lights shine all the same. */
  readonly ignore?: Objects;
  /** The colour of its fog and motes, unless they are given another. Default green. */
  readonly color?: ColorRepresentation;
}

/** A toxin's options, checked and with the defaults filled in. */
export type ToxinSettings = ToxinOptions & Required<Omit<ToxinOptions, 'ignore' | 'color'>>;

export function toxinSettings(options: ToxinOptions, scene: Object3D): ToxinSettings {
  const {
    bounds,
    safeLux = safeLuxOf(scene),
    cellMetres = 0.25,
    heightMetres = 2,
    rayBudget = 10_000,
    ignore,
    color,
  } = options ?? {};
  if (bounds?.isBox3 !== true) throw new TypeError('Toxin needs { bounds }: a Box3 around one storey.');
  const { min, max } = bounds;
  if (!(max.x > min.x && max.z > min.z && max.y - min.y >= SAFETY_HEIGHT_METRES)) {
    throw new RangeError(`A toxin's bounds need a width, a length, and a height of ${SAFETY_HEIGHT_METRES} m or more.`);
  }
  for (const corner of [min, max]) requirePoint(corner);
  for (const [name, value] of Object.entries({ safeLux, cellMetres, heightMetres, rayBudget })) {
    if (!(value > 0 && (value < Infinity || name === 'rayBudget')))
      throw new RangeError(`${name} must be more than 0, not ${value}.`);
  }
  if (![ignore].flat().every((object) => !object || object.isObject3D))
    throw new TypeError('ignore must be an object of the scene, or a list of them.');
  const height = Math.max(heightMetres, 2 * SAFETY_HEIGHT_METRES);
  return { bounds: bounds.clone(), safeLux, cellMetres, heightMetres: height, rayBudget, ignore, color };
}

/** From the scene, or from a level that has been added to it. */
export function safeLuxOf(scene: Object3D): number {
  let safeLux: number | undefined;
  scene.traverse((object) => {
    safeLux ??= tagsOf(object).safeLux;
  });
  return safeLux ?? DEFAULT_DARK_RULES.safeLux;
}
