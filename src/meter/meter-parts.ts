import type { Layers, Light, Mesh, Object3D } from 'three';
import { SceneIndex } from '../rays/scene-index.js';
import { isRigidOccluder } from '../scene/occluder.js';
import { type SceneVisitor, walkScene } from '../scene/walk.js';
import { Gatherer } from './gatherer.js';
import { SceneLights } from './scene-lights.js';
import { Unmeasured } from './unmeasured.js';

/** What a meter knows of its scene. */
export class MeterParts implements SceneVisitor {
  readonly blockers = new SceneIndex(isRigidOccluder);
  readonly lights: SceneLights;
  readonly gatherer: Gatherer;
  /** Other indices that share the meter's walk of the scene. */
  readonly subscribers: SceneIndex[] = [];
  private readonly unmeasured: Unmeasured;

  constructor(
    private readonly layers: Layers,
    shadowSamples: number,
    onWarning: (message: string) => void,
  ) {
    this.unmeasured = new Unmeasured(onWarning);
    this.lights = new SceneLights(this.unmeasured);
    this.gatherer = new Gatherer(this.lights, this.blockers.placements, shadowSamples);
  }

  update(scene: Object3D): void {
    walkScene(scene, this);
    this.blockers.finish();
    for (const subscriber of this.subscribers) subscriber.finish();
    this.lights.finish();
    this.gatherer.lightGrid.refresh();
    this.unmeasured.finish(scene);
  }

  visit(object: Object3D): void {
    if ((object as Mesh).isMesh) {
      this.blockers.visit(object);
      for (let i = 0; i < this.subscribers.length; i++) this.subscribers[i].visit(object);
      this.unmeasured.mesh(object as Mesh);
    } else if ((object as Light).isLight && (object.layers.mask & this.layers.mask) !== 0) {
      this.lights.visit(object as Light);
    }
  }
}
