import { execFileSync } from 'node:child_process';
import { Vector3 } from 'three';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Reflexes } from '../../games/still-water/replays/reflexes.ts';
import { loadRealmsFromDisk, replay, stageScript } from '../../games/still-water/replays/replay.ts';
import { Campaign } from '../../games/still-water/rules/campaign.ts';
import { partsIn } from '../../games/still-water/rules/parts.ts';
import { NEW_GAME, REALM_NAMES } from '../../games/still-water/rules/progress.ts';
import { steer } from '../../games/still-water/view/steering.ts';
import { HINTS, SKILL_WORDS, VERSES } from '../../games/still-water/view/story.ts';
import { Tutorial } from '../../games/still-water/view/tutorial.ts';

const realms = await loadRealmsFromDisk();

/** By default, at the shrine before a realm's last glade. */
function inRealm(name, { glades = name === 'self' ? 0 : 2, deaths = 0 } = {}) {
  const campaign = new Campaign(realms, { ...NEW_GAME, stage: REALM_NAMES.indexOf(name), glades, deaths });
  onTestFinished(() => campaign.dispose());
  const { realm } = campaign;
  /** Plays for a time, or until the monk falls or `input` gives nothing. Returns the types of the events. */
  const play = (seconds, input = () => ({})) => {
    const types = [];
    for (let tick = 0; tick < Math.round(60 * seconds) && !realm.monk.isDown; tick++) {
      const next = input(tick);
      if (!next) break;
      types.push(...campaign.step(next).map(({ type }) => type));
    }
    return types;
  };
  const walkThrough = (change = (input) => input, reflexes = undefined) => {
    const script = stageScript(campaign, reflexes);
    return play(600, () => {
      const { value } = script.next();
      return value && change(value);
    });
  };
  return { campaign, realm, monk: realm.monk, play, walkThrough };
}

const at = (x, z) => new Vector3(x, 0, z);
const once = (input) => (tick) => (tick === 0 ? input : {});

/** A demon that does nothing of itself. */
function dummy(realm, name, place) {
  const demon = realm.spawn(name, place);
  demon.kind = {
    ...demon.kind,
    *behaviour() {
      yield;
    },
  };
  return Object.assign(demon, { ageTicks: 99, action: 'idle' });
}

test('the replay command wins all four stages, just as another process does, and idling wins none', async () => {
  const printed = execFileSync('npm run --silent replay -- still-water', { encoding: 'utf8', shell: true });
  const result = await replay(false);
  expect(JSON.parse(printed)).toEqual(result);
  expect(result).toMatchObject({ won: true, deaths: 0, stages: REALM_NAMES.map((name) => ({ name })) });
  expect(await replay(true)).toEqual({ won: false, ticks: 3600, deaths: 0, stages: [] });
});

test('each shrine has its verse', () => {
  expect(realms.flatMap(({ level }) => partsIn(level.scene, 'shrine').map(({ settings }) => settings.id))).toEqual(
    Object.keys(VERSES),
  );
});

describe.each(REALM_NAMES)('%s', (name) => {
  test.each([1, 2, 3])(
    'is won by answering the telegraphs 0.4 s late, and each shows for 0.7 s or more (seed %i)',
    (seed) => {
      const { realm, walkThrough } = inRealm(name, { glades: 0, deaths: seed });
      const windups = new Set();
      walkThrough((input) => {
        for (const { spec } of realm.attacks) windups.add(spec.windupTicks);
        return input;
      }, new Reflexes(24, seed));
      expect(realm.isWon).toBe(true);
      expect(Math.min(...windups)).toBeGreaterThanOrEqual(42);
    },
  );

  test('kills a monk who only stands and strikes', () => {
    const { realm, monk, walkThrough } = inRealm(name);
    walkThrough((input) =>
      realm.fight ? { point: monk.position.clone(), target: realm.enemies[0]?.id, click: true, hold: true } : input,
    );
    expect([monk.isDown, realm.isMastered]).toEqual([true, false]);
  });
});

