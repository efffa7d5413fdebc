import { loadChambersFromDisk } from '../../games/last-shift/replays/replay.ts';
import { CHAMBER_NAMES } from '../../games/last-shift/rules/progress.ts';
import { playing } from './campaign-player.js';

export { hold } from './campaign-player.js';

export const chambers = await loadChambersFromDisk();

/** With no chamber after it, a win waits in the airlock. */
export function inChamber(name) {
  const index = CHAMBER_NAMES.indexOf(name);
  return playing(chambers.slice(0, index + 1), index);
}
