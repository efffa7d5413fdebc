import type { ChamberStory } from '../chamber-story.js';

export const craneBay: ChamberStory = {
  title: 'Crane Bay',
  logs: {
    crane: [
      'Dunn. Night 77',
      'Wren: I have slowed my crane to a walk, and hung our best lamp on it. Stay under it and let the buckets go by. You were always in a hurry. Do not be.',
    ],
    recall: [
      'Meridian Ore: final notice',
      'Rations for Works Four end on night 104. The lamps and the shuttle stay live only while a shift is open and one hand is clocked in. Crew who leave the building will be entered as deserters.',
    ],
  },
  prompts: {
    crane: 'The crane has a socket of its own, hanging beside you.',
  },
  hints: [[]],
};
