import type { Bone, Mesh, Object3D, Scene, Skeleton, SkinnedMesh } from 'three';
import { isRigid } from '../scene/meshes.js';
import type { Blocker } from './blocker.js';
import type { Figure } from './figure.js';
import type { MeshFollower } from './mesh-follower.js';
import type { Pose } from './pose.js';
import type { PosedBvh } from './posed-bvh.js';

/** Meshes with nothing else to join them are one body if they are this near, from side to side and from top to bottom. */
const [MAX_GAP_METRES, MAX_RISE_METRES] = [0.05, 1.5];
/** A body's meshes come together in a scene, so no more than this many earlier bodies are tried. */
const MAX_TRIED = 8;

interface Body {
  readonly parts: PosedBvh[];
  /** With what it carries. */
  readonly members: MeshFollower[];
}

/** Finds the blockers that make up one body: the meshes on a skeleton, morphing ones side by side, and what they carry. */
export class Figures {
  private readonly deforming: MeshFollower[] = [];
  private readonly carried: MeshFollower[] = [];
  private parent: Object3D | null = null;
  private mayBeCarried = false;
  private readonly roots = new WeakMap<Skeleton, Object3D[]>();

  visit(follower: MeshFollower): void {
    const { parent } = follower.mesh;
    if (parent !== this.parent) [this.parent, this.mayBeCarried] = [parent, mayCarry(parent)];
    if (follower.pose?.bvh !== undefined) this.deforming.push(follower);
    else if (this.mayBeCarried) this.carried.push(follower);
    else if (follower.blocker?.figure !== undefined) assign(follower, undefined, false);
  }

  /** Ends an update, and gives each blocker its figure. */
  finish(): void {
    const { deforming, carried } = this;
    [this.parent, this.mayBeCarried] = [null, false];
    if (deforming.length + carried.length === 0) return;
    const bodies: Body[] = [];
    /** Those that each bone, mesh or parent has been seen to belong to. */
    const [carriers, siblings] = [new Map<Object3D, Body[]>(), new Map<Object3D, Body[]>()];
    const join = (follower: MeshFollower, found: Body | undefined): Body => {
      const body = found ?? { parts: [], members: [] };
      if (found === undefined) bodies.push(body);
      body.parts.push(follower.pose?.bvh as PosedBvh);
      body.members.push(follower);
      if (follower.mesh.children.length > 0) list(carriers, follower.mesh, body);
      return body;
    };
    for (const follower of deforming) {
      const { isSkinnedMesh, skeleton, bindMode } = follower.mesh as SkinnedMesh;
      if (!isSkinnedMesh) continue;
      const roots = skeleton ? this.rootsOf(skeleton) : [];
      const others = carriers.get(roots[0]);
      // Detached meshes may share a skeleton and stand anywhere, as in a crowd.
      const body = join(follower, bindMode === 'attached' ? others?.[0] : touchedBy(follower, others));
      for (const root of roots) list(carriers, root, body);
    }
    for (const follower of deforming) {
      const { isSkinnedMesh, parent } = follower.mesh as SkinnedMesh;
      if (isSkinnedMesh) continue;
      const carrier = carrierOf(parent, carriers);
      if (carrier) join(follower, carrier);
      else if (!parent || (parent as Scene).isScene || follower.pose?.build === 'large') join(follower, undefined);
      else list(siblings, parent, join(follower, touchedBy(follower, siblings.get(parent))));
    }
    for (const follower of carried) {
      const carrier = carrierOf(follower.mesh.parent, carriers);
      if (carrier) carrier.members.push(follower);
      else assign(follower, undefined, false);
    }
    for (const { parts, members } of bodies) {
      const figure = members.some(({ pose }) => pose?.figure) ? parts : undefined;
      // Where one part goes changes what all of them leave unshadowed.
      const hasChanged = members.some(({ pose, hasChanged }) => pose && hasChanged);
      for (const member of members) assign(member, figure, hasChanged);
    }
    deforming.length = carried.length = 0;
  }

  private rootsOf(skeleton: Skeleton): Object3D[] {
    const roots = this.roots.get(skeleton) ?? [...new Set(skeleton.bones.filter(Boolean).map(rootOf))];
    this.roots.set(skeleton, roots);
    return roots;
  }
}

function rootOf(bone: Object3D): Object3D {
  return (bone.parent as Bone | null)?.isBone ? rootOf(bone.parent as Bone) : bone;
}

/** Whether what hangs under this object may be a part of a figure. */
export function mayCarry(object: Object3D | null): boolean {
  if (object === null) return false;
  return (object as Bone).isBone || ((object as Mesh).isMesh && !isRigid(object as Mesh)) || mayCarry(object.parent);
}

function carrierOf(object: Object3D | null, carriers: Map<Object3D, Body[]>): Body | undefined {
  return object === null ? undefined : (carriers.get(object)?.[0] ?? carrierOf(object.parent, carriers));
}

function list(lists: Map<Object3D, Body[]>, key: Object3D, body: Body): void {
  const bodies = lists.get(key);
  if (bodies === undefined) lists.set(key, [body]);
  else if (bodies.at(-1) !== body) bodies.push(body);
}

function touchedBy({ pose }: MeshFollower, bodies: Body[] | undefined): Body | undefined {
  const own = (pose as Pose).posed.box;
  const isNear = ({ box }: PosedBvh['posed'], k: number): boolean =>
    Math.max(box[k] - own[k + 3], own[k] - box[k + 3]) <= (k === 1 ? MAX_RISE_METRES : MAX_GAP_METRES);
  return bodies?.slice(-MAX_TRIED).find(({ parts }) => [0, 1, 2].every((k) => isNear(parts[0].posed, k)));
}

function assign(follower: MeshFollower, figure: Figure | undefined, hasChanged: boolean): void {
  const blocker = follower.blocker as Blocker;
  const before = blocker.figure;
  const isSame = before?.length === figure?.length && before?.some((part, i) => part !== figure?.[i]) !== true;
  if (!isSame) blocker.figure = figure;
  if (!isSame || (hasChanged && !follower.hasChanged)) follower.touch();
}
