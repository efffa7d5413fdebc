import { LevelError } from './level-error.js';

/** A level past any of these is refused before memory is set aside for it. */
export const LEVEL_LIMITS = Object.freeze({
  /** The file and those beside it, together. */
  fileBytes: 2 ** 30,
  /** The JSON part of a level, or an edits file. */
  jsonBytes: 2 ** 28,
  /** Vertex and animation data once unpacked. The images that Node decodes have as much again. */
  decodedBytes: 2 ** 31,
  /** Of an image that Node decodes. A larger one is named in a warning and blocks all light, and the level still loads. */
  imagePixels: 8192 ** 2,
  /** A mesh that is placed many times counts once. */
  triangles: 20_000_000,
  /** Each instance of each part of a mesh counts. */
  placedMeshes: 1_000_000,
  /** In the whole file, whether or not they are in its default scene. */
  nodes: 250_000,
  /** Generations of nodes, the scene's own children being the first. */
  nodeDepth: 256,
  /** Nodes that have a light. */
  lights: 20_000,
});

type Limit = Exclude<keyof typeof LEVEL_LIMITS, 'imagePixels'>;

const WORDS: Record<Limit, [what: string, fix: string]> = {
  fileBytes: ['bytes of files', 'Split the level, or shrink its textures.'],
  jsonBytes: ['bytes of JSON', 'Export it as .glb, with no embedded data.'],
  decodedBytes: ['bytes of unpacked data', 'Split the level, or simplify its meshes.'],
  triangles: ['triangles', 'Split the level, or simplify its meshes.'],
  placedMeshes: ['placed meshes', 'Split the level, or join small meshes.'],
  nodes: ['nodes', 'Split the level, or join small meshes.'],
  nodeDepth: ['levels of nested nodes', 'Flatten the hierarchy.'],
  lights: ['lights', 'Split the level.'],
};

export function requireWithin(file: string, limit: Limit, amount: number): void {
  if (amount <= LEVEL_LIMITS[limit]) return;
  const [what, fix] = WORDS[limit];
  const [has, max] = [Math.ceil(amount), LEVEL_LIMITS[limit]].map((count) => count.toLocaleString('en'));
  throw new LevelError(file, `it has at least ${has} ${what}, and the limit is ${max}. ${fix}`);
}
