import {
  BufferAttribute,
  BufferGeometry,
  Color,
  CustomBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  Points,
  ShaderMaterial,
  Sphere,
  Vector3,
  ZeroFactor,
} from 'three';
import { requireAmounts } from '../../options/checks.js';
import type { View } from '../plan/view.js';
import { SHARED_UNIFORMS } from '../takeover/uniforms.js';
import type { FieldTextures } from './field-textures.js';
import { MOTES_FRAGMENT_GLSL, MOTES_PERIOD_SECONDS, MOTES_VERTEX_GLSL } from './motes.glsl.js';
import type { Motes } from './motes.js';
import { setUniforms } from './set-uniforms.js';

/** The points that draw one `Motes` with the scene. */
export class MotesPass {
  readonly points: Points<BufferGeometry, ShaderMaterial>;

  constructor(
    private readonly motes: Motes,
    field: FieldTextures,
  ) {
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
  }

  useField({ uniforms }: FieldTextures): void {
    for (const [name, { value }] of Object.entries(uniforms)) this.points.material.uniforms[name].value = value;
  }

  prepare(view: View, pictureRows: number): void {
    const { toxin, bounds, count, sizeMetres, glow, color, emberColor } = this.motes;
    const { geometry, material, layers } = this.points;
    requireAmounts({ sizeMetres, glow });
    if (count > (geometry.attributes.position?.count ?? -1)) {
      // three draws only as many points as there are positions. The shader reads none, so each is a byte.
      geometry.dispose();
      geometry.setAttribute('position', new BufferAttribute(new Uint8Array(Math.max(count, 1)), 1));
    }
    geometry.setDrawRange(0, count);
    const radiance = (glow * toxin.safeLux) / Math.PI;
    setUniforms(material, {
      volumeCorner: toxin.bounds.min.clone().sub(view.origin),
      boxMin: bounds.min.clone().sub(toxin.bounds.min),
      boxSize: bounds.getSize(new Vector3()).addScalar(1e-6),
      heightMetres: toxin.heightMetres,
      phase: (toxin.elapsedSeconds / MOTES_PERIOD_SECONDS) % 1,
      sizeMetres,
      pictureRows,
      glow: new Color(color).multiplyScalar(0.5 * radiance),
      emberGlow: new Color(emberColor).multiplyScalar(3 * radiance),
    });
    geometry.boundingSphere = bounds.getBoundingSphere(new Sphere());
    this.points.visible = !bounds.isEmpty();
    layers.mask = view.camera.layers.mask;
  }

  dispose(): void {
    this.points.geometry.dispose();
    this.points.material.dispose();
  }
}
