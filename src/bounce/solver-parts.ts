import type { BounceField } from '../diffuse/bounce-field.js';
import { Display } from './display.js';
import type { Effort } from './effort.js';
import { Fading } from './fading.js';
import { Finishes } from './finishes.js';
import { Glows } from './glows.js';
import { LampLight } from './lamp-light.js';
import { Lamps } from './lamps.js';
import { Layout } from './layout.js';
import { Patches } from './patches.js';
import { Probes } from './probes.js';
import { Radiosity } from './radiosity.js';
import type { SceneView } from './scene-view.js';
import { SkyLight } from './sky-light.js';
import type { Surfaces } from './surfaces.js';
import { Tracer } from './tracer.js';
import { Zones } from './zones.js';

/** What works out one field. */
export class SolverParts {
  readonly surfaces: Surfaces;
  readonly probes: Probes;
  readonly layout: Layout;
  readonly finishes: Finishes;
  readonly patches: Patches;
  readonly zones: Zones;
  readonly tracer: Tracer;
  readonly lampLight: LampLight;
  readonly lamps: Lamps;
  readonly sky: SkyLight;
  readonly radiosity: Radiosity;
  readonly glows: Glows;
  readonly fading: Fading;
  readonly display: Display;

  constructor(
    readonly field: BounceField,
    scene: SceneView,
    readonly effort: Effort,
  ) {
    const { surfaces } = scene;
    this.surfaces = surfaces;
    const probes = new Probes(field);
    const layout = new Layout(field, surfaces, probes);
    this.finishes = new Finishes(surfaces);
    const patches = new Patches(field, this.finishes);
    const zones = new Zones(field, layout, probes, patches);
    [this.probes, this.layout, this.patches, this.zones] = [probes, layout, patches, zones];
    this.tracer = new Tracer(field, surfaces, probes, patches, effort);
    this.lampLight = new LampLight(field, layout, surfaces, patches, zones, scene.shares, effort);
    this.lamps = new Lamps(scene.lights, this.lampLight, zones, field.bounds);
    this.sky = new SkyLight(scene.lights, scene.diffuse, patches);
    this.radiosity = new Radiosity(field, probes, patches, zones, effort);
    this.fading = new Fading(probes, this.radiosity, effort);
    this.glows = new Glows(field, layout, surfaces, probes, zones, this.radiosity, effort);
    this.display = new Display(field, probes, zones, effort);
  }
}
