import type { ChamberStory } from '../chamber-story.js';

export const sortingFloor: ChamberStory = {
  title: 'Sorting Floor',
  logs: {
    assay: [
      'Sefa Lindqvist, assayer. Night 9',
      'I have the number. At ten lux the stuff dies. At nine it only thins, and looks harmless. I sent that to head office with all my working. They thanked me, and asked whether I could check the nine again.',
    ],
  },
  prompts: {},
  hints: [[]],
};
