import { Box3, Color, type Mesh, type Object3D, Vector3 } from 'three';
import type { BounceField } from '../diffuse/bounce-field.js';
import { isPainted } from '../paint/description.js';
import { Shaft } from '../rays/shaft.js';
import { tagsOf } from '../scene/tags.js';
import { isShown, isUnder, type Objects } from '../scene/walk.js';
import type { Work } from '../scene/work.js';
import { Cost, type Effort } from './effort.js';
import type { Finish } from './finish.js';
import type { Covering } from './finishes.js';
import { type Facet, surveyGlow } from './glow-survey.js';
import type { Layout } from './layout.js';
import type { Probes } from './probes.js';
import type { Radiosity } from './radiosity.js';
import type { Surfaces } from './surfaces.js';
import { NO_BRICK, NOWHERE, Zone, type Zones } from './zones.js';

/** A glow is followed until it gives this little, head on, or for so many cells. */
const REACH = { lux: 0.01, cells: 24 };
/** A probe is taken to be at least this many cells from a glow. It stands for the air around it, not for its own spot. */
const SOFT_CELLS = 0.35;
const LIFT_METRES = 0.003;

/** A cell's worth of a small glowing surface. */
export class Glow {
  /** Stands for it among what zones see. */
  readonly zone = new Zone(NOWHERE, NO_BRICK);
  readonly nits = new Color(0, 0, 0);
  readonly probes = new Set<number>();
  readonly reachMetres: number;
  /** The brightness that its reach allows for. */
  readonly plannedNits: number;
  isShown = false;

  constructor(
    readonly finish: Finish,
    readonly facets: readonly Facet[],
    cellMetres: number,
  ) {
    this.plannedNits = finish.luminanceNits;
    const candela = this.plannedNits * Math.max(0, ...facets.map(({ area }) => area.length()));
    this.reachMetres = Math.min(Math.sqrt(candela / REACH.lux) + cellMetres, REACH.cells * cellMetres);
  }

  reach(): Box3 {
    return new Box3().setFromPoints(this.facets.map(({ point }) => point)).expandByScalar(this.reachMetres);
  }
}

/** How a probe sees a glow: the direction to it, times its solid angle. */
export interface Glimpse {
  readonly glow: Glow;
  readonly toward: Vector3;
}

/** Samples small glowing surfaces, such as neon, from each probe nearby. Rays would meet them by luck, in blotches. */
export class Glows {
  private readonly byMesh = new Map<Mesh, { readonly covering: Covering; readonly glows: readonly Glow[] }>();
  private readonly byFinish = new Map<Finish, Set<Mesh>>();
  /** The scene, as of the last `check`. */
  private root: Objects = [];
  private readonly shaft = new Shaft();
  private readonly position = new Vector3();
  private readonly travel = new Vector3();
  private readonly from = new Vector3();

  constructor(
    private readonly field: BounceField,
    private readonly layout: Layout,
    private readonly surfaces: Surfaces,
    private readonly probes: Probes,
    private readonly zones: Zones,
    private readonly radiosity: Radiosity,
    private readonly effort: Effort,
  ) {}

  has(mesh: Mesh): boolean {
    return this.byMesh.has(mesh);
  }

  /** Finds a mesh's glows again. The old ones shine until the new ones are ready. */
  *survey(covering: Covering): Work<void> {
    const { surfaces, field } = this;
    const { mesh } = covering;
    const glows: Glow[] = [];
    const spread: Finish[] = [];
    for (const finish of covering.glowing) {
      const isSpread = finish.glow === 'faint' || [mesh.material].flat().some(isPainted);
      const cells = isSpread ? undefined : yield* surveyGlow(surfaces, mesh, finish, field.cellMetres, this.effort);
      if (cells === undefined) spread.push(finish);
      for (const facets of cells ?? []) glows.push(new Glow(finish, facets, field.cellMetres));
    }
    for (const glow of glows) yield* this.trace(glow, undefined);
    covering.spread = spread;
    for (const glow of this.byMesh.get(mesh)?.glows ?? []) this.remove(mesh, glow);
    if (glows.length > 0) this.byMesh.set(mesh, { covering, glows });
    else this.byMesh.delete(mesh);
    for (const glow of glows) {
      this.byFinish.set(glow.finish, (this.byFinish.get(glow.finish) ?? new Set<Mesh>()).add(mesh));
      this.show(glow, this.shines(glow, covering));
    }
  }

