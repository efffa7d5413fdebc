// What the pause screen shows of the monk's boons and keepsakes.
import { element } from '../../../shared/shell/element.js';
import type { Realm } from '../../rules/realm.js';
import { type Boon, skillOf } from '../../rules/techniques.js';
import { BOON_WORDS, KEEPSAKES } from '../story.js';
import { icon, KEEPSAKE_ICONS } from './icon.js';
import { SKILL_NAMES, type SkillName } from './words.js';

function skillEntry(skill: SkillName, boon: Boon | undefined): HTMLElement {
  if (!boon)
    return element(
      'li',
      '',
      icon(skill),
      element('b', '', SKILL_NAMES[skill]),
      element('span', 'empty', 'No boon yet.'),
    );
  const { name, effect } = BOON_WORDS[boon];
  const heading = element('b', '', name, element('small', '', SKILL_NAMES[skill]));
  return element('li', '', icon(boon, 'seal'), heading, element('span', '', effect));
}

export function inventoryOf({ monk, way }: Realm): HTMLElement {
  const skills = (['staff', ...monk.skills] as const).map((skill) =>
    skillEntry(
      skill,
      way.boons.find((boon) => skillOf(boon) === skill),
    ),
  );
  const keepsakes = Object.entries(KEEPSAKES).map(([id, { name }]) =>
    way.journey.keepsakes.includes(id)
      ? element('li', '', icon(KEEPSAKE_ICONS[id]), name)
      : element('li', 'empty', element('span', 'icon', '?'), 'Not found'),
  );
  return element(
    'div',
    'inventory',
    element('h3', '', 'Boons'),
    element('ul', 'boons', ...skills),
    element('h3', '', 'Keepsakes'),
    element('ul', 'keepsakes', ...keepsakes),
  );
}
