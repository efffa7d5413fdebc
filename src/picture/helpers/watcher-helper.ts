import { Color, type ColorRepresentation, Group, Vector3, type Vector3Like } from 'three';
import { LightMeter, type QueryOptions } from '../../meter/light-meter.js';
import { requireAmounts, requireNoOthers } from '../../options/checks.js';
import { DEFAULT_WATCHER_RULES, type WatcherRules } from '../../stealth/rules.js';
import type { BodySighting } from '../../stealth/see-body.js';
import { queryFrom, type View, ViewCone } from '../../stealth/view.js';
import { type AwarenessLevel, requireWatcher, type Seen, type Watcher } from '../../stealth/watcher.js';
import { ConeFootprint, type FootprintPoint } from './cone-footprint.js';
import { LineBatch } from './line-batch.js';
import { OverlayMesh } from './overlay-mesh.js';

/** One watcher, as a {@link WatcherHelper} is to show it. */
export interface ShownWatcher extends QueryOptions {
  /** Its state, which gives the colour. */
  readonly watcher: Watcher;
  /** Where it looks. */
  readonly view: View;
  /** Default: the default rules. */
  readonly rules?: WatcherRules;
  /** What was given to its last step. Leave it out to draw the cone alone. */
  readonly seen?: Seen;
}

/** The second argument of `new WatcherHelper`. */
export interface WatcherHelperOptions extends Partial<Pick<WatcherHelper, 'opacity' | 'raysPerUpdate'>> {
  /** For each level. Default: green, yellow, orange and red. */
  readonly colors?: Partial<Record<AwarenessLevel, ColorRepresentation>>;
}

const DEFAULT_COLORS = { unaware: 0x58e0a0, suspicious: 0xffe14d, searching: 0xff9626, alerted: 0xff3030 };
const LIFT_METRES = 0.04;
/** The share of its opacity that a cone keeps where sight is weakest, so that its end can be seen. */
const MIN_STRENGTH = 0.25;
/** In a composer, or on WebGPU, this gives a cone over dim floor the strength that it has on a WebGL canvas. */
const LINEAR_OPACITY = 0.45;
const RING = Array.from({ length: 25 }, (_, i) =>
  new Vector3().setFromCylindricalCoords(0.3, (i * Math.PI) / 12, LIFT_METRES),
);

/**
 * Draws on the ground where each watcher would see a body, cut by what blocks its view and coloured by its awareness.
 * It is fainter where sight is weak, and where a crouch would hide. Add it to the scene's root.
 *
 * ```ts
 * const cones = new WatcherHelper(meter);
 * scene.add(cones);
 * cones.update([{ watcher, view, rules, seen, ignore: [guard, player] }]); // each frame
 * ```
 */
export class WatcherHelper extends Group {
  /** Of a cone where sight is best, from 0 to 1. Default 0.35. */
  opacity: number;
  /** Once an update has cast this many rays, the other cones keep their shapes until their turn. Default 8,000: about four cones. */
  raysPerUpdate: number;
  /** For each level. Change them in place. */
  readonly colors: Record<AwarenessLevel, Color>;
  private readonly fill = new OverlayMesh(LINEAR_OPACITY);
  private readonly lines = new LineBatch(true);
  private readonly footprints: (ConeFootprint | undefined)[] = [];
  private nextTurn = 0;

  constructor(
    /** Whose blockers cut the cones. */
    readonly meter: LightMeter,
    { opacity = 0.35, raysPerUpdate = 8000, colors = {}, ...others }: WatcherHelperOptions = {},
  ) {
    super();
    if (!(meter instanceof LightMeter)) throw new TypeError('WatcherHelper needs a LightMeter.');
    requireNoOthers(others, 'opacity, raysPerUpdate, colors');
    const { unaware, suspicious, searching, alerted, ...unknown } = { ...DEFAULT_COLORS, ...colors };
    requireNoOthers(unknown, Object.keys(DEFAULT_COLORS).join(', '));
    requireAmounts({ opacity, raysPerUpdate });
    this.opacity = opacity;
    this.raysPerUpdate = raysPerUpdate;
    this.colors = {
      unaware: new Color(unaware),
      suspicious: new Color(suspicious),
      searching: new Color(searching),
      alerted: new Color(alerted),
    };
    this.lines.raycast = () => {};
    this.add(this.fill, this.lines);
  }

