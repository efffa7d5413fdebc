// Readings the slow and obvious way: every triangle tried with three's own Ray, and rect lights summed patch by patch.
import { MathUtils, Matrix4, Quaternion, Ray, Triangle, Vector3 } from 'three';

const luminance = ({ r, g, b }) => 0.2126 * r + 0.7152 * g + 0.0722 * b;
const fade = (distance, range) => (range ? MathUtils.clamp(1 - (distance / range) ** 4, 0, 1) ** 2 : 1);

export function worldTriangles(scene) {
  const triangles = [];
  scene.updateMatrixWorld(true);
  scene.traverseVisible((mesh) => {
    if (!mesh.isMesh || !mesh.castShadow || !mesh.material.visible) return;
    const { index, attributes } = mesh.geometry;
    for (let instance = 0; instance < (mesh.isInstancedMesh ? mesh.count : 1); instance++) {
      const matrix = new Matrix4();
      if (mesh.isInstancedMesh) mesh.getMatrixAt(instance, matrix);
      matrix.premultiply(mesh.matrixWorld);
      const corner = (i) =>
        new Vector3().fromBufferAttribute(attributes.position, index ? index.getX(i) : i).applyMatrix4(matrix);
      for (let i = 0; i < (index ?? attributes.position).count; i += 3)
        triangles.push(new Triangle(corner(i), corner(i + 1), corner(i + 2)));
    }
  });
  return triangles;
}

/** The distances to every triangle on the way, leaving out those whose plane passes within `gap` of either end. */
export function hitDistances(triangles, from, to, gap = 0.001) {
  const ray = new Ray(from, to.clone().sub(from).normalize());
  const [hit, normal, length] = [new Vector3(), new Vector3(), from.distanceTo(to)];
  const distances = [];
  for (const triangle of triangles) {
    if (!ray.intersectTriangle(triangle.a, triangle.b, triangle.c, false, hit) || hit.distanceTo(from) > length)
      continue;
    const [distance, steepness] = [hit.distanceTo(from), Math.abs(triangle.getNormal(normal).dot(ray.direction))];
    if (Math.min(distance, length - distance) * steepness >= gap) distances.push(distance);
  }
  return distances;
}

export const isBlocked = (triangles, from, to) => hitDistances(triangles, from, to).length > 0;

/** The barn doors as the four real flaps, in the light's own space. */
function flaps({ width, height, userData }) {
  const doors = userData.gloam?.rectLight?.barnDoors;
  if (!doors) return [];
  const [depth, flare] = [Math.cos, Math.sin].map((part) => doors.length * part(MathUtils.degToRad(doors.angle)));
  const signs = [
    [1, 1],
    [1, -1],
    [-1, -1],
    [-1, 1],
  ];
  const back = signs.map(([x, y]) => new Vector3((x * width) / 2, (y * height) / 2, 0));
  const mouth = signs.map(([x, y]) => new Vector3(x * (width / 2 + flare), y * (height / 2 + flare), -depth));
  return signs.flatMap((_, i) => [
    new Triangle(back[i], back[(i + 1) % 4], mouth[i]),
    new Triangle(back[(i + 1) % 4], mouth[(i + 1) % 4], mouth[i]),
  ]);
}

function rectShare(light, triangles, point, facing, patches) {
  const toWorld = new Matrix4().compose(
    light.getWorldPosition(new Vector3()),
    light.getWorldQuaternion(new Quaternion()),
    new Vector3(1, 1, 1),
  );
  const local = point.clone().applyMatrix4(toWorld.clone().invert());
  if (local.z >= 0) return 0;
  const hood = flaps(light);
  let sum = 0;
  for (let i = 0; i < patches; i++) {
    for (let j = 0; j < patches; j++) {
      const [u, v] = [(i + ((j * Math.SQRT2 + 0.5) % 1)) / patches, (j + ((i * Math.SQRT2 + 0.5) % 1)) / patches];
      const patch = new Vector3((u - 0.5) * light.width, (v - 0.5) * light.height, 0);
      if (hood.length > 0 && hitDistances(hood, local, patch, 0).length > 0) continue;
      const distance = patch.distanceTo(local);
      const received = facing(patch.applyMatrix4(toWorld).clone().sub(point).divideScalar(distance));
      if (received > 0 && !(triangles.length > 0 && isBlocked(triangles, point, patch)))
        sum += (received * -local.z) / distance ** 3;
    }
  }
  return (
    ((sum * light.width * light.height) / patches ** 2) * fade(local.length(), light.userData.gloam?.rectLight?.range)
  );
}

export function referenceLuxFrom(light, allTriangles, point, normal, patches = 100) {
  const triangles = light.castShadow ? allTriangles : [];
  const facing = (toLight) => (normal ? Math.max(0, toLight.dot(normal)) : 1);
  const brightness = light.intensity * luminance(light.color);
  if (light.isRectAreaLight) return brightness * rectShare(light, triangles, point, facing, patches);
  const position = light.getWorldPosition(new Vector3());
  const backward = light.target && position.clone().sub(light.target.getWorldPosition(new Vector3())).normalize();
  if (light.isDirectionalLight)
    return isBlocked(triangles, point, point.clone().addScaledVector(backward, 1e4))
      ? 0
      : brightness * facing(backward);
  const [distance, toLight] = [position.distanceTo(point), position.clone().sub(point).normalize()];
  const cone = backward
    ? MathUtils.smoothstep(toLight.dot(backward), Math.cos(light.angle), Math.cos(light.angle * (1 - light.penumbra)))
    : 1;
  const lux =
    (brightness * cone * facing(toLight) * fade(distance, light.distance)) / Math.max(distance ** light.decay, 0.01);
  return lux > 0 && isBlocked(triangles, point, position) ? 0 : lux;
}

export function referenceLux(scene, triangles, point, normal) {
  let lux = 0;
  scene.traverseVisible((light) => {
    if (light.isLight) lux += referenceLuxFrom(light, triangles, point, normal);
  });
  return lux;
}
