import * as v from 'valibot';
import { countUpTo, type Versions } from '../../shared/progress.js';

/** In the order that they are played. Each is levels/NAME.glb. */
export const CHAMBER_TITLES = {
  intake: 'Air Intake',
  'switch-room': 'Switch Room',
  'sorting-floor': 'Sorting Floor',
  weighbridge: 'Weighbridge',
  'old-drift': 'Old Drift',
  'paint-shop': 'Paint Shop',
  flotation: 'Flotation',
  'assay-lab': 'Assay Lab',
  kiln: 'Kiln',
  'crane-bay': 'Crane Bay',
  'fan-house': 'Fan House',
  'winding-shaft': 'Winding Shaft',
  quarters: 'Crew Quarters',
  'launch-hall': 'Launch Hall',
};

export type ChamberName = keyof typeof CHAMBER_TITLES;

export const CHAMBER_NAMES = Object.keys(CHAMBER_TITLES) as readonly ChamberName[];

/** Version 1 of the save counted chambers in this order. */
const VERSION_1_NAMES: readonly ChamberName[] = [
  'intake',
  'switch-room',
  'sorting-floor',
  'weighbridge',
  'old-drift',
  'flotation',
  'kiln',
  'crane-bay',
  'launch-hall',
];

/** All that a save keeps. */
export interface Progress {
  readonly stage: number;
  /** The latest stage reached. Any up to it can be chosen again. */
  readonly furthest: number;
  readonly ticks: number;
  readonly deaths: number;
  readonly logs: readonly string[];
}

export const NEW_GAME: Progress = { stage: 0, furthest: 0, ticks: 0, deaths: 0, logs: [] };

const TALLIES = { ticks: countUpTo(), deaths: countUpTo(), logs: v.array(v.string()) };
const STAGE_BY_NAME = v.pipe(
  v.picklist(CHAMBER_NAMES),
  v.transform((name) => CHAMBER_NAMES.indexOf(name)),
);

/** A save names its chambers, so that more can be put between them. */
export const PROGRESS_SCHEMA: Versions<Progress> = {
  schemas: [
    v.pipe(
      v.object({ stage: countUpTo(VERSION_1_NAMES.length - 1), ...TALLIES }),
      v.transform((saved) => {
        const stage = CHAMBER_NAMES.indexOf(VERSION_1_NAMES[saved.stage]);
        return { ...saved, stage, furthest: stage };
      }),
    ),
    v.pipe(
      v.object({ chamber: STAGE_BY_NAME, furthest: STAGE_BY_NAME, ...TALLIES }),
      v.transform(({ chamber, furthest, ...tallies }) => ({
        stage: chamber,
        furthest: Math.max(chamber, furthest),
        ...tallies,
      })),
    ),
  ],
  toStored: ({ stage, furthest, ...tallies }) => ({
    chamber: CHAMBER_NAMES[stage],
    furthest: CHAMBER_NAMES[furthest],
    ...tallies,
  }),
};
