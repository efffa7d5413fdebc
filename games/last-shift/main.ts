import { launch } from '../shared/shell/launch.js';
import { NEW_GAME, PROGRESS_SCHEMA } from './rules/progress.js';
import { CONTROLS, LOOK_SETTINGS } from './view/controls.js';
import { loadLastShift } from './view/last-shift.js';

export const launched = launch({
  id: 'last-shift',
  title: 'Last Shift',
  tagline: 'The works is dark, the crew is gone, and the dark is poison.',
  journalTitle: 'Logs',
  checkpointName: 'the start of the chamber',
  controls: CONTROLS,
  locksPointer: true,
  settings: LOOK_SETTINGS,
  newGame: NEW_GAME,
  progressSchema: PROGRESS_SCHEMA,
  load: loadLastShift,
});
