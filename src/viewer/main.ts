import { type Level, LevelError, type LevelSource, type LoadOptions, loadLevel } from '../level/browser.js';
import { messageOf } from '../level/level-error.js';
import { homeLink, make } from '../page/dom.js';
import { chooseFiles, takeDrops } from '../page/files.js';
import { Notices } from '../page/notices.js';
import { isShown } from '../scene/walk.js';
import { levelAmong } from './dropped-files.js';
import { choiceInAddress, openGraphics, putChoiceInAddress } from './renderer-choice.js';
import { QUALITIES, Stage } from './stage.js';
import { Visit } from './visit.js';
import { Walk } from './walk.js';

/** A level, as it can be loaded again. */
interface Source {
  readonly name: string;
  readonly source: LevelSource;
  readonly options?: LoadOptions;
}

const { dataset } = document.body;
const notices = new Notices(document.body);
const opener = make('button', {}, 'Open a level');
const backend = make('span', { id: 'backend' });
const switcher = make('button', { id: 'switch' });
const corner = document.body.appendChild(make('span', { className: 'corner' }, backend, switcher, homeLink('./')));

let shown: Source = { name: 'Pump Hall', source: new URL('../../examples/pump-hall.glb', import.meta.url) };
let stage: Stage | undefined;
let walk: Walk | undefined;
let openings = 0;

function endWalk(): void {
  document.body.append(corner);
  walk?.dispose();
  walk?.visit.level.dispose();
  walk = undefined;
}

/** A level that fails to load leaves the one before it in place. */
async function open(wanted: Source): Promise<void> {
  const { name, source, options } = wanted;
  if (!stage) {
    shown = wanted;
    return;
  }
  const opening = ++openings;
  dataset.loading = 'true';
  try {
    const level = await loadLevel(source, { ...options, onWarning: () => undefined });
    await prepareBounce(level, () => opening === openings);
    if (opening !== openings) return level.dispose();
    notices.clear();
    for (const warning of level.warnings) notices.warn(warning);
    const visit = new Visit(level, notices.warn);
    const flying = `${name} has no ${visit.hasFloor ? 'light' : 'floor'}, so you are flying. F walks.`;
    notices.warn(() => (visit.isFlying ? flying : ''));
    endWalk();
    shown = wanted;
    walk = new Walk(stage, visit);
    walk.hud.part('level-name').textContent = name;
    walk.hud.part('whereabouts').append(corner);
    walk.hud.part('help-end').append(opener, ' or drop a .glb, or a .gltf with its files.');
  } finally {
    if (opening === openings) dataset.loading = 'false';
  }
}

async function openFiles(files: Promise<Map<string, File>>): Promise<void> {
  if ((await files).size === 0) return;
  const { level, files: beside } = levelAmong(await files);
  await open({ name: level.name, source: level, options: { files: beside } });
}

/** Starts the renderer that the address names, and opens the last level in it. */
async function start(): Promise<void> {
  const choice = choiceInAddress();
  const quality =
    stage?.quality ?? QUALITIES.find((each) => each === new URLSearchParams(location.search).get('quality'));
  openings++;
  endWalk();
  stage?.dispose();
  stage = undefined;
  dataset.loading = 'true';
  backend.textContent = '';
  Object.assign(switcher, { disabled: true, textContent: `Switch to ${choice === 'webgl' ? 'WebGPU' : 'WebGL'}` });
  // A canvas keeps the first kind of context that it is asked for.
  const canvas = make('canvas', { id: 'view' });
  document.querySelector('canvas')?.replaceWith(canvas);
  try {
    const graphics = await openGraphics(choice, { canvas, antialias: true });
    stage = new Stage(graphics, quality, notices.warn);
    backend.textContent = `drawn with ${graphics.backendName}`;
  } catch (error) {
    dataset.loading = 'false';
    return notices.fail('Not opened.', messageOf(error));
  } finally {
    switcher.disabled = false;
  }
  stage.eachFrame((seconds) => {
    walk?.frame(seconds);
    notices.refresh();
  });
  await open(shown).catch(showFailure);
}

/** Shows its progress, and gives up once another level is wanted. */
async function prepareBounce({ bounce, name }: Level, isWanted: () => boolean): Promise<void> {
  if (!bounce || !isShown(bounce)) return;
  const notice = notices.warn(() => `${name}: bouncing light, ${Math.floor(100 * bounce.progress)}%`);
  try {
    await bounce.prepare({ onProgress: () => isWanted() || bounce.dispose() });
  } finally {
    notice.remove();
  }
}

function showFailure(error: unknown): void {
  if (!(error instanceof LevelError)) console.error(error);
  notices.fail('Not opened.', messageOf(error));
}

opener.addEventListener('click', () => {
  openFiles(chooseFiles('', true)).catch(showFailure);
  opener.blur();
});
switcher.addEventListener('click', () => {
  putChoiceInAddress(choiceInAddress() === 'webgl' ? 'webgpu' : 'webgl');
  start();
});
takeDrops(document.body, (files) => openFiles(files).catch(showFailure));
start();
