import type { Object3D } from 'three';
import { setTag, tagsOf } from '../../scene/tags.js';
import { isSame } from '../json.js';
import type { Level } from '../level.js';
import { quoted, type WarningCause } from '../level-error.js';
import { EMPTY_LAYER } from '../paint.js';
import { type LayerImages, type PaintChoice, type Palette, plainChoice } from '../palette.js';
import { DoorKeeper } from './door-keeper.js';
import {
  clashingKeys,
  difference,
  type Edits,
  type GroundEdit,
  isEmpty,
  isNear,
  nextStamp,
  type ReapplyReport,
  type SceneState,
  type Standing,
} from './edits.js';
import { EntityKeeper } from './entity-keeper.js';
import { PaintKeeper } from './paint-keeper.js';

export function sceneStateOf(scene: Object3D): SceneState {
  const { safeLux = null, exposure = null, guessedExposure = null, sunPresets = null } = tagsOf(scene);
  return structuredClone({ safeLux, exposure, guessedExposure, sunPresets });
}

export function setSceneState(scene: Object3D, state: SceneState): void {
  for (const [key, value] of Object.entries(state)) setTag(scene, key as keyof SceneState, value ?? undefined);
}

export function standingOf({ scene }: Level, { stamp }: Edits): Standing {
  const own = tagsOf(scene).edits;
  if (own === undefined) return 'exported';
  return Number.parseInt(own, 10) < Number.parseInt(stamp, 10) ? 'behind' : 'current';
}

/** Follows a level from when it is made, and tells what has been changed in it. It puts earlier edits back first. */
export class EditKeeper {
  /** For some of the lines that `reapply` has reported as orphaned. */
  readonly warningCauses = new Map<string, WarningCause>();
  private readonly entities: EntityKeeper;
  private readonly paint: PaintKeeper;
  private readonly doors: DoorKeeper;
  private exportedScene: SceneState;
  private readonly exportedChoices: Map<string, PaintChoice | null>;
  private readonly carriedGrounds = new Map<string, GroundEdit>();
  private readonly layers = new Map<string, LayerImages>();
  private last: Edits | undefined;

  /** @param sinceExport For a keeper of unsaved work: the one that has followed the level from the start. */
  constructor(
    private readonly level: Level,
    private readonly palette: Palette,
    sinceExport?: EditKeeper,
  ) {
    this.entities = new EntityKeeper(level.scene, sinceExport?.entities);
    this.paint = new PaintKeeper(level.scene, palette);
    this.doors = new DoorKeeper(level.scene);
    this.exportedScene = sceneStateOf(level.scene);
    this.exportedChoices = new Map(palette.allGrounds().map((ground) => [ground, palette.choiceOf(ground)]));
  }

  /** Whether the level was saved with later edits than these, as when it is copied without its edits file. */
  isAheadOf(edits: Edits): boolean {
    return standingOf(this.level, edits) === 'current' && tagsOf(this.level.scene).edits !== edits.stamp;
  }

  forgetOrphaned(): void {
    this.entities.forgetOrphaned();
    this.paint.forgetOrphaned();
    this.doors.forgetOrphaned();
    this.carriedGrounds.clear();
  }

  /** Changes nothing in a level that has the edits already. */
  async reapply(edits: Edits, standing = standingOf(this.level, edits)): Promise<ReapplyReport> {
    const report: ReapplyReport = { restored: [], orphaned: [], clashes: [] };
    this.last ??= edits;
    this.entities.reapply(edits.entities, standing, report);
    this.doors.reapply(edits.doors, standing, report);
    this.reapplyScene(edits.scene, standing, report);
    for (const [name, images] of edits.layers) {
      this.layers.set(name, images);
      const isInLevel = this.palette.layerNamed(name) !== undefined;
      if (!isInLevel) await this.palette.addLayer(name, images);
      else if (standing === 'exported' && !this.palette.images.has(name)) {
        report.clashes.push(`The export has a material ${quoted(name)} too, which is used in place of the images.`);
      }
    }
    for (const edit of edits.grounds)
      this.reapplyGround(standing === 'exported' ? this.followRenaming(edit) : edit, standing, report);
    this.paint.reapply(edits.paint, standing, report);
    return report;
  }

