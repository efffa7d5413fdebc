import { WalkableGround } from 'gloam/nav';
import { Box3, type Object3D, Vector3 } from 'three';
import { partsIn } from './parts.js';

/** The islands' tops, without their cliffs or their trees' crowns. */
const WALKABLE_BOUNDS = new Box3(new Vector3(-200, -0.3, -200), new Vector3(200, 2.2, 200));

/** Where the monk and the demons can walk in a realm. */
export function groundOf(scene: Object3D): WalkableGround {
  return new WalkableGround(scene, {
    radiusMetres: 0.4,
    cellMetres: 0.25,
    stepMetres: 0.15,
    bounds: WALKABLE_BOUNDS,
    ignore: [...partsIn(scene, 'trim'), ...partsIn(scene, 'blossom')].map(({ node }) => node),
    // Nothing that bars a way moves.
    autoUpdate: false,
  });
}
