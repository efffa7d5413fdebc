// Custom shaders as users write them. Each lit one is a white, matt surface, so π times its pixel is the lux there.
import {
  GLSL3,
  MeshBasicMaterial,
  RawShaderMaterial,
  ShaderLib,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
} from 'three';

export const PLAIN_VERTEX = 'void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }';
const lit = (Kind, options) =>
  new Kind({ lights: true, uniforms: UniformsUtils.clone(UniformsLib.lights), ...options });

const VIEW_VERTEX = `
  varying vec3 vViewPosition, vNormal;
  #include <common>
  #include <shadowmap_pars_vertex>
  void main() {
    #include <beginnormal_vertex>
    #include <defaultnormal_vertex>
    #include <begin_vertex>
    #include <project_vertex>
    #include <worldpos_vertex>
    #include <shadowmap_vertex>
    vViewPosition = -mvPosition.xyz;
    vNormal = transformedNormal;
  }`;

const loopOver = (count, body) => `
  #if ${count} > 0
    for (int i = 0; i < ${count}; i++) { ${body} }
  #endif`;
const addDirect = 'lux += light.color * max(dot(light.direction, n), 0.0);';
const LUX_AT = `
  #include <common>
  #include <lights_pars_begin>
  vec3 luxAt(vec3 p, vec3 n) {
    vec3 lux = ambientLightColor;
    IncidentLight light;
    ${loopOver('NUM_POINT_LIGHTS', `getPointLightInfo(pointLights[i], p, light); ${addDirect}`)}
    ${loopOver('NUM_SPOT_LIGHTS', `getSpotLightInfo(spotLights[i], p, light); ${addDirect}`)}
    ${loopOver('NUM_DIR_LIGHTS', `getDirectionalLightInfo(directionalLights[i], light); ${addDirect}`)}
    ${loopOver('NUM_HEMI_LIGHTS', 'lux += getHemisphereLightIrradiance(hemisphereLights[i], n);')}
    return lux;
  }`;

export const LIT_MATERIALS = {
  loops: () =>
    lit(ShaderMaterial, {
      vertexShader: VIEW_VERTEX,
      fragmentShader: `varying vec3 vViewPosition, vNormal; ${LUX_AT}
        void main() { gl_FragColor = vec4(luxAt(-vViewPosition, normalize(vNormal)) / PI, 1.0); }`,
    }),

  vertexLit: () =>
    lit(ShaderMaterial, {
      vertexShader: `varying vec3 vColor; ${LUX_AT}
        void main() {
          vec4 p = modelViewMatrix * vec4(position, 1.0);
          vColor = luxAt(p.xyz, normalize(normalMatrix * normal)) / PI;
          gl_Position = projectionMatrix * p;
        }`,
      fragmentShader: 'varying vec3 vColor; void main() { gl_FragColor = vec4(vColor, 1.0); }',
    }),

  // Its own struct, and both stages read it.
  raw() {
    const lamps = `
      precision highp float;
      precision highp int;
      struct Lamp { vec3 color, position; int shadow; };
      uniform Lamp pointLights[NUM_POINT_LIGHTS];
      varying vec3 vToLamp[NUM_POINT_LIGHTS], vNormal;`;
    return lit(RawShaderMaterial, {
      vertexShader: `${lamps}
        attribute vec3 position, normal;
        uniform mat4 projectionMatrix, modelViewMatrix;
        uniform mat3 normalMatrix;
        void main(void) {
          vec4 p = modelViewMatrix * vec4(position, 1.0);
          for (int i = 0; i < NUM_POINT_LIGHTS; i++) vToLamp[i] = pointLights[i].position - p.xyz;
          vNormal = normalMatrix * normal;
          gl_Position = projectionMatrix * p;
        }`,
      fragmentShader: `${lamps}
        void main(void) {
          vec3 lux = vec3(0.0);
          for (int i = 0; i < NUM_POINT_LIGHTS; i++) lux += pointLights[i].color * max(dot(vToLamp[i], vNormal), 0.0) / pow(length(vToLamp[i]), 3.0);
          gl_FragColor = vec4(lux / 3.14159, 1.0);
        }`,
    });
  },

  chunks: () =>
    lit(ShaderMaterial, { ...ShaderLib.lambert, uniforms: UniformsUtils.clone(ShaderLib.lambert.uniforms) }),

  ownModel: () =>
    lit(ShaderMaterial, {
      vertexShader: VIEW_VERTEX,
      fragmentShader: `varying vec3 vViewPosition, vNormal;
        #include <common>
        #include <lights_pars_begin>
        #include <shadowmap_pars_fragment>
        #define RE_Direct(light, p, n, v, coat, albedo, sum) sum += albedo * light.color * saturate(dot(n, light.direction))
        void main() {
          vec3 normal = normalize(vNormal), reflectedLight = vec3(0.0);
          float material = RECIPROCAL_PI;
          #include <lights_fragment_begin>
          gl_FragColor = vec4(reflectedLight, 1.0);
        }`,
    }),

  getShadow: () =>
    lit(ShaderMaterial, {
      vertexShader: VIEW_VERTEX,
      fragmentShader: `varying vec3 vNormal;
        #include <common>
        #include <lights_pars_begin>
        #include <shadowmap_pars_fragment>
        void main() {
          DirectionalLightShadow s = directionalLightShadows[0];
          float open = getShadow(directionalShadowMap[0], s.shadowMapSize, s.shadowIntensity, s.shadowBias, s.shadowRadius, vDirectionalShadowCoord[0]);
          gl_FragColor = vec4(open * directionalLights[0].color * dot(vNormal, directionalLights[0].direction) / PI, 1.0);
        }`,
    }),

  /** It knows its one light's lux, as Water knows its sun's. */
  shadowMask: (lux) =>
    lit(ShaderMaterial, {
      vertexShader: VIEW_VERTEX,
      fragmentShader: `
        #include <common>
        #include <lights_pars_begin>
        #include <shadowmap_pars_fragment>
        #include <shadowmask_pars_fragment>
        void main() { gl_FragColor = vec4(vec3(getShadowMask() * float(${lux}) / PI), 1.0); }`,
    }),

  gloamChunk: (normal = ', vec3(0.0, 2.0, 0.0)') =>
    new ShaderMaterial({
      vertexShader: `varying vec3 vWorld;
        void main() { vWorld = (modelMatrix * vec4(position, 1.0)).xyz; gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0); }`,
      fragmentShader: `varying vec3 vWorld;
        #include <gloam>
        void main() { gl_FragColor = vec4(gloamIlluminance(vWorld${normal}) / 3.14159, 1.0); }`,
    }),
};

