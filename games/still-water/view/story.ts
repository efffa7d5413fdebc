// The verses, the names and the lessons. See `phrase` for the brackets and braces.
import type { Guard } from '../rules/events.js';
import type { Skill } from '../rules/input.js';
import type { DemonName } from '../rules/parts.js';
import type { Boon } from '../rules/techniques.js';

export const VERSES: Readonly<Record<string, string>> = {
  'anger-1':
    'Twenty years I have swept the temple steps. Tonight I sat down, shut my eyes, and smelled the smoke of Reed Ford again.',
  'anger-2': 'They killed my brother at the ford, and I ran through fire to get at them. My feet still know the way.',
  'anger-3':
    'The abbot says: you cannot beat a fire out with a stick. Go through it, and lead it where the sun cannot feed it.',
  'anger-4': 'It was never very hot, at the middle. It was standing in front of something.',
  'fear-1':
    'The night after, we heard them in the reeds. I was the sentry. I did not light the lantern, in case I should be seen.',
  'fear-2':
    'A shape came out of the fog, and I put out my hand to keep it off. That much of the story I have always told.',
  'fear-3': 'The abbot says: it will not come to the lamp by itself. Go round behind your fear, and bring it there.',
  'fear-4': 'So that is its face. A ferryman’s boy, bringing us bread. There was a spear in the hand that I put out.',
  'grief-1':
    'Grief cannot be fought, and I have been fighting it for twenty years. Let a little light in, and sit down. That is the whole of the teaching.',
  'grief-2':
    'The boy’s mother came to the ford each morning and called across the water. I hid in the reeds, and learnt his name. It was easier to be angry.',
  'grief-3':
    'The abbot says: when the blow comes, do not run and do not answer. Be still at the very moment, and it has nothing to break on.',
  'grief-4': 'Aki. His name was Aki. I have said it aloud, and the water is going down.',
  'self-1':
    'One is left, who knows all that I know, and it will take all night. The last blows must be met face to face: be still just as each one falls.',
  'self-2': 'I was seventeen. I had forgotten that I was a boy too. Come, it is morning, and there are steps to sweep.',
};

/** One lies hidden in each realm. */
export const KEEPSAKES: Readonly<Record<string, { name: string; verse: string }>> = {
  anger: {
    name: 'My brother’s cup',
    verse:
      'He chipped it the winter before the war, and told our mother it was me. I had forgotten that he could be a liar, and how he laughed.',
  },
  fear: {
    name: 'The sentry’s flint',
    verse: 'It was dry, and it was in my hand. For twenty years I have said that it was wet.',
  },
  grief: {
    name: 'A bread basket',
    verse: 'She had put a cloth over the loaves, to keep them warm for the soldiers. There were seven. We were seven.',
  },
  self: {
    name: 'A paper boat',
    verse: 'I folded it on the march, when nobody was looking. It still floats.',
  },
};

export const BOON_WORDS: Readonly<Record<Boon, { name: string; effect: string }>> = {
  reed: { name: 'Long Reed', effect: 'The staff thrusts: it reaches much further, at one demon.' },
  wheel: { name: 'Turning Wheel', effect: 'Every stroke sweeps all round you, a little more slowly.' },
  stone: { name: 'Falling Stone', effect: 'Your combination ends sooner, with a slower and harder blow.' },
  skip: { name: 'Skipping Stone', effect: 'Dash twice before you must rest.' },
  heron: { name: 'Heron’s Beak', effect: 'A dash strikes each demon that it passes through, from behind.' },
  breaker: { name: 'Breaking Wave', effect: 'The first stroke after a dash is your hardest blow.' },
  undertow: { name: 'Undertow', effect: 'The palm pulls demons to you, from further off.' },
  bell: { name: 'Temple Bell', effect: 'The palm wave goes out all round you, but not as far.' },
  spark: { name: 'Carried Flame', effect: 'The palm is long and narrow. It lights lanterns and turns mirrors.' },
  lotus: { name: 'Drifting Lotus', effect: 'You can drift slowly while you are still.' },
  pond: { name: 'Wide Pond', effect: 'Stillness reaches half as far again, and heals half as fast.' },
  echo: { name: 'Echo', effect: 'A parry throws back the lesser demons round you, and readies the palm.' },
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
  mire: 'Grief’s mire slows you. Stillness dries it.',
  parry: 'Go to him. Press [stillness] just before his blow falls, as the mark fills.',
  noFocus: 'Only stillness lifts grief. It needs focus, and you have none: strike a demon to earn it.',
  boon: '{[point] a lotus|Face a lotus and press [strike]} to take its boon. You may change your mind until the next fight is won.',
  shade: 'It burns in the sun. Stand in a shadow, and let it charge at you there.',
  sentry: 'A watcher sees whatever is lit. Keep to the dark, and out of its beam.',
  watcher: 'A watcher can be struck in the dark. Keep out of its beam, creep up behind it, and strike once.',
  seen: 'The watcher cannot be struck while it sees you. Get out of the light.',
  snuffed: 'Its scream puts the lanterns out. Strike one alight again.',
  called: 'It has seen you, and called another to the fight ahead.',
  mirror: '{[point] a bronze mirror|Strike a bronze mirror with [strike]}, and it turns its light your way.',
  onward: 'The way is open. Follow the path.',
};

