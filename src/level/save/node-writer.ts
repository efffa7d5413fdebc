import { type InstancedMesh, type Light, Matrix4, type Mesh, type Object3D, type SpotLight } from 'three';
import { tagsOf } from '../../scene/tags.js';
import { copyLightChannels } from '../animation-pointers.js';
import { castsShadowByDefault } from '../apply-settings.js';
import { isSavedAsTag } from '../bounce.js';
import { type Item, itemsOf } from '../gltf-references.js';
import { isSame, type Json, patch, setExtension } from '../json.js';
import { quoted } from '../level-error.js';
import { ITEM_LISTS, isFill, withoutLightExtras } from '../lights.js';
import {
  describeNode,
  hasShownMaterial,
  type NodeContents,
  type NodeDescription,
  turnToTarget,
} from './describe-node.js';
import type { Draft } from './draft.js';
import { dropSettings, type MeshWriter } from './mesh-writer.js';
import { instancesPrintOf, isCamera, isDrawn, type NodeOrigin, type Origins, scaleWithin } from './origins.js';
import { ProfileWriter } from './profile-writer.js';
import { requireStorableObject } from './storable.js';

const NOTHING: NodeDescription = { place: {}, node: {} };
const IDENTITY = new Matrix4();
const INSTANCING = 'EXT_mesh_gpu_instancing';

/** Writes a level's objects as nodes. */
export class NodeWriter {
  readonly written = new Set<number>();
  private readonly profiles: ProfileWriter;

  constructor(
    private readonly draft: Draft,
    private readonly origins: Origins,
    private readonly meshes: MeshWriter,
    private readonly scene: Object3D,
  ) {
    this.profiles = new ProfileWriter(draft, origins);
  }

  /** @param castShadow What the nodes above have said of shadows. */
  indicesOf(objects: readonly Object3D[], castShadow?: boolean, toParent?: Matrix4): number[] | undefined {
    for (const object of objects) requireStorableObject(this.draft, object, !this.origins.nodes.has(object));
    const nodes = objects.filter((object) => !(isFill(object) || isSavedAsTag(object)) || object.children.length > 0);
    return nodes.length > 0 ? nodes.map((object) => this.write(object, castShadow, toParent)) : undefined;
  }

  private write(object: Object3D, inherited: boolean | undefined, toParent: Matrix4 | undefined): number {
    const { draft } = this;
    const origin = this.origins.nodes.get(object);
    const index = origin?.index ?? draft.add('nodes', {});
    const node = itemsOf(draft.json, 'nodes')[index];
    this.written.add(index);

    const castShadow = shadowSettingOf(object, origin, inherited);
    const { held, children } = sortOut(object, origin, castShadow ?? inherited);
    const drawn = held.filter(isDrawn).filter((part) => !(part as InstancedMesh).isInstancedMesh || part.count > 0);
    for (const part of held.slice(1)) requireStorableObject(draft, part, false);
    const light = held.find((part) => (part as Light).isLight && !isFill(part)) as Light | undefined;
    const areaScale = origin?.hasAreaLight && light ? scaleWithin(this.scene, light) : undefined;
    const was = origin?.was ?? NOTHING;
    const camera = held.find(isCamera);
    const now = this.describe(object, { light, camera, firstMesh: drawn[0], castShadow, areaScale, toParent });

    if (!isSame(was.place, now.place)) Object.assign(node, { matrix: undefined }, now.place);
    patch(node, was.node, now.node);
    const keepsSettings =
      Boolean(origin) &&
      Object.keys(was.node.extras?.gloam ?? {}).every((key) => now.node.extras?.gloam?.[key] !== undefined);
    if (light || was.KHR_lights_punctual || was.EXT_lights_area || was.node.extras?.gloam?.rectLight)
      this.writeLight(node, light, was, now, keepsSettings);
    node.mesh = this.meshes.indexOf(drawn, node.mesh, keepsSettings);
    if (node.mesh === undefined) node.skin = undefined;
    if (!isSame(was.camera, now.camera))
      node.camera = now.camera && this.cameraIndexOf(node.camera, was.camera ?? {}, now.camera);
    if (instancesPrintOf(drawn[0]) !== (origin?.instancesPrint ?? '')) {
      const attributes =
        drawn[0] && this.meshes.instancesOf(drawn[0] as InstancedMesh, node.extensions?.[INSTANCING]?.attributes);
      setExtension(node, INSTANCING, attributes && { attributes });
    }

    // A light that has been turned onto its target must not carry its children round with it.
    const turn = turnToTarget(object);
    const scale = new Matrix4().makeScale(...object.scale.toArray());
    const turnBack =
      turn && scale.clone().invert().multiply(new Matrix4().makeRotationFromQuaternion(turn.invert())).multiply(scale);
    node.children = this.indicesOf(children, castShadow ?? inherited, turnBack);
    return index;
  }

