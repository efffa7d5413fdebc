// What differs between three's two renderers. All else that draws a frame is in this folder, and serves both.
import type { Camera, IUniform, Material, Mesh, Object3D, RenderTarget, Texture, Vector2, Vector3 } from 'three';
import type { Offscreen } from '../gpu/offscreen.js';
import type { Blocking } from '../scene/blocking.js';
import type { FrameValues } from './frame-values.js';
import type { Readback } from './readback/readback.js';

export type Uniforms = Record<string, IUniform>;

/** The fog's full-screen shaders. */
export type PassName = 'march' | 'beams' | 'join' | 'blur' | 'spread' | 'widen';

/** A material that is set as a `ShaderMaterial` is. It reads the current `FrameValues` as well as its own uniforms. */
export type ShadedMaterial = Material & { readonly uniforms: Uniforms; readonly defines: Record<string, unknown> };

/** The sprites of one `Motes`. */
export interface Specks {
  readonly object: Object3D & Pick<Mesh, 'geometry'> & { readonly material: ShadedMaterial };
  setCount(count: number): void;
}

export interface Shaders {
  pass(name: PassName, uniforms: Uniforms): ShadedMaterial;
  /** For a full-screen triangle at the far plane. It writes the fog's light, and how much that hides. */
  backdrop(): Material;
  specks(uniforms: Uniforms): Specks;
  /** One that stretches a texture over a square of its target: a corner, and then a side. It is the backend's to free. */
  copier(texture: Texture, tile: Vector3): Material;
}

export type CasterLayer = Exclude<Blocking, 'none'>;

/** The material for one part of a mesh, or undefined to leave that out. */
export type Dressing = (mesh: Mesh, source: Material) => Material | undefined;

export interface DepthMaterials {
  /** What caster.glsl.ts needs to know of the view that is being drawn. */
  readonly layerValues: Uniforms;
  /** For the parts that block in one way, from both sides. */
  forCasters(meshes: readonly Mesh[], camera: Camera, layer: CasterLayer): Dressing;
  /** For the parts that are sure to hide what is behind them from the camera. */
  forOccluders(meshes: readonly Mesh[]): Dressing;
  /** Meshes with the same text here need the same programs for their shadows. */
  casterKindOf(mesh: Mesh): string;
  occluderKindOf(mesh: Mesh): string;
}

/** What is compiled into materials only once a scene has it, as it costs a little even where there is none. */
export interface Features {
  needFog: boolean;
  readonly needBounce: boolean;
  addBounce(): void;
}

export interface Backend {
  readonly offscreen: Offscreen;
  readonly shaders: Shaders;
  readonly depthMaterials: DepthMaterials;
  readonly features: Features;
  readonly readback: Readback;
  /** Nothing is drawn while the device or the context is lost. */
  readonly isLost: boolean;
  /** Set by the owner, to hear of a loss. */
  onLost: () => void;

  /** Is shown each object of the scene in each update, and then `finishWalk` is called. */
  visit(object: Object3D): void;
  finishWalk(): void;
  /** Makes an object's materials ready to be lit. */
  adopt(object: Object3D): void;

  createValues(): FrameValues;
  /** Has shaders read these values, or none. Returns those that were in use. */
  useValues(values?: FrameValues): FrameValues | undefined;
  /** The size in pixels of what the renderer is now drawing to. */
  viewportSize(out: Vector2): Vector2;
  /** The user's render of the scene is starting, with these among its children. Returns what to do when it is over. */
  enterScene(overlays: readonly Object3D[]): () => void;
  /** Starts to compile the materials under these roots, for a target such as this one. It is called within `borrow`. */
  compile(roots: readonly Object3D[], camera: Camera, target: RenderTarget | null): Promise<unknown>;

  /** Frees its own memory on the GPU. It is taken again when it is next needed. */
  forgetGpu(): void;
  dispose(): void;
}
