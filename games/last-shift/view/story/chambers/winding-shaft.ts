import type { ChamberStory } from '../chamber-story.js';

export const windingShaft: ChamberStory = {
  logs: {
    pedal: [
      'Jonah Abara, fitter. Night 63',
      'The cage takes two: one to ride, and one to stand on the pedal. So the last one down cannot come up. Head office calls that an acceptable remainder. Marrow sat us on this landing until we had thought of a way, and it took five hours. She says it has to be possible alone, and she was looking toward the old drift.',
    ],
  },
  prompts: {},
  hints: [
    [
      'The stairs are at the far end of the dark floor under the bridge. Look up, and count the gratings.',
      'The beam is safe through one grating and not through two, and one of the two is the bridge.',
      'Draw the charge beside the cage, and the bridge slides away. Carry it along the lit floor and up the stairs.',
    ],
    [
      'Weight on the pedal winds the cage up, with or without you. The weight has to arrive after you are inside.',
      'What stands on the bridge falls when its charge is drawn, and the pedal is below. Settle where the charge must be before you move the crate.',
      'From the balcony, move the charge down to the lower socket. Leave the crate over the pedal. Drop down, enter the cage, and draw the charge.',
    ],
  ],
};
