// The file beside a level that keeps its edits. docs/editor.md describes it.

import * as v from 'valibot';
import { dataUri, listOf, settings, text, textsByKey, whole, yesOrNo } from '../../options/schema-parts.js';
import { setTag } from '../../scene/tags.js';
import { bytesOfDataUri, dataUriOf } from '../bytes.js';
import { isGlb } from '../container.js';
import { imageTypeOf } from '../images.js';
import { readableJson } from '../json-text.js';
import type { Level } from '../level.js';
import { LevelError, messageOf, quoted } from '../level-error.js';
import { requireWithin } from '../limits.js';
import type { LayerImages } from '../palette.js';
import { saveLevel } from '../save/save.js';
import { SharedFiles } from '../shared-files.js';
import { readStored } from '../stored.js';
import { doorEdit, type Edits, entityEdit, groundEdit, isEmpty, sceneEdit } from './edits.js';
import { packedPiece, packPiece, unpackPiece } from './packed-piece.js';

export const EDITS_SUFFIX = '.edits.json';

const image = v.optional(dataUri);
const IMAGE_KEYS = ['color', 'normal', 'surface'] as const;

const FORMAT = {
  name: 'gloam-edits',
  version: 4,
  title: 'edits',
  schema: settings({
    format: text,
    version: whole,
    stamp: text,
    things: listOf(entityEdit),
    scene: sceneEdit,
    grounds: listOf(groundEdit),
    doors: v.optional(listOf(doorEdit)),
    layers: listOf(
      settings({ name: text, color: image, normal: image, surface: image, hasHeight: v.optional(yesOrNo) }),
    ),
    paint: listOf(packedPiece),
    files: v.optional(textsByKey),
  }),
};

export async function editsFromText(file: string, source: string): Promise<Edits> {
  requireWithin(file, 'jsonBytes', source.length);
  const { version, stamp, things, scene, grounds, doors = [], layers, paint, files } = readStored(file, source, FORMAT);
  requireWithin(file, 'lights', things.length);
  const shared = new SharedFiles(files);
  const entities = things.map((edit) => {
    const [was, now] = [edit.was, edit.now].map((state) => shared.withFiles(state, file, `light ${quoted(edit.name)}`));
    return { ...edit, was, now };
  });
  const triangles = paint.reduce((sum, piece) => sum + Math.max(piece.triangles, piece.vertices / 3), 0);
  requireWithin(file, 'triangles', triangles);
  try {
    const images = layers.map(async ({ name, hasHeight, ...uris }): Promise<[string, LayerImages]> => {
      const [color, normal, surface] = await Promise.all(IMAGE_KEYS.map((key) => imageAt(uris[key])));
      return [name, { color, normal, surface, hasHeight }];
    });
    const unpacked = paint.map((piece) => unpackPiece(version === 1 ? { ...piece, linked: true } : piece));
    const [named, pieces] = await Promise.all([Promise.all(images), Promise.all(unpacked)]);
    return { stamp, entities, scene, grounds, doors, layers: new Map(named), paint: pieces };
  } catch (error) {
    throw new LevelError(
      file,
      `its paint or images are damaged (${messageOf(error)}). Restore an earlier copy of it.`,
      { cause: error },
    );
  }
}

async function imageAt(uri: string | undefined): Promise<Uint8Array | undefined> {
  if (uri === undefined) return undefined;
  const bytes = await bytesOfDataUri(uri);
  if (!/png|jpeg/.test(imageTypeOf(bytes) ?? '')) throw new Error('an image is neither PNG nor JPEG');
  return bytes;
}

async function textOfEdits({ stamp, entities, layers, paint, ...plain }: Edits): Promise<string> {
  const uriOf = (bytes?: Uint8Array): string | undefined => bytes && dataUriOf(bytes, imageTypeOf(bytes) as string);
  const files = new SharedFiles();
  const json = {
    format: FORMAT.name,
    version: FORMAT.version,
    stamp,
    things: entities.map((edit) => ({ ...edit, was: files.withKeys(edit.was), now: files.withKeys(edit.now) })),
    ...plain,
    layers: [...layers].map(([name, images]) => ({
      name,
      ...images,
      ...Object.fromEntries(IMAGE_KEYS.map((key) => [key, uriOf(images[key])])),
    })),
    paint: await Promise.all(paint.map(packPiece)),
    files: files.stored,
  };
  return readableJson(json);
}

export interface SavedFiles {
  readonly level: Uint8Array;
  readonly edits: string;
  readonly hasEdits: boolean;
}

/** The level in the form that it came in, with its files left beside it, and its edits. */
export async function saveWithEdits(level: Level, edits: Edits): Promise<SavedFiles> {
  const hasEdits = !isEmpty(edits);
  setTag(level.scene, 'edits', hasEdits ? edits.stamp : undefined);
  const format = isGlb(level.origins.bytes) ? 'glb' : 'gltf';
  const [bytes, editsText] = await Promise.all([saveLevel(level, { format, embed: false }), textOfEdits(edits)]);
  return { level: bytes, edits: editsText, hasEdits };
}
