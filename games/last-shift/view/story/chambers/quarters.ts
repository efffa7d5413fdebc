import type { ChamberStory } from '../chamber-story.js';

export const quarters: ChamberStory = {
  title: 'Crew Quarters',
  logs: {},
  prompts: {},
  hints: [[]],
};
