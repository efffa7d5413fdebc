// On a white floor with no highlight, π times a pixel is the lux. The drawing tests hold pixels to the meter by this too.
import type { LightMeter } from 'gloam';
import { type Camera, type Light, type Object3D, Plane, Raycaster, Vector2, Vector3 } from 'three';

const UP = new Vector3(0, 1, 0);
/** An error is a share of the reading, or of this where that is more. */
const MIN_LUX = 0.2;
/** Every third pixel each way is compared. */
const STRIDE_PIXELS = 3;

export interface LuxPicture {
  /** Its width and its height. */
  readonly size: number;
  lux(x: number, y: number): number;
}

export interface Floor {
  readonly centre: Vector3;
  readonly halfSizeMetres: number;
}

export interface Agreement {
  compared: number;
  /** How many of those places lie in a shadow. */
  shadowed: number;
  /** The largest error. */
  worst: number;
  worstAt: string;
}

/** The point of a level floor that a pixel shows, if it shows one. */
export function floorPointAt(camera: Camera, size: number, x: number, y: number, floor: Floor): Vector3 | undefined {
  const { centre, halfSizeMetres } = floor;
  const raycaster = new Raycaster();
  raycaster.setFromCamera(new Vector2(x + 0.5, y + 0.5).multiplyScalar(2 / size).subScalar(1), camera);
  const point = raycaster.ray.intersectPlane(new Plane(UP, -centre.y), new Vector3());
  if (!point) return undefined;
  return Math.max(Math.abs(point.x - centre.x), Math.abs(point.z - centre.z)) > halfSizeMetres ? undefined : point;
}

/** The point itself, and a spiral and a ring about it. */
export function pointsAround(point: Vector3, radiusMetres: number): Vector3[] {
  return Array.from({ length: 17 }, (_, i) =>
    new Vector3(Math.cos(i * 2.4), 0, Math.sin(i * 2.4)).multiplyScalar(radiusMetres * Math.min(1, i / 8)).add(point),
  );
}

/** @param edgeMetres A place is left out if any light's shadow differs within this distance, or is partial there. */
export function holdAgainstMeter(
  picture: LuxPicture,
  camera: Camera,
  meter: LightMeter,
  floor: Floor,
  edgeMetres = 0.3,
): Agreement {
  const casters: Object3D[] = [];
  meter.scene.traverse((object) => 'isMesh' in object && object.castShadow && casters.push(object));
  const bare = { ignore: casters };
  const result = { compared: 0, shadowed: 0, worst: 0, worstAt: '' };
  for (let y = 1; y < picture.size; y += STRIDE_PIXELS) {
    for (let x = 1; x < picture.size; x += STRIDE_PIXELS) {
      const point = floorPointAt(camera, picture.size, x, y, floor);
      if (!point) continue;
      const openShares = new Map<Light, number[]>();
      for (const near of pointsAround(point, edgeMetres)) {
        const shaded = new Map(meter.read(near, UP).lights.map(({ light, lux }) => [light, lux]));
        for (const { light, lux } of meter.read(near, UP, bare).lights)
          openShares.set(light, [...(openShares.get(light) ?? []), (shaded.get(light) ?? 0) / lux]);
      }
      const [expected, open] = [meter.lux(point, UP), meter.read(point, UP, bare)];
      const isAtEdge = open.lights.some(
        ({ light, lux }) =>
          lux > 0.005 * expected && ![0, 1].some((all) => openShares.get(light)?.every((share) => share === all)),
      );
      if (isAtEdge) continue;
      const drawn = picture.lux(x, y);
      const error = Number.isFinite(drawn) ? Math.abs(drawn - expected) / Math.max(expected, MIN_LUX) : Infinity;
      result.compared++;
      result.shadowed += Number(expected < open.lux * 0.9);
      if (error <= result.worst) continue;
      result.worst = error;
      result.worstAt = `${drawn.toPrecision(3)} lx drawn and ${expected.toPrecision(3)} read, at x ${point.x.toFixed(1)}, z ${point.z.toFixed(1)}`;
    }
  }
  return result;
}
