import type { ChamberStory } from '../chamber-story.js';

export const flotation: ChamberStory = {
  title: 'Flotation',
  logs: {
    sums: [
      'Sefa. Night 30',
      'They have turned every lamp down and painted a slogan about it. But light adds up. One poor lamp will let you die, and two poor lamps will get you home. I have been thinking that it is much the same with us.',
    ],
  },
  prompts: {
    sum: 'One weak lamp only thins the fog. Watch your meter.',
  },
  hints: [[]],
};
