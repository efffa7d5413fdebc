// The parts of glTF that readings, limits and messages depend on. The rest passes through to three's loader.
import * as v from 'valibot';
import {
  color,
  describeIssue,
  flag,
  listOf,
  notNegative,
  numbers,
  oneOf,
  pathText,
  positive,
  text,
  whole,
} from '../options/schema-parts.js';
import { EXTRAS, LEVEL_FORMAT_VERSION } from './extras.js';
import { LevelError, quoted } from './level-error.js';
import { requireWithin } from './limits.js';

const { optional, looseObject } = v;

/** An object that may be left out. Here as everywhere, keys that are not listed pass. */
function part<Entries extends v.ObjectEntries>(entries: Entries) {
  return optional(looseObject(entries));
}

function items<Entries extends v.ObjectEntries>(entries: Entries) {
  return listOf(looseObject(entries));
}

function named<Entries extends v.ObjectEntries>(entries: Entries) {
  return optional(items({ name: optional(text), ...entries }), () => []);
}

/** By an accessor's `componentType`. */
export const COMPONENT_ARRAYS: Readonly<Record<number, { readonly BYTES_PER_ELEMENT: number }>> = {
  5120: Int8Array,
  5121: Uint8Array,
  5122: Int16Array,
  5123: Uint16Array,
  5125: Uint32Array,
  5126: Float32Array,
};
export const COMPONENT_COUNTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 } as const;

const indices = v.record(text, whole);
const lightReference = part({ light: whole });
const slice = { buffer: whole, byteOffset: optional(whole, 0), byteLength: whole };
const meshopt = part({ ...slice, count: whole, byteStride: whole, mode: oneOf('ATTRIBUTES', 'TRIANGLES', 'INDICES') });
const halfAngle = v.pipe(notNegative, v.maxValue(Math.PI / 2 + 1e-3, 'from 0 to π/2 radians'));
const embeddedFile = { uri: optional(text), bufferView: optional(whole), mimeType: optional(text) };
const light = { type: text, color: optional(color), extras: EXTRAS.node };

const componentType = v.picklist(Object.keys(COMPONENT_ARRAYS).map(Number), 'a glTF component type');
/** What is in it changes no reading, so even the NaN of a careless exporter passes. */
const anyList = optional(listOf(v.unknown()));
const textureTransform = part({ offset: anyList, scale: anyList });
const textureInfo = part({ index: whole, extensions: part({ KHR_texture_transform: textureTransform }) });

const gltf = looseObject({
  asset: looseObject({ version: text }),
  extras: EXTRAS.file,
  extensionsUsed: optional(listOf(text), () => []),
  extensionsRequired: optional(listOf(text), () => []),
  scene: optional(whole, 0),
  scenes: named({ nodes: optional(listOf(whole), () => []), extras: EXTRAS.scene }),
  nodes: named({
    children: optional(listOf(whole), () => []),
    mesh: optional(whole),
    skin: optional(whole),
    camera: optional(whole),
    translation: optional(numbers(3)),
    rotation: optional(numbers(4)),
    scale: optional(numbers(3)),
    matrix: optional(numbers(16)),
    weights: anyList,
    extras: EXTRAS.node,
    extensions: part({
      KHR_lights_punctual: lightReference,
      EXT_lights_area: lightReference,
      EXT_lights_ies: part({ light: whole, multiplier: optional(notNegative, 1), color: optional(numbers(3)) }),
      KHR_node_visibility: part({ visible: optional(flag) }),
      EXT_mesh_gpu_instancing: part({ attributes: indices }),
    }),
  }),
  meshes: named({
    extras: EXTRAS.node,
    weights: anyList,
    primitives: items({
      attributes: indices,
      indices: optional(whole),
      material: optional(whole),
      mode: optional(whole, 4),
      targets: optional(listOf(indices)),
      extensions: part({ KHR_draco_mesh_compression: part({ bufferView: whole, attributes: indices }) }),
    }),
  }),
  materials: named({
    pbrMetallicRoughness: part({ baseColorTexture: textureInfo, metallicRoughnessTexture: textureInfo }),
    normalTexture: textureInfo,
    occlusionTexture: textureInfo,
    emissiveTexture: textureInfo,
    emissiveFactor: anyList,
    extras: EXTRAS.material,
    extensions: part({
      KHR_materials_pbrSpecularGlossiness: part({
        diffuseFactor: anyList,
        diffuseTexture: textureInfo,
        specularFactor: anyList,
        glossinessFactor: optional(v.number()),
        specularGlossinessTexture: textureInfo,
      }),
    }),
  }),
  textures: named({}),
  samplers: named({}),
  accessors: named({
    bufferView: optional(whole),
    byteOffset: optional(whole, 0),
    componentType,
    type: v.picklist(Object.keys(COMPONENT_COUNTS) as (keyof typeof COMPONENT_COUNTS)[], 'a glTF accessor type'),
    count: whole,
    min: anyList,
    max: anyList,
    sparse: part({
      count: whole,
      indices: looseObject({ bufferView: whole, componentType }),
      values: looseObject({ bufferView: whole }),
    }),
  }),
  bufferViews: named({
    ...slice,
    byteStride: optional(v.pipe(whole, v.maxValue(252, 'from 4 to 252'))),
    extensions: part({ EXT_meshopt_compression: meshopt, KHR_meshopt_compression: meshopt }),
  }),
  buffers: named({ uri: optional(text), byteLength: whole }),
  images: named(embeddedFile),
  skins: named({ joints: listOf(whole), inverseBindMatrices: optional(whole) }),
  animations: named({
    channels: items({
      sampler: whole,
      target: looseObject({
        node: optional(whole),
        path: text,
        extensions: part({ KHR_animation_pointer: part({ pointer: optional(text) }) }),
      }),
    }),
    samplers: items({ input: whole, output: whole }),
  }),
  cameras: named({ type: oneOf('perspective', 'orthographic') }),
  extensions: part({
    KHR_lights_punctual: part({
      lights: named({
        ...light,
        intensity: optional(notNegative, 1),
        range: optional(notNegative, 0),
        spot: optional(
          looseObject({ innerConeAngle: optional(halfAngle, 0), outerConeAngle: optional(halfAngle, Math.PI / 4) }),
          {},
        ),
      }),
    }),
    EXT_lights_ies: part({ lights: named(embeddedFile) }),
    EXT_lights_area: part({
      lights: named({
        ...light,
        intensity: optional(notNegative, 1000),
        size: optional(positive, 1),
        rect: optional(looseObject({ aspect: optional(positive, 1) }), {}),
      }),
    }),
  }),
});

