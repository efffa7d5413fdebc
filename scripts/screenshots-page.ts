// The half of `npm run screenshots` that runs in the browser: the viewer's own picture of the sample level.
import { Vector3 } from 'three';
import { BODY } from '../src/floor/body.js';
import { loadLevel } from '../src/level/browser.js';
import { make } from '../src/page/dom.js';
import { choiceInAddress, openGraphics } from '../src/viewer/renderer-choice.js';
import { Stage } from '../src/viewer/stage.js';
import { Visit } from '../src/viewer/visit.js';
import { Walk } from '../src/viewer/walk.js';

export interface Shot {
  readonly eye: [number, number, number];
  readonly target: [number, number, number];
  /** How long the level runs first. */
  readonly seconds: number;
  readonly showsHelpers?: boolean;
}

const canvas = document.body.appendChild(document.createElement('canvas'));
Object.assign(canvas.style, { width: '100vw', height: '100vh' });
const stage = new Stage(await openGraphics(choiceInAddress(), { canvas, antialias: true }), 'high', console.warn);

/** Returns a data URL. */
export async function take({ eye, target, seconds, showsHelpers = false }: Shot, type = 'image/jpeg'): Promise<string> {
  const visit = new Visit(await loadLevel('/examples/pump-hall.glb'), console.warn);
  const walk = new Walk(stage, visit);
  Object.assign(walk.overlays, { showsReach: showsHelpers, overlay: showsHelpers ? 'field' : 'nothing' });
  visit.isFlying = true;
  visit.walker.feet.set(...eye).y -= BODY.eyeMetres;
  const ahead = new Vector3(...target).sub(new Vector3(...eye)).normalize();
  visit.look.set(Math.asin(ahead.y), Math.atan2(-ahead.x, -ahead.z), 0);
  for (let tick = 0; tick < seconds * 60; tick++)
    visit.tick({ forward: 0, right: 0, up: 0, turn: 0, run: false }, 1 / 60);
  walk.frame(0);
  const picture = canvas.toDataURL(type, 0.86);
  walk.dispose();
  visit.level.dispose();
  return picture;
}

/** Two columns of pictures of the canvas's size as one JPEG, and each row's mean difference in steps of 255. */
export async function sideBySide(left: string[], right: string[]): Promise<{ jpeg: string; differences: number[] }> {
  const { width, height } = canvas;
  const sheet = make('canvas', { width: 2 * width, height: left.length * height });
  const pen = sheet.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  async function paste(src: string, column: number, row: number): Promise<Uint8ClampedArray> {
    const image = make('img', { src });
    await image.decode();
    pen.drawImage(image, column * width, row * height);
    return pen.getImageData(column * width, row * height, width, height).data;
  }
  const differences: number[] = [];
  for (const row of left.keys()) {
    const [a, b] = [await paste(left[row], 0, row), await paste(right[row], 1, row)];
    differences.push(a.reduce((sum, byte, i) => sum + Math.abs(byte - b[i]), 0) / (3 * width * height));
  }
  return { jpeg: sheet.toDataURL('image/jpeg', 0.88), differences };
}
