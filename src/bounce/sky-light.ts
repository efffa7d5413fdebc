import { Color, Vector3 } from 'three';
import type { DiffuseLight } from '../diffuse/diffuse-light.js';
import { luminance } from '../light/photometry.js';
import type { SceneLights } from '../meter/scene-lights.js';
import { DIRECTIONS } from './directions.js';
import { NOTHING, type Patches } from './patches.js';

/** What a ray that meets nothing sees: the hemisphere lights and the environment. */
export class SkyLight {
  /** Over all directions. */
  meanNits = 0;
  /** Of the environment, when it was last refreshed. */
  private version = -1;

  constructor(
    private readonly lights: SceneLights,
    private readonly diffuse: DiffuseLight,
    private readonly patches: Patches,
  ) {}

  get isStale(): boolean {
    return this.version !== this.diffuse.environment.version;
  }

  /** After a hemisphere light has changed. */
  noteChange(): void {
    this.version = -1;
  }

  /** Returns the mean change, in nits. */
  refresh(): number {
    const skies = this.lights.list().filter(({ kind }) => kind.name === 'hemisphere');
    const { nits } = this.patches;
    const [direction, sum, part] = [new Vector3(), new Color(), new Color()];
    let change = 0;
    this.version = this.diffuse.environment.version;
    this.meanNits = 0;
    for (let at = 0; at < 3 * NOTHING; at += 3) {
      this.diffuse.environment.radianceFrom(direction.fromArray(DIRECTIONS, at), sum);
      for (const { forward, color, groundColor } of skies) {
        const upward = 0.5 - Math.sign(forward.dot(direction)) / 2;
        sum.add(part.lerpColors(groundColor, color, upward).multiplyScalar(1 / Math.PI));
      }
      const rgb = sum.toArray().map((channel) => Math.fround(Math.max(0, channel)));
      change += Math.max(...rgb.map((channel, n) => Math.abs(channel - nits[at + n]))) / NOTHING;
      nits.set(rgb, at);
      this.meanNits += luminance(rgb[0], rgb[1], rgb[2]) / NOTHING;
    }
    return change;
  }
}
