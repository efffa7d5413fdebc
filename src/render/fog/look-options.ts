import type { ShaderMaterial } from 'three';

export function requireAmounts(amounts: Record<string, number>): void {
  for (const [name, value] of Object.entries(amounts)) {
    if (!(Number.isFinite(value) && value >= 0))
      throw new RangeError(`${name} must be a number, 0 or more, not ${value}.`);
  }
}

/** @param unknown What is left of the options once the known ones are taken out. */
export function requireNoOthers(unknown: object, known: string): void {
  const [name] = Object.keys(unknown);
  if (name !== undefined) throw new TypeError(`"${name}" is not an option here. They are: ${known}.`);
}

export function setUniforms({ uniforms }: ShaderMaterial, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) uniforms[name] = Object.assign(uniforms[name] ?? {}, { value });
}
