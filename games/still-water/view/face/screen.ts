import { type Camera, Vector2, Vector3, type Vector3Like } from 'three';

/** Where the point so far above a place is drawn, in the page's pixels. */
export function onScreen({ x, y, z }: Vector3Like, aboveMetres: number, camera: Camera): Vector2 {
  const seen = new Vector3(x, y + aboveMetres, z).project(camera);
  return new Vector2(((1 + seen.x) * innerWidth) / 2, ((1 - seen.y) * innerHeight) / 2);
}
