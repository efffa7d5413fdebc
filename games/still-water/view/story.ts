// Every word that the player reads. See `phrase` for the brackets and braces.
import type { Skill } from '../rules/input.js';
import type { DemonName } from '../rules/parts.js';

export const VERSES: Readonly<Record<string, string>> = {
  'anger-1':
    'Twenty years I have swept the temple steps. Tonight I sat down, shut my eyes, and smelled the smoke of Reed Ford again.',
  'anger-2': 'They killed my brother at the ford, and I ran through fire to get at them. My feet still know the way.',
  'anger-3':
    'The abbot says: you cannot beat a fire out with a stick. Go through it, and wait until it has eaten all it has.',
  'anger-4': 'It was never very hot, at the middle. It was standing in front of something.',
  'fear-1':
    'The night after, we heard them in the reeds. I was the sentry. I did not light the lantern, in case I should be seen.',
  'fear-2':
    'A shape came out of the fog, and I put out my hand to keep it off. That much of the story I have always told.',
  'fear-3': 'The abbot says: it will not come to the lamp by itself. Go round behind your fear, and bring it there.',
  'fear-4': 'So that is its face. A ferryman’s boy, bringing us bread. There was a spear in the hand that I put out.',
  'grief-1':
    'Grief cannot be fought, and I have been fighting it for twenty years. Sit down. That is the whole of the teaching.',
  'grief-2':
    'His mother came to the ford each morning and called across the water. I hid in the reeds, and learnt his name. It was easier to be angry.',
  'grief-3':
    'The abbot says: when the blow comes, do not run and do not answer. Be still at the very moment, and it has nothing to break on.',
  'grief-4': 'Aki. His name was Aki. I have said it aloud, and the water is going down.',
  'self-1':
    'One is left, who knows all that I know. You may beat down a guard, but the last blows must be met: be still just as each one falls.',
  'self-2':
    'He was seventeen. I had forgotten that he was a boy too. Come, it is morning, and there are steps to sweep.',
};

export const BOSS_NAMES: Partial<Readonly<Record<DemonName, string>>> = {
  anger: 'Anger',
  fear: 'Fear',
  grief: 'Grief',
  soldier: 'The soldier I was',
  captain: 'The captain they made me',
  youth: 'The boy I was',
};

export const SKILL_WORDS: Readonly<Record<Skill, { name: string; lesson: string }>> = {
  dash: {
    name: 'Dash',
    lesson: '[dash] to dash {toward the cursor|the way that you are going}. Nothing can touch you while you do.',
  },
  palm: {
    name: 'Palm',
    lesson:
      '[palm] sends a palm wave {toward the cursor|at the demon that you face}. It throws back the demons in its path.',
  },
  stillness: {
    name: 'Stillness',
    lesson: 'Hold [stillness] for stillness. It heals, and is paid for with focus, which your staff earns.',
  },
};

export const HINTS = {
  walk: '{[point] the ground to walk, or hold the button|[move] to walk|Put a thumb down and slide it to walk}. The paved path is the quickest.',
  strike:
    '{[point] a demon to close in and strike|[strike] closes in on a demon and strikes}. Hold the button for the whole combination.',
  telegraph: 'Marked ground is about to be struck. Step off it.',
  ring: 'Dash through the ring of fire, with [dash].',
  lantern: '{[point] a stone lantern to strike it alight|Face a stone lantern, and strike it alight with [strike]}.',
  heal: 'He is healing. {Point at|Face} him, and break his stillness with the palm, [palm].',
  parry: 'Press [stillness] just before his blow falls, as the mark fills.',
  noFocus: 'Stillness needs focus, and you have none. Strike a demon to earn it.',
  onward: 'The way is open. Follow the path.',
};

/** Shown when the staff does it no harm. */
export const GLANCES: Partial<Readonly<Record<DemonName, string>>> = {
  anger: 'Its crust turns the staff. Strike when it has burnt itself out, and kneels.',
  lurker: 'It can be hurt only in light. Strike a lantern alight, and let it lunge at you there.',
  fear: 'It can be hurt only in light. Put Fear between you and a lit lantern, {point at|face} it, and throw it with [palm].',
  mourner: 'The staff only earns focus here. Hold [stillness] beside it, and be still.',
  grief: 'The staff only earns focus. Hold [stillness] beside it, best when it kneels.',
  soldier: 'He turns your staff aside. Strike when he has overreached, and kneels.',
  youth: 'Striking will not end this. Press [stillness] just before his blow falls.',
};

export const ENDING = {
  heading: 'Morning',
  paragraphs: [
    'The bell is ringing for the first meal. You have sat all night, and your knees will not straighten.',
    'It is nine days’ walk to Reed Ford. There may be an old woman there still, who has never been told what happened. You do not expect to be forgiven. You ask the cook for bread.',
    'In the basin by the gate, the water is quite still.',
  ],
};
