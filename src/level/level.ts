import {
  type AnimationClip,
  type Material,
  type Mesh,
  type Object3D,
  type SpotLight,
  type Texture,
  Vector3,
} from 'three';
import type { Bounce } from '../bounce/bounce.js';
import { DEFAULT_DARK_RULES } from '../meter/dark-damage.js';
import type { PaintedMaterial } from '../paint/painted-material.js';
import { type SunLook, tagsOf } from '../scene/tags.js';
import { type ToxinVolume, volumeOf } from '../toxin/volume.js';
import { bouncesIn } from './bounce.js';
import { objectsIn } from './collections.js';
import { maxExposureFor } from './exposure.js';
import type { WarningCause } from './level-error.js';
import type { Origins } from './save/origins.js';

/** Where a player starts, in world space. */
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
    /** The file's default scene, in metres with Y up. `saveLevel` writes what is changed in it. */
    readonly scene: Object3D,
    /** The file's clips, for an `AnimationMixer` on `scene`. None plays by itself. */
    readonly animations: AnimationClip[],
    /** What was left out or looks wrong, such as a light that cannot be modelled. */
    readonly warnings: readonly string[],
    /** @internal The file's materials, before the loader fits copies of them to meshes. */
    readonly materials: readonly Material[],
    /** @internal */
    readonly origins: Origins,
    /** @internal For some of `warnings`. */
    readonly warningCauses: ReadonlyMap<string, WarningCause>,
  ) {}

  /** The `toneMappingExposure` that the level was tuned at, if it has been. The editor's guess yields to `safeLux`. */
  get exposure(): number | undefined {
    const { exposure, guessedExposure } = tagsOf(this.scene);
    return exposure ?? (guessedExposure && Math.min(guessedExposure, maxExposureFor(this.safeLux)));
  }

  /** The looks that were kept with the level, by name, for a `Sun`. */
  get sunPresets(): Readonly<Record<string, SunLook>> {
    return Object.freeze({ ...tagsOf(this.scene).sunPresets });
  }

  /** The level's own threshold of safety, or 10 lx if it sets none. */
  get safeLux(): number {
    return tagsOf(this.scene).safeLux ?? DEFAULT_DARK_RULES.safeLux;
  }

  /** In world space, from the first node tagged `spawn`, or else one named "Spawn" or "PlayerStart". Undefined with neither. */
  get spawn(): Spawn | undefined {
    const objects = objectsIn(this.scene);
    const node =
      objects.find((each) => tagsOf(each).spawn) ?? objects.find(({ name }) => /^(?:spawn|playerstart)$/i.test(name));
    if (!node) return undefined;
    const position = node.getWorldPosition(new Vector3());
    return { position, forward: new Vector3(0, 0, -1).transformDirection(node.matrixWorld) };
  }

  /** In world space, where their nodes are now. */
  get toxinVolumes(): ToxinVolume[] {
    return objectsIn(this.scene).flatMap((node) => (tagsOf(node).toxin ? volumeOf(node, this.safeLux) : []));
  }

  /** The bounced light in `scene`, whether the file declared it or it was added since. Undefined with none. */
  get bounce(): Bounce | undefined {
    return bouncesIn(this.scene)[0];
  }

  /** Takes the scene out of its parent, and frees the GPU memory of all that is in it. */
  dispose(): void {
    const held = new Set<{ dispose?(): void } | undefined>();
    this.scene.removeFromParent().traverse((object) => {
      const { geometry, material, skeleton } = object as Mesh & { skeleton?: { dispose(): void } };
      for (const resource of [object as object, geometry, skeleton, (object as SpotLight).map ?? undefined])
        held.add(resource);
      for (const each of [material ?? [], (material as Partial<PaintedMaterial>)?.layers ?? []].flat() as Material[]) {
        if (held.has(each)) continue;
        held.add(each);
        for (const value of Object.values(each)) if ((value as Texture | null)?.isTexture) held.add(value);
      }
    });
    for (const resource of held) resource?.dispose?.();
  }
}
