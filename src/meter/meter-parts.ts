import type { Light, Mesh, Object3D } from 'three';
import { SceneIndex } from '../rays/scene-index.js';
import { type SceneVisitor, walkScene } from '../scene/walk.js';
import { Gatherer } from './gatherer.js';
import { SceneLights } from './scene-lights.js';
import { Unmeasured } from './unmeasured.js';

/** What a meter knows of its scene. The rest of Gloam reads it too; users do not. */
export class MeterParts implements SceneVisitor {
  readonly blockers = new SceneIndex((mesh) => mesh.castShadow);
  readonly lights: SceneLights;
  readonly gatherer: Gatherer;
  private readonly unmeasured: Unmeasured;

  constructor(shadowSamples: number, onWarning: (message: string) => void) {
    this.unmeasured = new Unmeasured(onWarning);
    this.lights = new SceneLights(this.unmeasured);
    this.gatherer = new Gatherer(this.lights, this.blockers, shadowSamples);
  }

  update(scene: Object3D): void {
    walkScene(scene, this);
    this.blockers.finish();
    this.lights.finish();
    this.gatherer.neighbourhoods.refresh();
    this.unmeasured.finish(scene);
  }

  visit(object: Object3D): void {
    if ((object as Mesh).isMesh) {
      this.blockers.visit(object);
      this.unmeasured.mesh(object as Mesh);
    } else if ((object as Light).isLight) {
      this.lights.visit(object as Light);
    }
  }
}
