// Ways from one terrace to another. Each is walked on a smooth, hidden deck.
import { type BufferGeometry, MathUtils } from 'three';
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { plate } from '../../../shared/art/shapes.js';
import type { Decking } from '../../rules/parts.js';
import { F, type Finish, stone } from '../props/finishes.js';
import { beam, box, column, fractions, pole, sheet, turned } from '../props/forms.js';
import { Prop } from '../props/prop.js';
import type { Gap } from './cliffs.js';
import type { Landscape, Place } from './landscape.js';
import { blotch } from './plan.js';

const BALUSTRADE = stone(0xe8e4d8);
const RISER_METRES = 0.25;
const ONION = [0.11, 0, 0.07, 0.06, 0.14, 0.17, 0.1, 0.28, 0, 0.4];

/** A straight way, in whose own frame it runs from the origin along +Z. */
class Span {
  readonly prop = new Prop();
  readonly lengthMetres: number;
  readonly riseMetres: number;
  private readonly from: Triple;
  private readonly turn: number;

  constructor(
    private readonly land: Landscape,
    from: Place,
    to: Place,
  ) {
    this.from = land.at(from);
    const [x, y, z] = land.at(to).map((metres, i) => metres - this.from[i]);
    [this.lengthMetres, this.riseMetres, this.turn] = [Math.hypot(x, z), y, Math.atan2(x, z)];
  }

  spotAt(across: number, along: number): Spot {
    const [sin, cos] = [Math.sin(this.turn), Math.cos(this.turn)];
    return [this.from[0] + across * cos + along * sin, this.from[2] - across * sin + along * cos];
  }

  /** Of the ground, above the span's start. */
  groundAt(across: number, along: number): number {
    const spot = this.spotAt(across, along);
    return (this.land.terraceAt(...spot)?.heightAt(...spot) ?? -Infinity) - this.from[1];
  }

  /** @param profile The deck's heights, each so far along. */
  lay(profile: readonly Spot[], half: number, footing: Decking, gap: Gap = 'crossing'): void {
    const { land, from, turn } = this;
    const rows = profile.map(([along, y]) => [half, -half].map((across): Triple => [across, y, along]));
    const deck = sheet(rows).rotateY(turn);
    land.deck(deck.translate(...from), footing);
    land.put(this.prop, from, { turn });
    land.keepClear([...this.spotAt(0, 0), ...this.spotAt(0, this.lengthMetres)], half + 0.7, gap);
  }
}

/** An outline of along, height, along, height…, as a slab this thick beside the span's middle. */
function sidePlate(outline: readonly number[], across: number, thickness: number, bevel = 0): BufferGeometry {
  return plate(outline, thickness, bevel)
    .rotateY(-Math.PI / 2)
    .translate(across, 0, 0);
}

/**
 * A stone flight between cheek walls. It stands on the lower terrace and climbs to the upper one's edge, so allow 1.5 m of run
 * for each metre of rise. A landing goes on from there to `head`, which should lie about a metre in.
 */
export function stairs(land: Landscape, foot: Place, head: Place, widthMetres = 3, finish = F.stone): void {
  const span = new Span(land, foot, head);
  const { prop, lengthMetres, riseMetres: rise } = span;
  const [half, { random }] = [widthMetres / 2, land];
  let run = 0.5;
  while (run < lengthMetres && [-half, 0, half].every((across) => span.groundAt(across, run) < rise - 0.2)) run += 0.05;
  if (rise > 0.9 * run) throw new Error(`The stairs at ${foot} climb ${rise} m in ${run} m. Move their foot back.`);
  const count = Math.round(rise / RISER_METRES);
  const tread = run / count;
  for (let step = 0; step < count; step++) {
    const joints = [-half, random(-0.5, 0.5) * half, half];
    const depth = step === count - 1 ? lengthMetres - run + tread / 2 : tread + 0.1;
    for (const i of [0, 1]) {
      const [x, top] = [(joints[i] + joints[i + 1]) / 2, ((step + 1) * rise) / count + random(0.01, 0.035)];
      const size = [joints[i + 1] - joints[i] - 0.03, 0.5, depth] as const;
      prop.addShaded(finish, random(0.72, 1), box([x, top - 0.5, (step + 0.5) * tread + depth / 2], size));
    }
  }
  for (const across of [-half - 0.22, half + 0.22]) {
    prop
      .addShaded(finish, 0.45, sidePlate([0, -1.5, run + 0.5, -1.5, run + 0.5, rise, run, rise, 0, 0], across, 0.44))
      .add(finish, beam([across, 0.14, 0], [across, rise + 0.14, run], 0.56, 0.3))
      .bar(sidePlate([-0.2, -0.4, run + 0.6, -0.4, run + 0.6, rise + 1.2, -0.2, 1.2], across, 0.44));
    for (let y = 0, row = 0; y < rise - 0.9; y += 0.6, row++)
      for (let along = run - 0.3 - 0.55 * (row % 2); along - 0.55 > ((y + 0.55) * run) / rise; along -= 1.15)
        prop.addShaded(finish, 0.5 + 0.3 * blotch(7 * along, 7 * y, 1), box([across, y, along], [0.54, 0.54, 1.08]));
    for (const place of [[across, 0, 0] as const, [across, rise, run + 0.25] as const])
      prop.add(finish, turned(place, [0.46, -0.6, 0.44, 0.55, 0.3, 0.68, 0, 0.74], 4));
  }
  const profile: Spot[] = [
    [0, 0.01],
    [run, rise + 0.02],
    [lengthMetres, rise + 0.02],
  ];
  span.lay(profile, half + 0.2, 'stone', 'opening');
}

