import {
  type Box3,
  Color,
  type ColorRepresentation,
  CustomBlending,
  type IUniform,
  OneFactor,
  ShaderMaterial,
  Vector3,
} from 'three';
import { FULL_SCREEN_VERTEX_GLSL } from '../../gpu/offscreen.js';
import { requireAmounts, requireNoOthers } from '../../options/checks.js';
import type { Toxin } from '../../toxin/toxin.js';
import type { Tier } from '../quality.js';
import type { FieldTextures } from './field-textures.js';
import { FOG_STRETCHES } from './lookup.glsl.js';
import { MARCH_GLSL } from './march.glsl.js';
import { setUniforms } from './set-uniforms.js';

export const DEFAULT_FOG_COLOR = 0x62b287;

export interface FogOptions {
  /** Default: a sick green. */
  readonly color?: ColorRepresentation;
  /** The colour of its glow where light eats into it. Default: a brighter `color`. */
  readonly edgeColor?: ColorRepresentation;
  /** Extinction at full density: one metre lets `e^-opacity` through. Default 1.8. */
  readonly opacity?: number;
  /** How brightly it shines by itself in the dark. Default 1, which suits an exposure that shows `safeLux` as lit. */
  readonly glow?: number;
  /** How brightly its edge burns. Default 1. */
  readonly edgeGlow?: number;
  /** From 0, a still and even layer, to 1, the default. */
  readonly swirl?: number;
  /** How fast it rolls. Default 1. */
  readonly speed?: number;
  /** How strongly beams show in the air of the volume, at high quality. Default 1. */
  readonly beams?: number;
}

/** A toxin drawn as fog. Its settings may be changed at any time. */
export class Fog {
  color: Color;
  edgeColor: Color;
  opacity: number;
  glow: number;
  edgeGlow: number;
  swirl: number;
  speed: number;
  beams: number;
  visible = true;
  readonly toxin: Toxin;

  /** @internal */
  readonly material: ShaderMaterial;
  private rolledSeconds = 0;
  private lastSeconds: number;

  /** @internal */
  constructor(
    private readonly field: FieldTextures,
    passUniforms: Record<string, IUniform>,
    {
      color = field.toxin.color,
      edgeColor,
      opacity = 1.8,
      glow = 1,
      edgeGlow = 1,
      swirl = 1,
      speed = 1,
      beams = 1,
      ...others
    }: FogOptions,
    private readonly onDispose: () => void,
  ) {
    requireNoOthers(others, 'color, edgeColor, opacity, glow, edgeGlow, swirl, speed, beams');
    requireAmounts({ opacity, glow, edgeGlow, swirl, speed, beams });
    this.toxin = field.toxin;
    this.color = new Color(color ?? DEFAULT_FOG_COLOR);
    this.edgeColor = new Color(
      edgeColor ?? (color === undefined ? 0xc4eb69 : this.color.clone().offsetHSL(0, 0.3, 0.12)),
    );
    [this.opacity, this.glow, this.edgeGlow, this.swirl, this.speed, this.beams] = [
      opacity,
      glow,
      edgeGlow,
      swirl,
      speed,
      beams,
    ];
    this.lastSeconds = this.toxin.elapsedSeconds;
    this.material = new ShaderMaterial({
      uniforms: { ...passUniforms, ...field.uniforms },
      vertexShader: FULL_SCREEN_VERTEX_GLSL,
      fragmentShader: MARCH_GLSL,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneFactor,
      depthTest: false,
    });
  }

  /**
   * Where there is anything to march, in world space.
   * @internal
   */
  boxFor({ hasBeams }: Tier): Box3 {
    const box = this.toxin.bounds.clone();
    box.min.y = Math.min(box.min.y, this.field.lowestFloorMetres) - 0.01;
    if (!(hasBeams && this.beams > 0))
      box.max.y = Math.min(box.max.y, this.field.highestFloorMetres + this.toxin.heightMetres);
    return box;
  }

  /** @internal */
  prepare(tier: Tier, origin: Vector3): void {
    const { opacity, glow, edgeGlow, swirl, speed, beams } = this;
    requireAmounts({ opacity, glow, edgeGlow, swirl, speed, beams });
    const { safeLux, heightMetres, bounds, elapsedSeconds } = this.toxin;
    this.rolledSeconds += (elapsedSeconds - this.lastSeconds) * this.speed;
    this.lastSeconds = elapsedSeconds;
    const { min, max } = this.boxFor(tier);
    const { r, g, b } = new Color(this.color);
    const values = {
      volumeCorner: bounds.min.clone().sub(origin),
      volumeMin: min.sub(origin),
      volumeMax: max.sub(origin),
      steps: tier.fogSteps / FOG_STRETCHES,
      // Every drift of the noise comes round in this time, so precision never runs out.
      seconds: this.rolledSeconds % 1000,
      heightMetres,
      safeLux,
      opacityPerMetre: this.opacity,
      swirl: Math.min(this.swirl, 1),
      ownGlow: new Color(this.color).multiplyScalar(0.11 * this.glow),
      edgeGlow: new Color(this.edgeColor).multiplyScalar(0.55 * this.edgeGlow),
      albedo: new Vector3(r, g, b)
        .divideScalar(Math.max(r, g, b, 1e-6))
        .lerp(new Vector3(1, 1, 1), 0.12)
        .multiplyScalar(0.6),
      hazePerMetre: 0.01 * this.beams,
      hasBeams: tier.hasBeams,
    };
    setUniforms(this.material, values);
  }

  /** Takes the fog out of the picture. The toxin itself goes on. */
  dispose(): void {
    this.material.dispose();
    this.onDispose();
  }
}
