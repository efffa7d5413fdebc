import type { Material, Mesh, WebGPURenderer } from 'three/webgpu';
import { Override } from '../../gpu/override.js';
import { fourLayersOf, isPainted } from '../../paint/description.js';
import { LayerArrays } from '../../paint/layer-arrays.js';
import { WebGPUPacker } from './packer.js';
import { type Painted, PaintedNodeMaterial } from './painted-node-material.js';

const painters = new WeakMap<WebGPURenderer, Painter>();

/**
 * Has one renderer draw `PaintedMaterial`s, in all its scenes and from now on. As under WebGL, a material's packed maps last
 * until it is disposed of, whatever becomes of any `Lighting`.
 */
export class Painter {
  /** How often `adopt` has had a shader or a texture made again. */
  renewals = 0;

  /** By the renderer's backend, as a new device has none of the old one's. */
  private readonly arrays = new WeakMap<object, WeakMap<Material, LayerArrays>>();
  /** Whether each mesh had colours, and texture coordinates. */
  private readonly layouts = new WeakMap<Mesh, number>();

  private constructor(private readonly renderer: WebGPURenderer) {
    // The library goes by a material's type, which must stay that of a standard material for WebGLRenderer.
    const library = renderer.library as unknown as { fromMaterial(material: Material): Material | null };
    new Override(library, 'fromMaterial', (inner) => (material) => {
      if (!isPainted(material)) return inner.call(library, material);
      const built = new PaintedNodeMaterial(this.arraysOf);
      // A caster's material inherits most of what it has.
      for (const key in material) Reflect.set(built, key, Reflect.get(material, key));
      return built;
    });
  }

  static of(renderer: WebGPURenderer): Painter {
    const painter = painters.get(renderer) ?? new Painter(renderer);
    painters.set(renderer, painter);
    return painter;
  }

  /** three builds no new shader for an attribute that the old one did not use, such as the colours of a first stroke. */
  adopt(mesh: Mesh, material: Painted): void {
    const { color, uv } = mesh.geometry.attributes;
    const layout = (color ? 1 : 0) + (uv ? 2 : 0);
    const isChanged = (this.layouts.get(mesh) ?? layout) !== layout;
    if (isChanged) for (const each of [mesh.material].flat()) if (isPainted(each)) each.needsUpdate = true;
    this.layouts.set(mesh, layout);
    const arrays = this.arraysOf(material);
    const { width } = arrays.colors;
    arrays.update(fourLayersOf(material));
    if (isChanged || arrays.colors.width !== width) this.renewals++;
  }

  readonly arraysOf = (material: Painted): LayerArrays => {
    const { renderer } = this;
    const all = this.arrays.get(renderer.backend) ?? new WeakMap<Material, LayerArrays>();
    const known = all.get(material);
    if (known) return known;
    const arrays = new LayerArrays(new WebGPUPacker(renderer));
    this.arrays.set(renderer.backend, all.set(material, arrays));
    material.addEventListener('dispose', function forget() {
      material.removeEventListener('dispose', forget);
      all.delete(material);
      arrays.dispose();
    });
    return arrays;
  };
}
