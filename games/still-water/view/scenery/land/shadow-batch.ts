import {
  BufferGeometry,
  Float32BufferAttribute,
  Matrix4,
  type Mesh,
  MeshBasicMaterial,
  MeshDepthMaterial,
} from 'three';
import type { Elements } from '../elements.js';
import { type Extension, extend, PROJECT_GLSL } from '../extend.js';
import { batchGlsl, type ClusterLayout, InstancedBatch, partOf } from '../instanced-batch.js';
import { isShown } from '../level-meshes.js';
import type { ShadowCuller } from '../shadow-culler.js';
import { indicesOf, placementsOf, worldPositions } from './grid.js';

const CHUNK_METRES = 8;
const CLUSTERS: ClusterLayout = { attributes: ['position'], face: [0, 1, 2], faces: 64 };

const SOLID_SHADOW: Extension = {
  name: 'solid shadow',
  vertex: {
    declarations: batchGlsl(CLUSTERS),
    chunks: { project_vertex: `vec3 vPoint = (partMatrix() * vec4(part_position().xyz, 1.0)).xyz;${PROJECT_GLSL}` },
  },
  fragment: { declarations: '', chunks: {} },
};

/** Hands over the corners of each triangle, with the first one's x and z. */
function collect(mesh: Mesh, placement: Matrix4, cornersAt: (x: number, z: number) => number[]): void {
  const [indices, points] = [indicesOf(mesh), worldPositions(mesh, placement)];
  for (let first = 0; first < indices.length; first += 3) {
    const corners = cornersAt(points[3 * indices[first]], points[3 * indices[first] + 2]);
    for (let k = 0; k < 9; k++) corners.push(points[3 * indices[first + Math.floor(k / 3)] + (k % 3)]);
  }
}

/**
 * One unseen mesh that draws the shadows of many, in one call for each shadow view, and only the chunks that the view holds.
 * The meshes themselves still block every reading.
 */
export class ShadowBatch {
  readonly mesh: Mesh;
  private readonly batch: InstancedBatch;
  /** They are its first parts. */
  private readonly movers: readonly Mesh[];

  constructor(still: readonly Mesh[], moving: readonly Mesh[], culler: ShadowCuller, elements: Elements) {
    const [fixed, movers] = [still, moving].map((meshes) => meshes.filter(({ castShadow }) => castShadow));
    this.movers = movers;
    const chunks = new Map<Mesh | number, number[]>();
    const chunkOf = (key: Mesh | number): number[] => chunks.get(key) ?? (chunks.set(key, []).get(key) as number[]);
    for (const mesh of movers) collect(mesh, new Matrix4(), () => chunkOf(mesh));
    for (const mesh of fixed)
      for (const placement of placementsOf(mesh))
        collect(mesh, placement, (x, z) => chunkOf(1000 * Math.floor(x / CHUNK_METRES) + Math.floor(z / CHUNK_METRES)));
    for (const { userData } of [...fixed, ...movers]) userData.gloam = { ...userData.gloam, drawsShadow: false };
    const parts = [...chunks.values()].map((corners) =>
      partOf(new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners, 3))),
    );
    this.batch = new InstancedBatch(parts, CLUSTERS);
    this.update();
    const mesh = this.batch.meshOf(
      new MeshBasicMaterial(),
      ({ bounds }, camera, i) => culler.keeps(bounds, camera) && (i >= movers.length || isShown(movers[i])),
    );
    this.mesh = Object.assign(mesh, {
      name: 'Shadows',
      castShadow: true,
      visible: false,
      customDepthMaterial: extend(new MeshDepthMaterial(), SOLID_SHADOW, elements, this.batch.uniforms),
      userData: { gloam: { countsWhileHidden: true } },
    });
  }

  /** Follows what moves. */
  update(): void {
    for (const [i, mover] of this.movers.entries()) {
      mover.updateWorldMatrix(true, false);
      this.batch.move(i, mover.matrixWorld);
    }
  }
}
