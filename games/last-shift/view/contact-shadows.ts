// Grime and shade where things stand on a floor, which bounced light is too coarse to give.
import {
  Box3,
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  Vector3,
} from 'three';
import { partsIn } from '../rules/parts.js';

const LIFT_METRES = 0.012;
/** How far from the foot, as a share of the reach, and how dark. */
const FALLOFF = [
  [0, 0.62],
  [0.3, 0.24],
  [1, 0],
] as const;
const UNIT_BOX = new Box3(new Vector3(-1, -1, -1), new Vector3(1, 1, 1));

/** Points round a solid's foot, each with the way outward. */
function footOf(node: Object3D, isRound: boolean): (readonly [place: Vector3, outward: Vector3])[] {
  return Array.from({ length: 12 }, (_, i) => {
    const corner = Math.floor(i / 3);
    const turn = isRound ? (i * Math.PI) / 6 : (corner * Math.PI) / 2 + ((i % 3) * Math.PI) / 4;
    const outward = new Vector3(Math.cos(turn), 0, Math.sin(turn));
    const local = isRound
      ? outward.clone().multiplyScalar(0.9).setY(-1)
      : new Vector3(corner % 3 ? -1 : 1, -1, corner < 2 ? 1 : -1);
    return [node.localToWorld(local), outward.applyQuaternion(node.quaternion)];
  });
}

/** One mesh for a whole chamber, made from its solids. */
export function contactShadowsOf(scene: Object3D): Mesh {
  scene.updateWorldMatrix(true, true);
  const solids = partsIn(scene, 'solid').map((part) => ({
    ...part,
    box: UNIT_BOX.clone().applyMatrix4(part.node.matrixWorld),
  }));
  const floors = solids.filter(
    ({ node, settings }) => !settings.isSeeThrough && Math.min(node.scale.x, node.scale.z) > 0.7,
  );
  const [places, colors]: number[][] = [[], []];
  for (const { node, settings, box } of solids) {
    if (settings.isSeeThrough && !settings.isRound) continue;
    const reach = Math.min(0.9, 0.25 + 0.2 * node.scale.y, 2 * Math.max(node.scale.x, node.scale.z));
    const foot = footOf(node, settings.isRound ?? false);
    const near = box.clone().expandByScalar(0.05);
    for (const floor of floors) {
      const y = floor.box.max.y;
      if (box.max.y < y + 0.35 || !near.intersectsBox(floor.box)) continue;
      const vertex = (i: number, ring: number): void => {
        const [place, outward] = foot[i % foot.length];
        const local = floor.node.worldToLocal(place.clone().addScaledVector(outward, reach * FALLOFF[ring][0]));
        // It stops at the floor's edge.
        if (floor.settings.isRound) local.setY(0).clampLength(0, 1);
        places.push(...floor.node.localToWorld(local.clampScalar(-1, 1)).setY(y + LIFT_METRES));
        colors.push(0, 0, 0, FALLOFF[ring][1]);
      };
      for (let i = 0; i < foot.length; i++)
        for (const ring of [0, 1])
          for (const [along, out] of [
            [0, 0],
            [1, 0],
            [1, 1],
            [0, 0],
            [1, 1],
            [0, 1],
          ])
            vertex(i + along, ring + out);
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(places, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 4));
  const material = new MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
  return Object.assign(new Mesh(geometry, material), { name: 'Contact shadows', renderOrder: -1 });
}
