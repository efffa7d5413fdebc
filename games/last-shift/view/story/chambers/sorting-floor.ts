import type { ChamberStory } from '../chamber-story.js';

export const sortingFloor: ChamberStory = {
  logs: {
    assay: [
      'Sefa Lindqvist, assayer. Night 9',
      'I have the number. At ten lux the stuff dies. At nine it only thins, and looks harmless. I sent that to head office with all my working. They thanked me, and asked whether I could check the nine again.',
    ],
  },
  prompts: {
    eye: 'An eye gives power while light falls on it. Follow its cable.',
  },
  hints: [
    [
      'The way on is up the lit stairs, to the left.',
      'A beam is as safe to walk in as a pool.',
      'Use [grip] on the searchlight, look at the foot of the stairs, and let go. Then walk down the beam.',
    ],
    [
      'Only the near searchlight can reach the eye, so it must end as it began. What else could light the floor between the two?',
      'A beam can be walked both ways. The far searchlight can shine back at the near one.',
      'Cross on the near beam. Turn the far one back, and return on it. Put the near one on the eye, cross again, and turn the far one to the exit.',
    ],
  ],
};
