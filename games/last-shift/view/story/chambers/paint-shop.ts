import type { ChamberStory } from '../chamber-story.js';

export const paintShop: ChamberStory = {
  title: 'Paint Shop',
  logs: {},
  prompts: {},
  hints: [[]],
};
