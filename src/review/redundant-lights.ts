import { Box3, MathUtils, Vector3 } from 'three';
import { quoted } from '../level/level-error.js';
import { addTo } from '../level/lists.js';
import type { Emitter } from '../light/emitter.js';
import { reachBox } from '../light/reach.js';
import { NO_LIST } from '../meter/shadows.js';
import { aboutLight, brightnessText, isLamp, type Study } from './findings.js';
import { type LightUse, sensorPointOf } from './survey.js';
import type { Stepwise } from './work.js';

const SAME_PLACE_METRES = 0.05;

/** Two lights may each be spare and yet not both, so they are taken away one by one, the faintest first. */
export function* findRedundantLights(
  study: Study,
  uses: readonly LightUse[],
): Stepwise<{ redundant: LightUse[]; removable: LightUse[] }> {
  const twins = findDuplicates(study, uses);
  // Ambient and sky light cost nothing to draw.
  const redundant = uses.filter(
    ({ emitter: { kind }, neededCells }) => neededCells === 0 && kind !== 'ambient' && kind !== 'hemisphere',
  );
  const remaining = study.survey.lux.slice();
  const removable: LightUse[] = [];
  for (const [i, use] of redundant
    .toReversed()
    .sort((a, b) => a.lux - b.lux)
    .entries()) {
    if (takeAway(study, use.emitter, remaining)) removable.push(use);
    yield i / redundant.length;
  }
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
function takeAway({ meter, floor: { cells }, safeLux }: Study, emitter: Emitter, remaining: Float32Array): boolean {
  const { gatherer, lights } = meter.live();
  const { origin, cellMetres, width, depth, firstInColumn } = cells;
  const { min, max } = reachBox(emitter, new Box3());
  const [left, right] = [min.x, max.x + cellMetres].map((x) =>
    MathUtils.clamp(Math.floor((x - origin.x) / cellMetres), 0, width),
  );
  const [top, bottom] = [min.z, max.z + cellMetres].map((z) =>
    MathUtils.clamp(Math.floor((z - origin.z) / cellMetres), 0, depth),
  );
  const [id, point, taken] = [lights.idOf(emitter.light), new Vector3(), [] as number[]];
  for (let row = top; row < bottom; row++) {
    for (let cell = firstInColumn[row * width + left]; cell < firstInColumn[row * width + right]; cell++) {
      if (remaining[cell] < safeLux) continue;
      gatherer.begin(sensorPointOf(cells, cell, point), undefined, undefined).gather(id, NO_LIST);
      if (remaining[cell] - gatherer.lux < safeLux) return false;
      if (gatherer.lux > 0) taken.push(cell, gatherer.lux);
    }
  }
  for (let i = 0; i < taken.length; i += 2) remaining[taken[i]] -= taken[i + 1];
  return true;
}

/** The later of each two lights that are in one place and of one shape. */
function findDuplicates({ findings }: Study, uses: readonly LightUse[]): Set<LightUse> {
  const lights = uses.filter(({ emitter }) => isLamp(emitter) || emitter.kind === 'directional');
  const blockOf = ({ x, z }: Vector3, dx = 0, dz = 0): string => `${Math.floor(x) + dx} ${Math.floor(z) + dz}`;
  const byBlock = new Map<string, Emitter[]>();
  const twins = new Set<LightUse>();
  for (const use of lights) {
    const { emitter } = use;
    const near = [-1, 0, 1].flatMap((dx) =>
      [-1, 0, 1].flatMap((dz) => byBlock.get(blockOf(emitter.position, dx, dz)) ?? []),
    );
    const first = near.find((other) => areAlike(emitter, other));
    if (!first) {
      addTo(byBlock, blockOf(emitter.position), emitter);
      continue;
    }
    twins.add(use);
    const [name, otherName] = [emitter, first].map(({ light }) => quoted(light.name));
    const merge = `, and raise ${otherName} to ${brightnessText(first, first.brightness + emitter.brightness)} to keep the same light`;
    findings.push({
      kind: 'duplicateLight',
      ...aboutLight(emitter),
      text: `${name} is in the same place as ${otherName}, and shines the same way.`,
      suggestion: `Delete it${use.neededCells > 0 ? merge : ': the same floor will be safe'}.`,
    });
  }
  return twins;
}

function areAlike(a: Emitter, b: Emitter): boolean {
  const sizes = ['cosOuter', 'halfWidthMetres', 'halfHeightMetres'] as const;
  return (
    a.kind === b.kind &&
    a.position.distanceTo(b.position) < SAME_PLACE_METRES &&
    a.forward.distanceTo(b.forward) < 0.02 &&
    sizes.every((size) => Math.abs(a[size] - b[size]) < 0.02)
  );
}
