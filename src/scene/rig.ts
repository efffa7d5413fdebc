import { Box3, type BufferGeometry, Vector3 } from 'three';
import { floatsOf } from './attributes.js';
import { Stamp } from './stamp.js';

const rigs = new WeakMap<BufferGeometry, { stamp: Stamp; rig?: Rig }>();

/** What posing needs of a skinned or morphing geometry. All the meshes that have the geometry share it. */
export class Rig {
  /** Three numbers a vertex. */
  readonly positions: Float32Array;
  readonly box = new Box3();
  /** The vertices that lie farthest along each axis, both ways. */
  readonly extremes = new Int32Array(6);
  readonly targets: Float32Array[];
  /** Whether the targets are shifts, and not places. */
  readonly isRelative: boolean;
  /** For each target, the box around the shifts that it gives. */
  readonly shiftBoxes: Box3[];
  /** The skeleton's bones that move any vertex. Elsewhere, a bone's number is its place in this list. */
  readonly bones: number[] = [];
  /** For each of those, the box around the vertices that it moves. */
  readonly boneBoxes: Box3[] = [];
  /** Four of each for a vertex, or none with no skin. The weights add up to 1. */
  readonly skinBones: Uint16Array;
  readonly skinWeights: Float32Array;

  /** The same object for as long as the geometry stays the same. */
  static of(geometry: BufferGeometry): Rig {
    const entry = rigs.get(geometry) ?? { stamp: new Stamp() };
    const { position, skinIndex, skinWeight } = geometry.attributes;
    const targets = geometry.morphAttributes.position;
    // three never uploads a morph target twice, so an edit within one changes nothing.
    entry.stamp.note(targets).note(targets?.length).note(geometry.morphTargetsRelative);
    if (entry.stamp.noteAttribute(position).noteAttribute(skinIndex).noteAttribute(skinWeight).finish()) {
      entry.rig = new Rig(geometry);
      rigs.set(geometry, entry);
    }
    return entry.rig as Rig;
  }

  private constructor({ attributes, morphAttributes, morphTargetsRelative }: BufferGeometry) {
    const { position, skinIndex, skinWeight } = attributes;
    const [vertex, shift] = [new Vector3(), new Vector3()];
    const hasSkin = skinIndex?.itemSize === 4 && skinWeight?.itemSize === 4;
    this.positions = floatsOf(position);
    this.targets = (morphAttributes.position ?? []).map(floatsOf);
    this.isRelative = morphTargetsRelative;
    this.shiftBoxes = this.targets.map(() => new Box3());
    this.skinBones = Uint16Array.from(hasSkin ? floatsOf(skinIndex) : []);
    this.skinWeights = Float32Array.from(hasSkin ? floatsOf(skinWeight) : []);
    const numbers = new Map<number, number>();
    for (let i = 0; i < position.count; i++) {
      if (!Number.isFinite(vertex.fromArray(this.positions, 3 * i).manhattanLength())) continue;
      this.box.expandByPoint(vertex);
      for (let k = 0; k < 3; k++) {
        if (vertex.getComponent(k) === this.box.min.getComponent(k)) this.extremes[k] = i;
        if (vertex.getComponent(k) === this.box.max.getComponent(k)) this.extremes[k + 3] = i;
      }
      for (let target = 0; target < this.targets.length; target++) {
        shift.fromArray(this.targets[target], 3 * i);
        if (!morphTargetsRelative) shift.sub(vertex);
        if (Number.isFinite(shift.manhattanLength())) this.shiftBoxes[target].expandByPoint(shift);
      }
      if (hasSkin) this.weigh(i, vertex, numbers);
    }
  }

  /** As three's `normalizeSkinWeights` does, a vertex with no weights goes with its first bone. */
  private weigh(vertex: number, place: Vector3, numbers: Map<number, number>): void {
    const { skinBones, skinWeights: weights } = this;
    const first = 4 * vertex;
    const total = weights[first] + weights[first + 1] + weights[first + 2] + weights[first + 3];
    for (let at = first; at < first + 4; at++) {
      weights[at] = total > 0 ? weights[at] / total : Number(at === first);
      if (weights[at] === 0) continue;
      if (!numbers.has(skinBones[at])) {
        numbers.set(skinBones[at], this.bones.push(skinBones[at]) - 1);
        this.boneBoxes.push(new Box3());
      }
      skinBones[at] = numbers.get(skinBones[at]) as number;
      this.boneBoxes[skinBones[at]].expandByPoint(place);
    }
  }
}
