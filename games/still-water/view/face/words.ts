// The labels of the HUD and the pause screen. The story's own words are in ../story.ts.
import { SKILL_WORDS } from '../story.js';

export const SKILL_NAMES = {
  staff: 'Staff',
  dash: SKILL_WORDS.dash.name,
  palm: SKILL_WORDS.palm.name,
  stillness: SKILL_WORDS.stillness.name,
};

export type SkillName = keyof typeof SKILL_NAMES;

export const REALM_ORDINALS = ['The first realm', 'The second realm', 'The third realm', 'The last realm'];
export const PHASE_HOURS = ['At sunset', 'By night', 'At first light'];
