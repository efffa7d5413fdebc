import type { Layers, Light, Mesh, Object3D } from 'three';
import { BlockerIndex } from '../rays/blocker-index.js';
import type { SceneIndex } from '../rays/scene-index.js';
import { type SceneVisitor, walkScene } from '../scene/walk.js';
import { Gatherer } from './gatherer.js';
import { SceneLights } from './scene-lights.js';
import { Unmeasured } from './unmeasured.js';
import { UnreadableMaps } from './unreadable-maps.js';

/** What a meter knows of its scene. */
export class MeterParts implements SceneVisitor {
  readonly blockers: BlockerIndex;
  readonly lights: SceneLights;
  readonly gatherer: Gatherer;
  /** Other indices that share the meter's walk of the scene. */
  readonly subscribers: SceneIndex[] = [];
  private readonly unmeasured: Unmeasured;
  private readonly unreadableMaps: UnreadableMaps;

  constructor(
    private readonly layers: Layers,
    shadowSamples: number,
    onWarning: (message: string) => void,
  ) {
    this.unmeasured = new Unmeasured(onWarning);
    this.lights = new SceneLights(this.unmeasured);
    this.unreadableMaps = new UnreadableMaps(onWarning);
    this.blockers = new BlockerIndex('meter', this.unreadableMaps.note);
    this.gatherer = new Gatherer(this.lights, this.blockers, shadowSamples);
  }

  update(scene: Object3D): void {
    this.blockers.setLayers(this.layers.mask);
    walkScene(scene, this);
    this.blockers.finish();
    for (const subscriber of this.subscribers) subscriber.finish();
    this.lights.finish();
    this.gatherer.lightGrid.refresh();
    this.unmeasured.finish(scene);
    this.unreadableMaps.finish(scene);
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
