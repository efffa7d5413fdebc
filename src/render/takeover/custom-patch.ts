// Patches any shader, by wrapping its main. Its place in the scene is worked back from gl_Position.
import {
  CustomBlending,
  GLSL3,
  type Material,
  OneFactor,
  type ShaderMaterial,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import { AFTER_DIRECT_LIGHT, TONE_MAPPING, withSurfaceLights } from './built-in-patch.js';
import { BEFORE_TONE_MAPPING_GLSL } from './fog.glsl.js';
import { colorOutputOf, countOf, expanded, prepend, withoutComments, wrapMain } from './glsl-text.js';
import { type Features, libraryOf, PUBLIC_INCLUDE } from './library.js';
import { withLightSlots } from './light-slots.js';
import { liveUniforms } from './uniforms.js';
import { upgradeToGlsl3 } from './upgrade-glsl.js';

/** With all of these, a shader has the names that the light loop of three's own materials uses. */
const LIGHTING_MODEL = [
  /#include <lights_(?:lambert|phong|toon|physical)_pars_fragment>/,
  /#include <normal_fragment_begin>/,
  /#include <lights_fragment_begin>/,
  AFTER_DIRECT_LIGHT,
];

const PLACE_GLSL = /* glsl */ `
uniform mat4 gloamUnproject;
uniform bool gloamIsOpaque;
out float vGloamInScene;

void gloamPlaceVertex(vec4 clip) {
  vec4 view = gloamUnproject * clip;
  // A full-screen quad has not been through the camera's perspective.
  bool isOnScreen = clip.w == 1.0 && abs(view.w - 1.0) > 0.01;
  #ifdef USE_REVERSED_DEPTH_BUFFER
    bool isSky = clip.z == 0.0;
  #else
    bool isSky = clip.z == clip.w;
  #endif
  // Its w is 1. Mesa would move a constant into the fragment shader, where it is not interpolated.
  vGloamView = vec4(view.xyz, clamp(1e6 * abs(view.w), 1e-6, 1.0));
  // The backdrop fogs what is opaque and pinned to the far plane.
  vGloamInScene = float(!isOnScreen && !(isSky && gloamIsOpaque));
}
`;

/** Whether a vertex shader can be placing things in the scene, rather than on the screen. */
function usesCamera(vertexShader: string, isRaw: boolean): boolean {
  const glsl = expanded(vertexShader);
  const matrices = [...glsl.matchAll(/\buniform\s+(?:\w+\s+)?mat4\s+([^;]+);/g)].flatMap(
    ([, list]) => list.match(/\w+/g) ?? [],
  );
  const isInBlock = /\buniform\s+\w+\s*\{/.test(glsl);
  return (
    isInBlock || countOf('projectionMatrix', glsl) > Number(isRaw) || matrices.some((name) => countOf(name, glsl) > 1)
  );
}

/** Returns what to tell the user if the shader cannot be patched. */
export function patchCustom(
  shader: WebGLProgramParametersWithUniforms,
  material: Material,
  isLit: boolean,
  { fog: withFog, bounce }: Features,
): string | undefined {
  const isRaw = 'isRawShaderMaterial' in material;
  const { glslVersion } = material as ShaderMaterial;
  const original = { vertexShader: shader.vertexShader, fragmentShader: shader.fragmentShader };
  const [vertexSource, fragmentSource] = [shader.vertexShader, shader.fragmentShader].map(withoutComments);
  const [isVertexPublic, isFragmentPublic] = [vertexSource, fragmentSource].map((glsl) => PUBLIC_INCLUDE.test(glsl));
  const output = glslVersion === GLSL3 ? colorOutputOf(expanded(fragmentSource)) : 'gl_FragColor';
  const isFogged = withFog && output !== undefined && usesCamera(vertexSource, isRaw);
  if (!(isFogged || isLit || isVertexPublic || isFragmentPublic)) return undefined;

  const hasModel = isLit && !isRaw && LIGHTING_MODEL.every((chunk) => chunk.test(fragmentSource));
  // Where three has lights of its own to give, the material is being drawn in a scene that has no Lighting.
  const hasThreeLights = shader.numDirLights + shader.numPointLights + shader.numSpotLights + shader.numHemiLights > 0;
  const hasSlots = isLit && !hasModel && !hasThreeLights;
  let stages = [vertexSource, hasModel ? withSurfaceLights(fragmentSource) : fragmentSource];
  if (isRaw && glslVersion !== GLSL3) {
    const attribute = upgradeToGlsl3(Object.assign(shader, { vertexShader: stages[0], fragmentShader: stages[1] }));
    if (attribute) {
      Object.assign(shader, original);
      return `gets no light or fog, as its attribute "${attribute}" has a name that GLSL 3 keeps for itself. Rename it.`;
    }
    stages = [shader.vertexShader, shader.fragmentShader];
  }
  // In real units a lit colour can overflow, and where it is tone mapped it is still radiance.
  const limit = isLit && output ? `${output}.rgb = gloamLimited(${output}.rgb);\n` : '';
  stages[1] = stages[1].replaceAll(TONE_MAPPING, `${limit}${isFogged ? BEFORE_TONE_MAPPING_GLSL : ''}$&`);
  const [vertex, fragment] = hasSlots ? withLightSlots(stages) : stages.map((glsl) => ({ glsl, header: '', fill: '' }));

  // A shader that is lit at its vertices runs twice: first to find where the vertex is.
  const vertexSteps = [
    'gloamOwnMain();',
    'gloamPlaceVertex(gl_Position);',
    vertex.fill,
    vertex.fill && 'gloamOwnMain();',
  ];
  const fragmentSteps = [
    isFogged && 'gloamFindFog(vGloamInScene > 0.001);',
    fragment.fill,
    'gloamOwnMain();',
    limit,
    isFogged && `if (!gloamIsFogged) ${output}.rgb = gloamFoggedOutput(${output});\n${output}.rgb += gloamFogDither();`,
  ];
  const preamble = isRaw ? rawPreambleOf(shader) : '';
  const vertexHeader = [
    preamble,
    libraryOf({ isVertex: true, lightAtPoint: Boolean(vertex.fill), isPublic: isVertexPublic, bounce }),
    PLACE_GLSL,
    vertex.header,
  ];
  const fragmentHeader = [
    preamble,
    libraryOf({
      isVertex: false,
      surfaceLights: hasModel,
      lightAtPoint: Boolean(fragment.fill),
      fog: isFogged ? 'exposed' : undefined,
      isPublic: isFragmentPublic,
      bounce,
    }),
    'in float vGloamInScene;',
    fragment.header,
    // The default again, which a uniform that both stages declare must match.
    isRaw ? 'precision mediump int;' : '',
  ];
  shader.vertexShader = prepend(vertexHeader.join('\n'), wrapMain(vertex.glsl, vertexSteps.join('\n')));
  shader.fragmentShader = prepend(
    fragmentHeader.join('\n'),
    wrapMain(fragment.glsl, fragmentSteps.filter(Boolean).join('\n')),
  );
  Object.assign(
    shader.uniforms,
    liveUniforms({
      gloamIsOpaque: () => !material.transparent,
      gloamIsPremultiplied: () =>
        material.blending === CustomBlending ? material.blendSrc === OneFactor : material.premultipliedAlpha,
      gloamThreeAmbient: () => shader.uniforms.ambientLightColor?.value ?? [0, 0, 0],
    }),
  );
  return undefined;
}

/** What three gives every shader but a raw one. */
function rawPreambleOf(shader: WebGLProgramParametersWithUniforms): string {
  const isReversed = 'reversedDepthBuffer' in shader && shader.reversedDepthBuffer;
  return `precision highp float;\nprecision highp int;\n${isReversed ? '#ifndef USE_REVERSED_DEPTH_BUFFER\n#define USE_REVERSED_DEPTH_BUFFER\n#endif' : ''}`;
}
