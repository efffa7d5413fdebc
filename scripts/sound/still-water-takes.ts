import { PerspectiveCamera, Vector3 } from 'three';
import { seededRandom } from '../../games/shared/random.js';
import { Loops } from '../../games/shared/sound/loops.js';
import { after } from '../../games/shared/sound/notes.js';
import { Sequencer } from '../../games/shared/sound/sequencer.js';
import type { Note, PlayOptions } from '../../games/shared/sound/sound.js';

import type { GameEvent } from '../../games/still-water/rules/events.js';
import { DEMON_NAMES } from '../../games/still-water/rules/parts.js';
import { REALM_NAMES } from '../../games/still-water/rules/progress.js';
import { Conductor } from '../../games/still-water/view/audio/conductor.js';
import { FOOTSTEPS } from '../../games/still-water/view/audio/footsteps.js';
import { GLANCES } from '../../games/still-water/view/audio/guards.js';
import { HALF_GAIN_METRES, hearingAt } from '../../games/still-water/view/audio/hearing.js';
import type { Mood } from '../../games/still-water/view/audio/mood.js';
import { INCIDENTS } from '../../games/still-water/view/audio/places.js';
import { PRESENCE_LOOPS } from '../../games/still-water/view/audio/presences.js';
import { swellAt, TELEGRAPHS, type Telegraph } from '../../games/still-water/view/audio/telegraphs.js';
import { CRIES, voiceOf } from '../../games/still-water/view/audio/voices.js';
import { WATER_LOOPS } from '../../games/still-water/view/audio/waters.js';
import { CUES } from '../../games/still-water/view/cues.js';
import type { Channels } from './filters.js';
import type { Mark } from './spectrogram.js';
import { recordEnding, recordFight, recordPlace } from './still-water-play.js';
import { record, recordCue, recordLoop, stageNamed, type Take } from './take.js';

/** These never come in a fight, or tell nothing that the player has not just done. All other cues must be heard over one. */
const DECORATIVE =
  'order swing slam dash palm stillness rise dissolve shrine learn boon keepsake mastery gate start ending'.split(' ');
const OWN =
  'swing slam dash palm stillness refusal hurt parry death shrine learn phase gladeWon mastery start ending'.split(' ');
/** What has a place is heard from this far down the screen, where it is dullest. */
const BEHIND_METRES = 5;
/** More glades than any realm has. */
const ALL_GLADES = 9;
const SELF = REALM_NAMES.indexOf('self');

const behind = (halfGainMetres: number): PlayOptions & { gain: number } =>
  hearingAt(new Vector3(), new PerspectiveCamera())(new Vector3(0, 0, BEHIND_METRES), halfGainMetres);

export function takes(stage?: string): Take[] {
  return [...cueTakes(), ...loopTakes(), ...placeTakes(), ...musicTakes(), ...playTakes(stage)];
}

function cueTakes(): Take[] {
  const far = behind(HALF_GAIN_METRES.event);
  const cue = (name: string, notes: readonly Note[], isImportant = false, options: PlayOptions = {}): Take => ({
    name,
    kind: 'cue',
    isImportant,
    render: () => recordCue(notes, options),
  });
  const cries = Object.keys(CRIES) as GameEvent['type'][];
  return [
    ...Object.entries(CUES).map(([name, notes]) =>
      cue(name, notes, !DECORATIVE.includes(name), OWN.includes(name) ? {} : far),
    ),
    ...Object.entries(GLANCES).map(([name, notes]) => cue(`glance-${name}`, notes, true, far)),
    ...Object.entries(TELEGRAPHS).flatMap(([name, telegraph]): Take[] => [
      cue(`telegraph-${name}`, telegraph.onset, true, far),
      { name: `swell-${name}`, kind: 'cue', isImportant: true, render: () => recordSwell(telegraph) },
    ]),
    ...DEMON_NAMES.map((name) =>
      cue(
        `voice-${name}`,
        cries.flatMap((type, i) => after(0.9 * i, voiceOf(name, type))),
      ),
    ),
    ...Object.entries(FOOTSTEPS).map(([name, notesOf]) => cue(`step-${name}`, notesOf(seededRandom(1)))),
    ...Object.entries(INCIDENTS).map(([name, notesOf]) => cue(`far-${name}`, notesOf(seededRandom(1)))),
    // More than play can bring about, to try the limiter.
    cue('all-at-once', Object.values(CUES).flat()),
  ];
}

