// What of a level is reviewed, and how finely.
import { Box3, type InstancedMesh, type Mesh, type Object3D, Vector3 } from 'three';
import { LevelError } from '../level/level-error.js';
import { SceneIndex } from '../rays/scene-index.js';
import { hasTriangles } from '../scene/meshes.js';
import { isSolid } from '../scene/occluder.js';
import { floorTagOf } from './surfaces.js';

export const MAX_COLUMNS = 2 ** 23;
/** The first that keeps within its count of columns. */
const CELL_CHOICES = [
  [0.125, 2 ** 17],
  [0.25, MAX_COLUMNS],
  [0.5, MAX_COLUMNS],
];

/** All that is solid but a sky box, and the box around what may be floor. */
export function solidsOf(scene: Object3D, within: Box3 | undefined): { solids: SceneIndex; bounds: Box3 } {
  const boxes = new Map<Mesh, Box3>();
  scene.updateWorldMatrix(true, true);
  scene.traverseVisible((mesh) => {
    if (!hasTriangles(mesh) || !isSolid(mesh) || floorTagOf(mesh) === false) return;
    const holder = (mesh as InstancedMesh).isInstancedMesh ? (mesh as InstancedMesh) : mesh.geometry;
    holder.computeBoundingBox();
    boxes.set(mesh, (holder.boundingBox as Box3).clone().applyMatrix4(mesh.matrixWorld));
  });
  const unionBut = (left?: Mesh): Box3 =>
    [...boxes].reduce((all, [mesh, box]) => (mesh === left ? all : all.union(box)), new Box3());
  const whole = unionBut();
  const [outermost] = [...boxes].find(([, box]) => box.equals(whole)) ?? [];
  const sky =
    outermost && floorTagOf(outermost) === undefined && isSkyAround(whole, unionBut(outermost)) ? outermost : undefined;
  const solids = new SceneIndex((mesh) => isSolid(mesh) && mesh !== sky);
  solids.update(scene);
  const bounds = within ? unionBut(sky).intersect(within) : unionBut(sky);
  return { solids, bounds: bounds.isEmpty() ? new Box3(new Vector3(), new Vector3()) : bounds };
}

/** A room of one mesh has its furniture on its floor and its ceiling near. A sky has a whole level far inside it. */
function isSkyAround(shell: Box3, rest: Box3): boolean {
  const [outer, inner] = [shell, rest].map((box) => box.getSize(new Vector3()));
  const holdsLevel = Math.min(inner.x, inner.z) >= 3 && outer.x >= 2 * inner.x && outer.z >= 2 * inner.z;
  return holdsLevel && shell.max.y - rest.max.y >= 10;
}

export function cellFor(file: string, bounds: Box3, wanted: number | undefined): number {
  const { x, z } = bounds.getSize(new Vector3());
  const fits = ([metres, most]: number[]): boolean => (x / metres + 2) * (z / metres + 2) <= most;
  const choices = wanted ? [[wanted, MAX_COLUMNS]] : CELL_CHOICES;
  const [cellMetres] = choices.find(fits) ?? [];
  if (cellMetres && cellMetres > 1 && cellMetres > Math.min(x, z) / 4)
    throw new LevelError(
      file,
      `it is ${Math.round(x)} × ${Math.round(z)} m, which cells of ${cellMetres} m cannot measure. Give a smaller --cell.`,
    );
  if (cellMetres) return cellMetres;
  throw new LevelError(
    file,
    `it is ${Math.round(x)} × ${Math.round(z)} m, and a review takes ${MAX_COLUMNS.toLocaleString('en-GB')} cells of ${choices.at(-1)?.[0]} m. ` +
      'Review a part with --within, give a larger --cell, or tag the backdrop {"gloam": {"floor": false}}.',
  );
}
