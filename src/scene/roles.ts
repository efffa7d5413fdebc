import type { Object3D } from 'three';
import { tagsOf } from './tags.js';

/** What a mesh that casts a shadow blocks. A tag on it or above it takes away each by itself. */
export const Role = { PICTURE: 1, READINGS: 2, SIGHT: 4 } as const;
const ALL_ROLES = Role.PICTURE | Role.READINGS | Role.SIGHT;

/** Reads objects' roles during one walk of a scene, in which siblings mostly come together. */
export class RoleReader {
  private parent: Object3D | null = null;
  private inherited = ALL_ROLES;

  rolesOf(object: Object3D): number {
    if (object.parent !== this.parent) {
      this.parent = object.parent;
      this.inherited = rolesOf(object.parent);
    }
    return withOwnTags(object, this.inherited);
  }

  /** Call when the walk ends, as tags may change before the next. */
  forget(): void {
    this.parent = null;
    this.inherited = ALL_ROLES;
  }
}

/** The nearest tag counts. */
export function rolesOf(object: Object3D | null): number {
  return object === null ? ALL_ROLES : withOwnTags(object, rolesOf(object.parent));
}

function withOwnTags(object: Object3D, inherited: number): number {
  if (object.userData.gloam === undefined) return inherited;
  const { drawsShadow, blocksReadings, blocksSight } = tagsOf(object);
  return (
    ((drawsShadow ?? inherited & Role.PICTURE) ? Role.PICTURE : 0) |
    ((blocksReadings ?? inherited & Role.READINGS) ? Role.READINGS : 0) |
    ((blocksSight ?? inherited & Role.SIGHT) ? Role.SIGHT : 0)
  );
}
