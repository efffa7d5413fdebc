import { launch } from '../shared/shell/launch.js';
import { NEW_GAME, PROGRESS_SCHEMA } from './rules/progress.js';
import { SCHEME } from './view/controls.js';
import { SETTINGS } from './view/settings.js';
import { loadStillWater } from './view/still-water.js';

export const launched = launch({
  id: 'still-water',
  title: 'Still Water',
  tagline: 'A monk who was once a soldier sits down, and goes inward.',
  journalTitle: 'Verses',
  checkpointName: 'the last shrine',
  scheme: SCHEME,
  settings: SETTINGS,
  newGame: NEW_GAME,
  progressSchema: PROGRESS_SCHEMA,
  load: loadStillWater,
});
