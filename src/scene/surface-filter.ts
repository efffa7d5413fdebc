import type { BufferGeometry, Texture } from 'three';
import { floatsOf, vertexAt } from './attributes.js';
import { cutoffOf, isGraded, MIN_TINT_LUMINANCE, mayPassLight } from './blocking.js';
import type { Crossing } from './crossing.js';
import { HoleAverage } from './hole-average.js';
import { ALPHA, alphaChannelOf, GREEN, type Look } from './look.js';
import { MapReader } from './map-reader.js';
import { minimumOf } from './texel-minima.js';
import { type Texels, texelsOf } from './texels.js';
import type { Work } from './work.js';

/** Glass that transmits less than this, such as a frame painted into its map, stops sight. */
const MIN_CLEAR_TRANSMISSION = 0.02;

/** Rec. 709. */
const LUMINANCES = Float64Array.of(0.2126, 0.7152, 0.0722);

/**
 * What a cut-out, blended or transmissive material on a geometry passes, as it was when this was made. It is the law of
 * `gloamPassedAt` in the shadows' shader, with the holes averaged. Passing allocates nothing.
 */
export class SurfaceFilter {
  private readonly base: Float64Array;
  private readonly cutoff: number;
  private readonly transmission: number;
  private readonly isGraded: boolean;
  private readonly isTinted: boolean;
  private readonly map: MapReader | undefined;
  private readonly alphaMap: MapReader | undefined;
  private readonly alphaChannel: number;
  private readonly transmissionMap: MapReader | undefined;
  private readonly colors: Float32Array | undefined;
  private readonly colorSize: number;
  private holes: HoleAverage | undefined = undefined;
  /** What sight meets, where that is not what light does. */
  private seen: SurfaceFilter | 'opaque' | undefined = undefined;
  /** The colour and alpha at the crossing. */
  private readonly surface = new Float64Array(4);

  /**
   * All of the material's maps must be readable.
   * @param scale Metres for each of the geometry's units.
   */
  static *of(geometry: BufferGeometry, material: Look, scale: number): Work<SurfaceFilter> {
    const filter = new SurfaceFilter(geometry, material);
    const maps = [filter.map, filter.alphaMap].flatMap((map, i) => {
      const channel = i === 0 ? ALPHA : filter.alphaChannel;
      return map && minimumOf(map.texels, channel) < 1 ? { map, channel } : [];
    });
    if (maps.length > 0 && filter.transmission === 0)
      filter.holes = yield* HoleAverage.of(geometry, material, maps, scale);
    const { seen } = material;
    if (seen) filter.seen = mayPassLight(seen) ? yield* SurfaceFilter.of(geometry, seen, scale) : 'opaque';
    return filter;
  }

  private constructor(
    private readonly geometry: BufferGeometry,
    material: Look,
  ) {
    const { color, opacity, transmission = 0, vertexColors } = material;
    const readerOf = (texture: Texture | null | undefined): MapReader | undefined =>
      texture ? new MapReader(geometry, texture, texelsOf(texture) as Texels) : undefined;
    const colors = vertexColors ? geometry.attributes.color : undefined;
    this.base = Float64Array.of(color?.r ?? 1, color?.g ?? 1, color?.b ?? 1, opacity);
    this.cutoff = cutoffOf(material);
    this.transmission = transmission > 0 ? Math.min(transmission, 1) : 0;
    this.isGraded = isGraded(material);
    this.isTinted = material.transparent;
    this.map = readerOf(material.map);
    this.alphaMap = readerOf(material.alphaMap);
    this.alphaChannel = alphaChannelOf(material);
    this.transmissionMap = readerOf(material.transmissionMap);
    this.colors = colors && floatsOf(colors);
    this.colorSize = colors?.itemSize ?? 0;
  }

