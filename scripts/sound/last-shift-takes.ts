import { PerspectiveCamera, Vector3 } from 'three';
import { loadChamberFromDisk } from '../../games/last-shift/replays/replay.js';
import { Chamber } from '../../games/last-shift/rules/chamber.js';
import { CHAMBER_NAMES, type ChamberName } from '../../games/last-shift/rules/progress.js';
import { roomOf } from '../../games/last-shift/view/audio/ambience.js';
import { FOOTINGS, footstep } from '../../games/last-shift/view/audio/footsteps.js';
import { GRIP_LOOPS } from '../../games/last-shift/view/audio/grip-audio.js';
import { HEARING, MACHINE_LOOPS } from '../../games/last-shift/view/audio/machine-audio.js';
import { INCIDENTS } from '../../games/last-shift/view/audio/places.js';
import { MOVEMENTS, type Movement, type Passage, pieceOf } from '../../games/last-shift/view/audio/score.js';
import { edgeGainAt, TOXIN_LOOPS } from '../../games/last-shift/view/audio/toxin-audio.js';
import { AT_THE_PLAYER, GameAudio, HALF_GAIN_METRES } from '../../games/last-shift/view/audio.js';
import { CUES, type CueName } from '../../games/last-shift/view/cues.js';
import { BEATS } from '../../games/last-shift/view/ending/timeline.js';
import { seededRandom } from '../../games/shared/random.js';
import type { LoopOptions } from '../../games/shared/sound/loops.js';
import { Sequencer } from '../../games/shared/sound/sequencer.js';
import type { PlayOptions } from '../../games/shared/sound/sound.js';
import { locate } from '../../games/shared/sound/spatialize.js';
import type { Tone } from '../../games/shared/sound/tone.js';
import type { Channels } from './filters.js';
import { followPlayer, recordPlay } from './last-shift-play.js';
import type { Mark } from './spectrogram.js';
import { record, recordCue, recordLoop, stageNamed, type Take } from './take.js';

/** All other cues tell the player something. */
const DECORATIVE: readonly string[] = ['jump', 'aim', 'start', 'heartbeat'];
const BODILY: readonly string[] = [
  'jump',
  'land',
  'gasp',
  'relief',
  'heartbeat',
  'death',
  'aim',
  'cycle',
  'start',
  'ending',
];
const DANGERS = ['toxinEdge', 'lightCall', 'lampWarning', 'bucket', 'crane', 'fan'];
/** What has a place is heard from this far ahead, and the dark from this far. */
const [AHEAD_METRES, EDGE_METRES] = [5, 0.5];

const BEAT_MARKS = Object.entries<number>(BEATS).map(([text, seconds]) => ({ text, seconds }));

const ahead = (halfGainMetres: number): PlayOptions =>
  locate(new Vector3(0, 0, -AHEAD_METRES), new PerspectiveCamera(), halfGainMetres);

export function takes(stage: string = CHAMBER_NAMES[0]): Take[] {
  const marks: Mark[] = [];
  return [
    ...cueTakes(),
    ...loopTakes(),
    ...CHAMBER_NAMES.map((name): Take => ({ name, kind: 'place', render: () => recordPlace(name) })),
    ...Object.entries<Movement>(MOVEMENTS).map(
      ([name, movement]): Take => ({ name, kind: 'music', render: () => recordFullest(movement) }),
    ),
    { name: 'ending', kind: 'play', marks: BEAT_MARKS, render: recordEnding },
    { name: stage, kind: 'play', marks, render: () => recordPlay(stageNamed(stage, CHAMBER_NAMES), marks) },
  ];
}

function cueTakes(): Take[] {
  const cues = Object.entries(CUES).map(([name, notes]): Take => {
    const hasPlace = !BODILY.includes(name) && !AT_THE_PLAYER.includes(name as CueName);
    const render = (): Promise<Channels> => recordCue(notes, hasPlace ? ahead(HALF_GAIN_METRES) : {});
    return { name, kind: 'cue', isImportant: !DECORATIVE.includes(name), render };
  });
  const others = [
    ...FOOTINGS.map((footing) => [`step-${footing}`, footstep(footing, seededRandom(1))] as const),
    ...Object.entries(INCIDENTS).map(([name, notesOf]) => [`far-${name}`, notesOf(seededRandom(1))] as const),
    // More than play can bring about, to try the limiter.
    ['all-at-once', Object.values(CUES).flat()] as const,
  ];
  return [...cues, ...others.map(([name, notes]): Take => ({ name, kind: 'cue', render: () => recordCue(notes) }))];
}

function loopTakes(): Take[] {
  const options: Record<string, LoopOptions> = {
    ...Object.fromEntries(Object.entries(HEARING).map(([name, { halfGainMetres }]) => [name, ahead(halfGainMetres)])),
    toxinEdge: { gain: edgeGainAt(EDGE_METRES), bearing: { right: 0, behind: 0 } },
    lightCall: { bearing: { right: 0, behind: 0 } },
  };
  return Object.entries<readonly Tone[]>({ ...TOXIN_LOOPS, ...MACHINE_LOOPS, ...GRIP_LOOPS }).map(([name, tones]) => ({
    name,
    kind: 'loop',
    isImportant: DANGERS.includes(name),
    render: () => recordLoop(tones, options[name]),
  }));
}

async function chamberNamed(name: ChamberName): Promise<Chamber> {
  const { level, meter } = await loadChamberFromDisk(name);
  return new Chamber(level, meter);
}

/** Just inside a chamber, without its music or its dangers. */
async function recordPlace(name: ChamberName): Promise<Channels> {
  const chamber = await chamberNamed(name);
  return record({ seconds: 10, framesPerSecond: 4 }, (sound) => {
    const camera = new PerspectiveCamera();
    const audio = new GameAudio(sound, camera);
    followPlayer(camera, chamber);
    camera.position.z -= 5;
    for (const bus of ['music', 'danger'] as const) sound.mixer.setGain(bus, 0, 0);
    return () => audio.update(chamber, 1 / 4, false);
  }).finally(() => chamber.dispose());
}

async function recordEnding(): Promise<Channels> {
  const chamber = await chamberNamed('launch-hall');
  return record({ seconds: 50, framesPerSecond: 20, room: roomOf(chamber.level.scene) }, (sound) => {
    const audio = new GameAudio(sound, new PerspectiveCamera());
    return (seconds) => audio.update(chamber, 1 / 20, true, seconds);
  }).finally(() => chamber.dispose());
}

/** The passage that the most instruments play in. */
function recordFullest({ beatSeconds, passages }: Movement): Promise<Channels> {
  const size = ({ tune = [], figure, hasBass, hasStrings }: Passage): number =>
    1.5 * tune.length + [figure, hasBass, hasStrings].filter(Boolean).length;
  const [fullest] = passages.toSorted((a, b) => size(b) - size(a));
  const piece = pieceOf({ beatSeconds, passages: [fullest] }, () => true);
  return record({ seconds: 14, framesPerSecond: 8 }, (sound) => {
    const sequencer = new Sequencer(sound);
    return () => sequencer.play(piece);
  });
}
