import type { ChamberStory } from '../chamber-story.js';

export const fanHouse: ChamberStory = {
  title: 'Fan House',
  logs: {},
  prompts: {},
  hints: [[]],
};
