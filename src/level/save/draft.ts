import { getOrInsert } from '../collections.js';
import { type Item, isLightList, itemsOf, type List, useCounts } from '../gltf-references.js';
import type { GltfJson } from '../gltf-schema.js';
import { LevelError } from '../level-error.js';

/** A level's document while its edits are written into it. */
export class Draft {
  /** As it was loaded. */
  readonly original: GltfJson;
  /** By buffer index. */
  readonly newBuffers = new Map<number, Uint8Array | Promise<Uint8Array>>();
  private readonly uses = new Map<List, number[]>();

  constructor(
    readonly file: string,
    readonly json: GltfJson,
  ) {
    this.original = structuredClone(json);
  }

  /** Returns the item's index. What it lacks must be filled in before the file is written. */
  add<Name extends List>(list: Name, item: Partial<Item<Name>>): number {
    const { json } = this;
    const items = itemsOf(json, list);
    if (isLightList(list))
      json.extensions = { ...json.extensions, [list]: { ...json.extensions?.[list], lights: items } };
    else Object.assign(json, { [list]: items });
    return items.push(item as Item<Name>) - 1;
  }

  /**
   * Puts an item in the place of an earlier one, so that other programs' references lead to it and the file does not
   * grow. If anything else uses that one, it is added instead.
   * @param users How many of the references to the earlier item are to lead to this one.
   */
  replace<Name extends List>(list: Name, index: number | undefined, item: Partial<Item<Name>>, users = 1): number {
    const uses = this.usesOf(list);
    if (index === undefined || !(uses[index] <= users)) return this.add(list, item);
    uses[index] = Infinity;
    itemsOf(this.json, list)[index] = item as Item<Name>;
    return index;
  }

  /** Notes one more user of an item, which can then not be replaced. */
  share(list: List, index: number): void {
    this.usesOf(list)[index] = Infinity;
  }

  /** A view whose length is set when the file is packed. */
  viewOf(bytes: Uint8Array | Promise<Uint8Array>): { buffer: number } {
    const buffer = this.add('buffers', {});
    this.newBuffers.set(buffer, bytes);
    return { buffer };
  }

  cannotStore(what: string, fix: string): LevelError {
    return new LevelError(this.file, `it was not saved, as a level cannot hold ${what}. ${fix}`);
  }

  private usesOf(list: List): number[] {
    return getOrInsert(this.uses, list, () => useCounts(this.original, list));
  }
}