/** Why a blow did nothing: the word that rises from it, and what to do. */
export const GUARD_WORDS: Readonly<Record<Guard, { word: string; lesson: string }>> = {
  hot: {
    word: 'Too hot',
    lesson: 'Nothing hurts it while it burns. Keep it in shadow until its flames go out.',
  },
  slab: {
    word: 'Shielded',
    lesson: 'Its slab covers its front. Go round it, or dash through it, and strike its back.',
  },
  dark: {
    word: 'In the dark',
    lesson: 'A lurker can be hurt only in light. Strike a lantern alight, and let it lunge at you there.',
  },
  seen: {
    word: 'It sees you',
    lesson: 'Lose it in the dark, or wait until it turns away. Then creep up behind it: one stroke is enough.',
  },
  sorrow: {
    word: 'Be still',
    lesson: 'Striking only earns focus. When the demon is in a mirror’s beam, go close and hold [stillness].',
  },
  gloom: {
    word: 'Needs light',
    lesson: 'Grief lifts only in light. Strike a mirror from the demon’s side, and the beam turns that way.',
  },
  far: { word: 'Too far', lesson: 'Stillness reaches only as far as the ring round you. Go closer.' },
  parasol: {
    word: 'Under cover',
    lesson: 'Her parasol shades any mirror. Blow it shut with the palm, [palm]. Then strike her.',
  },
  guard: {
    word: 'On guard',
    lesson: 'He turns your staff aside. Strike when he has overreached, and kneels in the light.',
  },
  healing: {
    word: 'Healing',
    lesson: 'He is healing. {Point at|Face} him, and break his stillness with the palm, [palm].',
  },
  unmet: {
    word: 'Not by striking',
    lesson: 'Striking will not end this. Press [stillness] just before his blow falls.',
  },
  shaded: { word: 'In shade', lesson: 'No light falls on that mirror, so it has none to throw.' },
};

/** For demons that ask for more than the usual answer. */
export const OWN_LESSONS: Partial<Readonly<Record<`${DemonName} ${Guard}`, string>>> = {
  'fear dark':
    'Fear will not step into light. Put Fear between you and a lit lantern, {point at|face} Fear, and throw it with [palm].',
  'soldier hot': 'He burns as Anger did. Keep him in shadow until his flames go out.',
  'captain dark': 'The dark shields him, as it did Fear. Keep a lantern alight, and lead him close to it.',
  'youth gloom': 'He stands in the gloom. Turn a mirror’s light on him, and then meet his blow.',
};

/** By the lesson that each replaces, for a monk whose palm pulls. */
export const UNDERTOW_LESSONS: Readonly<Record<string, string>> = {
  [SKILL_WORDS.palm.lesson]:
    '[palm] sends a palm wave {toward the cursor|at the demon that you face}. It pulls the demons in its path to you.',
  [OWN_LESSONS['fear dark'] as string]:
    'Fear will not step into light. Stand by a lit lantern, {point at|face} Fear, and pull it in with [palm].',
};

export const ENDING = {
  heading: 'Morning',
  paragraphs: [
    'The bell is ringing for the first meal. You have sat all night, and your knees will not straighten.',
    'It is nine days’ walk to Reed Ford. There may be an old woman there still, who has never been told what happened. You do not expect to be forgiven. You ask the cook for bread.',
    'In the basin by the gate, the water is quite still.',
  ],
};
