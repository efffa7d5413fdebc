import { Color, type Group, MathUtils, type Object3D, Vector3 } from 'three';
import type { Glows } from '../../../shared/graphics/glows.js';
import type { Graphics } from '../../../shared/graphics/graphics.js';
import { airUniforms } from '../planet/outdoors.js';
import { CAMP } from '../planet/terrain.js';
import { CREW, LANTERNS } from './camp-model.js';
import { drawDust, drawFlame, drawPuff } from './exhaust.js';
import { Sets } from './sets.js';
import { pitchRadiansAt, SHOTS, type Shot, thrustAt } from './shots.js';
import { SLOT } from './time-clock.js';
import { BEATS } from './timeline.js';
import { HATCH_HALF_METRES, ROOF_METRES } from './works-model.js';

const { degToRad, radToDeg, smoothstep } = MathUtils;

/** Each shot fades in and out over this long, so that no cut is a flash. */
const DIP_SECONDS = 0.35;
const CLIPPING = { indoors: [0.2, 20], hall: [0.1, 130], works: [2, 40_000], ridge: [0.6, 40_000] } as const;
/** A narrower screen than this sees more above and below, and loses nothing more at the sides. */
const MIN_ASPECT = 1.5;
const LANTERN_LIGHT = new Color(1, 0.55, 0.2);
const EXPOSURE = 0.175;

export interface EndingFrame {
  /** Since the ending began. */
  readonly seconds: number;
  /** Of the flame's flicker. */
  readonly phase: number;
  readonly reducesMotion: boolean;
}

const shotAt = (seconds: number): Shot => SHOTS.findLast(({ from }) => from <= seconds) ?? SHOTS[0];

/** The film that ends the game. Each frame depends on the time alone, so it can be skipped. */
export class Ending {
  /** Prepare it while loading. */
  readonly root: Group;
  private readonly air = airUniforms();
  private readonly sets = new Sets(this.air);
  private lifted: { readonly shuttle: Object3D; readonly restY: number } | undefined;

  constructor(private readonly graphics: Graphics) {
    this.root = this.sets.root;
  }

  /** How far the picture has dipped to black, from 0 to 1. */
  static fadeAt(seconds: number): number {
    return 1 - smoothstep(Math.min(...SHOTS.map(({ from }) => Math.abs(seconds - from))), 0, DIP_SECONDS);
  }

  /** Whether the film has taken the chamber's place in the scene. */
  get isAway(): boolean {
    return this.root.parent !== null;
  }

  /** Call it each frame. Swaps the chamber for the film's sets, and back. @param seconds None outside the ending. */
  stage(seconds: number | undefined, chamber: { enter(): void; leave(): void }): void {
    const { root, graphics, lifted } = this;
    if (lifted) lifted.shuttle.position.y = lifted.restY;
    this.lifted = undefined;
    if (seconds !== undefined && shotAt(seconds).set !== 'hall') {
      chamber.leave();
      if (!this.isAway) graphics.scene.add(root);
      graphics.renderer.toneMappingExposure = EXPOSURE;
    } else if (this.isAway) {
      root.removeFromParent();
      chamber.enter();
    }
  }

  /** Places the camera and all that it sees. @param hall The last chamber, which has the node "Skylark". */
  show(frame: EndingFrame, hall: Object3D, glows: Glows): void {
    const { sets } = this;
    const { seconds, phase, reducesMotion } = frame;
    const shot = shotAt(seconds);
    const shuttle = shot.set === 'hall' ? hall.getObjectByName('Skylark') : undefined;
    this.aim(shot, frame, shuttle);
    glows.begin(this.graphics.camera);
    this.air.seconds.value = seconds;
    for (const name of ['indoors', 'works', 'ridge'] as const) sets[name].visible = shot.set === name;
    for (const lamp of sets.lamps) lamp.w = 0;
    for (const caster of sets.casters) caster.set(0, -1000, 0, 1);
    // A still camera would lose the ship at once in the climb, so there the ship is still too.
    const place = shot.ship(reducesMotion && shot.from === BEATS.climb ? shot.stillAt : seconds);
    if (shot.set === 'indoors') this.punchCard(seconds);
    if (shuttle) this.liftOff(shuttle, place.y, frame, glows);
    else this.fly(place, seconds, phase, glows);
    if (shot.set === 'works') this.openRoof(seconds, glows);
    // The lanterns, from far off.
    if (shot.from === BEATS.apex) glows.dot(CAMP.clone().setY(CAMP.y + 50), 110, LANTERN_LIGHT, 60);
    if (shot.set === 'ridge') this.welcome(frame, glows);
  }

  private aim(shot: Shot, { seconds, reducesMotion }: EndingFrame, pad?: Object3D): void {
    const { camera } = this.graphics;
    const { eye, target, fovDegrees } = shot.frame(reducesMotion ? shot.stillAt : seconds);
    const widening = Math.max(1, MIN_ASPECT / camera.aspect);
    camera.fov = 2 * radToDeg(Math.atan(widening * Math.tan(degToRad(fovDegrees / 2))));
    [camera.near, camera.far] = CLIPPING[shot.set];
    camera.position.copy(pad?.localToWorld(eye) ?? eye);
    camera.lookAt(pad?.localToWorld(target) ?? target);
    const shake = reducesMotion || seconds > BEATS.apex ? 0 : 0.0018 * thrustAt(seconds);
    camera.rotateX(shake * Math.sin(53 * seconds)).rotateY(shake * Math.sin(41 * seconds));
  }

