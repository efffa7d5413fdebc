// What the files in the folder of this name hold, as read from their own text.
import { Color } from 'three';
import { yard } from '../support/saving.js';

const WHITE = new Color(1, 1, 1);
const DOWN = [0, -1, 0];
const SETTINGS = { volumePercent: 35, musicPercent: 10, quality: 'low', reducesFlashing: true, reducesMotion: true };

export const level = {
  file: 'yard.glb',
  safeLux: 250,
  meshes: ['Ground', 'WallNorth', 'WallWest', 'WallInner', 'CrateA', 'CrateB', 'CrateC'],
  /** The ground's red, green and blue at an x and z. */
  paint: [
    [-4, -4, [1, 0, 0]],
    [4, -4, [0, 1, 0]],
    [-4, 4, [0, 0, 1]],
    [4, 4, [0, 0, 0]],
  ],
  lights: {
    Sun: { type: 'DirectionalLight', intensity: 50, color: WHITE, place: [0, 10, 0], aim: [-0.6, -0.8, 0] },
    Point: { type: 'PointLight', intensity: 100, color: WHITE, place: [-3.5, 2, -4] },
    Spot: { type: 'SpotLight', intensity: 800, place: [4, 4, 4], aim: DOWN, angle: Math.PI / 6, penumbra: 0.25 },
    'Added panel': {
      type: 'RectAreaLight',
      intensity: 4000,
      color: new Color(1, 0.723055, 0.401978),
      place: [2, 3, 2],
      aim: DOWN,
      width: 1,
      height: 0.5,
      userData: { gloam: { rectLight: { range: 9, barnDoors: { angle: 30, length: 0.4 } } } },
    },
  },
};

export const edits = {
  /** The export that they were made on, which is not ours to publish. */
  corpusExport: 'blender/painted-yard.glb',
  standInExport() {
    const scene = yard();
    scene.getObjectByName('Point').intensity = 200;
    return scene;
  },
  lights: ['Point', 'Added panel'],
};

export const review = { safeLux: 250, safeShare: 0, deadlySquareMetres: 242.8125, findings: 7 };

export const games = {
  'last-shift': {
    progress: { ticks: 41000, deaths: 3, logs: ['notice', 'first-night', 'assay'] },
    stageName: 'kiln',
    settings: SETTINGS,
  },
  'still-water': {
    progress: { stage: 2, glades: 1, ticks: 30000, deaths: 2 },
    stageName: 'grief',
    settings: SETTINGS,
  },
};
