import {
  matrixOf,
  matrixType,
  SAMPLERS,
  type Scalar,
  vectorOf,
  vectorType,
  wgslType,
} from '../../src/webgpu/glsl/glsl-types.js';
import { make, splat, times } from './constructors.js';
import { refuse, type Token } from './tokens.js';
import { refuseTypes, type Value, type Writer } from './writer.js';

/** Gives undefined for operands that it does not take. */
type BuiltIn = (operands: readonly Value[], writer: Writer) => Value | undefined;

type Form = {
  count: number;
  wgsl: (...codes: string[]) => string;
  scalars?: readonly Scalar[];
  sizes?: readonly number[];
  /** The operands that may be scalars beside vectors. */
  splats?: readonly number[];
  result?: (size: number) => string;
  /** Whether `wgsl` uses an operand twice. */
  repeats?: boolean;
};

const NUMBERS: readonly Scalar[] = ['float', 'int', 'uint'];
const VECTOR_SIZES = [2, 3, 4];

/** A function whose operands are all of one type. */
function overOneType(form: Form): BuiltIn {
  const { count, wgsl, scalars = ['float'], sizes = [1, ...VECTOR_SIZES], splats = [], result, repeats } = form;
  return (operands, writer) => {
    const size = Math.max(...operands.map(({ type }) => vectorOf(type)?.size ?? 0));
    const values = operands.map((operand, index) => (splats.includes(index) ? splat(operand, size) : operand));
    const type = scalars.map((scalar) => vectorType(scalar, size)).find((each) => each === values[0]?.type);
    if (!type || values.length !== count || !sizes.includes(size) || values.some((value) => value.type !== type))
      return undefined;
    const codes = values.map((value) => (repeats ? writer.share(value) : value).code);
    return { code: wgsl(...codes), type: result?.(size) ?? type };
  };
}

function named(name: string, count: number, form: Partial<Form> = {}): BuiltIn {
  return overOneType({ count, wgsl: (...codes) => `${name}(${codes.join(', ')})`, ...form });
}

function comparison(operator: string, scalars = NUMBERS): BuiltIn {
  const result = (size: number): string => vectorType('bool', size);
  return overOneType({ count: 2, wgsl: (a, b) => `(${a} ${operator} ${b})`, scalars, sizes: VECTOR_SIZES, result });
}

function bitcast(from: Scalar, to: Scalar): BuiltIn {
  return ([value, ...more]) => {
    const vector = value && vectorOf(value.type);
    if (vector?.scalar !== from || more.length > 0) return undefined;
    const type = vectorType(to, vector.size);
    return { code: `bitcast<${wgslType(type)}>(${value.code})`, type };
  };
}

const mixByBools: BuiltIn = (operands) => {
  const size = operands.length === 3 ? (vectorOf(operands[0].type)?.size ?? 0) : 0;
  const [type, choice] = [vectorType('float', size), vectorType('bool', size)];
  if (operands.map((operand) => operand.type).join() !== [type, type, choice].join()) return undefined;
  return { code: `select(${operands.map(({ code }) => code).join(', ')})`, type };
};

const transpose: BuiltIn = (operands) => {
  const matrix = operands.length === 1 && matrixOf(operands[0].type);
  return matrix ? { code: `transpose(${operands[0].code})`, type: matrixType(matrix.rows, matrix.columns) } : undefined;
};

const matrixCompMult: BuiltIn = (operands, writer) => {
  const matrix = operands.length === 2 && operands[0].type === operands[1].type && matrixOf(operands[0].type);
  if (!matrix) return undefined;
  const [a, b] = operands.map((operand) => writer.share(operand));
  const columns = times(matrix.columns, (column) => `${a.code}[${column}] * ${b.code}[${column}]`);
  return make(a.type, columns);
};

