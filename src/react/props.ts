// What props may hold in place of three's own objects. Refs are read in each frame, as they fill at any time.
import type { RefObject } from 'react';
import { Box3, type Object3D, Vector3, type Vector3Like, type Vector3Tuple } from 'three';

/** An object of the scene, or a ref to one. An empty ref counts as none. */
export type ObjectProp = Object3D | RefObject<Object3D | null | undefined> | null | undefined;

/** A point in world space, or an object whose world position is meant. */
export type PlaceProp = Vector3Like | Readonly<Vector3Tuple> | ObjectProp;

/** A box in world space: a `Box3`, or its two corners as `[[x, y, z], [x, y, z]]`, the least first. */
export type BoundsProp = Box3 | readonly [Readonly<Vector3Tuple>, Readonly<Vector3Tuple>];

function unwrapped<Value extends object>(prop: Value | RefObject<Value | null | undefined> | null | undefined) {
  return ((prop && 'current' in prop ? prop.current : prop) ?? undefined) as Value | undefined;
}

export function objectsOf(prop: ObjectProp | readonly ObjectProp[]): Object3D[] | undefined {
  return prop === undefined ? undefined : [prop].flat().flatMap((each) => unwrapped<Object3D>(each) ?? []);
}

/** Undefined for an empty ref. */
export function pointOf(prop: PlaceProp, target: Vector3): Vector3 | undefined {
  const place = unwrapped<Vector3Like | Readonly<Vector3Tuple> | Object3D>(prop);
  if (place === undefined) return undefined;
  if ('isObject3D' in place) return place.getWorldPosition(target);
  return 'length' in place && Array.isArray(place) ? target.fromArray(place) : target.copy(place as Vector3Like);
}

/** A copy, so that a box that is changed in place is noticed. What is no box is passed on, to be refused by name. */
export function boxOf<Prop extends BoundsProp | undefined>(prop: Prop): Box3 | Extract<Prop, undefined> {
  if (Array.isArray(prop)) return new Box3(new Vector3().fromArray(prop[0]), new Vector3().fromArray(prop[1]));
  return ((prop as Box3 | undefined)?.isBox3 ? (prop as Box3).clone() : prop) as Box3;
}
