import { type Box3, Color, type Object3D, type Vector3 } from 'three';
import type { Sensor } from '../light/sensor.js';
import { reportUnreadMeans, unreadMeans } from '../scene/mean-color.js';
import type { Objects } from '../scene/walk.js';
import type { BounceField, BounceSource, FinishedWalk } from './bounce-field.js';
import type { DiffusePart, DiffuseSink, MapSource, Reporter } from './sources.js';

/** The scene's `Bounce`, as one meter follows it. */
export class BouncedLight {
  /** Undefined while there is none, or it is not ready. */
  field: BounceField | undefined = undefined;
  source: (MapSource & { readonly object: BounceSource }) | undefined = undefined;
  /** What the meter's owner has the `Bounce` leave out, for as long as this follows it. */
  ignore: Objects | undefined = undefined;
  private found: BounceSource | undefined = undefined;
  private unfollow: (() => void) | undefined = undefined;
  private unreadCount = 0;
  private readonly lux = new Color();

  constructor(
    private readonly reporter: Reporter,
    private readonly tell: (region: Box3, part: DiffusePart, hasFaded: boolean) => void,
  ) {}

  /** The first that an update comes to counts. */
  visit(bounce: BounceSource): void {
    if (this.found) this.reporter.extraBounce(bounce);
    else this.found = bounce;
  }

  finish(root: Object3D, walk?: FinishedWalk): void {
    const { found } = this;
    this.found = undefined;
    if (found !== this.source?.object) {
      this.release();
      this.source = found && { kind: 'bounce', object: found };
      this.unfollow = found?.follow((region, hasFaded) => {
        this.takeField();
        this.tell(region, 'bounce', hasFaded);
      }, this);
    }
    found?.step('meter', walk);
    if (found && this.unreadCount !== unreadMeans.count) {
      this.unreadCount = unreadMeans.count;
      reportUnreadMeans(root, (...unread) => this.reporter.map('texture', ...unread));
    }
    this.takeField();
  }

  /** Whether it takes the place of the sky and the environment there. */
  covers(point: Vector3): boolean {
    return this.field?.bounds.containsPoint(point) === true;
  }

  release(): void {
    this.unfollow?.();
  }

  /** Returns whether the point lies within its bounds. */
  gather({ position, normal }: Sensor, sink: DiffuseSink): boolean {
    const { field } = this;
    if (field === undefined || !field.bounds.containsPoint(position)) return false;
    field.evaluate(position, normal, this.lux);
    sink.addDiffuse(this.source as MapSource, this.lux);
    return true;
  }

  private takeField(): void {
    const [before, now] = [this.field, this.source?.object.field];
    if (now === before) return;
    this.field = now;
    for (const field of [before, now])
      if (field) for (const part of ['environment', 'sky', 'bounce'] as const) this.tell(field.bounds, part, true);
  }
}
