// Turns what three's loader made into a level: names, visibility, shadows and Gloam's own settings.

import { type Bone, type Light, type Mesh, type Object3D, type RectAreaLight, Vector3 } from 'three';
import { EXTRAS_PROPERTIES, setLightState } from '../light/properties.js';
import { firstMaterial } from '../scene/meshes.js';
import { isOpenSky } from '../scene/sky.js';
import { setTag, type Tags, tagsOf } from '../scene/tags.js';
import { isMarked } from './bounce.js';
import { objectsIn } from './collections.js';
import type { Gltf } from './gltf-schema.js';
import { addFillLights, extrasOf, withoutLightExtras } from './lights.js';
import type { Parsed } from './parse.js';

export function applySettings(gltf: Gltf, parsed: Parsed): void {
  restoreNames(gltf, parsed);
  for (const [index, object] of parsed.objects) {
    const node = gltf.nodes[index];
    const extras = extrasOf(gltf, node);
    const tags = withoutLightExtras(extras);
    // The loader shares one extras object among the copies of a mesh, and leaves a mesh's on its parts too.
    for (const part of [object, ...ownParts(object, node.children.length)]) delete part.userData.gloam;
    if (Object.keys(tags).length > 0)
      object.userData.gloam = structuredClone(tags) satisfies Omit<Tags, 'rectLight' | 'ies'>;
    const { light } = parsed.lights.get(index) ?? {};
    if (light) setLightState(light, extras, EXTRAS_PROPERTIES);
    const names = [node.name, gltf.meshes[node.mesh ?? -1]?.name];
    if (node.extensions?.KHR_node_visibility?.visible === false || names.some(isSwatch)) object.visible = false;
  }
  for (const { light, rectSettings, growsWithNode, profile } of parsed.lights.values()) {
    if (profile) setTag(light, 'ies', profile.text);
    if (rectSettings) setTag(light, 'rectLight', rectSettings);
    if (!growsWithNode) continue;
    const scale = Math.max(...light.getWorldScale(new Vector3()).toArray().map(Math.abs));
    (light as RectAreaLight).width *= scale;
    (light as RectAreaLight).height *= scale;
  }
  parsed.scene.updateMatrixWorld();
  for (const child of parsed.scene.children) setShadows(child, undefined);
  addFillLights(parsed.scene, gltf.scenes[gltf.scene].extras?.gloam ?? {});
}

export function isSwatch(name: string | undefined): boolean {
  return name?.startsWith('Swatch__') === true;
}

/** What the loader put under a node's object to hold its mesh. The nodes that are its children come after these. */
export function ownParts(object: Object3D, childNodeCount: number): Object3D[] {
  const children = object.children.filter((child) => !isMarked(child));
  return children.slice(0, children.length - childNodeCount).flatMap(objectsIn);
}

/**
 * three rewrites names so that animation tracks can hold them. Nodes get theirs back, and tracks that then cannot
 * find their node by name find it by uuid. Bones stay as three named them, so that clips play on copies of a figure.
 */
function restoreNames(gltf: Gltf, { scene, objects, lights, animations }: Parsed): void {
  const byTrackName = new Map(objectsIn(scene).map((object) => [object.name, object]));
  for (const [index, object] of objects) {
    const { name } = gltf.nodes[index];
    if (name && !(object as Bone).isBone) object.name = name;
    const nodeLight = lights.get(index);
    if (nodeLight) nodeLight.light.name = name || nodeLight.name || `node ${index}`;
  }
  scene.name = gltf.scenes[gltf.scene].name ?? '';
  const uses = new Map<string, number>();
  scene.traverse(({ name }) => uses.set(name, (uses.get(name) ?? 0) + 1));
  for (const track of animations.flatMap((clip) => clip.tracks)) {
    const dot = track.name.lastIndexOf('.');
    const trackName = track.name.slice(0, dot);
    const target = byTrackName.get(trackName);
    if (target && (target.name !== trackName || uses.get(trackName) !== 1))
      track.name = target.uuid + track.name.slice(dot);
  }
}

function setShadows(object: Object3D, inherited: boolean | undefined): void {
  const override = tagsOf(object).castShadow ?? inherited;
  if ((object as Light).isLight || (object as Mesh).isMesh)
    object.castShadow = override ?? castsShadowByDefault(object);
  if ((object as Mesh).isMesh) object.receiveShadow = true;
  for (const child of object.children) setShadows(child, override);
}

/** Of a light or a mesh, where no node has a setting. */
export function castsShadowByDefault(object: Object3D): boolean {
  const material = firstMaterial(object as Mesh);
  return !material || (tagsOf(material).castShadow ?? !isOpenSky(object as Mesh));
}
