// Serves shaders that read three's light uniforms themselves. The uniforms become variables, which Gloam fills before main.

import { countOf, expanded, replaceCalls } from './glsl-text.js';
import { FIRST_SLOTS, SLOT_COUNTS, SLOTS_GLSL } from './slots.glsl.js';

type ArrayName = keyof typeof SLOT_COUNTS;

const COUNT_MACROS: Readonly<Record<ArrayName, string>> = {
  directionalLights: 'NUM_DIR_LIGHTS',
  pointLights: 'NUM_POINT_LIGHTS',
  spotLights: 'NUM_SPOT_LIGHTS',
  hemisphereLights: 'NUM_HEMI_LIGHTS',
};
const ARRAY_NAMES = Object.keys(COUNT_MACROS) as ArrayName[];
const SLOT_FIELDS = /^(?:position|direction|color|skyColor|groundColor|distance|decay|coneCos|penumbraCos)$/;
const AMBIENT = /\buniform\s+((?:\w+\s+)?vec3\s+ambientLightColor\s*;)/g;
const SHADOW_MASK = /\bfloat\s+getShadowMask\s*\(\s*\)\s*\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}/;
const SHADOW_PARS = /#include <shadowmap_pars_\w+>/;

/** One stage's source, and what must go before it and run before its `main`. */
export interface SlottedStage {
  readonly glsl: string;
  readonly header: string;
  /** Empty if the stage reads no light. */
  readonly fill: string;
}

/** Takes the two stages with no comments, and returns them in the same order. */
export function withLightSlots(stages: readonly string[]): SlottedStage[] {
  const sources = stages.map((glsl) => expanded(withoutShadowMaps(glsl)));
  // An array's declaration is its first mention.
  const readBy = sources.map((glsl) => ARRAY_NAMES.filter((name) => countOf(name, glsl) > 1));
  const isShared = readBy[0].some((name) => name !== 'hemisphereLights' && readBy[1].includes(name));
  const ambient = stages.some(isLitBySky) ? 'gloamAmbient' : 'gloamAmbient + gloamBounceAsAmbient(gloamSurface)';
  return sources.map((source, stage) => {
    const read = readBy[stage];
    let glsl = source;
    for (const name of new Set(readBy.flat())) {
      // The macro says whether the preprocessor kept the declaration.
      glsl = glsl
        .replace(declarationOf(name), `$1\n#define GLOAM_${name}\n`)
        .replaceAll(new RegExp(`\\b${COUNT_MACROS[name]}\\b`, 'g'), String(SLOT_COUNTS[name]));
    }
    const hasAmbient = countOf('ambientLightColor', glsl) > 1 && glsl.search(AMBIENT) >= 0;
    const hasMask = countOf('getShadowMask', glsl) > 1;
    if (hasAmbient) glsl = glsl.replace(AMBIENT, '$1\n#define GLOAM_AMBIENT\n');
    if (hasMask) glsl = glsl.replace(SHADOW_MASK, 'float getShadowMask() { return gloamShadowMask; }');
    const wanted = ARRAY_NAMES.slice(0, 3).map((name) => read.includes(name));
    const steps = [
      hasMask && 'gloamShadowMask = gloamShadowMaskAt(gloamSurface);',
      hasAmbient && `#ifdef GLOAM_AMBIENT\nambientLightColor = gloamThreeAmbient + ${ambient};\n#endif`,
      read.includes('hemisphereLights') && 'gloamFillSkySlot(gloamSurface);',
      wanted.includes(true) && `gloamFillSlots(gloamSurface, bvec3(${wanted}), ${isShared});`,
      ...read.map((name) => copyingOf(name, source)),
    ].filter(Boolean);
    if (steps.length === 0) return { glsl, header: '', fill: '' };
    const fill = ['GloamSurface gloamSurface = gloamSurfaceHere();', ...steps].join('\n');
    return { glsl, header: `${SLOTS_GLSL}\nfloat gloamShadowMask = 1.0;`, fill };
  });
}

/** Whether the stage's own code reads the hemisphere lights. The chunk that declares them may also have a function that does. */
function isLitBySky(glsl: string): boolean {
  const own = glsl.replace('#include <lights_pars_begin>', '');
  return countOf('hemisphereLights', expanded(own)) > Number(own === glsl);
}

function declarationOf(name: ArrayName): RegExp {
  return new RegExp(`\\buniform\\s+((\\w+)\\s+${name}\\s*\\[[^\\]]*\\]\\s*;)`, 'g');
}

/** The shader may have written its own struct, with fewer fields than three's, or more. Those are zero, as in three. */
function copyingOf(name: ArrayName, glsl: string): string {
  const type = declarationOf(name).exec(glsl)?.[2];
  const body = new RegExp(`\\bstruct\\s+${type}\\s*\\{([^}]*)\\}`).exec(glsl)?.[1] ?? '';
  const fields = [...body.matchAll(/(\w+)\s+(\w+(?:\s*,\s*\w+)*)\s*;/g)].flatMap(([, fieldType, list]) =>
    list.split(/\s*,\s*/).map((field) => ({ fieldType, field })),
  );
  const lines = Array.from({ length: SLOT_COUNTS[name] }, (_, i) =>
    fields.map(({ fieldType, field }) => {
      const value = SLOT_FIELDS.test(field) ? `gloamSlots[${FIRST_SLOTS[name] + i}].${field}` : '0';
      return `${name}[${i}].${field} = ${fieldType}(${value});`;
    }),
  );
  return `#ifdef GLOAM_${name}\n${lines.flat().join('\n')}\n#endif`;
}

/** A slot's colour is shadowed already. So a shader that looks in three's shadow maps, of which there are none, finds full light. */
function withoutShadowMaps(glsl: string): string {
  const stubs = ['Directional', 'Spot', 'Point']
    .map((kind) => [`${kind}LightShadow`, `${kind.toLowerCase()}LightShadows`])
    .filter(([, array]) => countOf(array, glsl) > 0)
    .map(
      ([type, array]) =>
        `struct ${type} { float shadowIntensity, shadowBias, shadowNormalBias, shadowRadius, shadowCameraNear, shadowCameraFar; vec2 shadowMapSize; };\n${type} ${array}[${SLOT_COUNTS.pointLights}];`,
    );
  if (!SHADOW_PARS.test(glsl)) return glsl;
  return replaceCalls(glsl, /get(?:Point)?Shadow/, '1.0').replace(SHADOW_PARS, ['$&', ...stubs].join('\n'));
}
