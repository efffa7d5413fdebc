import { readFileSync } from 'node:fs';
import { validateBytes } from 'gltf-validator';
import { Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { KINDS } from '../../../games/still-water/rules/ai/kinds.ts';
import { Fighter, forwardOf } from '../../../games/still-water/rules/fighter.ts';
import { EYE_METRES } from '../../../games/still-water/rules/light/gaze.ts';
import { PARASOL } from '../../../games/still-water/rules/light/parasol.ts';
import { DEMON_NAMES } from '../../../games/still-water/rules/parts.ts';
import { techniquesOf } from '../../../games/still-water/rules/techniques.ts';
import { Character } from '../../../games/still-water/view/characters/character.ts';
import { Characters } from '../../../games/still-water/view/characters/characters.ts';
import { FIGURE_NAMES, loadFigures } from '../../../games/still-water/view/characters/figure.ts';
import { at, inYard, loadYard, target, YARD } from '../../support/still-water.js';

const bytesOf = (name) => new Uint8Array(readFileSync(`games/still-water/figures/${name}.glb`));
const [figures, yard] = await Promise.all([loadFigures(async (name) => bytesOf(name).buffer), loadYard()]);
const LEGGED = FIGURE_NAMES.filter((name) => figures[name].scene.getObjectByName('footL'));
const placeOf = ({ root }, bone) => root.getObjectByName(bone).getWorldPosition(new Vector3());

/** A character, and a fighter for it to follow. `move` gives each tick's level step, and may turn the fighter. */
function stage(name, heightAt = () => 0) {
  const character = new Character(figures[name]);
  const fighter = Object.assign(new Fighter(at(0, 0), 1, 1, 1), { heading: 0 });
  function* act(action, ticks, move = () => at(0, 0)) {
    fighter.act(action, ticks);
    for (; fighter.actionTicks < ticks; fighter.actionTicks++) {
      fighter.position.add(move(fighter)).setY(heightAt(fighter.position));
      character.step(fighter, 1 / 60, heightAt);
      yield fighter.actionTicks;
    }
  }
  const run = (...args) => void [...act(...args)];
  run('idle', 1);
  return { character, act, run };
}

function verticesOf({ mesh }, bone) {
  const { skinIndex, skinWeight } = mesh.geometry.attributes;
  const index = mesh.skeleton.bones.findIndex(({ name }) => name === bone);
  return Array.from({ length: skinIndex.count }, (_, i) => i)
    .filter((i) => skinIndex.getX(i) === index && skinWeight.getX(i) === 1)
    .map((i) => mesh.localToWorld(mesh.getVertexPosition(i, new Vector3())));
}

test('the files are valid glTF, of one primitive each, and 750 kB in all', async () => {
  for (const name of FIGURE_NAMES) {
    const { issues, info } = await validateBytes(bytesOf(name));
    expect(issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
    expect(info).toMatchObject({ drawCallCount: 1, hasSkins: true, animationCount: 1 });
  }
  expect(FIGURE_NAMES.reduce((sum, name) => sum + bytesOf(name).length, 0)).toBeLessThan(750_000);
});

// Equality also shows that the demon has been provoked into all that it can do.
describe('a figure has a clip for each action that the rules give it, and no other', () => {
  test.each(DEMON_NAMES)('%s', (name) => {
    const { realm, monk, play } = inYard(yard);
    const seen = new Set(['idle']);
    realm.isLit = () => false;
    // Both are kept in place, beside the mirror.
    const home = YARD.mirror.clone().add(at(1, 0));
    const aside = home.clone().add(at(0, 2));
    const arena = { centre: aside, spots: [], clamp: (place) => place, contains: () => true };
    const demon = Object.assign(realm.spawn(name, home), { beat: [aside] });
    Object.defineProperty(realm, 'arena', { value: arena });
    const watch = (seconds, metres, input = {}) =>
      play(seconds, () => {
        seen.add(demon.action);
        if (demon.action !== 'rush') demon.position.copy(home);
        monk.position.copy(home).add(forwardOf(demon.gaze ? demon.heading : 1).multiplyScalar(metres));
        monk.invulnerableTicks = 2;
        if (demon.health > 1) demon.health = Math.ceil(0.4 * demon.fullHealth);
        return { ...input, point: home };
      });
    realm.mirrors[0].strike(monk.position);
    watch(3, 11);
    watch(0.1, 2, { palm: true });
    for (const metres of [1.8, 4]) watch(KINDS[name].isBoss ? 15 : 7, metres);
    realm.isLit = () => true;
    demon.heat = 1;
    watch(5, 4);
    realm.isLit = () => false;
    watch(3.5, 2);
    demon.onParried();
    watch(0.1, 2);
    demon.loseHealth(demon.health);
    watch(0.1, 2);
    expect([...seen].sort()).toEqual(figures[name].clips.toSorted());
  });

  test('monk', () => {
    const { realm, monk, play } = inYard(yard);
    const seen = new Set();
    const watch = (seconds, input) => play(seconds, () => seen.add(monk.action) && input);
    for (const boons of [[], ['reed'], ['wheel']]) {
      monk.techniques = techniquesOf(boons);
      watch(1.5, { swing: true });
    }
    for (const input of [{ move: at(1, 0) }, { dash: true }, { palm: true }, { stillness: true }, {}])
      watch(0.8, input);

    realm.spawn('ember', monk.position.clone().add(at(0, 1.5)));
    play(20, () => {
      seen.add(monk.action);
      if (seen.has('hurt')) monk.health = 1;
      return {};
    });
    expect([...seen.add(monk.action)].sort()).toEqual(figures.monk.clips.toSorted());
  });
});

describe.each(LEGGED)('a foot of the %s that is on the ground slides under 1% of the way', (name) => {
  const step = figures[name].gait.metresPerSecond / 60;
  const turning = (fighter) => {
    fighter.heading += 0.05;
    return at(0, 0);
  };
  test.each([
    ['ahead, at a changing pace', 'walk', ({ actionTicks }) => at(0, step * (0.7 + 0.45 * Math.sin(actionTicks / 20)))],
    ['sideways', 'walk', () => at(0.4 * step, 0)],
    ['backward', 'walk', () => at(0, -step)],
    ['up steps of 0.2 m', 'walk', () => at(0, step), ({ z }) => 0.2 * Math.floor(Math.max(0, z) / 0.5)],
    ['down a slope', 'walk', () => at(0, step), ({ z }) => -0.3 * z],
    ['turning on the spot', 'idle', turning],
  ])('%s', (_, action, move, heightAt = () => 0) => {
    const { character, act } = stage(name, heightAt);
    const ankles = () => ['footL', 'footR'].map((bone) => placeOf(character, bone));
    const ankleMetres = figures[name].scene.getObjectByName('footL').getWorldPosition(new Vector3()).y;
    const isDown = (ankle) => Math.abs(ankle.y - heightAt(ankle) - ankleMetres) < 0.003;
    let [before, slid, travelled, contacts] = [ankles(), 0, 0, 0];
    for (const _ of act(action, 150, move)) {
      const now = ankles();
      for (const i of [0, 1]) {
        const metres = now[i].distanceTo(before[i]);
        travelled += metres;
        if (!isDown(now[i]) || !isDown(before[i])) continue;
        slid += metres;
        contacts++;
      }
      before = now;
    }
    expect(contacts).toBeGreaterThan(50);
    expect(slid / travelled).toBeLessThan(0.01);
  });
});

test('the monk’s footfalls are when and where a foot is seen to come down, and there are none as he stands', () => {
  const { realm, monk, campaign } = inYard(yard);
  const characters = new Characters(figures);
  const ankleMetres = figures.monk.scene.getObjectByName('footL').getWorldPosition(new Vector3()).y;
  const [seen, told] = [[], []];
  let wasUp = [false, false];
  for (let tick = 0; tick < 240; tick++) {
    campaign.step(tick > 10 && tick < 130 ? { move: at(tick < 70 ? -1 : 0.5, 0) } : {});
    characters.step(realm);
    const soles = ['footL', 'footR'].map((bone) => placeOf(characters.byFighter.get(monk), bone));
    for (const sole of soles) sole.y -= ankleMetres;
    const isUp = soles.map(({ y }) => y > monk.position.y + 0.003);
    seen.push(...soles.filter((_, i) => wasUp[i] && !isUp[i]).map((place) => ({ tick, place })));
    told.push(...characters.footfallsOf(monk).map(({ place }) => ({ tick, place })));
    wasUp = isUp;
  }
  expect(seen.length).toBeGreaterThan(5);
  expect(told.map(({ tick }) => tick)).toEqual(seen.map(({ tick }) => tick));
  for (const [i, { place }] of told.entries()) expect(place.distanceTo(seen[i].place)).toBeLessThan(0.02);
  expect(told.at(-1).tick).toBeLessThan(170);
});

test('the youth’s face is hidden until he is lit', () => {
  const { realm, campaign } = inYard(yard);
  const characters = new Characters(figures);
  const youth = realm.spawn('youth', at(0, 5));
  const veilIn = (isLit) => {
    realm.isLit = () => isLit;
    for (let tick = 0; tick < 30; tick++) {
      campaign.step({});
      characters.step(realm);
    }
    return characters.byFighter.get(youth).shading.veil.value;
  };
  expect(veilIn(false)).toBeGreaterThan(0.95);
  expect(veilIn(true)).toBeLessThan(0.05);
});

test('a wind-up reaches the same peak as it ends, however long it is', () => {
  const [short, long] = [48, 65].map((ticks) => {
    const { character, act } = stage('anger');
    return Array.from(act('windHigh', ticks), () => placeOf(character, 'handR').z);
  });
  for (const drawnBack of [short, long]) expect(drawnBack.indexOf(Math.min(...drawnBack))).toBe(drawnBack.length - 1);
  expect(long.at(-1)).toBeCloseTo(short.at(-1), 2);
});

test('a hit stop holds the staff out at what it has struck, and the demon still', () => {
  const { realm, monk, campaign } = inYard(yard);
  const characters = new Characters(figures);
  const demon = target(realm, at(0, 1.5));
  const frames = [];
  for (let tick = 0; tick < 12; tick++) {
    const { ticks } = realm;
    campaign.step(tick ? {} : { target: demon.id, click: true });
    characters.step(realm);
    const [own, other] = [monk, demon].map((fighter) => characters.byFighter.get(fighter));
    const staff = own.root.getObjectByName('staff').getWorldDirection(new Vector3());
    if (realm.ticks === ticks) frames.push({ staff, head: placeOf(other, 'flameCrest1') });
  }
  expect(frames).toHaveLength(3);
  expect(frames[2].staff.angleTo(at(0, 1))).toBeLessThan(0.3);
  expect(frames[2]).toEqual(frames[1]);
});

test('the monk’s knees stay inside his robe as he runs', () => {
  const { character, act, run } = stage('monk');
  const { mesh } = character;
  const { skinIndex } = mesh.geometry.attributes;
  const isSkirt = ({ face }) =>
    [0, 1].some((i) => mesh.skeleton.bones[skinIndex.getComponent(face.a, i)].name.startsWith('skirt'));
  const ahead = () => at(0, 4.6 / 60);
  run('walk', 30, ahead);
  for (const tick of act('walk', 36, ahead)) {
    const knee = placeOf(character, tick % 2 ? 'shinL' : 'shinR');
    // Out and up, where no ray can leave under the hem.
    const outward = knee.clone().sub(placeOf(character, 'hips')).setY(0).normalize().setY(0.7).normalize();
    const hit = new Raycaster(knee, outward).intersectObject(mesh).find(isSkirt);
    // The knee's own radius.
    expect(hit?.distance ?? 0, `tick ${tick}`).toBeGreaterThan(0.11);
  }
});

test('a watcher’s eye is just behind its light, in every move that it makes while that shines', () => {
  const { character, act } = stage('watcher');
  expect(placeOf(character, 'lid').y).toBeCloseTo(EYE_METRES, 1);
  for (const action of ['idle', 'walk', 'peer', 'roar', 'windHigh', 'slam', 'hurt']) {
    const move = () => at(0, action === 'walk' ? 0.025 : 0);
    for (const tick of act(action, action === 'peer' ? 170 : 40, move)) {
      const front = placeOf(character, 'lid').z + 0.3 - character.root.position.z;
      expect(front, `${action} ${tick}`).toBeLessThan(0.5);
      if (action === 'idle') expect(front).toBeGreaterThan(0.35);
    }
  }
});

test('a shroud’s parasol is where the meter has it', () => {
  const { character, run } = stage('shroud');
  for (const action of ['idle', 'peer', 'windRight']) {
    run(action, 40);
    const canopy = verticesOf(character, 'canopy');
    const xs = canopy.map(({ x }) => x);
    const middle = canopy.reduce((sum, each) => sum.add(each), new Vector3()).divideScalar(canopy.length);
    expect(middle.distanceTo(new Vector3(0, PARASOL.heightMetres, 0))).toBeLessThan(0.15);
    expect((Math.max(...xs) - Math.min(...xs)) / 2).toBeCloseTo(PARASOL.radiusMetres, 1);
  }
});