  private cameraIndexOf(earlier: number | undefined, was: Json, now: Json): number {
    const camera = structuredClone(this.draft.original.cameras?.[earlier ?? -1]) ?? {};
    return this.draft.replace('cameras', earlier, patch(camera, was, now));
  }

  private describe(object: Object3D, contents: NodeContents): NodeDescription {
    try {
      return describeNode(object, contents);
    } catch (error) {
      // Chromium says "circular", and Firefox and Safari "cyclic".
      if (!/circular|cyclic|BigInt/i.test(String(error))) throw error;
      throw this.draft.cannotStore(
        `the userData of ${quoted(object.name)}, which is not plain data`,
        'Keep such things elsewhere.',
      );
    }
  }

  private writeLight(
    node: Item<'nodes'>,
    light: Light | undefined,
    was: NodeDescription,
    now: NodeDescription,
    keepsSettings: boolean,
  ): void {
    const { draft } = this;
    this.profiles.write(node, was.profile, now.profile);
    for (const list of ITEM_LISTS) {
      const reference = node.extensions?.[list];
      if (!light) setExtension(node, list, undefined);
      // A profile that came with no stand-in gets one only to hold a range.
      if (!now[list] || (!reference && was.profile && now.profile && !now[list].range)) continue;
      const earlier = itemsOf(draft.original, list)[reference?.light ?? -1];
      const item = patch(structuredClone(earlier) ?? { name: light?.name || undefined }, was[list] ?? {}, now[list]);
      // What was described then was the profile's light, and not its stand-in.
      if (was.profile && !(earlier && now.profile)) Object.assign(item, now[list]);
      if (!keepsSettings) dropSettings(item);
      if (isSame(item, earlier)) continue;
      const index = draft.replace(list, reference?.light, item);
      setExtension(node, list, { ...reference, light: index });
      if (list === 'KHR_lights_punctual' && reference && index !== reference.light)
        copyLightChannels(draft.json, reference.light, index);
    }
  }
}

function mayCastShadow(object: Object3D): boolean {
  return (object as Mesh).isMesh === true || ((object as Light).isLight === true && !isFill(object));
}

/** The node's own `castShadow` setting, changed if its meshes and light now agree on something else. */
function shadowSettingOf(
  object: Object3D,
  origin: NodeOrigin | undefined,
  inherited: boolean | undefined,
): boolean | undefined {
  const setting = tagsOf(object).castShadow;
  const casters = [object, ...(origin?.parts.keys() ?? [])].filter(mayCastShadow);
  const holds = casters.every((caster) => caster.castShadow === (setting ?? inherited ?? castsShadowByDefault(caster)));
  return !holds && casters.every(({ castShadow }) => castShadow === casters[0].castShadow)
    ? casters[0].castShadow
    : setting;
}

/** Parts what is under an object into what its node holds, and child nodes. A part that has gone its own way is a child. */
function sortOut(
  object: Object3D,
  origin: NodeOrigin | undefined,
  castShadow: boolean | undefined,
): { held: Object3D[]; children: Object3D[] } {
  const [held, children] = [[object], [] as Object3D[]];
  const isHeld = (part: Object3D): boolean => {
    const settings = withoutLightExtras(tagsOf(part));
    if (part.matrixAutoUpdate) part.updateMatrix();
    return (
      origin?.parts.get(part) === part.name &&
      part.visible &&
      hasShownMaterial(part) &&
      part.matrix.equals(IDENTITY) &&
      !turnToTarget(part) &&
      Object.keys(settings).length === 0 &&
      (!mayCastShadow(part) || part.castShadow === (castShadow ?? castsShadowByDefault(part)))
    );
  };
  const descend = (parent: Object3D): void => {
    for (const child of parent.children) {
      if (child === (parent as Partial<SpotLight>).target && child.children.length === 0) continue;
      if (!isHeld(child)) children.push(child);
      else if (held.push(child)) descend(child);
    }
  };
  descend(object);
  return { held, children };
}
