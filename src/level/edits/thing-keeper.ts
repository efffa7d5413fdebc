import { type Light, Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import { ALL_PROPERTIES } from '../../light/properties.js';
import { brightnessOf, setBrightness } from '../../light/tuning.js';
import { unusedName } from '../../options/names.js';
import { isUnder } from '../../scene/walk.js';
import { quoted } from '../level-error.js';
import {
  type Address,
  addChildAt,
  isLocal,
  keyOf,
  kindOfThing,
  newThing,
  setState,
  stateOf,
  type ThingKind,
  type ThingState,
  thingsByKey,
  thingsIn,
} from '../things.js';
import { clashingKeys, difference, isNear, type ReapplyReport, type Standing, type ThingEdit } from './edits.js';

const SAME_PLACE_METRES = 0.5;
const WORDS: Readonly<Record<string, string>> = {
  quaternion: 'aim',
  ...Object.fromEntries(ALL_PROPERTIES.map(([key, { words }]) => [key, words ?? key])),
  toxin: 'settings',
};

/** Knows the lights and volumes as they were exported, and so what has been done to them. They go by name. */
export class ThingKeeper {
  private readonly exported = new Map<Object3D, Address & { state: ThingState }>();
  /** Edits of things that are not in the level. */
  private readonly carried: ThingEdit[] = [];
  /** Whether the level was saved with edits in it, and so lacks what they deleted. */
  private isSaved = false;

  /** @param sinceExport For a keeper of unsaved work: the one that has followed the level from the start. */
  constructor(
    private readonly scene: Object3D,
    private readonly sinceExport?: ThingKeeper,
  ) {
    for (const [thing, address] of thingsIn(scene)) this.exported.set(thing, { ...address, state: stateOf(thing) });
  }

  reapply(edits: readonly ThingEdit[], standing: Standing, report: ReapplyReport): void {
    const found = this.find(edits, standing);
    if (standing !== 'exported') this.recallExport(edits, found);
    // What was added comes last, and may take a name that the others have given up.
    let names: Set<string> | undefined;
    for (const [i, edit] of [...edits.entries()].sort(([, a], [, b]) => Number(!a.was) - Number(!b.was))) {
      if (!edit.was) names ??= new Set([...thingsIn(this.scene).values()].map(({ name }) => name));
      const namesake = edit.undeleteAt === undefined ? found[i] : this.undelete(edit, edit.undeleteAt, report);
      const isAnother =
        namesake !== undefined && standing === 'exported' && !edit.was && !isTheSameAddition(namesake, edit);
      if (isAnother)
        report.clashes.push(
          `The export has a ${quoted(edit.name)} of its own, so the one that was added is kept under another name.`,
        );
      const thing = namesake && !isAnother && kindOfThing(namesake) === edit.kind ? namesake : undefined;
      const label = labelOf(edit);
      if (!thing && edit.was) {
        this.carry(edit);
        if (edit.now && standing !== 'current')
          report.orphaned.push(`The ${label} is ${found[i] ? 'now of another kind' : 'not in the export'}.`);
      } else if (standing !== 'current') {
        const clashes = thing && standing === 'exported' ? this.clashesOf(thing, edit) : undefined;
        if (clashes) report.clashes.push(`The ${label}: ${clashes}.`);
        this.apply(thing, edit, names);
        report.restored.push(edit.now ? label : `the deletion of ${label}`);
      }
    }
  }

  record(): ThingEdit[] {
    const things = thingsIn(this.scene);
    const edits: ThingEdit[] = [];
    for (const [thing, { state, ...address }] of this.exported)
      if (!things.has(thing)) edits.push({ ...address, kind: kindOfThing(thing) as ThingKind, was: state, now: null });
    for (const [thing, savedAs] of things) {
      const undeleted = this.exported.has(thing) ? undefined : this.sinceExport?.exported.get(thing);
      const { state, ...address } = this.exported.get(thing) ?? undeleted ?? { ...savedAs, state: undefined };
      const change = state ? difference(state, stateOf(thing)) : { was: null, now: stateOf(thing) };
      if (Object.keys(change.now).length === 0 && !undeleted) continue;
      // An intensity means a brightness only with the colour that it was set for.
      if (change.was && 'intensity' in change.now && !change.now.color)
        change.was.color = change.now.color = state?.color;
      const parent = thing.parent as Object3D;
      edits.push({
        ...address,
        kind: kindOfThing(thing) as ThingKind,
        ...(keyOf(savedAs) !== keyOf(address) && { savedAs }),
        ...(parent !== this.scene && { parent: this.referenceTo(parent) }),
        ...(undeleted && { undeleteAt: parent.children.indexOf(thing) }),
        ...change,
      });
    }
    return [...this.carried, ...edits];
  }

  private referenceTo(parent: Object3D): ThingEdit['parent'] {
    const nth = this.objectsNamed(parent.name).indexOf(parent);
    return { name: parent.name, ...(nth > 0 && { nth }), matrix: worldMatrixOf(parent).toArray() };
  }

  private parentFor({ parent }: ThingEdit): Object3D {
    const namesakes = parent ? this.objectsNamed(parent.name) : [];
    return namesakes[parent?.nth ?? 0] ?? namesakes[0] ?? this.scene;
  }

  private objectsNamed(name: string): Object3D[] {
    return this.scene.getObjectsByProperty('name', name).filter((object) => object !== this.scene);
  }

  /** Takes back a deletion. What a saved level lacks is made anew, and is from then on the export's thing. */
  private undelete(edit: ThingEdit, index: number, report: ReapplyReport): Object3D | undefined {
    const at = this.carried.findIndex((earlier) => !earlier.now && keyOf(earlier) === keyOf(edit));
    const [deletion] = at < 0 ? [] : this.carried.splice(at, 1);
    if (deletion?.was && this.isSaved) {
      const { name, nth, kind, was } = deletion;
      this.exported.set(newThing(kind, was), { name, nth, state: was });
      report.clashes.push(
        `The ${labelOf(edit)} was saved as deleted, so any mesh on it comes back with the next export.`,
      );
    }
    const [thing] = [...this.exported].find(([, address]) => keyOf(address) === keyOf(edit)) ?? [];
    if (thing && !isUnder(thing, this.scene)) addChildAt(this.parentFor(edit), thing, index);
    return thing;
  }

  /** A later edit of the same thing goes over the earlier. */
  private carry({ undeleteAt: _, ...edit }: ThingEdit): void {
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

  /** No two edits get one thing. In an export its own things come first, and in a saved level the artist's. */
  private find(edits: readonly ThingEdit[], standing: Standing): (Object3D | undefined)[] {
    const things = thingsByKey(this.scene);
    const found = edits.map((): Object3D | undefined => undefined);
    const claim = (addressOf: (edit: ThingEdit) => Address | false | null | undefined): void => {
      for (const [i, edit] of edits.entries()) {
        const address = !found[i] && edit.undeleteAt === undefined && addressOf(edit);
        if (!address) continue;
        found[i] = things.get(keyOf(address));
        things.delete(keyOf(address));
      }
    };
    if (standing === 'exported') {
      claim((edit) => edit.was && edit);
      claim((edit) => edit);
      return found;
    }
    claim((edit) => edit.savedAs ?? (!edit.was && edit));
    claim((edit) => edit.now && edit);
    const isStillThere = (edit: ThingEdit): boolean => {
      const thing = things.get(keyOf(edit));
      return standing === 'behind' && thing !== undefined && isNear(stateOf(thing), edit.was);
    };
    claim((edit) => isStillThere(edit) && edit);
    return found;
  }

  /** A saved level has the edits in it, and they say what it was like without them. */
  private recallExport(edits: readonly ThingEdit[], found: readonly (Object3D | undefined)[]): void {
    this.isSaved = true;
    const claimed = new Set(edits.filter(({ was }) => was).map(keyOf));
    const editsByThing = new Map(edits.map((edit, i) => [found[i], edit]));
    const counts = new Map<string, number>();
    for (const [thing, { name, state }] of this.exported) {
      const edit = editsByThing.get(thing);
      let nth = counts.get(name) ?? 0;
      while (!edit && claimed.has(keyOf({ name, nth }))) nth++;
      if (!edit) counts.set(name, nth + 1);
      if (edit && !edit.was) this.exported.delete(thing);
      else
        this.exported.set(thing, {
          name: edit?.name ?? name,
          nth: edit?.nth ?? nth,
          state: { ...state, ...edit?.was },
        });
    }
  }

  private clashesOf(thing: Object3D, { was, now }: ThingEdit): string | undefined {
    const state = stateOf(thing);
    const keys = clashingKeys(state, was ?? now ?? {}, now ?? was ?? {})
      .filter((key) => !(was && now && key === 'color' && isNear(was.color, now.color)))
      .map((key) => WORDS[key] ?? key);
    if (keys.length === 0) return undefined;
    if (!was) return 'the export has one of that name too';
    return `the export changed its ${keys.join(', ')}${now ? ' too' : ', and it had been deleted'}`;
  }

  private apply(found: Object3D | undefined, edit: ThingEdit, names = new Set<string>()): void {
    const { kind, name, parent, was, now } = edit;
    if (!now) return void found?.removeFromParent();
    const thing = found ?? newThing(kind, {});
    if (!found) this.parentFor(edit).add(thing);
    const { color } = stateOf(thing);
    setState(thing, was || found ? now : { ...now, name: unusedName(name, names) });
    if (color && now.color && isNear(was?.color, now.color) && !isNear(color, now.color)) {
      const brightness = brightnessOf(thing as Light);
      setState(thing, { color });
      setBrightness(thing as Light, brightness);
    }
    names.add(thing.name);
    // Under the same parent it moves with that, as a lamp does with its wall. Under another it keeps its place in the world.
    if ((thing.parent === this.scene ? undefined : thing.parent?.name) === parent?.name) return;
    const oldParent = parent ? new Matrix4().fromArray(parent.matrix) : worldMatrixOf(this.scene);
    const shift = worldMatrixOf(thing.parent as Object3D)
      .invert()
      .multiply(oldParent);
    const [turn, stretch] = [new Quaternion(), new Vector3()];
    shift.decompose(new Vector3(), turn, stretch);
    if (now.position) thing.position.applyMatrix4(shift);
    if (now.quaternion) thing.quaternion.premultiply(turn).normalize();
    if (now.scale) thing.scale.multiply(stretch);
  }
}

function labelOf({ kind, name }: ThingEdit): string {
  return `${kind === 'toxin' ? 'toxin volume' : `${kind} light`} ${quoted(name)}`;
}

/** An artist may have made in the export what was first tried in the editor. A level has one sun and one sky. */
function isTheSameAddition(thing: Object3D, { kind, now }: ThingEdit): boolean {
  return (
    kindOfThing(thing) === kind &&
    (!isLocal(kind) ||
      thing.position.distanceTo(new Vector3().fromArray(now?.position ?? [0, 0, 0])) < SAME_PLACE_METRES)
  );
}

function worldMatrixOf(object: Object3D): Matrix4 {
  object.updateWorldMatrix(true, false);
  return object.matrixWorld.clone();
}