interface BridgeOptions {
  readonly widthMetres?: number;
  /** How far its middle is humped. Keep it under an eighth of the length. */
  readonly archMetres?: number;
  /** Of its rails and trestles. With `null` it has no rails, as a boardwalk. */
  readonly frame?: Finish | null;
  readonly planks?: Finish;
  /** How far its trestles reach down. */
  readonly depthMetres?: number;
}

function humped({ lengthMetres, riseMetres }: Span, archMetres: number): (along: number) => number {
  return (along) => {
    const part = along / lengthMetres;
    return 0.05 + riseMetres * part + 4 * archMetres * part * (1 - part);
  };
}

/** How far along a span each of its posts is. */
function baysOf({ lengthMetres }: Span): number[] {
  return fractions(Math.max(1, Math.round(lengthMetres / 1.7))).map((part) => part * lengthMetres);
}

/** Two rails along each side, on posts. Those at the ends have gilt finials. */
function addRailings(span: Span, heightAt: (along: number) => number, half: number, finish: Finish, girth = 1): void {
  const [{ prop }, bays] = [span, baysOf(span)];
  for (const [i, along] of bays.entries())
    for (const across of [-half, half]) {
      const on = (metres: number, up: number): Triple => [across, heightAt(metres) + up, metres];
      const rail = (up: number, width: number, depth = width): BufferGeometry =>
        beam(on(bays[i - 1] - 0.02, up), on(along + 0.02, up), width, depth);
      const isEnd = i === 0 || i === bays.length - 1;
      prop.add(
        finish,
        pole(on(along, -0.2), on(along, isEnd ? 1.1 : 0.8 + 0.5 * (girth - 1)), girth * (isEnd ? 0.14 : 0.08)),
      );
      if (isEnd) prop.add(F.gold, turned(on(along, 1.1), ONION, 6));
      if (i > 0) prop.add(finish, rail(0.84, 0.14 * girth), rail(0.42, 0.08 * girth)).bar(rail(0.5, 0.1, 1));
    }
}

/** A timber bridge on trestles. Each end lies about a metre in from its terrace's edge, or has a height of its own. */
export function bridge(land: Landscape, from: Place, to: Place, options: BridgeOptions = {}): void {
  const { widthMetres = 2.8, archMetres = 0, frame = F.lacquer, planks = F.planks, depthMetres = 3 } = options;
  const span = new Span(land, from, to);
  const { prop, lengthMetres } = span;
  const [half, heightAt, { random }] = [widthMetres / 2, humped(span, archMetres), land];
  const on = (across: number, along: number, up = 0): Triple => [across, heightAt(along) + up, along];
  const boards = Math.round(lengthMetres / 0.42);
  for (let i = 0; i < boards; i++) {
    const across = random(-0.06, 0.06);
    const [near, far] = [i + 0.05, i + 0.95].map((end) => on(across, (end * lengthMetres) / boards, -0.05));
    prop.addShaded(planks, random(0.66, 1), beam(near, far, widthMetres + 0.3, 0.1));
  }
  const bays = baysOf(span);
  const timber = frame ?? F.timber;
  for (const [i, along] of bays.entries()) {
    const isEnd = i === 0 || i === bays.length - 1;
    const hasTrestle = !frame || (!isEnd && Math.min(i, bays.length - 1 - i) % 2 === 0);
    if (hasTrestle) prop.add(timber, beam(on(-half - 0.4, along, -0.4), on(half + 0.4, along, -0.4), 0.2, 0.24));
    for (const across of [-half, half]) {
      const [splay, top] = [frame ? 1.25 : 1, on(across, along, frame ? -0.2 : random(0.15, 0.5))];
      if (hasTrestle) prop.add(timber, pole([splay * across, -depthMetres, along], top, frame ? 0.19 : 0.11));
      if (i > 0) prop.add(timber, beam(on(across, bays[i - 1], -0.24), on(across, along, -0.24), 0.22, 0.3));
    }
  }
  if (frame) addRailings(span, heightAt, half, frame);
  const profile = bays.map((along): Spot => [along, heightAt(along)]);
  span.lay(profile, half + 0.1, 'wood');
}

