import { BatchedMesh, BufferAttribute, BufferGeometry, type Mesh, MeshBasicMaterial } from 'three';
import { indicesOf, placementsOf, worldPositions } from './grid.js';

const CHUNK_METRES = 20;

/**
 * One unseen mesh that draws the shadows of many, in one call for each shadow view, and only the chunks that the view holds.
 * The meshes themselves still block every reading.
 */
export function shadowBatchOf(meshes: readonly Mesh[]): BatchedMesh {
  const chunks = new Map<number, number[]>();
  for (const mesh of meshes.filter(({ castShadow }) => castShadow)) {
    mesh.userData.gloam = { ...mesh.userData.gloam, drawsShadow: false };
    const indices = indicesOf(mesh);
    for (const placement of placementsOf(mesh)) {
      const points = worldPositions(mesh, placement);
      for (let first = 0; first < indices.length; first += 3) {
        const at = 3 * indices[first];
        const key = 1000 * Math.floor(points[at] / CHUNK_METRES) + Math.floor(points[at + 2] / CHUNK_METRES);
        const chunk = chunks.get(key) ?? [];
        if (chunk.length === 0) chunks.set(key, chunk);
        for (let k = 0; k < 9; k++) chunk.push(points[3 * indices[first + Math.floor(k / 3)] + (k % 3)]);
      }
    }
  }
  const vertices = [...chunks.values()].reduce((sum, { length }) => sum + length / 3, 0);
  const batch = new BatchedMesh(chunks.size, vertices, 0, new MeshBasicMaterial());
  for (const chunk of chunks.values()) {
    const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(Float32Array.from(chunk), 3));
    batch.addInstance(batch.addGeometry(geometry));
  }
  const userData = { gloam: { countsWhileHidden: true } };
  return Object.assign(batch, { name: 'Shadows', castShadow: true, visible: false, sortObjects: false, userData });
}
