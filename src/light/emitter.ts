import { Color, type Light, Vector3 } from 'three';

export type EmitterKind = 'ambient' | 'hemisphere' | 'directional' | 'point' | 'spot' | 'rect';

/** A light in world space, as the meter and the picture both understand it. */
export class Emitter {
  kind: EmitterKind = 'ambient';
  readonly position = new Vector3();
  /** The unit direction that the light travels in. A hemisphere's runs from sky to ground. */
  readonly forward = new Vector3();
  /** Infinity for a light with no range. */
  rangeMetres = Infinity;
  /** The luminance of `color`: lux, candela or nits, by kind. */
  brightness = 0.5;
  decay = 0.5;
  cosOuter = 0.5;
  cosInner = 0.5;
  castsShadow = false;
  /** Linear colour times intensity. */
  readonly color = new Color();
  readonly groundColor = new Color();

  /** Unit directions along a rect's width and height. */
  readonly right = new Vector3();
  readonly up = new Vector3();
  halfWidthMetres = 0.5;
  halfHeightMetres = 0.5;
  /** How far ahead the barn doors' mouth lies, or 0 with no doors. */
  doorDepthMetres = 0.5;
  /** How much larger than the panel the mouth is, on each side. */
  doorFlareMetres = 0.5;

  constructor(public light: Light) {}

  /** Whether both light the same places in the same proportions, whatever their colours. */
  hasShapeOf(other: Emitter): boolean {
    return (
      this.kind === other.kind &&
      this.castsShadow === other.castsShadow &&
      this.position.equals(other.position) &&
      this.forward.equals(other.forward) &&
      this.rangeMetres === other.rangeMetres &&
      this.decay === other.decay &&
      this.cosOuter === other.cosOuter &&
      this.cosInner === other.cosInner &&
      this.right.equals(other.right) &&
      this.halfWidthMetres === other.halfWidthMetres &&
      this.halfHeightMetres === other.halfHeightMetres &&
      this.doorDepthMetres === other.doorDepthMetres &&
      this.doorFlareMetres === other.doorFlareMetres
    );
  }

  hasColorOf(other: Emitter): boolean {
    return this.color.equals(other.color) && this.groundColor.equals(other.groundColor);
  }

  copy(other: Emitter): this {
    this.kind = other.kind;
    this.castsShadow = other.castsShadow;
    this.position.copy(other.position);
    this.forward.copy(other.forward);
    this.rangeMetres = other.rangeMetres;
    this.brightness = other.brightness;
    this.decay = other.decay;
    this.cosOuter = other.cosOuter;
    this.cosInner = other.cosInner;
    this.color.copy(other.color);
    this.groundColor.copy(other.groundColor);
    this.right.copy(other.right);
    this.up.copy(other.up);
    this.halfWidthMetres = other.halfWidthMetres;
    this.halfHeightMetres = other.halfHeightMetres;
    this.doorDepthMetres = other.doorDepthMetres;
    this.doorFlareMetres = other.doorFlareMetres;
    return this;
  }
}

/** A light that has a place and a range, as a sun, ambient light and a sky have not. */
export function isLampKind(kind: string | undefined): boolean {
  return kind === 'point' || kind === 'spot' || kind === 'rect';
}
