import { Ticker } from 'gloam';
import type { LightPanel } from 'gloam/editor';
import { element } from './element.js';
import type { Equipment, Game, GameDefinition, Mode } from './game.js';
import type { Menus } from './menus.js';
import { Store } from './store.js';

/** Runs a loaded game: its loop, its title, pause and ending, and its save. */
export class Frame<Progress, Running extends Game<Progress>> {
  mode: Mode = 'title';
  private readonly ticker = new Ticker();
  private readonly saves: Store<Progress>;
  private readonly canvas: HTMLCanvasElement;
  private saved: Progress | undefined;
  private checkpoint = '';
  private panel: LightPanel | undefined;
  private isTuning = false;
  /** What to do when the browser hands over the mouse. */
  private onLock: (() => void) | undefined;

  constructor(
    private readonly definition: Omit<GameDefinition<Progress, unknown, Running>, 'load'>,
    readonly game: Running,
    readonly equipment: Equipment<unknown>,
    private readonly menus: Menus,
    private readonly settingsForm: HTMLElement,
  ) {
    this.canvas = equipment.picture.renderer.domElement;
    this.saves = new Store(`${definition.id}-save`, 'saved game', definition.progressSchema, (text) =>
      menus.notify(text),
    );
    this.saved = this.saves.read();
    this.listen();
    this.toTitle();
    let last: number | undefined;
    const onFrame = (milliseconds: number): void => {
      requestAnimationFrame(onFrame);
      const seconds = Math.min((milliseconds - (last ?? milliseconds)) / 1000, 0.1);
      last = milliseconds;
      for (let ticks = this.mode === 'playing' ? this.ticker.advance(seconds) : 0; ticks > 0; ticks--) this.tick();
      game.draw(seconds, this.ticker.blend, this.mode);
    };
    requestAnimationFrame(onFrame);
  }

  /** @param play Steps the game. By default the player's own keys do. */
  tick(play = (): void => this.game.tick()): void {
    if (this.mode !== 'playing') return;
    play();
    this.equipment.keys.endTick();
    if (this.game.checkpoint !== this.checkpoint) this.save();
    if (this.game.isWon) this.toEnding();
  }

  private listen(): void {
    addEventListener('blur', () => this.pause());
    addEventListener('pagehide', () => this.pause());
    this.canvas.addEventListener('webglcontextlost', () => this.pause());
    this.canvas.addEventListener('click', () => this.isTuning && this.definition.locksPointer && this.toggleTuning());
    document.addEventListener('pointerlockchange', () => {
      if (document.pointerLockElement) this.onLock?.();
      else if (!this.isTuning) this.pause();
      this.onLock = undefined;
    });
    addEventListener('keydown', ({ code, repeat }) => {
      if (repeat) return;
      if (code === 'Backquote' && this.mode === 'playing') this.toggleTuning();
      else if (this.mode === 'playing' && (code === 'Escape' || code === 'KeyP')) this.pause();
      else if (this.mode === 'paused' && code === 'KeyP') this.play();
      else if (code === 'Escape') this.menus.back();
    });
  }

  private enter(mode: Mode): void {
    const { keys, sound } = this.equipment;
    this.mode = document.body.dataset.mode = mode;
    keys.isListening = mode === 'playing';
    keys.releaseAll();
    sound.isHushed = mode === 'paused';
    this.isTuning = false;
    if (this.panel) this.panel.visible = false;
    if (mode !== 'playing' && document.pointerLockElement) document.exitPointerLock();
  }

  private play(first?: () => void): void {
    const start = (): void => {
      first?.();
      this.menus.clearNotices();
      this.menus.show(undefined);
      this.enter('playing');
      this.save();
    };
    if (!this.definition.locksPointer) start();
    else {
      this.onLock = start;
      Promise.resolve(this.canvas.requestPointerLock()).catch(() => {
        this.pause();
        this.menus.notify('The browser has not handed over the mouse. Wait a moment, and click again.');
      });
    }
  }

  private save(): void {
    this.checkpoint = this.game.checkpoint;
    this.saved = this.game.progress;
    this.saves.write(this.saved);
  }

  private toTitle(): void {
    this.enter('title');
    this.game.begin(this.saved ?? this.definition.newGame);
    this.showTitle();
  }

  private showTitle(): void {
    const { saved, game, definition, menus } = this;
    const back = (): void => this.showTitle();
    const beginAnew = (): void => this.play(() => game.begin(definition.newGame));
    const confirm = (): void =>
      menus.show({
        kind: 'page',
        heading: 'New game',
        content: [`This replaces your saved game, at ${game.placeName}.`],
        choices: [
          ['Keep it', back],
          ['Start again', beginAnew],
        ],
        back,
      });
    menus.show({
      kind: 'title',
      heading: definition.title,
      content: [element('p', 'tagline', definition.tagline)],
      choices: [
        saved && [`Continue: ${game.placeName}`, () => this.play(() => game.begin(saved))],
        ['New game', saved ? confirm : beginAnew],
        ['Settings', () => this.showPage('Settings', [this.settingsForm], back)],
        ['Controls', () => this.showControls(back)],
      ],
    });
  }

  private pause(): void {
    if (this.mode !== 'playing') return;
    this.enter('paused');
    this.save();
    this.showPause();
  }

  private showPause(): void {
    const { game, definition } = this;
    const back = (): void => this.showPause();
    const entries = game
      .journal()
      .map(([heading, text]) =>
        Object.assign(element('details', '', element('summary', '', heading), element('p', '', text)), { open: true }),
      );
    this.menus.show({
      kind: 'page',
      heading: 'Paused',
      content: [element('p', 'tagline', game.placeName)],
      choices: [
        ['Resume', () => this.play()],
        ['Retry', () => this.play(() => game.retry())],
        entries.length > 0 && [definition.journalTitle, () => this.showPage(definition.journalTitle, entries, back)],
        ['Settings', () => this.showPage('Settings', [this.settingsForm], back)],
        ['Controls', () => this.showControls(back)],
        ['Quit to the title', () => this.toTitle()],
      ],
      // Browsers give no pointer lock for Escape.
      back: definition.locksPointer ? undefined : () => this.play(),
    });
  }

  private showControls(back: () => void): void {
    const controls = [...this.definition.controls, ['[Escape] or [KeyP]', 'Pause'], ['[Backquote]', 'The light panel']];
    const rows = controls.flatMap(([keys, does]) => [
      element('dt', '', ...this.equipment.keys.spell(keys)),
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
      choices: [['Back to the title', () => this.toTitle()]],
    });
  }

  private async toggleTuning(): Promise<void> {
    if (this.isTuning) return this.play();
    this.isTuning = true;
    if (document.pointerLockElement) document.exitPointerLock();
    const { LightPanel } = await import('gloam/editor');
    this.panel ??= new LightPanel(this.equipment.picture.scene, this.equipment.picture.renderer);
    this.panel.visible = this.isTuning;
  }
}
