import {
  AdditiveBlending,
  BufferAttribute,
  BufferGeometry,
  type Camera,
  type Color,
  DataTexture,
  DoubleSide,
  DynamicDrawUsage,
  LinearFilter,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  Vector3,
} from 'three';

const MOST_QUADS = 3000;
const TEXELS = 64;
/** In the order of a quad's corners. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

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
  readonly mesh: Mesh;
  private readonly attributes = Object.fromEntries(
    Object.entries({ position: 3, color: 3, uv: 2 }).map(([name, size]) => [
      name,
      new BufferAttribute(new Float32Array(MOST_QUADS * 4 * size), size).setUsage(DynamicDrawUsage),
    ]),
  );
  private readonly eye = new Vector3();
  private readonly right = new Vector3();
  private readonly up = new Vector3();
  private readonly side = new Vector3();
  private readonly point = new Vector3();
  private corners = 0;

  constructor() {
    const geometry = Object.assign(new BufferGeometry(), { attributes: this.attributes });
    geometry.setIndex(
      Array.from({ length: MOST_QUADS * 6 }, (_, i) => 4 * Math.floor(i / 6) + [0, 1, 2, 0, 2, 3][i % 6]),
    );
    const look = { map: softDot(), vertexColors: true, blending: AdditiveBlending, side: DoubleSide };
    this.mesh = new Mesh(
      geometry,
      new MeshBasicMaterial({ ...look, transparent: true, depthWrite: false, forceSinglePass: true }),
    );
    Object.assign(this.mesh, { frustumCulled: false, renderOrder: 5 });
  }

  begin(camera: Camera): void {
    camera.updateWorldMatrix(true, false);
    this.eye.setFromMatrixPosition(camera.matrixWorld);
    this.right.setFromMatrixColumn(camera.matrixWorld, 0);
    this.up.setFromMatrixColumn(camera.matrixWorld, 1);
    this.corners = 0;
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

  end(): void {
    for (const attribute of Object.values(this.attributes)) {
      attribute.addUpdateRange(0, Math.max(1, this.corners) * attribute.itemSize);
      attribute.needsUpdate = true;
    }
    this.mesh.geometry.setDrawRange(0, this.corners * 1.5);
  }

  private corner(u: number, v: number, { r, g, b }: Color, strength: number): void {
    if (this.corners === MOST_QUADS * 4) return;
    const { position, color, uv } = this.attributes;
    position.setXYZ(this.corners, this.point.x, this.point.y, this.point.z);
    color.setXYZ(this.corners, r * strength, g * strength, b * strength);
    uv.setXY(this.corners++, u, v);
  }
}
