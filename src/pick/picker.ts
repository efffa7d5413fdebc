import {
  type Camera,
  type Object3D,
  type PerspectiveCamera,
  type Plane,
  Ray,
  Raycaster,
  type Texture,
  type Vector2,
  type Vector3,
} from 'three';
import type { PaintWeights } from '../paint/weights.js';
import { MIN_VISIBLE_ALPHA } from '../scene/blocking.js';
import { ALPHA, alphaChannelOf, lookOf } from '../scene/look.js';
import { channelAt } from '../scene/pixels.js';
import { pointSeenAt } from '../scene/unproject.js';
import { Pickables } from './pickables.js';
import { deviceCoordinates, type PickCanvas } from './pointer.js';
import { isClipped, isClippedByGroup, isDrawn, paintAt } from './surface.js';

/** What lies under the pointer. Points and directions are in world space. */
export interface PickHit {
  /** The mesh or sprite. */
  readonly object: Object3D;
  /** Where the ray meets it. */
  readonly point: Vector3;
  /** The triangle's unit normal, on the side that faces the camera. */
  readonly normal: Vector3;
  /** In metres, from the ray's origin. */
  readonly distance: number;
  /** Which instance, for an instanced or batched mesh. */
  readonly instanceId?: number;
  /** The paint weights at the point, for a mesh with vertex colours. */
  readonly paint?: PaintWeights;
}

/** The fourth argument of `new Picker`. */
export interface PickerOptions {
  /** Pass it if you use its `clippingPlanes`. Without it, only materials' own clipping planes apply. */
  readonly renderer?: { readonly clippingPlanes: readonly Plane[]; readonly localClippingEnabled: boolean };
}

/** Return false to pick through a hit, to what lies behind it. */
export type PickFilter = (hit: PickHit) => boolean;

const FARTHEST_METRES = 1e7;

/**
 * Finds the nearest thing drawn under a pointer. It sees every change to the scene and the camera by itself.
 *
 * ```ts
 * const picker = new Picker(scene, camera, renderer.domElement);
 * canvas.onclick = ({ clientX, clientY }) => console.log(picker.pick(clientX, clientY)?.point);
 * ```
 */
export class Picker {
  private pickables: Pickables | undefined = new Pickables();

  constructor(
    /** The root of what can be picked. */
    readonly scene: Object3D,
    /** The view to pick through. It may be replaced at any time. */
    public camera: Camera,
    /** The element that the picture fills. */
    readonly canvas: PickCanvas,
    private readonly options: PickerOptions = {},
  ) {
    if (
      scene?.isObject3D !== true ||
      camera?.isCamera !== true ||
      typeof canvas?.getBoundingClientRect !== 'function'
    ) {
      throw new TypeError('Picker needs a scene, a camera and a canvas, in that order.');
    }
  }

  /** The pointer's place, from -1 to 1 across the picture, with y up. Under pointer lock it is (0, 0). */
  deviceCoordinates(clientX: number, clientY: number): Vector2 {
    return deviceCoordinates(this.canvas, clientX, clientY);
  }

  /** The pointer's ray in world space. It starts at a perspective camera's position, or in an orthographic one's plane. */
  ray(clientX: number, clientY: number): Ray {
    return rayThrough(this.camera, this.deviceCoordinates(clientX, clientY));
  }

  /** The nearest hit that the filter accepts. Null over the background, or outside the canvas. */
  pick(clientX: number, clientY: number, filter?: PickFilter): PickHit | null {
    const place = this.deviceCoordinates(clientX, clientY);
    const pickAt = this.freeze();
    return Math.abs(place.x) <= 1 && Math.abs(place.y) <= 1 ? pickAt(place, filter) : null;
  }

  /** @internal Looks at the scene once, for many picks by device coordinates. */
  freeze(): (place: Vector2, filter?: PickFilter) => PickHit | null {
    const { pickables, camera } = this;
    if (pickables === undefined) throw new Error('This Picker has been disposed.');
    pickables.update(this.scene, camera);
    return (place, filter) => this.pickAmong(pickables, place, filter);
  }

  /** Frees the spatial index. Any later pick throws. */
  dispose(): void {
    this.pickables = undefined;
  }

  private pickAmong(pickables: Pickables, place: Vector2, filter?: PickFilter): PickHit | null {
    const { camera } = this;
    const ray = rayThrough(camera, place);
    const { near = 0, far = FARTHEST_METRES } = camera as PerspectiveCamera;
    const [from, to] = [near, Math.min(far, FARTHEST_METRES)].map((depth) => pointSeenAt(camera, place, depth));
    const { clippingPlanes = [], localClippingEnabled = true } = this.options.renderer ?? {};
    const along = (point: Vector3): number => point.clone().sub(ray.origin).dot(ray.direction);

    const hits: PickHit[] = pickables
      .allHits(from, to)
      .filter((surface) => isDrawn(surface, ray.direction, localClippingEnabled))
      .map((surface) => {
        const { mesh: object, instanceId, point, triangle } = surface;
        const [normal, paint] = [triangle.getNormal(point.clone()), paintAt(surface)];
        return {
          object,
          point,
          normal: normal.dot(ray.direction) > 0 ? normal.negate() : normal,
          distance: along(point),
          ...(instanceId >= 0 && { instanceId }),
          ...(paint && { paint }),
        };
      });
    const raycaster = Object.assign(new Raycaster(from, ray.direction, 0, from.distanceTo(to)), {
      camera,
      layers: camera.layers,
    });
    for (const sprite of pickables.sprites) {
      const look = lookOf(sprite.material);
      const { point, uv } = raycaster.intersectObject(sprite, false)[0] ?? {};
      const alphaOf = (map: Texture | null | undefined, channel: number): number =>
        map && uv ? channelAt(map, uv, channel) : 1;
      const alpha = look.opacity * alphaOf(look.map, ALPHA) * alphaOf(look.alphaMap, alphaChannelOf(look));
      if (!point || !look.visible || alpha < MIN_VISIBLE_ALPHA) continue;
      hits.push({
        object: sprite,
        point,
        normal: camera.getWorldDirection(point.clone()).negate(),
        distance: along(point),
      });
    }
    return (
      hits
        .sort((a, b) => a.distance - b.distance)
        .find(
          (hit) =>
            !isClipped(hit.point, clippingPlanes) &&
            !isClippedByGroup(hit.point, hit.object) &&
            (filter?.(hit) ?? true),
        ) ?? null
    );
  }
}

function rayThrough(camera: Camera, place: Vector2): Ray {
  camera.updateWorldMatrix(true, false);
  const origin = pointSeenAt(camera, place, 0);
  return new Ray(origin, pointSeenAt(camera, place, 1).sub(origin).normalize());
}
