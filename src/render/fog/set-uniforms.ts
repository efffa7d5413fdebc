import type { ShaderMaterial } from 'three';

export function setUniforms({ uniforms }: ShaderMaterial, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) uniforms[name] = Object.assign(uniforms[name] ?? {}, { value });
}
