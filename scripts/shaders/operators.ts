import { matrixOf, matrixType, vectorOf, vectorType } from '../../src/webgpu/glsl/glsl-types.js';
import { make, splat } from './constructors.js';
import type { Token } from './tokens.js';
import { refuseTypes, type Value } from './writer.js';

const isInteger = (scalar: string | undefined): boolean => scalar === 'int' || scalar === 'uint';

export function unary(at: Token, operand: Value): Value {
  const { code, type } = operand;
  const scalar = vectorOf(type)?.scalar;
  const operator = at.text;
  if (operator === '-' && matrixOf(type)) return { code: `(${code} * -1f)`, type };
  if (operator === '-' && scalar === 'uint') return { code: `(0u - ${code})`, type };
  const isNumber = scalar === 'float' || isInteger(scalar);
  const fits = operator === '!' ? type === 'bool' : operator === '~' ? isInteger(scalar) : isNumber;
  if (!fits) refuseTypes(at, [operand]);
  return operator === '+' ? operand : { code: `(${operator}${code})`, type };
}

/** The two languages agree on columns, and on the order of a product. */
function matrixResult(operator: string, left: string, right: string): string | undefined {
  if (operator === '+' || operator === '-') return left === right ? left : undefined;
  if (operator !== '*') return undefined;
  if (left === 'float' || right === 'float') return left === 'float' ? right : left;
  const [a, b] = [matrixOf(left), matrixOf(right)];
  if (a && b) return a.columns === b.rows ? matrixType(b.columns, a.rows) : undefined;
  if (a && right === vectorType('float', a.columns)) return vectorType('float', a.rows);
  return b && left === vectorType('float', b.rows) ? vectorType('float', b.columns) : undefined;
}

function translated(operator: string, left: Value, right: Value): Value | undefined {
  const join = (a: Value, b: Value, sign = operator): string => `(${a.code} ${sign} ${b.code})`;
  if (matrixOf(left.type) || matrixOf(right.type)) {
    const type = matrixResult(operator, left.type, right.type);
    return type ? { code: join(left, right), type } : undefined;
  }
  const [a, b] = [vectorOf(left.type), vectorOf(right.type)];
  if (!a || !b) return undefined;
  if (operator === '<<' || operator === '>>') {
    if (!isInteger(a.scalar) || !isInteger(b.scalar) || (b.size !== 1 && b.size !== a.size)) return undefined;
    const bits = splat(make(vectorType('uint', b.size), [right.code]), a.size);
    return { code: join(left, bits), type: left.type };
  }
  if (a.scalar !== b.scalar) return undefined;
  if (operator === '==' || operator === '!=') {
    const reduce = a.size === 1 ? '' : operator === '==' ? 'all' : 'any';
    return a.size === b.size ? { code: reduce + join(left, right), type: 'bool' } : undefined;
  }
  const areScalars = a.size === 1 && b.size === 1;
  if (a.scalar === 'bool') {
    const isLogical = areScalars && ['&&', '||', '^^'].includes(operator);
    return isLogical ? { code: join(left, right, operator.replace('^^', '!=')), type: 'bool' } : undefined;
  }
  if (['<', '>', '<=', '>='].includes(operator))
    return areScalars ? { code: join(left, right), type: 'bool' } : undefined;
  if (a.size !== b.size && a.size !== 1 && b.size !== 1) return undefined;
  const size = Math.max(a.size, b.size);
  const type = vectorType(a.scalar, size);
  if (['+', '-', '*', '/'].includes(operator)) return { code: join(left, right), type };
  const fits = ['%', '&', '|', '^'].includes(operator) && isInteger(a.scalar);
  return fits ? { code: join(splat(left, size), splat(right, size)), type } : undefined;
}

/** Each result is in parentheses, as WGSL ranks its operators otherwise. */
export function binary(at: Token, operator: string, left: Value, right: Value): Value {
  return translated(operator, left, right) ?? refuseTypes(at, [left, right]);
}
