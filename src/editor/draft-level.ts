import type { Light, Object3D } from 'three';
import type { Bounce } from '../bounce/bounce.js';
import { bounceProblemOf } from '../level/bounce.js';
import { EditKeeper } from '../level/edits/edit-keeper.js';
import type { Edits, ReapplyReport } from '../level/edits/edits.js';
import { EDITS_SUFFIX, editsFromText, type SavedFiles, saveWithEdits } from '../level/edits/edits-file.js';
import { entitiesIn, hasLights, isLightKind, kindOfEntity } from '../level/entities.js';
import type { Level } from '../level/level.js';
import type { LevelSource, LoadOptions } from '../level/load.js';
import { Palette } from '../level/palette.js';
import { setTag, tagsOf } from '../scene/tags.js';
import { isUnder } from '../scene/walk.js';
import { History, type Step } from './history.js';
import type { StoredLevel } from './level-store.js';

type Load = (source: LevelSource, options: LoadOptions) => Promise<Level>;

export function loadForEditing(load: Load, { name, bytes, files }: StoredLevel): Promise<Level> {
  return load(bytes, { name, files, onWarning: () => undefined, loadsUnusedMaterials: true });
}

/** A level that is being edited, with its history and what is not yet saved. It needs no page. */
export class DraftLevel {
  readonly history: History;
  /** Muting and soloing change the view alone, and are never saved. */
  readonly muted = new Set<Object3D>();
  readonly soloed = new Set<Object3D>();
  /** Why the level's bounce cannot be solved, as of `checkBounce`. It is then left out, as a muted one is. */
  bounceProblem: string | undefined;
  private bounce: Bounce | undefined;
  revision: string;
  hasBeenSaved = false;
  private saved: { step: Step | undefined; edits: string | undefined; since: EditKeeper };

  private constructor(
    readonly level: Level,
    readonly palette: Palette,
    private readonly keeper: EditKeeper,
    readonly reapplied: ReapplyReport,
    /** Whether the level was saved by the editor, and the file that says what it changed is gone or older. */
    readonly hasLostEdits: boolean,
    stored: StoredLevel,
    /** Work on earlier exports that no file has yet. Undefined if the file has all that was put back. */
    private unsaved: readonly Edits[] | undefined,
  ) {
    this.history = new History(level.scene, palette);
    this.revision = stored.revision;
    this.checkBounce();
    this.saved = { step: undefined, edits: stored.edits, since: new EditKeeper(level, palette, keeper) };
  }

  /** @param earlier The same level before a new export, whose unsaved work goes into this one. */
  static async open(load: Load, stored: StoredLevel, earlier?: DraftLevel): Promise<DraftLevel> {
    return DraftLevel.of(await loadForEditing(load, stored), stored, earlier);
  }

  /** As `open`, for a level fresh from `loadForEditing`. */
  static async of(level: Level, stored: StoredLevel, earlier?: DraftLevel): Promise<DraftLevel> {
    const editsText = stored.edits ?? earlier?.saved.edits;
    const edits = editsText === undefined ? undefined : await editsFromText(stored.name + EDITS_SUFFIX, editsText);
    const palette = new Palette(level);
    const keeper = new EditKeeper(level, palette);
    const hasLostEdits = edits ? keeper.isAheadOf(edits) : tagsOf(level.scene).edits !== undefined;
    const unsaved = earlier?.unsavedWork() ?? [];
    // All that was done since the export goes back in one piece, unless the files have edits from elsewhere.
    const isWhole = unsaved.length > 0 && editsText === earlier?.saved.edits && !tagsOf(level.scene).edits;
    const reports = edits && !isWhole ? [await keeper.reapply(edits)] : [];
    for (const each of earlier && isWhole ? [earlier.keeper.record()] : unsaved)
      reports.push(await keeper.reapply(each, 'exported'));
    const all = (key: keyof ReapplyReport): string[] => [...new Set(reports.flatMap((report) => report[key]))];
    const reapplied = { restored: all('restored'), orphaned: all('orphaned'), clashes: all('clashes') };
    const pending = unsaved.length > 0 || reapplied.restored.length > 0 ? unsaved : undefined;
    return new DraftLevel(level, palette, keeper, reapplied, hasLostEdits, { ...stored, edits: editsText }, pending);
  }

