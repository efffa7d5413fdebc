import {
  Color,
  DataTexture,
  FloatType,
  LinearSRGBColorSpace,
  Mesh,
  PlaneGeometry,
  RedFormat,
  ShaderMaterial,
  Vector2,
  type Vector3,
} from 'three';
import { STEEPEST_NORMAL_Y } from '../../floor/body.js';
import type { Solids } from '../../floor/solids.js';
import { FALSE_COLORS, FIRST_SAFE_BAND, SAFE_CONTOUR_COLOR, shadeOf } from '../../light/false-color.js';
import type { Picker, PickHit } from '../../pick/picker.js';
import type { Workspace } from '../workspace.js';
import { NO_FLOOR, refineShades, type Shades } from './lux-grid.js';

const MILLISECONDS_A_FRAME = 25;

const VERTEX_GLSL = /* glsl */ `
uniform vec2 extent;
varying vec2 vPlace;
void main() {
  vPlace = vec2(uv.x, 1.0 - uv.y) * extent;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}
`;

const FRAGMENT_GLSL = /* glsl */ `
uniform highp sampler2D shades;
uniform vec3 colors[${FALSE_COLORS.length}];
uniform vec3 contour;
varying vec2 vPlace;

// Of the four readings around a place, only those on a floor count. It is negative where most are not.
float shadeAt(vec2 place) {
  vec2 sum = vec2(0.0);
  for (int i = 0; i < 4; i++) {
    ivec2 corner = ivec2(i & 1, i >> 1);
    float read = texelFetch(shades, clamp(ivec2(place) + corner, ivec2(0), textureSize(shades, 0) - 1), 0).r;
    vec2 share = mix(1.0 - fract(place), fract(place), vec2(corner));
    sum += step(0.0, read) * share.x * share.y * vec2(read, 1.0);
  }
  return sum.y > 0.5 ? sum.x / sum.y : -1.0;
}

void main() {
  float shade = shadeAt(vPlace);
  vec2 reach = 1.25 * fwidth(vPlace);
  float crossings = 0.0;
  for (int i = 0; i < 4; i++) {
    float beside = shadeAt(vPlace + reach * (2.0 * vec2(i & 1, i >> 1) - 1.0));
    crossings += float(beside >= 0.0 && (beside < ${FIRST_SAFE_BAND}.0) != (shade < ${FIRST_SAFE_BAND}.0));
  }
  vec3 color = mix(colors[int(clamp(shade, 0.0, ${FALSE_COLORS.length - 1}.0))], contour, min(1.0, 0.7 * crossings));
  gl_FragColor = shade >= 0.0 ? vec4(color, 1.0) : vec4(0.16, 0.17, 0.18, 0.55);
}
`;

export function isFloor({ normal, object }: PickHit, solids: Solids): boolean {
  return normal.y >= STEEPEST_NORMAL_Y && !solids.isSky(object);
}

/** Colours every floor in view by the meter's own reading over it, so its contour is the very edge that hurts. */
export class LuxView extends Mesh<PlaneGeometry, ShaderMaterial> {
  private work: Generator<Shades | undefined, void> | undefined;
  /** By pixel. They hold while only lights change. */
  private readonly floors = new Map<number, Vector3 | null>();
  private viewKey = '';
  private version = -1;

  constructor(
    private readonly workspace: Workspace,
    private readonly picker: Picker,
  ) {
    // Unconverted, as the shader writes them straight to the screen.
    const [contour, ...colors] = [SAFE_CONTOUR_COLOR, ...FALSE_COLORS].map((hex) =>
      new Color().setStyle(hex, LinearSRGBColorSpace),
    );
    const uniforms = {
      shades: { value: null },
      extent: { value: new Vector2() },
      colors: { value: colors },
      contour: { value: contour },
    };
    super(
      new PlaneGeometry(2, 2),
      new ShaderMaterial({
        uniforms,
        vertexShader: VERTEX_GLSL,
        fragmentShader: FRAGMENT_GLSL,
        transparent: true,
        depthTest: false,
        depthWrite: false,
      }),
    );
    this.frustumCulled = false;
  }

  get isRefining(): boolean {
    return this.visible && this.work !== undefined;
  }

  /** Call after the meter's update. Returns whether there is more to show. */
  update(): boolean {
    const { workspace, picker } = this;
    const { width, height } = picker.canvas.getBoundingClientRect();
    const { shapeVersion, cutMetres } = workspace;
    const viewKey = [width, height, picker.camera.matrixWorld.elements, shapeVersion, cutMetres].join();
    const version = workspace.version + workspace.bounceVersion;
    const isFresh = viewKey !== this.viewKey || version !== this.version;
    if (viewKey !== this.viewKey) this.floors.clear();
    [this.viewKey, this.version] = [viewKey, version];
    if (isFresh) this.work = refineShades(width, height, this.reader(width, height));

    let finest: Shades | undefined;
    const end = performance.now() + MILLISECONDS_A_FRAME;
    while (this.work && (performance.now() < end || (isFresh && !finest))) {
      const { done, value } = this.work.next();
      if (done) this.work = undefined;
      else finest = value ?? finest;
    }
    if (finest) this.show(finest, width, height);
    return finest !== undefined;
  }

  override dispose(): void {
    this.material.uniforms.shades.value?.dispose();
    this.material.dispose();
    this.geometry.dispose();
  }

  private reader(width: number, height: number): (x: number, y: number) => number {
    const { meter, level, solids } = this.workspace;
    const pickAt = this.picker.freeze();
    const place = new Vector2();
    return (x, y) => {
      const pixel = y * 0x10000 + x;
      if (!this.floors.has(pixel)) {
        const hit = pickAt(place.set((2 * x) / width - 1, 1 - (2 * y) / height));
        this.floors.set(pixel, hit && isFloor(hit, solids) ? hit.point : null);
      }
      const floor = this.floors.get(pixel);
      return floor ? shadeOf(meter.safetyLux(floor), level.safeLux) : NO_FLOOR;
    };
  }

  private show({ values, columns, rows, spacingPixels }: Shades, width: number, height: number): void {
    const { shades, extent } = this.material.uniforms;
    shades.value?.dispose();
    shades.value = Object.assign(new DataTexture(values, columns, rows, RedFormat, FloatType), { needsUpdate: true });
    extent.value.set(width / spacingPixels, height / spacingPixels);
  }
}
