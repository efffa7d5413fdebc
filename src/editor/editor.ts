import { Vector3 } from 'three';
import { loadLevel } from '../level/browser.js';
import type { Level, Spawn } from '../level/level.js';
import { messageOf } from '../level/level-error.js';
import { STEEPEST_NORMAL_Y, Walker } from '../nav/walker.js';
import { requireNoOthers } from '../options/checks.js';
import { hasWebGl2, homeLink, make, NO_WEBGL2 } from '../page/dom.js';
import { chooseFiles, takeDrops } from '../page/files.js';
import { Notices } from '../page/notices.js';
import type { Quality } from '../render/index.js';
import { Stage } from '../viewer/stage.js';
import { Visit } from '../viewer/visit.js';
import { Walk } from '../viewer/walk.js';
import { Desk } from './desk.js';
import { DraftLevel, loadForEditing } from './draft-level.js';
import { downloadLevel, droppedStore } from './dropped-store.js';
import { kinshipOf } from './kinship.js';
import type { LevelStore } from './level-store.js';
import { leftBehindNoticeOf, openingNoticesOf } from './opening-notices.js';
import { askKinship, type KinshipAnswer } from './ui/kinship-dialog.js';
import { Readouts } from './ui/readouts.js';
import { EDITOR_CSS } from './ui/style.js';
import { welcomeOf } from './ui/welcome.js';
import { Workspace } from './workspace.js';

export interface EditorOptions {
  /** A .glb to offer before any level has been opened. */
  readonly sample?: URL;
  /** A front page to link back to. Default: no link. */
  readonly homeUrl?: string;
  /** Default: guessed from the GPU. */
  readonly quality?: Quality;
}

const WATCH_MILLISECONDS = 600;
/** A camera higher than this over any floor starts a walk at the level's spawn. */
const WALK_DROP_METRES = 4;

/**
 * The level editor, filling an element. It opens the files that are dropped on it, and downloads the result.
 *
 * ```ts
 * new Editor(document.body);
 * ```
 */
export class Editor {
  private desk: Desk | undefined;
  private readonly canvas = make('canvas', { tabIndex: 0, ariaLabel: 'The level' });
  private readonly welcome = make('div', { className: 'welcome' });
  private readonly banner = make('div', { className: 'banner', role: 'alert', hidden: true });
  private readonly readouts = new Readouts();
  private readonly view = make(
    'main',
    { className: 'view' },
    this.canvas,
    this.readouts.legend,
    this.readouts.cursor,
    this.welcome,
    this.banner,
  );
  private readonly root = make(
    'div',
    { className: 'gloam-editor' },
    make('style', {}, EDITOR_CSS),
    this.view,
    this.readouts.status,
  );
  private readonly notices = new Notices(this.view);
  private readonly listening = new AbortController();
  private readonly stage: Stage | undefined;
  private readonly homeUrl: string | undefined;
  private store: LevelStore | undefined;
  private walk: Walk | undefined;
  /** Opening and saving take turns. */
  private queue = Promise.resolve();

  constructor(container: HTMLElement, { sample, homeUrl, quality, ...unknown }: EditorOptions = {}) {
    requireNoOthers(unknown, 'sample, homeUrl, quality');
    container.append(this.root);
    this.homeUrl = homeUrl;
    if (homeUrl !== undefined) this.welcome.append(make('p', {}, homeLink(homeUrl)));
    if (!hasWebGl2()) {
      this.notices.fail('Not opened.', NO_WEBGL2);
      return;
    }
    const { signal } = this.listening;
    this.stage = new Stage(this.canvas, quality, this.notices.warn);
    this.welcome.prepend(...welcomeOf((files) => this.open(files), sample));
    takeDrops(this.root, (files) => this.open(files), signal);
    addEventListener('beforeunload', (event) => this.draft?.isDirty && event.preventDefault(), { signal });
    this.stage.eachFrame((seconds) => {
      (this.walk ?? this.desk)?.frame(seconds);
      this.root.ariaBusy = String(!this.walk && this.desk?.viewport.isCurrent === false);
    });
  }

  /** A level with the files that it needs, by their paths, and its edits file if it has one. A failure is shown, not thrown. */
  open(files: ReadonlyMap<string, File> | Promise<ReadonlyMap<string, File>>): Promise<void> {
    return this.inTurn('Not opened.', async () => {
      if ((await files).size === 0) return;
      if (this.store?.revision) throw new Error('This editor is for one level. Drop images on a layer, under Paint.');
      await this.load(droppedStore(await files));
    });
  }

  /** @internal */
  async openStore(store: LevelStore): Promise<void> {
    this.welcome.replaceChildren('Loading…');
    this.store = store;
    await this.inTurn('Not opened.', () => this.load(store));
    await this.watch(store);
  }

  /** Unsaved work is lost. */
  dispose(): void {
    this.listening.abort();
    for (const part of [this.walk, this.desk, this.stage]) part?.dispose();
    this.walk = this.desk = undefined;
    this.root.remove();
  }

  private get draft(): DraftLevel | undefined {
    return this.desk?.workspace.draft;
  }

