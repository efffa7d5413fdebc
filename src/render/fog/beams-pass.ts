import { CustomBlending, type IUniform, OneFactor, ShaderMaterial, Vector3 } from 'three';
import { FULL_SCREEN_VERTEX_GLSL } from '../../gpu/offscreen.js';
import type { Tier } from '../quality.js';
import type { Air } from './air.js';
import { BEAMS_GLSL, WISP_PERIOD_METRES } from './beams.glsl.js';
import { setUniforms } from './set-uniforms.js';

/** In periods of the noise. */
const DRIFT_PER_SECOND = new Vector3(0.006, 0.004, -0.005);

/** Adds the beams in one box of air at a time to the fog buffer. */
export class BeamsPass {
  readonly material: ShaderMaterial;

  constructor(bufferUniforms: Record<string, IUniform>) {
    this.material = new ShaderMaterial({
      uniforms: { ...bufferUniforms },
      vertexShader: FULL_SCREEN_VERTEX_GLSL,
      fragmentShader: BEAMS_GLSL,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneFactor,
      depthTest: false,
    });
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
