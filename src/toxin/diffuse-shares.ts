import type { Color, Vector3 } from 'three';
import type { DiffuseQueries } from '../diffuse/diffuse-light.js';
import type { DiffusePart, DiffuseSink } from '../diffuse/sources.js';
import { Sensor } from '../light/sensor.js';
import type { Objects } from '../scene/walk.js';

/**
 * The diffuse light's shares, as a `ShareSampler` gives a lamp's. The sky's and the environment's is 1, or 0 where
 * the bounce, or a floor's own environment, takes its place. The share of the others is their lux.
 */
export class DiffuseShares implements DiffuseSink {
  readonly position: Vector3;
  readonly share = new Float64Array(3);
  readonly isOpen = true;
  /** Looking for the floor under a point counts as one. */
  rayCount = 0;
  private readonly sensor = new Sensor(1);
  private part: DiffusePart = 'maps';
  private ignore: Objects | undefined = undefined;

  constructor(private readonly diffuse: DiffuseQueries) {
    this.position = this.sensor.position;
  }

  begin(part: DiffusePart, ignore: Objects | undefined): void {
    this.part = part;
    this.ignore = ignore;
    this.rayCount = 0;
  }

  narrowTo(): void {}

  evaluate(): void {
    const { diffuse, share, part, sensor } = this;
    share.fill(0);
    if (part === 'bounce') diffuse.bounce.gather(sensor, this);
    else if (part === 'maps') this.gatherLocal();
    else share.fill(diffuse.bounce.covers(sensor.position) || (part === 'environment' && this.gatherLocal()) ? 0 : 1);
  }

  /** Returns whether a floor's own environment takes the place of the scene's. */
  private gatherLocal(): boolean {
    if (!this.diffuse.hasLocalLight) return false;
    this.rayCount++;
    return this.diffuse.gatherLocal(this.sensor, this.ignore, undefined, this);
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
