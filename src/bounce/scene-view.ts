import type { Layers, Light, Mesh, Object3D } from 'three';
import type { FinishedWalk } from '../diffuse/bounce-field.js';
import { DiffuseLight } from '../diffuse/diffuse-light.js';
import { isProbe } from '../diffuse/probe.js';
import { SceneLights } from '../meter/scene-lights.js';
import { ShareSampler } from '../meter/share-sampler.js';
import { Unmeasured } from '../meter/unmeasured.js';
import { BlockerIndex } from '../rays/blocker-index.js';
import { MeshChanges } from '../scene/mesh-changes.js';
import { walkScene } from '../scene/walk.js';
import type { Effort } from './effort.js';
import { Surfaces } from './surfaces.js';

/** Points on a rect light for the shadows on patches. A patch is the mean of sixteen such readings. */
const SHADOW_SAMPLES = 8;

/** What a `Bounce` knows of its scene. The indices are its own, so that it is the same for every meter and for the picture. */
export class SceneView {
  readonly blockers = new BlockerIndex('meter');
  readonly shares = new ShareSampler(this.blockers, SHADOW_SAMPLES);
  readonly surfaces: Surfaces;
  readonly lights: SceneLights;
  /** Only its environment is followed. */
  readonly diffuse: DiffuseLight;
  private readonly meshes = new MeshChanges();

  constructor(
    private readonly layers: Layers,
    effort: Effort,
  ) {
    // A meter gives the warnings.
    const unmeasured = new Unmeasured(() => {});
    this.surfaces = new Surfaces(effort);
    this.lights = new SceneLights(unmeasured);
    this.diffuse = new DiffuseLight(layers, unmeasured);
  }

  /** @param shared A meter's, which saves a walk if it was of the whole scene. */
  update(root: Object3D, shared: FinishedWalk | undefined): void {
    const { blockers, surfaces, layers } = this;
    const { meshes, lights } = shared?.root === root ? shared : this.walk(root);
    blockers.setLayers(layers.mask);
    surfaces.setLayers(layers.mask);
    // By the masks, as a Lighting has each light's own `layers.test` say no.
    for (const light of lights) if (light.layers.mask & layers.mask && !isProbe(light)) this.lights.visit(light);
    blockers.takeIn(meshes);
    surfaces.takeIn(meshes);
    this.lights.finish();
    this.diffuse.finish(root);
  }

  private walk(root: Object3D): FinishedWalk {
    const { meshes } = this;
    const lights: Light[] = [];
    walkScene(root, {
      visit(object) {
        if ((object as Mesh).isMesh) meshes.visit(object as Mesh);
        else if ((object as Light).isLight) lights.push(object as Light);
      },
    });
    meshes.finish();
    return { root, meshes, lights };
  }
}
