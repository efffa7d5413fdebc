import type { Object3D } from 'three';

/** Sets one of `userData.gloam`, or removes it. */
export function setTag(object: Object3D, key: string, value: unknown): void {
  const { [key]: _, ...tags } = object.userData.gloam ?? {};
  object.userData.gloam = value === undefined ? tags : { ...tags, [key]: structuredClone(value) };
  if (Object.keys(object.userData.gloam).length === 0) delete object.userData.gloam;
}