  /** Switches each by what its mesh is now, even while the surfaces are held still. */
  check(root: Object3D): void {
    this.root = root;
    for (const { covering, glows } of this.byMesh.values())
      for (const glow of glows) if (this.shines(glow, covering) !== glow.isShown) this.show(glow, !glow.isShown);
  }

  /** After a finish has changed. Returns the meshes that it now outshines the reach of. */
  follow(finish: Finish): Mesh[] {
    return [...(this.byFinish.get(finish) ?? [])].filter((mesh) => {
      const glows = (this.byMesh.get(mesh)?.glows ?? []).filter((glow) => glow.finish === finish);
      for (const glow of glows) this.show(glow, glow.isShown);
      return finish.luminanceNits > 2 * glows[0].plannedNits;
    });
  }

  /** Traces again what passes through a box or ends in it or, with none, everything. */
  *retrace(box: Box3 | undefined): Work<void> {
    for (const glow of [...this.byMesh.values()].flatMap(({ glows }) => glows)) {
      this.effort.spent += 4 * Cost.CULL;
      if (!box || glow.reach().intersectsBox(box)) yield* this.trace(glow, box);
    }
  }

  private shines({ finish }: Glow, { mesh, finishes }: Covering): boolean {
    return isShown(mesh) && isUnder(mesh, this.root) && tagsOf(mesh).measured !== false && finishes.includes(finish);
  }

  private *trace(glow: Glow, through: Box3 | undefined): Work<void> {
    const { probes, position, shaft, layout } = this;
    const blocker = through && Float32Array.from([...through.min, ...through.max]);
    const around = glow.reach().expandByScalar(LIFT_METRES - glow.reachMetres);
    for (const brick of layout.bricksIn(glow.reach())) {
      for (const zone of this.zones.inBrick(brick)) {
        for (const probe of zone.probes) {
          position.fromArray(probes.positions, 3 * probe);
          this.effort.spent += 2 * Cost.CULL;
          shaft.around(around).to.set([...position, ...position]);
          if (blocker && !shaft.prepare().touches(blocker, 0)) continue;
          if (!probes.setGlimpse(probe, glow, this.glimpse(glow, probe))) continue;
          zone.isUnlinked = true;
          if (glow.isShown) this.radiosity.disturb(zone);
        }
        yield;
      }
    }
  }

  private glimpse({ facets, reachMetres }: Glow, probe: number): Vector3 | undefined {
    const { position, travel, from } = this;
    let toward: Vector3 | undefined;
    for (const { point, area } of facets) {
      const metres = travel.subVectors(position, point).length();
      const projected = area.dot(travel) / metres;
      if (!(projected > 0 && metres < reachMetres)) continue;
      from.copy(area).setLength(LIFT_METRES).add(point);
      if (this.surfaces.nearest(from, position, (probe * 0.6180339887498949) % 1)) continue;
      const window = 1 - (metres / reachMetres) ** 4;
      const steradians =
        (window * projected) / (metres ** 2 + area.length() / Math.PI + (SOFT_CELLS * this.field.cellMetres) ** 2);
      toward = (toward ?? new Vector3()).addScaledVector(travel, -steradians / metres);
    }
    return toward;
  }

  private show(glow: Glow, shines: boolean): void {
    const { zone, finish } = glow;
    const isNew = shines && !glow.isShown;
    glow.isShown = shines;
    const [before, now] = [
      glow.nits.toArray(),
      glow.nits
        .copy(finish.nits)
        .multiplyScalar(shines ? 1 : 0)
        .toArray(),
    ];
    const change = Math.max(...now.map((nits, channel) => Math.abs(nits - before[channel])));
    this.radiosity.setSourceNits(zone, shines ? finish.luminanceNits : 0, change);
    // Those who see it for the first time are not yet known to.
    if (isNew) for (const probe of glow.probes) this.radiosity.disturb(this.zones.get(this.probes.zones[probe]));
  }

  private remove(mesh: Mesh, glow: Glow): void {
    const meshes = this.byFinish.get(glow.finish);
    if (meshes?.delete(mesh) && meshes.size === 0) this.byFinish.delete(glow.finish);
    for (const probe of glow.probes) {
      const zone = this.zones.get(this.probes.zones[probe]);
      this.probes.setGlimpse(probe, glow, undefined);
      zone.isUnlinked = true;
      this.radiosity.disturb(zone);
    }
  }
}
