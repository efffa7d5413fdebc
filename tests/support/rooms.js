import { Group, Object3D } from 'three';
import { Fog } from '../../src/picture/fog/fog.ts';
import { Haze } from '../../src/picture/fog/haze.ts';
import { Motes } from '../../src/picture/fog/motes.ts';
import { at, box, lamp } from './scenes.js';

/** A floor 12 m square, all one toxin volume. Its lamp gives 100 / (4 + r²) lx where safety is judged, r m from the middle. */
export function room({ safeLux, toxin } = {}) {
  const volume = Object.assign(new Object3D().translateY(1), { name: 'Volume' });
  volume.userData.gloam = { toxin: { size: [12, 2.5, 12], cell: 0.5, ...toxin } };
  const light = lamp(at(0, 2.25, 0), { name: 'Lamp' });
  const root = new Group().add(box(at(0, -0.1, 0), [12, 0.2, 12]), light, volume);
  if (safeLux) root.userData.gloam = { safeLux };
  return root;
}

/** A `Lighting` with no GPU. It holds the real settings of each effect, and notes what it is asked to do. */
export class RecordingLighting {
  effects = new Set();
  cameras = [];
  prepared = [];
  isCurrent = true;
  isDisposed = false;

  addFog = (toxin, options = {}) => this.#add((dispose) => new Fog(toxin, options, dispose));
  addMotes = (toxin, options = {}) => this.#add((dispose) => new Motes(toxin, options, dispose));
  addHaze = (options = {}) => this.#add((dispose) => new Haze(options, 10, dispose));
  update(camera) {
    for (const effect of this.effects) if (effect.toxin?.isDisposed) effect.dispose();
    this.cameras.push(camera);
  }
  prepare = async (...args) => void this.prepared.push(args);
  dispose() {
    this.isDisposed = true;
  }

  #add(create) {
    const effect = create(() => this.effects.delete(effect));
    this.effects.add(effect);
    return effect;
  }
}