test.each([
  ['dash', 'anger'],
  ['palm', 'fear'],
  ['stillness', 'grief'],
  ['stillness', 'self'],
])('without %s, the best play does not master %s', (skill, name) => {
  const { realm, walkThrough } = inRealm(name);
  walkThrough((input) => ({ ...input, [skill]: false }));
  expect([Boolean(realm.fight), realm.isMastered]).toEqual([true, false]);
});

describe('walking', () => {
  test('answers a click in the same tick, and a held cursor never makes it stall or turn back', () => {
    const { monk, play } = inRealm('anger', { glades: 0 });
    play(1 / 60, once({ point: at(1, -5), click: true }));
    expect(monk.position.length()).toBeGreaterThan(0.06);
    const steps = [];
    let last = monk.position.clone();
    play(1.8, () => {
      steps.push(monk.position.clone().sub(last));
      last = monk.position.clone();
      return { point: monk.position.clone().add(at(1, -4.2)), hold: true };
    });
    for (const step of steps.slice(1))
      expect([step.length() > 0.06, step.angleTo(at(1, -4.2)) < 0.01]).toEqual([true, true]);
  });

  test('is quick on the path and slow in mire, which stillness drains and a retry takes back', () => {
    const { campaign, realm, monk, play } = inRealm('grief', { glades: 0 });
    const start = monk.position.clone();
    const speed = () => {
      monk.position.copy(start);
      play(0.2, once({ point: start.clone().add(at(0, -1.5)), click: true }));
      return monk.position.distanceTo(start) / 0.2;
    };
    expect([speed(), monk.footing]).toEqual([expect.closeTo(4.6 * 1.15, 1), 'stone']);
    realm.terrain.flood(start, 3);
    expect([speed(), monk.footing]).toEqual([expect.closeTo(4.6 * 0.55, 1), 'water']);
    monk.focus = 100;
    play(3, () => ({ stillness: true }));
    play(0.1);
    expect(speed()).toBeCloseTo(4.6 * 1.15, 1);
    realm.terrain.flood(start, 3);
    campaign.step({ retry: true });
    expect(realm.terrain.at(start).footing).toBe('stone');
  });
});

