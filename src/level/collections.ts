import type { Object3D } from 'three';

export function joinedLists<List extends Uint8Array | Float32Array | Float64Array | Uint32Array>(
  Type: new (length: number) => List,
  lists: readonly List[],
): List {
  const all = new Type(lists.reduce((length, list) => length + list.length, 0));
  let at = 0;
  for (const list of lists) {
    all.set(list, at);
    at += list.length;
  }
  return all;
}

/** What the map has for a key. The first time, that is made and put in. */
export function getOrInsert<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Value;
}

/** Adds an item to the list that a key has, or starts one. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  getOrInsert(lists, key, () => []).push(item);
}

/** The root and all under it, in the order of `traverse`. */
export function objectsIn(root: Object3D): Object3D[] {
  return root.getObjectsByProperty('isObject3D', true);
}
