import type { ChamberStory } from '../chamber-story.js';

export const quarters: ChamberStory = {
  logs: {
    table: [
      'Nneka Abara. Night 96',
      'My brother has wired the house to the eye under my lemon tree, so that nobody has a light until the tree has had two. Tonight we ate the last of everything. I laid for seven, as I have ninety-five times. There was one ripe lemon, and nobody would look at it. It is on your plate.',
    ],
    'made-up': [
      'Jonah Abara. Night 102',
      'I am not much for talking. We are taking the blankets for the walk, and the mattresses for sledges. Nobody said to leave yours. Nobody had to. Dunn did the corners, and then Ilse did them again.',
    ],
  },
  prompts: {},
  hints: [
    [
      'The eye under the tree powers the stairs and the work lamp. It stays open only while you stand on the plate.',
      'The eye does not care where its light comes from. What else lights up when it opens?',
      'Set the dark work lamp down close to the eye, and step on the plate. The lamp then keeps itself alight.',
    ],
    [
      'The way up needs the work lamp in your hand, and the exit needs the charge. Something else must hold the eye open.',
      'The exit’s socket has a tree lamp of its own, and you need not be on its floor to reach it.',
      'With the work lamp under the eye, put the charge in the exit’s socket from the landing. Take the crate down to the plate. Then carry the lamp up.',
    ],
  ],
};
