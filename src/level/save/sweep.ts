// Takes out of a document what the edits have left unused. What was unused before is some other program's, and stays.
import { pointerOf } from '../animation-pointers.js';
import { extensionNamed } from '../gltf-extensions.js';
import { isLightList, itemsOf, type List, referencesTo, SWEPT_LISTS, useCounts } from '../gltf-references.js';
import type { GltfJson } from '../gltf-schema.js';
import { extensionsIn, isSame, setExtension } from '../json.js';
import { quoted } from '../level-error.js';
import type { Draft } from './draft.js';

/** @param spareMaterials Those that may go if no mesh uses them. Any other is kept, for an artist to choose again. */
export function sweep(draft: Draft, removedNodes: Set<number>, spareMaterials: ReadonlySet<number | undefined>): void {
  const { json, original } = draft;
  keepOtherScenes(draft, removedNodes);
  unhook(draft, removedNodes);
  if ([...extensionsIn(json)].map(extensionNamed).every((known) => known && !known.pinsIndices)) {
    for (const index of removedNodes) delete json.nodes?.[index];
    for (const list of SWEPT_LISTS.slice(1)) {
      const [before, now, items] = [useCounts(original, list), useCounts(json, list), itemsOf(json, list)];
      const isSpare = (index: number): boolean =>
        list === 'materials' ? spareMaterials.has(index) : before[index] > 0;
      for (const index of items.keys()) if (now[index] === 0 && isSpare(index)) delete items[index];
    }
    for (const list of SWEPT_LISTS) closeGaps(json, list);
  }
  for (const [key, value] of Object.entries(json)) if (Array.isArray(value) && value.length === 0) delete json[key];
  declareExtensions(json);
}

function keepOtherScenes(draft: Draft, removedNodes: Set<number>): void {
  const nodes = itemsOf(draft.json, 'nodes');
  const keep = (index: number): void => {
    if (removedNodes.delete(index)) nodes[index].children?.forEach(keep);
  };
  const roots = itemsOf(draft.json, 'scenes').flatMap((scene) => scene.nodes ?? []);
  roots.forEach(keep);
  const children = new Set(nodes.flatMap((node, index) => (removedNodes.has(index) ? [] : (node.children ?? []))));
  const shared = roots.find((index) => children.has(index));
  if (shared !== undefined)
    throw draft.cannotStore(
      `${quoted(nodes[shared].name ?? '')} in two places, as another scene in the file has it too`,
      'Remove it, and move a clone() of it.',
    );
}

/** Leaves removed nodes empty, and nothing that moves them. */
function unhook(draft: Draft, removedNodes: ReadonlySet<number>): void {
  const { json } = draft;
  const nodes = itemsOf(json, 'nodes');
  for (const [index, { name, skin = -1 }] of nodes.entries()) {
    if (!removedNodes.has(index) && json.skins?.[skin]?.joints.some((joint) => removedNodes.has(joint)))
      throw draft.cannotStore(
        `the skinned mesh ${quoted(name ?? '')} without all of its bones`,
        'Remove the whole figure, or none of it.',
      );
  }
  for (const index of removedNodes) {
    const children = nodes[index].children?.filter((child) => removedNodes.has(child));
    // An unknown extension may still name it, or a skin that must stay for one.
    nodes[index] = { children: children?.length ? children : undefined };
  }
  for (const animation of json.animations ?? []) {
    animation.channels = animation.channels.filter((channel) => {
      const { node = -1, path } = channel.target;
      const pointed = /^\/nodes\/(\d+)\//.exec(pointerOf(channel));
      if (path === 'weights' && morphCountOf(json, node) !== morphCountOf(draft.original, node)) return false;
      return !removedNodes.has(pointed ? Number(pointed[1]) : node);
    });
  }
  json.animations &&= json.animations.filter(({ channels }) => channels.length > 0);
}

function morphCountOf({ nodes, meshes }: GltfJson, node: number): number | undefined {
  return meshes?.[nodes?.[node]?.mesh ?? -1]?.primitives[0]?.targets?.length;
}

/** A removed item has left a hole in its list, which `map` passes over. */
function closeGaps(json: GltfJson, list: List): void {
  const items = itemsOf(json, list);
  const kept = items.filter(Boolean);
  if (kept.length === items.length) return;
  let count = 0;
  const newIndices = items.map(() => count++);
  for (const [holder, key] of referencesTo(json, list)) holder[key] = newIndices[holder[key]];
  if (isLightList(list)) setExtension(json, list, count > 0 ? { ...json.extensions?.[list], lights: kept } : undefined);
  else Object.assign(json, { [list]: kept });
}

function declareExtensions(json: GltfJson): void {
  const written = extensionsIn(json);
  // Godot takes the first node for the whole scene where this is declared, and would lose the other roots.
  const hasSingleRoot = isSame(json.scenes?.[json.scene ?? 0].nodes, [0]);
  const isLeft = (name: string): boolean =>
    name === 'GODOT_single_root' ? hasSingleRoot : written.has(name) || !extensionNamed(name)?.isRemoved;
  const brought = [...written].filter((name) => extensionNamed(name)?.isWritten);
  const { extensionsUsed: used = [], extensionsRequired } = json;
  const declared = { extensionsUsed: [...new Set([...used, ...brought])], extensionsRequired };
  for (const [key, names = []] of Object.entries(declared))
    json[key] = names.some(isLeft) ? names.filter(isLeft) : undefined;
}
