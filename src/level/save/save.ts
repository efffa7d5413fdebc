import { requireNoOthers, shown } from '../../options/checks.js';
import { isPainted } from '../../paint/description.js';
import { findDeclaration, requireStorableBounce } from '../bounce.js';
import { dataUriOf } from '../bytes.js';
import { closeGlb, openContainer } from '../container.js';
import { withColorsNormalized } from '../document-for-three.js';
import { LEVEL_FORMAT_VERSION } from '../extras.js';
import { itemsOf } from '../gltf-references.js';
import { checkSchema, type GltfJson } from '../gltf-schema.js';
import { checkStructure } from '../gltf-structure.js';
import { isSame, patch } from '../json.js';
import { quoteLongNumbers, unquoteLongNumbers } from '../json-text.js';
import { Level } from '../level.js';
import { LevelError } from '../level-error.js';
import { MIN_PENUMBRA } from '../lights.js';
import { requireWithin } from '../limits.js';
import { describeScene } from './describe-node.js';
import { Draft } from './draft.js';
import { MaterialWriter } from './material-writer.js';
import { MeshWriter } from './mesh-writer.js';
import { NodeWriter } from './node-writer.js';
import { embedFiles, packBuffers } from './pack.js';
import { sweep } from './sweep.js';

/** For `saveLevel`. An unknown option throws. */
export interface SaveOptions {
  /** Binary glTF or its JSON form. Default 'glb'. */
  readonly format?: 'glb' | 'gltf';
  /** Whether the buffers, images and profiles in files beside the level are taken into it. Default: true for 'glb' only. */
  readonly embed?: boolean;
}

/**
 * The level's file, with the edits made to `level.scene` at the time of the call. All else in it is kept as it was.
 * Throws a `LevelError` that names anything which a level cannot hold.
 */
export async function saveLevel(level: Level, options: SaveOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
  const { format = 'glb', embed = format === 'glb', ...unknown } = options;
  if (!(level instanceof Level)) throw new TypeError('saveLevel needs what loadLevel gave, and not its scene.');
  requireNoOthers(unknown, 'format, embed');
  if (format !== 'glb' && format !== 'gltf')
    throw new RangeError(`format must be "glb" or "gltf", not ${shown(format)}.`);
  const { name, origins } = level;
  requireStorableBounce(name, level.scene);
  const { json, binary, otherChunks } = openContainer(name, origins.bytes, quoteLongNumbers);
  const draft = new Draft(name, json as GltfJson);
  writeEdits(draft, level);
  mendSlips(draft.json);

  if (embed) await embedFiles(draft, origins.files);
  const packed = await packBuffers(draft, { binary, files: origins.files }, embed);
  if (packed && format === 'gltf')
    itemsOf(draft.json, 'buffers')[0].uri = dataUriOf(packed, 'application/octet-stream');
  const text = unquoteLongNumbers(JSON.stringify(draft.json, null, format === 'gltf' ? 2 : 0));
  requireLoadable(name, text);
  const bytes = format === 'gltf' ? new TextEncoder().encode(`${text}\n`) : closeGlb(text, packed, otherChunks);
  requireWithin(name, 'fileBytes', bytes.length);
  return bytes;
}

function writeEdits(draft: Draft, { scene, origins }: Level): void {
  const materials = new MaterialWriter(draft, origins, scene);
  const nodes = new NodeWriter(draft, origins, new MeshWriter(draft, origins, materials), scene);
  const scenes = itemsOf(draft.json, 'scenes');
  const root = scenes[draft.json.scene ?? 0];
  root.nodes = nodes.indicesOf(scene.children);
  const now = describeScene(scene);
  if (now.extras?.gloam && !isSame(now, origins.sceneWas)) now.extras.gloam.version = LEVEL_FORMAT_VERSION;
  patch(root, origins.sceneWas, now);

  const removedNodes = [...origins.nodes.values()]
    .map(({ index }) => index)
    .filter((index) => !nodes.written.has(index));
  const paints = [...origins.materials].flatMap(([material, { index }]) => (isPainted(material) ? [index] : []));
  // Another scene's paint may name the same layers.
  const spares = scenes.length > 1 ? [] : [...paints, ...origins.layerIndices];
  sweep(draft, new Set(removedNodes), new Set(spares.filter((index) => !materials.layerIndices.has(index))));
}

/** Exporters and hands write these, and the loader takes them as they were meant, but glTF forbids them. */
function mendSlips(json: GltfJson): void {
  json.accessors &&= withColorsNormalized(json);
  for (const { spot } of itemsOf(json, 'KHR_lights_punctual')) {
    const { innerConeAngle = 0, outerConeAngle = Math.PI / 4 } = spot ?? {};
    if (spot && innerConeAngle >= outerConeAngle) spot.innerConeAngle = outerConeAngle * (1 - MIN_PENUMBRA);
  }
  for (const node of itemsOf(json, 'nodes')) {
    const length = Math.hypot(...(node.rotation ?? [1]));
    if (Math.abs(length - 1) > 1e-4)
      node.rotation = length > 0 ? node.rotation?.map((part) => part / length) : undefined;
  }
}

/** A value such as NaN must be refused now, while the old file is still there. */
function requireLoadable(name: string, text: string): void {
  try {
    const gltf = checkSchema(name, openContainer(name, new TextEncoder().encode(text)).json);
    findDeclaration(name, gltf, checkStructure(name, gltf));
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    throw new LevelError(name, `it was not saved, as it would not load again: ${error.problem}`, { cause: error });
  }
}
