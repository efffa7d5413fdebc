import { type Light, type Object3D, Quaternion, Vector3 } from 'three';
import { Bounce } from '../bounce/bounce.js';
import { BOUNCE_NAME } from '../level/bounce.js';
import { type EntityState, entitiesIn, kindOfEntity, newEntity, stateOf } from '../level/entities.js';
import { aimLight, directionFrom } from '../light/aim.js';
import { kindOf } from '../light/describe.js';
import { unusedName } from '../options/names.js';
import type { SceneIndex } from '../rays/scene-index.js';

const NEW_NAMES = {
  point: 'Point',
  spot: 'Spot',
  rect: 'Rect',
  directional: 'Sun',
  toxin: 'Toxin',
  bounce: BOUNCE_NAME,
} as const;
export type AddedKind = keyof typeof NEW_NAMES;

const HANG_METRES = 2.5;
const CEILING_GAP_METRES = 0.25;
const VOLUME_SIZE_METRES = [12, 4, 12];
const DOWN = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), -Math.PI / 2).toArray();

export function freeName(scene: Object3D, wanted: string, owner?: Object3D): string {
  return unusedName(
    wanted,
    entitiesIn(scene)
      .filter((entity) => entity !== owner)
      .map(({ name }) => name),
  );
}

/** Adds a light that hangs over a place and gives it that many lux, a volume that stands on it, or bounce for the whole level. */
export function addEntity(scene: Object3D, kind: AddedKind, place: Vector3, solids: SceneIndex, lux: number): Object3D {
  const above = (metres: number): Vector3 => place.clone().setY(place.y + metres);
  const ceiling = solids.firstHit(above(0.05), above(HANG_METRES + CEILING_GAP_METRES));
  const heightMetres = ceiling ? Math.max(0.1, ceiling.distance - CEILING_GAP_METRES) : HANG_METRES;
  const candela = Number((lux * Math.max(1, heightMetres) ** 2).toPrecision(2));
  const lamp = { position: above(heightMetres).toArray(), castShadow: true, intensity: candela, distance: 15 };
  const states: Record<AddedKind, EntityState> = {
    point: lamp,
    spot: { ...lamp, quaternion: DOWN, angle: 0.6, penumbra: 0.3 },
    rect: { ...lamp, quaternion: DOWN, width: 1, height: 0.5, intensity: 2 * candela },
    directional: { ...lamp, intensity: Number(lux.toPrecision(2)) },
    toxin: { position: above(VOLUME_SIZE_METRES[1] / 2 - 0.5).toArray(), toxin: { size: VOLUME_SIZE_METRES } },
    bounce: {},
  };
  const entity = newEntity(kind, {
    ...states[kind],
    name: kind === 'bounce' ? BOUNCE_NAME : freeName(scene, NEW_NAMES[kind]),
  });
  scene.add(entity);
  if (kind === 'directional') aimLight(entity as Light, directionFrom({ headingDegrees: 140, elevationDegrees: 50 }));
  return entity;
}

/** Of the light or volume alone, and not of any mesh that hangs from it. */
export function duplicateEntity(scene: Object3D, entity: Object3D): Object3D {
  const copy = newEntity(kindOfEntity(entity), { ...stateOf(entity), name: freeName(scene, entity.name) });
  entity.parent?.add(copy);
  return copy;
}

/** Ambient and sky light are everywhere, and so is a bounce with no box. */
export function hasPlace(entity: Object3D): boolean {
  return entity instanceof Bounce ? entity.bounds !== undefined : kindOf(entity)?.source !== 'fill';
}

/** A level has one ambient light, one sky and one bounce. */
export function canDuplicate(entity: Object3D): boolean {
  return hasPlace(entity) && !(entity instanceof Bounce);
}
