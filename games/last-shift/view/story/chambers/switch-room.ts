import type { ChamberStory } from '../chamber-story.js';

export const switchRoom: ChamberStory = {
  title: 'Switch Room',
  logs: {
    rationing: [
      'Tobiah Quill, electrician. Night 4',
      'Head office has cut us to emergency supply until the ore moves again. So we move charges about by hand. Light the way ahead and you darken the way behind. Ilse has me count the spare cells twice a day, and will not say what for.',
    ],
  },
  prompts: {},
  hints: [[]],
};
