import { BackSide, type Mesh, type MeshBasicMaterial } from 'three';
import { lookOf } from '../scene/look.js';
import { firstMaterial } from '../scene/meshes.js';
import { isUnlit } from '../scene/sky.js';

/** Notices a scene that has only unlit materials, and whose light is therefore baked into their colours. */
export class UnlitCheck {
  private showsLight = false;
  private plain: Mesh | undefined = undefined;
  private styled: Mesh | undefined = undefined;

  visit(mesh: Mesh): void {
    if (this.showsLight) return;
    const material = lookOf(firstMaterial(mesh)) as MeshBasicMaterial | undefined;
    this.showsLight = !isUnlit(mesh) || Boolean(material?.lightMap);
    // A sky or an effect is unlit in any scene.
    if (!material?.isMeshBasicMaterial || material.side === BackSide || material.transparent) return;
    this.plain ??= mesh;
    if (material.map || material.vertexColors || material.name) this.styled ??= mesh;
  }

  /**
   * Ends an update, and returns a mesh to name if the scene is such a one. Bare meshes among lights are not: a server,
   * which draws nothing, leaves each mesh its default material.
   */
  finish(hasLights: boolean): Mesh | undefined {
    const baked = this.showsLight ? undefined : (this.styled ?? (hasLights ? undefined : this.plain));
    this.showsLight = false;
    this.plain = this.styled = undefined;
    return baked;
  }
}
