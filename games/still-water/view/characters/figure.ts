// What a figure's glTF file holds, and how it is loaded.
import type { AnimationClip, Object3D, Vector3Tuple } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import type { Action } from '../../rules/fighter.js';
import { DEMON_NAMES } from '../../rules/parts.js';

export const FIGURE_NAMES = ['monk', ...DEMON_NAMES] as const;
export type FigureName = (typeof FIGURE_NAMES)[number];

/** A clip is one second long, and one starts this often. */
export const CLIP_PITCH_SECONDS = 2;

/** The scene's extras. */
export interface Traits {
  /** In the order of the file's one animation. As animations of their own, their JSON would outweigh the mesh. */
  readonly clips: readonly Action[];
  readonly heightMetres: number;
  /** The length of a step at its usual pace, how high that lifts the foot, and how far cloth keeps from a leg's bones. */
  readonly gait: {
    readonly metresPerSecond: number;
    readonly stepMetres: number;
    readonly liftMetres: number;
    readonly legRadiusMetres: number;
  };
  /** The sRGB colour of its rim, and of its edges as it dissolves. */
  readonly aura: number;
}

/** The extras of a bone that swings freely. */
export interface Spring {
  /** From its head, at rest. */
  readonly tail: Vector3Tuple;
  readonly hertz: number;
  /** How much the air holds it back, a second. */
  readonly drag: number;
  /** From 0 to 1: how much it keeps hanging as it was modelled, when its parent tilts. */
  readonly plumb?: number;
  /** Gravity, against a stiffness of 1. A flame's is below 0. */
  readonly weight?: number;
  /** The legs push it outward. */
  readonly isSkirt?: boolean;
}

export interface Figure extends Traits {
  readonly scene: Object3D;
  readonly animation: AnimationClip;
}

export type Figures = Readonly<Record<FigureName, Figure>>;

async function download(name: FigureName): Promise<ArrayBuffer> {
  const response = await fetch(new URL(`../../figures/${name}.glb`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} did not arrive: HTTP ${response.status}.`);
  return response.arrayBuffer();
}

export async function loadFigures(read = download): Promise<Figures> {
  const { MeshoptDecoder } = await import('three/addons/libs/meshopt_decoder.module.js');
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  const entries = FIGURE_NAMES.map(async (name) => {
    const { scene, animations } = await loader.parseAsync(await read(name), '');
    return [name, { ...scene.userData, scene, animation: animations[0] }];
  });
  return Object.fromEntries(await Promise.all(entries));
}
