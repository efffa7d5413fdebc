// The half of `npm run screenshots` that runs in the browser: the viewer's own picture of the sample level.
import { Vector3 } from 'three';
import { BODY } from '../src/floor/body.js';
import { loadLevel } from '../src/level/browser.js';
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
const stage = new Stage(canvas, 'high', console.warn);

/** Returns a JPEG as a data URL. */
export async function take({ eye, target, seconds, showsHelpers = false }: Shot): Promise<string> {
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
  const jpeg = canvas.toDataURL('image/jpeg', 0.86);
  walk.dispose();
  visit.level.dispose();
  return jpeg;
}
