import {
  AmbientLight,
  Color,
  type DirectionalLight,
  HemisphereLight,
  type Light,
  LinearToneMapping,
  NoToneMapping,
  type Object3D,
  type ToneMapping,
} from 'three';
import { requireAmounts, requireNoOthers, shown } from '../options/checks.js';
import type { SunLook } from '../scene/tags.js';
import { aimLight, bearingOf, directionFrom, directionOf } from './aim.js';
import { kindOf } from './describe.js';
import type { LightKindName } from './light-kind.js';
import { NodeDirectionalLight } from './node-lights.js';
import { setShadowSoftness, shadowSoftnessDegreesOf } from './shadow-softness.js';
import { brightnessOf, setBrightness } from './tuning.js';

/**
 * The part of a renderer that exposure needs.
 * @inline
 */
export interface Exposed {
  toneMappingExposure: number;
  toneMapping?: ToneMapping;
}

export function setExposure(renderer: Exposed, exposure: number): void {
  // With no tone mapping three ignores the exposure. The linear kind is the same picture, and heeds it.
  if (renderer.toneMapping === NoToneMapping && exposure !== renderer.toneMappingExposure)
    renderer.toneMapping = LinearToneMapping;
  renderer.toneMappingExposure = exposure;
}

/**
 * A scene's first directional, ambient and hemisphere lights, and its exposure, as one thing to tune.
 * A light that the scene lacks is added when it is given some lux.
 *
 * ```ts
 * new Sun(scene, renderer).set(blendSunLooks(SUN_PRESETS.Dusk, SUN_PRESETS.Noon, 0.3));
 * ```
 */
export class Sun {
  /** What was last set, for what the scene cannot tell: a missing light's colour, or the heading of a sun overhead. */
  private last: SunLook = {
    headingDegrees: 180,
    elevationDegrees: 45,
    color: [1, 1, 1],
    lux: 0,
    softnessDegrees: 0,
    ambientColor: [1, 1, 1],
    ambientLux: 0,
    skyColor: [0.55, 0.72, 1],
    groundColor: [0.2, 0.17, 0.14],
    skyLux: 0,
    exposure: 1,
  };

  constructor(
    /** Where its lights are found, and added. */
    readonly scene: Object3D,
    private readonly renderer?: Exposed,
  ) {
    if (scene?.isObject3D !== true) throw new TypeError('Sun needs a three.js scene or object, such as level.scene.');
  }

  /** The lights and the exposure as they are now, including changes made outside this class. */
  get look(): SunLook {
    const { last } = this;
    const { directional: sun, ambient, hemisphere: sky } = this.lights();
    return {
      ...last,
      ...(sun && {
        ...bearingOf(directionOf(sun), last.headingDegrees),
        color: sun.color.toArray(),
        softnessDegrees: shadowSoftnessDegreesOf(sun),
      }),
      ...(ambient && { ambientColor: ambient.color.toArray() }),
      ...(sky && { skyColor: sky.color.toArray(), groundColor: (sky as HemisphereLight).groundColor.toArray() }),
      lux: sun ? brightnessOf(sun) : 0,
      ambientLux: ambient ? brightnessOf(ambient) : 0,
      skyLux: sky ? brightnessOf(sky) : 0,
      exposure: this.renderer?.toneMappingExposure ?? last.exposure,
    };
  }

  /** Changes the given fields only. Throws for an unknown field, or a value out of range. */
  set(changes: Partial<SunLook>): void {
    if (typeof changes !== 'object' || changes === null)
      throw new TypeError(`Sun.set needs a look or part of one, such as SUN_PRESETS.Dusk, not ${shown(changes)}.`);
    const known = Object.keys(this.last);
    requireNoOthers(
      Object.fromEntries(Object.entries(changes).filter(([key]) => !known.includes(key))),
      known.join(', '),
    );
    const look = { ...this.look, ...changes };
    const { lux, ambientLux, skyLux, softnessDegrees, exposure } = look;
    requireAmounts({ lux, ambientLux, skyLux, softnessDegrees, exposure });
    if (!Number.isFinite(look.headingDegrees + look.elevationDegrees))
      throw new RangeError('headingDegrees and elevationDegrees must be finite numbers.');
    for (const key of ['color', 'ambientColor', 'skyColor', 'groundColor'] as const)
      if (!(look[key].length === 3 && look[key].every((part) => part >= 0)))
        throw new RangeError(`${key} must be a list of three numbers, 0 or more, such as color.toArray() gives.`);
    this.last = look;

    const found = this.lights();
    const tune = (light: Light | undefined, make: () => Light, color: readonly number[], brightness: number) => {
      const tuned = light ?? (brightness > 0 ? make() : undefined);
      if (tuned && !light) this.scene.add(tuned);
      // What is left alone keeps its numbers to the last digit.
      if (tuned && !(tuned.color.equals(new Color().fromArray(color)) && brightnessOf(tuned) === brightness)) {
        tuned.color.fromArray(color);
        if (Math.max(...color) > 0 || 'lux' in changes || 'skyLux' in changes || 'ambientLux' in changes)
          setBrightness(tuned, brightness);
      }
      return tuned;
    };
    tune(found.ambient, () => Object.assign(new AmbientLight(), { name: 'Ambient' }), look.ambientColor, ambientLux);
    const sky = tune(
      found.hemisphere,
      () => Object.assign(new HemisphereLight(), { name: 'Sky' }),
      look.skyColor,
      skyLux,
    );
    (sky as HemisphereLight | undefined)?.groundColor.fromArray(look.groundColor);
    const sun = tune(found.directional, newSun, look.color, lux);
    if (sun && (!found.directional || 'headingDegrees' in changes || 'elevationDegrees' in changes))
      aimLight(sun, directionFrom(look));
    if (sun) setShadowSoftness(sun, softnessDegrees);
    if (this.renderer && 'exposure' in changes) setExposure(this.renderer, exposure);
  }

  /** One that is hidden counts only if none is shown. */
  private lights(): Partial<Record<LightKindName, Light>> {
    const firsts: Partial<Record<LightKindName, Light>> = {};
    const consider = (object: Object3D): void => {
      const kind = kindOf(object);
      if (kind) firsts[kind.name] ??= object as Light;
    };
    this.scene.traverseVisible(consider);
    this.scene.traverse(consider);
    return firsts;
  }
}

function newSun(): DirectionalLight {
  return Object.assign(new NodeDirectionalLight(), { name: 'Sun', castShadow: true }).translateY(10);
}
