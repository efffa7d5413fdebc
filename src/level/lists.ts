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

/** Adds an item to the list that a key has, or starts one. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