describe('fighting', () => {
  test('a click closes in and strikes; one made during a stroke is kept; a hit stops the world and knocks back', () => {
    const { realm, play } = inRealm('anger', { glades: 0 });
    const demon = dummy(realm, 'ember', at(1, -5));
    const click = { point: demon.position, target: demon.id, click: true };
    play(2, (tick) => (tick === 0 ? click : demon.health === demon.fullHealth && {}));
    const [{ ticks }, struckAt] = [realm, demon.position.clone()];
    play(3 / 60, once(click));
    expect([realm.ticks, demon.fullHealth - demon.health]).toEqual([ticks, 10]);
    play(2);
    expect(demon.fullHealth - demon.health).toBe(20);
    expect(demon.position.distanceTo(struckAt)).toBeGreaterThan(0.5);
  });

  test('waiting gains nothing: stillness heals only with focus, which only the fight gives', () => {
    const { realm, monk, play } = inRealm('grief', { glades: 0 });
    play(2, once({ point: at(2, -7), click: true }));
    monk.health = 50;
    play(20, (tick) => ({ stillness: tick % 120 < 60 }));
    expect([monk.health, monk.focus]).toEqual([50, 0]);
    const demon = dummy(realm, 'mourner', at(2.4, -8.5));
    play(1, once({ target: demon.id, click: true }));
    expect([demon.health, monk.focus]).toEqual([demon.fullHealth, 13]);
    play(2, () => ({ stillness: true }));
    expect(monk.health).toBeCloseTo(50 + (13 / 22) * 9, 0);
    expect(demon.health).toBeLessThan(demon.fullHealth);
  });

  test('stillness that is held comes back after a blow', () => {
    const { realm, monk, play } = inRealm('grief', { glades: 1 });
    realm.spawn('ember', monk.position.clone().add(at(0, -1.5)));
    const held = () => Object.assign(monk, { focus: 100 }) && { stillness: true };
    play(9, () => monk.action !== 'hurt' && held());
    expect(monk.action).toBe('hurt');
    play(1, held);
    expect(monk.action).toBe('still');
  });

  test('fear is hurt only in light', () => {
    const { realm, monk, play } = inRealm('fear', { glades: 0 });
    const lantern = realm.lanterns.at(-1);
    monk.position.copy(realm.ground.nearest(lantern.position.clone().add(at(2.6, 0))));
    const demon = dummy(realm, 'lurker', lantern.position.clone().add(at(2, 1.6)));
    expect(play(1, once({ target: demon.id, click: true }))).toContain('glance');
    expect(play(1, once({ target: lantern.id, click: true }))).toContain('kindle');
    expect(play(1, once({ target: demon.id, click: true }))).toContain('hit');
  });

  test.each([
    [0.2, 'parry'],
    [0.8, 'hurt'],
  ])('stillness begun %f s before a last blow: %s', (seconds, outcome) => {
    const { realm, play } = inRealm('self');
    realm.spawn('youth', at(0, -2));
    const happened = play(9, () =>
      realm.attacks[0]?.ticksLeft === 1 ? undefined : { stillness: realm.attacks[0]?.ticksLeft <= 60 * seconds },
    );
    happened.push(...play(0.1, () => ({ stillness: true })));
    expect(happened.filter((type) => type === 'parry' || type === 'hurt')).toEqual([outcome]);
  });

  test('fifty demons come round an obstacle, and do not stack', () => {
    const { realm, monk, play } = inRealm('anger', { glades: 3 });
    const centre = realm.glades[1].node.position;
    const column = centre.clone().add(at(5.5 * Math.sin(1), 5.5 * Math.cos(1)));
    monk.position.copy(realm.ground.nearest(column.clone().lerp(centre, -0.4)));
    expect(realm.ground.isClear(centre, monk.position)).toBe(false);
    const demons = Array.from({ length: 50 }, () => realm.spawn('mourner', centre));
    play(12, () => Object.assign(monk, { health: 100, invulnerableTicks: 9 }) && {});
    const gaps = demons.flatMap((a, i) => demons.slice(0, i).map((b) => a.position.distanceTo(b.position)));
    expect(Math.min(...gaps)).toBeGreaterThan(0.7);
    expect(demons.filter(({ position }) => position.distanceTo(monk.position) < 3).length).toBeGreaterThan(8);
  });
});

