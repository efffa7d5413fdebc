import { Effect } from 'postprocessing';
import { Color, Uniform } from 'three';

const GLSL = /* glsl */ `
uniform float damage, fade, drift;
uniform vec3 tint, fadeColor;
const vec3 REC709_LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

void mainImage(const in vec4 seen, const in vec2 uv, out vec4 result) {
  vec2 place = (uv - 0.5) * vec2(1.25, 1.0);
  float angle = atan(place.y, place.x == 0.0 ? 1e-6 : place.x);
  float fingers = sin(angle * 7.0 + drift) * sin(angle * 11.0 - 0.7 * drift) + 0.5 * sin(angle * 23.0 + 1.3 * drift + 14.0 * length(place));
  float edge = mix(1.0, 0.12, sqrt(max(damage, 0.0)));
  float mask = smoothstep(edge - 0.22, edge + 0.16, length(place) + 0.045 * fingers) * min(1.0, 8.0 * damage);
  vec3 color = seen.rgb * (1.0 - 0.55 * dot(place, place));
  color = mix(color, vec3(dot(color, REC709_LUMINANCE)), 0.7 * damage);
  color = mix(color, tint * (0.12 + 3.2 * mask * (1.0 - mask)), 0.94 * mask);
  result = vec4(mix(color, fadeColor, fade), 1.0);
}
`;

export interface VignetteSettings {
  /** From 0 to 1: how far harm has closed in on sight. */
  readonly damage: number;
  readonly tint: Color;
  /** From 0 to 1. */
  readonly fade: number;
  readonly fadeColor?: Color;
  /** Radians, by which its edge crawls. */
  readonly drift: number;
}

/** The edge repeats after this many radians. A GPU's sine of a large angle is coarse. */
const DRIFT_PERIOD = 20 * Math.PI;
const BLACK = new Color(0);

/** The last touch on a frame: a vignette, harm at the edge of sight, and fades. */
export class Vignette extends Effect {
  constructor() {
    const values = { damage: 0, fade: 0, drift: 0, tint: BLACK, fadeColor: BLACK };
    super('Vignette', GLSL, {
      uniforms: new Map(Object.entries(values).map(([name, value]) => [name, new Uniform(value)])),
    });
  }

  set(look: VignetteSettings): void {
    for (const [name, value] of Object.entries({ fadeColor: BLACK, ...look, drift: look.drift % DRIFT_PERIOD }))
      (this.uniforms.get(name) as Uniform).value = value;
  }
}
