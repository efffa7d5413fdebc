import { BatchedMesh, BufferAttribute, BufferGeometry, Matrix4, type Mesh, MeshBasicMaterial } from 'three';
import { isShown } from '../level-meshes.js';
import { indicesOf, placementsOf, worldPositions } from './grid.js';

const CHUNK_METRES = 20;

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
  readonly mesh: BatchedMesh;
  /** They are its first instances. */
  private readonly movers: readonly Mesh[];
  private readonly placements: readonly Matrix4[];

  constructor(still: readonly Mesh[], moving: readonly Mesh[]) {
    const [fixed, movers] = [still, moving].map((meshes) => meshes.filter(({ castShadow }) => castShadow));
    [this.movers, this.placements] = [movers, movers.map(() => new Matrix4())];
    const chunks = new Map<Mesh | number, number[]>();
    const chunkOf = (key: Mesh | number): number[] => chunks.get(key) ?? (chunks.set(key, []).get(key) as number[]);
    for (const mesh of movers) collect(mesh, new Matrix4(), () => chunkOf(mesh));
    for (const mesh of fixed)
      for (const placement of placementsOf(mesh))
        collect(mesh, placement, (x, z) => chunkOf(1000 * Math.floor(x / CHUNK_METRES) + Math.floor(z / CHUNK_METRES)));
    for (const { userData } of [...fixed, ...movers]) userData.gloam = { ...userData.gloam, drawsShadow: false };
    const vertices = [...chunks.values()].reduce((sum, { length }) => sum + length / 3, 0);
    const batch = new BatchedMesh(chunks.size, vertices, 0, new MeshBasicMaterial());
    for (const chunk of chunks.values()) {
      const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(Float32Array.from(chunk), 3));
      batch.addInstance(batch.addGeometry(geometry));
    }
    const userData = { gloam: { countsWhileHidden: true } };
    this.mesh = Object.assign(batch, {
      name: 'Shadows',
      castShadow: true,
      visible: false,
      sortObjects: false,
      userData,
    });
  }

  /** Follows what moves. */
  update(): void {
    for (const [i, mover] of this.movers.entries()) {
      mover.updateWorldMatrix(true, false);
      this.mesh.setVisibleAt(i, isShown(mover));
      if (!this.placements[i].equals(mover.matrixWorld))
        this.mesh.setMatrixAt(i, this.placements[i].copy(mover.matrixWorld));
    }
  }
}
