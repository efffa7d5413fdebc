import type { Material, Mesh } from 'three';
import { isMeasured } from '../light/measured.js';
import { uvsFor } from '../scene/attributes.js';
import { MapReader } from '../scene/map-reader.js';
import { Stamp } from '../scene/stamp.js';
import type { FloorFinish } from './floor-finish.js';
import type { MapSource } from './sources.js';

/** The triangles of a mesh that have one material. */
export interface FloorPart {
  readonly floor: FloorMesh;
  /** Its triangles' corners, as in a geometry's group. */
  readonly start: number;
  readonly end: number;
  readonly finish: FloorFinish;
  readonly lightMap: MapReader | undefined;
}

/** A mesh that may be stood on, as of the last update. */
export class FloorMesh {
  readonly lightMapSource: MapSource;
  readonly envMapSource: MapSource;
  isMeasured = true;
  /** The greatest intensity among its light maps. */
  strength = 0;
  private parts: FloorPart[] = [];
  private readonly stamp = new Stamp();

  constructor(readonly mesh: Mesh) {
    this.lightMapSource = { kind: 'lightMap', object: mesh };
    this.envMapSource = { kind: 'envMap', object: mesh };
  }

  /** Returns whether anything has changed. */
  update(finishOf: (material: Material, floor: FloorMesh) => FloorFinish): boolean {
    const { mesh, stamp } = this;
    const { geometry, material } = mesh;
    this.isMeasured = isMeasured(mesh);
    stamp.note(geometry).note(this.isMeasured);
    if (!Array.isArray(material)) this.note(finishOf(material, this));
    else {
      for (const { start, count, materialIndex = 0 } of geometry.groups) {
        stamp.note(start).note(count);
        if (material[materialIndex]) this.note(finishOf(material[materialIndex], this));
      }
    }
    if (!stamp.finish()) return false;

    const groups = Array.isArray(material) ? geometry.groups : [{ start: 0, count: Infinity, materialIndex: 0 }];
    this.parts = groups.flatMap(({ start, count, materialIndex = 0 }) => {
      const own = [material].flat()[materialIndex];
      if (!own) return [];
      const finish = finishOf(own, this);
      const map = this.isMeasured ? finish.lightMap : undefined;
      const lightMap = map && new MapReader(geometry, map.texture, map.texels);
      return { floor: this, start, end: start + count, finish, lightMap };
    });
    this.strength = Math.max(0, ...this.parts.map(({ lightMap, finish }) => (lightMap ? finish.lightMapIntensity : 0)));
    return true;
  }

  partOf(triangle: number): FloorPart | undefined {
    const { parts } = this;
    for (let i = 0; i < parts.length; i++)
      if (triangle * 3 >= parts[i].start && triangle * 3 < parts[i].end) return parts[i];
    return undefined;
  }

  private note(finish: FloorFinish): void {
    const { stamp } = this;
    stamp.note(finish).note(finish.version);
    if (finish.lightMap) stamp.noteAttribute(uvsFor(this.mesh.geometry, finish.lightMap.texture));
  }
}
