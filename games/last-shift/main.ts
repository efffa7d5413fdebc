import { launch } from '../shared/shell/launch.js';
import { NEW_GAME, PROGRESS_SCHEMA } from './rules/progress.js';
import { SCHEME } from './view/controls.js';
import { loadLastShift } from './view/last-shift.js';
import { SETTINGS } from './view/settings.js';

export const launched = launch({
  id: 'last-shift',
  title: 'Last Shift',
  tagline: 'The works is dark, the crew is gone, and the dark is poison.',
  journalTitle: 'Logs',
  stagesTitle: 'Chambers',
  checkpointName: 'the start of the chamber',
  scheme: SCHEME,
  settings: SETTINGS,
  newGame: NEW_GAME,
  progressSchema: PROGRESS_SCHEMA,
  load: loadLastShift,
});