  private inTurn(failure: string, work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work).catch((error) => this.notices.fail(failure, messageOf(error)));
    return this.queue;
  }

  /** A level that fails to load leaves the open one in place. */
  private async load(store: LevelStore): Promise<void> {
    const { desk, notices, readouts, stage } = this;
    if (!stage) return;
    const stored = await store.read();
    desk?.pointing.cancel();
    // A walk moves what is animated or carried, and that is no edit.
    if (this.walk) this.toggleWalk();
    const level = await this.whileInert(loadForEditing(loadLevel, stored));
    const kinship = await this.kinshipTo(level, store);
    if (kinship === 'cancel') return level.dispose();
    const earlier = kinship === 'same' ? desk : undefined;
    const left =
      stored.edits === undefined && this.draft ? leftBehindNoticeOf(this.draft, level, Boolean(earlier)) : '';
    const draft = await this.whileInert(DraftLevel.of(level, stored, earlier?.workspace.draft));
    if (this.listening.signal.aborted) return level.dispose();

    notices.clear();
    for (const notice of [...openingNoticesOf(draft, store.saveVerb), left]) notices.warn(notice);
    const host = {
      saveVerb: store.saveVerb,
      homeUrl: this.homeUrl,
      openFiles: store.revision ? undefined : () => this.open(chooseFiles('', true)),
      save: () => this.save(),
      toggleWalk: () => this.toggleWalk(),
      levelChanged: () => notices.refresh(),
    };
    desk?.dispose();
    const workspace = new Workspace(draft, notices.warn, readouts.say, earlier?.workspace);
    this.desk = new Desk(host, workspace, this.root, stage, readouts, earlier);
    this.store = store;
    this.welcome.hidden = this.banner.hidden = true;
    if (earlier) readouts.say(`Loaded the new ${stored.name}.`);
  }

  /** What was changed in the meantime would be lost. */
  private whileInert<Result>(work: Promise<Result>): Promise<Result> {
    this.root.inert = true;
    return work.finally(() => Object.assign(this.root, { inert: false }));
  }

  /** Asks where the contents leave it unsure, and before unsaved work is left behind. A watched file is always the same level. */
  private async kinshipTo(level: Level, store: LevelStore): Promise<KinshipAnswer> {
    const { draft } = this;
    if (!draft) return 'unrelated';
    const judged = store.revision ? 'same' : kinshipOf(draft.level, level);
    if (judged === 'same') return judged;
    const asks = judged === 'unsure' && draft.hasEdits;
    const answer = asks ? await askKinship(this.root, draft.level.name, level.name) : 'unrelated';
    const losesWork = answer === 'unrelated' && draft.isDirty;
    return losesWork && !confirm(`Leave ${draft.level.name} with its changes unsaved?`) ? 'cancel' : answer;
  }

  private save(): void {
    this.inTurn('Not saved.', async () => {
      const { desk, store } = this;
      if (!desk || !store) return;
      // A walk moves what is animated or carried, and that is no edit.
      if (this.walk) this.toggleWalk();
      const { workspace, pointing } = desk;
      pointing.cancel();
      await workspace.draft.save(store.write.bind(store), workspace.toneMappingExposure).catch((error) => {
        if (store.revision && this.banner.hidden)
          this.showBanner('Your changes are not saved.', 'Try again', () => this.save());
        throw error;
      });
      this.banner.hidden = true;
      this.notices.clearFailures();
      this.notices.refresh();
      workspace.say(`Saved ${workspace.level.name}.`);
      workspace.touch();
    });
  }

  /** A new export is loaded once its files have stopped changing. With unsaved work, the artist says when. */
  private async watch(store: LevelStore): Promise<void> {
    let [last, handled]: (string | undefined)[] = [];
    const reload = (): Promise<void> => this.inTurn('Not opened.', () => this.load(store));
    while (!this.listening.signal.aborted) {
      await new Promise((resume) => setTimeout(resume, WATCH_MILLISECONDS));
      await this.queue;
      const known = this.draft?.revision;
      const now = await store.revision?.().catch(() => null);
      if (now === null)
        return this.showBanner(
          '"gloam edit" has stopped, so this page cannot save. To keep your work, download the level and its edits file, and put both in place of the old ones.',
        );
      const isNew = now !== known && now === last && now !== handled && known === this.draft?.revision;
      last = now;
      if (!isNew || this.desk?.pointing.isBusy) continue;
      handled = now;
      if (this.draft?.isDirty && this.draft.history.nextUndo)
        this.showBanner('The level has changed on disk.', 'Load it, and keep my changes', reload);
      else await reload();
    }
  }

  private showBanner(text: string, choice?: string, choose?: () => unknown): void {
    const downloadCopy = (): Promise<void> =>
      this.inTurn('Not saved.', async () => {
        if (this.walk) this.toggleWalk();
        const { draft } = this;
        if (draft) await downloadLevel(draft.level.name, await draft.files(this.desk?.workspace.toneMappingExposure));
      });
    this.banner.hidden = false;
    this.banner.replaceChildren(
      make('span', {}, text),
      choice ? make('button', { className: 'urgent', onclick: choose }, choice) : '',
      make('button', { onclick: downloadCopy }, 'Download a copy'),
    );
  }

  private toggleWalk(): void {
    const { desk, stage, walk } = this;
    if (!desk || !stage) return;
    const { level, toneMappingExposure } = desk.workspace;
    const warnWhileWalking = (text: string): unknown => this.notices.warn(() => (desk.pointing.isPaused ? text : ''));
    walk?.dispose();
    desk.isPaused = !walk;
    this.root.classList.toggle('walking', !walk);
    this.walk = walk
      ? undefined
      : new Walk(stage, new Visit(level, warnWhileWalking, placeUnder(desk)), toneMappingExposure);
    this.walk?.hud.part('help-end').append('P goes back to the editor.');
    this.walk?.hud.part('level-name').append(level.name);
    this.canvas.focus();
  }
}

function placeUnder({ viewport: { camera }, workspace: { solids } }: Desk): Spawn | undefined {
  const floor = solids.firstHit(camera.position, camera.position.clone().setY(camera.position.y - WALK_DROP_METRES));
  if (!floor || floor.normal.y < STEEPEST_NORMAL_Y || !new Walker(solids).hasRoomAt(floor.point)) return undefined;
  return { position: floor.point, forward: camera.getWorldDirection(new Vector3()) };
}
