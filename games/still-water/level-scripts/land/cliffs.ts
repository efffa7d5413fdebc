// The terraces' sides: layered rock, columns of basalt, or a battered wall.
import { MathUtils, Vector2 } from 'three';
import type { Triple } from '../../../shared/art/kit.js';
import type { Random } from '../../../shared/random.js';
import { F, type Finish } from '../props/finishes.js';
import { box, column, crag, loft, sheet } from '../props/forms.js';
import { Prop } from '../props/prop.js';
import type { Station } from './outline.js';
import type { Plan, Terrace } from './plan.js';

/** With no ground below it, a cliff ends this far down, in the mist. */
const DEPTH_METRES = 13;
const MIN_DROP_METRES = 0.25;
/** A lesser step is edged with boulders: strata would lie in it as slivers, and it would not look as if it barred the way. */
const MIN_CLIFF_METRES = 1.1;
const REMOTE_METRES = 17;
/** Above ground that is walked, rock stands out no further than this. */
const FOOT_METRES = 0.7;
/** The camera never sees a face that looks further toward −Z. */
const MIN_SEEN_Z = -0.72;
const COURSE = { heightMetres: 0.6, blockMetres: 1.25, batter: 0.13, maxCount: 9 };

/** No boulder stands in a bridge's `crossing`. At an `opening`, for stairs or a fall, no rock stands out at all. */
export type Gap = 'crossing' | 'opening';

interface Drop extends Station {
  readonly top: number;
  readonly foot: number;
  /** How much of it is out of the water. */
  readonly shownMetres: number;
  readonly isOverWalk: boolean;
  /** What its rock is added to. */
  readonly prop: Prop;
}

/** A place beside a drop: `along` is to the right of one who looks at its face. */
function beside({ point, outward }: Station, along: number, y: number, out: number): Triple {
  return [point.x + out * outward.x + along * outward.y, y, point.y + out * outward.y - along * outward.x];
}

export class Cliffs {
  readonly prop = new Prop();
  /** The rock that is not beside the way. It need cast no shadow, as the plain face behind it does. */
  readonly outerRock = new Prop();

  constructor(
    private readonly plan: Plan,
    private readonly rock: Finish,
    private readonly random: Random,
    private readonly gapAt: (point: Vector2) => Gap | undefined,
  ) {
    for (const terrace of plan.terraces) {
      if (terrace.edge === 'bank') continue;
      this.back(terrace);
      if (terrace.edge !== 'masonry') this.edgeWithBoulders(terrace);
      this[terrace.edge === 'rock' ? 'strata' : terrace.edge](terrace);
    }
  }

  private dropAt(terrace: Terrace, station: Station): Drop {
    const top = terrace.heightAt(station.point.x, station.point.y);
    const [near, far] = [0.15, 1.1].map((out) => {
      const [x, , z] = beside(station, 0, 0, out);
      const below = this.plan.terraceAt(x, z, terrace);
      return { y: below?.heightAt(x, z) ?? top - DEPTH_METRES, isWalked: Boolean(below?.isWalked) };
    });
    const foot = near.y > top - MIN_DROP_METRES ? near.y : Math.min(near.y, far.y);
    const isOverWalk = near.isWalked || far.isWalked;
    const shownMetres = top - Math.max(foot, this.plan.waterUnder(...beside(station, 0, top, 0.6)));
    const prop = isOverWalk || terrace.isWalked ? this.prop : this.outerRock;
    return { ...station, top, foot, shownMetres, isOverWalk, prop };
  }

  private isDressed({ point, outward, shownMetres }: Drop): boolean {
    return shownMetres > MIN_CLIFF_METRES && outward.y > MIN_SEEN_Z && this.gapAt(point) !== 'opening';
  }

  /** What is seldom seen is made of larger pieces. */
  private isRemote({ point }: Station): boolean {
    return this.plan.metresToPath(point.x, point.y) > REMOTE_METRES;
  }