  get isDirty(): boolean {
    return this.unsaved !== undefined || this.history.nextUndo !== this.saved.step;
  }

  /** Whether there is anything to put back on a new export, saved or not. */
  get hasEdits(): boolean {
    return !this.keeper.isEmpty();
  }

  /** What changes while `write` is under way stays unsaved. */
  async save(write: (files: SavedFiles, revision: string) => Promise<string>, shownExposure?: number): Promise<void> {
    this.history.commit('Change');
    const [step, since] = [this.history.nextUndo, new EditKeeper(this.level, this.palette, this.keeper)];
    const files = await this.files(shownExposure);
    this.revision = await write(files, this.revision);
    this.saved = { step, since, edits: files.edits };
    this.unsaved = undefined;
    this.hasBeenSaved = true;
  }

  /** @param shownExposure Kept with the edits of a level that has none, as another guess would undo their look. */
  files(shownExposure?: number): Promise<SavedFiles> {
    const { level, keeper } = this;
    // With no lights there is no look yet, and the next export may bring lights of any strength.
    const keepsGuess = level.exposure === undefined && hasLights(level.scene) && this.hasEdits;
    if (keepsGuess) setTag(level.scene, 'guessedExposure', shownExposure);
    try {
      return saveWithEdits(level, keeper.record());
    } finally {
      // It is no step to undo, so only the files have it.
      if (keepsGuess) setTag(level.scene, 'guessedExposure', undefined);
    }
  }

  /** Whether one of the level's warnings, or an orphaned edit's, is still true. */
  warningHolds(warning: string): boolean {
    const cause = this.level.warningCauses.get(warning) ?? this.keeper.warningCauses.get(warning);
    if (cause?.kind === 'no-lights') return !hasLights(this.level.scene);
    return cause?.kind !== 'missing-layer' || this.palette.missingLayerNames().includes(cause.layer);
  }

  isSilenced(entity: Object3D): boolean {
    const hasSolo = [...this.soloed].some((each) => isUnder(each, this.level.scene));
    return hasSolo && isLightKind(kindOfEntity(entity)) ? !this.soloed.has(entity) : this.muted.has(entity);
  }

  /** Call after each change. One that has been deleted gives up its memory. */
  checkBounce(): void {
    const { bounce, scene } = this.level;
    if (bounce !== this.bounce) this.bounce?.dispose();
    this.bounce = bounce;
    this.bounceProblem = bounce && bounceProblemOf(bounce, scene);
  }

  /** Muted lights are dark only for as long as this takes, so nothing else can take them for edited. */
  withMutes<Result>(work: () => Result): Result {
    const entities = this.muted.size + this.soloed.size > 0 ? entitiesIn(this.level.scene) : [];
    const lights = entities.filter((entity) => (entity as Light).isLight && this.isSilenced(entity)) as Light[];
    const intensities = lights.map(({ intensity }) => intensity);
    for (const light of lights) light.intensity = 0;
    const { bounce } = this;
    const hidesBounce = bounce?.visible && (this.bounceProblem !== undefined || this.muted.has(bounce));
    if (hidesBounce) bounce.visible = false;
    try {
      return work();
    } finally {
      if (hidesBounce) bounce.visible = true;
      for (const [i, light] of lights.entries()) light.intensity = intensities[i];
    }
  }

  /** The changes that no file has, for each export that they were made on. */
  private unsavedWork(): Edits[] {
    const isChanged = this.history.nextUndo !== this.saved.step;
    return [...(this.unsaved ?? []), ...(isChanged ? [this.saved.since.record()] : [])];
  }
}
