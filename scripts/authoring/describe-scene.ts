// A scene's nodes, lights, materials and textures as a .glb with no meshes, through the mapping that `saveLevel` uses.
import type { Light, Material, Mesh, Object3D, SpotLight } from 'three';
import { closeGlb } from '../../src/level/container.js';
import type { Item } from '../../src/level/gltf-references.js';
import { itemsOf } from '../../src/level/gltf-references.js';
import { extensionsIn, type Json, patch, setExtension } from '../../src/level/json.js';
import { quoted } from '../../src/level/level-error.js';
import { LevelFiles, memoryOrigin } from '../../src/level/level-files.js';
import { describeFills, isFill, writeLight } from '../../src/level/lights.js';
import { describeMaterial } from '../../src/level/materials.js';
import { hasShownMaterial, turnToTarget } from '../../src/level/save/describe-node.js';
import { Draft } from '../../src/level/save/draft.js';
import { packBuffers } from '../../src/level/save/pack.js';
import { requireStorableMaterial, requireStorableObject } from '../../src/level/save/storable.js';
import { TextureWriter } from '../../src/level/save/texture-writer.js';
import { isPainted } from '../../src/paint/description.js';

export class SceneDescription {
  /** In the order of the file's nodes, and of its materials. */
  readonly objects: Object3D[] = [];
  readonly materials: Material[] = [];
  readonly draft: Draft;
  private readonly textures: TextureWriter;

  constructor(scene: Object3D) {
    const draft = new Draft(scene.name || 'scene', { asset: { version: '2.0' }, scene: 0 });
    this.draft = draft;
    this.textures = new TextureWriter(draft, new Map());
    const extras = withSettings(scene.userData, describeFills(scene));
    draft.add('scenes', { name: scene.name, extras, nodes: this.nodesUnder(scene) });
    draft.json.extensionsUsed = [...extensionsIn(draft.json)];
  }

  async toGlb(): Promise<Uint8Array> {
    const { draft } = this;
    const files = new LevelFiles(memoryOrigin(draft.file, new Uint8Array()));
    const images = await packBuffers(draft, { binary: undefined, files }, true);
    return closeGlb(JSON.stringify(draft.json), images);
  }

  private nodesUnder(parent: Object3D): number[] {
    const { target } = parent as Partial<SpotLight>;
    for (const child of parent.children) requireStorableObject(this.draft, child, !('isSkinnedMesh' in child));
    return parent.children
      .filter((child) => child.children.length > 0 || !(child === target || isFill(child)))
      .map((child) => this.addNode(child));
  }

  private addNode(object: Object3D): number {
    const index = this.draft.add('nodes', {
      name: object.name,
      translation: object.position.toArray(),
      rotation: object.quaternion.toArray(),
      scale: object.scale.toArray(),
      extras: object.userData,
    });
    this.objects.push(object);
    const node = itemsOf(this.draft.json, 'nodes')[index];
    if (!object.visible || !hasShownMaterial(object)) setExtension(node, 'KHR_node_visibility', { visible: false });
    if ((object as Light).isLight && !isFill(object)) this.addLight(node, object as Light);
    for (const material of [(object as Mesh).material ?? []].flat()) this.addMaterial(material);
    node.children = this.nodesUnder(object);
    return index;
  }

  private addLight(node: Item<'nodes'>, light: Light): void {
    const { target } = light as Partial<SpotLight>;
    const isUntouched = target && !target.parent && target.position.lengthSq() === 0;
    if (!isUntouched && turnToTarget(light))
      throw this.draft.cannotStore(`the target of ${quoted(light.name)}`, 'Turn the light, to shine along its −Z.');
    const { settings, profile, KHR_lights_punctual: item } = writeLight(light);
    if (profile || (light as SpotLight).map)
      throw this.draft.cannotStore(
        `a scripted profile or cookie, as ${quoted(light.name)} has`,
        'Set it on the loaded level, and call saveLevel.',
      );
    node.extras = withSettings(light.userData, settings);
    if (item)
      setExtension(node, 'KHR_lights_punctual', {
        light: this.draft.add('KHR_lights_punctual', { name: light.name, ...item }),
      });
  }

  private addMaterial(material: Material): void {
    const { draft, textures } = this;
    if (this.materials.includes(material)) return;
    for (const layer of isPainted(material) ? material.layers : []) {
      if (!layer.name) throw draft.cannotStore(`an unnamed layer of ${quoted(material.name)}`, 'Name it.');
      this.addMaterial(layer);
    }
    requireStorableMaterial(draft, material, () => false);
    textures.materialName = material.name;
    const item = describeMaterial(material, {
      texture: (texture, isColor) => textures.indexOf(texture, isColor),
      surface: (roughness, metalness) => textures.surfaceIndexOf(roughness, metalness),
      layer: ({ name }) => name,
    });
    // A plain material may ask for paint in its userData, as an artist's does.
    draft.add('materials', patch({}, {}, isPainted(material) ? item : { ...item, extras: material.userData }));
    this.materials.push(material);
  }
}

/** What the script wrote stays as it is, but for the settings that have a value. */
function withSettings(userData: Object3D['userData'], settings: Json): Json {
  const gloam = patch({}, {}, settings);
  return Object.keys(gloam).length > 0 ? { ...userData, gloam: { ...userData.gloam, ...gloam } } : userData;
}
