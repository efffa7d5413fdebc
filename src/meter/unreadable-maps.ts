import type { Mesh, Object3D, Texture } from 'three';
import { gpuRequests } from '../scene/gpu-requests.js';
import { texelsOf } from '../scene/texels.js';

const PROBLEMS = {
  tainted: 'is from another origin. Serve it with CORS headers, and load it with crossOrigin set',
  gpu: 'lives only on the GPU. Draw the scene with Lighting, which reads it back, or use a PNG',
};

/** Reports, once each, the maps of blockers that will never be read. */
export class UnreadableMaps {
  private readonly met = new WeakSet<object>();
  private fresh: { mesh: Mesh; map: Texture }[] = [];
  private waiting: typeof this.fresh = [];

  constructor(private readonly warn: (message: string) => void) {}

  readonly note = (mesh: Mesh, map: Texture): void => {
    if (this.met.has(map.source) || !((texelsOf(map) as string) in PROBLEMS)) return;
    this.met.add(map.source);
    // A program may make its Lighting after its meter, so what is on the GPU is judged an update later.
    (texelsOf(map) === 'gpu' ? this.fresh : this.waiting).push({ mesh, map });
  };

  /** Ends an update. */
  finish(scene: Object3D): void {
    if (this.fresh.length + this.waiting.length === 0) return;
    const due = this.waiting;
    [this.waiting, this.fresh] = [this.fresh, []];
    for (const { mesh, map } of due) {
      const problem = texelsOf(map);
      if (problem !== 'tainted' && (problem !== 'gpu' || gpuRequests.areServedFor(scene))) continue;
      const [owner, image] = [mesh, map].map(({ name, id }) => (name ? JSON.stringify(name) : id));
      this.warn(`${mesh.type} ${owner} is solid to readings and sight, as its texture ${image} ${PROBLEMS[problem]}.`);
    }
  }
}
