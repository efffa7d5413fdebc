import {
  type Box3,
  BufferAttribute,
  BufferGeometry,
  Color,
  type ColorRepresentation,
  CustomBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  Points,
  ShaderMaterial,
  Sphere,
  Vector3,
  ZeroFactor,
} from 'three';
import { requireAmounts, requireNoOthers } from '../../options/checks.js';
import type { Toxin } from '../../toxin/toxin.js';
import type { View } from '../plan/view.js';
import { SHARED_UNIFORMS } from '../takeover/uniforms.js';
import type { FieldTextures } from './field-textures.js';
import { MOTES_FRAGMENT_GLSL, MOTES_PERIOD_SECONDS, MOTES_VERTEX_GLSL } from './motes.glsl.js';
import { setUniforms } from './set-uniforms.js';

const MAX_MOTES = 4_000_000;

export interface MotesOptions {
  /** Default: 12 for each square metre of `bounds`. */
  readonly count?: number;
  /** Where they are, in world space. Default: the toxin's bounds. */
  readonly bounds?: Box3;
  /** Default 0.02. */
  readonly sizeMetres?: number;
  readonly color?: ColorRepresentation;
  /** The colour of a mote as it burns. */
  readonly emberColor?: ColorRepresentation;
  /** Default 1, which suits an exposure that shows `safeLux` as lit. */
  readonly glow?: number;
}

/** A toxin drawn as drifting specks, in one draw call. Its settings may be changed at any time. */
export class Motes {
  readonly bounds: Box3;
  color: Color;
  emberColor: Color;
  sizeMetres: number;
  glow: number;
  visible = true;
  readonly toxin: Toxin;

  /** @internal */
  readonly points: Points<BufferGeometry, ShaderMaterial>;

  /** @internal */
  constructor(
    field: FieldTextures,
    {
      bounds = field.toxin.bounds,
      count,
      sizeMetres = 0.02,
      color = field.toxin.color ?? 0xa8f08a,
      emberColor = 0xffb347,
      glow = 1,
      ...others
    }: MotesOptions,
    private readonly onDispose: () => void,
  ) {
    requireNoOthers(others, 'count, bounds, sizeMetres, color, emberColor, glow');
    requireAmounts({ sizeMetres, glow });
    if (bounds?.isBox3 !== true) throw new TypeError("The motes' bounds must be a Box3.");
    this.toxin = field.toxin;
    [this.bounds, this.color, this.emberColor] = [bounds.clone(), new Color(color), new Color(emberColor)];
    [this.sizeMetres, this.glow] = [sizeMetres, glow];
    const material = new ShaderMaterial({
      uniforms: { ...SHARED_UNIFORMS, ...field.uniforms },
      precision: 'highp',
      vertexShader: MOTES_VERTEX_GLSL,
      fragmentShader: MOTES_FRAGMENT_GLSL,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneMinusSrcAlphaFactor,
      blendSrcAlpha: ZeroFactor,
      blendDstAlpha: OneFactor,
      transparent: true,
      depthWrite: false,
    });
    this.points = Object.assign(new Points(new BufferGeometry(), material), {
      name: 'Gloam motes',
      frustumCulled: false,
    });
    const { x, z } = bounds.getSize(new Vector3());
    this.count = count ?? Math.min(Math.round(12 * x * z), 500_000);
  }

  get count(): number {
    return this.points.geometry.drawRange.count;
  }

  set count(count: number) {
    if (!(Number.isInteger(count) && count >= 0 && count <= MAX_MOTES)) {
      throw new RangeError(`count must be a whole number from 0 to ${MAX_MOTES.toLocaleString('en')}, not ${count}.`);
    }
    const { geometry } = this.points;
    if (count > (geometry.attributes.position?.count ?? -1)) {
      // three draws only as many points as there are positions. The shader reads none, so each is a byte.
      geometry.dispose();
      geometry.setAttribute('position', new BufferAttribute(new Uint8Array(Math.max(count, 1)), 1));
    }
    geometry.setDrawRange(0, count);
  }

  /** @internal */
  prepare(view: View, pictureRows: number): void {
    requireAmounts({ sizeMetres: this.sizeMetres, glow: this.glow });
    const { safeLux, heightMetres, bounds, elapsedSeconds } = this.toxin;
    const radiance = (this.glow * safeLux) / Math.PI;
    const values = {
      volumeCorner: bounds.min.clone().sub(view.origin),
      boxMin: this.bounds.min.clone().sub(bounds.min),
      boxSize: this.bounds.getSize(new Vector3()).addScalar(1e-6),
      heightMetres,
      phase: (elapsedSeconds / MOTES_PERIOD_SECONDS) % 1,
      sizeMetres: this.sizeMetres,
      pictureRows,
      glow: new Color(this.color).multiplyScalar(0.5 * radiance),
      emberGlow: new Color(this.emberColor).multiplyScalar(3 * radiance),
    };
    setUniforms(this.points.material, values);
    this.points.geometry.boundingSphere = this.bounds.getBoundingSphere(new Sphere());
    this.points.visible = !this.bounds.isEmpty();
    this.points.layers.mask = view.camera.layers.mask;
  }

  /** Takes the motes out of the picture. The toxin itself goes on. */
  dispose(): void {
    this.points.geometry.dispose();
    this.points.material.dispose();
    this.onDispose();
  }
}