  /** Shows these watchers and no others. Call it each frame, after the meter's update, and keep them in the same order. */
  update(watchers: readonly ShownWatcher[]): void {
    if (!Array.isArray(watchers)) throw new TypeError('WatcherHelper.update needs a list: [{ watcher, view }].');
    for (const { watcher } of watchers) requireWatcher(watcher);
    this.trace(watchers);
    for (const [i, shown] of watchers.entries()) {
      const color = this.colorOf(shown);
      this.drawCone(this.footprints[i] as ConeFootprint, color);
      this.drawSeen(shown, color);
    }
    this.fill.flush();
    this.lines.flush();
  }

  /** Frees the GPU's memory. */
  override dispose(): void {
    this.fill.dispose();
    this.lines.dispose();
  }

  private trace(watchers: readonly ShownWatcher[]): void {
    const { footprints, nextTurn } = this;
    const { length } = watchers;
    // In a list of another length, the shapes may be other watchers'.
    if (footprints.length !== length) footprints.splice(0, Infinity, ...watchers.map(() => undefined));
    let rayCount = 0;
    for (let turn = 0; turn < length; turn++) {
      const i = (nextTurn + turn) % length;
      if (turn > 0 && rayCount >= this.raysPerUpdate && footprints[i]) break;
      const { view, rules = DEFAULT_WATCHER_RULES, ignore } = watchers[i];
      const footprint = new ConeFootprint(this.meter, new ViewCone(view, rules), queryFrom(view, { ignore }));
      footprints[i] = footprint;
      rayCount += footprint.rayCount;
      this.nextTurn = i + 1;
    }
  }

  /** Its level's colour, on the way to the next as awareness nears that. */
  private colorOf({ watcher: { awareness, level }, rules = DEFAULT_WATCHER_RULES }: ShownWatcher): Color {
    const { unaware, suspicious, searching, alerted } = this.colors;
    const { suspiciousAt, searchingAt } = rules;
    const toward = (from: Color, to: Color, low: number, high: number): Color =>
      from.clone().lerp(to, 0.5 * Math.min(1, Math.max(0, (awareness - low) / (high - low))));
    if (level === 'unaware') return toward(unaware, suspicious, 0, suspiciousAt);
    if (level === 'suspicious') return toward(suspicious, searching, suspiciousAt, searchingAt);
    return level === 'searching' ? toward(searching, alerted, searchingAt, 1) : alerted;
  }

  private drawCone({ triangles, outline }: ConeFootprint, color: Color): void {
    const { positions, colors } = this.fill;
    const strengthOf = ({ acuity }: FootprintPoint): number => MIN_STRENGTH + (1 - MIN_STRENGTH) * acuity;
    // Where a crouch is seen too, two layers add up to the whole opacity.
    const layerOpacity = 1 - Math.sqrt(1 - Math.min(this.opacity, 1));
    for (const layer of triangles) {
      for (const point of layer) {
        positions.push(point.place.x, point.place.y + LIFT_METRES, point.place.z);
        colors.push(color.r, color.g, color.b, layerOpacity * strengthOf(point));
      }
    }
    for (let i = 0; i < outline.length; i += 2) {
      const ends = [outline[i], outline[i + 1]].map(({ place }) => place.clone().setY(place.y + LIFT_METRES));
      this.lines.path(ends, color, Math.min(1, this.opacity * (1 + 2 * strengthOf(outline[i]))));
    }
  }

  private drawSeen({ watcher, view, seen }: ShownWatcher, color: Color): void {
    if (seen === undefined) return;
    const { body, beam, lamps = [] } = seen;
    const inSight: Vector3Like[] = lamps.filter(({ isLit }) => !isLit).map(({ place }) => place);
    if (body && watcher.seesBody) inSight.push(...((body as BodySighting).points ?? [body.place]));
    if (beam && watcher.seesBeam) inSight.push(beam.place);
    for (const point of inSight) this.lines.path([new Vector3().copy(view.eye), new Vector3().copy(point)], color, 0.6);
    const { lead } = watcher;
    if (lead)
      this.lines.path(
        RING.map((offset) => offset.clone().add(lead.place)),
        color,
        1,
      );
  }
}
