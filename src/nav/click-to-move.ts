import { type Object3D, Plane, Quaternion, Vector3, type Vector3Like } from 'three';
import { requireNoOthers } from '../options/checks.js';
import type { Picker, PickFilter, PickHit } from '../pick/picker.js';
import { isUnder } from '../scene/walk.js';
import { DestinationMarker } from './destination-marker.js';
import { type FollowerOptions, PathFollower } from './path-follower.js';
import type { Path } from './planner.js';
import type { WalkableGround } from './walkable-ground.js';

/** The follower's options, and what takes clicks. */
export interface ClickToMoveOptions extends FollowerOptions {
  /** Return false for what takes no clicks, such as scenery in front of the camera. */
  readonly filter?: PickFilter;
}

const UP = new Vector3(0, 1, 0);
/** A click on nothing still counts this near to the floor's edge. */
const NEAR_MISS_METRES = 1.5;
const TURN_RADIANS_PER_SECOND = 14;
const SECONDS_BETWEEN_HELD_ORDERS = 0.15;

/**
 * Walks a figure to where the player clicks, or toward a pointer that is held down.
 *
 * ```ts
 * const mover = new ClickToMove(new WalkableGround(level.scene), picker, monk);
 * mover.connect(renderer.domElement);
 * mover.update(seconds); // each frame
 * ```
 */
export class ClickToMove {
  /** What walks the figure. Set its speed or `safe` at any time. */
  readonly follower: PathFollower;
  /** It is added to the picker's scene. */
  readonly marker = new DestinationMarker();

  private readonly filter: PickFilter;
  private listening: AbortController | undefined;
  private held: PointerEvent | undefined;
  private secondsHeld = 0;

  /** @param figure Its origin is at its feet, and it faces its +Z, as glTF's do. */
  constructor(
    /** Where the figure can walk. */
    readonly ground: WalkableGround,
    /** What turns a click into a place. */
    readonly picker: Picker,
    /** What is moved and turned. */
    readonly figure: Object3D,
    { filter, metresPerSecond, safe, cost, budget, waitsForWay, ...others }: ClickToMoveOptions = {},
  ) {
    requireNoOthers(others, 'metresPerSecond, safe, cost, budget, waitsForWay, filter');
    if (!ground?.findPath || !picker?.pick || !figure?.isObject3D)
      throw new TypeError('ClickToMove needs a WalkableGround, a Picker and an object to move, in that order.');
    this.follower = new PathFollower(ground, figure.getWorldPosition(new Vector3()), {
      metresPerSecond,
      safe: safe && { ...safe, ignore: [figure, safe.ignore ?? []].flat() },
      cost: cost && { ...cost, ignore: [figure, cost.ignore ?? []].flat() },
      budget,
      waitsForWay,
    });
    this.filter = (hit) => !isUnder(hit.object, [figure, this.marker]) && (filter?.(hit) ?? true);
    picker.scene.add(this.marker);
  }

  /** Takes orders from an element's main button or a touch, until `disconnect()`. */
  connect(element: HTMLElement): void {
    if (!element?.addEventListener)
      throw new TypeError('connect needs the element that takes the clicks, such as the canvas.');
    this.disconnect();
    this.listening = new AbortController();
    const on = (type: string, listener: (event: PointerEvent) => void): void =>
      element.addEventListener(type, listener as EventListener, { signal: this.listening?.signal });
    on('pointerdown', (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      if (!element.ownerDocument.pointerLockElement) element.setPointerCapture(event.pointerId);
      [this.held, this.secondsHeld] = [event, -SECONDS_BETWEEN_HELD_ORDERS];
      this.click(event.clientX, event.clientY);
    });
    on('pointermove', (event) => {
      if (event.pointerId === this.held?.pointerId) this.held = event.buttons & 1 ? event : undefined;
    });
    for (const type of ['pointerup', 'pointercancel']) {
      on(type, (event) => {
        if (event.pointerId === this.held?.pointerId) this.held = undefined;
      });
    }
  }

  /** Takes no more orders from the element. A walk under way goes on. */
  disconnect(): void {
    this.listening?.abort();
    this.held = undefined;
  }

  /** Null for a click on the sky, which leaves the last order standing. */
  click(clientX: number, clientY: number): Path | null {
    const hit = this.picker.pick(clientX, clientY, this.filter);
    const goal = hit ? this.goalOf(hit) : this.floorBeside(clientX, clientY);
    return goal && this.goTo(goal);
  }

  /** Orders a walk to a place for the feet, in world space. */
  goTo(goal: Vector3Like): Path {
    this.figure.getWorldPosition(this.follower.position);
    const path = this.follower.goTo(goal);
    this.marker.follow(this.follower.path, 0);
    return path;
  }

  /** Ends the walk. Call it before you move the figure yourself. */
  stop(): void {
    this.follower.stop();
    this.marker.follow(null, 0);
  }

  /** Returns the path that this step finished, if it finished one. */
  update(seconds: number): Path | null {
    const { follower, figure, held } = this;
    this.secondsHeld += seconds;
    if (held && this.secondsHeld >= SECONDS_BETWEEN_HELD_ORDERS) {
      this.secondsHeld = 0;
      this.click(held.clientX, held.clientY);
    }
    const wasWalking = follower.path !== null;
    const finished = follower.update(seconds);
    this.marker.follow(follower.path, seconds);
    if (!wasWalking) return null;
    figure.position.copy(follower.position);
    figure.parent?.worldToLocal(figure.position);
    const facing = new Quaternion().setFromAxisAngle(UP, Math.atan2(follower.heading.x, follower.heading.z));
    if (figure.parent) facing.premultiply(figure.parent.getWorldQuaternion(new Quaternion()).invert());
    figure.quaternion.rotateTowards(facing, TURN_RADIANS_PER_SECOND * seconds);
    return finished;
  }

  /** Disconnects, and removes the marker. */
  dispose(): void {
    this.disconnect();
    this.marker.removeFromParent();
    this.marker.geometry.dispose();
    this.marker.material.dispose();
  }

  /** A click on a wall means the floor at its foot, on the side that is seen. */
  private goalOf({ point, normal }: PickHit): Vector3 {
    const { body, cellMetres } = this.ground;
    if (normal.y >= Math.cos((body.slopeDegrees * Math.PI) / 180) - 1e-6) return point;
    const out = normal.clone().setY(0);
    const beforeWall = point.clone().add(out.setLength(body.radiusMetres + cellMetres));
    return this.ground.floorUnder(beforeWall) ?? beforeWall;
  }

  private floorBeside(clientX: number, clientY: number): Vector3 | null {
    const level = new Plane().setFromNormalAndCoplanarPoint(UP, this.figure.getWorldPosition(new Vector3()));
    const point = this.picker.ray(clientX, clientY).intersectPlane(level, new Vector3());
    return point && this.ground.nearest(point, NEAR_MISS_METRES);
  }
}
