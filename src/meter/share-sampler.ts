import type { Box3, Vector3 } from 'three';
import type { Emitter } from '../light/emitter.js';
import { applyLeak, applyPattern } from '../light/filters.js';
import { evaluatePunctualLight, PUNCTUAL_ROW, packPunctualLight } from '../light/punctual.js';
import { Sensor } from '../light/sensor.js';
import type { BlockerIndex } from '../rays/blocker-index.js';
import { NONE } from '../rays/part-lists.js';
import { ShaftSurvey } from '../rays/shaft-survey.js';
import type { Objects } from '../scene/walk.js';
import { surveyLight } from './light-shaft.js';
import { Shadows } from './shadows.js';

/**
 * One light's share at many points that lie close together: what a reading with no normal gets for each unit of the
 * light's colour. The light may be dark, or no longer in the scene.
 *
 * It keeps nothing from one box to the next, so what it adds to `rayEffort` does not depend on other queries.
 */
export class ShareSampler {
  /** Where the next share is taken. */
  readonly position: Vector3;
  /** The last share: red, green and blue. They are equal unless a cookie or glass has tinted it. */
  readonly share = new Float64Array(3);
  /** Whether nothing can shadow the box, so that `evaluate` gives what `trace` would. */
  isOpen = false;

  private readonly sensor: Sensor;
  private readonly shadows: Shadows;
  private readonly row = new Float64Array(PUNCTUAL_ROW);
  private readonly survey: ShaftSurvey;
  /** Whether one wall hides the whole box. */
  private isHidden = false;
  private emitter!: Emitter;

  constructor(blockers: BlockerIndex, shadowSamples: number) {
    this.sensor = new Sensor(shadowSamples);
    this.position = this.sensor.position;
    this.survey = new ShaftSurvey(blockers.placements, true);
    this.shadows = new Shadows(blockers, this.survey, this.sensor);
  }

  /** The shadow rays since `begin`. A rect light's beam counts as four. */
  get rayCount(): number {
    return this.shadows.rayCount;
  }

  /** Chooses a light that is no fill. `ignore` casts no shadow. */
  begin(emitter: Emitter, ignore: Objects | undefined): void {
    this.emitter = emitter;
    this.sensor.hasNormal = false;
    this.sensor.normal.set(0, 0, 0);
    packPunctualLight(this.row, 0, emitter);
    this.shadows.begin(ignore);
    this.shadows.chooseCasters(emitter.casterLayers);
  }

  /** Until the next `begin`, shares are on a plane with this unit normal. */
  face(normal: Vector3): void {
    this.sensor.hasNormal = true;
    this.sensor.normal.copy(normal);
  }

  /** Call before `trace`, and after any update of the meter, with a box that holds every point to be traced. */
  narrowTo(box: Box3): void {
    const { survey, emitter } = this;
    this.isHidden = false;
    this.isOpen = !emitter.castsShadow;
    if (this.isOpen) return;
    survey.shaft.around(box);
    surveyLight(survey, emitter, true);
    if (survey.cover !== NONE && !this.shadows.isSolid(survey.cover)) surveyLight(survey, emitter, false);
    this.isHidden = survey.cover !== NONE;
    this.isOpen = !this.isHidden && survey.lists[0] === 0;
  }

  /** The share with no shadow. No channel of `trace`'s is greater. */
  evaluate(): void {
    this.fallOff();
    this.finish();
  }

  /** The share with its shadow. */
  trace(): void {
    const { sensor, emitter, shadows } = this;
    if (this.isHidden) {
      this.share[0] = this.share[1] = this.share[2] = 0;
      return;
    }
    this.fallOff();
    if (sensor.attenuation > 0 && !this.isOpen) {
      sensor.unshadowed = sensor.attenuation;
      if (emitter.kind.source === 'punctual') shadows.fromPunctual(this.row, 0, 0);
      else if (emitter.kind.source === 'area') shadows.fromPanel(0);
      else shadows.fromSun(emitter, 0);
      applyLeak(sensor, emitter);
    }
    this.finish();
  }

  private fallOff(): void {
    const { sensor, emitter } = this;
    sensor.isTinted = false;
    if (emitter.kind.source === 'punctual') evaluatePunctualLight(sensor, this.row, 0);
    else emitter.kind.evaluate(sensor, emitter);
  }

  private finish(): void {
    const { sensor, emitter, share } = this;
    if (emitter.cookie !== undefined || emitter.profile !== undefined) applyPattern(sensor, emitter);
    const { attenuation, isTinted, tint } = sensor;
    share[0] = isTinted ? attenuation * tint.r : attenuation;
    share[1] = isTinted ? attenuation * tint.g : attenuation;
    share[2] = isTinted ? attenuation * tint.b : attenuation;
  }
}
