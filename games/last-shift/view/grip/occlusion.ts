import { type Box3, type BufferGeometry, Data3DTexture, LinearFilter, RedFormat, Triangle, Vector3 } from 'three';

const CELL_METRES = 0.005;

/**
 * How much surface lies near each point of a box, from 0 to 1. Read a little way off a surface, it is that surface's ambient
 * occlusion, however few vertices the surface has. The geometry has no index.
 */
export function occlusionVolume(geometry: BufferGeometry, bounds: Box3): Data3DTexture {
  const size = bounds.getSize(new Vector3());
  const cells = size.clone().divideScalar(CELL_METRES).round();
  let volume = new Float32Array(cells.x * cells.y * cells.z);
  const [triangle, point] = [new Triangle(), new Vector3()];
  const { position } = geometry.attributes;
  for (let first = 0; first < position.count; first += 3) {
    const { a, b, c } = triangle.setFromAttributeAndIndices(position, first, first + 1, first + 2);
    const steps = Math.ceil(Math.max(a.distanceTo(b), a.distanceTo(c)) / CELL_METRES);
    for (let i = 0; i <= steps; i++)
      for (let k = 0; i + k <= steps; k++) {
        point
          .copy(a)
          .multiplyScalar(steps - i - k)
          .addScaledVector(b, i)
          .addScaledVector(c, k)
          .divideScalar(steps);
        if (!bounds.containsPoint(point)) continue;
        const { x, y, z } = point.sub(bounds.min).divide(size).multiply(cells).floor();
        volume[x + cells.x * (y + cells.y * z)] = 255;
      }
  }
  for (const stride of [1, cells.x, cells.x * cells.y]) {
    const [from, to] = [volume, new Float32Array(volume.length)];
    for (let i = 2 * stride; i < to.length - 2 * stride; i++)
      to[i] = (from[i - 2 * stride] + from[i - stride] + from[i] + from[i + stride] + from[i + 2 * stride]) / 5;
    volume = to;
  }
  const sampling = { format: RedFormat, minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true };
  return Object.assign(new Data3DTexture(new Uint8Array(volume), cells.x, cells.y, cells.z), sampling);
}
