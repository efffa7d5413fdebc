import { warnOnConsole } from '../options/warn.js';
import { writeDepthWhereSolid } from './alpha.js';
import { applySettings } from './apply-settings.js';
import { addBounce, findDeclaration } from './bounce.js';
import { checkMeshes, warnOfWhitePaint } from './check-meshes.js';
import { openContainer } from './container.js';
import { decodeTextures } from './decode-textures.js';
import { checkSchema, type Gltf, labelOf } from './gltf-schema.js';
import { checkStructure, unreadLightExtensions } from './gltf-structure.js';
import { Level } from './level.js';
import { quoted, type Warn, type WarningCause } from './level-error.js';
import { type FileData, LevelFiles, type LevelOrigin, memoryOrigin } from './level-files.js';
import { hasLight } from './lights.js';
import { offerMeanColors } from './mean-colors.js';
import { parseWithThree } from './parse.js';
import type { Platform } from './platform.js';
import { Origins } from './save/origins.js';

const NO_LIGHTS =
  'it has no lights, so it reads 0 lx everywhere. In Blender\'s glTF export, tick Include > "Punctual Lights"; ' +
  'in Unreal\'s, "Export Lights". Neither exports area lights: give those an extras.gloam.rectLight.';

/** A path (in Node), a URL, or the file's bytes. */
export type LevelSource = string | URL | FileData;

/** For `loadLevel`. */
export interface LoadOptions {
  /** What messages call a level given as bytes. Default: a `File`'s own name, or else "level". */
  readonly name?: string;
  /** The files that a .gltf given as bytes refers to, by their paths from it. */
  readonly files?: ReadonlyMap<string, FileData>;
  /** Told of each of `level.warnings`. Default `console.warn`. */
  readonly onWarning?: (message: string) => void;
  /** @internal Also loads the materials that nothing uses, for an artist to choose from. */
  readonly loadsUnusedMaterials?: boolean;
}

export async function loadLevelOn(platform: Platform, source: LevelSource, options: LoadOptions = {}): Promise<Level> {
  const origin = originOf(platform, source, options);
  const file = origin.name;
  const files = new LevelFiles(origin);
  const bytes = await files.readLevel();
  const { json, binary } = openContainer(file, bytes);
  const gltf = checkSchema(file, json);
  const inScene = checkStructure(file, gltf);

  const bounce = findDeclaration(file, gltf, inScene);

  const warnings: string[] = [];
  const causes = new Map<string, WarningCause>();
  let isLoaded = false;
  const warn: Warn = (problem, cause) => {
    if (isLoaded) onWarning(`${file}: ${problem}`);
    warnings.push(`${file}: ${problem}`);
    if (cause) causes.set(`${file}: ${problem}`, cause);
  };
  const { onWarning = warnOnConsole, loadsUnusedMaterials = false } = options;
  const parsed = await parseWithThree({ file, gltf, binary, files, loadsUnusedMaterials, warn }, inScene, platform);
  checkMeshes(file, gltf, parsed);
  applySettings(gltf, parsed);
  if (bounce) addBounce(file, bounce, parsed.scene, parsed.objects);
  if (platform.loadImageDecoder)
    await decodeTextures(parsed.scene, parsed.encodedImages, platform.loadImageDecoder, warn);
  await offerMeanColors(parsed, platform, warn);
  writeDepthWhereSolid(parsed.scene);
  warnOfWhitePaint(gltf, parsed, warn);
  warnOfLights(gltf, inScene, warn);

  for (const message of warnings) onWarning(message);
  isLoaded = true;
  const origins = new Origins(bytes, files, gltf, parsed);
  return new Level(file, parsed.scene, parsed.animations, warnings, parsed.materials, origins, causes);
}

function originOf(platform: Platform, source: LevelSource, { name, files }: LoadOptions): LevelOrigin {
  if (typeof source === 'string' || source instanceof URL) return platform.originOf(source);
  if (ArrayBuffer.isView(source) || source instanceof ArrayBuffer || source instanceof Blob) {
    return memoryOrigin(name ?? (source as File).name ?? 'level', source, files);
  }
  throw new TypeError('loadLevel needs a path, a URL, a Uint8Array or a File.');
}

function warnOfLights(gltf: Gltf, inScene: readonly number[], warn: Warn): void {
  for (const name of unreadLightExtensions(gltf))
    warn(`it uses ${quoted(name)}, whose light Gloam cannot model and leaves out.`);
  const placed = new Set(inScene);
  const lightNodes = [...gltf.nodes.keys()].filter((index) => hasLight(gltf, gltf.nodes[index]));
  const strays = lightNodes.filter((index) => !placed.has(index));
  if (strays.length > 0) {
    const first = labelOf('nodes', strays[0], gltf.nodes[strays[0]]);
    const which =
      strays.length === 1 ? `the light of ${first} is` : `the lights of ${first} and ${strays.length - 1} more are`;
    warn(`${which} not in the file's default scene, and left out.`);
  }
  const { ambient, sky } = gltf.scenes[gltf.scene].extras?.gloam ?? {};
  if (lightNodes.length === 0 && !ambient && !sky) warn(NO_LIGHTS, { kind: 'no-lights' });
}
