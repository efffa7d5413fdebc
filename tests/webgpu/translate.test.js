import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LIBRARIES } from '../../scripts/shaders/libraries.ts';
import { moduleOf } from '../../scripts/shaders/module.ts';
import { translateLibrary } from '../../scripts/shaders/translate.ts';
import { ShaderFunctions } from '../../src/webgpu/glsl/shader-functions.ts';

const translate = (glsl, switches) => translateLibrary({ name: 'test', glsl, switches });

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gloam-shaders-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const HEAD = `uniform float level; uniform sampler2D map; /* a comment
of two lines */ void give(out float x) { x = 1.0; }`;

test.each([
  ['do { x += 1.0; } while (x < 3.0);', '"do" is not translated'],
  ['switch (n) { default: break; }', '"switch" is not translated'],
  ['float y, z;', '"," is not translated here'],
  ['x = (x = 1.0) + 1.0;', '"=" is not translated here'],
  ['for (int i = 0; i < 2; i++, n++) x += 1.0;', '"," is not translated here'],
  ['mediump float y;', 'A statement must declare'],
  ['x = n;', 'Expected float, and found int'],
  ['x = x * 2;', '"*" is not translated for (float, int)'],
  ['x = x % 2.0;', '"%" is not translated for (float, float)'],
  ['v = mat2(x) / 2.0 * v;', '"/" is not translated for (mat2, float)'],
  ['v = mat3(x) * v;', '"*" is not translated for (mat3, vec2)'],
  ['if (mat2(x) == mat2(1.0)) return;', '"==" is not translated for (mat2, mat2)'],
  ['if (v < v) return;', '"<" is not translated for (vec2, vec2)'],
  ['v = vec2(x, x, x);', '"vec2" is not translated for (float, float, float)'],
  ['v = vec3(v).xy;', '"vec3" is not translated for (vec2)'],
  ['v = max(x, v);', '"max" is not translated for (float, vec2)'],
  ['x = round(x);', 'round is neither declared above nor a built-in'],
  ['if (isnan(x)) return;', 'isnan is neither'],
  ['x = texture(map, v, 1.0).r;', '"texture" is not translated for (sampler2D, vec2, float)'],
  ['f(x, n, v);', 'f is neither declared above'],
  ['x = gl_FragCoord.z;', 'Only x and y of gl_FragCoord'],
  ['x = length(gl_FragCoord);', 'Only x and y of gl_FragCoord'],
  ['x = float(gl_FrontFacing);', 'gl_FrontFacing is not declared'],
  ['n = 010;', 'The number 010'],
  ['x = 1e39;', 'The number 1e39'],
  ['x = v.z;', 'A vec2 has no "z"'],
  ['x = v[2];', 'A vec2 has no such element'],
  ['v.xx = v;', 'A component is assigned to twice'],
  ['v.yx[n] = x;', 'Assigning to an element of a swizzle'],
  ['level = x;', '"level" cannot be assigned to'],
  ['give(x + x);', '"+" cannot be assigned to'],
  ['give(n);', 'Expected float, and found int'],
  ['x = give(x);', 'give returns nothing'],
  ['return x;', 'Expected void, and found float'],
  ['break;', 'This break is in no loop'],
  ['float x;', 'x is declared twice'],
])('the statement %s is refused by its line', (statement, reason) => {
  const attempt = () => translate(`${HEAD}\nvoid f(float x, int n, vec2 v) {\n  ${statement}\n}`);
  expect(attempt).toThrow(`Line 4: ${reason}`);
  expect(attempt).toThrow(statement);
});

test.each([
  ['#include <common>', '#include is not translated'],
  ['#define TWICE(x) (2.0 * x)', 'A macro with parameters'],
  ['#ifdef USE_MAP', "USE_MAP is not one of the library's switches"],
  ['#if 3 > 2', 'A condition may have only'],
  ['#endif', 'This #endif has no #if'],
  ['// a comment that goes on \\', 'A continued line'],
  ['uniform highp sampler2DShadow atlas;', '"sampler2DShadow" is not translated here'],
  ['uniform samplerCube sky;', '"samplerCube" is not translated here'],
  ['uniform sampler2D maps[2];', 'An array of sampler2D'],
  ['struct Layer { sampler2D map; };', 'A sampler in a struct'],
  ['void give(out vec2 x) { x = vec2(1.0); }', 'give is declared twice. Overloading'],
  ['float later(float x);', '";" is not translated here'],
  ['float twice = 2.0 * level;', 'A global must start as a plain constant'],
  ['float f(float x) { if (x > 0.0) return x; }', 'f must end with a return'],
])('the declaration %s is refused by its line', (declaration, reason) => {
  expect(() => translate(`${HEAD}\n${declaration}\n`)).toThrow(`Line 3: ${reason}`);
});

test('a line that only one variant has is refused too', () => {
  const glsl = '#if defined(A) && !defined(B)\nfloat x = 1;\n#endif';
  expect(() => translate(glsl, ['A', 'B'])).toThrow('Line 2: Expected float, and found int');
});

test('each set of switches has its own variant', () => {
  const glsl = `#ifdef A
    #ifndef B
      float onlyA;
    #else
      float both;
    #endif
  #elif defined(B) || defined(A)
    float onlyB;
  #else
    float neither;
  #endif`;
  const names = translate(glsl, ['A', 'B']).variants.map((definitions) => definitions.slice(1).map(({ name }) => name));
  expect(names).toEqual([['neither'], ['onlyA'], ['onlyB'], ['both']]);
});

test('the build names the file and the line that it refuses', () => {
  const folder = temporaryFolder();
  const text = ['export const GLSL = `', 'float f(float x) {', `  return round(x * \${SCALE}.0);`, '}`;'];
  writeFileSync(join(folder, 'law.glsl.ts'), text.join('\n'));
  const glsl = 'uniform float more;\n\n\nfloat f(float x) {\n  return round(x * 4.0);\n}';
  expect(() => moduleOf([{ name: 'law', glsl }], folder)).toThrow(`${join(folder, 'law.glsl.ts')}:3: round is neither`);
});

test("the module that the build writes holds each of Gloam's libraries whole", async () => {
  const path = join(temporaryFolder(), 'libraries.ts');
  writeFileSync(path, moduleOf(LIBRARIES, 'src'));
  expect({ ...(await import(path)) }).toEqual(
    Object.fromEntries(LIBRARIES.map((each) => [each.name, translateLibrary(each)])),
  );
});

test('a wrong switch, name, count or shape is named before anything is built', () => {
  const library = translate(
    'struct Pair { float low; float high; }; float span(Pair pair) { return pair.high - pair.low; }',
  );
  expect(() => new ShaderFunctions(library, {}, ['SOFT'])).toThrow('"test" has no switch SOFT');
  const functions = new ShaderFunctions(library, {});
  expect(() => functions.call('Pair')).toThrow('"test" has no function Pair');
  expect(() => functions.variable('Triple')).toThrow('"test" has no struct Triple');
  expect(() => functions.call('span')).toThrow('span takes 1 arguments, and was given 0');
  expect(() => functions.call('span', { low: 1 })).toThrow("span's pair.high is a float, so it needs a node");
  expect(() => functions.call('span', { low: 1, high: 2 })).toThrow('span must be used within a Fn');
});
