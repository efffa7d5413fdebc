import { arrayOf, matrixOf, type Scalar, vectorOf, vectorType, wgslType } from '../../src/webgpu/glsl/glsl-types.js';
import type { Member } from '../../src/webgpu/glsl/shader-library.js';
import { refuse, type Token } from './tokens.js';
import { refuseTypes, type Value, type Writer } from './writer.js';

export const make = (type: string, parts: readonly string[]): Value => ({
  code: `${wgslType(type)}(${parts.join(', ')})`,
  type,
});

export const times = <T>(count: number, item: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => item(index));

/** A scalar as a vector of that size. Anything else is left as it is. */
export function splat(value: Value, size: number): Value {
  const vector = vectorOf(value.type);
  return vector?.size === 1 && size > 1 ? make(vectorType(vector.scalar, size), [value.code]) : value;
}

export function literal(at: Token): Value {
  const { text } = at;
  if (text === 'true' || text === 'false') return { code: text, type: 'bool' };
  const [, digits, unsigned] = /^(0|[1-9]\d*|0x[\da-f]+)(u?)$/i.exec(text) ?? [];
  if (digits && Number(digits) < 2 ** 32) {
    if (unsigned) return { code: `${Number(digits)}u`, type: 'uint' };
    // GLSL keeps the bits of one that is too large.
    return { code: Number(digits) < 2 ** 31 ? `${Number(digits)}i` : `i32(${Number(digits) | 0})`, type: 'int' };
  }
  const number = /^[\d.]+e|\./i.test(text) ? Number(text.replace(/f$/i, '')) : NaN;
  if (!Number.isFinite(Math.fround(number))) refuse(at, `The number ${text} is not translated.`);
  // With no suffix, WGSL would work out constants in 64 bits.
  return { code: `${number}f`, type: 'float' };
}

/** GLSL converts each operand, and drops what is left over of the last. WGSL does neither. */
function fitted(at: Token, operands: readonly Value[], scalar: Scalar, count: number): Value[] {
  let missing = count;
  const parts = operands.map((operand) => {
    const vector = vectorOf(operand.type);
    if (!vector || missing === 0) return refuseTypes(at, operands);
    const size = Math.min(vector.size, missing);
    missing -= size;
    const code = size < vector.size ? `${operand.code}.${'xyzw'.slice(0, size)}` : operand.code;
    const type = vectorType(scalar, size);
    return vector.scalar === scalar ? { code, type } : make(type, [code]);
  });
  return missing === 0 ? parts : refuseTypes(at, operands);
}

function matrixParts(at: Token, columns: number, rows: number, operands: readonly Value[], writer: Writer): string[] {
  const each = (entry: (column: number, row: number) => string): string[] =>
    times(columns * rows, (index) => entry(Math.floor(index / rows), index % rows));
  const only = operands.length === 1 ? operands[0] : undefined;
  if (only && vectorOf(only.type)?.size === 1) {
    const diagonal = writer.share(fitted(at, operands, 'float', 1)[0]).code;
    return each((column, row) => (column === row ? diagonal : '0f'));
  }
  const source = only && matrixOf(only.type);
  if (source) {
    const { code } = writer.share(only);
    return each((column, row) =>
      column < source.columns && row < source.rows ? `${code}[${column}][${row}]` : `${Number(column === row)}f`,
    );
  }
  const parts = fitted(at, operands, 'float', columns * rows);
  if (parts.every(({ type }) => type === vectorType('float', rows))) return parts.map(({ code }) => code);
  return parts.flatMap((part) => {
    const size = vectorOf(part.type)?.size ?? 1;
    const { code } = size > 1 ? writer.share(part) : part;
    return size > 1 ? times(size, (index) => `${code}[${index}]`) : [code];
  });
}

/** @param members Those of the type, if it is a struct. */
export function construct(
  at: Token,
  type: string,
  members: readonly Member[] | undefined,
  operands: readonly Value[],
  writer: Writer,
): Value {
  const [vector, matrix, array] = [vectorOf(type), matrixOf(type), arrayOf(type)];
  if (matrix) return make(type, matrixParts(at, matrix.columns, matrix.rows, operands, writer));
  if (vector) {
    const isSplat = operands.length === 1 && vectorOf(operands[0].type)?.size === 1;
    const parts = fitted(at, operands, vector.scalar, isSplat ? 1 : vector.size);
    const codes = parts.map(({ code }) => code);
    return parts[0].type === type ? parts[0] : make(type, codes);
  }
  const wanted = array ? times(array.length, () => array.element) : members?.map((member) => member.type);
  if (wanted?.join() !== operands.map((operand) => operand.type).join()) refuseTypes(at, operands);
  return make(
    type,
    operands.map(({ code }) => code),
  );
}
