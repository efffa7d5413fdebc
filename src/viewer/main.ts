import { LevelError, type LevelSource, type LoadOptions, loadLevel } from '../level/browser.js';
import { messageOf } from '../level/level-error.js';
import { Ticker } from '../time/ticker.js';
import { Controls } from './controls.js';
import { filesOf, levelAmong } from './dropped-files.js';
import { clearNotices, element, showNotice, showSettings, showVisit } from './hud.js';
import { Picture, QUALITIES } from './picture.js';
import { Visit } from './visit.js';

const SAMPLE_LEVEL = new URL('../../examples/pump-hall.glb', import.meta.url);

function run(canvas: HTMLCanvasElement, picture: Picture): void {
  const ticker = new Ticker();
  const { dataset } = document.body;
  let visit: Visit | undefined;
  let openings = 0;
  let lastMilliseconds = performance.now();

  /** A level that fails to load leaves the one before it in place. */
  async function open(name: string, source: LevelSource, options?: LoadOptions): Promise<void> {
    const opening = ++openings;
    dataset.loading = 'true';
    try {
      const level = await loadLevel(source, { ...options, onWarning: () => undefined });
      if (opening !== openings) return level.dispose();
      clearNotices();
      for (const warning of level.warnings) showNotice(warning);
      const next = new Visit(level, showNotice);
      if (next.isFlying) showNotice(`${name} has no ${next.hasFloor ? 'light' : 'floor'}, so you are flying. F walks.`);
      picture.show(next);
      visit?.dispose();
      visit = next;
      element('level-name').textContent = name;
    } finally {
      if (opening === openings) dataset.loading = 'false';
    }
  }

  async function openFiles(files: Promise<Map<string, File>> | Map<string, File>): Promise<void> {
    if ((await files).size === 0) return;
    const { level, files: beside } = levelAmong(await files);
    await open(level.name, level, { files: beside });
  }

  const controls = new Controls(canvas, {
    look: (left, up) => visit?.turn(left, up),
    engage: (isEngaged) => element('help').toggleAttribute('hidden', isEngaged),
    keys: {
      KeyE: () => visit?.hands.use(visit.eye()),
      KeyL: () => Object.assign(picture, { showsReach: !picture.showsReach }),
      KeyT: () => Object.assign(picture, { showsToxin: !picture.showsToxin }),
      KeyM: () => picture.nextOverlay(),
      KeyQ: () => picture.nextQuality(),
      KeyR: () => visit?.restart(),
      KeyH: () => element('help').toggleAttribute('hidden'),
      KeyF: () => visit && Object.assign(visit, { isFlying: !visit.isFlying }),
      BracketLeft: () => picture.expose(-0.5),
      BracketRight: () => picture.expose(0.5),
    },
  });

  const chooser = element<HTMLInputElement>('chooser');
  element('open').addEventListener('click', () => chooser.click());
  chooser.addEventListener('change', () => {
    openFiles(new Map([...(chooser.files ?? [])].map((file) => [file.name, file]))).catch(showFailure);
    chooser.value = '';
    element('open').blur();
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.dataTransfer) openFiles(filesOf(event.dataTransfer)).catch(showFailure);
  });

  picture.renderer.setAnimationLoop((milliseconds) => {
    const ticks = ticker.advance((milliseconds - lastMilliseconds) / 1000);
    lastMilliseconds = milliseconds;
    if (!visit) return;
    for (let i = 0; i < ticks; i++) visit.tick(controls.intent(), ticker.tickSeconds);
    picture.draw(visit, ticker.blend);
    showVisit(visit);
    showSettings(picture);
  });
  open('Pump Hall', SAMPLE_LEVEL).catch(showFailure);
}

function showFailure(error: unknown): void {
  if (!(error instanceof LevelError)) console.error(error);
  showNotice(messageOf(error), 'error');
}

const quality = QUALITIES.find((each) => each === new URLSearchParams(location.search).get('quality'));
const canvas = element<HTMLCanvasElement>('view');
if (document.createElement('canvas').getContext('webgl2')) run(canvas, new Picture(canvas, quality, showNotice));
else showNotice('This page needs WebGL2, which this browser lacks or has turned off.', 'error');
