// A light that is for looks only: it is drawn, and counts in no reading.
import type { Object3D, Scene } from 'three';
import { setTag, tagsOf } from '../scene/tags.js';

/** The nearest `measured` tag decides, on the object or above it. A `Scene`'s own is no light's. */
export function isMeasured(object: Object3D | null): boolean {
  if (object === null || (object as Scene).isScene) return true;
  const { measured } = tagsOf(object);
  return measured === undefined ? isMeasured(object.parent) : Boolean(measured);
}

export function setMeasured(object: Object3D, measured: boolean): void {
  if (isMeasured(object) !== measured)
    setTag(object, 'measured', isMeasured(object.parent) === measured ? undefined : measured);
}
