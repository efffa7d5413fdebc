import { Ticker } from 'gloam';
import { MOUSE_BUTTONS, PAUSE_CONTROLS } from '../input/controls.js';
import { PointerLock } from '../input/pointer-lock.js';
import type { ControlsPage } from './controls-page.js';
import { element } from './element.js';
import { everyFrame } from './frame-loop.js';
import type { Game, GameDefinition, Mode, Services } from './game.js';
import type { Choice, Menus } from './menus.js';
import { showHints, showJournal, showPage, showStages } from './pages.js';
import { RetryPrompt } from './retry-prompt.js';
import { Store } from './store.js';
import { Tuner } from './tuner.js';

/** The rest of a longer frame is dropped. */
const MAX_FRAME_SECONDS = 0.1;
/** Whatever they are bound to, in a menu they are the menu's. */
const MENU_KEYS = /^(?:Arrow|Tab$|Space$|(?:Numpad)?Enter$)/;

/** Runs a loaded game: its loop, its title, pause and ending, and its save. */
export class Shell<Progress, Running extends Game<Progress>> {
  mode: Mode = 'title';
  private readonly ticker = new Ticker();
  private readonly saves: Store<Progress>;
  private readonly pointerLock: PointerLock | undefined;
  private readonly retryPrompt: RetryPrompt;
  private readonly tuner: Tuner;
  private checkpoint = '';

  constructor(
    private readonly definition: Omit<GameDefinition<Progress, unknown, Running>, 'load'>,
    readonly game: Running,
    readonly services: Services<unknown>,
    private readonly menus: Menus,
    private readonly pages: { readonly settings: HTMLElement; readonly controls: ControlsPage },
  ) {
    const { renderer } = services.graphics;
    this.saves = new Store(`${definition.id}-save`, 'saved game', definition.progressSchema, (text) =>
      menus.notify(text),
    );
    this.retryPrompt = new RetryPrompt(services.input, definition.checkpointName);
    this.tuner = new Tuner(renderer);
    if (definition.scheme.looks)
      this.pointerLock = new PointerLock(renderer.domElement, {
        onLost: () => this.tuner.isOpen || this.pause(),
        onRefused: (why) => {
          this.pause();
          menus.notify(why);
        },
      });
    this.listen(renderer.domElement);
    this.toTitle();
    everyFrame((realSeconds) => {
      const seconds = Math.min(realSeconds, MAX_FRAME_SECONDS);
      services.graphics.govern(realSeconds, game.isBusy);
      for (let ticks = this.mode === 'playing' ? this.ticker.advance(seconds) : 0; ticks > 0; ticks--) this.tick();
      game.draw(seconds, this.ticker.blend, this.mode);
      if (menus.kind === 'film' && game.film?.isOver) this.showEnding();
    });
  }

  /** @param play Steps the game. By default the player's own actions do. */
  tick(play = (): void => this.game.tick()): void {
    if (this.mode !== 'playing') return;
    const { game } = this;
    if (this.retryPrompt.step(game.isLost)) game.retry();
    else play();
    this.services.input.actions.endTick();
    this.tuner.follow(game.levelScene);
    if (game.checkpoint !== this.checkpoint) this.save();
    if (game.isWon) this.toEnding();
  }

  private listen(canvas: HTMLCanvasElement): void {
    const { actions, gamepads } = this.services.input;
    addEventListener('blur', () => this.pause());
    addEventListener('pagehide', () => this.pause());
    // A phone that turns to another app may say no more than this.
    document.addEventListener('visibilitychange', () => document.hidden && this.pause());
    canvas.addEventListener('webglcontextlost', () => this.pause());
    canvas.addEventListener('click', () => {
      if (this.mode === 'playing' && this.pointerLock && !document.pointerLockElement) this.play();
    });
    this.saves.watch(() => this.menus.kind === 'title' && this.showTitle());
    actions.onPress((control) => this.onPress(control));
    gamepads.onUnplugged = (): void => {
      if (this.mode === 'playing') this.menus.notify('The gamepad has been disconnected.');
      this.pause();
    };
  }

  private onPress(control: string): boolean {
    const { bindings, device } = this.services.input.actions;
    const isFixedPause = control === PAUSE_CONTROLS[device];
    const isPause = isFixedPause || bindings.actionOf(control, device) === 'pause';
    if (this.mode === 'playing' && control === 'Backquote') this.toggleTuning();
    else if (this.mode === 'playing' && isPause) this.pause();
    else if (control === 'Escape') this.menus.back();
    else if (this.mode === 'paused' && isPause && !MENU_KEYS.test(control) && !MOUSE_BUTTONS.includes(control))
      this.play();
    else return false;
    return true;
  }

  private enter(mode: Mode): void {
    const { input, sound } = this.services;
    this.mode = document.body.dataset.mode = mode;
    input.listen(mode === 'playing');
    sound.mutesEffects = mode === 'paused';
    this.retryPrompt.dismiss();
    this.tuner.close();
    if (mode !== 'playing') this.pointerLock?.release();
  }

  private play(first?: () => void): void {
    const start = (): void => {
      first?.();
      this.menus.clearNotices();
      this.menus.show(undefined);
      this.enter('playing');
      this.save();
    };
    const { sound, input, settings } = this.services;
    const { device } = input.actions;
    sound.unlock();
    // An iPhone has no such method, and a frame may be refused.
    if (device === 'touch' && settings.fillsScreen)
      document.documentElement.requestFullscreen?.().catch(() => undefined);
    if (this.pointerLock && device === 'keyboard' && !document.pointerLockElement) this.pointerLock.request(start);
    else start();
  }

