import {
  BufferGeometry,
  CustomBlending,
  DoubleSide,
  Float32BufferAttribute,
  Mesh,
  OneFactor,
  ShaderMaterial,
  Vector3,
} from 'three';
import { CORNERS } from '../../../shared/graphics/quads.js';
import { seededRandom } from '../../../shared/random.js';
import { ELEMENTS_GLSL } from './elements.glsl.js';
import type { Elements } from './elements.js';
import type { LevelMeshes } from './level-meshes.js';
import type { Climate } from './moods.js';

/** How many there are of each kind. Spray is counted for each metre of a fall's width. */
const COUNTS = {
  embers: 260,
  fireflies: 320,
  rain: 900,
  petals: 90,
  masteredPetals: 200,
  frontPetals: 700,
  wisps: 26,
  spray: 9,
};
type Kind = keyof typeof COUNTS;
const KINDS = Object.keys(COUNTS) as Kind[];

const VARYINGS_GLSL = /* glsl */ `
varying vec2 vCorner;
// Premultiplied, so that an alpha of 0 only adds light.
varying vec4 vColor;
varying float vSoftness;`;

const VERTEX_GLSL = /* glsl */ `
${ELEMENTS_GLSL}
${VARYINGS_GLSL}
${KINDS.map((kind, i) => `#define IS_${kind} (mote.w == ${i}.0)`).join('\n')}
// Its corner, a number of its own from 0 to 1, and its kind. Its position is three more such numbers, or a place.
attribute vec4 mote;
const vec3 BOX = vec3(38.0, 9.0, 30.0);

// Each has a fixed place in a box that repeats, so none is ever made or lost. Its w fades it at the box's faces.
vec4 drifted(vec3 velocity, float wander) {
  vec3 centre = uFocus + vec3(0.0, 3.2, -1.0);
  vec3 place = position * BOX + velocity * uSeconds * (0.7 + 0.6 * mote.z) + wander * sin(uSeconds * vec3(0.7, 0.9, 0.6) + 40.0 * position.zxy);
  vec3 offset = mod(place - centre, BOX) - 0.5 * BOX, toFace = 0.5 * BOX - abs(offset);
  return vec4(centre + offset, smoothstep(0.0, 1.5, min(toFace.x, min(toFace.y, toFace.z))));
}

