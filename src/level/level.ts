import { type AnimationClip, type Material, type Mesh, type Object3D, type Texture, Vector3 } from 'three';
import { DEFAULT_DARK_RULES } from '../meter/dark-damage.js';

export interface Spawn {
  /** Where the feet go. */
  readonly position: Vector3;
  /** The spawn node's −Z. */
  readonly forward: Vector3;
}

/** A loaded level. Add `scene` to your own scene, or hand it straight to a `LightMeter`. */
export class Level {
  constructor(
    /** What messages call the level: its path, URL or given name. */
    readonly name: string,
    readonly scene: Object3D,
    readonly animations: AnimationClip[],
    /** What was left out or looks wrong, such as a light that cannot be modelled. */
    readonly warnings: readonly string[],
  ) {}

  /** The level's own threshold of safety, or 10 lx if it sets none. */
  get safeLux(): number {
    return this.scene.userData.gloam?.safeLux ?? DEFAULT_DARK_RULES.safeLux;
  }

  /** In world space, from the first node tagged `spawn`, or else one named "Spawn" or "PlayerStart". */
  get spawn(): Spawn | undefined {
    let tagged: Object3D | undefined;
    let named: Object3D | undefined;
    this.scene.traverse((object) => {
      if (object.userData.gloam?.spawn) tagged ??= object;
      if (/^(?:spawn|playerstart)$/i.test(object.name)) named ??= object;
    });
    const node = tagged ?? named;
    return (
      node && {
        position: node.getWorldPosition(new Vector3()),
        forward: new Vector3(0, 0, -1).transformDirection(node.matrixWorld),
      }
    );
  }

  /** Takes the scene out of its parent, and frees the GPU memory of all that is in it. */
  dispose(): void {
    const held = new Set<{ dispose?(): void } | undefined>();
    this.scene.removeFromParent().traverse((object) => {
      const { geometry, material, skeleton } = object as Mesh & { skeleton?: { dispose(): void } };
      held
        .add(object as object)
        .add(geometry)
        .add(skeleton);
      for (const each of [material ?? []].flat() as Material[]) {
        if (held.has(each)) continue;
        held.add(each);
        for (const value of Object.values(each)) if ((value as Texture | null)?.isTexture) held.add(value);
      }
    });
    for (const resource of held) resource?.dispose?.();
  }
}
