import { type IUniform, type Material, NormalBlending } from 'three';
import { ELEMENTS_GLSL } from './elements.glsl.js';
import type { Elements } from './elements.js';

/** Changes to one stage of one of three's shaders. */
export interface StageEdits {
  /** It goes before main. */
  readonly declarations: string;
  /** By the name of a chunk. `$&` stands for the chunk itself. */
  readonly chunks: Readonly<Record<string, string>>;
  /** The same, by any piece of the source. */
  readonly pieces?: Readonly<Record<string, string>>;
}

export interface Extension {
  /** Materials whose extensions have the same name share their programs. */
  readonly name: string;
  readonly vertex: StageEdits;
  readonly fragment: StageEdits;
}

/** After the marks and the glows, which show through it. */
export const GHOST_RENDER_ORDER = 20;
export const GHOST_SETTINGS = { transparent: true, blending: NormalBlending, forceSinglePass: true };

function edited(source: string, { declarations, chunks, pieces }: StageEdits): string {
  const edits = [
    ['void main() {', `${ELEMENTS_GLSL}\n${declarations}\n$&`],
    ...Object.entries(pieces ?? {}),
    ...Object.entries(chunks).map(([chunk, code]) => [`#include <${chunk}>`, code]),
  ];
  return edits.reduce((glsl, [piece, code]) => {
    if (!glsl.includes(piece)) throw new Error(`The scenery needs "${piece}" in a shader that no longer has it.`);
    return glsl.replace(piece, code);
  }, source);
}

/** Adds to a material's shaders, after its class has. */
export function extend<Kind extends Material>(
  material: Kind,
  { name, vertex, fragment }: Extension,
  elements: Elements,
  uniforms: Readonly<Record<string, IUniform>> = {},
): Kind {
  material.customProgramCacheKey = (): string => name;
  material.onBeforeCompile = (shader, renderer): void => {
    Object.getPrototypeOf(material).onBeforeCompile.call(material, shader, renderer);
    Object.assign(shader.uniforms, elements, uniforms);
    shader.vertexShader = edited(shader.vertexShader, vertex);
    shader.fragmentShader = edited(shader.fragmentShader, fragment);
  };
  return material;
}

/** For a vertex shader that has worked out `vPoint`, in the world. It takes the place of `project_vertex`. */
export const PROJECT_GLSL = /* glsl */ `
vec4 mvPosition = viewMatrix * vec4(vPoint, 1.0);
gl_Position = projectionMatrix * mvPosition;`;

/** A vertex stage that only passes on its place in the world. */
export const PASS_POINT: StageEdits = {
  declarations: 'varying vec3 vPoint;',
  chunks: { project_vertex: '$&\nvPoint = (modelMatrix * vec4(transformed, 1.0)).xyz;' },
};
