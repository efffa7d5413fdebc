import type { ChamberStory } from '../chamber-story.js';

export const weighbridge: ChamberStory = {
  title: 'Weighbridge',
  logs: {
    weights: [
      'Dunn, crane driver. Night 15',
      'Four more cells gone from the locker. I saw Marrow carry them down the old drift under her coat, with us sat here in the half dark. Nineteen years I have worked for that woman. Tomorrow I am going to follow her.',
    ],
  },
  prompts: {},
  hints: [[]],
};
