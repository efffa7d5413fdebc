// A level's bounced light. In the file it is a tag on the scene or on a node, and in the scene it is a `Bounce`.

import { Box3, type Mesh, type Object3D, Vector3 } from 'three';
import { Bounce } from '../bounce/bounce.js';
import { cellMetresFor, DEFAULT_RAY_BUDGET, HEADROOM_METRES } from '../bounce/bounce-options.js';
import { takesPart } from '../bounce/surfaces.js';
import type { BounceSettings, StoredTags } from '../scene/tag-schemas.js';
import { setTag, tagsOf } from '../scene/tags.js';
import { isShown } from '../scene/walk.js';
import { USUAL_VOLUME_SIZE } from '../toxin/volume.js';
import { type Gltf, labelOf } from './gltf-schema.js';
import { unless } from './json.js';
import { LevelError, quoted } from './level-error.js';
import { extrasOf, hasLight } from './lights.js';

/** Of one that has no node of its own. */
export const BOUNCE_NAME = 'Bounce';

type BounceTag = NonNullable<StoredTags['bounce']>;

interface Declaration {
  readonly label: string;
  readonly tag: BounceTag;
  /** Undefined for the scene. */
  readonly node?: number;
}

/** For each node that declares a `Bounce` and cannot be it, such as a hidden cube: the one that stands beside it. */
const markedBounces = new WeakMap<Object3D, Bounce>();
const markers = new WeakMap<Object3D, Object3D>();

export function bouncesIn(scene: Object3D): Bounce[] {
  return scene.getObjectsByProperty('isBounce', true) as Bounce[];
}

export function findDeclaration(file: string, gltf: Gltf, inScene: readonly number[]): Declaration | undefined {
  const whole = gltf.scenes[gltf.scene].extras?.gloam?.bounce;
  const [first, second] = [
    ...(whole ? [{ label: 'the scene', tag: whole }] : []),
    ...inScene.flatMap((node) => {
      const tag = extrasOf(gltf, gltf.nodes[node]).bounce;
      return tag
        ? { label: labelOf('nodes', node, gltf.nodes[node]), tag: { size: USUAL_VOLUME_SIZE, ...tag }, node }
        : [];
    }),
  ];
  if (!second) return first;
  throw new LevelError(
    file,
    `${first.label} and ${second.label} both have gloam.bounce, and a level has one. Keep one, with a box that holds both.`,
  );
}

/** Whether a node is nothing but a declaration, and so is loaded as the `Bounce` itself. */
export function isBounceNode(gltf: Gltf, index: number): boolean {
  const node = gltf.nodes[index];
  const { bounce, ...others } = extrasOf(gltf, node);
  return (
    bounce !== undefined &&
    others.toxin === undefined &&
    node.mesh === undefined &&
    node.camera === undefined &&
    !hasLight(gltf, node) &&
    node.extensions?.KHR_node_visibility?.visible !== false
  );
}

/** Puts the declared `Bounce` in the place of its tag. */
export function addBounce(
  file: string,
  { label, tag, node }: Declaration,
  scene: Object3D,
  objects: ReadonlyMap<number, Object3D>,
): void {
  const holder = node === undefined ? scene : (objects.get(node) as Object3D);
  const bounce = holder instanceof Bounce ? holder : Object.assign(new Bounce(), { name: BOUNCE_NAME });
  setTag(holder, 'bounce' as never, undefined as never);
  setBounceSettings(bounce, tag);
  bounce.visible = tag.visible ?? true;
  if (holder === scene) scene.add(bounce);
  else if (holder !== bounce) {
    // Under its marker it would be hidden with that.
    holder.parent?.add(bounce);
    bounce.position.copy(holder.position);
    bounce.quaternion.copy(holder.quaternion);
    bounce.scale.copy(holder.scale);
    markedBounces.set(holder, bounce);
    markers.set(bounce, holder);
  }
  const problem = bounceProblemOf(bounce, scene);
  if (problem) throw new LevelError(file, `${label}: ${problem}`);
}