  /** A plain face behind the rest, which stops the light, and a collider along its foot. */
  private back(terrace: Terrace): void {
    const { outline, edge } = terrace;
    const stations = edge === 'masonry' ? sidesOf(terrace, 1.5).flatMap(({ ends }) => ends) : outline.stations(1.5);
    const drops = stations.map((station) => this.dropAt(terrace, station));
    for (const [i, right] of drops.entries()) {
      const pair = [drops[(i + 1) % drops.length], right];
      if (pair.every(({ top, foot }) => top - foot < MIN_DROP_METRES)) continue;
      const low = Math.min(...pair.map(({ foot }) => foot)) - 0.4;
      const face = (out: number, topOf: (drop: Drop) => number): Triple[][] => [
        pair.map((drop) => beside(drop, 0, low, out)),
        pair.map((drop) => beside(drop, 0, topOf(drop), out)),
      ];
      const lip = pair.map((drop) => beside(drop, 0, drop.top - 0.12, -0.6));
      const finish = edge === 'masonry' ? F.darkStone : this.rock;
      this.prop.addShaded(finish, 0.5, sheet([...face(0, ({ top }) => top - 0.03), lip]));
      if (pair.some(({ isOverWalk }) => isOverWalk) && pair.every(({ top, foot }) => top - foot > 1.2))
        this.prop.bar(sheet(face(0.45, ({ top, foot }) => Math.min(top - 0.8, foot + 1.5))));
    }
  }

  /** They stand on the side that is not walked. They are tall where the way ends on dry land, and low along a shore. */
  private edgeWithBoulders(terrace: Terrace): void {
    const { random } = this;
    const { outline, isWalked } = terrace;
    for (let [metres, half] = [0, 1]; metres < outline.lengthMetres; metres += 1.65 * half) {
      const drop = this.dropAt(terrace, outline.stationAt(metres));
      const { point, top, foot, shownMetres } = drop;
      const [x, , z] = beside(drop, 0, 0, 0.15);
      const isShore = shownMetres < top - foot;
      const endsWay = !isShore && isWalked !== Boolean(this.plan.terraceAt(x, z, terrace)?.isWalked);
      const isStep = shownMetres > (endsWay ? -0.02 : MIN_DROP_METRES) && shownMetres <= MIN_CLIFF_METRES;
      half = random(0.65, 1.1) * (this.isRemote(drop) ? 1.8 : 1);
      if (!isStep || this.gapAt(point) || this.overhangs(drop, half)) continue;
      const height = shownMetres + (isWalked && endsWay ? random(0.45, 0.95) : random(0.15, 0.55));
      const place = beside(drop, 0, top - shownMetres, (isWalked ? 0.6 : -0.2) * half);
      drop.prop.addShaded(this.rock, random(0.65, 1), crag(random, [half, height, half], 5).translate(...place));
    }
  }

  /** Whether a boulder here would hang over a greater drop beside it, as at the lip of a fall. */
  private overhangs(drop: Drop, half: number): boolean {
    return [-half, half].some((along) => {
      const [x, y, z] = beside(drop, along, drop.top, 0.5 * half);
      const ground = this.plan.terraceAt(x, z)?.heightAt(x, z) ?? -Infinity;
      return y - Math.max(ground, this.plan.waterUnder(x, y, z)) > 2 * MIN_CLIFF_METRES;
    });
  }

  /** Buttresses of bevelled blocks, each standing out from the one above. */
  private strata(terrace: Terrace): void {
    const { random } = this;
    const { outline, isWalked } = terrace;
    for (let [metres, half] = [0, 1]; metres < outline.lengthMetres; metres += 0.8 * half) {
      half = isWalked ? random(0.9, 1.7) : random(1.2, 2.4);
      if (this.isRemote(outline.stationAt(metres))) half *= 1.7;
      metres += 0.8 * half;
      const drop = this.dropAt(terrace, outline.stationAt(metres, 2 * half));
      if (!this.isDressed(drop)) continue;
      const height = drop.top - drop.foot;
      let top = drop.top - random(0.05, Math.min(0.4, 0.3 * height));
      if (!isWalked && random() < 0.25) top += random(0.3, 0.8) * Math.min(1, height);
      for (let [layer, out] = [0, random(0.3, 0.7)]; top > drop.foot + 0.15; layer++, out += random(0.15, 0.65)) {
        const thickness = random(1, 2) * 1.5 ** layer;
        const foot = top - thickness < drop.foot + 0.6 ? drop.foot : top - thickness;
        this.buttress(drop, half, [foot - 0.4, top], drop.isOverWalk ? Math.min(out, FOOT_METRES + 0.1 * layer) : out);
        top = foot;
      }
    }
  }

