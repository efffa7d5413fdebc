import type { BufferGeometry, Material } from 'three';
import type { Kit, Triple } from '../../shared/art/kit.js';
import type { Model } from '../../shared/art/model.js';
import { TiledMaterial } from '../../shared/art/textures.js';

/** Every colour of a `Model` in one draw call. */
const PAINTED = new TiledMaterial(1, { name: 'Painted', vertexColors: true, roughness: 0.55 });

/** Adds a model to a kit, with its origin at a place. */
export function addModel(kit: Kit, model: Model, place: Triple = [0, 0, 0], turnRadians = 0): Kit {
  const geometry = model.geometry().deleteAttribute('finish');
  return kit.add(PAINTED, geometry.rotateY(turnRadians).translate(...place));
}

/** Adds shapes to a kit in a material of their own, such as one that glows. */
export function addShapes(kit: Kit, material: Material, ...shapes: BufferGeometry[]): Kit {
  for (const shape of shapes) kit.add(material, shape.deleteAttribute('edge'));
  return kit;
}
