import type { Material, MeshStandardMaterial, ShaderMaterial, WebGLProgramParametersWithUniforms } from 'three';
import { fogModeOf } from '../../picture/fog/on-surfaces.glsl.js';
import { AFTER_DIRECT_LIGHT, AFTER_PROJECTION, patchBuiltIn } from './built-in-patch.js';
import { patchCustom } from './custom-patch.js';
import type { Features } from './library.js';
import { liveUniforms, SHARED_UNIFORMS } from './uniforms.js';

const LIT_MATERIALS = ['MeshLambert', 'MeshPhong', 'MeshToon', 'MeshStandard', 'Shadow'].map(
  (name) => `is${name}Material`,
);

/** Adds Gloam's lights, bounce and fog to a program. Returns what to tell the user if that cannot be done. */
export function patchShader(
  shader: WebGLProgramParametersWithUniforms,
  material: Material,
  features: Features,
): string | undefined {
  // A user who lends one material's `onBeforeCompile` to another brings it through here twice.
  if ('gloamFogMode' in shader.uniforms) return undefined;
  const { isShaderMaterial, lights } = material as ShaderMaterial;
  // These are the user's own `uniforms`, which must gain nothing, and whose later changes must show.
  if (isShaderMaterial) shader.uniforms = Object.create(shader.uniforms);
  Object.assign(
    shader.uniforms,
    SHARED_UNIFORMS,
    liveUniforms({
      gloamFogMode: () => fogModeOf(material),
      gloamHasOwnEnvMap: () => Boolean((material as MeshStandardMaterial).envMap),
    }),
  );
  // On a phone, mediump is a half float, which holds neither a light's place nor its strength.
  shader.precision = 'highp';
  const isLit = isShaderMaterial ? lights : LIT_MATERIALS.some((flag) => flag in material);
  const hasChunks =
    AFTER_PROJECTION.test(shader.vertexShader) && (!isLit || AFTER_DIRECT_LIGHT.test(shader.fragmentShader));
  if (isShaderMaterial || !hasChunks) return patchCustom(shader, material, isLit, features);
  patchBuiltIn(shader, material, isLit, features);
  return undefined;
}
