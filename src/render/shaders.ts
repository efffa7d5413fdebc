import {
  BufferAttribute,
  BufferGeometry,
  GLSL3,
  type Material,
  NoBlending,
  Points,
  ShaderMaterial,
  type Texture,
  type Vector3,
} from 'three';
import { FULL_SCREEN_VERTEX_GLSL } from '../gpu/webgl-offscreen.js';
import type { PassName, ShadedMaterial, Shaders, Specks, Uniforms } from '../picture/backend.js';
import { BEAMS_GLSL } from '../picture/fog/beams.glsl.js';
import { SPREAD_GLSL, WIDEN_GLSL } from '../picture/fog/field.glsl.js';
import { FOG_LOOKUP_GLSL } from '../picture/fog/lookup.glsl.js';
import { BLUR_GLSL, JOIN_GLSL, MARCH_GLSL } from '../picture/fog/march.glsl.js';
import { MOTE_GLSL, MOTES_VERTEX_GLSL } from '../picture/fog/motes.glsl.js';
import { FRAME_GLSL } from '../picture/lights/frame.glsl.js';
import { SHARED_UNIFORMS } from './takeover/uniforms.js';

const PASSES: Readonly<Record<PassName, string>> = {
  march: MARCH_GLSL,
  beams: BEAMS_GLSL,
  join: JOIN_GLSL,
  blur: BLUR_GLSL,
  spread: SPREAD_GLSL,
  widen: WIDEN_GLSL,
};

const COPY_GLSL = /* glsl */ `
uniform sampler2D source;
uniform vec3 tile;
void main() {
  gl_FragColor = clamp(texture2D(source, (gl_FragCoord.xy - tile.xy) / tile.z), 0.0, 6e4);
}
`;

const BACKDROP_VERTEX_GLSL = /* glsl */ `
varying vec2 vPlace;
void main() {
  vPlace = position.xy;
  #ifdef USE_REVERSED_DEPTH_BUFFER
    gl_Position = vec4(position.xy, 0.0, 1.0);
  #else
    gl_Position = vec4(position.xy, 1.0, 1.0);
  #endif
}
`;

const BACKDROP_FRAGMENT_GLSL = /* glsl */ `
varying vec2 vPlace;
${FRAME_GLSL}
${FOG_LOOKUP_GLSL}
void main() {
  gl_FragColor = gloamBackdropAt(vPlace);
  if (gl_FragColor == vec4(0.0)) discard;
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  gl_FragColor.rgb += gloamDither * (gloamDitherNoise() - 0.5);
}
`;

const MOTES_FRAGMENT_GLSL = /* glsl */ `
#include <logdepthbuf_pars_fragment>
${MOTE_GLSL}
varying vec3 vColor;
varying vec3 vPoint;

void main() {
  #include <logdepthbuf_fragment>
  vec4 mote = gloamMoteAt(vColor, vPoint, gl_PointCoord);
  gl_FragColor = mote;
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  gl_FragColor = gloamMoteOutput(gl_FragColor.rgb * mote.a);
}
`;

function materialOf(vertexShader: string, fragmentShader: string, uniforms: Uniforms = {}): ShaderMaterial {
  const all = { ...SHARED_UNIFORMS, ...uniforms };
  return new ShaderMaterial({ uniforms: all, precision: 'highp', vertexShader, fragmentShader });
}

export class WebGLShaders implements Shaders {
  private readonly copy = new ShaderMaterial({
    uniforms: { source: { value: null }, tile: { value: null } },
    vertexShader: FULL_SCREEN_VERTEX_GLSL,
    fragmentShader: COPY_GLSL,
    blending: NoBlending,
    depthTest: false,
  });

  pass(name: PassName, uniforms: Uniforms): ShadedMaterial {
    const material = materialOf(FULL_SCREEN_VERTEX_GLSL, PASSES[name], uniforms);
    // It names its two outputs itself.
    if (name === 'widen') material.glslVersion = GLSL3;
    return material;
  }

  backdrop(): Material {
    return materialOf(BACKDROP_VERTEX_GLSL, BACKDROP_FRAGMENT_GLSL);
  }

  specks(uniforms: Uniforms): Specks {
    const geometry = new BufferGeometry();
    return {
      object: new Points(geometry, materialOf(MOTES_VERTEX_GLSL, MOTES_FRAGMENT_GLSL, uniforms)),
      setCount(count) {
        if (count > (geometry.attributes.position?.count ?? -1)) {
          // three draws only as many points as there are positions. The shader reads none, so each is a byte.
          geometry.dispose();
          geometry.setAttribute('position', new BufferAttribute(new Uint8Array(Math.max(count, 1)), 1));
        }
        geometry.setDrawRange(0, count);
      },
    };
  }

  copier(texture: Texture, tile: Vector3): Material {
    const { uniforms } = this.copy;
    [uniforms.source.value, uniforms.tile.value] = [texture, tile];
    return this.copy;
  }

  dispose(): void {
    this.copy.dispose();
  }
}
