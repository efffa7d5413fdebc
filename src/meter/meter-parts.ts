import type { Layers, Light, Mesh, Object3D } from 'three';
import { isBounce } from '../diffuse/bounce-field.js';
import { DiffuseLight } from '../diffuse/diffuse-light.js';
import { isProbe } from '../diffuse/probe.js';
import { BlockerIndex } from '../rays/blocker-index.js';
import type { SceneIndex } from '../rays/scene-index.js';
import { Sight } from '../rays/sight.js';
import { MeshChanges } from '../scene/mesh-changes.js';
import { type SceneVisitor, walkScene } from '../scene/walk.js';
import { Gatherer } from './gatherer.js';
import { SceneLights } from './scene-lights.js';
import { ShareSampler } from './share-sampler.js';
import { Unmeasured } from './unmeasured.js';

/** What a meter knows of its scene. */
export class MeterParts implements SceneVisitor {
  readonly blockers: BlockerIndex;
  readonly lights: SceneLights;
  readonly diffuse: DiffuseLight;
  readonly gatherer: Gatherer;
  readonly shares: ShareSampler;
  /** Other indices that share the meter's walk of the scene. */
  readonly subscribers: SceneIndex[] = [];
  /** Is shown each object that has tags, in the same walk. */
  tagWatcher: (SceneVisitor & { finish(): void }) | undefined;
  private readonly unmeasured: Unmeasured;
  private readonly meshes = new MeshChanges();
  /** Of the last walk, on every layer. */
  private readonly walkedLights: Light[] = [];
  private walkedLightCount = 0;
  private hasLights = false;
  /** Made when it is first asked for, so that a scene with no watcher or camera query does not pay for it. */
  private builtSight: Sight | undefined = undefined;

  constructor(
    private readonly layers: Layers,
    shadowSamples: number,
    onWarning: (message: string) => void,
  ) {
    this.unmeasured = new Unmeasured(onWarning);
    this.lights = new SceneLights(this.unmeasured);
    this.blockers = new BlockerIndex('meter', (mesh, map) => this.unmeasured.blocker(mesh, map));
    this.diffuse = new DiffuseLight(layers, this.unmeasured);
    this.gatherer = new Gatherer(this.lights, this.diffuse, this.blockers, shadowSamples);
    this.shares = new ShareSampler(this.blockers, shadowSamples);
  }

  get sight(): Sight {
    if (this.builtSight === undefined) {
      this.builtSight = new Sight(this.blockers, new BlockerIndex('nonCasters'));
      this.updateSight();
    }
    return this.builtSight;
  }

  async prepare(room: Object3D): Promise<void> {
    await this.blockers.prepare(room);
    await this.diffuse.floors.prepare(room);
    await this.builtSight?.nonCasters.prepare(room);
  }

  update(scene: Object3D): void {
    this.blockers.setLayers(this.layers.mask);
    this.hasLights = false;
    this.walkedLightCount = 0;
    walkScene(scene, this);
    this.walkedLights.length = this.walkedLightCount;
    this.meshes.finish();
    this.blockers.takeIn(this.meshes);
    this.updateSight();
    for (const subscriber of this.subscribers) subscriber.takeIn(this.meshes);
    this.tagWatcher?.finish();
    this.lights.finish();
    this.diffuse.finish(scene, { root: scene, meshes: this.meshes, lights: this.walkedLights });
    this.gatherer.lightGrid.refresh();
    this.unmeasured.finish(scene, this.hasLights || this.diffuse.isPresent);
  }

  visitHidden(object: Object3D): void {
    if (this.tagWatcher && object.userData.gloam) this.tagWatcher.visitHidden?.(object);
  }

  visit(object: Object3D): void {
    if (this.tagWatcher && object.userData.gloam) this.tagWatcher.visit(object);
    if ((object as Mesh).isMesh) {
      this.diffuse.floors.visit(object);
      this.unmeasured.mesh(object as Mesh, this.meshes.visit(object as Mesh));
    } else if ((object as Light).isLight) {
      this.walkedLights[this.walkedLightCount++] = object as Light;
      if ((object.layers.mask & this.layers.mask) === 0) return;
      this.hasLights = true;
      if (isProbe(object as Light)) this.diffuse.probes.visit(object as Light);
      else this.lights.visit(object as Light);
    } else if (isBounce(object)) this.diffuse.bounce.visit(object);
  }

  private updateSight(): void {
    this.builtSight?.nonCasters.setLayers(this.blockers.layers);
    this.builtSight?.nonCasters.takeIn(this.meshes);
  }
}
