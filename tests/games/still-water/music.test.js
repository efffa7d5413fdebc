import { describe, expect, test } from 'vitest';
import { Conductor } from '../../../games/still-water/view/audio/conductor.ts';
import { layersOf, moodOf } from '../../../games/still-water/view/audio/mood.ts';
import { partsAt } from '../../../games/still-water/view/audio/notation.ts';
import { cadenceOf, ENDING, MASTERY, SCORES } from '../../../games/still-water/view/audio/score.ts';
import { at, dummy, inYard, loadYard, YARD } from '../../support/still-water.js';

const yard = await loadYard();

/** In the yard's one fight, against one demon that does nothing. */
function inFight() {
  const game = inYard(yard);
  const { realm, monk, campaign, play } = game;
  monk.position.copy(YARD.glade).z += 4.5;
  play(1.2, (tick) => (tick === 0 ? { click: true, point: YARD.glade } : {}));
  realm.demons = [];
  const demon = dummy(realm, 'grudge', YARD.glade.clone().add(at(3, 0)));
  const conductor = new Conductor(() => moodOf(campaign));
  /** The layers of each of the next beats. */
  const listen = (beats) => Array.from({ length: beats }, () => conductor.nextBeat() && conductor.layers.join(' '));
  return { ...game, demon, conductor, listen, layers: () => layersOf(moodOf(campaign)) };
}

describe('the music follows the game', () => {
  test('a sentry brings unease, and then suspicion and alarm as it sees the monk', () => {
    const { campaign, realm, play } = inYard(yard);
    const heard = new Set();
    const listen = () => heard.add(layersOf(moodOf(campaign)).join(' ')) && {};
    listen();
    dummy(realm, 'watcher', at(0, -5), 0);
    play(2, listen);
    expect([...heard]).toEqual(['way', 'way unease', 'unease suspicion', 'unease suspicion alarm']);
  });

  test('more demons bring more layers at the next bar, and they stay to the end of the phrase', () => {
    const { realm, listen } = inFight();
    expect(listen(1)).toEqual(['bass pulse']);
    const more = [1, 2].map((x) => dummy(realm, 'grudge', YARD.glade.clone().add(at(-x, 0))));
    expect(listen(8).slice(2, 4)).toEqual(['bass pulse', 'bass pulse figure theme']);
    for (const demon of more) demon.loseHealth(demon.health);
    expect(listen(8).slice(6)).toEqual(['bass pulse figure theme', 'bass pulse']);
  });

  test('a boss has a layer, and its second half another and a quicker beat', () => {
    const { realm, conductor, listen } = inFight();
    const boss = dummy(realm, 'anger', YARD.glade.clone().add(at(-3, 0)));
    expect(listen(4).at(-1)).toMatch(/boss$/);
    const { beatSeconds } = conductor;
    boss.health = 0.4 * boss.fullHealth;
    expect(listen(1)[0]).toMatch(/boss fury$/);
    expect(conductor.beatSeconds).toBeLessThan(beatSeconds);
  });

  test('an opening and low life are heard at the next beat', () => {
    const { monk, demon, listen } = inFight();
    listen(1);
    demon.isVulnerable = true;
    expect(listen(1)).toEqual(['bass pulse opening']);
    [demon.isVulnerable, monk.health] = [false, 20];
    expect(listen(1)).toEqual(['bass heartbeat']);
  });

  test('stillness that is held hushes it, and a parry does not', () => {
    const { monk, play, layers } = inFight();
    monk.focus = 100;
    play(0.3, () => ({ stillness: true }));
    expect([monk.action, layers()]).toEqual(['still', ['bass', 'pulse']]);
    play(0.3, () => ({ stillness: true }));
    expect(layers()).toEqual(['breath']);
  });

  test('the last glade won is mastery, which ends in the morning, and a fall is silence', () => {
    const won = inFight();
    won.listen(2);
    won.demon.loseHealth(won.demon.health);
    won.play(1.5);
    won.listen(1);
    expect(won.conductor.interlude).toBe(MASTERY);
    expect([won.listen(20).at(-1), moodOf(won.campaign).score]).toEqual(['way', 'morning']);

    const lost = inFight();
    lost.listen(2);
    lost.monk.loseHealth(100);
    expect(lost.conductor.nextBeat()).toEqual([]);
    lost.campaign.step({ retry: true });
    expect(lost.listen(1)).toEqual(['way']);
  });

  test('any other glade won is a cadence of two bars', () => {
    const { campaign } = inFight();
    let mood = moodOf(campaign);
    const conductor = new Conductor(() => mood);
    conductor.nextBeat();
    mood = { ...mood, scene: 'way', gladesWon: 1 };
    const interludes = Array.from({ length: 9 }, () => conductor.nextBeat() && conductor.interlude);
    expect(interludes).toEqual([...Array(8).fill(cadenceOf(SCORES.anger)), undefined]);
  });

  test("each of the past self's phases is in its realm's mode and tempo", () => {
    const { campaign, realm } = inFight();
    const { fight } = realm;
    fight.arena = { settings: { hours: ['Troubled', 'Night', 'First light'] } };
    for (const [wave, name] of ['anger', 'fear', 'grief'].entries()) {
      fight.wave = wave;
      const score = SCORES[moodOf(campaign).score];
      expect([score.mode, score.beatSeconds]).toEqual([SCORES[name].mode, SCORES[name].beatSeconds]);
      expect(score.layers.boss).not.toEqual(SCORES[name].layers.boss);
    }
  });
});

const notesOf = (passage, bars) =>
  Array.from({ length: 4 * bars }, (_, beat) => partsAt(passage, beat).flatMap(({ notes }) => notes));

test('the theme ends on D only at mastery and in the ending', () => {
  const lastPitch = (passage, bars) => {
    const line = { ...passage.lines[0], instrument: 'chime', octave: 0 };
    return notesOf({ ...passage, beatSeconds: 1, lines: [line] }, bars).findLast((notes) => notes.length > 0)[0].hz;
  };
  const inFights = ['anger', 'fear', 'grief'].map((name) => ({ ...SCORES[name], lines: SCORES[name].layers.theme }));
  // E flat, E flat and E above middle C.
  expect(inFights.map((passage) => Math.round(lastPitch(passage, 8)))).toEqual([311, 311, 330]);
  expect([lastPitch(MASTERY, 5), lastPitch(ENDING, 20)].map(Math.round)).toEqual([294, 294]);
});

test('every note of the music can be played', () => {
  const passages = Object.values(SCORES).flatMap((score) => [
    { ...score, beatSeconds: score.beatSeconds.fight, lines: Object.values(score.layers).flat() },
    cadenceOf(score),
  ]);
  const notes = [...passages, MASTERY, ENDING].flatMap((passage) => notesOf(passage, 20).flat());
  const isPlayable = ({ hz, gain, seconds, attackSeconds = 0, holdSeconds = 0 }) =>
    hz > 50 && hz < 12_000 && gain > 0 && attackSeconds + holdSeconds < seconds;
  expect(notes.length).toBeGreaterThan(10_000);
  expect(notes.filter((note) => !isPlayable(note))).toEqual([]);
});
