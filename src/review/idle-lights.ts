import type { Vector3 } from 'three';
import { STEEPEST_NORMAL_Y } from '../floor/body.js';
import { quoted } from '../level/level-error.js';
import { Beam, isPatterned } from '../light/beam.js';
import type { Emitter } from '../light/emitter.js';
import { isLampKind } from '../light/light-kind.js';
import { mainDirectionOf, mayReach } from '../light/reach.js';
import { NO_CELL } from '../nav/cells.js';
import { evenDirections } from '../rays/directions.js';
import { aboutLight, amountText, isLamp, type Study, settingText } from './findings.js';
import { cellUnder } from './floor.js';
import type { LightUse } from './survey.js';

const FAR_METRES = 1000;
const LOOKS = evenDirections(32);

/** The lights that reach no floor, each with a finding that says why. */
export function findIdleLights(study: Study, uses: readonly LightUse[]): Set<LightUse> {
  const idle = uses.filter(({ litCells, emitter }) => litCells === 0 && !lightsFloorBetweenCells(study, emitter));
  for (const { emitter } of idle) {
    const [why, suggestion] = causeOf(study, emitter);
    const text = `${quoted(emitter.light.name)} reaches no floor: ${why}.`;
    study.findings.push({ kind: 'idleLight', ...aboutLight(emitter), text, suggestion });
  }
  return new Set(idle);
}

function floorAlong({ solids, floor }: Study, from: Vector3, way: Vector3): Vector3 | undefined {
  const { point, normal } = solids.firstHit(from, from.clone().addScaledVector(way, FAR_METRES)) ?? {};
  return point &&
    normal &&
    normal.y >= STEEPEST_NORMAL_Y &&
    Math.abs(floor.cells.heights[cellUnder(floor, point)] - point.y) < floor.cells.cellMetres
    ? point
    : undefined;
}

/** A thin beam can pass between the readings, and a step light under them. */
function lightsFloorBetweenCells(study: Study, emitter: Emitter): boolean {
  const { position, light } = emitter;
  const point = isLamp(emitter) ? floorAlong(study, position, mainDirectionOf(emitter)) : undefined;
  return point !== undefined && study.meter.isLitBy(point, light);
}

function causeOf(study: Study, emitter: Emitter): [why: string, suggestion: string] {
  const { position, forward, kind, rangeMetres, brightness } = emitter;
  const orElse = 'If it is there to light a wall or a prop, turn off its shadow.';
  if (brightness === 0) return ['it gives no light', 'Delete it, unless the game turns it on.'];
  const beam = isPatterned(emitter) ? new Beam(emitter) : undefined;
  if (beam?.survey().lumensPerCandela === 0)
    return ['its cookie is black, or has not loaded', 'Give it another image, or delete it.'];
  if (!isLampKind(kind))
    return forward.y >= 0
      ? ['it is below the horizon', 'Raise it, or delete it.']
      : ['all of the floor is roofed over', 'Open a window for it, or delete it.'];
  const walls = LOOKS.map((way) =>
    study.meter.blockers.firstWall(position, position.clone().addScaledVector(way, FAR_METRES)),
  );
  const seen = LOOKS.flatMap((way) => floorAlong(study, position, way) ?? []);
  if (emitter.castsShadow && seen.length === 0 && walls.every(Boolean)) {
    const name = quoted(walls.find((wall) => wall)?.object.name ?? '');
    return [
      `it is shut in, by ${name}`,
      `Move it out, or let light through: give ${name} an opening or turn off its shadow.`,
    ];
  }
  const unranged = Object.assign(emitter.clone(), { rangeMetres: Infinity });
  const aimedAt = [floorAlong(study, position, mainDirectionOf(emitter)) ?? [], seen]
    .flat()
    .filter((center) => mayReach(unranged, { center, radius: 0 }))
    .filter((point) => !beam || beam.shareToward(point.clone().sub(position).normalize()) > 0);
  const nearestMetres = Math.min(...aimedAt.map((point) => point.distanceTo(position)));
  if (nearestMetres < Infinity && nearestMetres >= rangeMetres * 0.99)
    return [
      `its range of ${amountText(rangeMetres, 'm')} ends short of it`,
      `Lengthen its range to ${settingText(2 * nearestMetres, 'm')}, or lower it. ${orElse}`,
    ];
  const isOverFloor = cellUnder(study.floor, position) !== NO_CELL;
  if (!isOverFloor && study.floor.cells.heights.every((y) => y > position.y))
    return ['it is below all of the floor', 'Raise it, or delete it.'];
  if (beam && isOverFloor)
    return [
      `its ${emitter.profile ? 'profile' : 'cookie'} sends its light elsewhere`,
      `Turn it toward the floor, or delete it. ${orElse}`,
    ];
  return kind.isAimed && isOverFloor
    ? ['it points away from it', `Aim it at the floor, or delete it. ${orElse}`]
    : ['no floor is in its sight', `Move it over the floor, or delete it. ${orElse}`];
}
