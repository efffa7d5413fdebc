import { type Material, type NodeBuilder, RenderObjectRefreshType } from 'three/webgpu';
import { fogModeOf } from '../picture/fog/on-surfaces.glsl.js';
import type { Shading } from './shading.js';

/** What three asks before each draw. Its types leave this out. */
interface Observer {
  needsRefresh(drawn: { readonly material: Material }, frame: unknown): number;
}

/** three binds a mesh's textures again only if it sees the mesh or its material change. This has it see Gloam's changes too. */
export function refreshOnChange(builder: NodeBuilder, shading: Shading): void {
  const observed = builder as unknown as { observer: Observer };
  const { observer } = observed;
  const seen = new WeakMap<object, { textures: string; fogMode: number }>();
  observed.observer = {
    needsRefresh(drawn, frame) {
      const needed = observer.needsRefresh(drawn, frame);
      const [last, textures, fogMode] = [seen.get(drawn), shading.values.texturesKey, fogModeOf(drawn.material)];
      if (last?.textures === textures && last.fogMode === fogMode) return needed;
      seen.set(drawn, { textures, fogMode });
      return RenderObjectRefreshType.FULL;
    },
  };
}
