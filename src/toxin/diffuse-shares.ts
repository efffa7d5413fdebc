import type { Color, Vector3 } from 'three';
import type { DiffuseQueries } from '../diffuse/diffuse-light.js';
import type { DiffuseSink } from '../diffuse/sources.js';
import { Sensor } from '../light/sensor.js';
import type { Objects } from '../scene/walk.js';

/**
 * The diffuse light's shares, as a `ShareSampler` gives a lamp's. The environment's is 1, or 0 over a floor that has its
 * own. The share of maps and probes is their lux.
 */
export class DiffuseShares implements DiffuseSink {
  readonly position: Vector3;
  readonly share = new Float64Array(3);
  readonly isOpen = true;
  /** Looking for the floor under a point counts as one. */
  rayCount = 0;
  private readonly sensor = new Sensor(1);
  private part: 'environment' | 'maps' = 'maps';
  private ignore: Objects | undefined = undefined;

  constructor(private readonly diffuse: DiffuseQueries) {
    this.position = this.sensor.position;
  }

  begin(part: 'environment' | 'maps', ignore: Objects | undefined): void {
    this.part = part;
    this.ignore = ignore;
    this.rayCount = 0;
  }

  narrowTo(): void {}

  evaluate(): void {
    const { diffuse, share } = this;
    share.fill(0);
    const isReplaced = diffuse.hasLocalLight && diffuse.gatherLocal(this.sensor, this.ignore, undefined, this);
    if (diffuse.hasLocalLight) this.rayCount++;
    if (this.part === 'environment') share.fill(isReplaced ? 0 : 1);
  }

  trace(): void {
    this.evaluate();
  }

  addDiffuse(_: unknown, { r, g, b }: Color): void {
    this.share[0] += r;
    this.share[1] += g;
    this.share[2] += b;
  }
}
