// Does each light earn its cost?
import { Box3, type Vector3 } from 'three';
import { quoted } from '../level/level-error.js';
import type { Emitter } from '../light/emitter.js';
import { mayReach, reachBox } from '../light/reach.js';
import { aboutLight, amountText, isLamp, placeOf, placeText, type Study, settingText } from './findings.js';
import { findIdleLights } from './idle-lights.js';
import { floorPointOf, patchesOf } from './patches.js';
import { findRedundantLights } from './redundant-lights.js';
import { type LightUse, RANGE_TOLERANCE, sensorPointOf, shadowedLightsIn } from './survey.js';
import type { Stepwise } from './work.js';

const LONG_RANGE_TIMES = 2;
/** As many as this at one place are no cause for remark. */
const USUAL_OVERLAP = 4;
const OVERLAP_PLACES = 3;
const OVERLAP_APART_METRES = 10;

export interface Efficiency {
  readonly lights: number;
  readonly shadowedLights: number;
  /** Each can go alone. */
  readonly redundantLights: string[];
  /** Of those, some that can all go together. */
  readonly removableLights: string[];
  readonly longRangeLights: string[];
  readonly mostOverlap: number;
}

export function* reviewEfficiency(study: Study): Stepwise<{ efficiency: Efficiency; idleLights: string[] }> {
  const uses = [...study.survey.uses.values()];
  const namesOf = (some: Iterable<LightUse>): string[] => Array.from(some, ({ emitter }) => emitter.light.name);
  // A light that reaches out of the part under review may be needed there. Its bounce may reach anywhere in the bounds.
  const { within } = study;
  const bounced = study.meter.diffuse.bounce.field?.bounds;
  const judged = uses.filter(({ emitter }) => !within || isShutIn(emitter, within, bounced));
  const idle = findIdleLights(study, judged);
  const { redundant, removable } = yield* findRedundantLights(
    study,
    judged.filter((use) => !idle.has(use)),
  );
  const long = judged.filter(
    ({ emitter, neededRangeMetres }) =>
      isLamp(emitter) && neededRangeMetres > 0 && emitter.rangeMetres >= LONG_RANGE_TIMES * neededRangeMetres,
  );
  for (const use of long) noteLongRange(study, use);
  const efficiency = {
    lights: uses.length,
    shadowedLights: uses.filter(({ emitter }) => emitter.castsShadow).length,
    redundantLights: namesOf(redundant),
    removableLights: namesOf(removable),
    longRangeLights: namesOf(long),
    mostOverlap: findOverlaps(study),
  };
  return { efficiency, idleLights: namesOf(idle) };
}

function isShutIn(emitter: Emitter, within: Box3, bounced: Box3 | undefined): boolean {
  const reach = reachBox(emitter, new Box3());
  if (bounced?.intersectsBox(reach)) reach.union(bounced);
  reach.min.y = reach.max.y = emitter.position.y;
  return within.containsBox(reach);
}

function noteLongRange({ findings, meter }: Study, { emitter, neededRangeMetres }: LightUse): void {
  const { light, rangeMetres } = emitter;
  const now =
    rangeMetres < Infinity
      ? `has a range of ${amountText(rangeMetres, 'm')}`
      : 'has no range, so every pixel in the level pays for it';
  const bounced = meter.diffuse.bounce.field ? ', but for what far walls bounce: review it again' : '';
  findings.push({
    kind: 'longRange',
    ...aboutLight(emitter),
    text: `${quoted(light.name)} ${now}.`,
    suggestion: `Set its range to ${settingText(neededRangeMetres, 'm')}. No floor then loses more than ${RANGE_TOLERANCE * 100}% of its light, or of the safe level${bounced}.`,
  });
}

function findOverlaps({ floor: { cells }, survey, meter, findings }: Study): number {
  const most = survey.shadowedLights.reduce((a, b) => Math.max(a, b), 0);
  const peaks = most > USUAL_OVERLAP ? patchesOf(cells, (cell) => survey.shadowedLights[cell] === most) : [];
  const noted: Vector3[] = [];
  for (const { heart } of peaks) {
    const [point, place] = [sensorPointOf(cells, heart), floorPointOf(cells, heart)];
    if (noted.length === OVERLAP_PLACES || noted.some((other) => other.distanceTo(place) < OVERLAP_APART_METRES))
      continue;
    noted.push(place);
    const given = new Map(meter.read(point).lights.map(({ light, lux }) => [light, lux]));
    const faintest = shadowedLightsIn(meter, new Box3(point, point))
      .filter((emitter) => isLamp(emitter) && mayReach(emitter, { center: point, radius: 0 }))
      .map(({ light }) => ({ light, name: quoted(light.name), lux: given.get(light) ?? 0 }))
      .sort((a, b) => a.lux - b.lux)
      .slice(0, 3);
    findings.push({
      kind: 'overlap',
      light: faintest[0]?.light,
      place: placeOf(place),
      text: `${most} lights with shadows are in range of ${placeText(place)}, and each pixel there looks up all of them.`,
      suggestion:
        faintest.length > 0
          ? `Shorten the ranges of those that give it least: ${faintest.map(({ name, lux }) => `${name} (${amountText(lux, 'lx')})`).join(', ')}.`
          : 'Keep one sun.',
    });
  }
  return most;
}