void main() {
  vec4 place;
  vec2 spread = mote.xy;
  vec3 streak = vec3(0.0), daylight = 0.12 * uSunLux + 0.6 * uCloud;
  float pulse = 0.5 + 0.5 * sin(uSeconds * (1.0 + mote.z) + 60.0 * mote.z);
  vSoftness = 1.0;
  if (IS_embers) {
    place = drifted(vec3(1.3, 0.7, 0.3), 0.5);
    bool isAsh = mote.z > 0.55;
    spread *= isAsh ? 0.04 : 0.06;
    vColor = isAsh ? vec4(0.8 * uHorizon, 0.7) : vec4(uWhite * vec3(4.0, 1.1, 0.15) * pulse, 0.0);
  } else if (IS_fireflies) {
    // Faint green dashes, in swarms that keep low and out of the glades, so that none is taken for a sign.
    place = drifted(vec3(0.12, 0.0, 0.08), 0.9);
    place.y = uFocus.y + 0.3 + 0.9 * position.y + 0.2 * sin(0.9 * uSeconds + 40.0 * position.x);
    place.w *= smoothstep(0.35, 0.55, noiseAt(place.xz, 37.0).g) * (1.0 - growthAt(place.xz).a) * smoothstep(1.5, 3.0, distance(place.xz, uFocus.xz));
    float heading = 0.7 * uSeconds + 40.0 * position.z;
    spread = mat2(cos(heading), sin(heading), -sin(heading), cos(heading)) * (spread * vec2(0.11, 0.042));
    vColor = vec4(uWhite * vec3(0.8, 1.7, 0.12) * pulse * pulse, 0.0);
  } else if (IS_rain) {
    place = drifted(vec3(2.0, -13.0, 0.6), 0.0);
    streak = vec3(2.0, -13.0, 0.6) * 0.035 * mote.y;
    spread = vec2(0.016 * mote.x, 0.0);
    vColor = vec4(1.5 * uCloud, 1.0) * (0.2 + 0.3 * mote.z);
  } else if (IS_wisps) {
    place = drifted(vec3(0.45, 0.0, 0.1), 0.0);
    // They lie over low ground and water, and never between the camera and a fight.
    place.y = uFocus.y - 1.0 - 5.0 * position.y;
    vec4 heights = heightsAt(place.xz);
    place.w *= smoothstep(0.3, 2.5, place.y - max(heights.x, heights.w > 0.0 ? heights.y : heights.x));
    spread *= vec2(6.0, 1.5) * (0.6 + 0.6 * mote.z);
    vColor = 0.22 * vec4(mix(uCloud, uHorizon, 0.5), 1.0);
  } else if (IS_spray) {
    float age = fract(0.55 * uSeconds + 7.0 * mote.z), lava = uHasLava * (1.0 - masteryAt(metresBehindFront(position.xz)));
    place = vec4(position + vec3(sin(90.0 * mote.z), 1.2, 0.4 + 0.6 * cos(70.0 * mote.z)) * age * 0.8, sin(3.14 * age) * (1.0 - age));
    spread *= 0.35 + 0.6 * age;
    vColor = mix(0.55 * vec4(daylight + 0.4 * uZenith, 0.8), vec4(uWhite * LAVA_GLOW, 0.0), lava);
  } else {
    place = drifted(vec3(0.9, -0.45, 0.3), 0.45);
    if (IS_frontPetals) {
      // They ride the front, and rise as they fall behind it.
      float lag = position.y * position.y * 6.0, turn = 6.2832 * position.x + 0.04 * lag + 0.1 * uSeconds;
      place.xz = uFront.xy + max(uFront.z - 1.2 - lag, 0.0) * vec2(cos(turn), sin(turn));
      place.yw = vec2(max(heightsAt(place.xz).x, uFocus.y - 3.0) + 0.2 + 0.6 * lag * position.z, step(0.001, uFront.w) * smoothstep(0.0, 3.0, uFront.z - lag));
    }
    float tumble = uSeconds * (1.5 + 2.0 * mote.z) + 50.0 * mote.z;
    spread = mat2(cos(tumble), sin(tumble), -sin(tumble), cos(tumble)) * (spread * vec2(0.085, 0.02 + 0.04 * pulse)) * (IS_frontPetals ? 1.9 : 1.0);
    vSoftness = 0.3;
    vColor = vec4(mix(vec3(1.0, 0.3, 0.48), vec3(1.0, 0.72, 0.78), mote.z) * daylight * (IS_frontPetals ? 1.0 : 0.8), 1.0);
  }
  float mastery = masteryAt(metresBehindFront(place.xz));
  if (IS_masteredPetals) place.w *= mastery;
  if (IS_embers || IS_fireflies || IS_rain) place.w *= 1.0 - mastery;
  vec4 seen = viewMatrix * vec4(place.xyz + streak, 1.0);
  place.w *= smoothstep(3.0, 7.0, -seen.z);
  vColor *= place.w;
  vCorner = mote.xy;
  gl_Position = place.w > 0.0 ? projectionMatrix * (seen + vec4(spread, 0.0, 0.0)) : vec4(2.0, 2.0, 2.0, 1.0);
}`;

const FRAGMENT_GLSL = /* glsl */ `
${VARYINGS_GLSL}
void main() {
  gl_FragColor = vColor * smoothstep(0.0, vSoftness, 1.0 - length(vCorner));
}`;

/** All that drifts in a realm's air, in one draw call. Its shader moves it. */
export function weatherOf({ air }: Climate, { waterfalls }: LevelMeshes, elements: Elements): Mesh {
  const random = seededRandom(8);
  const [positions, motes, indices]: number[][] = [[], [], []];
  const add = (kind: Kind, place: Vector3): void => {
    const [first, own] = [positions.length / 3, random()];
    indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => first + corner));
    for (const corner of CORNERS) {
      positions.push(...place);
      motes.push(...corner, own, KINDS.indexOf(kind));
    }
  };
  for (const { foot } of waterfalls)
    for (let i = 0; i < COUNTS.spray * foot.distance(); i++) add('spray', foot.at(random(), new Vector3()));
  for (const kind of ['wisps', air, 'masteredPetals', 'frontPetals'] as const)
    for (let i = 0; i < COUNTS[kind]; i++) add(kind, new Vector3(random(), random(), random()));
  const geometry = new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('mote', new Float32BufferAttribute(motes, 4));
  const material = new ShaderMaterial({
    name: 'Weather',
    uniforms: { ...elements },
    vertexShader: VERTEX_GLSL,
    fragmentShader: FRAGMENT_GLSL,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
    blending: CustomBlending,
    blendSrc: OneFactor,
    userData: { gloam: { fog: false } },
  });
  return Object.assign(new Mesh(geometry, material), { frustumCulled: false });
}
