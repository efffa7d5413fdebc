import type { Ensemble, Part } from '../../../shared/sound/sequencer.js';
import { type Battle, layersOf, type Mood } from './mood.js';
import { BEATS_PER_BAR, type Passage, partsAt } from './notation.js';
import { cadenceOf, ENDING, type Layer, MASTERY, SCORES } from './score.js';

/** A boss's second half is this much faster. */
const FURY_TEMPO = 1.1;
/** Layers leave a fight only after a phrase of this many beats, so that the theme is not cut short. */
const PHRASE_BEATS = 2 * BEATS_PER_BAR;

/** Makes the music follow a mood, changing it only on the beat or the bar. */
export class Conductor implements Ensemble {
  beatSeconds = 0;
  /** Those of the latest beat. An interlude has none. */
  layers: readonly Layer[] = [];
  /** It is played once through, in place of the score, unless a fight breaks in. */
  interlude: Passage | undefined;
  private beat = 0;
  private last: Mood | undefined;
  private battle: Battle | undefined;

  /** @param listen Asked at each beat. */
  constructor(private readonly listen: () => Mood) {}

  nextBeat(): Part[] {
    const mood = this.listen();
    this.turnPage(mood);
    const { score, intensity, boss } = this.battleAt(mood);
    const { layers, beatSeconds, ...rest } = SCORES[score];
    this.layers = this.interlude ? [] : layersOf({ ...mood, intensity, boss });
    const passage = this.interlude ?? {
      ...rest,
      beatSeconds: mood.scene === 'fight' ? beatSeconds.fight / (boss === 'half' ? FURY_TEMPO : 1) : beatSeconds.way,
      lines: this.layers.flatMap((layer) => layers[layer] ?? []),
    };
    this.beatSeconds = passage.beatSeconds;
    return partsAt(passage, this.beat++);
  }

  /** A new scene starts from its top, and so does the score after an interlude. */
  private turnPage(mood: Mood): void {
    const { last = mood, interlude } = this;
    this.last = mood;
    if (mood.scene !== last.scene || (mood.scene === 'way' && mood.score !== last.score))
      [this.beat, this.battle, this.interlude] = [0, undefined, interludeBetween(last, mood)];
    else if (interlude && this.beat === interlude.roots.length * BEATS_PER_BAR)
      [this.beat, this.interlude] = [0, undefined];
  }

  private battleAt(mood: Mood): Battle {
    const { battle = mood, beat } = this;
    if (beat % BEATS_PER_BAR !== 0) return battle;
    if (mood.score !== battle.score) this.beat = 0;
    const isEbbingEarly = mood.intensity < battle.intensity && this.beat % PHRASE_BEATS !== 0;
    this.battle = isEbbingEarly ? battle : mood;
    return this.battle;
  }
}

function interludeBetween(last: Mood, mood: Mood): Passage | undefined {
  if (mood.scene === 'ending') return ENDING;
  if (last.scene !== 'fight' || mood.gladesWon <= last.gladesWon) return undefined;
  return mood.score === 'morning' ? MASTERY : cadenceOf(SCORES[mood.score]);
}
