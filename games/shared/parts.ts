// A level's node takes a part in a game by its `extras.part`, which has a `type` and that type's settings.
import type { Object3D } from 'three';

export interface PartOf<Settings> {
  readonly node: Object3D;
  readonly settings: Settings;
}

export type PartFinder<Parts> = <Type extends keyof Parts>(scene: Object3D, type: Type) => PartOf<Parts[Type]>[];

export function findParts<Settings>(scene: Object3D, type: PropertyKey): PartOf<Settings>[] {
  const parts: PartOf<Settings>[] = [];
  scene.traverse((node) => node.userData.part?.type === type && parts.push({ node, settings: node.userData.part }));
  return parts;
}

export function nodeNamed(scene: Object3D, name: string): Object3D {
  const node = scene.getObjectByName(name);
  if (!node) throw new Error(`${scene.name} has no node named "${name}", and another part needs it.`);
  return node;
}
