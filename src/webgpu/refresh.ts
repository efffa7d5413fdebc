// three binds a mesh's textures again only if it sees the mesh or its material change, and records a bundle again only when
// told. This has it see Gloam's changes too.
import {
  type BundleGroup,
  type Material,
  type NodeBuilder,
  type Object3D,
  RenderObjectRefreshType,
  type Scene,
} from 'three/webgpu';
import { fogModeOf } from '../picture/fog/on-surfaces.glsl.js';
import { renewalsOf } from '../picture/readback/environment-watch.js';
import type { Shading } from './shading.js';

/** What three asks before each draw. Its types leave this out. */
interface Observer {
  needsRefresh(drawn: { readonly material: Material; readonly scene: Scene }, frame: unknown): number;
}

function texturesKeyOf(shading: Shading, { environment }: Scene): string {
  return `${shading.values.texturesKey} ${renewalsOf(environment)}`;
}

export function refreshOnChange(builder: NodeBuilder, shading: Shading): void {
  const observed = builder as unknown as { observer: Observer };
  const { observer } = observed;
  const seen = new WeakMap<object, { textures: string; fogMode: number }>();
  observed.observer = {
    needsRefresh(drawn, frame) {
      const needed = observer.needsRefresh(drawn, frame);
      const [last, textures, fogMode] = [
        seen.get(drawn),
        texturesKeyOf(shading, drawn.scene),
        fogModeOf(drawn.material),
      ];
      if (last?.textures === textures && last.fogMode === fogMode) return needed;
      seen.set(drawn, { textures, fogMode });
      return RenderObjectRefreshType.FULL;
    },
  };
}

const isBundle = (object: Object3D): object is BundleGroup => 'isBundleGroup' in object;

/** A scene's `BundleGroup`s. Each holds the pipelines and the textures that it was recorded with. */
export class Bundles {
  private found: BundleGroup[] = [];
  private shown: readonly BundleGroup[] = [];
  /** For each view's values, what each was recorded with. */
  private readonly keys = new WeakMap<object, WeakMap<BundleGroup, string>>();

  constructor(
    private readonly scene: Scene,
    private readonly shading: Shading,
  ) {}

  visit(object: Object3D): void {
    if (isBundle(object)) this.found.push(object);
  }

  finishWalk(): void {
    [this.shown, this.found] = [this.found, []];
  }

  /** Call it as a render of the scene starts. `others` changes with all else that a recording depends on. */
  follow(others: string): void {
    if (this.shown.length === 0) return;
    const { values } = this.shading;
    const key = `${others} ${texturesKeyOf(this.shading, this.scene)}`;
    const keys = this.keys.get(values) ?? new WeakMap<BundleGroup, string>();
    this.keys.set(values, keys);
    for (const bundle of this.shown) {
      if (keys.get(bundle) !== key) bundle.needsUpdate = true;
      keys.set(bundle, key);
    }
  }

  dispose(): void {
    this.scene.traverse((object) => isBundle(object) && Object.assign(object, { needsUpdate: true }));
  }
}
