import { type Box3, type Light, type Object3D, Vector3 } from 'three';
import { Doors, doorOf } from '../floor/doors.js';
import { Solids } from '../floor/solids.js';
import type { Level } from '../level/level.js';
import { LevelError } from '../level/level-error.js';
import type { LightKindName } from '../light/light-kind.js';
import { LightMeter } from '../meter/light-meter.js';
import { requireNoOthers, shown } from '../options/checks.js';
import { warnOnConsole } from '../options/warn.js';
import { tagsOf } from '../scene/tags.js';
import { isShown } from '../scene/walk.js';
import { type Appeal, type AppealMaps, reviewAppeal } from './appeal.js';
import { addBounceShares } from './bounce-shares.js';
import { type Clarity, reviewClarity } from './clarity.js';
import { type Efficiency, reviewEfficiency } from './efficiency.js';
import { cellFor } from './extent.js';
import { FINDING_KINDS, type Finding, isLamp, type Place, placeOf, rounded, type Study } from './findings.js';
import { type Floor, findFloor } from './floor.js';
import { type Plan, plansOf, type SafeMap, safeMapOf } from './safe-map.js';
import { type Storeys, storeysOf } from './storeys.js';
import { type Survey, surveyLight } from './survey.js';
import { type Mark, reviewVisibility, type Visibility } from './visibility.js';
import { during, type Stepwise } from './work.js';

export const REVIEW_FORMAT = { name: 'gloam-review', version: 1 } as const;
export const MAX_POINTS = 100;

interface ReviewOptions {
  /** Default: the level's own. */
  readonly safeLux?: number;
  /** Default: 0.125, or 0.25 or 0.5 for a large level. */
  readonly cellMetres?: number;
  /** Only the floor in this box. */
  readonly within?: Box3;
  /** Points of interest, besides those that the level marks. */
  readonly points?: readonly Mark[];
  readonly onWarning?: (message: string) => void;
}

interface ReviewedLight {
  readonly name: string;
  readonly kind: LightKindName;
  readonly place: Place;
  readonly litSquareMetres: number;
  /** The floor that is safe only because of it. */
  readonly neededSquareMetres: number;
}

interface ReviewedStorey {
  readonly heightMetres: number;
  readonly squareMetres: number;
  readonly safeShare: number;
  readonly map: SafeMap;
}

/** review.json. docs/review.md describes it. */
export interface Review {
  readonly format: string;
  readonly version: number;
  readonly level: string;
  /** Says so if the level has no lights or no floor. */
  readonly statement: string | null;
  readonly safeLux: number;
  readonly cellMetres: number;
  /** Null without bounced light. */
  readonly bounce: { readonly cellMetres: number } | null;
  readonly floorSquareMetres: number;
  readonly leftOutSquareMetres: number;
  readonly safeShare: number;
  readonly idleLights: string[];
  readonly clarity: Clarity;
  readonly efficiency: Efficiency;
  readonly visibility: Visibility;
  readonly findings: Finding[];
  readonly lights: ReviewedLight[];
  readonly appeal: Appeal;
  readonly storeys: ReviewedStorey[];
}

/** A review, with what its pictures are drawn from. */
export interface Reviewed extends AppealMaps {
  readonly review: Review;
  /** For each finding, the light that its suggestion is to change, if any. */
  readonly findingLights: readonly (Light | undefined)[];
  readonly floor: Floor;
  readonly survey: Survey;
  readonly storeys: Storeys;
  readonly plans: readonly Plan[];
}

