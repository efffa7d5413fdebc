import type { Object3D } from 'three';
import { setTag, tagsOf } from '../../scene/tags.js';
import { objectsIn } from '../collections.js';
import { type Address, entitiesIn, keyOf } from '../entities.js';
import { quoted } from '../level-error.js';
import type { DoorEdit, ReapplyReport, Standing } from './edits.js';

/** The named nodes that have a mesh on or under them, and so may be doors. */
export function doorCandidatesIn(scene: Object3D): Map<Object3D, Address> {
  const holders = new Set<Object3D>();
  const objects = objectsIn(scene);
  for (const mesh of objects.filter((object) => 'isMesh' in object))
    for (let node: Object3D | null = mesh; node && node !== scene; node = node.parent) holders.add(node);
  // These can be renamed and deleted, and have a keeper of their own.
  for (const entity of entitiesIn(scene)) holders.delete(entity);
  const [addresses, counts] = [new Map<Object3D, Address>(), new Map<string, number>()];
  for (const node of objects.filter((object) => object.name && holders.has(object))) {
    const { name } = node;
    addresses.set(node, { name, nth: counts.get(name) ?? 0 });
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return addresses;
}

/** Knows the `door` tags as they were exported, and so which have been changed. Nodes go by name. */
export class DoorKeeper {
  private readonly exported = new Map<string, Address & { node: Object3D; was: boolean | null }>();
  /** Edits of nodes that are not in the level. */
  private readonly carried = new Map<string, DoorEdit>();

  constructor(scene: Object3D) {
    for (const [node, address] of doorCandidatesIn(scene))
      this.exported.set(keyOf(address), { ...address, node, was: tagsOf(node).door ?? null });
  }

  reapply(edits: readonly DoorEdit[], standing: Standing, report: ReapplyReport): void {
    for (const edit of edits) {
      const [found, label] = [this.exported.get(keyOf(edit)), `door tag of ${quoted(edit.name)}`];
      if (!found) this.carried.set(keyOf(edit), edit);
      else if (standing !== 'exported') found.was = edit.was;
      if (standing === 'current') continue;
      if (!found) {
        report.orphaned.push(`The ${label}: that node is not in the export.`);
        continue;
      }
      const exported = tagsOf(found.node).door ?? null;
      if (standing === 'exported' && exported !== edit.was && exported !== edit.now)
        report.clashes.push(`The ${label}: the export changed it too.`);
      setTag(found.node, 'door', edit.now ?? undefined);
      report.restored.push(label);
    }
  }

  record(): DoorEdit[] {
    const edits = [...this.exported.values()].map(({ node, ...edit }) => ({ ...edit, now: tagsOf(node).door ?? null }));
    return [...this.carried.values(), ...edits.filter(({ was, now }) => was !== now)];
  }

  forgetOrphaned(): void {
    this.carried.clear();
  }
}
