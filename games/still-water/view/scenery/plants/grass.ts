import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, MeshBasicMaterial } from 'three';
import { seededRandom } from '../../../../shared/random.js';
import type { Elements } from '../elements.js';
import { type Extension, extend, PROJECT_GLSL } from '../extend.js';

/** The patch repeats over the world, and the copy of each tuft that is nearest to the camera's focus is drawn. */
const PATCH = { widthMetres: 42, depthMetres: 34, aheadMetres: 5 };
const [TUFTS, BLADES_TO_A_TUFT] = [10_000, 5];
/** One tuft in so many has a patch twice as wide and deep, for when the camera draws back. */
const FAR_TUFT_EVERY = 4;
const VERTICES_TO_A_TUFT = 3 * (BLADES_TO_A_TUFT + 1);

const VARYINGS_GLSL = /* glsl */ `
varying vec3 vLight;
// Where it is in a flower's head. A blade has none.
varying vec2 vPetal;`;

const PLACING_GLSL = /* glsl */ `
vec2 centre = uFocus.xz - vec2(0.0, ${PATCH.aheadMetres}.0);
float reach = gl_VertexID / ${VERTICES_TO_A_TUFT} % ${FAR_TUFT_EVERY} == 0 ? 2.0 : 1.0;
vec2 span = reach * PATCH, offset = mod(reach * position.xz - centre, span) - 0.5 * span, place = centre + offset;
vec2 heading = vec2(cos(blade.x), sin(blade.x));
vec4 growth = growthAt(place), heights = heightsAt(place);
vec3 clumps = noiseAt(place, 13.0), root = vec3(place.x, heights.x, place.y);
float behind = metresBehindFront(place), mastery = masteryAt(behind - 0.6);
float amount = mix(growth.r, growth.g, mastery) * (0.45 + 0.75 * smoothstep(0.25, 0.7, clumps.g));
vec2 toEdge = 0.5 * span - abs(offset);
float size = smoothstep(0.0, 0.12, 1.7 * amount - 0.25 - 0.85 * blade.z) * smoothstep(0.0, 4.0, min(toEdge.x, toEdge.y));
// Flowers grow in drifts, and nearly all wait for mastery.
if (blade.w > 0.0) size *= smoothstep(0.0, 0.06, clumps.r - mix(0.95, 0.42, masteryAt(behind - 2.0)) - 0.3 * blade.y * blade.y);
vec4 seen = projectionMatrix * viewMatrix * vec4(root, 1.0);
vec3 vPoint = root;
vLight = vec3(0.0);
vPetal = vec2(0.0);
if (size > 0.0 && all(lessThan(abs(seen.xy), vec2(1.12 * seen.w)))) {
  float gust = gustAt(place), tip = max(step(1.5, position.y), blade.w);
  float height = size * (0.14 + 0.4 * amount) * (0.6 + 0.5 * blade.y) * (1.0 + 0.5 * bell((behind - 2.5) / 1.5));
  vec2 bend = 0.42 * heading + uWind * DOWNWIND * (1.1 * gust - 0.25 + 0.14 * sin(3.0 * uSeconds + 2.0 * place.x + blade.x)) + pushAt(root);
  vPoint += tip * height * normalize(vec3(bend.x, 1.0, bend.y));
  vPoint.xz += 0.08 * heading;
  vec3 albedo = mix(uGrass[0], uGrass[1], mastery) * patchinessAt(place);
  albedo *= mix(vec3(0.6), vec3(1.45, 1.35, 1.0) * (0.75 + 0.25 * blade.y + 0.35 * gust), tip);
  if (blade.w > 0.0) {
    vPetal = 2.0 * vec2(cos(2.094 * position.y + blade.x), sin(2.094 * position.y + blade.x));
    vPoint += vec3(0.075 * size * vPetal, 0.12) * mat3(viewMatrix);
    albedo = FLOWERS[int(4.0 * fract(2.5 * noiseAt(place, 47.0).g + 0.25 * blade.z)) & 3];
  } else vPoint.xz += (1.0 - tip) * (2.0 * position.y - 1.0) * 0.045 * size * vec2(1.0, 0.5 * heading.x);
  vec3 lux = gloamIlluminance(root + vec3(0.0, 0.1 + tip * height, 0.0), vec3(0.0, 1.0, 0.0));
  vLight = albedo * (mix(0.6, 1.0, growth.b) * lux * RECIPROCAL_PI + lavaLightAt(root, heights, mastery)) + 0.4 * frontGlowAt(behind);
  vLight = misted(vLight, root);
}
${PROJECT_GLSL}`;

const GRASS: Extension = {
  name: 'grass',
  vertex: {
    declarations: /* glsl */ `
      #include <gloam>
      ${VARYINGS_GLSL}
      // Its heading, its size, its tuft's rank in thinning, and whether it is a flower. Its position's y is its corner.
      attribute vec4 blade;
      const vec2 PATCH = vec2(${PATCH.widthMetres}.0, ${PATCH.depthMetres}.0);
      const vec3 FLOWERS[4] = vec3[](vec3(0.95, 0.92, 0.85), vec3(0.95, 0.68, 0.1), vec3(0.92, 0.4, 0.58), vec3(0.45, 0.45, 0.95));`,
    chunks: {
      project_vertex: PLACING_GLSL,
    },
  },
  fragment: {
    declarations: VARYINGS_GLSL,
    chunks: {
      opaque_fragment: /* glsl */ `
        float fromHeart = length(vPetal);
        if (fromHeart > 0.0 && fromHeart > 0.78 + 0.22 * cos(5.0 * atan(vPetal.y, vPetal.x))) discard;
        outgoingLight = max(vLight, 0.0) * (fromHeart > 0.0 && fromHeart < 0.3 ? vec3(1.0, 0.75, 0.2) : vec3(1.0));
        $&`,
    },
  },
};

function patchGeometry(): BufferGeometry {
  const random = seededRandom(3);
  const count = TUFTS * VERTICES_TO_A_TUFT;
  const [position, blade] = [3, 4].map((size) => new BufferAttribute(new Float32Array(size * count), size));
  for (let tuft = 0, vertex = 0; tuft < TUFTS; tuft++) {
    // Any first part of a low-discrepancy sequence is spread evenly too.
    const x = ((tuft * 0.7548777) % 1) * PATCH.widthMetres + random(-0.2, 0.2);
    const z = ((tuft * 0.5698403) % 1) * PATCH.depthMetres + random(-0.2, 0.2);
    const [rank, turn] = [random(), random(0, 7)];
    for (let k = 0; k <= BLADES_TO_A_TUFT; k++) {
      const size = random();
      for (let corner = 0; corner < 3; corner++) {
        position.setXYZ(vertex, x, corner, z);
        blade.setXYZW(vertex++, turn + 2.4 * k, size, rank, Number(k === BLADES_TO_A_TUFT));
      }
    }
  }
  return new BufferGeometry().setAttribute('position', position).setAttribute('blade', blade);
}

/** Grass and flowers, which their shader places by the land's map. One patch serves every realm. */
export class Grass extends Mesh {
  constructor(elements: Elements) {
    // With a cutoff, it is left out of the fog's depth, which would not follow its shader.
    super(
      patchGeometry(),
      extend(new MeshBasicMaterial({ name: 'Grass', side: DoubleSide, alphaTest: 0.01 }), GRASS, elements),
    );
    this.frustumCulled = false;
  }

  /** From 0 to 1. */
  set density(share: number) {
    this.geometry.setDrawRange(0, Math.round(share * TUFTS) * VERTICES_TO_A_TUFT);
  }
}
