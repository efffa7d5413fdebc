// The profiles and cookies of a level's lights: `EXT_lights_ies`, and `extras.gloam.cookie`.
import type { Light, Object3D, SpotLight } from 'three';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { textOfIesFile } from '../light/ies-file.js';
import { profileOfText } from '../light/light-profile.js';
import type { Profile } from '../light/profile.js';
import { setTag } from '../scene/tags.js';
import { objectsIn } from './collections.js';
import { cookieOf, type StoredCookie, setCookie } from './cookies.js';
import { labelOf } from './gltf-schema.js';
import { LevelError, messageOf, quoted } from './level-error.js';
import { extrasOf, type NodeLight } from './lights.js';
import type { Source } from './parser-data.js';
import { SharedFiles } from './shared-files.js';

/** Gives the lights their profiles and cookies. Readings depend on them, so a bad one is an error. */
export async function loadLightFiles(
  source: Source,
  parser: GLTFParser,
  scene: Object3D,
  lights: ReadonlyMap<number, NodeLight>,
): Promise<void> {
  const { file, gltf, warn } = source;
  const profiles: Profile[] = [];
  const images = new SharedFiles(gltf.scenes[gltf.scene].extras?.gloam?.cookies);
  for (const [index, nodeLight] of lights) {
    const { light, profileIndex } = nodeLight;
    const node = gltf.nodes[index];
    const label = labelOf('nodes', index, node);
    if (profileIndex !== undefined) {
      profiles[profileIndex] ??= await loadProfile(source, parser, profileIndex, label);
      nodeLight.profile = profiles[profileIndex];
      light.intensity *= profiles[profileIndex].unitCandela;
    }
    const { cookie } = extrasOf(gltf, node);
    if (cookie && 'isSpotLight' in light)
      setCookie(light as SpotLight, images.withFiles({ cookie }, file, label).cookie);
    else if (cookie) warn(`${label}: it has a cookie, which is left out. Make it a spot light.`);
  }
  if (images.stored) setTag(scene, 'cookies', undefined);
}

async function loadProfile(source: Source, parser: GLTFParser, index: number, user: string): Promise<Profile> {
  const { uri, bufferView } = source.gltf.extensions?.EXT_lights_ies?.lights[index] ?? {};
  if (uri === undefined && bufferView === undefined)
    throw new LevelError(source.file, `${user}: its IES profile has neither a uri nor a bufferView. Give it one.`);
  const bytes = await (uri === undefined
    ? parser.getDependency('bufferView', bufferView as number)
    : source.files.readBeside(uri, 'IES profile'));
  try {
    return profileOfText(textOfIesFile(bytes));
  } catch (error) {
    const name = uri === undefined || uri.startsWith('data:') ? 'it' : quoted(uri);
    throw new LevelError(source.file, `${user}: ${messageOf(error)} Replace ${name}.`, { cause: error });
  }
}

/** As a node's `extras.gloam.cookie`. Its image goes among `images`. */
export function describeCookie(light: Light, images = new SharedFiles()): StoredCookie | undefined {
  return images.withKeys({ cookie: cookieOf(light as SpotLight) }).cookie ?? undefined;
}

/** As a scene's `extras.gloam.cookies`. They are no glTF images, as other tools prune those that no material uses. */
export function describeCookies(scene: Object3D): Record<string, string> | undefined {
  const images = new SharedFiles();
  for (const object of objectsIn(scene)) if ('isSpotLight' in object) describeCookie(object as SpotLight, images);
  return images.stored;
}
