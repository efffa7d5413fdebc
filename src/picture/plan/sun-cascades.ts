import { type Box3, Sphere, Vector3 } from 'three';
import { pointSeenAt } from '../../scene/unproject.js';
import { CASCADE_MARGIN_TEXELS } from './layout.js';
import type { LightShadow } from './light-shadow.js';
import type { ShadowView } from './shadow-view.js';
import type { View } from './view.js';

const FIRST_CASCADE_METRES = 6;
/** A cascade is fitted this much too large, so that the camera can move a while before it is drawn again. */
const SLACK = 1.15;

/** Fits a sun's cascades to slices of the view, nearest first. A cascade that still holds its slice is left as it is. */
export function fitCascades(
  { views, sideTexels }: LightShadow,
  view: View,
  casters: Box3,
  hasOtherViews: boolean,
): void {
  const level = casters.getBoundingSphere(new Sphere());
  // The slices depend on where the camera is, in coarse steps, and not on which way it looks.
  const gap = casters.isEmpty() ? 0 : casters.distanceToPoint(view.origin);
  const nearest = gap > 4 ? 2 ** Math.floor(Math.log2(gap)) / 2 : 0;
  const levelEnd = 2 ** Math.ceil(Math.log2(1 + level.center.distanceTo(view.origin) + Math.max(0, level.radius)));
  // Where the view holds the whole level, the last cascade does too, and the others step up toward its size.
  const seesAll = levelEnd <= view.farMetres;
  const length = seesAll ? 2 ** (Math.round(2 * Math.log2(1 + Math.max(0, level.radius))) / 2) : view.farMetres;
  const end = Math.min(view.farMetres, nearest * 2 + length);
  // A slice that ended before the near plane would spend its texels on what is not drawn.
  const first = Math.min(end, Math.max(view.nearMetres, nearest * 2 + Math.min(FIRST_CASCADE_METRES, length / 5)));

  let [front, coversLevel] = [Math.max(view.nearMetres, Math.min(nearest, end / 2)), casters.isEmpty()];
  for (const [i, cascade] of views.entries()) {
    cascade.isInUse = !coversLevel;
    if (coversLevel) continue;
    const back = first * (end / first) ** (i / (views.length - 1));
    const slice = ballAround(view, front, back);
    coversLevel = slice.radius >= level.radius || (i === views.length - 1 && (seesAll || hasOtherViews));
    fit(cascade, coversLevel ? level : slice, casters, sideTexels);
    front = back;
  }
}

function ballAround({ camera }: View, front: number, back: number): Sphere {
  const [near, far] = [front, back].map((depth) => ({
    centre: pointSeenAt(camera, { x: 0, y: 0 }, depth),
    corner: pointSeenAt(camera, { x: 1, y: 1 }, depth),
  }));
  const length = Math.max(near.centre.distanceTo(far.centre), 1e-6);
  const widening = far.corner.distanceToSquared(far.centre) - near.corner.distanceToSquared(near.centre);
  const ball = new Sphere(near.centre.clone().lerp(far.centre, Math.min(1, 0.5 + widening / (2 * length * length))), 0);
  for (let i = 0; i < 8; i++)
    ball.radius = Math.max(
      ball.radius,
      ball.center.distanceTo(pointSeenAt(camera, { x: i & 1 ? 1 : -1, y: i & 2 ? 1 : -1 }, i & 4 ? front : back)),
    );
  return ball;
}

function fit(cascade: ShadowView, { center, radius }: Sphere, casters: Box3, sideTexels: number): void {
  const { origin, axes } = cascade;
  const [right, up, forward] = axes;
  const usable = 1 - Math.min(0.5, CASCADE_MARGIN_TEXELS / sideTexels);
  const halfDepth = casters.getSize(new Vector3()).dot(new Vector3(...forward.toArray().map(Math.abs))) / 2;
  const middle = casters.getCenter(new Vector3()).dot(forward);
  const offset = center.clone().sub(origin);
  const holdsSlice =
    Math.max(Math.abs(offset.dot(right)), Math.abs(offset.dot(up))) + radius <= cascade.extent * usable;
  const holdsCasters =
    origin.dot(forward) < middle - halfDepth && origin.dot(forward) + cascade.depthMetres > middle + halfDepth;
  if (holdsSlice && holdsCasters && cascade.extent <= (2 * radius + 0.1) / usable) return;

  // With its size in steps, and its centre on its own texels, a cascade that moves draws every edge just as before.
  cascade.extent = 2 ** (Math.ceil(3 * Math.log2((radius * SLACK + 0.01) / usable)) / 3);
  const texelMetres = (2 * cascade.extent) / sideTexels;
  const snapped = (axis: Vector3): number => Math.round(center.dot(axis) / texelMetres) * texelMetres;
  const paddedHalfDepth = halfDepth * 1.5 + 5;
  origin
    .set(0, 0, 0)
    .addScaledVector(right, snapped(right))
    .addScaledVector(up, snapped(up))
    .addScaledVector(forward, middle - paddedHalfDepth);
  cascade.depthMetres = 2 * paddedHalfDepth;
  cascade.invalidate();
}