interface StoneBridgeOptions extends Pick<BridgeOptions, 'widthMetres' | 'archMetres' | 'depthMetres'> {
  readonly rails?: Finish;
  /** Its arch is half a circle, which the water makes whole. */
  readonly isMoon?: boolean;
}

/** One arch of masonry, ringed with pale stones. */
export function stoneBridge(land: Landscape, from: Place, to: Place, options: StoneBridgeOptions = {}): void {
  const { widthMetres = 3, archMetres = 0.8, depthMetres = 3, rails = BALUSTRADE, isMoon = false } = options;
  const span = new Span(land, from, to);
  const { prop, lengthMetres } = span;
  const [half, heightAt, { random }] = [widthMetres / 2, humped(span, archMetres), land];
  const joints = fractions(Math.round(lengthMetres / 0.9)).map((part) => part * lengthMetres);
  const crown = heightAt(lengthMetres / 2) - 0.6;
  const halfSpan = isMoon ? crown + depthMetres : 0.36 * lengthMetres;
  const soffit = (part: number, out = 0): [number, number] => [
    lengthMetres / 2 + (halfSpan + out) * Math.cos(Math.PI * part),
    -depthMetres + (crown + depthMetres + out) * Math.sin(Math.PI * part),
  ];
  const top = joints.flatMap((along) => [along, heightAt(along) - 0.08]);
  const under = fractions(11).flatMap((part) => soffit(part));
  prop.add(
    F.darkStone,
    sidePlate([0, -depthMetres, ...top, lengthMetres, -depthMetres, ...under], 0, widthMetres + 0.6),
  );
  for (let i = 0; i < 11; i++) {
    const [near, far] = [(i + 0.03) / 11, (i + 0.97) / 11];
    const voussoir = [soffit(near, -0.03), soffit(far, -0.03), soffit(far, 0.42), soffit(near, 0.42)].flat();
    prop.addShaded(BALUSTRADE, random(0.75, 1), sidePlate(voussoir, 0, widthMetres + 0.8));
  }
  for (const [i, far] of joints.slice(1).entries()) {
    const [near, joint] = [joints[i], random(-0.4, 0.4) * half];
    for (const side of [-1, 1]) {
      const across = (joint + side * (half + 0.4)) / 2;
      const [start, end] = [near + 0.02, far - 0.02].map((along): Triple => [across, heightAt(along) - 0.06, along]);
      prop.addShaded(F.stone, random(0.5, 0.8), beam(start, end, half + 0.36 - side * joint, 0.12));
    }
  }
  addRailings(span, heightAt, half + 0.12, rails, 1.4);
  const profile = joints.map((along): Spot => [along, heightAt(along)]);
  span.lay(profile, half + 0.2, 'stone');
}

/** Flat stones, close enough to be walked without a stride. The ends should be within 0.6 m of one height. */
export function steppingStones(land: Landscape, from: Place, to: Place, widthMetres: number, finish = F.stone): void {
  const span = new Span(land, from, to);
  const { prop, lengthMetres, riseMetres } = span;
  const { random } = land;
  const abreast = Math.max(1, Math.round(widthMetres / 1.3));
  const radius = (0.55 * widthMetres) / abreast;
  for (const [row, part] of fractions(Math.round(lengthMetres / (1.8 * radius))).entries())
    for (let i = 0; i < abreast; i++) {
      const across = (i - (abreast - 1) / 2 + (row % 2 ? 0.14 : -0.14)) * 1.9 * radius;
      const top = MathUtils.lerp(0, riseMetres, part) + random(0.02, 0.07);
      const slab = column(random, across, part * lengthMetres, [top - 3, top], radius * random(0.9, 1.04));
      prop.addShaded(finish, random(0.7, 1), slab);
    }
  const profile: Spot[] = [
    [0, 0.04],
    [lengthMetres, riseMetres + 0.04],
  ];
  span.lay(profile, Math.max(0.8, widthMetres / 2), 'stone');
}
