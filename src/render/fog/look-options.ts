import type { ShaderMaterial } from 'three';

export function requireAmounts(amounts: Record<string, number>): void {
  for (const [name, value] of Object.entries(amounts)) {
    if (!(Number.isFinite(value) && value >= 0))
      throw new RangeError(`${name} must be a number, 0 or more, not ${value}.`);
  }
}

export function setUniforms({ uniforms }: ShaderMaterial, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) uniforms[name] = Object.assign(uniforms[name] ?? {}, { value });
}
