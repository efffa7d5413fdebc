import {
  AlwaysDepth,
  BufferGeometry,
  type Camera,
  CanvasTexture,
  Color,
  Float32BufferAttribute,
  Group,
  LessEqualDepth,
  type Light,
  type Object3D,
  Points,
  ShaderMaterial,
  Vector3,
} from 'three';
import { Bounce } from '../../bounce/bounce.js';
import { boundsOfBounce } from '../../level/bounce.js';
import { type EntityKind, entitiesIn, kindOfEntity } from '../../level/entities.js';
import { describeLight, kindOf } from '../../light/describe.js';
import { Emitter } from '../../light/emitter.js';
import { reachOutline } from '../../light/reach.js';
import { make } from '../../page/dom.js';
import { atFullBrightness } from '../../page/format.js';
import { LineBatch } from '../../picture/helpers/line-batch.js';
import { boundsOfVolume } from '../../toxin/volume.js';
import { hasPlace } from '../new-entities.js';
import type { Workspace } from '../workspace.js';
import { ICON_PATHS } from './icons.js';

const ICON_PIXELS = 28;
const ICON_TEXELS = 64;
const KINDS = Object.keys(ICON_PATHS) as EntityKind[];
/** No lamp, fog or band of the lux view is of this colour. */
export const SELECTED = new Color(0xff4fd8);
const [TOXIN, BOUNCE, OFF] = [new Color(0x8fe08a), new Color(0xffc98a), new Color(0x777777)];

const VERTEX_GLSL = /* glsl */ `
attribute vec3 tint;
attribute float icon;
uniform float pixels;
varying vec4 vLook;
void main() {
  vLook = vec4(tint, icon);
  vec4 place = modelViewMatrix * vec4(position, 1.0);
  // A lamp's own housing should not count as hiding it.
  gl_Position = projectionMatrix * vec4(place.xyz * (1.0 - 0.6 / max(length(place.xyz), 0.75)), 1.0);
  gl_PointSize = pixels;
}
`;

const FRAGMENT_GLSL = /* glsl */ `
uniform sampler2D icons;
uniform float opacity;
varying vec4 vLook;
void main() {
  vec4 texel = texture2D(icons, vec2((vLook.a + gl_PointCoord.x) / ${KINDS.length}.0, 1.0 - gl_PointCoord.y));
  gl_FragColor = vec4(texel.r * vLook.rgb + 0.004, texel.a * opacity);
  #include <colorspace_fragment>
}
`;

export function tintOf(entity: Object3D): Color {
  const { color } = entity as Partial<Light>;
  return color ? atFullBrightness(color) : entity instanceof Bounce ? BOUNCE : TOXIN;
}

/** An icon at each light and volume, the volumes' boxes, and the reach of what is selected. What walls hide is faint. */
export class Markers extends Group {
  private readonly geometry = new BufferGeometry();
  private readonly icons = new CanvasTexture(drawIcons());
  private readonly pixels = { value: ICON_PIXELS };
  private readonly materials = [0.22, 1].map(
    (opacity) =>
      new ShaderMaterial({
        uniforms: { icons: { value: this.icons }, pixels: this.pixels, opacity: { value: opacity } },
        vertexShader: VERTEX_GLSL,
        fragmentShader: FRAGMENT_GLSL,
        transparent: true,
        depthWrite: false,
        depthFunc: opacity < 1 ? AlwaysDepth : LessEqualDepth,
        userData: { gloam: { fog: false } },
      }),
  );
  private readonly lines = [new LineBatch(false), new LineBatch(true)];
  private entities: Object3D[] = [];

  constructor(private readonly workspace: Workspace) {
    super();
    this.add(
      ...this.lines,
      ...this.materials.map((material) =>
        Object.assign(new Points(this.geometry, material), { frustumCulled: false, renderOrder: 1001 }),
      ),
    );
  }

  update(pixelRatio: number): void {
    const { level, selected, draft } = this.workspace;
    this.pixels.value = ICON_PIXELS * pixelRatio;
    this.entities = entitiesIn(level.scene).filter(hasPlace);
    const tint = (entity: Object3D): Color =>
      entity === selected ? SELECTED : !entity.visible || draft.isSilenced(entity) ? OFF : tintOf(entity);
    const fill = (name: string, size: number, values: (entity: Object3D) => number[]): unknown =>
      this.geometry.setAttribute(name, new Float32BufferAttribute(this.entities.flatMap(values), size));
    this.geometry.dispose();
    fill('position', 3, (entity) => entity.getWorldPosition(new Vector3()).toArray());
    fill('tint', 3, (entity) => tint(entity).toArray());
    fill('icon', 1, (entity) => [KINDS.indexOf(kindOfEntity(entity))]);
    for (const entity of this.entities) {
      const opacity = entity === selected ? 0.9 : 0.35;
      for (const path of outlineOf(entity, entity === selected, level.safeLux))
        for (const [i, lines] of this.lines.entries()) lines.path(path, tint(entity), i === 0 ? opacity / 5 : opacity);
    }
    for (const lines of this.lines) lines.flush();
  }

  /** Where icons overlap, each click takes the next. */
  entityAt(place: { x: number; y: number }, camera: Camera, { width, height }: DOMRect): Object3D | undefined {
    const under = this.entities
      .map((entity) => ({ entity, seen: entity.getWorldPosition(new Vector3()).project(camera) }))
      .filter(
        ({ seen }) =>
          Math.abs(seen.z) < 1 && Math.hypot((seen.x - place.x) * width, (seen.y - place.y) * height) < ICON_PIXELS + 4,
      )
      .sort((a, b) => a.seen.z - b.seen.z)
      .map(({ entity }) => entity);
    return under[(under.indexOf(this.workspace.selected as Object3D) + 1) % under.length];
  }

  override dispose(): void {
    for (const part of [this.geometry, this.icons, ...this.materials, ...this.lines]) part.dispose();
  }
}

function outlineOf(entity: Object3D, isSelected: boolean, safeLux: number): Vector3[][] {
  if (!(entity as Light).isLight) {
    const { min, max } = entity instanceof Bounce ? boundsOfBounce(entity, entity) : boundsOfVolume(entity);
    const corner = (i: number): Vector3 =>
      new Vector3((i & 1 ? max : min).x, (i & 2 ? max : min).y, (i & 4 ? max : min).z);
    return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((i) =>
      [1, 2, 4].filter((bit) => !(i & bit)).map((bit) => [corner(i), corner(i | bit)]),
    );
  }
  const emitter = new Emitter();
  const kind = kindOf(entity);
  if (!isSelected || !kind || describeLight(entity as Light, kind, emitter)) return [];
  const place = entity.getWorldPosition(new Vector3());
  const beam = [place, place.clone().addScaledVector(emitter.forward, kind.source === 'distant' ? 40 : 4)];
  return [...reachOutline(emitter, safeLux), beam];
}

function drawIcons(): HTMLCanvasElement {
  const canvas = make('canvas', { width: ICON_TEXELS * KINDS.length, height: ICON_TEXELS });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  Object.assign(context, {
    fillStyle: '#000c',
    strokeStyle: '#fff',
    lineWidth: 1.6,
    lineCap: 'round',
    lineJoin: 'round',
  });
  for (const [i, kind] of KINDS.entries()) {
    context.setTransform(ICON_TEXELS / 24, 0, 0, ICON_TEXELS / 24, i * ICON_TEXELS, 0);
    context.fill(new Path2D('M.5 12a11.5 11.5 0 1 0 23 0 11.5 11.5 0 1 0-23 0'));
    context.stroke(new Path2D(ICON_PATHS[kind]));
  }
  return canvas;
}
