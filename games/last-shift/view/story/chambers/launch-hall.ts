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
    roof: 'These lamps will not get you to the ship. The sun might, through a shutter in the roof. Four thin beams mark where it would fall.',
    brake: 'The roof has stopped. The sun has reached an eye in the bridge’s deck, and that has put the brake on.',
  },
  hints: [
    [
      'There are two charges, and the pendant that hangs from the roof wants both. One of them lights the way to the other.',
      'Fetch the camp’s charge first, and draw it from outside the camp’s own light.',
      'Put one in SHUTTER and the other in TRAVEL, and keep in the strip of sun. If it has left without you, draw SHUTTER until the pendant comes back.',
    ],
    [
      'The eyes brake the roof only while the sun is on them. And the pendant’s rail runs all the way to the pad.',
      'The roof can travel with its shutter closed. You need not carry either charge over the bridge: the roof can, if the eye that holds it is shaded.',
      'Draw SHUTTER, and put it back when the thin beams frame the bridge. Cross with no charge, shade the eye with the crate, and draw TRAVEL first. Stranded? [restart].',
    ],
  ],
};
