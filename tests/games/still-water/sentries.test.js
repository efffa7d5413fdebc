import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { walkTo } from '../../../games/still-water/replays/tactics.ts';
import { loadRealm } from '../../../games/still-water/rules/assets.ts';
import { Campaign } from '../../../games/still-water/rules/campaign.ts';
import { NEW_GAME } from '../../../games/still-water/rules/progress.ts';

const fear = await loadRealm(new URL('../../../games/still-water/levels/fear.glb', import.meta.url));
const WAITS_SECONDS = [0, 3, 6, 9, 12, 15, 18, 21];
const THROUGH_THE_REEDS = [new Vector3(-21.8, 0, -52), new Vector3(-6, 0, -67)];
const ROUND_THE_ROCK = [new Vector3(-10, 6, -84.8), new Vector3(-17.4, 6, -85.8), new Vector3(-19.2, 6, -91.6)];

/** Waits at the shrine, and then walks to the glade without a stroke or a dash. It stops at the first alarm. */
function creep(glades, waitSeconds, via = []) {
  const campaign = new Campaign([fear], { ...NEW_GAME, glades });
  const { realm } = campaign;
  const sentries = realm.enemies.length;
  for (let tick = 0; tick < 60 * waitSeconds; tick++) campaign.step({});
  const [calledAtShrine, start] = [realm.called, realm.ticks];
  for (const point of [...via, realm.way.nextArena.centre]) {
    campaign.step(walkTo(point));
    while (!realm.fight && realm.called === 0 && realm.monk.action !== 'idle') campaign.step({});
  }
  campaign.dispose();
  expect({ sentries, calledAtShrine }).toEqual({ sentries: 2, calledAtShrine: 0 });
  return { isUnseen: Boolean(realm.fight) && realm.called === 0, called: realm.called, ticks: realm.ticks - start };
}

describe.each([
  ['the boardwalk', 1],
  ['the wood', 2],
])('in Fear, %s', (_, glades) => {
  test('can be crept through, if the time is right', () => {
    expect(WAITS_SECONDS.some((seconds) => creep(glades, seconds).isUnseen)).toBe(true);
  });

  test('has a sentry raise the alarm, if the time is wrong', () => {
    expect(WAITS_SECONDS.some((seconds) => creep(glades, seconds).called > 0)).toBe(true);
  });
});

test('the way through the reeds is safe when the boardwalk is not, and is a quarter longer or more', () => {
  const wrongTime = WAITS_SECONDS.find((seconds) => creep(1, seconds).called > 0);
  const rightTime = WAITS_SECONDS.find((seconds) => creep(1, seconds).isUnseen);
  const reeds = creep(1, wrongTime, THROUGH_THE_REEDS);
  expect(reeds.isUnseen).toBe(true);
  expect(reeds.ticks).toBeGreaterThan(1.25 * creep(1, rightTime).ticks);
});

test('in the wood, one who never looks is seen on the paving as often as not, and less often round the rock', () => {
  const alarms = (via) => WAITS_SECONDS.filter((seconds) => creep(2, seconds, via).called > 0).length;
  const onPaving = alarms([]);
  expect(onPaving).toBeGreaterThanOrEqual(WAITS_SECONDS.length / 2);
  expect(alarms(ROUND_THE_ROCK)).toBeLessThan(onPaving);
});
