import type { LOD, Object3D } from 'three';
import { tagsOf } from './tags.js';

export interface SceneVisitor {
  visit(object: Object3D): void;
  /** For each of the rest. */
  visitHidden?(object: Object3D): void;
}

/** Whether the object is tagged to shine and block even when it is not drawn. */
export function countsWhileHidden(object: Object3D): boolean {
  return Boolean(tagsOf(object).countsWhileHidden);
}

/** Brings every world matrix up to date, then visits each object that is shown or counts as shown. */
export function walkScene(root: Object3D, visitor: SceneVisitor): void {
  root.parent?.updateWorldMatrix(true, false);
  root.updateMatrixWorld(true);
  walk(root, root.visible && isShown(root.parent), visitor);
}

export function isShown(object: Object3D | null): boolean {
  return object === null || countsWhileHidden(object) || (object.visible && isShown(object.parent));
}

function walk(object: Object3D, shown: boolean, visitor: SceneVisitor): void {
  const counts = shown || countsWhileHidden(object);
  if (counts) visitor.visit(object);
  else visitor.visitHidden?.(object);
  const { children } = object;
  if (children.length === 0) return;
  const lod = (object as LOD).isLOD ? (object as LOD) : undefined;
  for (let i = 0; i < children.length; i++) {
    const child = children[i];
    walk(child, counts && (lod ? isFinestOrPlainChild(lod, child) : child.visible), visitor);
  }
}

/** The renderer switches an LOD's levels by the camera's distance, which must not change a reading. */
function isFinestOrPlainChild(lod: LOD, child: Object3D): boolean {
  for (let i = 0; i < lod.levels.length; i++) if (lod.levels[i].object === child) return i === 0;
  return child.visible;
}

/**
 * One object or several.
 * @inline
 */
export type Objects = Object3D | readonly Object3D[];

export function requireIgnorable(ignore: Objects | undefined): void {
  if (![ignore].flat().every((object) => !object || object.isObject3D))
    throw new TypeError('ignore must be an object of the scene, or a list of them.');
}

export function isAmong(object: Object3D, objects: Objects): boolean {
  return Array.isArray(objects) ? objects.includes(object) : objects === object;
}

export function isUnder(object: Object3D | null, ancestors: Objects): boolean {
  return object !== null && (isAmong(object, ancestors) || isUnder(object.parent, ancestors));
}
