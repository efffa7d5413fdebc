import { Color, CustomBlending, DoubleSide, GreaterDepth, MeshBasicMaterial, MeshStandardMaterial } from 'three';

/** One character's uniforms. */
export class Shading {
  /** What is drawn as white, in the picture's own units. */
  readonly white = { value: 1 };
  /** The rest are from 0 to 1, though `glow` may go over. */
  readonly flash = { value: 0 };
  readonly glow = { value: 1 };
  readonly ash = { value: 0 };
  readonly radiance = { value: 0 };
  readonly veil = { value: 0 };
  readonly mending = { value: 0 };
  readonly dissolved = { value: 0 };
  /** Nothing is drawn below this height, and the cut shines. */
  readonly floor = { value: -1e4 };
  readonly aura: { value: Color };

  constructor(aura: number) {
    this.aura = { value: new Color(aura) };
  }
}

const VARYINGS_GLSL = /* glsl */ `
varying vec4 vFigure;
varying float vHead;
`;

const DECLARATIONS_GLSL = /* glsl */ `
uniform float white, flash, glow, ash, radiance, veil, mending, dissolved, floorMetres;
uniform vec3 aura;
${VARYINGS_GLSL}`;

const VERTEX_GLSL = /* glsl */ `
#include <project_vertex>
vFigure = vec4(transformed, (modelMatrix * vec4(transformed, 1.0)).y);
vHead = dot(skinWeight, vec4(equal(skinIndex, vec4(headBone))));`;

/** A vertex colour's alpha is 1 for paint, and 0 for what shines. */
const SURFACE_GLSL = /* glsl */ `
vec3 grain = 9.0 * vFigure.xyz;
grain += 1.3 * sin(1.7 * grain.yzx);
float solidity = 0.5 + dot(sin(grain), cos(grain.zxy)) / 3.2;
float margin = min(dissolved > 0.0 ? solidity - 1.15 * dissolved + 0.12 : 1.0, vFigure.w - floorMetres);
if (margin < 0.0) discard;
// Multisampling reads colours beyond a thin triangle's edge.
vec4 color = saturate(vColor);
float shine = 1.0 - color.a;
vec3 paint = color.rgb * (gl_FrontFacing ? 1.0 : 0.55);
float grey = sqrt(dot(paint, vec3(0.3, 0.55, 0.15)));
paint = mix(paint, vec3(1.05, 0.96, 0.82) * mix(0.26 + 0.85 * grey, 0.02, smoothstep(0.1, 0.7, shine)), ash);
paint = mix(paint, vec3(1.0, 0.62, 0.2) * grey * 1.2, radiance * smoothstep(0.25, 0.8, grey) * 0.6);
float unveiled = 1.0 - veil * mix(0.4, 0.995, smoothstep(0.0, 0.4, vHead));
float rim = pow(1.0 - saturate(dot(normal, normalize(vViewPosition))), 3.0) * (0.65 + 0.35 * normal.y);
// A fill light of its own, so that it keeps its form in the dark. Ash is only ever seen in shadow, and has more.
float fill = 0.07 + (0.17 + 0.6 * ash) * saturate(dot(normal, vec3(-0.35, 0.75, 0.56))) + 0.3 * radiance;
totalEmissiveRadiance = unveiled * paint * (fill + 0.35 * rim) + 0.2 * sqrt(unveiled) * rim * mix(mix(aura, vec3(0.5), ash), vec3(5.0, 3.0, 0.8), radiance);
totalEmissiveRadiance += 2.2 * shine * glow * color.rgb + 2.2 * aura * aura * (1.0 - smoothstep(0.0, 0.12, margin)) + flash;
totalEmissiveRadiance += mending * vec3(0.25, 1.1, 1.2) * (0.02 + 0.5 * grey * grey + 0.9 * rim);
totalEmissiveRadiance *= white;
diffuseColor = vec4(paint * (1.0 - shine * saturate(glow)), 1.0);`;

/** Light beyond the brightest day is compressed, so that a figure beside a lantern keeps its colours. */
const GLARE_GLSL = /* glsl */ `
vec3 reflected = outgoingLight - totalEmissiveRadiance;
float glare = max3(reflected) / (white * (max3(diffuseColor.rgb) + 0.04));
outgoingLight = totalEmissiveRadiance + unveiled * reflected / pow(max(glare, 1.0), 0.75);
#include <opaque_fragment>`;

/** Every figure's has the same source, so they share one program. */
export function figureMaterial({ floor, ...uniforms }: Shading, headBone: number): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ vertexColors: true, roughness: 0.85, side: DoubleSide });
  material.onBeforeCompile = (shader): void => {
    Object.assign(shader.uniforms, uniforms, { floorMetres: floor, headBone: { value: headBone } });
    shader.vertexShader = `uniform float headBone;\n${VARYINGS_GLSL}${shader.vertexShader}`.replace(
      '#include <project_vertex>',
      VERTEX_GLSL,
    );
    shader.fragmentShader =
      DECLARATIONS_GLSL +
      shader.fragmentShader
        .replace('#include <emissivemap_fragment>', SURFACE_GLSL)
        .replace('#include <opaque_fragment>', GLARE_GLSL);
  };
  return material;
}

/** Shows a figure through what hides it. It blends among the opaque meshes, after the scenery and before any figure. */
export function silhouetteMaterial(): MeshBasicMaterial {
  const material = new MeshBasicMaterial({
    blending: CustomBlending,
    depthFunc: GreaterDepth,
    depthWrite: false,
    opacity: 0.2,
    userData: { gloam: { fog: false } },
  });
  material.onBeforeCompile = (shader): void => {
    // Brought forward, it is not set off by grass or a step.
    shader.vertexShader = shader.vertexShader.replace(
      '#include <project_vertex>',
      '$&\ngl_Position = projectionMatrix * (mvPosition - vec4(1.2 * normalize(mvPosition.xyz), 0.0));',
    );
  };
  return material;
}
