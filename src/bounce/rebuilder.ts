// The jobs that follow the scene's surfaces. They run one at a time.

import { type Box3, Vector3 } from 'three';
import type { Work } from '../scene/work.js';
import type { Covering } from './finishes.js';
import type { Recut } from './layout.js';
import { NEARNESS_BITS } from './links.js';
import type { SolverParts } from './solver-parts.js';
import type { Zone } from './zones.js';

/** Probes within `near` cells of a change follow it together. Those within `far` follow later, and the rest hardly see it. */
const RETRACE_CELLS = { near: 6, far: 64 };
const SKIN_METRES = 0.01;

/** How far through the first solve each step ends, by its usual share of the time. */
export const STAGES = { cut: 0.12, trace: 0.75, describe: 0.8, light: 0.92 } as const;

type Progress = (share: number) => void;

/**
 * Lays out, traces and lights what lies in a box, or with none, everything. The old rays and patches serve until the new
 * ones are lit, so a moving door causes no flicker.
 */
export function* rebuild(parts: SolverParts, box: Box3 | undefined, onProgress?: Progress): Work<void> {
  const { field, layout, probes, patches, tracer, lamps, glows, radiosity } = parts;
  const stage =
    (from: number, to: number): Progress =>
    (share) =>
      onProgress?.(from + share * (to - from));
  const recut = yield* layout.recut(box ?? field.bounds.clone().expandByScalar(field.cellMetres), stage(0, STAGES.cut));
  const detached = recut.cellIndices.flatMap((index) => patches.detach(index));
  const disturbed = yield* regroup(parts, recut);

  const traced: Int32Array[] = [];
  for (const [n, probe] of recut.added.entries()) {
    traced.push(tracer.traceAll(probe));
    yield stage(STAGES.cut, STAGES.trace)(n / recut.added.length);
  }
  const relinked: number[] = [];
  for (const brick of box ? bricksNear(parts, box, RETRACE_CELLS.near) : [])
    yield* retrace(parts, brick, box as Box3, true, relinked);

  const found = yield* describe(parts, recut.box, stage(STAGES.trace, STAGES.describe));
  yield* lamps.lightNew(box && recut.box, stage(STAGES.describe, STAGES.light));
  yield* glows.retrace(box && recut.box.clone().expandByScalar(SKIN_METRES));
  for (const zone of found) yield radiosity.lightPatches(zone);

  for (const [n, probe] of recut.added.entries()) probes.links[probe] = traced[n];
  relink(parts, relinked, disturbed);
  for (const patch of detached) patches.retire(patch);
  for (const zone of disturbed) {
    zone.isUnlinked = true;
    radiosity.disturb(zone);
    if (box) radiosity.link(zone);
    if (box) radiosity.bereft.add(zone);
  }
}

/** Follows a `rebuild` with the rays from farther off. */
export function* retraceFar(parts: SolverParts, box: Box3): Work<void> {
  const near = new Set(bricksNear(parts, box, RETRACE_CELLS.near));
  for (const brick of bricksNear(parts, box, RETRACE_CELLS.far)) {
    if (near.has(brick)) continue;
    const [relinked, disturbed] = [[] as number[], new Set<Zone>()];
    // It must not wait between tracing and linking, as a rebuild may come between.
    for (const _ of retrace(parts, brick, box, false, relinked));
    relink(parts, relinked, disturbed);
    for (const zone of disturbed) {
      zone.isUnlinked = true;
      parts.radiosity.disturb(zone);
    }
    yield;
  }
}

