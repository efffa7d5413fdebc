// What an artist has changed in a level since it was exported.

import { MathUtils } from 'three';
import * as v from 'valibot';
import { numbers, positive, settings, text, whole, yesOrNo } from '../../options/schema-parts.js';
import { sunPresets } from '../../scene/tag-schemas.js';
import { entityKind, entityState } from '../entities.js';
import { isSame } from '../json.js';
import { type LayerImages, paintChoice } from '../palette.js';
import type { PaintPiece } from './paint-pieces.js';

const { nullable, optional } = v;
const address = { name: text, nth: whole };

/** `was` is the export's and `now` the artist's. With both, they hold only what differs. */
export const entityEdit = settings({
  ...address,
  kind: entityKind,
  /** Where it is in the saved level, if that differs. */
  savedAs: optional(settings(address)),
  /** What its place was relative to. `nth` counts the objects of that name before it. */
  parent: optional(settings({ name: text, nth: optional(whole), matrix: numbers(16) })),
  was: nullable(entityState),
  now: nullable(entityState),
});
export type EntityEdit = v.InferOutput<typeof entityEdit> & {
  /** For unsaved work that takes back a saved deletion: the entity's index among its parent's children. */
  readonly undeleteAt?: number;
};

const sceneState = settings({
  safeLux: optional(nullable(positive)),
  exposure: optional(nullable(positive)),
  guessedExposure: optional(nullable(positive)),
  sunPresets: optional(nullable(sunPresets)),
});
export type SceneState = v.InferOutput<typeof sceneState>;
export const sceneEdit = settings({ was: sceneState, now: sceneState });

export const groundEdit = settings({
  material: text,
  /** One that had the material, to find it by if it is renamed. */
  mesh: text,
  was: nullable(paintChoice),
  now: paintChoice,
});
export type GroundEdit = v.InferOutput<typeof groundEdit>;

/** A node's `door` tag. Null is no tag. */
export const doorEdit = settings({ ...address, was: nullable(yesOrNo), now: nullable(yesOrNo) });
export type DoorEdit = v.InferOutput<typeof doorEdit>;

export interface Edits {
  /** A level that was saved with these edits in it has the same, as `extras.gloam.edits`. An export has none. */
  readonly stamp: string;
  readonly entities: readonly EntityEdit[];
  readonly scene: v.InferOutput<typeof sceneEdit>;
  readonly grounds: readonly GroundEdit[];
  readonly doors: readonly DoorEdit[];
  readonly layers: ReadonlyMap<string, LayerImages>;
  readonly paint: readonly PaintPiece[];
}

/** What came of reapplying edits, in words. */
export interface ReapplyReport {
  readonly restored: string[];
  /** They are kept, in case a later export has a place for them. */
  readonly orphaned: string[];
  /** The export changed these too, and the edit was put over it. */
  readonly clashes: string[];
}

/** How a level stands to some edits: a new export, a level saved with them, or one saved before them. */
export type Standing = 'exported' | 'current' | 'behind';

/** A stamp starts with a count of the saves. */
export function nextStamp(earlier = '0'): string {
  return `${(Number.parseInt(earlier, 10) || 0) + 1}-${MathUtils.generateUUID().slice(0, 8)}`;
}

export function isEmpty({ entities, scene, grounds, doors, paint }: Omit<Edits, 'stamp'>): boolean {
  return entities.length + Object.keys(scene.now).length + grounds.length + doors.length + paint.length === 0;
}

/** Exporters round to 32 bits, and not always alike. */
export function isNear(a: unknown, b: unknown): boolean {
  return isSame(a, b, 2e-6);
}

/** Two states, cut down to what differs. */
export function difference<State extends object>(was: State, now: State): { was: State; now: State } {
  const keys = (Object.keys(now) as (keyof State)[]).filter((key) => !isNear(was[key], now[key]));
  const [before, after] = [was, now].map((state) => Object.fromEntries(keys.map((key) => [key, state[key]])) as State);
  return { was: before, now: after };
}

/** What a new export has changed, of what an edit changed too and to something else. */
export function clashingKeys<State extends object>(exported: State, was: State, now: State): string[] {
  const keys = Object.keys(now) as (keyof State & string)[];
  return keys.filter((key) => !isNear(exported[key], was[key]) && !isNear(exported[key], now[key]));
}
