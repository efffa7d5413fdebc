import type { Object3D } from 'three';
import { doorCandidatesIn } from '../level/edits/door-keeper.js';
import { sceneStateOf, setSceneState } from '../level/edits/edit-keeper.js';
import type { SceneState } from '../level/edits/edits.js';
import { addChildAt, type EntityState, entitiesIn, setState, stateOf } from '../level/entities.js';
import { isSame } from '../level/json.js';
import type { PaintChoice, Palette } from '../level/palette.js';
import { setTag, tagsOf } from '../scene/tags.js';

export interface Undoable {
  undo(): void;
  redo(): void;
}

export interface Step extends Undoable {
  readonly label: string;
}

interface Placed {
  readonly state: EntityState;
  readonly parent: Object3D;
  readonly order: number;
}

interface Snapshot {
  readonly entities: ReadonlyMap<Object3D, Placed | undefined>;
  readonly choices: ReadonlyMap<string, PaintChoice | null | undefined>;
  readonly doors: ReadonlyMap<Object3D, boolean | undefined>;
  readonly scene: SceneState;
}

/**
 * Undo and redo. Tools change the level freely, and `commit` makes one step of whatever differs from the last.
 * Paint is too large to compare, so a stroke brings its own step.
 */
export class History {
  private readonly done: Step[] = [];
  private undone: Step[] = [];
  private last: Snapshot;
  private readonly doorCandidates: Object3D[];

  constructor(
    private readonly scene: Object3D,
    private readonly palette: Palette,
  ) {
    this.doorCandidates = [...doorCandidatesIn(scene).keys()];
    this.last = this.snapshot();
  }

  get nextUndo(): Step | undefined {
    return this.done.at(-1);
  }

  get nextRedo(): Step | undefined {
    return this.undone.at(-1);
  }

  /** @param paint Paint that was laid before the other changes, and is part of the step. */
  commit(label: string, paint?: Undoable): void {
    const [was, now] = [this.last, this.snapshot()];
    this.last = now;
    const entities = changedKeys(
      was.entities,
      now.entities,
      (a, b) => a?.parent === b?.parent && isSame(a?.state, b?.state),
    );
    const choices = changedKeys(was.choices, now.choices, isSame);
    const doors = changedKeys(was.doors, now.doors, Object.is);
    if (!paint && entities.length + choices.length + doors.length === 0 && isSame(was.scene, now.scene)) return;
    const [before, after] = [was, now].map(
      (whole): Snapshot => ({
        entities: new Map(entities.map((entity) => [entity, whole.entities.get(entity)])),
        choices: new Map(choices.map((ground) => [ground, whole.choices.get(ground)])),
        doors: new Map(doors.map((node) => [node, whole.doors.get(node)])),
        scene: whole.scene,
      }),
    );
    const undo = (): void => {
      this.restore(before);
      paint?.undo();
    };
    const redo = (): void => {
      paint?.redo();
      this.restore(after);
    };
    this.push({ label, undo, redo });
  }

  push(step: Step): void {
    this.done.push(step);
    this.undone = [];
  }

  undo(): Step | undefined {
    this.commit('Change');
    const step = this.done.pop();
    step?.undo();
    if (step) this.undone.push(step);
    return step;
  }

  redo(): Step | undefined {
    this.commit('Change');
    const step = this.undone.pop();
    step?.redo();
    if (step) this.done.push(step);
    return step;
  }

  private snapshot(): Snapshot {
    const { scene, palette } = this;
    const orders = new Map<Object3D, number>();
    const placed = entitiesIn(scene).map((entity): [Object3D, Placed] => {
      const parent = entity.parent as Object3D;
      if (!orders.has(entity)) for (const [order, child] of parent.children.entries()) orders.set(child, order);
      return [entity, { state: stateOf(entity), parent, order: orders.get(entity) as number }];
    });
    const choices = new Map(palette.allGrounds().map((ground) => [ground, palette.choiceOf(ground)]));
    const doors = new Map(this.doorCandidates.map((node) => [node, tagsOf(node).door]));
    return { entities: new Map(placed), choices, doors, scene: sceneStateOf(scene) };
  }

  private restore({ entities, choices, doors, scene }: Snapshot): void {
    for (const [entity, placed] of entities) {
      if (!placed) entity.removeFromParent();
      else setState(entity, placed.state);
      if (placed && entity.parent !== placed.parent) addChildAt(placed.parent, entity, placed.order);
    }
    for (const [ground, choice] of choices) this.palette.choose(ground, choice ?? null);
    for (const [node, door] of doors) setTag(node, 'door', door);
    setSceneState(this.scene, scene);
    this.last = this.snapshot();
  }
}

function changedKeys<Key, Value>(
  a: ReadonlyMap<Key, Value>,
  b: ReadonlyMap<Key, Value>,
  areAlike: (a?: Value, b?: Value) => boolean,
): Key[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((key) => !areAlike(a.get(key), b.get(key)));
}
