import type { ChamberStory } from '../chamber-story.js';

export const weighbridge: ChamberStory = {
  logs: {
    weights: [
      'Dunn, crane driver. Night 15',
      'Four more cells gone from the locker. I saw Marrow carry them down the old drift under her coat, with us sat here in the half dark. Nineteen years I have worked for that woman. Tomorrow I am going to follow her.',
    ],
  },
  prompts: {},
  hints: [
    [
      'The gate opens while there is weight on the scale, and the platform is too high to jump to.',
      'The floodlight is low. A crate carried toward it puts you in its shadow, so keep yourself between the two.',
      'Carry the crate down the track backward, and set it on the scale. Then [jump] on to it, and on to the platform.',
    ],
    [
      'The door opens while the eye is dark. You have one crate, and it must be both a shadow and a step.',
      'A shadow is long. The crate will blind the eye from anywhere in the beam, however far off.',
      'Back along the beam with the crate, and set it right in front of the floodlight. Climb from it on to the dock, and walk round to the door.',
    ],
  ],
};
