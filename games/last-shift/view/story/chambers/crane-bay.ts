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
      'Let each bucket go by, or step round its shadow. At the end of the rail, draw the charge from the hook and take it up the stairs.',
    ],
    [
      'The exit wants the charge, and light on the jetty’s eye. A crane stays where it is when its charge is drawn. If the gantry stays at the eye, what will light your way back?',
      'You need not come back along the jetty. Its tip has no rail, and a fall does no harm if there is light to land in. But the hoist has the catwalk to light first.',
      'Cross by the hoist’s light, then send it back and stop it in its painted bay. Follow the gantry to the eye, draw its charge, and jump down. Stranded? Step into the dark.',
    ],
  ],
};
