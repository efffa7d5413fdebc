import type { ChamberStory } from '../chamber-story.js';

export const assayLab: ChamberStory = {
  title: 'Assay Lab',
  logs: {},
  prompts: {},
  hints: [[]],
};
