// Takes out of a document what the edits have left unused. What was unused before is some other program's, and stays.
import { quoted } from '../level-error.js';
import type { Draft } from './draft.js';
import { extensionsIn, type Json, setExtension } from './json.js';
import {
  isLightList,
  itemsOf,
  knowsAllReferences,
  LIGHT_LISTS,
  LISTS,
  type List,
  referencesTo,
  useCounts,
} from './references.js';

/** Those that a save may bring into a file. */
const WRITTEN_EXTENSIONS =
  /^KHR_(?:materials_|lights_punctual$|node_visibility$|texture_transform$)|^EXT_mesh_gpu_instancing$/;

/** @param spareMaterials Those that may go if no mesh uses them. Any other is kept, for an artist to choose again. */
export function sweep(draft: Draft, removedNodes: Set<number>, spareMaterials: ReadonlySet<number | undefined>): void {
  const { json, original } = draft;
  keepOtherScenes(draft, removedNodes);
  unhook(draft, removedNodes);
  if (knowsAllReferences(json)) {
    for (const index of removedNodes) json.nodes[index] = undefined;
    for (const list of LISTS.slice(1)) {
      const [before, now, items] = [useCounts(original, list), useCounts(json, list), itemsOf(json, list)];
      const isSpare = (index: number): boolean =>
        list === 'materials' ? spareMaterials.has(index) : before[index] > 0;
      for (const index of items.keys()) if (now[index] === 0 && isSpare(index)) items[index] = undefined as never;
    }
    for (const list of LISTS) closeGaps(json, list);
  }
  for (const [key, value] of Object.entries(json)) if (Array.isArray(value) && value.length === 0) delete json[key];
  declareExtensions(json);
}

function keepOtherScenes(draft: Draft, removedNodes: Set<number>): void {
  const { json } = draft;
  const keep = (index: number): void => {
    if (removedNodes.delete(index)) json.nodes[index].children?.forEach(keep);
  };
  const roots: number[] = json.scenes.flatMap((scene: Json) => scene.nodes ?? []);
  roots.forEach(keep);
  const children = new Set(
    itemsOf(json, 'nodes').flatMap((node, index) => (removedNodes.has(index) ? [] : (node.children ?? []))),
  );
  const shared = roots.find((index) => children.has(index));
  if (shared !== undefined)
    throw draft.cannotStore(
      `${quoted(json.nodes[shared].name ?? '')} in two places, as another scene in the file has it too`,
      'Remove it, and move a clone() of it.',
    );
}

/** Leaves removed nodes empty, and nothing that moves them. */
function unhook(draft: Draft, removedNodes: ReadonlySet<number>): void {
  const { json } = draft;
  for (const [index, { name, skin }] of itemsOf(json, 'nodes').entries()) {
    if (!removedNodes.has(index) && json.skins?.[skin]?.joints.some((joint: number) => removedNodes.has(joint)))
      throw draft.cannotStore(
        `the skinned mesh ${quoted(name ?? '')} without all of its bones`,
        'Remove the whole figure, or none of it.',
      );
  }
  for (const index of removedNodes) {
    const children = json.nodes[index].children?.filter((child: number) => removedNodes.has(child));
    // An unknown extension may still name it, or a skin that must stay for one.
    json.nodes[index] = { children: children?.length > 0 ? children : undefined };
  }
  for (const animation of json.animations ?? []) {
    animation.channels = animation.channels.filter(({ target }: Json) => {
      const pointed = /^\/nodes\/(\d+)\//.exec(target.extensions?.KHR_animation_pointer?.pointer ?? '');
      if (target.path === 'weights' && morphCountOf(json, target.node) !== morphCountOf(draft.original, target.node))
        return false;
      return !removedNodes.has(pointed ? Number(pointed[1]) : target.node);
    });
  }
  json.animations &&= json.animations.filter(({ channels }: Json) => channels.length > 0);
}

function morphCountOf({ nodes, meshes }: Json, node: number): number | undefined {
  return meshes?.[nodes[node]?.mesh]?.primitives[0]?.targets?.length;
}

function closeGaps(json: Json, list: List): void {
  const items = itemsOf(json, list);
  if (!items.includes(undefined as never)) return;
  let count = 0;
  const newIndices = items.map((item) => (item ? count++ : undefined));
  for (const [holder, key] of referencesTo(json, list)) holder[key] = newIndices[holder[key]];
  const kept = items.filter(Boolean);
  if (isLightList(list)) setExtension(json, list, count > 0 ? { ...json.extensions[list], lights: kept } : undefined);
  else json[list] = kept;
}

function declareExtensions(json: Json): void {
  const written = extensionsIn(json);
  const isLeft = (name: string): boolean =>
    written.has(name) || ![...LIGHT_LISTS, 'KHR_draco_mesh_compression'].includes(name);
  const used = new Set([
    ...(json.extensionsUsed ?? []),
    ...[...written].filter((name) => WRITTEN_EXTENSIONS.test(name)),
  ]);
  for (const [key, names] of Object.entries({
    extensionsUsed: [...used],
    extensionsRequired: json.extensionsRequired ?? [],
  }))
    json[key] = names.some(isLeft) ? names.filter(isLeft) : undefined;
}
