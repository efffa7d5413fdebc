import { Ticker } from 'gloam';
import { element } from './element.js';
import type { Game, GameDefinition, Mode, Services } from './game.js';
import type { Menus } from './menus.js';
import { PointerLock } from './pointer-lock.js';
import { RetryPrompt } from './retry-prompt.js';
import { Store } from './store.js';
import { Tuner } from './tuner.js';

/** The rest of a longer frame is dropped. */
const MAX_FRAME_SECONDS = 0.1;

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
    private readonly settingsForm: HTMLElement,
  ) {
    const { renderer } = services.graphics;
    this.saves = new Store(`${definition.id}-save`, 'saved game', definition.progressSchema, (text) =>
      menus.notify(text),
    );
    this.retryPrompt = new RetryPrompt(services.keys, definition.checkpointName);
    this.tuner = new Tuner(renderer);
    if (definition.locksPointer)
      this.pointerLock = new PointerLock(renderer.domElement, {
        onLost: () => this.tuner.isOpen || this.pause(),
        onRefused: (why) => {
          this.pause();
          menus.notify(why);
        },
      });
    this.listen(renderer.domElement);
    this.toTitle();
    let last: number | undefined;
    const onFrame = (milliseconds: number): void => {
      requestAnimationFrame(onFrame);
      const seconds = Math.min((milliseconds - (last ?? milliseconds)) / 1000, MAX_FRAME_SECONDS);
      last = milliseconds;
      for (let ticks = this.mode === 'playing' ? this.ticker.advance(seconds) : 0; ticks > 0; ticks--) this.tick();
      game.draw(seconds, this.ticker.blend, this.mode);
    };
    requestAnimationFrame(onFrame);
  }

  /** @param play Steps the game. By default the player's own keys do. */
  tick(play = (): void => this.game.tick()): void {
    if (this.mode !== 'playing') return;
    const { game } = this;
    if (this.retryPrompt.step(game.isLost)) game.retry();
    else play();
    this.services.keys.endTick();
    this.tuner.follow(game.levelScene);
    if (game.checkpoint !== this.checkpoint) this.save();
    if (game.isWon) this.toEnding();
  }

  private listen(canvas: HTMLCanvasElement): void {
    addEventListener('blur', () => this.pause());
    addEventListener('pagehide', () => this.pause());
    canvas.addEventListener('webglcontextlost', () => this.pause());
    canvas.addEventListener('click', () => this.tuner.isOpen && this.pointerLock && this.play());
    this.saves.watch(() => this.menus.kind === 'title' && this.showTitle());
    addEventListener('keydown', (event) => {
      const { code, repeat } = event;
      if (repeat || event.ctrlKey || event.metaKey) return;
      if (code === 'Backquote' && this.mode === 'playing') this.toggleTuning();
      else if (this.mode === 'playing' && (code === 'Escape' || code === 'KeyP')) this.pause();
      else if (this.mode === 'paused' && code === 'KeyP') this.play();
      else if (code === 'Escape') this.menus.back();
      else return;
      event.preventDefault();
    });
  }

  private enter(mode: Mode): void {
    const { keys, sound } = this.services;
    this.mode = document.body.dataset.mode = mode;
    keys.isListening = mode === 'playing';
    keys.releaseAll();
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
    this.services.sound.unlock();
    if (this.pointerLock) this.pointerLock.request(start);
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
        ['New game', newGame],
        ['Settings', () => this.showPage('Settings', [this.settingsForm], back)],
        ['Controls', () => this.showControls(back)],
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
    const { game, definition, menus } = this;
    const back = (): void => this.showPause();
    const warning = `What you have done since ${definition.checkpointName} will be lost.`;
    const entries = game
      .journal()
      .map(([heading, text]) =>
        Object.assign(element('details', '', element('summary', '', heading), element('p', '', text)), { open: true }),
      );
    menus.show({
      kind: 'page',
      heading: 'Paused',
      content: [element('p', 'tagline', game.levelName)],
      choices: [
        ['Resume', () => this.play()],
        ['Retry', () => menus.confirm('Retry', warning, ['Retry', () => this.play(() => game.retry())], back)],
        entries.length > 0 && [definition.journalTitle, () => this.showPage(definition.journalTitle, entries, back)],
        ['Settings', () => this.showPage('Settings', [this.settingsForm], back)],
        ['Controls', () => this.showControls(back)],
        ['Quit to the title', () => menus.confirm('Quit', warning, ['Quit', () => this.toTitle()], back)],
      ],
      // Browsers give no pointer lock for Escape.
      back: definition.locksPointer ? undefined : () => this.play(),
    });
  }

  private showControls(back: () => void): void {
    const controls = [
      ...this.definition.controls,
      ['[KeyR], then [Enter]', `Retry from ${this.definition.checkpointName}`],
      ['[Escape] or [KeyP]', 'Pause'],
      ['[Backquote]', 'The light panel'],
    ];
    const rows = controls.flatMap(([keys, does]) => [
      element('dt', '', ...this.services.keys.spell(keys)),
      element('dd', '', does),
    ]);
    this.showPage('Controls', [element('dl', '', ...rows)], back);
  }

  private showPage(heading: string, content: Node[], back: () => void): void {
    this.menus.show({ kind: 'page', heading, content, choices: [['Back', back]], back });
  }

  private toEnding(): void {
    this.enter('ending');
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
