import type { ChamberName } from '../../rules/progress.js';
import type { ChamberStory, Log } from './chamber-story.js';
import { assayLab } from './chambers/assay-lab.js';
import { craneBay } from './chambers/crane-bay.js';
import { fanHouse } from './chambers/fan-house.js';
import { flotation } from './chambers/flotation.js';
import { intake } from './chambers/intake.js';
import { kiln } from './chambers/kiln.js';
import { launchHall } from './chambers/launch-hall.js';
import { oldDrift } from './chambers/old-drift.js';
import { paintShop } from './chambers/paint-shop.js';
import { quarters } from './chambers/quarters.js';
import { sortingFloor } from './chambers/sorting-floor.js';
import { switchRoom } from './chambers/switch-room.js';
import { weighbridge } from './chambers/weighbridge.js';
import { windingShaft } from './chambers/winding-shaft.js';
import { CONTROL_PROMPTS } from './prompts.js';

export const STORIES: Readonly<Record<ChamberName, ChamberStory>> = {
  intake,
  'switch-room': switchRoom,
  'sorting-floor': sortingFloor,
  weighbridge,
  'old-drift': oldDrift,
  'paint-shop': paintShop,
  flotation,
  'assay-lab': assayLab,
  kiln,
  'crane-bay': craneBay,
  'fan-house': fanHouse,
  'winding-shaft': windingShaft,
  quarters,
  'launch-hall': launchHall,
};

const stories = Object.values(STORIES);

export const LOGS: Readonly<Record<string, Log>> = Object.assign({}, ...stories.map(({ logs }) => logs));
export const PROMPTS: Readonly<Record<string, string>> = Object.assign(
  {},
  CONTROL_PROMPTS,
  ...stories.map(({ prompts }) => prompts),
);
