// Where one part of a glTF document names another by its index.
import { extensionsIn, type Json, recordsIn } from './json.js';

export const LIGHT_LISTS = ['KHR_lights_punctual', 'EXT_lights_area'] as const;

/** Each list refers only to those after it, but for nodes. */
export const LISTS = [
  'nodes',
  'skins',
  'meshes',
  'cameras',
  ...LIGHT_LISTS,
  'materials',
  'textures',
  'images',
  'accessors',
  'bufferViews',
] as const;
export type List = (typeof LISTS)[number] | 'samplers' | 'buffers';

const UNDERSTOOD =
  /^(?:KHR_materials_|(?:KHR|EXT)_texture_|(?:KHR|EXT)_meshopt_|KHR_xmp|KHR_(?:lights_punctual|draco_mesh_compression|mesh_quantization|node_visibility)$|EXT_(?:lights_area|materials_bump|mesh_gpu_instancing)$)/;

/** Whether `referencesTo` finds them all. An extension that Gloam does not know may hold an index anywhere. */
export function knowsAllReferences(json: Json): boolean {
  return [...extensionsIn(json)].every((name) => UNDERSTOOD.test(name));
}

export function itemsOf(json: Json, list: List): Json[] {
  return (isLightList(list) ? json.extensions?.[list]?.lights : json[list]) ?? [];
}

export function isLightList(list: string): boolean {
  return (LIGHT_LISTS as readonly string[]).includes(list);
}

type Reference = [holder: Json, key: string];

export function referencesTo(json: Json, list: List): Reference[] {
  const all = (name: string, holders: Json[] = [json]): Json[] => holders.flatMap((holder) => holder?.[name] ?? []);
  const at = (holders: Json[], ...keys: string[]): Reference[] =>
    holders.flatMap((holder) => keys.map((key): Reference => [holder, key]));
  const each = (holders: Json[]): Reference[] =>
    holders.flatMap((holder) => at([holder], ...Object.keys(holder ?? {})));
  const within = (holders: Json[], keys = /^/): Json[] =>
    [...recordsIn(holders)].flatMap(([key, record]) => (keys.test(key) ? [record] : []));
  const extension = (holders: Json[], name: string): Json[] => all(name, all('extensions', holders));
  const [nodes, skins, animations] = [all('nodes'), all('skins'), all('animations')];
  const primitives = all('primitives', all('meshes'));

  const finders: Partial<Record<List, () => Reference[]>> = {
    nodes: () => [
      ...each([
        ...all('scenes').map((scene) => scene.nodes),
        ...nodes.map((node) => node?.children),
        ...skins.map((skin) => skin?.joints),
      ]),
      ...at(skins, 'skeleton'),
      ...at(all('target', all('channels', animations)), 'node'),
    ],
    skins: () => at(nodes, 'skin'),
    meshes: () => at(nodes, 'mesh'),
    cameras: () => at(nodes, 'camera'),
    KHR_lights_punctual: () => at(extension(nodes, list), 'light'),
    EXT_lights_area: () => at(extension(nodes, list), 'light'),
    materials: () =>
      at([...primitives, ...all('mappings', extension(primitives, 'KHR_materials_variants'))], 'material'),
    textures: () => at(within(all('materials'), /Texture$/), 'index'),
    images: () => at(within(all('textures')), 'source'),
    accessors: () => [
      ...at(primitives, 'indices'),
      ...each([...all('attributes', primitives), ...all('targets', primitives)]),
      ...each(all('attributes', extension(nodes, 'EXT_mesh_gpu_instancing'))),
      ...at(skins, 'inverseBindMatrices'),
      ...at(all('samplers', animations), 'input', 'output'),
    ],
    bufferViews: () => at(within([...all('accessors'), ...all('images'), ...primitives]), 'bufferView'),
    buffers: () => at(within(all('bufferViews')), 'buffer'),
  };
  return (finders[list]?.() ?? []).filter(([holder, key]) => typeof holder?.[key] === 'number');
}

/** How many times each item of a list is named. */
export function useCounts(json: Json, list: List): number[] {
  const counts = itemsOf(json, list).map(() => 0);
  for (const [holder, key] of referencesTo(json, list)) counts[holder[key]]++;
  return counts;
}
