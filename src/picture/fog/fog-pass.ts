import { type Box3, Color, Vector3 } from 'three';
import type { ShadedMaterial, Shaders, Uniforms } from '../backend.js';
import type { Tier } from '../quality.js';
import type { Air } from './air.js';
import type { FieldTextures } from './field-textures.js';
import type { Fog } from './fog.js';
import { createPass, setUniforms } from './passes.js';

/** Marches one fog into the fog buffer. */
export class FogPass {
  readonly material: ShadedMaterial;
  private rolledSeconds = 0;
  private lastSeconds: number;

  constructor(
    readonly fog: Fog,
    private field: FieldTextures,
    bufferUniforms: Uniforms,
    shaders: Shaders,
  ) {
    this.lastSeconds = fog.toxin.elapsedSeconds;
    this.material = createPass(shaders, 'march', { ...bufferUniforms, ...field.uniforms }, 'adds');
  }

  useField(field: FieldTextures): void {
    this.field = field;
    for (const [name, { value }] of Object.entries(field.uniforms)) this.material.uniforms[name].value = value;
  }

  /** Where there is any fog, in world space. */
  get box(): Box3 {
    const box = this.volume();
    box.max.y = Math.min(box.max.y, this.field.highestFloorMetres + this.fog.toxin.heightMetres);
    return box;
  }

  /** The whole volume, which shows beams. Call `prepare` first. */
  air(): Air {
    const { beams, swirl, toxin } = this.fog;
    const scatteringPerMetre = new Color().setScalar(0.01 * beams);
    return {
      box: this.volume(),
      scatteringPerMetre,
      swirl,
      seconds: this.rolledSeconds,
      safeLux: toxin.safeLux,
      sunFadePerMetre: 0,
    };
  }

  prepare(tier: Tier, origin: Vector3): void {
    const { fog } = this;
    fog.check();
    const { safeLux, heightMetres, bounds, elapsedSeconds } = fog.toxin;
    this.rolledSeconds += (elapsedSeconds - this.lastSeconds) * fog.speed;
    this.lastSeconds = elapsedSeconds;
    const { min, max } = this.box;
    const { r, g, b } = new Color(fog.color);
    setUniforms(this.material, {
      volumeCorner: bounds.min.clone().sub(origin),
      volumeMin: min.sub(origin),
      volumeMax: max.sub(origin),
      raySteps: tier.fogSteps,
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
      isLitByLamps: tier.lightsFog,
    });
  }

  dispose(): void {
    this.material.dispose();
  }

  private volume(): Box3 {
    const box = this.fog.toxin.bounds.clone();
    box.min.y = Math.min(box.min.y, this.field.lowestFloorMetres) - 0.01;
    return box;
  }
}
