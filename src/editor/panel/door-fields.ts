// Tags the level's nodes as doors, for paths and the review.

import type { Object3D } from 'three';
import { doorOf } from '../../floor/doors.js';
import { doorCandidatesIn } from '../../level/edits/door-keeper.js';
import { make } from '../../page/dom.js';
import { setTag, tagsOf } from '../../scene/tags.js';
import type { Fields } from './fields.js';

export function addDoorFields(fields: Fields, scene: Object3D): void {
  const candidates = [...doorCandidatesIn(scene)]
    .map(([node, { name, nth }]) => ({ node, label: nth > 0 ? `${name} (${nth + 1})` : name }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
  if (candidates.length === 0) return;
  let chosen = Math.max(
    candidates.findIndex(({ label }) => /door|gate/i.test(label)),
    0,
  );
  const choose = (index: string): void => {
    chosen = Number(index);
  };
  fields.choice(
    'node',
    [() => String(chosen), choose],
    candidates.map(({ label }, index): [string, string] => [String(index), label]),
  );
  const setDoor = (isDoor: boolean): void => {
    const { node } = candidates[chosen];
    // A part of a door, such as its frame, needs `false` to be left out of it.
    setTag(node, 'door', isDoor === Boolean(doorOf(node.parent)) ? undefined : isDoor);
  };
  fields.row('door', [() => Boolean(doorOf(candidates[chosen].node)), setDoor]).title =
    "The review's routes, and guards who open doors, pass through it";
  const list = make('div', { className: 'gloam-buttons' });
  fields.custom(list, () => {
    const labels = candidates.filter(({ node }) => tagsOf(node).door).map(({ label }) => label);
    list.replaceChildren(make('span', {}, 'tagged'), make('span', {}, labels.join(', ') || 'none'));
  });
}
