import { Vector3 } from 'three';
import type { ShadedMaterial, Shaders, Uniforms } from '../backend.js';
import type { Tier } from '../quality.js';
import type { Air } from './air.js';
import { WISP_PERIOD_METRES } from './beams.glsl.js';
import { createPass, setUniforms } from './passes.js';

/** In periods of the noise. */
const DRIFT_PER_SECOND = new Vector3(0.006, 0.004, -0.005);

/** Adds the beams in one box of air at a time to the fog buffer. */
export class BeamsPass {
  readonly material: ShadedMaterial;

  constructor(bufferUniforms: Uniforms, shaders: Shaders) {
    this.material = createPass(shaders, 'beams', { ...bufferUniforms }, 'adds');
  }

  prepare(
    { box, scatteringPerMetre, swirl, seconds, safeLux, sunFadePerMetre }: Air,
    tier: Tier,
    origin: Vector3,
  ): void {
    const offset = origin.clone().divideScalar(WISP_PERIOD_METRES).addScaledVector(DRIFT_PER_SECOND, seconds);
    setUniforms(this.material, {
      airMin: box.min.clone().sub(origin),
      airMax: box.max.clone().sub(origin),
      wispOffset: offset.sub(offset.clone().floor()),
      swirl: Math.min(swirl, 1),
      beamSamples: tier.beamSamples,
      scatteringPerMetre,
      safeLux,
      sunFadePerMetre,
    });
  }
}
