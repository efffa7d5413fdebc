// Edit, undo, redo, save, reopen and export in any order, against a model of what the artist expects.
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { DraftLevel } from '../../src/editor/draft-level.ts';
import { addEntity, duplicateEntity, freeName } from '../../src/editor/new-entities.ts';
import { Painter } from '../../src/editor/painter.ts';
import { Sun } from '../../src/index.ts';
import { kindOfEntity } from '../../src/level/entities.ts';
import { loadLevel } from '../../src/level/node.ts';
import { SceneIndex } from '../../src/rays/scene-index.ts';
import { setTag } from '../../src/scene/tags.ts';
import {
  brushed,
  firstSource,
  isEntity,
  noChanges,
  nodesOf,
  paintOn,
  sceneOfSource,
  VERTICES,
} from '../support/artist-model.js';
import { ORIGIN, seeds } from '../support/scenes.js';

const STEPS = 40;
const GROUNDS = ['Earth', 'Stone', 'Wood', 'Tin'];

/** The editor and its two files, beside the model. */
class Session {
  source = firstSource();
  changes = noChanges();
  saved = noChanges();
  /** The nodes that were gone from the file when it was loaded, whatever was undone before that. */
  awaitingExport = [];
  disk = {};

  constructor(seed) {
    this.random = seededRandom(seed);
  }

  pick = (items) => items[Math.floor(this.random(0, items.length))];
  amount = () => Math.round(this.random(3, 9) * 1000) / 1000;
  place = () => [0, 1, 2].map(() => Math.round(this.random(-900, 900)));

  get nodes() {
    return nodesOf(this.source, this.changes).filter(({ id }) => !this.awaitingExport.includes(id));
  }

  get scene() {
    return this.draft.level.scene;
  }

  objectOf({ position, kind }) {
    let found;
    this.scene.traverse((object) => {
      if (kindOfObject(object) === kind && object.position.equals(new Vector3(...position))) found = object;
    });
    return found;
  }

  openFiles(earlier) {
    return DraftLevel.open(loadLevel, { name: 'a.glb', files: new Map(), revision: '', ...this.disk }, earlier);
  }

  async load(earlier) {
    const draft = await this.openFiles(earlier);
    const workspace = { draft, say() {}, touch() {}, commit: (...step) => draft.history.commit(...step) };
    Object.assign(this, { draft, painter: new Painter(workspace), undos: [], redos: [] });
  }

  write(draft) {
    return draft.save(async ({ level, edits }) => {
      this.disk = { bytes: level, edits };
      return '';
    });
  }

  /** @param change Does the same to the editor and to the model. */
  edit(change) {
    const [before, step] = [structuredClone(this.changes), this.draft.history.nextUndo];
    change(this.changes);
    this.draft.history.commit('Change');
    if (this.draft.history.nextUndo === step) return;
    this.undos.push(before);
    this.redos = [];
  }

  editEntity(change) {
    const node = this.pick(this.nodes.filter(isEntity));
    if (!node) return;
    this.edit(({ byNode }) => {
      byNode[node.id] = { ...byNode[node.id], ...change(this.objectOf(node), node) };
    });
  }

  noteAdded(entity, parent) {
    const [position, amount] = [this.place(), this.amount()];
    entity.position.fromArray(position);
    setAmount(entity, amount);
    const { name, visible } = entity;
    this.changes.added.push({
      id: String(position),
      name,
      kind: kindOfEntity(entity),
      visible,
      parent,
      position,
      amount,
    });
  }

  /** Puts the brush on a mesh's ground, and gives that ground's choice. */
  takeGround(node) {
    this.painter.ground = node.ground;
    return this.changes.choices[node.ground];
  }

  repaint(nodes, brush, centre = [0, 0, 0], radiusMetres = Infinity) {
    const { byNode, choices } = this.changes;
    for (const node of nodes) {
      const paint = brushed(node, { ...brush, invert: choices[node.ground].invert }, centre, radiusMetres);
      byNode[node.id] = { ...byNode[node.id], paint };
    }
  }

  /** @param changesMeshesOnly Whether the export leaves alone all that the editor can change. */
  async exportOver(changesMeshesOnly) {
    const { source, pick } = this;
    const entities = source.nodes.filter(isEntity);
    const lantern = entities.find(({ id }) => id === 'Lantern');
    const position = this.place();
    const changes = [
      () => {},
      () => Object.assign(pick(source.nodes.filter((node) => !isEntity(node))), { position }),
      () => Object.assign(pick(entities), { position }),
      () => Object.assign(pick(entities), { amount: this.amount() }),
      () => Object.assign(source, { safeLux: this.amount() }),
      () => Object.assign(lantern, { isLeftOut: !lantern.isLeftOut }),
      () => source.nodes.push({ ...entities[0], id: `New ${position}`, name: `New ${position}`, position }),
    ];
    pick(changes.slice(0, changesMeshesOnly ? 2 : undefined))();
    this.disk.bytes = await sceneToGlb(sceneOfSource(source));
    this.awaitingExport = [];
  }
}

