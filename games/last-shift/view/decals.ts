// All of a chamber's wear and pinned-up papers, from one atlas, in one call.
import { CanvasTexture, Group, Mesh, MeshStandardMaterial, type Object3D, PlaneGeometry, SRGBColorSpace } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { seededRandom } from '../../shared/random.js';
import { DECALS, partsIn } from '../rules/parts.js';
import { DECAL_ART } from './decal-art.js';

const [TILE_PIXELS, TILES_ACROSS] = [256, 4];

function atlas(): CanvasTexture {
  const side = TILE_PIXELS * TILES_ACROSS;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  for (const [i, kind] of DECALS.entries()) {
    const [x, y] = [i % TILES_ACROSS, Math.floor(i / TILES_ACROSS)].map((tile) => (tile + 0.5) * TILE_PIXELS);
    pen.setTransform(TILE_PIXELS / 2, 0, 0, TILE_PIXELS / 2, x, y);
    DECAL_ART[kind](pen, seededRandom(i + 1));
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 8 });
}

export function decalsOf(scene: Object3D): Object3D {
  const quads = partsIn(scene, 'decal').map(({ node, settings: { kind, widthMetres, heightMetres } }) => {
    const [quad, tile] = [new PlaneGeometry(widthMetres, heightMetres), DECALS.indexOf(kind)];
    const { uv } = quad.attributes;
    const [column, row] = [tile % TILES_ACROSS, Math.floor(tile / TILES_ACROSS)];
    for (let i = 0; i < 4; i++)
      uv.setXY(i, (column + uv.getX(i)) / TILES_ACROSS, 1 - (row + 1 - uv.getY(i)) / TILES_ACROSS);
    return quad.applyMatrix4(node.matrixWorld);
  });
  if (quads.length === 0) return new Group();
  const offset = { polygonOffset: true, polygonOffsetFactor: -2, polygonOffsetUnits: -2 };
  const material = new MeshStandardMaterial({
    map: atlas(),
    transparent: true,
    depthWrite: false,
    roughness: 0.8,
    ...offset,
  });
  return Object.assign(new Mesh(mergeGeometries(quads), material), { name: 'Decals', renderOrder: -2 });
}