export function bounceSettingsOf({ bounds, cellMetres, rayBudget }: Bounce): BounceSettings {
  // Halving and adding must not turn 0.3 into 0.30000000000000004.
  const tidy = (vector: Vector3): number[] => vector.toArray().map((metres) => Number(metres.toPrecision(12)));
  const center = bounds && unless([0, 0, 0], tidy(bounds.getCenter(new Vector3())));
  return {
    ...(bounds && { size: tidy(bounds.getSize(new Vector3())) }),
    ...(center && { center }),
    ...(cellMetres !== undefined && { cell: cellMetres }),
    ...(rayBudget !== DEFAULT_RAY_BUDGET && { rayBudget }),
  };
}

/** With no `size` it covers the whole scene. */
export function setBounceSettings(
  bounce: Bounce,
  { size, center = [0, 0, 0], cell, rayBudget = DEFAULT_RAY_BUDGET }: BounceSettings,
): void {
  bounce.bounds =
    size && new Box3().setFromCenterAndSize(new Vector3().fromArray(center), new Vector3().fromArray(size));
  bounce.cellMetres = cell;
  bounce.rayBudget = rayBudget;
}

/** Its box in world space, or that of the scene's surfaces. It indexes nothing. */
export function boundsOfBounce(bounce: Bounce, scene: Object3D): Box3 {
  bounce.updateWorldMatrix(true, false);
  if (bounce.bounds) return bounce.bounds.clone().applyMatrix4(bounce.matrixWorld);
  const [all, one] = [new Box3(), new Box3()];
  scene.updateMatrixWorld();
  for (const mesh of scene.getObjectsByProperty('isMesh', true) as Mesh[]) {
    if (!isShown(mesh) || !takesPart(mesh)) continue;
    const shape = ('boundingBox' in mesh ? mesh : mesh.geometry) as Mesh['geometry'];
    if (!shape.boundingBox) shape.computeBoundingBox();
    all.union(one.copy(shape.boundingBox as Box3).applyMatrix4(mesh.matrixWorld));
  }
  if (all.isEmpty()) all.expandByPoint(new Vector3());
  all.max.y += HEADROOM_METRES;
  return all;
}

/** Why it cannot be solved, if it cannot. */
export function bounceProblemOf(bounce: Bounce, scene: Object3D): string | undefined {
  const bounds = boundsOfBounce(bounce, scene);
  if (bounce.bounds && !(Math.min(...bounds.getSize(new Vector3())) > 0))
    return 'the box of its bounced light is flat. Give it a size and a scale of more than 0 along each axis.';
  try {
    cellMetresFor(bounds, bounce.cellMetres);
    return undefined;
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}

/** Refuses to save what would not load again. */
export function requireStorableBounce(file: string, scene: Object3D): void {
  const [bounce, second] = bouncesIn(scene);
  const problem = second
    ? `a level has one Bounce, and ${quoted(second.name)} is a second. Remove one.`
    : bounce && bounceProblemOf(bounce, scene);
  if (problem) throw new LevelError(file, `it was not saved, because of the Bounce ${quoted(bounce.name)}: ${problem}`);
}

/** Whether the loader put it beside a marker. */
export function isMarked(object: Object3D): boolean {
  return markers.has(object);
}

/** Whether it is a `Bounce` that is saved as a tag on the scene or on its marker, and not as a node. */
export function isSavedAsTag(object: Object3D): boolean {
  if (!(object instanceof Bounce)) return false;
  const marker = markers.get(object);
  return (
    object.bounds === undefined ||
    (marker?.parent === object.parent &&
      object.name === BOUNCE_NAME &&
      marker.position.equals(object.position) &&
      marker.quaternion.equals(object.quaternion) &&
      marker.scale.equals(object.scale))
  );
}

/** The way back from `addBounce`, for a node. */
export function bounceTagOfNode(object: Object3D): BounceTag | undefined {
  if (object instanceof Bounce) return isSavedAsTag(object) ? undefined : tagOf(object);
  const bounce = markedBounces.get(object);
  return bounce?.bounds && isSavedAsTag(bounce) ? tagOf(bounce) : (tagsOf(object) as StoredTags).bounce;
}

export function bounceTagOfScene(scene: Object3D): BounceTag | undefined {
  const whole = bouncesIn(scene).find(({ bounds }) => bounds === undefined);
  return whole ? tagOf(whole) : (tagsOf(scene) as StoredTags).bounce;
}

function tagOf(bounce: Bounce): BounceTag {
  return { ...bounceSettingsOf(bounce), visible: unless(true, bounce.visible) };
}