const kindOfObject = (object) =>
  object.isLight || object.userData.gloam?.toxin
    ? kindOfEntity(object)
    : object.isMesh
      ? 'mesh'
      : object.name === 'Spawn'
        ? 'spawn'
        : undefined;
const setAmount = (entity, amount) =>
  entity.isLight ? Object.assign(entity, { intensity: amount }) : setTag(entity, 'toxin', { height: amount });

const EDITS = {
  move: (s) => s.editEntity((entity) => ({ position: entity.position.fromArray(s.place()).toArray() })),
  nudge: (s) => s.editEntity((entity) => ({ position: entity.position.setX(entity.position.x + 0.75).toArray() })),
  switch: (s) => s.editEntity((entity) => ({ visible: Object.assign(entity, { visible: !entity.visible }).visible })),
  tune: (s) =>
    s.editEntity((entity) => {
      const amount = s.amount();
      setAmount(entity, amount);
      return { amount };
    }),
  rename: (s) =>
    s.editEntity((entity) => {
      entity.name = freeName(s.scene, s.pick(['Point', 'Spot', 'Lantern', 'Twin', 'Key']), entity);
      return { name: entity.name };
    }),
  delete: (s) => s.editEntity((entity, { id }) => void s.changes.deleted.push(entity.removeFromParent() && id)),
  duplicate: (s) => s.editEntity((entity, { parent }) => s.noteAdded(duplicateEntity(s.scene, entity), parent)),
  add: (s) =>
    s.edit(() =>
      s.noteAdded(addEntity(s.scene, s.pick(['point', 'spot', 'rect', 'toxin']), ORIGIN, new SceneIndex(Boolean), 30)),
    ),
  set: (s) =>
    s.edit(({ settings }) => {
      const key = s.pick(['safeLux', 'exposure', 'ambientLux']);
      settings[key] = s.amount();
      if (key === 'ambientLux') new Sun(s.scene).set({ ambientLux: settings[key] });
      else setTag(s.scene, key, settings[key]);
    }),
  choose: (s) =>
    s.edit(({ choices }) => {
      const node = s.pick(s.nodes.filter(({ ground }) => ground));
      s.takeGround(node);
      const layers = [node.ground, ...[1, 2, 3].map(() => s.pick(GROUNDS.slice(0, 3)))];
      choices[node.ground] = {
        layers,
        tiling: [1, 1, 1, s.amount()],
        invert: node.id === 'Ground' && s.random() < 0.4,
      };
      s.painter.choose(structuredClone(choices[node.ground]));
    }),
  empty(s) {
    const [node, layer] = [s.pick(s.nodes.filter(({ ground }) => s.changes.choices[ground])), s.pick([1, 2, 3])];
    if (!node || !s.takeGround(node).layers[layer]) return;
    s.edit(({ choices: { [node.ground]: choice } }) => {
      s.repaint(
        s.nodes.filter(({ ground }) => ground === node.ground),
        { layer, erase: true },
      );
      [choice.layers[layer], choice.tiling[layer]] = ['', 1];
      while (choice.layers.at(-1) === '') choice.tiling.length = --choice.layers.length;
      s.painter.emptyLayer(layer);
    });
  },
  paint(s) {
    const node = s.pick(s.nodes.filter(({ ground }) => s.changes.choices[ground]));
    const brush = { layer: s.pick([0, 1, 2, 3]), erase: s.random() < 0.2, falloff: 0, radiusMetres: 1.2 };
    if (!node || !s.takeGround(node).layers[brush.layer]) return;
    Object.assign(s.painter.brush, brush);
    const [mesh, centre] = [s.objectOf(node), s.pick(VERTICES)];
    const ground = s.nodes.filter((each) => each.ground === node.ground);
    s.edit(() => {
      if (s.random() < 0.15) return s.repaint(ground, brush) ?? s.painter.fill();
      s.repaint([node], brush, centre, brush.radiusMetres);
      s.painter.begin({ object: mesh, point: mesh.localToWorld(new Vector3(...centre)) }, false);
      s.painter.end();
    });
  },
};

function travel(s, way, from, to) {
  expect(s.draft.history[way]() !== undefined).toBe(from.length > 0);
  if (from.length === 0) return;
  to.push(s.changes);
  s.changes = from.pop();
}