/** After a mesh has got another material, tint or glow. */
export function* refinish(parts: SolverParts, covering: Covering): Work<void> {
  const { layout, zones, surfaces, finishes, glows, lampLight } = parts;
  const [from, to, normal] = [new Vector3(), new Vector3(), new Vector3()];
  yield* glows.survey(covering);
  for (const { box } of surfaces.placementsOf(new Set([covering.mesh]))) {
    box.expandByScalar(3 * SKIN_METRES);
    for (const zone of layout.bricksIn(box).flatMap((brick) => zones.inBrick(brick))) {
      for (const patch of zone.patches) {
        if (!patch.box.intersectsBox(box)) continue;
        const coats = Array.from({ length: patch.samples.length / 6 }, (_, n) => {
          normal.fromArray(patch.samples, 6 * n + 3).multiplyScalar(SKIN_METRES);
          to.fromArray(patch.samples, 6 * n)
            .add(patch.box.min)
            .sub(normal);
          const hit = surfaces.nearest(from.copy(to).addScaledVector(normal, 2), to, 1 - 1e-6);
          return hit ? finishes.coatsAt(hit, from.lerp(to, hit.t)) : [];
        });
        patch.setCoats(coats.flat());
        lampLight.changed.add(zone);
        yield;
      }
    }
  }
}

/** Takes away the probes that have gone, and sorts the rest into zones. Returns those zones. */
function* regroup(parts: SolverParts, { removed, bricks }: Recut): Work<Set<Zone>> {
  const { probes, patches, zones, radiosity } = parts;
  for (const probe of removed) {
    for (const link of probes.links[probe] ?? []) patches.unlink(link >> NEARNESS_BITS);
    probes.remove(probe);
  }
  for (const brick of bricks) zones.groupProbes(brick);
  for (const brick of bricks) zones.groupPatches(brick);
  const regrouped = new Set([...bricks].flatMap((brick) => zones.inBrick(brick)));
  // A new part has no blend of its own yet.
  for (const zone of regrouped) radiosity.gathered.add(zone);
  yield;
  return regrouped;
}

/** Finishes the patches that rays have found, and widens `region` to hold them. Returns their zones. */
function* describe(
  { field, probes, patches, zones, tracer, effort }: SolverParts,
  region: Box3,
  onProgress: Progress,
): Work<Zone[]> {
  const bricks = new Set<number>();
  const total = patches.draftCount;
  for (let patch = patches.finishDraft(); patch !== undefined; patch = patches.finishDraft()) {
    bricks.add(zones.get(probes.zones[field.corners[8 * patch.part]]).brick);
    region.union(patch.box);
    tracer.inspect(patch);
    effort.spent += 8;
    yield onProgress(1 - patches.draftCount / total);
  }
  for (const brick of bricks) zones.groupPatches(brick);
  return [...bricks].flatMap((brick) => zones.inBrick(brick));
}

/** The nearest first. */
function bricksNear({ layout, field }: SolverParts, box: Box3, cells: number): number[] {
  const [middle, bricks] = [
    box.getCenter(new Vector3()),
    layout.bricksIn(box.clone().expandByScalar(cells * field.cellMetres)),
  ];
  const metres = new Map(bricks.map((brick) => [brick, layout.boxOfBrick(brick).distanceToPoint(middle)]));
  return bricks.sort((a, b) => (metres.get(a) as number) - (metres.get(b) as number));
}

function* retrace(
  { zones, probes, tracer }: SolverParts,
  brick: number,
  box: Box3,
  mayAdd: boolean,
  relinked: number[],
): Work<void> {
  for (const zone of zones.inBrick(brick))
    for (const probe of zone.probes) if (probes.links[probe]) yield tracer.retrace(probe, box, mayAdd, relinked);
}

/** Adds to `disturbed` each zone in which a ray now meets something else. */
function relink({ probes, patches, zones }: SolverParts, relinked: readonly number[], disturbed: Set<Zone>): void {
  for (let n = 0; n < relinked.length; n += 3) {
    const [probe, ray, link] = [relinked[n], relinked[n + 1], relinked[n + 2]];
    const links = probes.links[probe] as Int32Array;
    if (links[ray] !== link) disturbed.add(zones.get(probes.zones[probe]));
    patches.unlink(links[ray] >> NEARNESS_BITS);
    links[ray] = link;
  }
}
