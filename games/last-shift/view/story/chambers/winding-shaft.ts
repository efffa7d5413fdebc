import type { ChamberStory } from '../chamber-story.js';

export const windingShaft: ChamberStory = {
  title: 'Winding Shaft',
  logs: {},
  prompts: {},
  hints: [[]],
};