  /** The stamp is new if anything has changed since the last call. */
  record(): Edits {
    const { last } = this;
    const { layers, paint, ...plain } = this.changes();
    const hasSamePaint = paint.length === last?.paint.length && paint.every((piece, i) => piece === last.paint[i]);
    const isUnchanged =
      last &&
      hasSamePaint &&
      isSame(plain, { entities: last.entities, scene: last.scene, grounds: last.grounds, doors: last.doors });
    this.last = { stamp: isUnchanged ? last.stamp : this.newStamp(), ...plain, layers, paint };
    return this.last;
  }

  isEmpty(): boolean {
    return isEmpty(this.changes());
  }

  private changes(): Omit<Edits, 'stamp'> {
    const { palette } = this;
    const grounds = [...this.carriedGrounds.values()];
    const paint = this.paint.record();
    const paintedNames = new Set(paint.map(({ mesh }) => mesh));
    for (const [material, was] of this.exportedChoices) {
      const [meshes, choice, plain] = [palette.meshesOf(material), palette.choiceOf(material), plainChoice(material)];
      // Paint is put back only on painted ground, so one that has some needs its choice, however plain.
      const isNeeded = !was && choice && meshes.some(({ name }) => paintedNames.has(name));
      const now = choice ?? plain;
      if (isNeeded || !isNear(was ?? plain, now)) grounds.push({ material, mesh: meshes[0].name, was, now });
    }
    const used = new Set(grounds.flatMap(({ now }) => now.layers));
    const layers = new Map([...this.layers, ...palette.images].filter(([name]) => used.has(name)));
    const scene = difference(this.exportedScene, sceneStateOf(this.level.scene));
    return { entities: this.entities.record(), scene, grounds, doors: this.doors.record(), layers, paint };
  }

  private newStamp(): string {
    const stamps = [this.last?.stamp, tagsOf(this.level.scene).edits];
    return nextStamp(stamps.sort((a = '0', b = '0') => Number.parseInt(b, 10) - Number.parseInt(a, 10))[0]);
  }

  /** A material that has been renamed is known by its mesh, and takes its old name's place among the layers. */
  private followRenaming(edit: GroundEdit): GroundEdit {
    const { palette } = this;
    const material = palette
      .allGrounds()
      .find((ground) => palette.meshesOf(ground).some(({ name }) => name === edit.mesh));
    if (material === undefined || palette.meshesOf(edit.material).length > 0) return edit;
    const layers = edit.now.layers.map((layer) =>
      layer === edit.material && !palette.layerNamed(layer) ? material : layer,
    );
    return { ...edit, material, now: { ...edit.now, layers } };
  }

  private reapplyScene({ was, now }: Edits['scene'], standing: Standing, report: ReapplyReport): void {
    const { scene } = this.level;
    if (standing !== 'exported') this.exportedScene = { ...this.exportedScene, ...was };
    else
      for (const key of clashingKeys(sceneStateOf(scene), was, now))
        report.clashes.push(`The level's ${key}: the export changed it too.`);
    if (standing === 'current') return;
    setSceneState(scene, now);
    report.restored.push(...Object.keys(now).filter((key) => key !== 'guessedExposure'));
  }

  private reapplyGround(edit: GroundEdit, standing: Standing, report: ReapplyReport): void {
    const { palette } = this;
    const { material, was, now } = edit;
    const label = `layers of ${quoted(material)}`;
    const isInLevel = palette.meshesOf(material).length > 0;
    if (!isInLevel)
      this.carriedGrounds.set(material, { ...edit, was: (this.carriedGrounds.get(material) ?? edit).was });
    else if (standing !== 'exported') this.exportedChoices.set(material, was);
    if (standing === 'current') return;
    if (!isInLevel) return void report.orphaned.push(`The ${label}: no mesh in the export has that material.`);
    const exported = palette.choiceOf(material);
    if (standing === 'exported' && !isNear(exported, was) && !isNear(exported, now))
      report.clashes.push(`The ${label}: the export changed them too.`);
    for (const layer of now.layers.filter((name) => name !== EMPTY_LAYER && !palette.layerNamed(name))) {
      const line = `The ${label}: the material ${quoted(layer)} is not in the export, and is drawn magenta.`;
      report.orphaned.push(line);
      this.warningCauses.set(line, { kind: 'missing-layer', layer });
    }
    palette.choose(material, now);
    report.restored.push(label);
  }
}
