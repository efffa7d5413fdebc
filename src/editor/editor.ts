import type { WebGLRenderer } from 'three';
import { loadLevel } from '../level/browser.js';
import { messageOf } from '../level/level-error.js';
import { requireNoOthers } from '../options/checks.js';
import { hasWebGl2, homeLink, make, NO_WEBGL2 } from '../page/dom.js';
import { chooseFiles, takeDrops } from '../page/files.js';
import { Notices } from '../page/notices.js';
import type { Quality } from '../picture/index.js';
import { Stage } from '../viewer/stage.js';
import type { Walk } from '../viewer/walk.js';
import { webglGraphics } from '../viewer/webgl-graphics.js';
import { Desk } from './desk.js';
import { DraftLevel, loadForEditing } from './draft-level.js';
import { downloadLevel, droppedStore } from './dropped-store.js';
import type { LevelStore } from './level-store.js';
import { leftBehindNoticeOf, openingNoticesOf } from './opening-notices.js';
import { isLightFile, loadLightFile } from './panel/light-files.js';
import { type StoreWatcher, watchStore } from './store-watcher.js';
import { Banner } from './ui/banner.js';
import { settleKinship } from './ui/kinship-dialog.js';
import { Readouts } from './ui/readouts.js';
import { EDITOR_CSS } from './ui/style.js';
import { welcomeOf } from './ui/welcome.js';
import { walkThrough } from './walk-through.js';
import { Workspace } from './workspace.js';

/** For `new Editor`. An unknown option throws. */
export interface EditorOptions {
  /** A .glb to offer before any level has been opened. */
  readonly sample?: URL;
  /** A front page to link back to. Default: no link. */
  readonly homeUrl?: string;
  /** Default: guessed from the GPU. */
  readonly quality?: Quality;
}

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
  private readonly banner = new Banner(() => this.downloadCopy());
  private readonly readouts = new Readouts();
  private readonly view = make(
    'main',
    { className: 'view' },
    this.canvas,
    this.readouts.legend,
    this.readouts.cursor,
    this.welcome,
    this.banner.element,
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
  private readonly stage: Stage<WebGLRenderer> | undefined;
  private readonly homeUrl: string | undefined;
  private store: LevelStore | undefined;
  private walk: Walk | undefined;
  /** Opening and saving take turns. */
  private queue = Promise.resolve();

  /** Give `container` a height. Without WebGL2 it shows a message, and opens nothing. */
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
    this.stage = new Stage(webglGraphics({ canvas: this.canvas, antialias: true }), quality, this.notices.warn);
    this.welcome.prepend(...welcomeOf((files) => this.open(files), sample));
    takeDrops(this.root, (files) => this.takeDrop(files), signal);
    addEventListener('beforeunload', (event) => this.draft?.isDirty && event.preventDefault(), { signal });
    this.stage.eachFrame((seconds) => {
      (this.walk ?? this.desk)?.frame(seconds);
      this.root.ariaBusy = String(!this.walk && this.desk?.viewport.isCurrent === false);
    });
  }

  /** Opens a level, given with the files that it needs and any edits file, by their paths. A failure is shown, not thrown. */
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

  /** Removes the editor from the page and frees its GPU memory. Unsaved work is lost. */
  dispose(): void {
    this.listening.abort();
    for (const part of [this.walk, this.desk, this.stage]) part?.dispose();
    this.walk = this.desk = undefined;
    this.root.remove();
  }

  private get draft(): DraftLevel | undefined {
    return this.desk?.workspace.draft;
  }

  /** A profile or an image by itself is for the selected light. */
  private async takeDrop(files: Promise<Map<string, File>>): Promise<void> {
    const [file, ...others] = await files.then(
      (byPath) => byPath.values(),
      () => [],
    );
    if (!this.desk || !file || others.length > 0 || !isLightFile(file)) return this.open(files);
    return this.inTurn(`${file.name} was not loaded.`, async () => {
      this.endWalk();
      const { workspace } = this.desk as Desk;
      const light = workspace.tool === 'lights' ? workspace.selected : undefined;
      const what = await loadLightFile(light, file);
      this.notices.clearFailures();
      workspace.commit(`Change ${what}`);
      workspace.say(`${file.name} is now the ${what} of ${light?.name}.`);
    });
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
    this.endWalk();
    const level = await this.whileInert(loadForEditing(loadLevel, stored));
    const kinship = await settleKinship(this.root, this.draft, level, Boolean(store.revision));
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
    this.welcome.hidden = this.banner.element.hidden = true;
    if (earlier) readouts.say(`Loaded the new ${stored.name}.`);
  }

  /** What was changed in the meantime would be lost. */
  private whileInert<Result>(work: Promise<Result>): Promise<Result> {
    this.root.inert = true;
    return work.finally(() => Object.assign(this.root, { inert: false }));
  }

  private save(): void {
    this.inTurn('Not saved.', async () => {
      const { desk, store } = this;
      if (!desk || !store) return;
      this.endWalk();
      const { workspace, pointing } = desk;
      pointing.cancel();
      await workspace.draft.save(store.write.bind(store), workspace.toneMappingExposure).catch((error) => {
        if (store.revision && this.banner.element.hidden)
          this.banner.show('Your changes are not saved.', 'Try again', () => this.save());
        throw error;
      });
      this.banner.element.hidden = true;
      this.notices.clearFailures();
      this.notices.refresh();
      workspace.say(`Saved ${workspace.level.name}.`);
      workspace.touch();
    });
  }

  /** A new export is loaded at once. With unsaved work, the artist says when. */
  private watch(store: LevelStore): Promise<void> {
    const reload = (): Promise<void> => this.inTurn('Not opened.', () => this.load(store));
    const watcher: StoreWatcher = {
      settledRevision: () => this.queue.then(() => this.draft?.revision),
      isBusy: () => Boolean(this.desk?.pointing.isBusy),
      onChange: () =>
        this.draft?.isDirty && this.draft.history.nextUndo
          ? this.banner.show('The level has changed on disk.', 'Load it, and keep my changes', reload)
          : reload(),
      onStop: () =>
        this.banner.show(
          '"gloam edit" has stopped, so this page cannot save. To keep your work, download the level and its edits file, and put both in place of the old ones.',
        ),
    };
    return watchStore(store, watcher, this.listening.signal);
  }

  private downloadCopy(): void {
    this.inTurn('Not saved.', async () => {
      this.endWalk();
      const { draft } = this;
      if (draft) await downloadLevel(draft.level.name, await draft.files(this.desk?.workspace.toneMappingExposure));
    });
  }

  /** A walk moves what is animated or carried, and that is no edit. */
  private endWalk(): void {
    if (this.walk) this.toggleWalk();
  }

  private toggleWalk(): void {
    const { desk, stage, walk } = this;
    if (!desk || !stage) return;
    const { draft, bounce, say } = desk.workspace;
    const isSolving = bounce && bounce.progress < 1;
    const hindrance =
      draft.bounceProblem ?? (isSolving ? 'The light is still being bounced. Walk when it is done.' : undefined);
    if (!walk && hindrance) return void say(hindrance);
    walk?.dispose();
    desk.isPaused = !walk;
    this.root.classList.toggle('walking', !walk);
    this.walk = walk ? undefined : walkThrough(desk, stage, this.notices);
    this.canvas.focus();
  }
}