/** Over a wind-up of a second. */
function recordSwell(telegraph: Telegraph): Promise<Channels> {
  const far = behind(HALF_GAIN_METRES.event);
  return record({ seconds: 1.5, framesPerSecond: 30 }, (sound) => {
    const loops = new Loops(sound);
    return (seconds) => {
      const swell = swellAt(telegraph, seconds);
      if (seconds < 1) loops.hold(telegraph.swell, { ...far, ...swell, gain: far.gain * swell.gain, echo: 0.3 });
      loops.release();
    };
  });
}

function loopTakes(): Take[] {
  return Object.entries({ ...PRESENCE_LOOPS, ...WATER_LOOPS }).map(([name, tones]) => ({
    name,
    kind: 'loop',
    isImportant: name === 'stare',
    render: () => recordLoop(tones, name === 'stare' ? behind(HALF_GAIN_METRES.stare) : {}),
  }));
}

function placeTakes(): Take[] {
  return [
    ...REALM_NAMES.flatMap((name, stage) => [
      [name, { stage }] as const,
      [`${name}-mastered`, { stage, glades: ALL_GLADES }] as const,
    ]),
    ['self-night', { stage: SELF, wave: 1 }] as const,
    ['self-first-light', { stage: SELF, wave: 2 }] as const,
  ].map(([name, progress]) => ({ name, kind: 'place', render: () => recordPlace(progress) }));
}

const CALM: Mood = {
  scene: 'way',
  score: 'anger',
  intensity: 0,
  gladesWon: 0,
  tension: 0,
  isOpen: false,
  isFrail: false,
  isStill: false,
};
const CROWD = { scene: 'fight', intensity: 5 } as const;
const FURY = { ...CROWD, boss: 'half' } as const;

/** Each mood lasts so many seconds, and is marked with its name. */
type Moods = readonly (readonly [text: string, seconds: number, Partial<Mood>])[];

function musicTakes(): Take[] {
  const moods: Record<string, Moods> = {
    sentry: [0, 1, 2, 3].map((tension) => [`tension ${tension}`, 4, { score: 'fear', tension }]),
    waves: [1, 2, 3, 5].map((intensity) => [`intensity ${intensity}`, 3.8, { scene: 'fight', intensity }]),
    turns: [
      ['boss', 4, { ...CROWD, boss: 'whole', intensity: 3 }],
      ['open', 4, { ...FURY, isOpen: true }],
      ['frail', 4, { ...FURY, isFrail: true }],
      ['still', 4, { ...FURY, isStill: true }],
    ],
    cadence: [
      ['fight', 2, CROWD],
      ['won', 7, { gladesWon: 1 }],
    ],
  };
  for (const score of [...REALM_NAMES, 'morning'] as const) moods[`${score}-way`] = [['', 13, { score }]];
  for (const score of ['anger', 'fear', 'grief', 'soldier', 'captain', 'youth'] as const)
    moods[`${score}-fullest`] = [['', 11, { ...FURY, score }]];
  const mastery = musicTake('mastery', [
    ['fight', 1, CROWD],
    ['mastered', 14, { score: 'morning', gladesWon: 1 }],
  ]);
  // Like the ending, it is in the foreground, and no fight is heard over it.
  return [...Object.entries(moods).map(([name, each]) => musicTake(name, each)), { ...mastery, kind: 'play' }];
}

function musicTake(name: string, moods: Moods): Take {
  const starts = moods.map((_, i) => moods.slice(0, i).reduce((sum, [, seconds]) => sum + seconds, 0));
  const seconds = moods.reduce((sum, [, each]) => sum + each, 0);
  const render = (): Promise<Channels> =>
    record({ seconds, framesPerSecond: 8 }, (sound) => {
      let mood = CALM;
      const [sequencer, conductor] = [new Sequencer(sound), new Conductor(() => mood)];
      return (now) => {
        mood = { ...CALM, ...moods[starts.findLastIndex((start) => start <= now)][2] };
        sequencer.conduct(conductor);
      };
    });
  return { name, kind: 'music', marks: moods.map(([text], i) => ({ text, seconds: starts[i] })), render };
}

/** Each realm's second fight and its demon, the past self, and the ending. */
function playTakes(only: string | undefined): Take[] {
  const fight = (name: string, stage: number, glades: number): Take => {
    const marks: Mark[] = [];
    return { name, kind: 'play', marks, render: () => recordFight({ stage, glades }, marks) };
  };
  const stages = only === undefined ? [...REALM_NAMES.keys()] : [stageNamed(only, REALM_NAMES)];
  return stages.flatMap((stage): Take[] =>
    stage === SELF
      ? [
          fight('self', stage, 0),
          { name: 'ending', kind: 'play', render: () => recordEnding({ stage, glades: ALL_GLADES }) },
        ]
      : [fight(REALM_NAMES[stage], stage, 1), fight(`${REALM_NAMES[stage]}-boss`, stage, 2)],
  );
}
