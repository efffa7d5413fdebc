// The moving pieces that the game adds to what a level holds.
import {
  BoxGeometry,
  CylinderGeometry,
  InstancedMesh,
  MathUtils,
  Matrix4,
  MeshStandardMaterial,
  Object3D,
  type RectAreaLight,
  Vector3,
} from 'three';
import type { Load } from '../rules/load.js';
import { Layer, type Physics } from '../rules/physics.js';

const CABLE_LINKS = 28;
/** A cable's floor is looked for from this far above the straight line between its ends. */
const CABLE_PROBE_METRES = 1;
const MAX_SAG_METRES = 4;
const DOWN = new Vector3(0, -1, 0);

/** The four barn doors of a rect light. */
export class Hood {
  private readonly flaps = new InstancedMesh(
    new BoxGeometry(1, 0.03, 1).translate(0, 0, -0.5),
    new MeshStandardMaterial({ color: 0x6a5420, roughness: 0.5, emissive: 0xd9a41c, emissiveIntensity: 0.35 }),
    4,
  );
  private degrees: number | undefined;

  constructor(private readonly light: RectAreaLight) {
    light.add(this.flaps);
  }

  show({ angle, length }: { angle: number; length: number }): void {
    const { flaps, light } = this;
    if (angle === this.degrees) return;
    this.degrees = angle;
    for (let side = 0; side < 4; side++) {
      const [along, across] = side % 2 ? [light.height, light.width] : [light.width, light.height];
      const flap = new Object3D()
        .rotateZ((side * Math.PI) / 2)
        .translateY(across / 2 + 0.04)
        .rotateX(MathUtils.degToRad(angle));
      flaps.setMatrixAt(side, new Matrix4().compose(flap.position, flap.quaternion, new Vector3(along, 1, length)));
    }
    flaps.instanceMatrix.needsUpdate = true;
    flaps.computeBoundingSphere();
  }
}

/** A work lamp's cable, which lies on the floor until it is pulled taut. */
export class Cable {
  readonly mesh = new InstancedMesh(
    new CylinderGeometry(0.02, 0.02, 1.04, 5, 1, true).rotateX(Math.PI / 2).translate(0, 0, 0.5),
    new MeshStandardMaterial({ color: 0xe86a14, emissive: 0xe86a14, emissiveIntensity: 1.4 }),
    CABLE_LINKS,
  );
  private readonly link = new Object3D();

  constructor() {
    this.mesh.frustumCulled = false;
    for (let i = 0; i < CABLE_LINKS; i++) this.mesh.setMatrixAt(i, new Matrix4().makeScale(0, 0, 0));
  }

  show({ node, reel, tautness }: Load, physics: Physics): void {
    const { link, mesh } = this;
    const [start, end] = [reel as Vector3, node.position.clone().add({ x: 0, y: -0.22, z: 0 })];
    const slack = 1 - MathUtils.smoothstep(tautness, 0.8, 0.99);
    const across = end
      .clone()
      .sub(start)
      .cross(new Vector3(0, 1, 0))
      .setLength(0.3 * slack);
    link.position.copy(start);
    for (let i = 0; i < CABLE_LINKS; i++) {
      const along = (i + 1) / CABLE_LINKS;
      const belly = Math.sin(Math.PI * along);
      const next = start
        .clone()
        .lerp(end, along)
        .addScaledVector(across, belly * Math.sin(13 * along));
      const probe = next.clone().setY(next.y + CABLE_PROBE_METRES);
      const floor = probe.y - (physics.raycast(probe, DOWN, MAX_SAG_METRES, Layer.WALL)?.metres || MAX_SAG_METRES);
      next.y = Math.max(floor + 0.09, next.y - 3 * slack * belly);
      link.lookAt(next);
      link.scale.z = next.distanceTo(link.position);
      link.updateMatrix();
      mesh.setMatrixAt(i, link.matrix);
      link.position.copy(next);
    }
    mesh.instanceMatrix.needsUpdate = true;
  }
}
