import type { ChamberStory } from '../chamber-story.js';

export const switchRoom: ChamberStory = {
  logs: {
    rationing: [
      'Tobiah Quill, electrician. Night 4',
      'Head office has cut us to emergency supply until the ore moves again. So we move charges about by hand. Light the way ahead and you darken the way behind. Ilse has me count the spare cells twice a day, and will not say what for.',
    ],
  },
  prompts: {
    ask: 'In any chamber, [hint] gives a nudge. Ask again for more.',
  },
  hints: [
    [
      'The gate has a socket, and the socket is empty.',
      'Nobody needs the lamp over the bench.',
      'Use [grip] on the glowing socket to your left, and then on the one beside the gate.',
    ],
    [
      'You are through the gate. Does it still need to be open?',
      'The Grip reaches through bars, and 6 metres. A lamp that you have left behind has a charge to spare.',
      'Move the gate’s charge to A. From under B, move it on to C. From under C, move B’s to the exit. [restart] puts back any that is out of reach.',
    ],
  ],
};
