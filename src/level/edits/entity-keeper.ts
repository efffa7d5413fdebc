import { type Light, Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import { ALL_PROPERTIES } from '../../light/properties.js';
import { brightnessOf, setBrightness } from '../../light/tuning.js';
import { unusedName } from '../../options/names.js';
import { isUnder } from '../../scene/walk.js';
import {
  type Address,
  addChildAt,
  addressesIn,
  type EntityState,
  entitiesByKey,
  entitiesIn,
  isLightKind,
  isLocal,
  keyOf,
  kindOfEntity,
  newEntity,
  setState,
  stateOf,
} from '../entities.js';
import { quoted } from '../level-error.js';
import { clashingKeys, difference, type EntityEdit, isNear, type ReapplyReport, type Standing } from './edits.js';

const SAME_PLACE_METRES = 0.5;
const WORDS: Readonly<Record<string, string>> = {
  quaternion: 'aim',
  ...Object.fromEntries(ALL_PROPERTIES.map(([key, { words }]) => [key, words ?? key])),
  toxin: 'settings',
  bounce: 'settings',
};

/** Knows the lights and volumes as they were exported, and so what has been done to them. They go by name. */
export class EntityKeeper {
  private readonly exported = new Map<Object3D, Address & { state: EntityState }>();
  /** Edits of entities that are not in the level. */
  private readonly carried: EntityEdit[] = [];
  /** Whether the level was saved with edits in it, and so lacks what they deleted. */
  private isSaved = false;

  /** @param sinceExport For a keeper of unsaved work: the one that has followed the level from the start. */
  constructor(
    private readonly scene: Object3D,
    private readonly sinceExport?: EntityKeeper,
  ) {
    for (const [entity, address] of addressesIn(scene))
      this.exported.set(entity, { ...address, state: stateOf(entity) });
  }

  reapply(edits: readonly EntityEdit[], standing: Standing, report: ReapplyReport): void {
    const found = this.find(edits, standing);
    if (standing !== 'exported') this.recallExport(edits, found);
    // What was added comes last, and may take a name that the others have given up.
    let names: Set<string> | undefined;
    for (const [i, edit] of [...edits.entries()].sort(([, a], [, b]) => Number(!a.was) - Number(!b.was))) {
      if (!edit.was) names ??= new Set(entitiesIn(this.scene).map(({ name }) => name));
      const namesake = edit.undeleteAt === undefined ? found[i] : this.undelete(edit, edit.undeleteAt, report);
      const isAnother =
        namesake !== undefined && standing === 'exported' && !edit.was && !isTheSameAddition(namesake, edit);
      if (isAnother)
        report.clashes.push(
          `The export has a ${quoted(edit.name)} of its own, so the one that was added is kept under another name.`,
        );
      const entity = namesake && !isAnother && kindOfEntity(namesake) === edit.kind ? namesake : undefined;
      const label = labelOf(edit);
      if (!entity && edit.was) {
        this.carry(edit);
        if (edit.now && standing !== 'current')
          report.orphaned.push(`The ${label} is ${found[i] ? 'now of another kind' : 'not in the export'}.`);
      } else if (standing !== 'current') {
        const clashes = entity && standing === 'exported' ? this.clashesOf(entity, edit) : undefined;
        if (clashes) report.clashes.push(`The ${label}: ${clashes}.`);
        this.apply(entity, edit, names);
        report.restored.push(edit.now ? label : `the deletion of ${label}`);
      }
    }
  }

  record(): EntityEdit[] {
    const entities = addressesIn(this.scene);
    const edits: EntityEdit[] = [];
    for (const [entity, { state, ...address }] of this.exported)
      if (!entities.has(entity)) edits.push({ ...address, kind: kindOfEntity(entity), was: state, now: null });
    for (const [entity, savedAs] of entities) {
      const undeleted = this.exported.has(entity) ? undefined : this.sinceExport?.exported.get(entity);
      const { state, ...address } = this.exported.get(entity) ?? undeleted ?? { ...savedAs, state: undefined };
      const change = state ? difference(state, stateOf(entity)) : { was: null, now: stateOf(entity) };
      if (Object.keys(change.now).length === 0 && !undeleted) continue;
      // An intensity means a brightness only with the colour that it was set for.
      if (change.was && 'intensity' in change.now && !change.now.color)
        change.was.color = change.now.color = state?.color;
      const parent = entity.parent as Object3D;
      edits.push({
        ...address,
        kind: kindOfEntity(entity),
        ...(keyOf(savedAs) !== keyOf(address) && { savedAs }),
        ...(parent !== this.scene && { parent: this.referenceTo(parent) }),
        ...(undeleted && { undeleteAt: parent.children.indexOf(entity) }),
        ...change,
      });
    }
    return [...this.carried, ...edits];
  }

  private referenceTo(parent: Object3D): EntityEdit['parent'] {
    const nth = this.objectsNamed(parent.name).indexOf(parent);
    return { name: parent.name, ...(nth > 0 && { nth }), matrix: worldMatrixOf(parent).toArray() };
  }

  private parentFor({ parent }: EntityEdit): Object3D {
    const namesakes = parent ? this.objectsNamed(parent.name) : [];
    return namesakes[parent?.nth ?? 0] ?? namesakes[0] ?? this.scene;
  }

  private objectsNamed(name: string): Object3D[] {
    return this.scene.getObjectsByProperty('name', name).filter((object) => object !== this.scene);
  }

  /** Takes back a deletion. What a saved level lacks is made anew, and is from then on the export's entity. */
  private undelete(edit: EntityEdit, index: number, report: ReapplyReport): Object3D | undefined {
    const at = this.carried.findIndex((earlier) => !earlier.now && keyOf(earlier) === keyOf(edit));
    const [deletion] = at < 0 ? [] : this.carried.splice(at, 1);
    if (deletion?.was && this.isSaved) {
      const { name, nth, kind, was } = deletion;
      this.exported.set(newEntity(kind, was), { name, nth, state: was });
      report.clashes.push(
        `The ${labelOf(edit)} was saved as deleted, so any mesh on it comes back with the next export.`,
      );
    }
    const [entity] = [...this.exported].find(([, address]) => keyOf(address) === keyOf(edit)) ?? [];
    if (entity && !isUnder(entity, this.scene)) addChildAt(this.parentFor(edit), entity, index);
    return entity;
  }

  /** A later edit of the same entity goes over the earlier. */
  private carry({ undeleteAt: _, ...edit }: EntityEdit): void {
    const at = this.carried.findIndex((earlier) => earlier.now && keyOf(earlier.savedAs ?? earlier) === keyOf(edit));
    const earlier = this.carried[at];
    if (!earlier) this.carried.push(edit);
    else
      this.carried[at] = {
        ...earlier,
        savedAs: edit.savedAs ?? earlier.savedAs,
        was: { ...edit.was, ...earlier.was },
        now: edit.now && { ...earlier.now, ...edit.now },
      };
  }

  forgetOrphaned(): void {
    this.carried.length = 0;
  }

  /** No two edits get one entity. In an export its own entities come first, and in a saved level the artist's. */
  private find(edits: readonly EntityEdit[], standing: Standing): (Object3D | undefined)[] {
    const entities = entitiesByKey(this.scene);
    const found = edits.map((): Object3D | undefined => undefined);
    const claim = (addressOf: (edit: EntityEdit) => Address | false | null | undefined): void => {
      for (const [i, edit] of edits.entries()) {
        const address = !found[i] && edit.undeleteAt === undefined && addressOf(edit);
        if (!address) continue;
        found[i] = entities.get(keyOf(address));
        entities.delete(keyOf(address));
      }
    };
    if (standing === 'exported') {
      claim((edit) => edit.was && edit);
      claim((edit) => edit);
      // A level has one bounce, whatever it is called.
      const bounce = [...addressesIn(this.scene)].find(([entity]) => kindOfEntity(entity) === 'bounce');
      claim((edit) => edit.kind === 'bounce' && bounce?.[1]);
      return found;
    }
    claim((edit) => edit.savedAs ?? (!edit.was && edit));
    claim((edit) => edit.now && edit);
    const isStillThere = (edit: EntityEdit): boolean => {
      const entity = entities.get(keyOf(edit));
      if (standing !== 'behind' || !entity || !edit.was) return false;
      // An earlier version of the edits file has fewer properties.
      return isNear(stateOf(entity), { ...stateOf(entity), ...edit.was });
    };
    claim((edit) => isStillThere(edit) && edit);
    return found;
  }

  /** A saved level has the edits in it, and they say what it was like without them. */
  private recallExport(edits: readonly EntityEdit[], found: readonly (Object3D | undefined)[]): void {
    this.isSaved = true;
    const claimed = new Set(edits.filter(({ was }) => was).map(keyOf));
    const editsByEntity = new Map(edits.map((edit, i) => [found[i], edit]));
    const counts = new Map<string, number>();
    for (const [entity, { name: savedName, state }] of this.exported) {
      const edit = editsByEntity.get(entity);
      const name = edit?.name ?? savedName;
      let nth = counts.get(name) ?? 0;
      while (!edit && claimed.has(keyOf({ name, nth }))) nth++;
      if (!edit) counts.set(name, nth + 1);
      if (edit && !edit.was) this.exported.delete(entity);
      else this.exported.set(entity, { name, nth: edit?.nth ?? nth, state: { ...state, ...edit?.was } });
    }
  }

  private clashesOf(entity: Object3D, { was, now }: EntityEdit): string | undefined {
    const state = stateOf(entity);
    const keys = clashingKeys(state, was ?? now ?? {}, now ?? was ?? {})
      .filter((key) => !(was && now && key === 'color' && isNear(was.color, now.color)))
      .map((key) => WORDS[key] ?? key);
    if (keys.length === 0) return undefined;
    if (!was) return 'the export has one of that name too';
    return `the export changed its ${keys.join(', ')}${now ? ' too' : ', and it had been deleted'}`;
  }

  private apply(found: Object3D | undefined, edit: EntityEdit, names = new Set<string>()): void {
    const { kind, name, parent, was, now } = edit;
    if (!now) return void found?.removeFromParent();
    const entity = found ?? newEntity(kind, {});
    if (!found) this.parentFor(edit).add(entity);
    const { color } = stateOf(entity);
    setState(entity, was || found ? now : { ...now, name: unusedName(name, names) });
    if (color && now.color && isNear(was?.color, now.color) && !isNear(color, now.color)) {
      const brightness = brightnessOf(entity as Light);
      setState(entity, { color });
      setBrightness(entity as Light, brightness);
    }
    names.add(entity.name);
    // Under the same parent it moves with that, as a lamp does with its wall. Under another it keeps its place in the world.
    if ((entity.parent === this.scene ? undefined : entity.parent?.name) === parent?.name) return;
    const oldParent = parent ? new Matrix4().fromArray(parent.matrix) : worldMatrixOf(this.scene);
    const shift = worldMatrixOf(entity.parent as Object3D)
      .invert()
      .multiply(oldParent);
    const [turn, stretch] = [new Quaternion(), new Vector3()];
    shift.decompose(new Vector3(), turn, stretch);
    if (now.position) entity.position.applyMatrix4(shift);
    if (now.quaternion) entity.quaternion.premultiply(turn).normalize();
    if (now.scale) entity.scale.multiply(stretch);
  }
}

function labelOf({ kind, name }: EntityEdit): string {
  return `${isLightKind(kind) ? `${kind} light` : kind === 'toxin' ? 'toxin volume' : 'bounced light'} ${quoted(name)}`;
}

/** An artist may have made in the export what was first tried in the editor. A level has one sun and one sky. */
function isTheSameAddition(entity: Object3D, { kind, now }: EntityEdit): boolean {
  return (
    kindOfEntity(entity) === kind &&
    (!isLocal(kind) ||
      entity.position.distanceTo(new Vector3().fromArray(now?.position ?? [0, 0, 0])) < SAME_PLACE_METRES)
  );
}

function worldMatrixOf(object: Object3D): Matrix4 {
  object.updateWorldMatrix(true, false);
  return object.matrixWorld.clone();
}
