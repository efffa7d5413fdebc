import type { ChamberStory } from '../chamber-story.js';

export const craneBay: ChamberStory = {
  logs: {
    crane: [
      'Dunn. Night 48',
      'Wren: I have slowed my crane to a walk, and hung our best lamp on it. Stay under it and let the buckets go by. You were always in a hurry. Do not be.',
    ],
    recall: [
      'Meridian Ore: final notice',
      'Rations for Works Four end on night 104. The lamps and the shuttle stay live only while a shift is open and one hand is clocked in. Crew who leave the building will be entered as deserters.',
    ],
  },
  prompts: {
    crane: 'The hoist overhead carries this lamp. It has a socket of its own, on its hook.',
  },
  hints: [
    [
      'The only light in the canyon hangs from the hoist, and the hoist has no charge.',
      'Put the spare charge on its hook, and walk in its light. A bucket’s shadow is as deadly as any other.',
      'Let each bucket go by, or step round its shadow. At the far end, draw the charge from the hook and take it up the stairs.',
    ],
    [
      'A crane stays where it is when its charge is drawn. Which one has already passed over the catwalk?',
      'Send the hoist back, and draw its charge as it lights the catwalk. The gantry can move or shine, but not both at once.',
      'Stop the hoist over the catwalk. Charge the gantry’s DRIVE and climb to meet it. Move the charge to its LAMP, cross, and take it to the exit.',
    ],
  ],
};
