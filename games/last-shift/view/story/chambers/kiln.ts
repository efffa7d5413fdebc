import type { ChamberStory } from '../chamber-story.js';

export const kiln: ChamberStory = {
  logs: {
    vote: [
      'Minutes, taken by Quill. Night 41',
      'The company offers the shuttle to six, today, if we switch off the bunk and sign that the lamps were adequate. For: none. Against: six. Dunn asks that the minutes show what he said about the company. They cannot.',
    ],
  },
  prompts: {
    hood: 'The levers open and close the hood of the long lamp overhead.',
    gear: 'Hoods 2 and 3 share one gear. As one opens, the other closes.',
  },
  hints: [
    [
      'Hood 2, beyond the gate, needs a charge. There is one by the right-hand wall.',
      'An open hood lights a wide floor, but it lights the eye too. You need not do both at once.',
      'Open hood 1 twice and fetch the charge. Close it twice, go through the gate, and put the charge in the socket under the kiln.',
    ],
    [
      'The way round the kiln is at its far end, under the warm lamp.',
      'Hood 2 lies across the way there. Its width is your path.',
      'Pull OPEN 2 twice, and walk along the kiln to its end.',
    ],
    [
      'The exit wants both eyes dark, and no notch of the gear does that. How else can a lamp be kept off an eye?',
      'A lamp with no charge can be as wide as it likes. The socket of hood 2 can be reached from both sides of the kiln.',
      'Open hood 3, walk up the far side of the kiln, and draw the charge from under it. Come back, open hood 2, and leave under hood 3.',
    ],
  ],
};
