// Can a player see where to go, and get there alive?
import { CurvePath, LineCurve3, type Vector3 } from 'three';
import { BODY } from '../floor/body.js';
import { quoted } from '../level/level-error.js';
import { SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import { NO_CELL } from '../nav/cells.js';
import { amountText, type Place, placeOf, placeText, roomyWidthText, rounded, type Study } from './findings.js';
import { cellUnder } from './floor.js';
import { floorPointOf } from './patches.js';
import { darkReadingsOf, howToLight } from './raising.js';
import { Router, type Stretch } from './routes.js';
import type { Stepwise } from './work.js';

/** A switch on a wall or a key on a table is reached from the floor this near to it. */
const ARM_METRES = 2;

export interface Mark {
  readonly name: string;
  readonly position: Vector3;
}

interface ReviewedPoint {
  readonly name: string;
  readonly place: Place;
  /** On the point itself. */
  readonly lux: number;
  /** Where a player stands for it, and null if that is nowhere. */
  readonly floorLux: number | null;
  readonly isSafe: boolean;
}

interface Route {
  readonly from: string;
  readonly to: string;
  /** These are null if no way leads there. */
  readonly metres: number | null;
  readonly longestDarkMetres: number | null;
  readonly isSafe: boolean;
  /** The names of the doors that it passes through, in order. */
  readonly doors: string[];
  readonly stretches: { readonly isDark: boolean; readonly points: Place[] }[];
}

export interface Visibility {
  readonly hasSpawn: boolean;
  /** The spawn first. */
  readonly points: ReviewedPoint[];
  readonly routes: Route[];
}

/** @param marks Routes lead from the first to each of the others. */
export function* reviewVisibility(study: Study, marks: readonly Mark[], hasSpawn: boolean): Stepwise<Visibility> {
  const router = new Router(study);
  const stands = marks.map(({ position }) => standFor(study, router, position));
  const points = marks.map((mark, i) => reviewPoint(study, mark, stands[i]));
  const routes: Route[] = [];
  const ways = stands.length > 1 && stands[0] !== NO_CELL ? router.routesFrom(stands[0], stands.slice(1)) : undefined;
  for (const [i, goal] of marks.slice(1).entries()) {
    routes.push(reviewRoute(study, router, marks[0], goal, ways?.next().value));
    yield i / marks.length;
  }
  return { hasSpawn, points, routes };
}

function standFor({ floor }: Study, router: Router, position: Vector3): number {
  const under = cellUnder(floor, position);
  if (under !== NO_CELL && router.hasRoom(under)) return under;
  const { cells } = floor;
  const aim = position.clone().setY(cells.heights[under] ?? position.y - 1);
  return cells.nearest(aim, 1, ARM_METRES, router.hasRoom);
}

function reviewPoint(study: Study, { name, position }: Mark, stand: number): ReviewedPoint {
  const { meter, floor, safeLux, findings } = study;
  const feet = stand === NO_CELL ? undefined : floorPointOf(floor.cells, stand);
  if (feet && cellUnder(floor, position) === stand) feet.set(position.x, feet.y, position.z);
  const floorLux = feet ? meter.safetyLux(feet) : null;
  const sensor = feet?.clone().setY(feet.y + SAFETY_HEIGHT_METRES);
  // A mark on the floor is read where a player would be.
  const lux = meter.lux(
    sensor && Math.abs(position.y - sensor.y) < 2 * SAFETY_HEIGHT_METRES
      ? position.clone().setY(Math.max(position.y, sensor.y))
      : position,
  );
  const isSafe = floorLux !== null && floorLux >= safeLux;
  const [about, subject] = [{ name, place: placeOf(position) }, `${quoted(name)} at ${placeText(position)}`];
  if (!sensor) {
    const text = `${subject} has no floor to stand on within ${ARM_METRES} m.`;
    findings.push({ kind: 'noRoute', ...about, text, suggestion: 'Move it, or tag its ground as floor.' });
  } else if (!isSafe) {
    const text = `${subject} is in the dark: a player there has ${amountText(floorLux ?? 0, 'lx')}.`;
    const { light, text: advice } = howToLight(study, sensor, [{ point: sensor, lux: floorLux ?? 0 }]);
    findings.push({ kind: 'darkPoint', light, ...about, text, suggestion: `${advice}.` });
  }
  return { ...about, lux: rounded(lux), floorLux: floorLux && rounded(floorLux), isSafe };
}

function reviewRoute(study: Study, router: Router, from: Mark, to: Mark, stretches: Stretch[] | undefined): Route {
  const { findings } = study;
  const [ends, way] = [{ from: from.name, to: to.name }, `from ${quoted(from.name)} to ${quoted(to.name)}`];
  if (!stretches) {
    const isExplained = findings.some(
      ({ kind, name }) => kind === 'noRoute' && (name === from.name || name === to.name),
    );
    const suggestion = `If a door leads there, tag it as a door. If a lift or jump does, review each side by itself. Otherwise clear a way ${roomyWidthText(study)} wide, with no step over ${BODY.stepMetres} m.`;
    if (!isExplained)
      findings.push({
        kind: 'noRoute',
        name: to.name,
        place: placeOf(to.position),
        text: `No walk leads ${way}.`,
        suggestion,
      });
    return { ...ends, metres: null, longestDarkMetres: null, isSafe: false, doors: [], stretches: [] };
  }
  const darks = stretches.filter(({ isDark }) => isDark);
  const [longest] = darks.toSorted((a, b) => b.metres - a.metres);
  if (longest) {
    const middle = pathOf(longest).getPoint(0.5);
    const sensor = middle.clone().setY(middle.y + SAFETY_HEIGHT_METRES);
    // The finding stands while any stretch is dark, so the advice is for them all.
    const { light, text: advice } = howToLight(
      study,
      sensor,
      darkReadingsOf(
        study,
        darks.flatMap(({ cells }) => cells),
      ),
    );
    findings.push({
      kind: 'darkRoute',
      light,
      name: to.name,
      place: placeOf(middle),
      text: `The best way ${way} crosses ${amountText(longest.metres, 'm')} of dark at a stretch, around ${placeText(middle)}.`,
      suggestion: `${advice}, unless ${darks.length > 1 ? `its ${darks.length} gaps are` : 'the gap is'} meant.`,
    });
  }
  return {
    ...ends,
    metres: rounded(stretches.reduce((sum, { metres }) => sum + metres, 0)),
    longestDarkMetres: rounded(longest?.metres ?? 0),
    isSafe: !longest,
    doors: router.doorsOn(stretches).map(({ name }) => name),
    stretches: stretches.map(({ isDark, points }) => ({ isDark, points: points.map(placeOf) })),
  };
}

function pathOf({ points }: Stretch): CurvePath<Vector3> {
  const path = new CurvePath<Vector3>();
  for (const [i, point] of points.entries()) path.add(new LineCurve3(point, points[i + 1] ?? point));
  return path;
}
