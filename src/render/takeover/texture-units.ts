import { type Material, ShaderLib, type WebGLProgramParametersWithUniforms } from 'three';
import { COMMON_TEXTURE_UNITS, DETAIL_MAPS, excessOf } from '../../picture/texture-units.js';

/** three's other program parameters that take a unit each, or as many as they count. */
const ESSENTIALS = [
  ...['map', 'alphaMap', 'emissiveMap', 'roughnessMap', 'metalnessMap', 'lightMap', 'envMap', 'gradientMap', 'matcap'],
  ...['transmission', 'transmissionMap', 'numLightProbeGrids', 'numSunLightShadows'],
  ...['displacementMap', 'skinning', 'batchingColor', 'instancingMorph'],
];

const SAMPLER_DECLARATION = /uniform\s+(?:\w+\s+)?[iu]?sampler\w+\s+([^;]+);/g;

/** The samplers that `onBeforeCompile` hooks have added, Lighting's own among them. */
function addedSamplersOf({
  vertexShader,
  fragmentShader,
  uniforms,
  shaderID,
}: WebGLProgramParametersWithUniforms): number {
  const names = [...(vertexShader + fragmentShader).matchAll(SAMPLER_DECLARATION)].flatMap(
    ([, list]) => list.match(/\w+/g) ?? [],
  );
  return [...new Set(names)]
    .filter((name) => name in uniforms && !(name in (ShaderLib[shaderID]?.uniforms ?? {})))
    .reduce((sum, name) => sum + [uniforms[name].value].flat().length, 0);
}

function unitsOf(shader: WebGLProgramParametersWithUniforms): number {
  const parameters = shader as unknown as Record<string, boolean | number | undefined>;
  const units = [
    ...[...DETAIL_MAPS, ...ESSENTIALS].map((name) => parameters[name]),
    shader.normalMap || shader.bumpMap,
    // A standard material reads a table of three's own, and a batch its matrices and their order.
    shader.shaderID === 'physical',
    shader.batching && 2,
    shader.morphTargetsCount > 0,
    addedSamplersOf(shader),
  ];
  return units.reduce<number>((sum, count) => sum + Number(count ?? 0), 0);
}

/**
 * Leaves detail maps out of a program until it fits the GPU, as one that does not fit draws nothing.
 * Returns what to tell the user if it is too large for common GPUs, though this one may have room.
 */
export function fitTextureUnits(
  shader: WebGLProgramParametersWithUniforms,
  material: Material,
  availableUnits = COMMON_TEXTURE_UNITS,
): string | undefined {
  const units = unitsOf(shader);
  if (units <= COMMON_TEXTURE_UNITS) return undefined;
  const spare = DETAIL_MAPS.filter((name) => shader[name as keyof typeof shader]);
  for (const name of spare.slice(0, Math.max(0, units - availableUnits))) Object.assign(shader, { [name]: false });
  return excessOf(material, units, spare);
}
