import type { ChamberStory } from '../chamber-story.js';

export const fanHouse: ChamberStory = {
  logs: {
    watches: [
      'Nneka Abara. Night 55',
      'Head office says to run the fans and blow the stuff away. It only stirs it, but the washing dries. Somebody has to watch the needle on that bunk, and neither Jonah nor I can stay awake a whole night. So I do the first half and he does the second. We have never got on so well. We never meet.',
    ],
  },
  prompts: {
    netting: 'The blades are wire netting. Light is safe through one layer of it, and not through two.',
  },
  hints: [
    [
      'Look up. There are two fans, and the floor is safe wherever either has a gap.',
      'The lower fan is turning, and its gaps travel round the ring at less than a walk.',
      'Wait at the foot of the steps for a wedge of light, and walk to the right inside it, as far as the warm lamp.',
    ],
    [
      'The door needs the only charge, so both fans will be still when you cross. A stopped gap lights one bay, and bays 5 and 6 are dark.',
      'The wedge of light that lay still at the entrance is the gap in the upper fan, which the orange arms point to. That can be moved too.',
      'Stop the lower fan with a gap over bay 5. Run the upper fan, and stop it with its gap over bay 6. Then carry the charge to the door.',
    ],
  ],
};
