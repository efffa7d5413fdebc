import { Box3, Color, type Light, Vector3 } from 'three';
import type { Sensor } from '../light/sensor.js';
import { ObjectTracker } from '../scene/object-tracker.js';
import { isAmong, type Objects } from '../scene/walk.js';
import { Probe } from './probe.js';
import type { DiffuseSink, RegionListener, Reporter } from './sources.js';

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
/** An icosahedron's corners, whose mean is exact for harmonics of up to five bands. */
const ALL_WAYS = [-1, 1]
  .flatMap((a) =>
    [-GOLDEN_RATIO, GOLDEN_RATIO].flatMap((b) => [
      [0, a, b],
      [a, b, 0],
      [b, 0, a],
    ]),
  )
  .map((corner) => new Vector3(...corner).normalize());

const before = new Box3();

/** A scene's probes and probe grids. */
export class Probes {
  /** Those that are drawn. Where grids overlap, three takes the first of these that holds a surface. */
  drawn: Probe[] = [];
  private readonly all = new Set<Probe>();
  private hasChanged = false;
  private readonly lux = new Color();
  private readonly followed = new ObjectTracker<Light, Probe>(
    (light) => new Probe(light),
    (probe) => {
      this.all.delete(probe);
      this.hasChanged = true;
      this.onChange(probe.reach, true);
    },
  );

  constructor(
    private readonly reporter: Reporter,
    private readonly onChange: RegionListener,
  ) {}

  visit(light: Light): void {
    const probe = this.followed.markSeen(light);
    const { intensity } = probe;
    before.copy(probe.reach);
    if (!probe.update(this.reporter)) return;
    this.all.add(probe);
    this.hasChanged = true;
    this.onChange(before.union(probe.reach), intensity > 0 && probe.intensity <= intensity / 2);
  }

  /** Ends an update: probes that were not visited are gone. */
  finish(): void {
    this.followed.finish();
    if (!this.hasChanged) return;
    this.hasChanged = false;
    this.drawn = [...this.all]
      .filter(({ isDrawn }) => isDrawn)
      .sort((a, b) => b.priority - a.priority || b.light.id - a.light.id);
  }

  gather(sensor: Sensor, excluded: Objects | undefined, sink: DiffuseSink): void {
    const { drawn } = this;
    for (let i = 0; i < drawn.length; i++)
      if (excluded === undefined || !isAmong(drawn[i].light, excluded)) this.gatherAt(i, sensor, sink);
  }

  gatherOne(light: Light, sensor: Sensor, sink: DiffuseSink): void {
    const { drawn } = this;
    for (let i = 0; i < drawn.length; i++) if (drawn[i].light === light) this.gatherAt(i, sensor, sink);
  }

  private gatherAt(rank: number, { position, normal, hasNormal }: Sensor, sink: DiffuseSink): void {
    const { lux } = this;
    const probe = this.drawn[rank];
    if (probe.intensity === 0 || !probe.reach.containsPoint(position)) return;
    const count = hasNormal ? 1 : ALL_WAYS.length;
    lux.r = lux.g = lux.b = 0;
    for (let i = 0; i < count; i++) {
      const way = hasNormal ? normal : ALL_WAYS[i];
      if (!probe.isGrid || this.gridAt(position, way) === probe) probe.addTo(lux, position, way);
    }
    lux.r /= count;
    lux.g /= count;
    lux.b /= count;
    sink.addDiffuse(probe.light, lux);
  }

  private gridAt(position: Vector3, normal: Vector3): Probe | undefined {
    const { drawn } = this;
    for (let i = 0; i < drawn.length; i++) if (drawn[i].isGrid && drawn[i].holds(position, normal)) return drawn[i];
    return undefined;
  }
}
