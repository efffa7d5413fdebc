// What `Gloam` asks of a `Lighting`. It names no class that draws, so that it brings no renderer into a bundle.
import type { Camera, Object3D } from 'three';
import type { Toxin } from '../toxin/toxin.js';

/** A toxin's fog or its motes, as {@link Gloam} uses them. */
export interface ToxinEffect {
  /** Hiding it changes no rule. */
  visible: boolean;
  /** Replaces every setting. */
  reset(options: object): void;
  /** Takes it out of the picture. */
  dispose(): void;
}

/** What {@link Gloam} needs of whatever draws for it. The `Lighting` of `gloam/render` is one, and so is that of `gloam/webgpu`. */
export interface AnyLighting {
  /** Whether readings have all that only the GPU knew. */
  readonly isCurrent: boolean;
  /** Draws a toxin as fog. */
  addFog(toxin: Toxin, options?: object): ToxinEffect;
  /** Draws a toxin as specks. */
  addMotes(toxin: Toxin, options?: object): ToxinEffect;
  /** Makes the next render through this camera ready. */
  update(camera: Camera): void;
  /** Compiles a room's shaders and sends its textures. */
  prepare(room: Object3D, camera: Camera, options?: { readonly fog?: boolean }): Promise<void>;
  /** Frees what it holds. */
  dispose(): void;
}

/**
 * How a toxin is drawn, in the options of the given `Lighting`. With none, these do nothing.
 */
export interface ToxinEffects<Lighting extends AnyLighting | undefined = AnyLighting> {
  /** The fog's options, or false for no fog. Default true, which is fog with its own defaults. */
  readonly fog?: boolean | Parameters<NonNullable<Lighting>['addFog']>[1];
  /** The motes' options, or true for their defaults. Default false. */
  readonly motes?: boolean | Parameters<NonNullable<Lighting>['addMotes']>[1];
}