/** A checked glTF document, with glTF's defaults filled in. */
export type Gltf = v.InferOutput<typeof gltf>;
/** A document as its file has it, with whatever else other programs put there. */
export type GltfJson = v.InferInput<typeof gltf>;
export type GltfNode = Gltf['nodes'][number];

const SINGULARS: Readonly<Record<string, string>> = { meshes: 'mesh', bufferViews: 'buffer view' };

/** Such as `node "Lamp.001"`, or `node 7` for one with no name. */
export function labelOf(list: string, index: number, item?: { name?: unknown }): string {
  return `${SINGULARS[list] ?? list.slice(0, -1)} ${typeof item?.name === 'string' && item.name ? quoted(item.name) : index}`;
}

/** A document that may be anything at all, read with optional chaining before it has been checked. */
type Unchecked = { readonly [key: string | number]: Unchecked | undefined } & { readonly length?: number };

export function checkSchema(file: string, json: unknown): Gltf {
  const raw = json as Unchecked | null;
  if (raw?.asset === undefined) throw new LevelError(file, 'this is JSON, but not glTF. Export the level as glTF 2.0.');
  const version = String(raw.asset?.version);
  if (!version.startsWith('2.'))
    throw new LevelError(file, `its glTF version is ${quoted(version)}. Export the level as glTF 2.0.`);
  const format = Number(raw.scenes?.[Number(raw.scene ?? 0)]?.extras?.gloam?.version ?? 1);
  requireKnownFormat(file, format);
  requireWithin(file, 'nodes', Array.isArray(raw.nodes) ? raw.nodes.length : 0);

  const result = v.safeParse(gltf, json, { abortEarly: true });
  if (result.success) {
    requireKnownFormat(file, result.output.scenes[result.output.scene]?.extras?.gloam?.version ?? 1);
    return result.output;
  }
  const [issue] = result.issues;
  const path = issue.path ?? [];
  const keys = path.map(({ key }) => key);
  const at = keys.findIndex((key) => typeof key === 'number');
  if (at < 1 || at === keys.length - 1) throw new LevelError(file, describeIssue(issue, pathText(keys)));
  const [list, index] = [keys[at - 1] as string, keys[at] as number];
  const user = list === 'lights' ? nodeWithLight(raw, keys[1] as string, index) : undefined;
  const owner = user ? `the light of ${user}` : labelOf(list, index, path[at].value as object);
  throw new LevelError(file, `${owner}: ${describeIssue(issue, pathText(keys.slice(at + 1)))}`);
}

function requireKnownFormat(file: string, format: number): void {
  if (!(format > LEVEL_FORMAT_VERSION)) return;
  throw new LevelError(
    file,
    `it is in level format ${format}, and this Gloam reads up to ${LEVEL_FORMAT_VERSION}. Update Gloam.`,
  );
}

function nodeWithLight(raw: Unchecked, extension: string, light: number): string | undefined {
  const nodes = (raw.nodes ?? []) as unknown as Unchecked[];
  const index = nodes.findIndex((node) => Number(node.extensions?.[extension]?.light) === light);
  return index < 0 ? undefined : labelOf('nodes', index, nodes[index] as object);
}