const MOVES = {
  undo: (s) => travel(s, 'undo', s.undos, s.redos),
  redo: (s) => travel(s, 'redo', s.redos, s.undos),
  async save(s) {
    await s.write(s.draft);
    s.saved = structuredClone(s.changes);
    s.savedAwaitingExport = s.awaitingExport;
    expect(seenIn(await s.openFiles(), s)).toEqual(expectedOf(s));
  },
  async reopen(s) {
    s.changes = structuredClone(s.saved);
    s.awaitingExport = s.savedAwaitingExport ?? [];
    await s.load();
  },
  async export(s) {
    await s.exportOver();
    s.savedAwaitingExport = [];
    await s.load(s.draft);
    if (!s.source.nodes.some(({ isLeftOut }) => isLeftOut)) expect(s.draft.reapplied.orphaned).toEqual([]);
  },
  /** As `gloam reapply` does, before the editor has seen the export. What was saved as deleted is then in no file. */
  async reapply(s) {
    if (s.source.nodes.some(({ isLeftOut }) => isLeftOut)) return MOVES.export(s);
    await s.exportOver(true);
    await s.write(await s.openFiles());
    await s.load(s.draft);
    const inFile = nodesOf(s.source, s.saved).map(({ id }) => id);
    const gone = nodesOf(s.source, noChanges()).filter((node) => !isEntity(node) && !inFile.includes(node.id));
    s.awaitingExport = gone.map(({ id }) => id);
    s.savedAwaitingExport = [];
  },
};

/** The editor numbers a name that a new export has taken. */
const lineOf = ({ name, kind, position, visible, amount }, parent, paint) =>
  `${kind} ${name.replace(/\.\d{3}$/, '')} at ${position} on ${parent?.position ?? 'the level'}: ${visible} ${amount} ${paint ?? ''}`;
const paintText = (colors) => colors.map((color) => color.map((part) => Math.round(part * 10) / 10).join('')).join(' ');
const choiceText = (choice, ground) => {
  const { layers = [ground], tiling = [1], invert = false } = choice ?? {};
  return `${layers} ${tiling} ${invert}`;
};

function expectedOf({ nodes, source, changes: { settings, choices } }) {
  const lines = nodes.map((node) =>
    lineOf(
      node,
      nodes.find(({ id }) => id === node.parent),
      node.ground && `${choiceText(choices[node.ground], node.ground)} ${paintText(paintOn(node))}`,
    ),
  );
  return { lines: lines.sort(), safeLux: source.safeLux, ambientLux: 0, exposure: undefined, ...settings };
}

function seenIn({ level, palette }) {
  const lines = [];
  const plain = (object) => ({
    ...object,
    kind: kindOfObject(object),
    position: object.position.toArray(),
    amount: object.intensity ?? object.userData.gloam?.toxin?.height ?? 0,
  });
  level.scene.traverse((object) => {
    if ([undefined, 'ambient'].includes(kindOfObject(object))) return;
    const [ground, colors] = [palette.groundOf(object), object.geometry?.attributes.color];
    const paint = VERTICES.map((_, i) => (colors ? new Vector3().fromBufferAttribute(colors, i).toArray() : [0, 0, 0]));
    const parent = object.parent === level.scene ? undefined : plain(object.parent);
    lines.push(
      lineOf(plain(object), parent, ground && `${choiceText(palette.choiceOf(ground), ground)} ${paintText(paint)}`),
    );
  });
  const ambientLux = Number(new Sun(level.scene).look.ambientLux.toFixed(3));
  return { lines: lines.sort(), safeLux: level.safeLux, exposure: level.exposure, ambientLux };
}

const ALL = { ...EDITS, ...MOVES };

// SEEDS=2000 runs more. Seed 65 undoes a ground's first layers and its paint after a save, which few do.
test.each([...seeds(Number(process.env.SEEDS ?? 24)), 65])(
  'the level is as the artist left it (seed %d)',
  async (seed) => {
    const session = new Session(seed);
    session.disk.bytes = await sceneToGlb(sceneOfSource(session.source));
    await session.load();
    // With a few kinds of edit to each seed, they meet each other often.
    const edits = [...Object.keys(EDITS), 'delete'].filter(() => session.random() < 0.3);
    const painting = seed % 2 ? ['choose', 'paint', 'paint', 'paint'] : ['delete'];
    const choices = [...edits, ...painting, ...Object.keys(MOVES), 'undo', 'undo', 'save'];
    const names = Array.from({ length: STEPS }, () => session.pick(choices));
    const done = [];
    for (const name of [...names, 'export', 'save', 'reopen', 'export']) {
      done.push(name);
      await ALL[name](session);
      expect(seenIn(session.draft), done.join(', ')).toEqual(expectedOf(session));
    }
  },
);
