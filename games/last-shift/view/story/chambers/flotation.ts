import type { ChamberStory } from '../chamber-story.js';

export const flotation: ChamberStory = {
  logs: {
    sums: [
      'Sefa. Night 30',
      'They have turned every lamp down and painted a slogan about it. But light adds up. One poor lamp will let you die, and two poor lamps will get you home. I have been thinking that it is much the same with us.',
    ],
  },
  prompts: {
    sum: 'One weak lamp only thins the fog. Watch your meter.',
  },
  hints: [
    [
      'One weak lamp hangs lit over the bridge. Look at what hangs beside it.',
      'Light adds up. Where two weak lamps overlap, the floor is safe.',
      'Move the spare charge to socket B, and cross to the warm lamp.',
    ],
    [
      'Both charges can be reached from the first landing. A stretch of the ring is safe while the lamps at both its ends are lit.',
      'The door wants two lamps on the middle eye, and only one on the meter. C and E overlap on the meter. Which other pair reaches the exit?',
      'Light C and D, and go left to the next landing. From there move the charge from C to E, and go on round the far side.',
    ],
  ],
};
