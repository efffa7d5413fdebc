import { type PaintedMaterial, PaintStroke } from 'gloam';
import type { WalkableGround } from 'gloam/nav';
import { Box3, type BufferAttribute, type Mesh, type Object3D, type Vector3, type Vector3Like } from 'three';
import { partsIn } from './parts.js';

export type Footing = 'earth' | 'stone' | 'wood' | 'grit' | 'leaves' | 'water';

/** By a paint layer's name: how it sounds, and how fast it is walked. */
const SURFACES: Readonly<Record<string, readonly [Footing, speedScale: number]>> = {
  Ash: ['grit', 0.85],
  Basalt: ['stone', 1.15],
  Cinders: ['grit', 0.85],
  'Dead leaves': ['leaves', 0.95],
  Boardwalk: ['wood', 1.15],
  Bog: ['water', 0.75],
  Mud: ['earth', 0.9],
  Needles: ['leaves', 1],
  Pebbles: ['grit', 0.95],
  Gravel: ['grit', 0.95],
  Paving: ['stone', 1.15],
  Mire: ['water', 0.55],
  Marble: ['stone', 1.1],
  Petals: ['leaves', 1],
  Shallows: ['water', 0.85],
};
const PLAIN = ['earth', 1] as const;
const DECK = { speedScale: 1.1, marginMetres: 0.1 };

/** A realm's painted ground, as feet feel it and as Grief floods it. */
export class Terrain {
  private readonly mesh: Mesh;
  private readonly layers: readonly string[];
  private readonly paint: ArrayLike<number>;
  private readonly decks: readonly { bounds: Box3; footing: Footing }[];

  constructor(
    scene: Object3D,
    private readonly ground: WalkableGround,
  ) {
    const meshes = scene.getObjectsByProperty('isMesh', true) as Mesh[];
    const mesh = meshes.find(({ material }) => 'isPaintedMaterial' in material);
    if (!mesh) throw new Error(`${scene.name} needs painted ground.`);
    this.mesh = mesh;
    this.layers = (mesh.material as PaintedMaterial).layers.map(({ name }) => name);
    // A first stroke makes the colours floats, and indexes the vertices.
    new PaintStroke(mesh, { layer: 0, strength: 0, radiusMetres: 99 }).to(mesh.position);
    this.paint = mesh.geometry.attributes.color.array.slice();
    this.decks = partsIn(scene, 'collider').flatMap(({ node, settings: { footing } }) =>
      footing ? { bounds: new Box3().setFromObject(node).expandByScalar(DECK.marginMetres), footing } : [],
    );
  }

  at(feet: Vector3Like): { footing: Footing; speedScale: number } {
    const painted = this.ground.paintUnder(feet);
    const deck = !painted && this.decks.find(({ bounds }) => bounds.containsPoint(feet as Vector3));
    if (deck) return { footing: deck.footing, speedScale: DECK.speedScale };
    const weights = painted ?? [1];
    const surfaces = weights.map((_, i) => SURFACES[this.layers[i]] ?? PLAIN);
    return {
      footing: surfaces[weights.indexOf(Math.max(...weights))][0],
      speedScale: surfaces.reduce((speedScale, [, own], i) => speedScale + own * weights[i], 0),
    };
  }

  flood(place: Vector3Like, radiusMetres: number, strength = 1, erase = false): void {
    const layer = this.layers.indexOf('Mire');
    if (layer > 0) new PaintStroke(this.mesh, { layer, radiusMetres, strength, erase, falloff: 0.35 }).to(place);
  }

  drain(place: Vector3Like, radiusMetres: number, strength: number): void {
    this.flood(place, radiusMetres, strength, true);
  }

  /** Back to the level's own paint. */
  reset(): void {
    const { color } = this.mesh.geometry.attributes as Record<string, BufferAttribute>;
    color.set(this.paint).addUpdateRange(0, this.paint.length);
    color.needsUpdate = true;
  }
}
