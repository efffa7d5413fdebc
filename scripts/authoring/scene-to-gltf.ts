// Writes a scene made in code as a level, for the sample, the benchmarks and the tests.
import {
  type Accessor,
  Document,
  type Material as GltfMaterial,
  type Mesh as GltfMesh,
  type Texture as GltfTexture,
  type Node,
  NodeIO,
} from '@gltf-transform/core';
import {
  ALL_EXTENSIONS,
  KHRLightsPunctual,
  KHRMaterialsEmissiveStrength,
  KHRNodeVisibility,
} from '@gltf-transform/extensions';
import { encode } from 'fast-png';
import {
  type AnimationClip,
  type BufferAttribute,
  type BufferGeometry,
  type DataTexture,
  DoubleSide,
  type Light,
  type Mesh,
  type MeshStandardMaterial,
  type Object3D,
  type RectAreaLight,
  type SpotLight,
  type Texture,
} from 'three';

const ATTRIBUTES = { position: 'POSITION', normal: 'NORMAL', uv: 'TEXCOORD_0', color: 'COLOR_0' };
const ACCESSOR_TYPES = ['SCALAR', 'VEC2', 'VEC3', 'VEC4'] as const;
const TRACK_PATHS = { position: 'translation', quaternion: 'rotation', scale: 'scale' } as const;

export function gltfIo(): NodeIO {
  return new NodeIO().registerExtensions(ALL_EXTENSIONS);
}

export function sceneToGlb(scene: Object3D, animations: readonly AnimationClip[] = []): Promise<Uint8Array> {
  return gltfIo().writeBinary(sceneToDocument(scene, animations));
}

/** Spots and suns are written as shining along their −Z, whatever their targets. Textures must be `DataTexture`s. */
export function sceneToDocument(scene: Object3D, animations: readonly AnimationClip[] = []): Document {
  const writer = new Writer();
  const root = writer.document.createScene(scene.name).setExtras(scene.userData);
  writer.document.getRoot().setDefaultScene(root);
  for (const child of scene.children) root.addChild(writer.node(child));
  for (const clip of animations) writer.animation(clip);
  return writer.document;
}

class Writer {
  readonly document = new Document();
  private readonly made = new Map<unknown, unknown>();

  node(object: Object3D): Node {
    const { document } = this;
    const node = document.createNode(object.name).setExtras(structuredClone(object.userData));
    node
      .setTranslation(object.position.toArray())
      .setRotation(object.quaternion.toArray() as never)
      .setScale(object.scale.toArray());
    if ((object as Mesh).isMesh) node.setMesh(this.mesh(object as Mesh));
    if ((object as Light).isLight) this.light(node, object as Light);
    if (!object.visible)
      node.setExtension(
        'KHR_node_visibility',
        document.createExtension(KHRNodeVisibility).createVisibility().setVisible(false),
      );
    for (const child of object.children) if (child !== (object as SpotLight).target) node.addChild(this.node(child));
    return node;
  }

  animation(clip: AnimationClip): void {
    const { document } = this;
    const animation = document.createAnimation(clip.name);
    for (const track of clip.tracks) {
      const [name, property] = track.name.split(/\.(?=\w+$)/);
      const node = document
        .getRoot()
        .listNodes()
        .find((each) => each.getName() === name);
      const sampler = document
        .createAnimationSampler()
        .setInput(this.accessor(track.times, 1))
        .setOutput(this.accessor(track.values, track.getValueSize()));
      const path = TRACK_PATHS[property as keyof typeof TRACK_PATHS];
      animation.addSampler(sampler).addChannel(
        document
          .createAnimationChannel()
          .setSampler(sampler)
          .setTargetNode(node as Node)
          .setTargetPath(path),
      );
    }
  }

  private once<Made>(key: unknown, make: () => Made): Made {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key) as Made;
  }

  private accessor(array: BufferAttribute['array'], itemSize: number): Accessor {
    const buffer = this.once('buffer', () => this.document.createBuffer());
    return this.once(array, () =>
      this.document
        .createAccessor('', buffer)
        .setType(ACCESSOR_TYPES[itemSize - 1])
        .setArray(array as never),
    );
  }

  private mesh({ geometry, material }: Mesh<BufferGeometry>): GltfMesh {
    return this.once(`${geometry.uuid} ${(material as MeshStandardMaterial).uuid}`, () => {
      const primitive = this.document.createPrimitive().setMaterial(this.material(material as MeshStandardMaterial));
      for (const [name, semantic] of Object.entries(ATTRIBUTES)) {
        const attribute = geometry.getAttribute(name);
        if (attribute)
          primitive.setAttribute(
            semantic,
            this.accessor(attribute.array, attribute.itemSize).setNormalized(attribute.normalized),
          );
      }
      if (geometry.index) primitive.setIndices(this.accessor(geometry.index.array, 1));
      return this.document.createMesh(geometry.name).addPrimitive(primitive);
    });
  }

  private material(source: MeshStandardMaterial): GltfMaterial {
    return this.once(source, () => {
      const material = this.document
        .createMaterial(source.name)
        .setExtras(source.userData)
        .setBaseColorFactor([source.color.r, source.color.g, source.color.b, source.opacity])
        .setRoughnessFactor(source.roughness ?? 1)
        .setMetallicFactor(source.metalness ?? 0)
        .setEmissiveFactor((source.emissive?.toArray() ?? [0, 0, 0]) as never)
        .setAlphaMode(source.transparent ? 'BLEND' : source.alphaTest > 0 ? 'MASK' : 'OPAQUE')
        .setDoubleSided(source.side === DoubleSide)
        .setBaseColorTexture(this.texture(source.map))
        .setNormalTexture(this.texture(source.normalMap))
        .setMetallicRoughnessTexture(this.texture(source.roughnessMap));
      if (source.emissiveIntensity > 1) {
        const strength = this.document.createExtension(KHRMaterialsEmissiveStrength).createEmissiveStrength();
        material.setExtension(
          'KHR_materials_emissive_strength',
          strength.setEmissiveStrength(source.emissiveIntensity),
        );
      }
      return material;
    });
  }

  private texture(texture: Texture | null | undefined): GltfTexture | null {
    if (!texture) return null;
    const { width, height, data } = (texture as DataTexture).image;
    const png = (): Uint8Array =>
      encode({ width, height, data: data as Uint8Array, channels: 4 }, { zlib: { level: 9 } });
    return this.once(texture, () => this.document.createTexture(texture.name).setMimeType('image/png').setImage(png()));
  }

  private light(node: Node, source: Light): void {
    const color = source.color.toArray() as [number, number, number];
    if ((source as RectAreaLight).isRectAreaLight) {
      const { width, height, intensity: nits, userData } = source as RectAreaLight;
      node.setExtras({
        ...userData,
        gloam: { ...userData.gloam, rectLight: { width, height, nits, color, ...userData.gloam?.rectLight } },
      });
      return;
    }
    const { isSpotLight, distance, angle, penumbra } = source as SpotLight;
    const type = isSpotLight ? 'spot' : distance === undefined ? 'directional' : 'point';
    const light = this.document.createExtension(KHRLightsPunctual).createLight(source.name);
    light
      .setType(type)
      .setColor(color)
      .setIntensity(source.intensity)
      .setRange(distance || null);
    if (isSpotLight) light.setOuterConeAngle(angle).setInnerConeAngle(angle * (1 - penumbra));
    node.setExtension('KHR_lights_punctual', light);
  }
}
