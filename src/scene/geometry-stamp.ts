import type { BufferAttribute, BufferGeometry } from 'three';
import { type Attribute, versionOf } from './attributes.js';

/** Notices when a mesh's triangles change: another geometry or attribute, or one marked `needsUpdate`. */
export class GeometryStamp {
  private position: Attribute | undefined = undefined;
  private index: BufferAttribute | null = null;
  private positionVersion = -1;
  private indexVersion = -1;

  /** Returns whether anything differs from the last call. */
  refresh(geometry: BufferGeometry): boolean {
    const { index } = geometry;
    const { position } = geometry.attributes;
    const positionVersion = versionOf(position);
    const indexVersion = index === null ? 0 : index.version;
    const same = position === this.position && index === this.index;
    if (same && positionVersion === this.positionVersion && indexVersion === this.indexVersion) return false;
    this.position = position;
    this.index = index;
    this.positionVersion = positionVersion;
    this.indexVersion = indexVersion;
    return true;
  }
}
