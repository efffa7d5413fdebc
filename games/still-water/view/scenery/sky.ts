import { BackSide, BoxGeometry, Mesh, ShaderMaterial } from 'three';
import { ELEMENTS_GLSL } from './elements.glsl.js';
import type { Elements } from './elements.js';

const VERTEX_GLSL = /* glsl */ `
varying vec3 vWay;
void main() {
  vWay = position;
  gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 0.0)).xyww;
}`;

const FRAGMENT_GLSL = /* glsl */ `
${ELEMENTS_GLSL}
varying vec3 vWay;
void main() {
  vec3 way = normalize(vWay);
  vec3 color = way.y > 0.0 ? skyToward(way) : mistToward(way);
  // Ridges stand out of the cloud, far to near, as washes of ink that fade toward their feet.
  float bearing = atan(way.x, -way.z);
  for (float ridge = 0.0; ridge < 4.0 && abs(way.y) < 0.3; ridge++) {
    vec3 shape = noiseAt(vec2(bearing, 0.41 * ridge), 1.5708);
    float under = 0.15 * shape.g * shape.g + 0.035 * shape.r - 0.04 - 0.052 * ridge - way.y;
    vec3 ink = mix(uHorizon, 0.45 * (uZenith + uMist) * vec3(0.85, 1.0, 1.0), 0.3 + 0.22 * ridge);
    color = mix(color, ink, smoothstep(0.0, 0.0015, under) * smoothstep(-0.11, -0.02, way.y + 0.052 * ridge));
  }
  gl_FragColor = vec4(color, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}`;

/** The sky, far ridges and the sea of cloud. It is drawn last of what is opaque, wherever nothing else is. */
export function skyOf(elements: Elements): Mesh {
  const material = new ShaderMaterial({
    name: 'Sky',
    uniforms: { ...elements },
    vertexShader: VERTEX_GLSL,
    fragmentShader: FRAGMENT_GLSL,
    side: BackSide,
    depthWrite: false,
  });
  return Object.assign(new Mesh(new BoxGeometry(), material), { frustumCulled: false, renderOrder: 100 });
}
