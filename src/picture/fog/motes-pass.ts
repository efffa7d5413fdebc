import { Color, CustomBlending, OneFactor, OneMinusSrcAlphaFactor, Sphere, Vector3, ZeroFactor } from 'three';
import { requireAmounts } from '../../options/checks.js';
import type { Shaders, Specks } from '../backend.js';
import type { View } from '../plan/view.js';
import type { FieldTextures } from './field-textures.js';
import { MOTES_PERIOD_SECONDS } from './motes.glsl.js';
import type { Motes } from './motes.js';
import { setUniforms } from './passes.js';

/** The sprites that draw one `Motes` with the scene. */
export class MotesPass {
  readonly object: Specks['object'];
  private readonly specks: Specks;

  constructor(
    private readonly motes: Motes,
    field: FieldTextures,
    shaders: Shaders,
  ) {
    this.specks = shaders.specks({ ...field.uniforms });
    this.object = Object.assign(this.specks.object, { name: 'Gloam motes', frustumCulled: false });
    Object.assign(this.object.material, {
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneMinusSrcAlphaFactor,
      blendSrcAlpha: ZeroFactor,
      blendDstAlpha: OneFactor,
      transparent: true,
      depthWrite: false,
    });
  }

  useField({ uniforms }: FieldTextures): void {
    for (const [name, { value }] of Object.entries(uniforms)) this.object.material.uniforms[name].value = value;
  }

  prepare(view: View, pictureRows: number): void {
    const { toxin, bounds, count, sizeMetres, glow, color, emberColor } = this.motes;
    const { geometry, material, layers } = this.object;
    requireAmounts({ sizeMetres, glow });
    this.specks.setCount(count);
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
    this.object.visible = !bounds.isEmpty();
    layers.mask = view.camera.layers.mask;
  }

  dispose(): void {
    this.object.geometry.dispose();
    this.object.material.dispose();
  }
}
