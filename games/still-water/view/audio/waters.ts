import { type Mesh, type Object3D, Triangle, Vector3 } from 'three';
import { air, patter } from '../../../shared/sound/beds.js';
import type { Tone } from '../../../shared/sound/tone.js';
import { partsIn } from '../../rules/parts.js';

export const WATER_LOOPS = {
  lake: [
    { ...air(520, 0.08), tremolo: { hz: 0.31, depth: 0.9 }, vibrato: { hz: 0.31, cents: 500 } },
    { ...patter(650, 12, 0.06), tremolo: { hz: 0.23, depth: 1 } },
  ],
  river: [air(700, 0.06), patter(620, 11, 0.11), { ...patter(1100, 11, 0.065), vibrato: { hz: 5.3, cents: 500 } }],
  falls: [air(300, 0.17), air(1000, 0.08), patter(1200, 1, 0.03)],
  lava: [air(190, 0.18), { ...patter(380, 14, 0.24), tremolo: { hz: 0.9, depth: 0.8 } }, patter(1100, 2, 0.022)],
} satisfies Record<string, readonly Tone[]>;

type WaterName = keyof typeof WATER_LOOPS;

/** The nearest points are found again when the listener has gone this far. */
const STALE_METRES = 0.75;

/** A realm's lakes, rivers, falls and lava, by the nearest point of each kind. */
export class Waters {
  private readonly bodies: { name: WaterName; isLava: boolean; faces: Triangle[] }[];
  private readonly nearest = new Map<WaterName, Vector3>();
  private foundFor: { listener: Vector3; isCooled: boolean } | undefined;

  constructor(scene: Object3D) {
    this.bodies = [
      ...partsIn(scene, 'water').map(({ node, settings: { flow, isLava } }) => ({
        name: flow.some(Boolean) ? ('river' as const) : ('lake' as const),
        isLava,
        faces: facesOf(node),
      })),
      ...partsIn(scene, 'waterfall').map(({ node, settings: { isLava } }) => ({
        name: 'falls' as const,
        isLava,
        faces: facesOf(node),
      })),
    ];
  }

  /** @param isCooled Whether the lava has turned to water. */
  nearestTo(listener: Vector3, isCooled: boolean): ReadonlyMap<WaterName, Vector3> {
    const { nearest, foundFor } = this;
    if (foundFor?.isCooled === isCooled && foundFor.listener.distanceTo(listener) < STALE_METRES) return nearest;
    this.foundFor = { listener: listener.clone(), isCooled };
    nearest.clear();
    const point = new Vector3();
    for (const body of this.bodies) {
      const name = body.isLava && !isCooled ? 'lava' : body.name;
      for (const face of body.faces) {
        const metres = face.closestPointToPoint(listener, point).distanceTo(listener);
        if (metres < (nearest.get(name)?.distanceTo(listener) ?? Infinity)) nearest.set(name, point.clone());
      }
    }
    return nearest;
  }
}

function facesOf(node: Object3D): Triangle[] {
  node.updateWorldMatrix(true, true);
  return (node.getObjectsByProperty('isMesh', true) as Mesh[]).flatMap(({ geometry, matrixWorld }) => {
    const { index, attributes } = geometry;
    const corner = (i: number): Vector3 =>
      new Vector3().fromBufferAttribute(attributes.position, index?.getX(i) ?? i).applyMatrix4(matrixWorld);
    return Array.from(
      { length: (index ?? attributes.position).count / 3 },
      (_, i) => new Triangle(corner(3 * i), corner(3 * i + 1), corner(3 * i + 2)),
    );
  });
}