  /** Sets the crossing's `passed`. */
  pass(crossing: Crossing): void {
    const { seen } = this;
    if (seen === undefined) {
      this.passAlike(crossing);
      return;
    }
    if (seen !== 'opaque') seen.pass(crossing);
    const sight = seen === 'opaque' ? 0 : crossing.passed[3];
    this.passAlike(crossing);
    crossing.passed[3] = sight;
  }

  private passAlike(crossing: Crossing): void {
    const { surface, holes } = this;
    const { passed } = crossing;
    this.readColors(crossing);
    if (holes !== undefined) holes.colorAlpha = surface[3];
    const isAveraged = holes?.measure(crossing) === true;
    if (isAveraged) for (let k = 0; k < 4; k++) passed[k] = 1 - holes.solid;
    if (isAveraged && !this.isTinted) return;

    this.readMaterial(crossing);
    // An alpha that is not a number is solid.
    const solid = surface[3] < this.cutoff ? 0 : this.isGraded && surface[3] < 1 - 1e-6 ? surface[3] : 1;
    if (!isAveraged) for (let k = 0; k < 4; k++) passed[k] = 1 - solid;
    surface[3] = solid;
    if (this.transmission > 0) this.transmit(crossing);
    else if (this.isTinted) this.tint(passed);
  }

  private readColors({ triangle, second, third, instanceColor }: Crossing): void {
    const { surface, colors, colorSize, geometry } = this;
    for (let k = 0; k < 4; k++) surface[k] = instanceColor[k];
    if (colors === undefined) return;
    const a = vertexAt(geometry, triangle * 3) * colorSize;
    const b = vertexAt(geometry, triangle * 3 + 1) * colorSize;
    const c = vertexAt(geometry, triangle * 3 + 2) * colorSize;
    for (let k = 0; k < colorSize; k++)
      surface[k] *= colors[a + k] + second * (colors[b + k] - colors[a + k]) + third * (colors[c + k] - colors[a + k]);
  }

  private readMaterial(crossing: Crossing): void {
    const { surface, base, map, alphaMap } = this;
    if (map !== undefined) {
      map.aim(crossing);
      const texel = map.sample();
      surface[0] *= texel.x;
      surface[1] *= texel.y;
      surface[2] *= texel.z;
      surface[3] *= texel.w;
    }
    if (alphaMap !== undefined) {
      alphaMap.aim(crossing);
      surface[3] *=
        this.alphaChannel === GREEN ? alphaMap.sample().y : alphaMap.sample().getComponent(this.alphaChannel);
    }
    for (let k = 0; k < 3; k++) surface[k] = surface[k] * base[k] > 0 ? Math.min(surface[k] * base[k], 1) : 0;
    surface[3] = Math.max(surface[3] * base[3], 0);
  }

  private transmit(crossing: Crossing): void {
    const { surface, transmissionMap } = this;
    const { passed } = crossing;
    transmissionMap?.aim(crossing);
    const share = this.transmission * (transmissionMap === undefined ? 1 : Math.min(transmissionMap.sample().x, 1));
    if (!(share > 0)) return;
    for (let k = 0; k < 3; k++) passed[k] += surface[3] * share * surface[k];
    if (share >= MIN_CLEAR_TRANSMISSION) passed[3] = 1;
  }

  /** Shifts the hue toward the surface's. The luminance stays, and no part leaves the range from 0 to 1. */
  private tint(passed: Float64Array): void {
    const { surface } = this;
    const brightness = LUMINANCES[0] * surface[0] + LUMINANCES[1] * surface[1] + LUMINANCES[2] * surface[2];
    const excess = Math.max(Math.max(surface[0], surface[1], surface[2]) - brightness, 1e-6);
    const open = Math.min(1 - surface[3], passed[3]);
    const solid = Math.min(surface[3], 1 - passed[3]);
    const tint = Math.min(open / Math.max(brightness, MIN_TINT_LUMINANCE), solid / excess);
    for (let k = 0; k < 3; k++) passed[k] = Math.max(passed[k] + tint * (surface[k] - brightness), 0);
  }
}
