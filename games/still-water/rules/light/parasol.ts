import { CircleGeometry, Mesh, MeshBasicMaterial, type Object3D, type Vector3 } from 'three';

export const PARASOL = { radiusMetres: 1.4, heightMetres: 3.9 };
const DISC = new CircleGeometry(PARASOL.radiusMetres, 16).rotateX(-Math.PI / 2).translate(0, PARASOL.heightMetres, 0);
const UNDRAWN = new MeshBasicMaterial();

/** What a shroud's parasol is to the meter: a stand-in that blocks light. */
export class Parasol {
  /** Until it opens again. */
  furledTicks = 0;
  private readonly disc = Object.assign(new Mesh(DISC, UNDRAWN), { name: 'Parasol', castShadow: true, visible: false });

  constructor(private readonly scene: Object3D) {
    this.disc.userData.gloam = { countsWhileHidden: true, drawsShadow: false };
  }

  get isOpen(): boolean {
    return this.furledTicks === 0;
  }

  place(feet: Vector3): void {
    this.disc.position.copy(feet);
    if (!this.isOpen) this.dispose();
    else if (!this.disc.parent) this.scene.add(this.disc);
  }

  dispose(): void {
    this.disc.removeFromParent();
  }
}
