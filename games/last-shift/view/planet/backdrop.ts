import { type BufferGeometry, Mesh, ShaderMaterial, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { LAND_FRAGMENT, LAND_VERTEX } from './land.glsl.js';
import { landmarks } from './landmarks.js';
import { type AirUniforms, asRock, asStructure } from './outdoors.js';
import { terrainGeometry } from './terrain.js';

/** Keeps the triangles that face the origin, farthest first, so that they need no depth buffer. */
function inPaintersOrder(geometry: BufferGeometry): BufferGeometry {
  const indices = geometry.index?.array ?? [];
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  const triangles: { first: number; metres: number }[] = [];
  for (let first = 0; first < indices.length; first += 3) {
    for (const [k, corner] of [a, b, c].entries())
      corner.fromBufferAttribute(geometry.attributes.position, indices[first + k]);
    const metres = Math.hypot(a.x + b.x + c.x, a.z + b.z + c.z) / 3;
    if (b.sub(a).cross(c.sub(a)).dot(a) < 0) triangles.push({ first, metres });
  }
  triangles.sort((near, far) => far.metres - near.metres);
  return geometry.setIndex(triangles.flatMap(({ first }) => [indices[first], indices[first + 1], indices[first + 2]]));
}

/** The land as it is seen from the works, in one draw call, behind all else whatever the camera's far plane. */
export function backdropMesh(uniforms: AirUniforms): Mesh {
  const terrain = terrainGeometry({
    centre: new Vector3(),
    firstRingMetres: 70,
    rings: 104,
    spokes: 540,
    isBackdrop: true,
  });
  const geometry = inPaintersOrder(mergeGeometries([asRock(terrain), asStructure(landmarks().geometry())]));
  const shaders = { vertexShader: LAND_VERTEX, fragmentShader: LAND_FRAGMENT, defines: { BACKDROP: true } };
  const material = new ShaderMaterial({ ...shaders, uniforms, depthWrite: false });
  return Object.assign(new Mesh(geometry, material), { name: 'Land', frustumCulled: false, renderOrder: 2 });
}
