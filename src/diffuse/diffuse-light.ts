import { Box3, Color, type Layers, type Object3D, type Scene, Vector3 } from 'three';
import type { Sensor } from '../light/sensor.js';
import { tagsOf } from '../scene/tags.js';
import type { Objects } from '../scene/walk.js';
import type { FinishedWalk } from './bounce-field.js';
import { BouncedLight } from './bounced-light.js';
import { EnvironmentLight } from './environment-light.js';
import { MappedFloors } from './mapped-floors.js';
import { Probes } from './probes.js';
import type { DiffusePart, DiffuseSink, MapSource, RegionListener, Reporter } from './sources.js';

const EVERYWHERE = new Box3(new Vector3().setScalar(-Infinity), new Vector3().setScalar(Infinity));

/** Diffuse light, for those who only look. */
export type DiffuseQueries = Pick<
  DiffuseLight,
  'isPresent' | 'subscribe' | 'environmentLux' | 'hasLocalLight' | 'gatherLocal' | 'bounce'
>;

/** Told of a region in which readings may have changed: by which part of the light, and whether that has faded to half. */
export type DiffuseListener = (region: Box3, part: DiffusePart, hasFaded: boolean) => void;

/** three takes the environment of the scene that it renders, which is the outermost. */
function sceneAround(object: Object3D | null): Scene | undefined {
  return object
    ? (sceneAround(object.parent) ?? ((object as Scene).isScene ? (object as Scene) : undefined))
    : undefined;
}

/** The light that comes from images and probes: the environment, light maps and probe grids. */
export class DiffuseLight {
  /** Whether a reading can get any. */
  isPresent = false;
  readonly floors: MappedFloors;
  readonly probes: Probes;
  readonly bounce: BouncedLight;
  readonly environment = new EnvironmentLight();

  private source: MapSource | undefined = undefined;
  private readonly listeners = new Set<DiffuseListener>();
  private readonly lux = new Color();

  constructor(
    layers: Layers,
    private readonly reporter: Reporter,
  ) {
    this.floors = new MappedFloors((mesh) => (mesh.layers.mask & layers.mask) !== 0, reporter, this.tell);
    this.probes = new Probes(reporter, this.tell);
    this.bounce = new BouncedLight(reporter, this.notify);
  }

  /** Ends an update, in which `floors` has visited each mesh and `probes` each probe. */
  finish(root: Object3D, walk?: FinishedWalk): void {
    const { environment, floors, probes } = this;
    floors.finish(root);
    probes.finish();
    this.bounce.finish(root, walk);
    this.followEnvironment(sceneAround(root));
    this.isPresent = environment.map !== undefined || this.hasLocalLight || this.bounce.source !== undefined;
  }

  /** What the environment gives a reading with no normal. */
  get environmentLux(): Readonly<Color> {
    return this.environment.mean;
  }

  /** Whether there are light maps, floors' own environments or probes. */
  get hasLocalLight(): boolean {
    return this.floors.isActive || this.probes.drawn.length > 0;
  }

  /** Tells of changes to readings that have no normal. Returns the function that unsubscribes. */
  subscribe(listener: DiffuseListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /**
   * @param ignore These are no floor.
   * @param excluded These probes do not shine.
   */
  gather(sensor: Sensor, ignore: Objects | undefined, excluded: Objects | undefined, sink: DiffuseSink): void {
    const { environment } = this;
    const isReplaced = this.gatherLocal(sensor, ignore, excluded, sink);
    if (this.bounce.gather(sensor, sink) || isReplaced || environment.map === undefined) return;
    const lux = sensor.hasNormal ? environment.evaluate(sensor.normal, this.lux) : environment.mean;
    sink.addDiffuse(this.source as MapSource, lux);
  }

  /** As `gather`, without the scene's environment and the bounce. Returns whether a floor's own takes the place of that. */
  gatherLocal(sensor: Sensor, ignore: Objects | undefined, excluded: Objects | undefined, sink: DiffuseSink): boolean {
    const { floors, probes } = this;
    const isReplaced = floors.isActive && floors.gather(sensor.position, ignore, sink);
    if (probes.drawn.length > 0) probes.gather(sensor, excluded, sink);
    return isReplaced;
  }

  private followEnvironment(scene: Scene | undefined): void {
    const { environment } = this;
    const texture = scene?.environment && tagsOf(scene).measured !== false ? scene.environment : null;
    if (!texture && environment.map === undefined) return;
    const { mean } = environment;
    const before = this.lux.copy(mean);
    if (scene && this.source?.object !== scene) this.source = { kind: 'environment', object: scene };
    const { environmentIntensity = 1, environmentRotation } = scene ?? ({} as Scene);
    environment.describe(texture, environmentIntensity, environmentRotation, this.source as MapSource, this.reporter);
    if (mean.equals(before)) return;
    this.notify(EVERYWHERE, 'environment', false);
  }

  private readonly tell: RegionListener = (region, hasFaded) => this.notify(region, 'maps', hasFaded);

  private readonly notify: DiffuseListener = (region, part, hasFaded) => {
    if (!region.isEmpty()) for (const listener of this.listeners) listener(region, part, hasFaded);
  };
}