  private buttress(drop: Drop, half: number, [foot, top]: number[], out: number): void {
    const { random } = this;
    const shift = random(-0.25, 0.25) * half;
    const corners = [
      [-1, -0.7],
      [random(-0.95, -0.7), out * random(0.45, 0.9)],
      [random(-0.35, 0.35), out * random(0.95, 1.2)],
      [random(0.7, 0.95), out * random(0.45, 0.9)],
      [1, -0.7],
    ];
    const bevel = Math.min(0.3, 0.2 * (top - foot));
    const ring = (yOf: () => number, inset: number): Triple[] =>
      corners.map(([along, reach]) =>
        beside(drop, shift + along * (half - inset), yOf(), reach > 0 ? reach - inset : reach),
      );
    const shape = loft([
      ring(() => foot, random(0, 0.2)),
      ring(() => top - bevel * random(0.6, 1.8), 0),
      ring(() => top, 0.7 * bevel),
    ]);
    drop.prop.addShaded(this.rock, random(0.72, 1), shape);
  }

  private columns(terrace: Terrace): void {
    const { random } = this;
    for (const station of terrace.outline.stations(terrace.isWalked ? 1.05 : 1.3)) {
      const drop = this.dropAt(terrace, station);
      if (!this.isDressed(drop)) continue;
      const { top, foot, isOverWalk } = drop;
      const radius = terrace.isWalked ? 0.66 : 0.84;
      const rows = [
        [-0.1, terrace.isWalked ? top - random(0.04, 0.3) : top + random(-0.4, 0.7) * Math.min(1, top - foot)],
      ];
      if (!isOverWalk && !this.isRemote(drop) && random() < 0.7)
        rows.push([1.2 * radius, top - random(0.2, 0.75) * Math.min(7, top - foot)]);
      for (const [row, [out, y]] of rows.entries()) {
        const [x, , z] = beside(drop, 0.55 * row, 0, out + random(-0.12, 0.12));
        drop.prop.addShaded(this.rock, random(0.42, 0.72), column(random, x, z, [foot - 0.4, y], radius));
      }
    }
  }

  private masonry(terrace: Terrace): void {
    const { random } = this;
    for (const { ends, widthMetres } of sidesOf(terrace, COURSE.blockMetres)) {
      const middle = { point: ends[0].point.clone().lerp(ends[1].point, 0.5), outward: ends[0].outward };
      const drop = this.dropAt(terrace, middle);
      const { top, foot, outward } = drop;
      if (top - foot < MIN_DROP_METRES || this.gapAt(middle.point) === 'opening') continue;
      const lay = (finish: Finish, along: number, y: number, out: number, size: Triple): void => {
        const shape = box([0, 0, 0], size).rotateY(Math.atan2(outward.x, outward.y));
        this.prop.addShaded(finish, random(0.7, 1), shape.translate(...beside(drop, along, y, out)));
      };
      lay(F.stone, 0, top - random(0.24, 0.27), -0.14, [widthMetres - 0.05, 0.3, 0.72]);
      if (outward.y < MIN_SEEN_Z) continue;
      for (let course = 1; course <= COURSE.maxCount; course++) {
        const y = top - 0.26 - course * COURSE.heightMetres;
        if (y + COURSE.heightMetres < foot) break;
        const [along, out] = [(course % 2 ? -0.2 : 0.2) * widthMetres, COURSE.batter * course * COURSE.heightMetres];
        lay(F.darkStone, along, y, out - 0.3 + random(0, 0.07), [widthMetres - 0.06, COURSE.heightMetres - 0.05, 0.8]);
      }
    }
  }
}

/** A polygon's straight sides, cut into lengths of about so many metres. */
function sidesOf({ outline: { points } }: Terrace, metres: number): { ends: Station[]; widthMetres: number }[] {
  return points.slice(1).flatMap((to, i) => {
    const from = points[i];
    const count = MathUtils.clamp(Math.round(from.distanceTo(to) / metres), 1, Infinity);
    const outward = new Vector2(to.y - from.y, from.x - to.x).normalize();
    return Array.from({ length: count }, (_, k) => ({
      ends: [k, k + 1].map((end) => ({ point: from.clone().lerp(to, end / count), outward })),
      widthMetres: from.distanceTo(to) / count,
    }));
  });
}
