import type { ChamberStory } from '../chamber-story.js';

export const assayLab: ChamberStory = {
  logs: {
    standards: [
      'Sefa. Night 36',
      'Head office asks whether a more cheerful colour would make nine lux feel like ten. I have tried every glass we own, and each one only takes light away. So I have turned the telescope on the north ridge instead. Thirty-six nights, and not a wisp of fog on it. I have not put that in the report.',
    ],
  },
  prompts: {
    pane: 'Coloured glass passes its own colour, and little else. The eyes here want one colour alone: white will not do.',
  },
  hints: [
    [
      'The red glass opens the gate, but too little light gets through it to clear the floor.',
      'Glass dims only what lies beyond it. The eye must be beyond it. The floor need not be.',
      'Carry the red glass ahead of you down the beam, and set it down just in front of the eye.',
    ],
    [
      'The door needs both blue eyes at once, and there is one blue glass. Follow the brass lines from each eye back to its lamps.',
      'Where two beams cross, one glass colours both. There are two such places, and you still need a white beam to walk to the door.',
      'Stand the blue glass on the second crossing along the long beam. Go back to the first crossing, and follow that beam to the door.',
    ],
  ],
};
