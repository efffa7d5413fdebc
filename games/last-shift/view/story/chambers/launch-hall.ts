import type { ChamberStory } from '../chamber-story.js';

export const launchHall: ChamberStory = {
  title: 'Launch Hall',
  logs: {
    roster: [
      'Time clock. Last entries, night 103',
      'MARROW out. QUILL out. LINDQVIST out. DUNN out. ABARA out. ABARA, J., out. WREN in. Hours this shift: 2,472. Shift remains open.',
    ],
    ridge: [
      'Quill. Night 103',
      'There is just enough charge left to get one person from the intake to here, and we have laid it out and chalked the way. The thaw takes a fortnight, and we have not the food to wait. The sun never sets on the north ridge. It is eleven days, if the lanterns hold.',
    ],
    last: [
      'Ilse Marrow. Night 103',
      'Good morning, Wren. You are late. The Skylark has fuel for orbit, where you can tell them what nine lux is. It has seven seats, and it can make one stop. I am not telling you what to do. Clock out when you leave.',
    ],
  },
  prompts: {
    roof: 'The roof needs all three charges. Its gap will travel down the hall, so be ready to follow the sun.',
  },
  hints: [[]],
};
