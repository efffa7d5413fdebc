import type { ChamberStory } from '../chamber-story.js';

export const intake: ChamberStory = {
  logs: {
    notice: [
      'Meridian Ore: notice to all hands',
      'The night shift of Works Four has deserted its post, and twenty-six power cells are missing. Any hand who remains is to report to the launch hall. The cost of the cells will be taken from your pay.',
    ],
    'first-night': [
      'Ilse Marrow, shift boss. Night 1',
      'We broke into a pocket in the old drift, and something came out of it. It lies on the floor and it eats lungs. Light burns it off, clean as a knife. Seven went down and seven came up, but the apprentice is not waking.',
    ],
  },
  prompts: {},
  hints: [
    [
      'The way out is the green door under the fan. Where a lamp shines, the floor is safe.',
      'Two of the lamps fail, and come back, to a steady beat. Each wavers just before it goes.',
      'Wait at the edge of the warm lamp until the big one ahead comes on. Then hold [run], and go straight to the door.',
    ],
  ],
};
