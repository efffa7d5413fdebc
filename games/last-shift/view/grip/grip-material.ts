import { Box3, type BufferGeometry, Color, MeshStandardMaterial, Uniform, Vector3 } from 'three';
import { CHAMBER } from './grip-model.js';
import { occlusionVolume } from './occlusion.js';

const BOUNDS = new Box3(new Vector3(-0.11, -0.13, -0.44), new Vector3(0.12, 0.18, 0.3));
const VARYINGS = 'varying vec4 vFinish;\nvarying vec3 vRest, vRestNormal;\n';

const FUNCTIONS = /* glsl */ `
uniform highp sampler3D occlusionMap;
uniform vec3 lentLux;
uniform float live, charge;
const float MAX_LUX = 30.0;

float valueNoise(vec3 point) {
  vec3 cell = floor(point), part = smoothstep(0.0, 1.0, point - cell);
  vec4 corners = dot(cell, vec3(1.0, 17.0, 43.0)) + vec4(0.0, 17.0, 43.0, 60.0);
  vec4 x = mix(fract(sin(corners) * 758.5453), fract(sin(corners + 1.0) * 758.5453), part.x);
  vec2 y = mix(x.xz, x.yw, part.y);
  return mix(y.x, y.y, part.z);
}

float surfaceNear(float metres) {
  vec3 place = vRest + metres * normalize(vRestNormal) - vec3(${BOUNDS.min.toArray()});
  return texture(occlusionMap, place / vec3(${BOUNDS.getSize(new Vector3()).toArray()})).r;
}

// A room lit from above, with a pale floor: the fraction of the lent light that comes from a direction.
float roomLight(vec3 viewDirection, float blur) {
  float up = dot(viewDirection, viewMatrix[1].xyz);
  float lamp = smoothstep(0.72 - blur, 0.8 + 0.4 * blur, up - 0.25 * viewDirection.x);
  return 0.14 + lamp * mix(2.2, 1.0, blur) + 0.3 * smoothstep(0.0, 0.3 + blur, -up);
}
`;

const WEAR = /* glsl */ `
float blotch = valueNoise(38.0 * vRest), speck = valueNoise(310.0 * vRest), fleck = valueNoise(vRest * vec3(130.0, 170.0, 70.0));
float openness = clamp(1.25 - 2.0 * surfaceNear(0.012) - 1.3 * surfaceNear(0.026), 0.12, 1.0);
float isPaint = step(vFinish.x, 0.62) * step(vFinish.y, 0.5);
float chip = isPaint * smoothstep(0.73, 0.76, 0.35 * blotch + 0.42 * fleck + 0.23 * speck + 0.19 * vFinish.w);
diffuseColor.rgb *= mix(vec3(0.6, 0.52, 0.45), vec3(1.0), smoothstep(0.1, 0.75, blotch * 0.5 + 0.55 * openness * openness));
diffuseColor.rgb = mix(diffuseColor.rgb * (0.9 + 0.2 * speck), vec3(0.1, 0.09, 0.085), chip);
roughnessFactor = clamp(vFinish.x + 0.25 * (blotch - 0.5), 0.25, 1.0);
metalnessFactor = max(vFinish.y, 0.5 * chip);
// Below 0, it glows whether or not the Grip is live.
totalEmissiveRadiance = vColor.rgb * max(vFinish.z * live, -vFinish.z);
`;

const LENT_LIGHT = /* glsl */ `
vec3 toCharge = vec3(${CHAMBER}) - vRest;
float chargeLux = charge * 0.12 * max(0.0, 0.25 + dot(normalize(vRestNormal), normalize(toCharge))) / (dot(toCharge, toCharge) + 0.001);
vec3 toEye = normalize(vViewPosition);
vec3 tint = mix(vec3(0.05), diffuseColor.rgb, metalnessFactor);
vec3 fresnel = tint + (1.0 - roughnessFactor) * 0.5 * pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 4.0);
vec3 lent = diffuseColor.rgb * (1.0 - 0.8 * metalnessFactor) * roomLight(normal, 1.0);
lent += fresnel * roomLight(reflect(-toEye, normal), roughnessFactor * roughnessFactor);
// A bulb may be a hand's breadth away. The light is limited, and not the colour, so that dark paint stays dark.
float lux = PI * luminance(totalDiffuse) / (luminance(diffuseColor.rgb) * (1.0 - metalnessFactor) + 1e-4);
float limit = inversesqrt(1.0 + lux * lux / (MAX_LUX * MAX_LUX));
vec3 lit = (outgoingLight - totalEmissiveRadiance + lent * lentLux / PI) * limit * openness;
lit += diffuseColor.rgb * vec3(0.16, 0.72, 1.0) * chargeLux / PI;
outgoingLight = lit / (1.0 + max(lit.r, max(lit.g, lit.b)) / 12.0) + totalEmissiveRadiance;
`;

/** Draws a `Model`'s finishes under the chamber's own lights, with chipped paint and dirt in its corners. */
export class GripMaterial extends MeshStandardMaterial {
  /** A lamp's cone is narrow at the height of a hand, so the floor's light is lent to the Grip. */
  readonly lentLux = new Uniform(new Color());
  /** From 0 to 1: how brightly its lamps glow, and its charge. */
  readonly live = new Uniform(0);
  readonly charge = new Uniform(0);

  constructor(geometry: BufferGeometry) {
    super({ name: 'Grip', vertexColors: true });
    const { lentLux, live, charge } = this;
    const occlusionMap = new Uniform(occlusionVolume(geometry, BOUNDS));
    this.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, { lentLux, live, charge, occlusionMap });
      shader.vertexShader = `attribute vec4 finish;\n${VARYINGS}${shader.vertexShader}`.replace(
        '#include <begin_vertex>',
        '$&\nvFinish = finish;\nvRest = position;\nvRestNormal = normal;',
      );
      shader.fragmentShader = shader.fragmentShader
        .replace('#include <common>', `$&\n${VARYINGS}${FUNCTIONS}`)
        .replace('#include <emissivemap_fragment>', WEAR)
        .replace('#include <opaque_fragment>', `${LENT_LIGHT}$&`);
    };
  }
}
