import { BackSide, Color, Mesh, MeshBasicMaterial, type PerspectiveCamera, SphereGeometry } from 'three';

/** What is seen through windows and open roofs. It gives no light, and blocks none. */
export class Planet {
  readonly root = new Mesh(
    new SphereGeometry(120),
    new MeshBasicMaterial({ color: new Color(9, 6.2, 3.6), side: BackSide }),
  );

  show(camera: PerspectiveCamera, _seconds: number): void {
    this.root.position.copy(camera.position);
  }
}
