import { AdditiveBlending, type Camera, Color, DataTexture, LinearFilter, MathUtils, Vector3 } from 'three';
import { CORNERS, Quads } from './quads.js';

const TEXELS = 64;

function softDot(): DataTexture {
  const data = new Uint8Array(TEXELS * TEXELS * 4).map((_, i) => {
    const [x, y] = [(i >> 2) % TEXELS, Math.floor((i >> 2) / TEXELS)].map((texel) => (2 * texel + 1) / TEXELS - 1);
    return i % 4 === 3 ? 255 : 255 * Math.max(0, 1 - Math.hypot(x, y)) ** 2.5;
  });
  return Object.assign(new DataTexture(data, TEXELS, TEXELS), {
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

/** All of a frame's halos, arcs and sparks, listed anew each frame and drawn in one call. Colours are in nits. */
export class Glows {
  readonly quads = new Quads({ map: softDot(), blending: AdditiveBlending }, 5);
  private readonly tint = new Color();
  private readonly eye = new Vector3();
  private readonly right = new Vector3();
  private readonly up = new Vector3();
  private readonly side = new Vector3();
  private readonly point = new Vector3();

  begin(camera: Camera): void {
    camera.updateWorldMatrix(true, false);
    this.eye.setFromMatrixPosition(camera.matrixWorld);
    this.right.setFromMatrixColumn(camera.matrixWorld, 0);
    this.up.setFromMatrixColumn(camera.matrixWorld, 1);
  }

  dot(centre: Vector3, radius: number, color: Color, strength = 1): void {
    for (const [x, y] of CORNERS) {
      this.point
        .copy(centre)
        .addScaledVector(this.right, x * radius)
        .addScaledVector(this.up, y * radius);
      this.corner((x + 1) / 2, (y + 1) / 2, color, strength);
    }
  }

  line(from: Vector3, to: Vector3, radius: number, color: Color, strength = 1): void {
    this.side.subVectors(to, from).cross(this.point.subVectors(from, this.eye)).setLength(radius);
    for (const [x, y] of CORNERS) {
      this.point.copy(x < 0 ? from : to).addScaledVector(this.side, y);
      this.corner(0.5, (y + 1) / 2, color, strength);
    }
  }

  /** A shaft of light that widens and fades on its way. It is not seen from inside, where it would show flat. */
  shaft(from: Vector3, to: Vector3, fromRadius: number, toRadius: number, color: Color, strength: number): void {
    this.side.subVectors(to, from).normalize().cross(this.point.subVectors(from, this.eye));
    const seen = strength * MathUtils.smoothstep(this.side.length(), 0.4 * toRadius, 1.3 * toRadius);
    this.side.normalize();
    const steps = 8;
    for (let step = 0; step < steps; step++)
      for (const [x, y] of CORNERS) {
        const along = (step + (x + 1) / 2) / steps;
        this.point
          .lerpVectors(from, to, along)
          .addScaledVector(this.side, y * MathUtils.lerp(fromRadius, toRadius, along));
        this.corner(0.5, (y + 1) / 2, color, seen * (1 - along) ** 1.5 * Math.min(step + x + 1, 1));
      }
  }

  /** A line that wanders by up to `wander` metres. It crawls as the phase changes, and crackles if that jumps. */
  arc(from: Vector3, to: Vector3, wander: number, phase: number, radius: number, color: Color, strength = 1): void {
    const steps = 10;
    const last = from.clone();
    for (let step = 1; step <= steps; step++) {
      const sway = (k: number): number => Math.sin(phase * (1 + 0.37 * k) + step * step * (1.7 + k));
      const next = from.clone().lerp(to, step / steps);
      next.addScaledVector(new Vector3(sway(0), sway(1), sway(2)), wander * Math.sin((Math.PI * step) / steps));
      this.line(last, next, radius, color, strength);
      last.copy(next);
    }
  }

  private corner(u: number, v: number, color: Color, strength: number): void {
    this.quads.corner(this.point, this.tint.copy(color).multiplyScalar(strength), 1, u, v);
  }
}
