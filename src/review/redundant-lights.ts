import { Box3, MathUtils, Vector3 } from 'three';
import { addTo } from '../level/collections.js';
import { quoted } from '../level/level-error.js';
import type { Emitter } from '../light/emitter.js';
import { reachBox } from '../light/reach.js';
import { aboutLight, type Study, settingText, unitOf } from './findings.js';
import { type LightUse, sensorPointOf } from './survey.js';
import type { Stepwise } from './work.js';

const SAME_PLACE_METRES = 0.05;

/** Two lights may each be spare and yet not both, so they are taken away one by one, the faintest first. */
export function* findRedundantLights(
  study: Study,
  uses: readonly LightUse[],
): Stepwise<{ redundant: LightUse[]; removable: LightUse[] }> {
  // Ambient and sky light cost nothing to draw.
  const redundant = uses.filter(({ emitter: { kind }, neededCells }) => neededCells === 0 && kind.source !== 'fill');
  const remaining = study.survey.lux.slice();
  const removable: LightUse[] = [];
  for (const [i, use] of redundant
    .toReversed()
    .sort((a, b) => a.lux - b.lux)
    .entries()) {
    if (takeAway(study, use, remaining)) removable.push(use);
    yield i / redundant.length;
  }
  const twins = new Set(groupsOfDuplicates(uses).flatMap((group) => noteDuplicates(study, group, removable)));
  for (const { emitter } of removable.filter((use) => !twins.has(use))) {
    study.findings.push({
      kind: 'redundantLight',
      ...aboutLight(emitter),
      text: `With ${quoted(emitter.light.name)} gone, the same floor would be safe.`,
      suggestion: `Delete it${emitter.castsShadow ? ', or if it is there for the look, keep its range short' : ', unless it is there for the look'}.`,
    });
  }
  return { redundant, removable };
}

/** Takes a light's part out of the readings, unless that would make safe floor deadly. */
function takeAway({ meter, floor: { cells }, safeLux }: Study, use: LightUse, remaining: Float32Array): boolean {
  const { emitter } = use;
  const { origin, cellMetres, width, depth, firstInColumn } = cells;
  const { min, max } = reachBox(emitter, new Box3());
  const [left, right] = [min.x, max.x + cellMetres].map((x) =>
    MathUtils.clamp(Math.floor((x - origin.x) / cellMetres), 0, width),
  );
  const [top, bottom] = [min.z, max.z + cellMetres].map((z) =>
    MathUtils.clamp(Math.floor((z - origin.z) / cellMetres), 0, depth),
  );
  const [point, taken] = [new Vector3(), new Map(use.bouncedLux)];
  for (let row = top; row < bottom; row++) {
    for (let cell = firstInColumn[row * width + left]; cell < firstInColumn[row * width + right]; cell++) {
      if (remaining[cell] < safeLux) continue;
      const lux = meter.sampler.luxFrom(emitter.light, sensorPointOf(cells, cell, point));
      if (remaining[cell] - lux < safeLux) return false;
      if (lux > 0) taken.set(cell, lux + (taken.get(cell) ?? 0));
    }
  }
  for (const [cell, lux] of taken) if (remaining[cell] >= safeLux && remaining[cell] - lux < safeLux) return false;
  for (const [cell, lux] of taken) remaining[cell] -= lux;
  return true;
}

/** The lights that are in one place and of one shape. */
function groupsOfDuplicates(uses: readonly LightUse[]): LightUse[][] {
  const lights = uses.filter(({ emitter }) => emitter.kind.source !== 'fill');
  const blockOf = ({ x, z }: Vector3, dx = 0, dz = 0): string => `${Math.floor(x) + dx} ${Math.floor(z) + dz}`;
  const byBlock = new Map<string, LightUse[][]>();
  for (const use of lights) {
    const { emitter } = use;
    const near = [-1, 0, 1].flatMap((dx) =>
      [-1, 0, 1].flatMap((dz) => byBlock.get(blockOf(emitter.position, dx, dz)) ?? []),
    );
    const group = near.find(([first]) => areAlike(emitter, first.emitter));
    if (group) group.push(use);
    else addTo(byBlock, blockOf(emitter.position), [use]);
  }
  return [...byBlock.values()].flat().filter((group) => group.length > 1);
}

/** Returns those that are to go. The one that stays is a needed one with the longest range, and takes over their light. */
function noteDuplicates({ findings }: Study, group: readonly LightUse[], removable: readonly LightUse[]): LightUse[] {
  const needed = group.filter((use) => !removable.includes(use));
  const kept = needed.reduce((a, b) => (b.emitter.rangeMetres > a.emitter.rangeMetres ? b : a), needed[0] ?? group[0]);
  const keptName = quoted(kept.emitter.light.name);
  const brightness = needed.reduce((sum, { emitter }) => sum + emitter.brightness, 0);
  const twins = group.filter((use) => use !== kept);
  for (const use of twins) {
    const outcome = needed.includes(use)
      ? `, and raise ${keptName} to ${settingText(brightness, unitOf(kept.emitter))} to keep the floor safe`
      : ': the same floor will be safe';
    findings.push({
      kind: 'duplicateLight',
      ...aboutLight(use.emitter),
      text: `${quoted(use.emitter.light.name)} is in the same place as ${keptName}, and shines the same way.`,
      suggestion: `Delete it${outcome}.`,
    });
  }
  return twins;
}

function areAlike(a: Emitter, b: Emitter): boolean {
  // Twins may differ in range.
  const { shape } = Object.assign(b.clone(), { rangeMetres: a.rangeMetres });
  return (
    a.kind === b.kind &&
    a.castsShadow === b.castsShadow &&
    a.profile === b.profile &&
    a.cookieTexels === b.cookieTexels &&
    (a.right.distanceTo(b.right) < 0.02 || (a.cookie === undefined && (a.profile?.isRound ?? true))) &&
    a.position.distanceTo(b.position) < SAME_PLACE_METRES &&
    a.forward.distanceTo(b.forward) < 0.02 &&
    shape.every((value, i) => value === a.shape[i] || Math.abs(value - a.shape[i]) < 0.02)
  );
}
