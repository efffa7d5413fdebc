import { CustomBlending, NoBlending, OneFactor } from 'three';
import type { PassName, ShadedMaterial, Shaders, Uniforms } from '../backend.js';

const BLENDINGS = {
  adds: { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneFactor },
  replaces: { blending: NoBlending },
} as const;

export function createPass(
  shaders: Shaders,
  name: PassName,
  uniforms: Uniforms,
  way: keyof typeof BLENDINGS,
): ShadedMaterial {
  return Object.assign(shaders.pass(name, uniforms), BLENDINGS[way], { depthTest: false });
}

export function setUniforms({ uniforms }: ShadedMaterial, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) uniforms[name] = Object.assign(uniforms[name] ?? {}, { value });
}
