import type { ChamberStory } from '../chamber-story.js';

export const kiln: ChamberStory = {
  title: 'Kiln',
  logs: {
    vote: [
      'Minutes, taken by Quill. Night 41',
      'The company offers the shuttle to six, today, if we switch off the bunk and sign that the lamps were adequate. For: none. Against: six. Dunn asks that the minutes show what he said about the company. They cannot.',
    ],
  },
  prompts: {
    hood: 'The levers open and close the hood of the long lamp overhead.',
  },
  hints: [[]],
};