  /** If another tab has saved since this one did, it stops the game and asks which to keep. */
  private save(): void {
    this.checkpoint = this.game.checkpoint;
    if (this.saves.write(this.game.progress)) return;
    this.enter('paused');
    this.showSaveConflict();
  }

  private showSaveConflict(): void {
    const { game, menus } = this;
    const keepThis = (): void =>
      menus.confirm(
        'Keep this game',
        `This replaces the game that the other tab saved with this one, at ${game.levelName}.`,
        ['Replace it', () => this.play(() => this.saves.read())],
        () => this.showSaveConflict(),
      );
    menus.show({
      kind: 'page',
      heading: 'Two games',
      content: [
        `Another tab has saved its game since you last played here, at ${game.levelName}. Only one can be kept.`,
      ],
      choices: [
        ['Go to the saved game', () => this.toTitle(), 'guarded'],
        ['Keep this game', keepThis, 'guarded'],
      ],
    });
  }

  private toTitle(): void {
    this.enter('title');
    this.tuner.dispose();
    this.game.begin(this.saves.read() ?? this.definition.newGame);
    this.showTitle();
  }

  /** Reads the save, which another tab may have changed, and shows its place behind the title. */
  private followSave(): Progress | undefined {
    const saved = this.saves.read();
    if (saved && JSON.stringify(saved) !== JSON.stringify(this.game.progress)) this.game.begin(saved);
    return saved;
  }

  private showTitle(): void {
    const { game, definition, menus } = this;
    const saved = this.followSave();
    const back = (): void => this.showTitle();
    const beginAnew = (): void => this.play(() => game.begin(definition.newGame));
    const newGame = (): void =>
      this.followSave()
        ? menus.confirm(
            'New game',
            `This replaces your saved game, at ${game.levelName}.`,
            ['Start again', beginAnew],
            back,
          )
        : beginAnew();
    menus.show({
      kind: 'title',
      heading: definition.title,
      content: [element('p', 'tagline', definition.tagline)],
      choices: [
        saved && [`Continue: ${game.levelName}`, () => this.play(() => game.begin(this.saves.read() ?? saved))],
        saved && this.stagesChoice(back),
        ['New game', newGame],
        ...this.optionChoices(back),
      ],
    });
  }

  private pause(): void {
    if (this.mode !== 'playing') return;
    this.enter('paused');
    this.showPause();
    this.save();
  }

  private showPause(): void {
    const { game, definition, menus, warning } = this;
    const back = (): void => this.showPause();
    const { hints } = game;
    const { actions, prompts } = this.services.input;
    menus.show({
      kind: 'page',
      heading: 'Paused',
      content: [element('p', 'tagline', game.levelName), game.inventory?.() ?? ''],
      choices: [
        ['Resume', () => this.play()],
        hints && hints.total > 0 && ['Hints', () => showHints(menus, hints, prompts, back)],
        ['Retry', () => menus.confirm('Retry', warning, ['Retry', () => this.play(() => game.retry())], back)],
        game.journal().length > 0 && [
          definition.journalTitle,
          () => showJournal(menus, definition.journalTitle, game, back),
        ],
        this.stagesChoice(back),
        ...this.optionChoices(back),
        ['Quit to the title', () => menus.confirm('Quit', warning, ['Quit', () => this.toTitle()], back)],
      ],
      // Browsers give no pointer lock for Escape.
      back: () => (this.pointerLock && actions.device === 'keyboard') || this.play(),
    });
  }

  private optionChoices(back: () => void): Choice[] {
    return [
      ['Settings', () => showPage(this.menus, 'Settings', [this.pages.settings], back)],
      ['Controls', () => this.pages.controls.show(back)],
    ];
  }

  /** There is none until there is more than one to choose from. */
  private stagesChoice(back: () => void): Choice | false {
    const { game, menus } = this;
    const { stagesTitle = 'Levels' } = this.definition;
    const stages = game.stages?.() ?? [];
    const current = stages.findIndex(({ isCurrent }) => isCurrent);
    const show = (): void => showStages(menus, stagesTitle, choices, current, back);
    const choices = stages.map(({ name, progress }): Choice => {
      const go = (): void => this.play(() => game.begin(progress));
      return [name, this.mode === 'paused' ? () => menus.confirm(name, this.warning, ['Go there', go], show) : go];
    });
    return stages.length > 1 && [stagesTitle, show];
  }

  private get warning(): string {
    return `What you have done since ${this.definition.checkpointName} will be lost.`;
  }

  private toEnding(): void {
    this.enter('ending');
    const { film } = this.game;
    if (!film) {
      this.showEnding();
      return;
    }
    const skip = (): void => {
      film.skip();
      this.showEnding();
    };
    const content = [this.services.input.prompts.spell('{[Escape]|[PadEast]|}')];
    this.menus.show({ kind: 'film', heading: '', content, choices: [['Skip', skip, 'guarded']], back: skip });
  }

  private showEnding(): void {
    const { heading, paragraphs, figures } = this.game.ending();
    this.menus.show({
      kind: 'ending',
      heading,
      content: [...paragraphs.map((text) => element('p', '', text)), element('p', 'figures', figures)],
      choices: [['Back to the title', () => this.toTitle(), 'guarded']],
    });
  }

  private toggleTuning(): void {
    if (this.tuner.isOpen) {
      this.play();
      return;
    }
    this.tuner.open(this.game.levelScene);
    this.pointerLock?.release();
  }
}