describe('teaching', () => {
  /** What the player must have, to do as a hint says. */
  const NEEDS = [
    [/\[dash\]/, ({ monk }) => monk.skills.has('dash')],
    [/\[palm\]/, ({ monk }) => monk.skills.has('palm')],
    [/\[stillness\]/, ({ monk }) => monk.skills.has('stillness')],
    [/Hold \[stillness\]/, ({ monk }) => monk.focus > 0],
    [/you have none/, ({ monk }) => monk.focus === 0],
    [/a demon|beside it|ring of fire/, ({ enemies }) => enemies.length > 0],
    [/He is healing/, ({ enemies }) => enemies.some(({ action }) => action === 'still')],
    [/way is open/, ({ fight }) => !fight],
  ];

  test.each([
    ['anger', SKILL_WORDS.dash.lesson],
    ['fear', SKILL_WORDS.palm.lesson],
    ['grief', HINTS.noFocus],
    ['self', HINTS.heal],
  ])('in %s, nothing is taught that cannot be done at that moment', (name, lesson) => {
    const { campaign, realm } = inRealm(name, { glades: 0 });
    const tutorial = new Tutorial(realm, name === 'anger');
    const [said, untimely] = [new Set(), new Set()];
    for (const input of stageScript(campaign)) {
      tutorial.step(campaign.step(input));
      said.add(tutorial.hint);
      if (NEEDS.some(([words, holds]) => words.test(tutorial.hint) && !holds(realm))) untimely.add(tutorial.hint);
    }
    expect([...untimely]).toEqual([]);
    expect(said).toContain(lesson);
  });

  test('stillness is taught once there is focus, even to one who has tried it with none', () => {
    const { campaign, realm, monk } = inRealm('grief', { glades: 0 });
    const tutorial = new Tutorial(realm, false);
    const hintAfter = (input) => {
      for (let tick = 0; tick < 60; tick++) tutorial.step(campaign.step(input));
      return tutorial.hint;
    };
    expect([hintAfter({}), hintAfter({ stillness: true })]).toEqual(['', '']);
    monk.focus = 50;
    expect([hintAfter({}), hintAfter({ stillness: true })]).toEqual([SKILL_WORDS.stillness.lesson, '']);
  });

  test('the palm goes toward the cursor, as its lesson says', () => {
    const { realm, monk, play } = inRealm('grief', { glades: 0 });
    const demons = [-1.5, 1.5].map((z) => dummy(realm, 'ember', monk.position.clone().add(at(0, z))));
    play(0.5, once({ point: demons[1].position, palm: true }));
    expect(demons.map(({ health, fullHealth }) => health < fullHealth)).toEqual([false, true]);
    expect(SKILL_WORDS.palm.lesson).toContain('toward the cursor');
  });
});

describe('by a stick and buttons', () => {
  const NOTHING = { move: undefined, strike: false, holdsStrike: false, dash: false, palm: false };

  /** Does with a thumb what the walkthrough does with a cursor. The thumb finds its own way round obstacles. */
  function byThumb(realm) {
    const { monk, ground } = realm;
    let goal;
    return ({ point, click, target, dash = false, palm = false, stillness }) => {
      if (click || stillness) goal = point;
      const corners = dash || palm ? [point] : goal ? ground.findPath(monk.position, goal).points : [];
      const ways = corners.map((corner) => at(corner.x - monk.position.x, corner.z - monk.position.z));
      const move = ways.find((way) => way.length() > 0.1)?.normalize();
      const strike = target !== undefined && steer(realm, { ...NOTHING, move }).target !== undefined;
      if (!move || strike) goal = undefined;
      return { ...steer(realm, { ...NOTHING, move, strike, dash, palm }), stillness };
    };
  }

  test.each(REALM_NAMES)('the last fight of %s is won', (name) => {
    const { realm, walkThrough } = inRealm(name);
    walkThrough(byThumb(realm));
    expect([realm.isMastered, realm.monk.isDown]).toEqual([true, false]);
  });

  test('half a tilt walks at half the pace, and the monk stops with the stick', () => {
    const { monk, play } = inRealm('anger', { glades: 0 });
    const metresBy = (move) => {
      const from = monk.position.clone();
      play(0.1, () => ({ move }));
      return monk.position.distanceTo(from);
    };
    expect(metresBy(at(0, -0.5)) / metresBy(at(0, -3))).toBeCloseTo(0.5, 1);
    expect([metresBy(undefined), monk.action]).toEqual([0, 'idle']);
  });

  test('the staff goes to the demon that the stick leans toward, and with none near it strikes the air', () => {
    const { realm, monk, play } = inRealm('anger', { glades: 0 });
    const strike = (move) =>
      play(1, (tick) => steer(realm, { ...NOTHING, move: tick < 2 ? move : undefined, strike: tick === 0 }));
    expect(strike(undefined)).toContain('swing');
    const demons = [1.6, -3.5].map((z) => dummy(realm, 'ember', monk.position.clone().add(at(0, z))));
    strike(at(0, -1));
    expect(demons.map(({ health, fullHealth }) => health < fullHealth)).toEqual([false, true]);
  });
});
