// Sums what one probe sees. This is the solver's hot loop.
import type { Color } from 'three';
import { MEAN_AT, PROBE_FLOATS } from '../diffuse/bounce-field.js';
import { DIRECTIONS, RAYS_PER_OCTANT, RAYS_PER_PROBE } from './directions.js';
import { Cost } from './effort.js';
import { MAX_NEARNESS, NEARNESS_BITS } from './links.js';
import { FAR_FLOATS, type Probes } from './probes.js';

const STERADIANS_PER_RAY = (4 * Math.PI) / RAYS_PER_PROBE;
/** Scaled so that each octant's have a mean of just a half along each axis, which makes an even surround exact. */
const COSINES = DIRECTIONS.map((part, at) => {
  const first = at - (at % (3 * RAYS_PER_OCTANT)) + (at % 3);
  let sum = 0;
  for (let ray = 0; ray < RAYS_PER_OCTANT; ray++) sum += DIRECTIONS[first + 3 * ray];
  return (part * RAYS_PER_OCTANT) / (2 * sum);
});
/** As a probe's lux, before they are scaled: all the light, and the near part of it. */
const [whole, near] = [new Float64Array(PROBE_FLOATS), new Float64Array(PROBE_FLOATS)];

/** Overwrites a probe's `gathered` and `far`, given the nits of what its links stand for. Returns the cost. */
export function gatherProbe(probes: Probes, probe: number, nits: Float32Array): number {
  const { gathered, far } = probes;
  const links = probes.links[probe];
  if (links === undefined) return 0;
  const firstDirection = probes.patterns[probe] * RAYS_PER_PROBE;
  const first = probe * PROBE_FLOATS;
  whole.fill(0);
  near.fill(0);
  for (let octant = 0; octant < 8; octant++) gatherOctant(links, firstDirection, octant, nits, COSINES);
  for (let n = 0; n < PROBE_FLOATS; n++) {
    gathered[first + n] = STERADIANS_PER_RAY * whole[n];
    far[probe * FAR_FLOATS + n] = STERADIANS_PER_RAY * Math.max(0, whole[n] - near[n] / MAX_NEARNESS);
  }
  const glimpses = probes.glimpses[probe];
  if (glimpses === undefined) return Cost.GATHER;
  for (const { glow, toward } of glimpses) {
    addLight(gathered, first + (toward.x < 0 ? 3 : 0), glow.nits, Math.abs(toward.x));
    addLight(gathered, first + (toward.y < 0 ? 9 : 6), glow.nits, Math.abs(toward.y));
    addLight(gathered, first + (toward.z < 0 ? 15 : 12), glow.nits, Math.abs(toward.z));
    addLight(gathered, first + MEAN_AT, glow.nits, toward.length() / 4);
  }
  return Cost.GATHER + glimpses.length * Cost.CULL;
}

/** Overwrites how much of a probe's view is far. Call when its links have changed. */
export function measureFarShares({ links: allLinks, far, patterns }: Probes, probe: number): void {
  const links = allLinks[probe];
  const first = probe * FAR_FLOATS + PROBE_FLOATS;
  far.fill(0, first, first + 7);
  for (
    let ray = 0, at = 3 * patterns[probe] * RAYS_PER_PROBE;
    links !== undefined && ray < RAYS_PER_PROBE;
    ray++, at += 3
  ) {
    const share = 1 - (links[ray] & MAX_NEARNESS) / MAX_NEARNESS;
    if (share === 0) continue;
    for (let axis = 0; axis < 3; axis++)
      far[first + 2 * axis + (DIRECTIONS[at + axis] < 0 ? 1 : 0)] += share * COSINES[at + axis];
    far[first + 6] += share;
  }
}

/** All of an octant's rays fall on the same three faces, so their sums stay in registers. */
function gatherOctant(
  links: Int32Array,
  firstDirection: number,
  octant: number,
  nits: Float32Array,
  cosines: Float64Array,
): void {
  const xAt = octant & 1 ? 3 : 0;
  const yAt = octant & 2 ? 9 : 6;
  const zAt = octant & 4 ? 15 : 12;
  const firstRay = octant * RAYS_PER_OCTANT;
  const end = firstRay + RAYS_PER_OCTANT;
  const bits = NEARNESS_BITS;
  const mask = MAX_NEARNESS;
  for (let channel = 0; channel < 3; channel++) {
    let x = 0;
    let y = 0;
    let z = 0;
    let sum = 0;
    let nearX = 0;
    let nearY = 0;
    let nearZ = 0;
    let nearSum = 0;
    for (let ray = firstRay, at = 3 * (firstDirection + firstRay); ray < end; ray++, at += 3) {
      const link = links[ray];
      const light = nits[3 * (link >> bits) + channel];
      const nearness = link & mask;
      const alongX = light * cosines[at];
      const alongY = light * cosines[at + 1];
      const alongZ = light * cosines[at + 2];
      x += alongX;
      y += alongY;
      z += alongZ;
      sum += light;
      nearX += nearness * alongX;
      nearY += nearness * alongY;
      nearZ += nearness * alongZ;
      nearSum += nearness * light;
    }
    whole[xAt + channel] += x;
    whole[yAt + channel] += y;
    whole[zAt + channel] += z;
    whole[MEAN_AT + channel] += sum / 4;
    near[xAt + channel] += nearX;
    near[yAt + channel] += nearY;
    near[zAt + channel] += nearZ;
    near[MEAN_AT + channel] += nearSum / 4;
  }
}

function addLight(lux: Float32Array, at: number, { r, g, b }: Color, steradians: number): void {
  lux[at] += steradians * r;
  lux[at + 1] += steradians * g;
  lux[at + 2] += steradians * b;
}
