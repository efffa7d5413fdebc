import {
  BoxGeometry,
  type Camera,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  Scene,
  SphereGeometry,
  SpotLight,
} from 'three';
import { seededRandom } from '../games/shared/random.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Lamps 5 m apart, each over its own part of the floor with a crate and a ball. The camera sees nearly all of them. */
export function hallOf(lampCount: number, { width, height }: Size): { scene: Scene; camera: Camera } {
  const random = seededRandom(3);
  const columns = Math.ceil(Math.sqrt(lampCount * 1.75));
  const [sideX, sideZ] = [columns * 5, Math.ceil(lampCount / columns) * 5];
  const [material, cube, ball] = [
    new MeshStandardMaterial({ roughness: 0.7 }),
    new BoxGeometry(),
    new SphereGeometry(0.5, 20, 13),
  ];
  const solid = (geometry: BoxGeometry | SphereGeometry): Mesh =>
    Object.assign(new Mesh(geometry, material), { castShadow: true, receiveShadow: true });
  const scene = new Scene().add(solid(new BoxGeometry(sideX * 2, 0.2, sideZ * 2)).translateY(-0.1));
  for (let i = 0; i < lampCount; i++) {
    const [x, z] = [((i % columns) + 0.5) * 5 - sideX / 2, (Math.floor(i / columns) + 0.5) * 5 - sideZ / 2];
    const lamp = Object.assign(new SpotLight(0xffffff, 30, 8, 0.75, 0.4), { castShadow: true });
    lamp.position.set(x, 4, z);
    lamp.target.position.set(x, 0, z);
    scene.add(
      lamp,
      lamp.target,
      ...[cube, ball].map((shape) =>
        solid(shape)
          .translateX(x + random(-2, 2))
          .translateY(0.5)
          .translateZ(z + random(-2, 2)),
      ),
    );
  }
  const camera = new PerspectiveCamera(60, width / height, 0.1, 300);
  camera.position.set(0, sideZ * 0.6, sideZ * 0.7);
  camera.lookAt(0, 0, sideZ * 0.1);
  return { scene, camera };
}
