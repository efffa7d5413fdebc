import { Box3, Line3, type Mesh, type MeshStandardMaterial, type Object3D } from 'three';
import type { PartOf } from '../../../shared/parts.js';
import { type Parts, partsIn } from '../../rules/parts.js';

export type LevelMesh = Mesh<Mesh['geometry'], MeshStandardMaterial>;

/** A level's meshes, by how they are drawn. */
export interface LevelMeshes {
  readonly grounds: readonly Mesh[];
  readonly waters: readonly (Parts['water'] & { mesh: Mesh; levelMetres: number })[];
  readonly waterfalls: readonly (Parts['waterfall'] & { mesh: Mesh; foot: Line3 })[];
  /** Rocks and buildings, which stand still. */
  readonly solids: readonly LevelMesh[];
  /** What the rules move or hide. */
  readonly movers: readonly LevelMesh[];
}

export function isShown(node: Object3D | null): boolean {
  return !node || (node.visible && isShown(node.parent));
}

function meshesIn(root: Object3D): LevelMesh[] {
  const meshes: LevelMesh[] = [];
  root.traverseVisible(
    (node) => (node as LevelMesh).material?.isMeshStandardMaterial && meshes.push(node as LevelMesh),
  );
  return meshes;
}

function withMesh<Settings>({ node, settings }: PartOf<Settings>): Settings & { mesh: Mesh } {
  return { ...settings, mesh: meshesIn(node)[0] };
}

function footOf({ geometry, matrixWorld }: Mesh): Line3 {
  const { position, uv } = geometry.attributes;
  const foot = new Line3();
  for (let i = 0; i < uv.count; i++) {
    if (uv.getY(i) < 0.99) continue;
    if (uv.getX(i) < 0.01) foot.start.fromBufferAttribute(position, i);
    if (uv.getX(i) > 0.99) foot.end.fromBufferAttribute(position, i);
  }
  return foot.applyMatrix4(matrixWorld);
}

export function sortMeshes(scene: Object3D): LevelMeshes {
  scene.updateMatrixWorld(true);
  const under = (...types: (keyof Parts)[]): LevelMesh[] =>
    types.flatMap((type) => partsIn(scene, type)).flatMap(({ node }) => meshesIn(node));
  const all = meshesIn(scene);
  const grounds = all.filter(({ material }) => 'isPaintedMaterial' in material);
  const movers = under('gateLeaf', 'lantern', 'mirror', 'keepsake');
  const others = new Set([...grounds, ...movers, ...under('water', 'waterfall', 'flora')]);
  return {
    grounds,
    waters: partsIn(scene, 'water')
      .map(withMesh)
      .map((water) => ({ ...water, levelMetres: new Box3().setFromObject(water.mesh, true).max.y })),
    waterfalls: partsIn(scene, 'waterfall')
      .map(withMesh)
      .map((fall) => ({ ...fall, foot: footOf(fall.mesh) })),
    solids: all.filter((mesh) => !others.has(mesh)),
    movers,
  };
}
