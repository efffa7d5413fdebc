import type { ChamberStory } from '../chamber-story.js';

export const launchHall: ChamberStory = {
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
    roof: 'No lamp is left that could light this hall. There is only the sun.',
  },
  hints: [
    [
      'There are two charges, and the roof wants both. One of them lights the way to the other.',
      'Fetch the camp’s charge first, and draw it from outside the camp’s own light.',
      'Put one in ROOF SHUTTER. Stand in the sun, put the other in ROOF TRAVEL, and keep in the strip as it moves.',
    ],
    [
      'The strip never reaches the bridge. But it does go back, and it lights more than the floor.',
      'Climb the stairs, and follow the sun back along the gallery. The roof’s two charges can be drawn from above.',
      'When the strip reaches the cab, draw ROOF TRAVEL from the gallery for one release. Then draw ROOF SHUTTER from the cab’s rail for the other.',
    ],
  ],
};
