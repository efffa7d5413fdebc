// A sky is one unlit or glowing mesh, far around all the rest. It blocks no light, and is no floor.
import {
  Box3,
  type InstancedMesh,
  Matrix4,
  type Mesh,
  type MeshStandardMaterial,
  type Object3D,
  Ray,
  Vector3,
} from 'three';
import { lookOf } from './look.js';
import { firstMaterial, hasTriangles } from './meshes.js';
import { tagsOf } from './tags.js';

/** A sky is at least this far above everything else. */
const MIN_GAP_METRES = 10;
/** An unlit box that the ground runs out to meet is a room, unless it has this much air under it. */
const OPEN_AIR_METRES = 50;
/** A level stands on a mesh that passes this near under it. */
const MAX_FOOTING_GAP_METRES = 2;
const DOWN = new Vector3(0, -1, 0);

/** Whether light plays no part in how it looks. Blender exports an emission shader as black that glows. */
export function isUnlit(mesh: Mesh): boolean {
  const { emissive, color } = (lookOf(firstMaterial(mesh)) ?? {}) as Partial<MeshStandardMaterial>;
  if (emissive === undefined) return true;
  return color?.r === 0 && color.g === 0 && color.b === 0 && emissive.r + emissive.g + emissive.b > 0;
}

/** Artists often make a sky of a lit material that glows. */
function showsItself(mesh: Mesh): boolean {
  const { emissive } = (lookOf(firstMaterial(mesh)) ?? {}) as Partial<MeshStandardMaterial>;
  return emissive === undefined || emissive.r + emissive.g + emissive.b > 0;
}

/** Whether it is a sky, and is not tagged to block light all the same. */
export function isOpenSky(mesh: Mesh): boolean {
  return showsItself(mesh) && standsFarAround(mesh) && tagsOf(mesh).castShadow !== true;
}

/** Whether it would be a sky in some scene, so that other meshes have a say in whether it is one. */
export function mayBeSky(mesh: Mesh): boolean {
  return hasTriangles(mesh) && showsItself(mesh) && sizeMetresOf(mesh) > 2 * MIN_GAP_METRES;
}

function sizeMetresOf({ geometry, matrixWorld }: Mesh): number {
  if (!geometry.boundingBox) geometry.computeBoundingBox();
  const { min, max } = geometry.boundingBox as Box3;
  return min.distanceTo(max) * matrixWorld.getMaxScaleOnAxis();
}

const verdicts = new WeakMap<Mesh, { readonly key: string; readonly isAround: boolean }>();

/**
 * Whether the rest of its scene lies far inside it. A mesh is judged once for each scene and size, so a bird that flies
 * through a sky does not make a roof of it. One that is still alone is judged again when something is added.
 */
export function standsFarAround(mesh: Mesh): boolean {
  const sizeMetres = sizeMetresOf(mesh);
  if (!(sizeMetres > 2 * MIN_GAP_METRES) || 'isInstancedMesh' in mesh || 'isBatchedMesh' in mesh) return false;
  let root: Object3D = mesh;
  while (root.parent) root = root.parent;
  const key = `${root.id} ${mesh.geometry.id} ${Math.round(Math.log2(sizeMetres))}`;
  const keyAlone = `${key} ${root.children.length}`;
  const known = verdicts.get(mesh);
  if (known?.key === key || known?.key === keyAlone) return known.isAround;
  const own = boxOf(mesh);
  // A floor, a wall or a roof has no inside.
  const isFlat = Math.min(...own.getSize(new Vector3())) < MIN_GAP_METRES;
  const level = isFlat ? own : levelWithin(mesh, own, root);
  const isAround = !isFlat && surrounds(mesh, own, level);
  verdicts.set(mesh, { key: level.isEmpty() ? keyAlone : key, isAround });
  return isAround;
}

/** The box around the rest, without other unlit things high up, such as stars, clouds and a moon. */
function levelWithin(mesh: Mesh, own: Box3, root: Object3D): Box3 {
  const others: { mesh: Mesh; box: Box3 }[] = [];
  root.traverseVisible((other) => {
    if (other !== mesh && hasTriangles(other)) others.push({ mesh: other, box: boxOf(other) });
  });
  const inside = others.filter(({ box }) => box.intersectsBox(own) && !box.containsBox(own));
  const lowestTop = inside.reduce((least, { box }) => Math.min(least, box.max.y), Infinity);
  const isHighUp = (box: Box3): boolean => box.max.y > (lowestTop + own.max.y) / 2;
  return inside.reduce(
    (all, each) => (isHighUp(each.box) && showsItself(each.mesh) ? all : all.union(each.box)),
    new Box3(),
  );
}

/** A hall or a valley of one mesh has its furniture on its floor. A sky has a whole level far inside it. */
function surrounds(mesh: Mesh, own: Box3, others: Box3): boolean {
  const centre = own.getCenter(new Vector3());
  const level = others.isEmpty() ? new Box3(centre, centre) : others.clone().intersect(own);
  const heights = heightsAt(mesh, level.getCenter(new Vector3()).setY(own.max.y + 1));
  const gapMetres = Math.min(...heights.filter((y) => y > level.min.y - MAX_FOOTING_GAP_METRES)) - level.max.y;
  const reachesDown = own.min.y < level.max.y + gapMetres / 2;
  if (!(reachesDown && gapMetres >= MIN_GAP_METRES && gapMetres < Infinity)) return false;
  const [outer, inner] = [own, level].map((box) => box.getSize(new Vector3()));
  if (!others.isEmpty() && outer.x >= 2 * inner.x && outer.z >= 2 * inner.z) return true;
  const isRound = heightsAt(mesh, centre.lerp(own.max, 0.9).setY(own.max.y + 1)).length === 0;
  return showsItself(mesh) && (isRound || gapMetres >= OPEN_AIR_METRES);
}

/** Where a line straight down from a point meets the mesh. */
function heightsAt({ geometry: { index, attributes }, matrixWorld }: Mesh, top: Vector3): number[] {
  // A dome's pole is a corner of many triangles, which a line can slip between.
  const ray = new Ray(top.add({ x: 0.013, y: 0, z: 0.007 }), DOWN);
  const [a, b, c, point] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  const heights: number[] = [];
  for (let first = 0; first + 3 <= (index ?? attributes.position).count; first += 3) {
    for (const [i, corner] of [a, b, c].entries())
      corner.fromBufferAttribute(attributes.position, index?.getX(first + i) ?? first + i).applyMatrix4(matrixWorld);
    if (ray.intersectTriangle(a, b, c, false, point)) heights.push(point.y);
  }
  return heights;
}

/** With its instances. three's own way would leave a box on the mesh, which its raycaster then trusts. */
function boxOf(mesh: Mesh): Box3 {
  if (!mesh.geometry.boundingBox) mesh.geometry.computeBoundingBox();
  const [local, matrix] = [mesh.geometry.boundingBox as Box3, new Matrix4()];
  const instanced = mesh as InstancedMesh;
  const box = instanced.isInstancedMesh ? new Box3() : local.clone();
  for (let i = 0; instanced.isInstancedMesh && i < instanced.count; i++) {
    instanced.getMatrixAt(i, matrix);
    box.union(local.clone().applyMatrix4(matrix));
  }
  return box.applyMatrix4(mesh.matrixWorld);
}
