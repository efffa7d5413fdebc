import { PerspectiveCamera } from 'three';
import { describe, expect, test } from 'vitest';
import { Reflexes } from '../../../games/still-water/replays/reflexes.ts';
import { loadRealmsFromDisk, stageScript } from '../../../games/still-water/replays/replay.ts';
import { Fight } from '../../../games/still-water/rules/fight.ts';
import { partsIn } from '../../../games/still-water/rules/parts.ts';
import { REALM_NAMES } from '../../../games/still-water/rules/progress.ts';
import { FollowCamera } from '../../../games/still-water/view/follow-camera.ts';
import { HINTS, SKILL_WORDS, VERSES } from '../../../games/still-water/view/story.ts';
import { Tutorial } from '../../../games/still-water/view/tutorial.ts';
import { playing } from '../../support/still-water.js';

const realms = await loadRealmsFromDisk();
const inRealm = (name, progress) => playing(realms, { stage: REALM_NAMES.indexOf(name), ...progress });

test('each shrine has its verse', () => {
  const ids = realms.flatMap(({ level }) => partsIn(level.scene, 'shrine').map(({ settings }) => settings.id));
  expect(ids.sort()).toEqual(Object.keys(VERSES).sort());
});

/** What the player must have, to do as a hint says. */
const NEEDS = [
  [/\[dash\]/, ({ monk }) => monk.skills.has('dash')],
  [/\[palm\]/, ({ monk }) => monk.skills.has('palm')],
  [/\[stillness\]/, ({ monk }) => monk.skills.has('stillness')],
  [/hold \[stillness\]/i, ({ monk }) => monk.focus > 0],
  [/you have none/, ({ monk }) => monk.focus === 0],
  [/a demon|beside it|ring of fire/, ({ enemies }) => enemies.length > 0],
  [/He is healing/, ({ enemies }) => enemies.some(({ action }) => action === 'still')],
  [/way is open|a lotus/, ({ fight }) => !fight],
];

test.each([
  ['anger', [HINTS.shade, HINTS.boon, SKILL_WORDS.dash.lesson]],
  ['fear', [HINTS.sentry, SKILL_WORDS.palm.lesson]],
  ['grief', [HINTS.noFocus]],
  ['self', [HINTS.parry]],
])('%s is won 0.4 s late, each attack shows for 0.7 s, and nothing is taught that cannot be done', (name, lessons) => {
  const { campaign, realm } = inRealm(name);
  const tutorial = new Tutorial(realm, name === 'anger');
  const [said, untimely, windups] = [new Set(), new Set(), new Set()];
  for (const input of stageScript(campaign, new Reflexes(24))) {
    tutorial.step(campaign.step(input));
    said.add(tutorial.hint);
    if (NEEDS.some(([words, holds]) => words.test(tutorial.hint) && !holds(realm))) untimely.add(tutorial.hint);
    for (const { spec } of realm.attacks) windups.add(spec.windupTicks);
  }
  expect([realm.isWon, [...untimely]]).toEqual([true, []]);
  expect([...said]).toEqual(expect.arrayContaining(lessons));
  expect(Math.min(...windups)).toBeGreaterThanOrEqual(42);
});

test.each([
  [[], /throws back/],
  [['undertow'], /pulls/],
])('the palm is taught as it works, with the boons %j', (boons, words) => {
  const { campaign, realm } = inRealm('fear', { glades: 1, boons });
  const tutorial = new Tutorial(realm, false);
  tutorial.step(campaign.step({}));
  expect(tutorial.hint).toMatch(words);
});

test('stillness is taught once there is focus, even to one who has tried it with none', () => {
  const { campaign, realm, monk } = inRealm('grief');
  const tutorial = new Tutorial(realm, false);
  const teaches = (input) => {
    for (let tick = 0; tick < 60; tick++) tutorial.step(campaign.step(input));
    return tutorial.hint === SKILL_WORDS.stillness.lesson;
  };
  expect([teaches({}), teaches({ stillness: true })]).toEqual([false, false]);
  monk.focus = 50;
  expect([teaches({}), teaches({ stillness: true })]).toEqual([true, false]);
});

test.each([
  [16, 9],
  [9, 16],
])(
  'on a screen of %i by %i, a fight’s lanterns and mirrors lie clear of the HUD, and so does the monk',
  (wide, high) => {
    const camera = new PerspectiveCamera(38, wide / high);
    const rig = new FollowCamera(camera);
    const isClear = ({ position, heightMetres = 1.8 }) =>
      [0, heightMetres].every((y) => {
        const seen = position.clone().add({ x: 0, y, z: 0 }).project(camera);
        return Math.abs(seen.x) < 0.95 && seen.y < 0.77 && seen.y > -0.73;
      });
    for (const [stage, { arenas }] of realms.entries())
      for (const [glades, arena] of arenas.entries()) {
        const { campaign, realm, monk } = playing(realms, { stage, glades });
        realm.fight = new Fight(arena, 0, []);
        const lights = realm.fixtures.filter(({ position }) => arena.contains(position));
        for (const spot of arena.spots) {
          monk.position.copy(spot);
          rig.step(realm, Infinity, false, true);
          camera.updateMatrixWorld();
          const subjects = spot.distanceTo(arena.centre) < 5 ? [monk, ...lights] : [monk];
          expect(subjects.every(isClear), `${REALM_NAMES[stage]} ${glades + 1}, at ${spot.toArray()}`).toBe(true);
        }
        campaign.dispose();
      }
  },
);

test('Grief’s mire dries as she is mastered', () => {
  const { realm, play, walkThrough } = inRealm('grief', { glades: 2 });
  const [{ spots }] = realm.assets.arenas.slice(-1);
  const slowest = () => Math.min(...spots.map((spot) => realm.terrain.at(spot).speedScale));
  walkThrough((input) => !realm.isMastered && input);
  expect(slowest()).toBeLessThan(0.6);
  play(6);
  expect(slowest()).toBeGreaterThan(0.8);
});

describe('the last fight', () => {
  test('starts again in the phase that it was lost in, under that phase’s sky', () => {
    const { campaign, realm, walkThrough } = inRealm('self');
    walkThrough((input) => realm.enemies[0]?.name !== 'captain' && input);
    const nightLux = realm.meter.safetyLux(realm.gate);
    campaign.step({ retry: true });
    expect(campaign.realm.meter.safetyLux(realm.gate)).toBeCloseTo(nightLux, 3);
    for (const input of stageScript(campaign)) if (campaign.step(input) && campaign.realm.enemies[0]) break;
    expect([campaign.progress.wave, campaign.realm.enemies[0].name]).toEqual([1, 'captain']);
  });

  test('has a gate that lets the monk through just when it stands half open', () => {
    const { realm, monk, play, walkThrough } = inRealm('self', { wave: 2 });
    walkThrough((input) => !realm.isMastered && input);
    monk.position.copy(realm.gate);
    play(10, () => !realm.isWon && {});
    expect(realm.gateOpenness).toBeCloseTo(0.5, 1);
  });
});
