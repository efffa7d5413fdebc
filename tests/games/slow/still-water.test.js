import { execFileSync } from 'node:child_process';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadRealmsFromDisk, replay } from '../../../games/still-water/replays/replay.ts';
import { playTrial } from '../../../games/still-water/replays/trial.ts';
import { REALM_NAMES } from '../../../games/still-water/rules/progress.ts';
import { steer } from '../../../games/still-water/view/steering.ts';
import { at, playing } from '../../support/still-water.js';

/** Twice as long as the walkthrough needs for any fight. */
const LONG_ENOUGH_SECONDS = 200;

const realms = await loadRealmsFromDisk();

/** At the shrine before a realm's last fight. */
function atLastFight(name, wave = 0) {
  const stage = REALM_NAMES.indexOf(name);
  return playing(realms, { stage, glades: realms[stage].arenas.length - 1, wave });
}

/** Whether the realm's demon, or this phase of the past self, is still unbeaten after the best play that is left. */
function resists({ realm, walkThrough }, change) {
  const { wave } = realm;
  walkThrough((input) => realm.wave === wave && change(input), undefined, LONG_ENOUGH_SECONDS);
  return Boolean(realm.fight) && realm.wave === wave;
}

test('the replay command wins all four stages, just as another process does, and idling wins none', async () => {
  const printed = execFileSync('npm run --silent replay -- still-water', { encoding: 'utf8', shell: true });
  const result = await replay(false);
  expect(JSON.parse(printed)).toEqual(result);
  expect(result).toMatchObject({ won: true, deaths: 0, stages: REALM_NAMES.map((name) => ({ name })) });
  expect(await replay(true)).toEqual({ won: false, ticks: 3600, deaths: 0, stages: [] });
});

describe.each(REALM_NAMES)('%s', (name) => {
  test('has no fight that a script with a person’s aim and delay cannot win', () => {
    const stage = REALM_NAMES.indexOf(name);
    for (const glades of realms[stage].arenas.keys())
      expect(playTrial(realms, { stage, glades, seed: 1, reactionTicks: 24 }).isWon, `glade ${glades + 1}`).toBe(true);
  });

  test('kills a monk who only stands and strikes', () => {
    const { realm, monk, walkThrough } = atLastFight(name);
    walkThrough((input) =>
      realm.fight ? { point: monk.position.clone(), target: realm.enemies[0]?.id, click: true, hold: true } : input,
    );
    expect([monk.isDown, realm.isMastered]).toEqual([true, false]);
  });

  test('has a last fight that is won with a stick', () => {
    const { realm, monk, walkThrough } = atLastFight(name);
    walkThrough(byThumb(realm));
    expect([realm.isMastered, monk.isDown]).toEqual([true, false]);
  });
});

test.each([
  ['dash', 'anger', 0],
  ['palm', 'fear', 0],
  ['stillness', 'grief', 0],
  ['stillness', 'self', 2],
])('without %s, the best play does not master %s', (skill, name, wave) => {
  expect(resists(atLastFight(name, wave), (input) => ({ ...input, [skill]: false }))).toBe(true);
});

test.each(['anger', 'self'])('with no shadow to lead it into, the best play does not beat what burns in %s', (name) => {
  const game = atLastFight(name);
  const sun = game.realm.scene.getObjectByName('Sun');
  sun.castShadow = false;
  onTestFinished(() => void Object.assign(sun, { castShadow: true }));
  expect(resists(game, (input) => input)).toBe(true);
});

test.each([
  ['lanterns', 'fear', 0],
  ['lanterns', 'self', 1],
  ['mirrors', 'grief', 0],
  ['mirrors', 'self', 2],
])('with its %s giving no light, the best play does not beat %s (phase %i)', (kind, name, wave) => {
  const game = atLastFight(name, wave);
  // They still answer a stroke, so the script plays on, and only the meter's readings differ.
  const lights = game.realm[kind].flatMap(({ light, beam, spill }) => light ?? [beam, spill]);
  for (const light of lights) light.visible = false;
  onTestFinished(() => {
    for (const light of lights) light.visible = true;
  });
  expect(resists(game, (input) => input)).toBe(true);
});

/** Does with a thumb what the walkthrough does with a cursor. The thumb finds its own way round obstacles. */
function byThumb(realm) {
  const NOTHING = { move: undefined, strike: false, holdsStrike: false, dash: false, palm: false };
  const { monk, ground } = realm;
  let goal;
  return ({ point, click, target, dash = false, palm = false, stillness }) => {
    if (click || stillness) goal = point;
    const corners = dash || palm ? [point] : goal ? ground.findPath(monk.position, goal).points : [];
    const ways = corners.map((corner) => at(corner.x - monk.position.x, corner.z - monk.position.z));
    const move = ways.find((way) => way.length() > 0.1)?.normalize();
    const strike = target !== undefined && steer(realm, { ...NOTHING, move }).target === target;
    if (!move || strike) goal = undefined;
    return { ...steer(realm, { ...NOTHING, move, strike, dash, palm }), stillness };
  };
}
