// Where one part of a glTF document names another by its index. Loading checks these, and saving sweeps by them.
import { extensionNamed } from './gltf-extensions.js';
import type { GltfJson } from './gltf-schema.js';

export const LIGHT_LISTS = ['KHR_lights_punctual', 'EXT_lights_area', 'EXT_lights_ies'] as const;
export type LightList = (typeof LIGHT_LISTS)[number];

type SceneList = 'scenes' | 'nodes' | 'skins' | 'meshes' | 'cameras' | 'animations' | LightList;
type DataList = 'materials' | 'textures' | 'samplers' | 'images' | 'accessors' | 'bufferViews' | 'buffers';
export type List = SceneList | DataList;

/** One of a list's items, as a file has it. */
export type Item<Name extends List> = NonNullable<
  Name extends LightList ? NonNullable<NonNullable<GltfJson['extensions']>[Name]>['lights'] : GltfJson[Name]
>[number];

interface Edge {
  readonly from: List;
  readonly to: List;
  /** The keys from an item down to an index. `*` is any key, `*Texture` any that ends so, and `**` any run of keys. */
  readonly path: readonly string[];
  /** A bad one changes no reading, so the level still loads. */
  readonly mayDangle: boolean;
}

function edge(from: List, path: string, to: List, { mayDangle = false } = {}): Edge {
  return { from, to, path: path.split('.'), mayDangle };
}

/** Grouped by the list that they lead to. Each list refers only to those after it, but for nodes: a sweep needs that. */
export const EDGES: readonly Edge[] = [
  edge('scenes', 'nodes.*', 'nodes'),
  edge('nodes', 'children.*', 'nodes'),
  edge('skins', 'joints.*', 'nodes'),
  edge('skins', 'skeleton', 'nodes', { mayDangle: true }),
  edge('animations', 'channels.*.target.node', 'nodes'),
  edge('nodes', 'skin', 'skins'),
  edge('nodes', 'mesh', 'meshes'),
  edge('nodes', 'camera', 'cameras'),
  ...LIGHT_LISTS.map((list) => edge('nodes', `extensions.${list}.light`, list)),
  edge('meshes', 'primitives.*.material', 'materials'),
  edge('meshes', 'primitives.*.extensions.KHR_materials_variants.mappings.*.material', 'materials'),
  edge('materials', '**.*Texture.index', 'textures', { mayDangle: true }),
  edge('textures', '**.source', 'images', { mayDangle: true }),
  edge('nodes', 'extensions.EXT_mesh_gpu_instancing.attributes.*', 'accessors'),
  edge('skins', 'inverseBindMatrices', 'accessors'),
  edge('animations', 'samplers.*.input', 'accessors'),
  edge('animations', 'samplers.*.output', 'accessors'),
  edge('meshes', 'primitives.*.indices', 'accessors'),
  edge('meshes', 'primitives.*.attributes.*', 'accessors'),
  edge('meshes', 'primitives.*.targets.*.*', 'accessors'),
  edge('meshes', 'primitives.**.bufferView', 'bufferViews'),
  edge('accessors', '**.bufferView', 'bufferViews'),
  edge('images', '**.bufferView', 'bufferViews'),
  edge('EXT_lights_ies', 'bufferView', 'bufferViews'),
  edge('bufferViews', '**.buffer', 'buffers'),
];

/** What a sweep may shorten, in order. Buffers are packed afresh instead. */
export const SWEPT_LISTS = [...new Set(EDGES.map(({ to }) => to))].filter((list) => list !== 'buffers');

export function isLightList(list: List): list is LightList {
  return (LIGHT_LISTS as readonly string[]).includes(list);
}

/** The document's own list, or a new one if it has none. */
export function itemsOf<Name extends List>(json: GltfJson, list: Name): Item<Name>[] {
  return ((isLightList(list) ? json.extensions?.[list]?.lights : json[list]) ?? []) as Item<Name>[];
}

/** The index is `holder[key]`. */
type Reference = [holder: Record<string, number>, key: string];

/**
 * The indices that lie along a path from each of some items. Extras are other programs' own, and are passed over.
 * @param skipsUnread Whether to pass over the extensions that loading does not read, too.
 */
export function referencesAlong(items: unknown[], path: readonly string[], skipsUnread = false): Reference[] {
  const found: Reference[] = [];
  const follow = (value: unknown, depth: number, ownKey: string): void => {
    if (typeof value !== 'object' || value === null) return;
    const [holder, step] = [value as Reference[0], path[depth]];
    const isPattern = step[0] === '*';
    if (step === '**') follow(value, depth + 1, ownKey);
    for (const key of isPattern ? Object.keys(holder) : [step]) {
      if (skipsUnread && ownKey === 'extensions' && !extensionNamed(key)?.isRead) continue;
      if (step === '**') {
        if (key !== 'extras') follow(holder[key], depth, key);
      } else if (!isPattern || key.endsWith(step.slice(1))) {
        if (depth + 1 < path.length) follow(holder[key], depth + 1, key);
        else if (typeof holder[key] === 'number') found.push([holder, key]);
      }
    }
  };
  for (const item of items) follow(item, 0, '');
  return found;
}

export function referencesTo(json: GltfJson, list: List): Reference[] {
  return EDGES.flatMap(({ from, to, path }) => (to === list ? referencesAlong(itemsOf(json, from), path) : []));
}

/** How many times each item of a list is named. */
export function useCounts(json: GltfJson, list: List): number[] {
  const counts = itemsOf(json, list).map(() => 0);
  for (const [holder, key] of referencesTo(json, list)) counts[holder[key]]++;
  return counts;
}
