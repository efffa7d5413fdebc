import { type Box3, Color, CustomBlending, type IUniform, OneFactor, ShaderMaterial, Vector3 } from 'three';
import { FULL_SCREEN_VERTEX_GLSL } from '../../gpu/offscreen.js';
import type { Tier } from '../quality.js';
import type { FieldTextures } from './field-textures.js';
import type { Fog } from './fog.js';
import { FOG_STRETCHES } from './lookup.glsl.js';
import { MARCH_GLSL } from './march.glsl.js';
import { setUniforms } from './set-uniforms.js';

/** Marches one fog into the fog buffer. */
export class FogPass {
  readonly material: ShaderMaterial;
  private rolledSeconds = 0;
  private lastSeconds: number;

  constructor(
    readonly fog: Fog,
    private readonly field: FieldTextures,
    bufferUniforms: Record<string, IUniform>,
  ) {
    this.lastSeconds = fog.toxin.elapsedSeconds;
    this.material = new ShaderMaterial({
      uniforms: { ...bufferUniforms, ...field.uniforms },
      vertexShader: FULL_SCREEN_VERTEX_GLSL,
      fragmentShader: MARCH_GLSL,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneFactor,
      depthTest: false,
    });
  }

  /** Where there is anything to march, in world space. */
  boxFor({ hasBeams }: Tier): Box3 {
    const { toxin, beams } = this.fog;
    const box = toxin.bounds.clone();
    box.min.y = Math.min(box.min.y, this.field.lowestFloorMetres) - 0.01;
    if (!(hasBeams && beams > 0)) box.max.y = Math.min(box.max.y, this.field.highestFloorMetres + toxin.heightMetres);
    return box;
  }

  prepare(tier: Tier, origin: Vector3): void {
    const { fog } = this;
    fog.check();
    const { safeLux, heightMetres, bounds, elapsedSeconds } = fog.toxin;
    this.rolledSeconds += (elapsedSeconds - this.lastSeconds) * fog.speed;
    this.lastSeconds = elapsedSeconds;
    const { min, max } = this.boxFor(tier);
    const { r, g, b } = new Color(fog.color);
    setUniforms(this.material, {
      volumeCorner: bounds.min.clone().sub(origin),
      volumeMin: min.sub(origin),
      volumeMax: max.sub(origin),
      steps: tier.fogSteps / FOG_STRETCHES,
      // Every drift of the noise comes round in this time, so precision never runs out.
      seconds: this.rolledSeconds % 1000,
      heightMetres,
      safeLux,
      opacityPerMetre: fog.opacity,
      swirl: Math.min(fog.swirl, 1),
      ownGlow: new Color(fog.color).multiplyScalar(0.11 * fog.glow),
      edgeGlow: new Color(fog.edgeColor).multiplyScalar(0.55 * fog.edgeGlow),
      albedo: new Vector3(r, g, b)
        .divideScalar(Math.max(r, g, b, 1e-6))
        .lerp(new Vector3(1, 1, 1), 0.12)
        .multiplyScalar(0.6),
      hazePerMetre: 0.01 * fog.beams,
      hasBeams: tier.hasBeams,
    });
  }

  dispose(): void {
    this.material.dispose();
  }
}
