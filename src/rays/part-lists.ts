/**
 * Lists of what may stand in a shaft, packed in one array. A list is its count of parts, then each part's placement and
 * node. A node below 0 is boxed: that many words after the list's start lie the node's box, and then the node.
 * A list may also be `UNLISTED`, then `MAX_HINTS` parts that have stopped rays of late. Unused ones have the id `NONE`.
 */
export interface PartLists {
  readonly lists: Int32Array;
  /** The same memory, for the boxes. */
  readonly listFloats: Float32Array;
  /** Whether they are made since the last update, and so hold the recent placements as well as the settled. */
  readonly holdsRecent: boolean;
}

/** In place of a placement's id, or of a node. */
export const NONE = -1;
/** In place of a list's count: too many parts to list, so search the tree. */
export const UNLISTED = -1;
export const MAX_PARTS = 40;
const MAX_HINTS = 12;
export const UNLISTED_WORDS = 1 + 2 * MAX_HINTS;
export const BOXED_NODE_WORDS = 7;
export const MAX_LIST_WORDS = 1 + MAX_PARTS * (2 + BOXED_NODE_WORDS);

/** Writes a list that is `UNLISTED`, with no hints yet. */
export function writeUnlisted(lists: Int32Array, listAt: number): void {
  lists[listAt] = UNLISTED;
  for (let at = listAt + 1; at < listAt + UNLISTED_WORDS; at++) lists[at] = NONE;
}

/** Moves the part at `at` to the front of its list. */
export function promotePart(lists: Int32Array, listAt: number, at: number): void {
  const id = lists[at];
  const node = lists[at + 1];
  for (let to = at + 1; to > listAt + 2; to--) lists[to] = lists[to - 2];
  lists[listAt + 1] = id;
  lists[listAt + 2] = node;
}