/** What WGSL reads a texture with depends on the texture, so it is a function that the linker supplies. */
function samplerUse(use: string, wanted: (dimensions: number) => string[], result?: string): BuiltIn {
  return ([sampler, ...rest]) => {
    const kind = SAMPLERS.get(sampler?.type);
    if (!kind || wanted(kind.dimensions).join() !== rest.map(({ type }) => type).join()) return undefined;
    if (use === 'textureSize' && kind.dimensions !== 2) return undefined;
    return { code: `${sampler.code}$${use}(${rest.map(({ code }) => code).join(', ')})`, type: result ?? kind.texel };
  };
}

const toFloat = { result: () => 'float' };
const overBools = { scalars: ['bool'], sizes: VECTOR_SIZES } as const;
const ALIKE = 'sin cos tan asin acos exp exp2 log log2 sqrt floor ceil trunc fract fwidth'.split(' ');

const BUILT_INS = new Map<string, readonly BuiltIn[]>(
  Object.entries({
    ...Object.fromEntries(ALIKE.map((name) => [name, [named(name, 1)]])),
    abs: [named('abs', 1, { scalars: ['float', 'int'] })],
    sign: [named('sign', 1, { scalars: ['float', 'int'] })],
    pow: [named('pow', 2)],
    atan: [named('atan', 1), named('atan2', 2)],
    inversesqrt: [named('inverseSqrt', 1)],
    // WGSL's % rounds toward zero.
    mod: [overOneType({ count: 2, wgsl: (x, y) => `(${x} - ${y} * floor(${x} / ${y}))`, splats: [1], repeats: true })],
    min: [named('min', 2, { scalars: NUMBERS, splats: [1] })],
    max: [named('max', 2, { scalars: NUMBERS, splats: [1] })],
    clamp: [named('clamp', 3, { scalars: NUMBERS, splats: [1, 2] })],
    mix: [named('mix', 3, { splats: [2] }), mixByBools],
    step: [named('step', 2, { splats: [0] })],
    smoothstep: [named('smoothstep', 3, { splats: [0, 1] })],
    length: [named('length', 1, toFloat)],
    distance: [named('distance', 2, toFloat)],
    dot: [named('dot', 2, { ...toFloat, sizes: VECTOR_SIZES })],
    cross: [named('cross', 2, { sizes: [3] })],
    normalize: [named('normalize', 1, { sizes: VECTOR_SIZES })],
    reflect: [named('reflect', 2, { sizes: VECTOR_SIZES })],
    lessThan: [comparison('<')],
    lessThanEqual: [comparison('<=')],
    greaterThan: [comparison('>')],
    greaterThanEqual: [comparison('>=')],
    equal: [comparison('==', [...NUMBERS, 'bool'])],
    notEqual: [comparison('!=', [...NUMBERS, 'bool'])],
    any: [named('any', 1, { ...overBools, result: () => 'bool' })],
    all: [named('all', 1, { ...overBools, result: () => 'bool' })],
    not: [overOneType({ count: 1, wgsl: (x) => `(!${x})`, ...overBools })],
    intBitsToFloat: [bitcast('int', 'float')],
    uintBitsToFloat: [bitcast('uint', 'float')],
    floatBitsToInt: [bitcast('float', 'int')],
    floatBitsToUint: [bitcast('float', 'uint')],
    transpose: [transpose],
    matrixCompMult: [matrixCompMult],
    dFdx: [named('dpdx', 1)],
    // WebGPU's rows run down the picture.
    dFdy: [overOneType({ count: 1, wgsl: (x) => `(-dpdy(${x}))` })],
    texelFetch: [samplerUse('texelFetch', (dimensions) => [vectorType('int', dimensions), 'int'])],
    textureLod: [samplerUse('textureLod', (dimensions) => [vectorType('float', dimensions), 'float'])],
    texture: [samplerUse('texture', (dimensions) => [vectorType('float', dimensions)])],
    textureSize: [samplerUse('textureSize', () => ['int'], 'ivec2')],
  }),
);

export function callBuiltIn(at: Token, operands: readonly Value[], writer: Writer): Value {
  const forms =
    BUILT_INS.get(at.text) ?? refuse(at, `${at.text} is neither declared above nor a built-in that is translated.`);
  for (const form of forms) {
    const value = form(operands, writer);
    if (value) return value;
  }
  return refuseTypes(at, operands);
}
