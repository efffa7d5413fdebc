import {
  Bone,
  BufferAttribute,
  type BufferGeometry,
  CylinderGeometry,
  DataTexture,
  Group,
  LinearFilter,
  MeshStandardMaterial,
  RepeatWrapping,
  Skeleton,
  SkinnedMesh,
  type Texture,
} from 'three';

const BONES = 50;
const HEIGHT_METRES = 1.8;

/** Diagonal wire on 512 texels, repeated twenty times. */
export function chainLink(): Texture {
  const side = 512;
  const bytes = Uint8Array.from({ length: side * side * 4 }, (_, i) => {
    const [x, y] = [(i >> 2) % side, Math.floor(i / 4 / side)];
    return (x + y) % side < 64 || (x - y + side) % side < 64 ? 255 : 0;
  });
  const texture = new DataTexture(bytes, side, side);
  texture.repeat.setScalar(20);
  return Object.assign(texture, { wrapS: RepeatWrapping, wrapT: RepeatWrapping, magFilter: LinearFilter });
}

let body: BufferGeometry | undefined;

/** A column of 10,000 triangles, each vertex on two of the bones. */
function buildBody(): BufferGeometry {
  const geometry = new CylinderGeometry(0.25, 0.25, HEIGHT_METRES, 50, 99).translate(0, HEIGHT_METRES / 2, 0);
  const { position } = geometry.attributes;
  const [indices, weights] = [new Uint16Array(position.count * 4), new Float32Array(position.count * 4)];
  for (let i = 0; i < position.count; i++) {
    const along = Math.max(position.getY(i) / HEIGHT_METRES, 0) * (BONES - 1);
    indices.set([Math.floor(along), Math.ceil(along)], 4 * i);
    weights.set([1 - (along % 1), along % 1], 4 * i);
  }
  geometry.setAttribute('skinIndex', new BufferAttribute(indices, 4));
  return geometry.setAttribute('skinWeight', new BufferAttribute(weights, 4));
}

/** A skinned character of 50 bones, every one of which moves at each step. */
export function buildWalker(): { root: Group; mesh: SkinnedMesh; step(tick: number): void } {
  body ??= buildBody();
  const bones = Array.from({ length: BONES }, (_, i) => new Bone().translateY(i && HEIGHT_METRES / (BONES - 1)));
  for (let i = 1; i < BONES; i++) bones[i - 1].add(bones[i]);
  const mesh = Object.assign(new SkinnedMesh(body, new MeshStandardMaterial()), { castShadow: true });
  const root = new Group().add(bones[0], mesh);
  root.updateMatrixWorld();
  mesh.bind(new Skeleton(bones));
  const step = (tick: number): void => {
    root.rotateY(0.02).translateZ(0.02);
    bones[1].rotation.x = 0.2 * Math.sin(tick / 5);
  };
  return { root, mesh, step };
}