  private punchCard(seconds: number): void {
    const { card, stamp, secondHand, open, closed } = this.sets.clock;
    const { cardIn, punch, lampsOut } = BEATS;
    const depth = smoothstep(seconds, cardIn, punch - 0.3) - smoothstep(seconds, punch + 0.2, punch + 0.55);
    const offered = 1 - smoothstep(seconds, 0, cardIn);
    const jolt = seconds > punch ? Math.exp(-14 * (seconds - punch)) : 0;
    card.position
      .copy(SLOT)
      .add({ x: -0.1 * offered, y: 0.07 * offered - 0.015 - 0.125 * depth - 0.012 * jolt, z: 0.14 * offered });
    card.rotation.z = 0.25 * offered;
    [stamp.visible, closed.visible, open.visible] = [seconds >= punch, seconds >= punch, seconds < punch];
    // The clock stops with the shift.
    secondHand.rotation.z = (Math.PI / 30) * (2 - Math.floor(Math.min(seconds, punch)));
    const power = 1 - 0.92 * smoothstep(seconds, lampsOut, lampsOut + 0.5);
    this.sets.lamps[0].set(0.05, 0.5, 0.6, 0.75 * power);
    this.sets.lamps[1].set(-0.3, -0.1, 0.9, 0.2 * power);
  }

  private liftOff(shuttle: Object3D, metres: number, { seconds, phase }: EndingFrame, glows: Glows): void {
    drawDust(glows, shuttle.getWorldPosition(new Vector3()), 2.5 * thrustAt(seconds), 2 * seconds);
    this.lifted = { shuttle, restY: shuttle.position.y };
    shuttle.position.y += metres;
    drawFlame(glows, shuttle, thrustAt(seconds), phase);
  }

  private fly(place: Vector3, seconds: number, phase: number, glows: Glows): void {
    const { ship, doorway, lamps, casters } = this.sets;
    const thrust = thrustAt(seconds);
    // It turns about its middle.
    ship.position.copy(place).y += 5.5;
    ship.rotation.set(pitchRadiansAt(seconds), 0, 0);
    ship.translateY(-5.5).updateMatrixWorld();
    doorway.visible = seconds > BEATS.hatch;
    doorway.scale.x = Math.max(0.01, smoothstep(seconds, BEATS.hatch, BEATS.hatch + 1.2));
    drawFlame(glows, ship, thrust, phase);
    drawPuff(glows, ship, 1, seconds - BEATS.turnStarts);
    drawPuff(glows, ship, -1, seconds - BEATS.turnEnds);
    const lamp = ship.localToWorld(doorway.visible ? new Vector3(0, 4, 4.5) : new Vector3(0, -1.5, 0));
    if (seconds > BEATS.lanterns) lamp.y = Math.max(lamp.y, CAMP.y + 0.8);
    lamps[CREW.length].set(...lamp.toArray(), doorway.visible ? 7 * doorway.scale.x : 110 * thrust);
    casters[CREW.length].set(place.x, place.y + 6, place.z, 6);
  }

  private openRoof(seconds: number, glows: Glows): void {
    const metres = HATCH_HALF_METRES * smoothstep(seconds, BEATS.roof - 0.6, BEATS.roof + 2);
    for (const [i, leaf] of this.sets.leaves.entries()) leaf.position.x = i ? -metres : metres;
    if (seconds > BEATS.climb) return;
    this.sets.lamps[0].set(0, ROOF_METRES + 0.5, 5, 14 * (1 - smoothstep(seconds, 12, 15)));
    drawDust(glows, new Vector3(0, ROOF_METRES, 0), smoothstep(seconds, 10, 13) * 1.4, 1.6 * seconds);
  }

  private welcome({ seconds }: EndingFrame, glows: Glows): void {
    const { lamps, casters, arms } = this.sets;
    for (const [i, { place, scale, waves }] of CREW.entries()) {
      const flame = LANTERNS[i].clone().add(CAMP);
      lamps[i].set(flame.x, flame.y + 0.3, flame.z, 5);
      glows.dot(flame, 1.2, LANTERN_LIGHT, 2.5);
      glows.dot(flame, 0.34, LANTERN_LIGHT, 30);
      casters[i].set(CAMP.x + place.x, CAMP.y + 0.85 * scale[1], CAMP.z + place.z, 0.9 * scale[1]);
      const raised = smoothstep(
        seconds,
        waves ? 30 + 0.7 * i : BEATS.hatch,
        (waves ? 30 + 0.7 * i : BEATS.hatch) + 0.9,
      );
      arms[i].rotation.z = raised * (2.5 + 0.3 * Math.sin((4 + 0.4 * i) * seconds + i));
    }
    drawDust(
      glows,
      CAMP,
      smoothstep(seconds, 33.5, 38) - smoothstep(seconds, BEATS.touchdown, BEATS.hatch + 1),
      seconds,
    );
  }
}
