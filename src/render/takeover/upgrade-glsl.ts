import { GLSL3, type WebGLProgramParametersWithUniforms } from 'three';

/** Words that GLSL 1 leaves to the user, and GLSL 3 takes as keywords or functions. */
const TAKEN_WORDS = new RegExp(
  `\\b(?:${[
    'texture|textureSize|textureLod|textureProj|textureGrad|textureOffset|texelFetch|inverse|transpose|determinant',
    'outerProduct|round|roundEven|trunc|modf|isnan|isinf|a?(?:sin|cos|tan)h|layout|centroid|smooth|case|uint|uvec[234]',
    'sample|filter|active|common|partition|patch|resource|coherent|restrict|readonly|writeonly|noperspective|subroutine',
  ].join('|')})\\b(?!>)`,
  'g',
);
const NOW_BUILT_IN = /^[ \t]*#[ \t]*extension\s+GL_(?:OES_standard_derivatives|EXT_\w+).*$/gm;

const SAMPLING_GLSL = /* glsl */ `
#define texture2D texture
#define textureCube texture
#define texture2DProj textureProj
#define texture2DLod textureLod
#define textureCubeLod textureLod
#define texture2DProjLod textureProjLod
`;
const VERTEX_GLSL = `${SAMPLING_GLSL}#define attribute in\n#define varying out\n`;
const FRAGMENT_GLSL = `${SAMPLING_GLSL}#define varying in\nout highp vec4 gloamColor;\n#define gl_FragColor gloamColor\n`;

/**
 * Turns a raw GLSL 1 program, with no comments, into GLSL 3, which Gloam's own code needs.
 * If an attribute's name stands in the way, it changes nothing and returns that name.
 */
export function upgradeToGlsl3(shader: WebGLProgramParametersWithUniforms): string | undefined {
  const attribute = shader.vertexShader
    .match(/\battribute\b[^;]*/g)
    ?.join()
    .match(TAKEN_WORDS)?.[0];
  if (attribute) return attribute;
  const { uniforms } = shader;
  const upgraded = (glsl: string): string =>
    glsl
      .replace(NOW_BUILT_IN, '')
      .replace(/\bgl_FragData\s*\[\s*0\s*\]/g, 'gl_FragColor')
      .replace(TAKEN_WORDS, (word) => {
        const renamed = `gloamOwn_${word}`;
        if (word in uniforms)
          Object.defineProperty(uniforms, renamed, { get: () => uniforms[word], configurable: true });
        return renamed;
      });
  shader.vertexShader = VERTEX_GLSL + upgraded(shader.vertexShader);
  shader.fragmentShader = FRAGMENT_GLSL + upgraded(shader.fragmentShader);
  shader.glslVersion = GLSL3;
  return undefined;
}
