// Calls of Gloam's own functions, each added to the library that has them. `a` is a point, and `b` a unit normal or zero.
import { LIBRARIES } from '../../scripts/shaders/libraries.ts';
import { translateLibrary } from '../../scripts/shaders/translate.ts';
import { programOf } from './glsl-constructs.js';

const LAWS = /* glsl */ `
  const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);
  // With no shadows: the lux of the punctual lights, and of the rects.
  vec2 unshadowed(vec3 point, vec3 normal) {
    vec2 lux = vec2(0.0);
    ivec3 list = gloamListAt(point);
    GloamPunctual punctual;
    while (gloamNextPunctual(list.x, list.y, point, punctual)) {
      GloamLight light = gloamPunctualLight(punctual, point);
      lux.x += dot(light.color, LUMINANCE) * (normal == vec3(0.0) ? 1.0 : max(dot(normal, light.toLight), 0.0));
    }
    for (int at = list.y; at < list.z; at++) {
      GloamLight light;
      GloamPanel panel;
      if (gloamRectLight(gloamListed(at), point, light, panel))
        lux.y += dot(gloamRectLux(light, panel, normal == vec3(0.0) ? gloamToPanel(light, panel) : normal), LUMINANCE);
    }
    return lux;
  }`;

const PROBES = {
  laws: ['lights', 'return vec4(unshadowed(a.xyz, b.xyz), 0.0, 0.0);', LAWS],
  clusters: ['lights', 'ivec3 list = gloamListAt(a.xyz); return vec4(list, gloamListed(list.x));'],
  shadows: ['lights', 'vViewPosition = a.xyz; return vec4(gloamIlluminanceAt(a.xyz, b.xyz), 0.0);'],
  bounce: [
    'lights',
    `
    #ifdef GLOAM_BOUNCE
      GloamBounce bounce = gloamBounceAt(a.xyz, b.xyz, gloamLeanOf(gloamToViewer(a.xyz, b.xyz), mat2x3(b.xyz, b.yzx) * 0.01));
      return vec4(gloamBounceLux(bounce, b.xyz), bounce.covers);
    #else
      return vec4(0.0);
    #endif
    `,
  ],
  highlights: [
    'lights',
    `GloamLight light;
    GloamPanel panel;
    if (!gloamRectLight(gloamListed(gloamListAt(a.xyz).z - 1), a.xyz, light, panel) || b.y == 0.0) return vec4(0.0);
    return vec4(gloamCovered(light, panel.seen, 3, b.xyz, b.zyx, gloamToViewer(a.xyz, b.xyz), vec2(0.5, 0.3)), 1.0);`,
  ],
  caster: ['caster', 'vGloamColor = abs(a); return gloamPassedAt(a.xy, a.zw, b.xy) + gloamHash(1000.0 * b.xyz);'],
  motes: [
    'motes',
    'ownVertexID = int(1000.0 * a.x); ownmain(); return vec4(vPoint + vColor, ownPointSize) + ownPosition;',
  ],
  fogLookup: ['fogLookup', 'return gloamFogTo(a.xyz, abs(b.x));'],
  paint: [
    'paint',
    `vPaint = fract(a.xyz);
    vPaintUv = gl_FragCoord.xy * mat2(4.0, 1.0, -2.0, 3.0) / 128.0;
    vViewPosition = vec3(gl_FragCoord.xy, 0.3 * gl_FragCoord.y);
    vec4 color = vec4(1.0);
    vec4 surface = paintBlend(color);
    return vec4(color.rgb + paintNormal(normalize(b.xyz + 2.0), surface), surface.z);`,
  ],
};

const sourceOf = (name) => LIBRARIES.find((source) => source.name === name);

/** What a fragment shader may not declare under WebGL is renamed, and varyings are plain globals. */
export function probeOf(name) {
  const [library, body, helpers = ''] = PROBES[name];
  const source = sourceOf(library);
  const glsl = programOf(`${source.glsl}${helpers}\nvec4 probe(vec4 a, vec4 b) { ${body} }`);
  const own = glsl
    .replace(/^varying |uniform (?=int gl_)/gm, '')
    .replace(/\bgl_(VertexID|Position|PointSize)|\b(main|viewMatrix)\b/g, 'own$1$2');
  return { glsl: own, library: translateLibrary({ ...source, glsl: own }) };
}

export const libraryOf = (name) => translateLibrary(sourceOf(name));