/** Reviews the level as it is at the first step. */
export function* reviewSteps(level: Level, options: ReviewOptions = {}): Stepwise<Reviewed> {
  const {
    safeLux = level.safeLux,
    cellMetres: wantedCell,
    within,
    points = [],
    onWarning = warnOnConsole,
    ...unknown
  } = options;
  requireNoOthers(unknown, 'safeLux, cellMetres, within, points, onWarning');
  for (const [name, value] of Object.entries({ safeLux, cellMetres: wantedCell ?? 1 }))
    if (!(Number.isFinite(value) && value > 0))
      throw new RangeError(`${name} must be more than 0, not ${shown(value)}.`);
  if (level.bounce && isShown(level.bounce)) level.bounce.settle();
  const meter = new LightMeter(level.scene, { onWarning });
  const solids = new Solids((mesh) => doorOf(mesh) !== undefined).updateWithoutSky(level.scene);
  const doors = new Doors();
  doors.update(level.scene);
  const bounds = solids.extent('floor', within);
  const { spawn } = level;
  const marks = [...(spawn ? [{ name: 'Spawn', position: spawn.position }] : []), ...marksIn(level.scene), ...points];
  if (marks.length > MAX_POINTS)
    throw new LevelError(level.name, `it has ${marks.length} points of interest, and a review takes ${MAX_POINTS}.`);
  const cellMetres = cellFor(level.name, solids, bounds, wantedCell);
  const emitters = meter.lights.list();

  const hints = {
    marks: marks.map(({ position }) => position),
    lamps: emitters.filter(isLamp).map(({ position }) => position),
  };
  const floor = yield* during(0, 0.4, findFloor(solids, bounds, cellMetres, hints));
  const { cells } = floor;
  const { field } = meter.diffuse.bounce;
  const surveyed = field ? 0.55 : 0.85;
  const survey = yield* during(0.4, surveyed, surveyLight(meter, cells, safeLux, doors));
  const study: Study = { meter, solids, doors, floor, survey, safeLux, within, findings: [] };
  yield* during(surveyed, 0.85, addBounceShares(study));
  const clarity = reviewClarity(study);
  const { efficiency, idleLights } = yield* during(0.87, 0.92, reviewEfficiency(study));
  const visibility = yield* during(0.92, 0.98, reviewVisibility(study, marks, Boolean(spawn)));
  const storeys = storeysOf(cells);
  const { appeal, maps } = reviewAppeal(study, storeys);
  const plans = plansOf(cells, storeys);

  const areaOf = (count: number): number => rounded(count * cellMetres ** 2, 7);
  const isSafe = (cell: number): boolean => survey.lux[cell] >= safeLux;
  const counts = plans.map(() => ({ all: 0, safe: 0 }));
  for (let cell = 0; cell < cells.count; cell++) {
    counts[storeys.ofCell[cell]].all++;
    counts[storeys.ofCell[cell]].safe += Number(isSafe(cell));
  }
  const hasDiffuseLight = field ? survey.lux.some((lux) => lux > 0) : meter.diffuse.isPresent;
  const statement = statementOf(cells.count, emitters.length > 0 || hasDiffuseLight, within);
  const kinds = Object.keys(FINDING_KINDS);
  // With no floor or no lights, everything would be a finding, and none would help.
  const findings = statement ? [] : study.findings.sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
  const review: Review = {
    format: REVIEW_FORMAT.name,
    version: REVIEW_FORMAT.version,
    level: level.name.split(/[\\/]/).pop() as string,
    statement,
    safeLux,
    cellMetres,
    bounce: field ? { cellMetres: field.cellMetres } : null,
    floorSquareMetres: areaOf(cells.count),
    leftOutSquareMetres: rounded(floor.leftOutSquareMetres, 7),
    safeShare: counts.reduce((sum, { safe }) => sum + safe, 0) / (cells.count || 1),
    idleLights,
    clarity,
    efficiency,
    visibility,
    findings: findings.map(({ light: _, ...finding }) => finding),
    lights: [...survey.uses.values()].map(({ emitter: { light, kind }, litCells, neededCells }) => ({
      name: light.name,
      kind: kind.name,
      place: placeOf(light.getWorldPosition(new Vector3())),
      litSquareMetres: areaOf(litCells),
      neededSquareMetres: areaOf(neededCells),
    })),
    appeal,
    storeys: plans.map((plan, i) => ({
      heightMetres: Math.round(storeys.heights[i] * 100) / 100 + 0,
      squareMetres: areaOf(counts[i].all),
      safeShare: counts[i].safe / counts[i].all,
      map: safeMapOf(plan, cells, isSafe),
    })),
  };
  return { review, findingLights: findings.map(({ light }) => light), floor, survey, storeys, plans, ...maps };
}

function marksIn(scene: Object3D): Mark[] {
  const marks: Mark[] = [];
  scene.traverse((object) => {
    const { name, userData } = object;
    // Only nodes have a name in their userData, and not the parts of their meshes.
    if (tagsOf(object).pointOfInterest ?? /^POI[\s_.-]/i.test(userData.name ?? ''))
      marks.push({ name, position: object.getWorldPosition(new Vector3()) });
  });
  return marks;
}

function statementOf(floorCells: number, hasLight: boolean, within: Box3 | undefined): string | null {
  const statements = [
    floorCells === 0 &&
      `${within ? 'That part of the level' : 'This level'} has no floor: nothing in it is level enough and large enough to stand on, so there is nothing to measure.`,
    !hasLight &&
      'This level has no lights, so none of it is safe. If it should have some, export it with its punctual lights.',
  ];
  return statements.filter(Boolean).join(' ') || null;
}
