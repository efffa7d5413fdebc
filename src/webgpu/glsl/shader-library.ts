// What scripts/shaders makes of the GLSL, and `ShaderFunctions` links into a node material.

/** WebGPU takes WGSL, and three's WebGL2 fallback takes GLSL. */
export type Language = 'glsl' | 'wgsl';

export type Member = { readonly name: string; readonly type: string };
export type Parameter = Member & { readonly direction: 'in' | 'out' | 'inout' };

/** GLSL's functions that take a sampler. */
export type SamplerUse = 'texelFetch' | 'textureLod' | 'texture' | 'textureSize';

/**
 * One top-level declaration, in each language that needs it. In that text, `$name` stands for another definition, and
 * `$name$texelFetch` for a function that reads a sampler.
 */
export type Definition = {
  readonly name: string;
  /** An input is a uniform or a varying. A variable is a global that the functions may write. */
  readonly kind: 'function' | 'struct' | 'input' | 'sampler' | 'variable' | 'constant';
  /** For a function, what it returns. */
  readonly type: string;
  readonly parameters?: readonly Parameter[];
  readonly members?: readonly Member[];
  readonly glsl?: string;
  readonly wgsl?: string;
};

export type ShaderLibrary = {
  readonly name: string;
  /** The macros that the caller may define, for `#ifdef`. */
  readonly switches: readonly string[];
  /** One for each set of switches. Bit `i` of the index says whether `switches[i]` is defined. */
  readonly variants: readonly (readonly Definition[])[];
};

/** Matches a reference in a definition's text, and captures the name and any `SamplerUse`. */
export const REFERENCE = /\$(\w+)(?:\$(\w+))?/g;
