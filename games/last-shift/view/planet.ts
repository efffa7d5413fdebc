import { Group } from 'three';
import { backdropMesh } from './planet/backdrop.js';
import { airUniforms, skyMesh } from './planet/outdoors.js';

/** What is seen through windows and open roofs, in two draw calls. It gives no light, and blocks none. */
export class Planet {
  readonly root = new Group();
  private readonly air = airUniforms();

  constructor() {
    this.root.add(skyMesh(this.air), backdropMesh(this.air));
  }

  /** The clouds and the toxin drift with the time. */
  show(seconds: number): void {
    this.air.seconds.value = seconds;
  }
}
