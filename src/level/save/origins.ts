import {
  type BufferGeometry,
  type Camera,
  type InstancedMesh,
  type Light,
  type Material,
  Matrix4,
  type Mesh,
  type Object3D,
  type Texture,
  Vector3,
} from 'three';
import { isPainted } from '../../paint/description.js';
import { tagsOf } from '../../scene/tags.js';
import { ownParts } from '../apply-settings.js';
import { getOrInsert } from '../collections.js';
import type { Gltf } from '../gltf-schema.js';
import type { Named } from '../json.js';
import type { LevelFiles } from '../level-files.js';
import { describeMaterial, type Naming } from '../materials.js';
import type { Parsed } from '../parse.js';
import { describeNode, describeScene, type NodeDescription } from './describe-node.js';
import { type GeometryPrints, printOf, printsOf } from './fingerprints.js';

export interface NodeOrigin {
  readonly index: number;
  /** What the loader put under the node's object to hold its mesh, light and camera, with the name of each. */
  readonly parts: ReadonlyMap<Object3D, string>;
  readonly hasAreaLight: boolean;
  readonly instancesPrint: string;
  readonly was: NodeDescription;
}

export interface PrimitiveOrigin {
  readonly mesh: number;
  readonly primitive: number;
  readonly geometry: BufferGeometry;
}

interface GeometryOrigin {
  /** By "mesh/primitive": each that the loader gave this geometry. */
  readonly primitives: Map<string, PrimitiveOrigin>;
  readonly prints: GeometryPrints;
  /** Whether several geometries now come from it, so that none may write over its data. */
  isForked?: boolean;
}

export interface MaterialOrigin {
  /** Undefined for glTF's default material, and for the stand-in for a missing layer. */
  readonly index: number | undefined;
  readonly was: Named;
}

/** Where in its file each thing in a level came from, and what it was like then. */
export class Origins {
  readonly nodes = new Map<Object3D, NodeOrigin>();
  readonly primitives = new Map<Object3D, PrimitiveOrigin>();
  // Inferred, these two types would be published with parameters that an older @types/three lacks.
  readonly geometries: Map<BufferGeometry, GeometryOrigin> = new Map();
  readonly materials: Map<Material, MaterialOrigin> = new Map();
  readonly layerIndices = new Set<number | undefined>();
  /** By `imageKeyOf`, and by `textureKeyOf`. */
  readonly textures = new Map<string, number>();
  readonly sceneWas: Named;

  constructor(
    readonly bytes: Uint8Array,
    readonly files: LevelFiles,
    gltf: Gltf,
    parsed: Parsed,
  ) {
    const { scene, objects, lights, materialIndices, textureIndices } = parsed;
    for (const [texture, index] of textureIndices)
      this.textures.set(imageKeyOf(texture), index).set(textureKeyOf(texture), index);
    const noteMaterial = (material: Material, index = materialIndices.get(material)): void => {
      if (this.materials.has(material)) return;
      this.materials.set(material, { index, was: describeMaterial(material, this.naming()) });
      for (const layer of isPainted(material) ? material.layers : []) {
        noteMaterial(layer);
        this.layerIndices.add(materialIndices.get(layer));
      }
    };
    for (const [index, object] of objects) {
      const { mesh = -1, children } = gltf.nodes[index];
      const parts = ownParts(object, children.length);
      const drawn = [object, ...parts].filter(isDrawn);
      for (const [primitive, part] of drawn.entries()) {
        this.notePrimitive(part, { mesh, primitive, geometry: part.geometry });
        noteMaterial(part.material as Material, gltf.meshes[mesh].primitives[primitive].material);
      }
      const { light, growsWithNode: hasAreaLight = false } = lights.get(index) ?? {};
      this.nodes.set(object, {
        index,
        parts: new Map(parts.map((part) => [part, part.name])),
        hasAreaLight,
        instancesPrint: instancesPrintOf(drawn[0]),
        was: describeNode(object, {
          light,
          camera: [object, ...parts].find(isCamera),
          firstMesh: drawn[0],
          castShadow: tagsOf(object).castShadow,
          areaScale: hasAreaLight ? scaleWithin(scene, light as Light) : undefined,
        }),
      });
    }
    for (const material of parsed.materials) noteMaterial(material);
    this.sceneWas = describeScene(scene);
  }

  /** Names what is in the file by its index there, and what is not by a key of its own. It adds nothing to the file. */
  naming(): Naming {
    const texture = (each: Texture): unknown => this.textures.get(textureKeyOf(each)) ?? textureKeyOf(each);
    return {
      texture,
      surface(roughness, metalness) {
        const [first, second] = [roughness, metalness].map((each) => each && texture(each));
        return first === second ? first : `${first} ${second}`;
      },
      layer: ({ name }) => name,
    };
  }

  /** A fork is saved as its changes to the geometry that it was made from. */
  noteFork(geometry: BufferGeometry, fork: BufferGeometry): void {
    const origin = this.geometries.get(geometry);
    if (origin) this.geometries.set(fork, Object.assign(origin, { isForked: true }));
  }

  private notePrimitive(part: Object3D, origin: PrimitiveOrigin): void {
    const { geometry, mesh, primitive } = origin;
    const known = getOrInsert(this.geometries, geometry, () => ({ primitives: new Map(), prints: printsOf(geometry) }));
    known.primitives.set(`${mesh}/${primitive}`, origin);
    this.primitives.set(part, origin);
  }
}

/** Lines and points have a geometry and a material as a mesh does. */
export function isDrawn(object: Object3D): object is Mesh {
  return 'isMesh' in object || 'isLine' in object || 'isPoints' in object;
}

export function isCamera(object: Object3D): object is Camera {
  return 'isCamera' in object;
}

export function instancesPrintOf(object: Object3D | undefined): string {
  const mesh = object as InstancedMesh | undefined;
  return mesh?.isInstancedMesh ? [mesh.count, printOf(mesh.instanceMatrix), printOf(mesh.instanceColor)].join() : '';
}

/** A copy of a texture has the same image. */
export function imageKeyOf({ source, flipY }: Texture): string {
  return `${source.uuid} ${flipY}`;
}

export function textureKeyOf(texture: Texture): string {
  return [imageKeyOf(texture), texture.wrapS, texture.wrapT, texture.magFilter, texture.minFilter].join();
}

/** The largest scale of an object, leaving out how the level as a whole is placed. */
export function scaleWithin(scene: Object3D, object: Object3D): number {
  object.updateWorldMatrix(true, false);
  const inLevel = new Matrix4().copy(scene.matrixWorld).invert().multiply(object.matrixWorld);
  return Math.max(...new Vector3().setFromMatrixScale(inLevel));
}
