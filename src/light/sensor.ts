import { Color, Vector3 } from 'three';
import { UNSET_DOUBLE } from '../scene/double.js';
import { PanelView } from './panel-view.js';

/**
 * The place and facing of a reading. Results are left in `attenuation` rather than returned,
 * because V8 allocates for each number that crosses a call it has not inlined.
 */
export class Sensor {
  readonly position = new Vector3();
  /** A unit vector, or zero for light from every direction. */
  readonly normal = new Vector3();
  hasNormal = false;
  /** Lux for each unit of the last emitter's brightness. */
  attenuation = UNSET_DOUBLE;
  /** `attenuation` before any shadow. */
  unshadowed = UNSET_DOUBLE;
  /** While `isTinted`, that emitter's colour is multiplied by this too, as by a cookie or by stained glass. */
  readonly tint = new Color();
  isTinted = false;
  /** What it saw of the last rect light. */
  readonly panel: PanelView;

  constructor(shadowSamples: number) {
    this.panel = new PanelView(this, shadowSamples);
  }

  /** Filters the present emitter's light by a colour. */
  filter(color: Color): void {
    if (this.isTinted) this.tint.multiply(color);
    else this.tint.copy(color);
    this.isTinted = true;
  }
}
