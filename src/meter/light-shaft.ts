import type { Emitter } from '../light/emitter.js';
import type { Shaft } from '../rays/shaft.js';
import type { ShaftSurvey } from '../rays/shaft-survey.js';

/** A shadow ray toward the sun ends this far away. */
export const SUN_DISTANCE_METRES = 1e6;

/** Surveys the way from the survey's `shaft.from` to a light. One whose shadows leak is never hidden, so gets no cover. */
export function surveyLight(survey: ShaftSurvey, emitter: Emitter, wantsCover: boolean): void {
  const { source } = emitter.kind;
  aimShaft(survey.shaft, emitter);
  survey.run(source === 'fill' ? 'punctual' : source, wantsCover && emitter.shadowLeak === 0);
}

/** Makes the shaft hold every shadow ray from its `from` box to a light. */
export function aimShaft(
  shaft: Shaft,
  { kind, position, forward, right, up, halfWidthMetres, halfHeightMetres }: Emitter,
): Shaft {
  const { from, to } = shaft;
  for (let k = 0; k < 3; k++) {
    if (kind.source === 'distant') {
      const travel = -SUN_DISTANCE_METRES * (k === 0 ? forward.x : k === 1 ? forward.y : forward.z);
      to[k] = from[k] + travel;
      to[k + 3] = from[k + 3] + travel;
    } else {
      const centre = k === 0 ? position.x : k === 1 ? position.y : position.z;
      const across = halfWidthMetres * Math.abs(k === 0 ? right.x : k === 1 ? right.y : right.z);
      const along = halfHeightMetres * Math.abs(k === 0 ? up.x : k === 1 ? up.y : up.z);
      to[k] = centre - across - along;
      to[k + 3] = centre + across + along;
    }
  }
  return shaft.prepare();
}
