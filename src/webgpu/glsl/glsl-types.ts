// GLSL's types, by their names: `float`, `ivec3`, `mat2x3`, `sampler2D`, a struct's name, or any of those and `[4]`.

export type Scalar = 'float' | 'int' | 'uint' | 'bool';

const PREFIXES: Readonly<Record<Scalar, string>> = { float: '', int: 'i', uint: 'u', bool: 'b' };
const WGSL_SCALARS: Readonly<Record<Scalar, string>> = { float: 'f32', int: 'i32', uint: 'u32', bool: 'bool' };
const SCALARS = Object.keys(PREFIXES) as Scalar[];

/** A scalar is a vector of size 1. */
export function vectorType(scalar: Scalar, size: number): string {
  return size === 1 ? scalar : `${PREFIXES[scalar]}vec${size}`;
}

const VECTORS = new Map(
  SCALARS.flatMap((scalar) => [1, 2, 3, 4].map((size) => [vectorType(scalar, size), { scalar, size }] as const)),
);

export function vectorOf(type: string): { scalar: Scalar; size: number } | undefined {
  return VECTORS.get(type);
}

export function matrixType(columns: number, rows: number): string {
  return columns === rows ? `mat${columns}` : `mat${columns}x${rows}`;
}

export function matrixOf(type: string): { columns: number; rows: number } | undefined {
  const [, columns, rows = columns] = /^mat([234])(?:x([234]))?$/.exec(type) ?? [];
  return columns ? { columns: Number(columns), rows: Number(rows) } : undefined;
}

export function arrayOf(type: string): { element: string; length: number } | undefined {
  const [, element, length] = /^(\w+)\[(\d+)\]$/.exec(type) ?? [];
  return element ? { element, length: Number(length) } : undefined;
}

/** The type of what indexing an array, a matrix or a vector gives, and how many there are. */
export function elementsOf(type: string): { element: string; length: number } | undefined {
  const [vector, matrix] = [vectorOf(type), matrixOf(type)];
  if (matrix) return { element: vectorType('float', matrix.rows), length: matrix.columns };
  return vector && vector.size > 1 ? { element: vector.scalar, length: vector.size } : arrayOf(type);
}

/** For each sampler that can be translated, the numbers that place a texel, and what a texel is. */
export const SAMPLERS: ReadonlyMap<string, { dimensions: number; texel: string }> = new Map([
  ['sampler2D', { dimensions: 2, texel: 'vec4' }],
  ['isampler2D', { dimensions: 2, texel: 'ivec4' }],
  ['sampler3D', { dimensions: 3, texel: 'vec4' }],
  ['sampler2DArray', { dimensions: 3, texel: 'vec4' }],
]);

const isBuiltIn = (type: string): boolean => VECTORS.has(type) || matrixOf(type) !== undefined;

/** As a `Definition` writes it, with `$` before a struct's name. */
export function glslType(type: string): string {
  return isBuiltIn(arrayOf(type)?.element ?? type) ? type : `$${type}`;
}

/** As a `Definition` writes it, with `$` before a struct's name. */
export function wgslType(type: string): string {
  const [vector, matrix, array] = [vectorOf(type), matrixOf(type), arrayOf(type)];
  if (array) return `array<${wgslType(array.element)}, ${array.length}>`;
  if (matrix) return `mat${matrix.columns}x${matrix.rows}f`;
  if (!vector) return `$${type}`;
  const scalar = WGSL_SCALARS[vector.scalar];
  if (vector.size === 1) return scalar;
  return vector.scalar === 'bool' ? `vec${vector.size}<bool>` : `vec${vector.size}${scalar[0]}`;
}

/** The name of a local variable or a member. WGSL reserves many that GLSL does not, such as `from` and `set`. */
export function wgslName(name: string): string {
  return `${name}_`;
}
