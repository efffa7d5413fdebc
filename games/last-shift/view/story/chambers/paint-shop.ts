import type { ChamberStory } from '../chamber-story.js';

export const paintShop: ChamberStory = {
  logs: {
    mural: [
      'Nneka Abara, cook. Night 23',
      'Now that we all steal together, we have our evenings free. My brother Jonah said he missed the sun, and I had forty litres of company white. It was meant as a joke. Then Quill swung the curing lamp round, and the fog went back twelve metres. We have put you in, Wren. You are the short one.',
    ],
  },
  prompts: {
    panel: 'A white panel throws back the light that falls on it. Carried, it turns as you turn.',
  },
  hints: [
    [
      'There is a charge in the paint store. See what lights the middle of the hall: no lamp is aimed at that floor.',
      'The beam passes over the floor, but anything white that it strikes lights all that lies in front of it.',
      'Stand the white panel in the beam, opposite the passage. Turn it so that its bright face looks half at the lamp and half down the passage.',
    ],
    [
      'The painted sun lights the way to the door, and it is painted on the door. Something else must do its work.',
      'A panel throws light back toward the lamp, so it must stand beyond the dark. It can only get there while the sun shines.',
      'Park the charge in the spare socket. Carry the panel across, and stand it in the beam before the sun. Go back, raise the door, and cross.',
    ],
  ],
};
