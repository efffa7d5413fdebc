import { type Level, LevelError, type LevelSource, type LoadOptions, loadLevel } from '../level/browser.js';
import { messageOf } from '../level/level-error.js';
import { hasWebGl2, homeLink, make, NO_WEBGL2 } from '../page/dom.js';
import { chooseFiles, takeDrops } from '../page/files.js';
import { Notices } from '../page/notices.js';
import { isShown } from '../scene/walk.js';
import { levelAmong } from './dropped-files.js';
import { QUALITIES, Stage } from './stage.js';
import { Visit } from './visit.js';
import { Walk } from './walk.js';

const SAMPLE_LEVEL = new URL('../../examples/pump-hall.glb', import.meta.url);
const notices = new Notices(document.body);
const home = document.body.appendChild(homeLink('./'));

function run(stage: Stage): void {
  const { dataset } = document.body;
  const opener = make('button', {}, 'Open a level');
  let walk: Walk | undefined;
  let openings = 0;

  /** A level that fails to load leaves the one before it in place. */
  async function open(name: string, source: LevelSource, options?: LoadOptions): Promise<void> {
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
      walk?.dispose();
      walk?.visit.level.dispose();
      walk = new Walk(stage, visit);
      walk.hud.part('level-name').textContent = name;
      walk.hud.part('whereabouts').append(home);
      walk.hud.part('help-end').append(opener, ' or drop a .glb, or a .gltf with its files.');
    } finally {
      if (opening === openings) dataset.loading = 'false';
    }
  }

  async function openFiles(files: Promise<Map<string, File>>): Promise<void> {
    if ((await files).size === 0) return;
    const { level, files: beside } = levelAmong(await files);
    await open(level.name, level, { files: beside });
  }

  opener.addEventListener('click', () => {
    openFiles(chooseFiles('', true)).catch(showFailure);
    opener.blur();
  });
  takeDrops(document.body, (files) => openFiles(files).catch(showFailure));
  stage.eachFrame((seconds) => {
    walk?.frame(seconds);
    notices.refresh();
  });
  open('Pump Hall', SAMPLE_LEVEL).catch(showFailure);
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

const quality = QUALITIES.find((each) => each === new URLSearchParams(location.search).get('quality'));
if (hasWebGl2()) run(new Stage(document.querySelector('canvas') as HTMLCanvasElement, quality, notices.warn));
else notices.fail('Not opened.', NO_WEBGL2);
