import { WalkableGround } from 'gloam/nav';
import { Group, type Mesh, type Object3D } from 'three';
import type { Parts } from './parts.js';

/** The ground keeps any body this far from a wall. */
export const CLEARANCE_METRES = 0.4;
const NOT_SOLID: readonly (keyof Parts)[] = ['scenery', 'trim', 'gateLeaf'];

/** Copies of the meshes that are stood on or walked round, with the hidden colliders among them. They share their paint. */
function solidsUnder(node: Object3D): Object3D[] {
  const type = node.userData.part?.type;
  if (NOT_SOLID.includes(type) || !(node.visible || type === 'collider')) return [];
  const solids = node.children.flatMap(solidsUnder);
  if (!(node as Mesh).isMesh) return solids;
  const copy = Object.assign(node.clone(false), { visible: true });
  node.matrixWorld.decompose(copy.position, copy.quaternion, copy.scale);
  return [copy, ...solids];
}

/** Where the monk and the demons can walk in a realm. */
export function groundOf(scene: Object3D): WalkableGround {
  scene.updateMatrixWorld(true);
  return new WalkableGround(new Group().add(...solidsUnder(scene)), {
    radiusMetres: CLEARANCE_METRES,
    cellMetres: 0.25,
    stepMetres: 0.25,
    // Nothing that bars a way moves.
    autoUpdate: false,
  });
}
