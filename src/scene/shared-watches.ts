// Watches on what many meshes share: a geometry, a material, and the objects above them. Each looks once in a round.
import type { Bone, BufferGeometry, Material, Mesh, MeshStandardMaterial, Object3D } from 'three';
import { hasShadowNodes, mayPassLight } from './blocking.js';
import { GeometryStamp } from './geometry-stamp.js';
import { lightNodeOf, lookOf } from './look.js';
import { isRigid } from './meshes.js';
import { Stamp } from './stamp.js';

export abstract class SharedWatch<Subject> {
  private round = -1;
  private isStirred = true;

  constructor(readonly subject: Subject) {}

  /** Whether the meshes that share it need a closer look in this round. */
  stirs(round: number): boolean {
    if (round !== this.round) {
      this.round = round;
      this.isStirred = this.look(round);
    }
    return this.isStirred;
  }

  protected abstract look(round: number): boolean;
}

export class GeometryWatch extends SharedWatch<BufferGeometry> {
  private readonly stamp = new GeometryStamp();
  private start = 0;
  private count = 0;
  private wasPlain = false;

  protected look(): boolean {
    const { subject: geometry, wasPlain } = this;
    const { start, count } = geometry.drawRange;
    this.wasPlain = geometry.attributes.position !== undefined && geometry.morphAttributes.position === undefined;
    if (!this.wasPlain) return true;
    const isSame = !this.stamp.refresh(geometry) && wasPlain && start === this.start && count === this.count;
    this.start = start;
    this.count = count;
    return !isSame;
  }
}

/** Of the settings that decide whether a mesh is solid, and whether it blocks. What may pass light always stirs. */
export class FinishWatch extends SharedWatch<Material | Material[]> {
  private flags = -1;

  protected look(): boolean {
    const before = this.flags;
    this.flags = Array.isArray(this.subject) ? -1 : flagsOf(this.subject as MeshStandardMaterial);
    return this.flags < 0 || this.flags !== before;
  }
}

function flagsOf(material: MeshStandardMaterial): number {
  if (mayPassLight(material) || material.displacementMap || hasShadowNodes(material) || lightNodeOf(material))
    return -1;
  const { visible, wireframe, depthWrite, side } = material;
  const look = lookOf(material);
  const { emissive } = look;
  const glows = emissive !== undefined && emissive.r + emissive.g + emissive.b > 0;
  const isBlack = glows && look.color?.r === 0 && look.color.g === 0 && look.color.b === 0;
  return (
    (visible ? 1 : 0) | (wireframe ? 2 : 0) | (depthWrite ? 4 : 0) | (glows ? 8 : 0) | (isBlack ? 16 : 0) | (side << 5)
  );
}

const NO_TAGS = {};

/** Notes an object's own tags, but not what is nested in them. */
export function noteTags(stamp: Stamp, object: Object3D): Stamp {
  const tags = object.userData.gloam ?? NO_TAGS;
  for (const key in tags) stamp.note(key).note(tags[key]);
  return stamp;
}

/** Of an object and all that are above it: which they are, and their tags. What a figure carries always stirs. */
export class LineageWatch extends SharedWatch<Object3D | null> {
  private readonly stamp = new Stamp();
  private above: LineageWatch | undefined = undefined;

  constructor(
    object: Object3D | null,
    private readonly watchOf: (object: Object3D | null) => LineageWatch,
  ) {
    super(object);
  }

  protected look(round: number): boolean {
    const { subject: object } = this;
    if (object === null) return false;
    if (this.above?.subject !== object.parent) this.above = this.watchOf(object.parent);
    const deforms = (object as Bone).isBone === true || ((object as Mesh).isMesh === true && !isRigid(object as Mesh));
    const hasChanged = noteTags(this.stamp, object).note(this.above).note(deforms).finish();
    return this.above.stirs(round) || hasChanged || deforms;
  }
}
