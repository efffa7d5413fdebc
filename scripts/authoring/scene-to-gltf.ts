// Writes a scene made in code as a level, for the sample, the games, the benchmarks and the tests.
// Meshes, skins, animations and the file itself are glTF Transform's work, so tests get files that Gloam did not lay out.
import {
  type Accessor,
  type Document,
  type Mesh as GltfMesh,
  type Node,
  NodeIO,
  type Skin,
} from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import {
  type AnimationClip,
  type BufferAttribute,
  InterpolateDiscrete,
  InterpolateSmooth,
  type Material,
  type Mesh,
  type Object3D,
  type SkinnedMesh,
} from 'three';
import { quoted } from '../../src/level/level-error.js';
import { semanticOf } from '../../src/level/save/geometry-writer.js';
import { SceneDescription } from './describe-scene.js';

const ACCESSOR_TYPES: Readonly<Record<number, Parameters<Accessor['setType']>[0]>> = {
  1: 'SCALAR',
  2: 'VEC2',
  3: 'VEC3',
  4: 'VEC4',
  16: 'MAT4',
};
const TRACK_PATHS = { position: 'translation', quaternion: 'rotation', scale: 'scale' } as const;
const USE_SAVE_LEVEL = 'Add it to the loaded level, and call saveLevel.';

export function gltfIo(): NodeIO {
  return new NodeIO().registerExtensions(ALL_EXTENSIONS);
}

export async function sceneToGlb(scene: Object3D, animations: readonly AnimationClip[] = []): Promise<Uint8Array> {
  return gltfIo().writeBinary(await sceneToDocument(scene, animations));
}

/**
 * Throws a `LevelError` that names anything which it cannot write. Two things are as in Blender, and not as in three:
 * a spot or sun shines along its −Z, and everything casts a shadow unless its `userData.gloam.castShadow` is false.
 */
export async function sceneToDocument(scene: Object3D, animations: readonly AnimationClip[] = []): Promise<Document> {
  const description = new SceneDescription(scene);
  const { draft } = description;
  const document = await gltfIo().readBinary(await description.toGlb());
  const unknown = draft.json.extensionsUsed?.find((name) => !document.hasExtension(name));
  if (unknown) throw draft.cannotStore(`a scripted material that needs ${unknown}`, USE_SAVE_LEVEL);
  const writer = new Writer(document, description);
  for (const object of description.objects) writer.fill(object);
  for (const clip of animations) writer.animation(clip);
  return document;
}

/** What an object has that is not written here. */
function unwrittenPartOf(object: Object3D): string | undefined {
  const flag = ['isInstancedMesh', 'isLine', 'isPoints', 'isCamera'].find((each) => each in object);
  if (flag) return flag.slice(2);
  if (object.pivot || !object.matrixAutoUpdate) return 'pivot or matrix';
  const { geometry, material } = object as Partial<Mesh>;
  if (!geometry) return undefined;
  if (Array.isArray(material)) return 'list of materials';
  if (Object.keys(geometry.morphAttributes).length > 0) return 'morph target';
  if (geometry.drawRange.start > 0 || geometry.drawRange.count < Infinity) return 'draw range';
  return Object.values(geometry.attributes).some((each) => 'data' in each) ? 'interleaved attribute' : undefined;
}

class Writer {
  private readonly made = new Map<unknown, unknown>();
  private readonly nodes: Map<Object3D, Node>;

  constructor(
    private readonly document: Document,
    private readonly description: SceneDescription,
  ) {
    const nodes = document.getRoot().listNodes();
    this.nodes = new Map(description.objects.map((object, i) => [object, nodes[i]]));
  }

  /** Gives an object's node its mesh and skin. */
  fill(object: Object3D): void {
    const unwritten = unwrittenPartOf(object);
    if (unwritten) throw this.refusal(`a scripted ${unwritten}, as ${quoted(object.name)} has`, USE_SAVE_LEVEL);
    const node = this.nodes.get(object) as Node;
    if ((object as Mesh).isMesh) node.setMesh(this.mesh(object as Mesh));
    if ((object as SkinnedMesh).isSkinnedMesh) node.setSkin(this.skin(object as SkinnedMesh));
  }

  animation(clip: AnimationClip): void {
    const { document } = this;
    const animation = document.createAnimation(clip.name);
    for (const track of clip.tracks) {
      const [name, property] = track.name.split(/\.(?=\w+$)/);
      const node = [...this.nodes.values()].find((each) => each.getName() === name);
      const path = TRACK_PATHS[property as keyof typeof TRACK_PATHS];
      if (!node || !path || track.getInterpolation() === InterpolateSmooth)
        throw this.refusal(
          `the track ${quoted(track.name)}`,
          'Move, turn or scale a named node, linearly or in steps.',
        );
      const sampler = document
        .createAnimationSampler()
        .setInterpolation(track.getInterpolation() === InterpolateDiscrete ? 'STEP' : 'LINEAR')
        .setInput(this.accessor(track.times, 1))
        .setOutput(this.accessor(track.values, track.getValueSize()));
      animation
        .addSampler(sampler)
        .addChannel(document.createAnimationChannel().setSampler(sampler).setTargetNode(node).setTargetPath(path));
    }
  }

  private refusal(what: string, fix: string): Error {
    return this.description.draft.cannotStore(what, fix);
  }

  private once<Made>(key: unknown, make: () => Made): Made {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key) as Made;
  }

  private accessor(array: BufferAttribute['array'], itemSize: number): Accessor {
    const { document } = this;
    const buffer = document.getRoot().listBuffers()[0] ?? document.createBuffer();
    return this.once(array, () =>
      document
        .createAccessor('', buffer)
        .setType(ACCESSOR_TYPES[itemSize])
        .setArray(array as never),
    );
  }

  private mesh({ geometry, material }: Mesh): GltfMesh {
    const { document } = this;
    return this.once(`${geometry.uuid} ${(material as Material).uuid}`, () => {
      const primitive = document
        .createPrimitive()
        .setMaterial(document.getRoot().listMaterials()[this.description.materials.indexOf(material as Material)]);
      for (const [name, { array, itemSize, normalized }] of Object.entries(geometry.attributes))
        primitive.setAttribute(
          semanticOf(name, { attributes: {} }),
          this.accessor(array, itemSize).setNormalized(normalized),
        );
      if (geometry.index) primitive.setIndices(this.accessor(geometry.index.array, 1));
      return document.createMesh(geometry.name).addPrimitive(primitive);
    });
  }

  private skin({ name, skeleton, bindMatrix }: SkinnedMesh): Skin {
    // glTF has no bind matrix of the mesh's own.
    const inverses = skeleton.boneInverses.flatMap((inverse) => inverse.clone().multiply(bindMatrix).elements);
    const skin = this.document.createSkin().setInverseBindMatrices(this.accessor(new Float32Array(inverses), 16));
    for (const bone of skeleton.bones) {
      const joint = this.nodes.get(bone);
      if (!joint)
        throw this.refusal(`the skinned mesh ${quoted(name)} without all of its bones`, 'Add them to the scene.');
      skin.addJoint(joint);
    }
    return skin;
  }
}
