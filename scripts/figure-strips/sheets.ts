// Runs in a page. It draws the game's own characters with plain three.js.
import {
  ACESFilmicToneMapping,
  Color,
  DirectionalLight,
  GridHelper,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  PlaneGeometry,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { TICK_SECONDS } from '../../games/shared/ticks.js';
import { Character, type Cue } from '../../games/still-water/view/characters/character.js';
import { type FigureName, loadFigures } from '../../games/still-water/view/characters/figure.js';
import { FRAMES, takesOf } from './takes.js';

const CELL_PIXELS = 160;
const BACKGROUND = 0x363d46;
const LINE_UP: readonly (readonly FigureName[])[] = [
  ['monk', 'youth', 'soldier', 'captain', 'ember', 'grudge', 'anger'],
  ['lurker', 'watcher', 'fear', 'mourner', 'shroud', 'grief'],
];
const HEADINGS: Partial<Record<FigureName, number>> = {
  youth: 0.5,
  soldier: 0.5,
  grudge: -0.9,
  lurker: 0.4,
  watcher: 0.5,
  fear: 0,
};
/** By row: the game's own pitch for the turn on the spot, from the side for the walk, and three-quarters for the rest. */
const VIEWS = [new Vector3(-1, 1.45, 0.7), new Vector3(-1, 0.2, 0.15), new Vector3(-1, 0.6, 0.7)];
const ROW = { width: 1600, height: 470, metres: 5.3 };

const figures = await loadFigures();
const renderer = Object.assign(new WebGLRenderer({ antialias: true }), { toneMapping: ACESFilmicToneMapping });
const sun = new DirectionalLight(0xfff0dc, 2);
sun.position.set(-1, 3, 2);
const grid = new GridHelper(40, 80, 0x4a525a, 0x4a525a);
const floor = new Mesh(
  new PlaneGeometry(80, 80).rotateX(-Math.PI / 2).translate(0, -0.01, 0),
  new MeshBasicMaterial({ color: BACKGROUND, toneMapped: false }),
);
const scene = new Scene().add(floor, sun, new HemisphereLight(0xc8d8ff, 0x605040, 0.8), grid);
scene.background = new Color(BACKGROUND);

function cast(name: FigureName): Character {
  const character = new Character(figures[name]);
  character.silhouette.visible = false;
  scene.add(character.root);
  return character;
}

function draw(focus: Vector3, from: Vector3, metres: number, width: number, height: number): HTMLCanvasElement {
  const half = (metres * width) / height / 2;
  const camera = new OrthographicCamera(-half, half, metres / 2, -metres / 2, 0.1, 60);
  camera.position.copy(from).setLength(30).add(focus);
  camera.lookAt(focus);
  if (renderer.domElement.width !== width) renderer.setSize(width, height);
  renderer.render(scene, camera);
  return renderer.domElement;
}

function sheetOf(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  return Object.assign(context as CanvasRenderingContext2D, { fillStyle: '#e8e4d8', font: '12px sans-serif' });
}

function strips(name: FigureName): CanvasRenderingContext2D {
  const takes = takesOf(name, figures[name]);
  const sheet = sheetOf(FRAMES * CELL_PIXELS, takes.length * CELL_PIXELS);
  const character = cast(name);
  const { heightMetres } = character.figure;
  const metres = 1.12 * heightMetres + (character.root.getObjectByName('staff') ? 1.2 : 1.05);

  for (const [row, { cues, ticks }] of takes.entries()) {
    character.reset();
    for (const [tick, cue] of cues.entries()) {
      character.step(cue, TICK_SECONDS, () => 0);
      if (!ticks.includes(tick)) continue;
      character.shading.floor.value = cue.action === 'rise' ? -0.1 : -100;
      const [x, y] = [ticks.indexOf(tick) * CELL_PIXELS, row * CELL_PIXELS];
      const focus = cue.position.clone().add({ x: 0, y: 0.5 * heightMetres, z: 0.3 });
      sheet.drawImage(draw(focus, VIEWS[Math.min(row, VIEWS.length - 1)], metres, CELL_PIXELS, CELL_PIXELS), x, y);
      sheet.fillText(`${cue.action} ${cue.actionTicks}`, x + 4, y + 13);
    }
  }
  character.root.removeFromParent();
  return sheet;
}

function lineUp(): CanvasRenderingContext2D {
  const sheet = Object.assign(sheetOf(ROW.width, LINE_UP.length * ROW.height), {
    font: '18px serif',
    textAlign: 'center',
  });
  const pixelsPerMetre = ROW.height / ROW.metres;
  grid.visible = false;
  for (const [row, names] of LINE_UP.entries()) {
    const widths = names.map((name) => 1 + figures[name].heightMetres);
    const metresPerWidth = ROW.width / pixelsPerMetre / widths.reduce((sum, width) => sum + width, 0.6);
    const places = widths.map(
      (width, i) => metresPerWidth * widths.slice(0, i).reduce((sum, each) => sum + each, width / 2),
    );
    const characters = names.map((name, i) => {
      const character = cast(name);
      const cue: Cue = {
        action: 'idle',
        actionTicks: 0,
        actionLengthTicks: Infinity,
        position: new Vector3(places[i], 0, 0),
        heading: HEADINGS[name] ?? -0.2,
      };
      for (let tick = 0; tick < 30; tick++) character.step(cue, TICK_SECONDS, () => 0);
      return character;
    });
    const focus = new Vector3(ROW.width / pixelsPerMetre / 2, 2.05, 0);
    sheet.drawImage(draw(focus, new Vector3(0, 0.3, 1), ROW.metres, ROW.width, ROW.height), 0, row * ROW.height);
    for (const [i, name] of names.entries())
      sheet.fillText(name, places[i] * pixelsPerMetre, (row + 1) * ROW.height - 10);
    for (const { root } of characters) root.removeFromParent();
  }
  grid.visible = true;
  return sheet;
}

/** As a data URL. */
export function drawSheet(name: FigureName | 'line-up'): string {
  return (name === 'line-up' ? lineUp() : strips(name)).canvas.toDataURL('image/jpeg', 0.88);
}
