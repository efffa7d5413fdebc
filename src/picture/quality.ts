import type { ShadowLayout } from '../light/light-kind.js';

/** How finely shadows and fog are drawn. It never changes a reading. */
export type Quality = 'low' | 'medium' | 'high';

export interface Tier {
  readonly atlasTexels: number;
  /** The side of one shadow view while the atlas has room. */
  readonly viewTexels: Readonly<Record<ShadowLayout, number>>;
  readonly sunCascades: number;
  /** The fog is marched at this share of the picture's width and height, up to a number of rows. */
  readonly fogScale: number;
  readonly maxFogRows: number;
  readonly fogSteps: number;
  /** For each piece of a ray that lies in a light's beam. A patterned beam has three times as many. */
  readonly beamSamples: number;
  /** Whether a toxin's fog shows beams. A haze always does. */
  readonly hasFogBeams: boolean;
  /** Whether the fog is lit by the lights themselves, rather than by its field alone. */
  readonly lightsFog: boolean;
}

export const TIERS: Readonly<Record<Quality, Tier>> = {
  low: {
    atlasTexels: 2048,
    viewTexels: { cascades: 512, cone: 512, cube: 256, panel: 128 },
    sunCascades: 3,
    fogScale: 1 / 4,
    maxFogRows: 200,
    fogSteps: 16,
    beamSamples: 1,
    hasFogBeams: false,
    lightsFog: false,
  },
  medium: {
    atlasTexels: 3072,
    viewTexels: { cascades: 1024, cone: 512, cube: 512, panel: 256 },
    sunCascades: 3,
    fogScale: 1 / 4,
    maxFogRows: 300,
    fogSteps: 32,
    beamSamples: 2,
    hasFogBeams: true,
    lightsFog: false,
  },
  high: {
    atlasTexels: 4096,
    viewTexels: { cascades: 1024, cone: 1024, cube: 512, panel: 256 },
    sunCascades: 4,
    fogScale: 1 / 3,
    maxFogRows: 400,
    fogSteps: 48,
    beamSamples: 3,
    hasFogBeams: true,
    lightsFog: true,
  },
};

export function tierOf(quality: Quality): Tier {
  if (Object.hasOwn(TIERS, quality)) return TIERS[quality];
  throw new RangeError(`quality must be "low", "medium" or "high", not ${JSON.stringify(quality)}.`);
}

/** As far as the browser tells it. */
export function gpuNameOf(gl: WebGLRenderingContext | WebGL2RenderingContext): string {
  const name = String(gl.getParameter(gl.RENDERER));
  // Chromium and Safari keep the real name behind an extension. Firefox does not, and warns whoever asks for that.
  const unmasked = name === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
  return unmasked ? String(gl.getParameter(unmasked)) : name;
}

// WebGL names a model, such as "Mali-G78". WebGPU names only a maker and an architecture, such as "arm valhall".
const SOFTWARE = /swiftshader|llvmpipe|basic render|^microsoft warp|^mesa software/i;
const MOBILE = /mali|adreno|powervr|xclipse|videocore|maleoon|^(?:arm|qualcomm|img-tec|samsung|broadcom|huawei)\b/i;
const INTEL_CARD = /arc\S* [ab]\d{3}|gen-12hp|xe-\dhpg/i;
/** "amd rdna-2" may be a card or a handheld, and "apple metal-3" any of Apple's chips. */
const FAST = /nvidia|radeon rx|apple m\d (?:pro|max|ultra)/i;

export function qualityForGpu(name: string): Quality {
  if (SOFTWARE.test(name) || MOBILE.test(name) || (/intel/i.test(name) && !INTEL_CARD.test(name))) return 'low';
  // WebKit calls every GPU Apple's. On Linux that may hide a software renderer, which can hang on multisampled slivers.
  if (name === 'Apple GPU' && /Linux/.test(navigator.userAgent)) return 'low';
  return FAST.test(name) ? 'high' : 'medium';
}