const RAW_VERTEX = (input) => `${input} vec3 position; uniform mat4 projectionMatrix, modelViewMatrix; ${PLAIN_VERTEX}`;
const red = (fragmentShader, more) => new ShaderMaterial({ vertexShader: PLAIN_VERTEX, fragmentShader, ...more });
export const RED_FRAGMENT = 'void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }';

/** As drei's text has it: its hook cannot be replaced, takes away three's vertex chunks, and passes on no renderer. */
function derivedFrom(base) {
  function hook(shader) {
    shader.vertexShader = PLAIN_VERTEX;
    this.laterHook?.(shader);
  }
  const set = function (laterHook) {
    this.laterHook = laterHook;
  };
  return Object.defineProperty(base, 'onBeforeCompile', { get: () => hook, set });
}

/** As drei's shaderMaterial makes them. */
class InkMaterial extends ShaderMaterial {
  constructor() {
    const fragmentShader = `uniform float ink; ${RED_FRAGMENT.replace('1.0', 'ink')}`;
    super({ uniforms: { ink: { value: 0 } }, vertexShader: PLAIN_VERTEX, fragmentShader });
  }

  set ink(value) {
    this.uniforms.ink.value = value;
  }
}

/** Each draws pure red. */
export const RED_MATERIALS = {
  derived: () => derivedFrom(new MeshBasicMaterial({ color: 0xff0000 })),
  subclass: () => Object.assign(new InkMaterial(), { ink: 1 }),
  plain: () => red(RED_FRAGMENT),
  toneMapped: () =>
    red(`void main() {
      gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);
      #include <tonemapping_fragment>
      #include <colorspace_fragment>
    }`),
  earlyReturn: () =>
    red(`// void main() {
      void main( void )
      {
        gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);
        if (gl_FragCoord.x > 0.0) return;
        #include <tonemapping_fragment>
      }`),
  glsl3: () =>
    red(
      'float saturate(float x) { return x; } layout(location = 0) out vec4 ink; void main() { ink = vec4(1.0, 0.0, 0.0, 1.0); }',
      {
        glslVersion: GLSL3,
      },
    ),
  raw1: () =>
    new RawShaderMaterial({
      uniforms: { texture: { value: 1 } },
      vertexShader: RAW_VERTEX('attribute'),
      fragmentShader: `#extension GL_OES_standard_derivatives : enable
        precision mediump float; uniform float texture; float round(float x) { return x; }
        void main() { gl_FragData[0] = vec4(round(texture), 0.0, 0.0, 1.0); }`,
    }),
  raw3: () =>
    new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: RAW_VERTEX('in'),
      fragmentShader: 'precision mediump float; out vec4 ink; void main() { ink = vec4(1.0, 0.0, 0.0, 1.0); }',
    }),
};
