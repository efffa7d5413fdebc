import type { Material, Object3D } from 'three';
import { unusedName } from '../../options/names.js';
import { isPainted } from '../../paint/description.js';
import { isSwatch } from '../apply-settings.js';
import { addTo, getOrInsert, objectsIn } from '../collections.js';
import { itemsOf } from '../gltf-references.js';
import { isRecord, isSame, type Json, type Named, patch } from '../json.js';
import { describeMaterial, type Naming } from '../materials.js';
import { isMissingLayer, paintOf } from '../paint.js';
import { hasSameSpecular, isSpecularGlossiness, patchMaterial } from '../specular-glossiness.js';
import type { Draft } from './draft.js';
import { imageKeyOf, isDrawn, type MaterialOrigin, type Origins } from './origins.js';
import { requireStorableMaterial } from './storable.js';
import { TextureWriter } from './texture-writer.js';

/** The different things that each material in the file has become, by its index. */
class Variants {
  private readonly byIndex = new Map<number | undefined, Set<string>>();

  add(index: number | undefined, description: Json): void {
    getOrInsert(this.byIndex, index, () => new Set<string>()).add(JSON.stringify(description));
  }

  isOnly(index: number, description: Json): boolean {
    return this.byIndex.get(index)?.size === 1 && Boolean(this.byIndex.get(index)?.has(JSON.stringify(description)));
  }
}

/**
 * Gives each material's index. The loader makes several materials of one in the file, and they may since have parted.
 * One in the file has a look, which other viewers show and which can be a layer, and may have paint as well.
 */
export class MaterialWriter {
  /** Those that paint has as layers now. */
  readonly layerIndices = new Set<number | undefined>();
  private readonly indices = new Map<Material, number | undefined>();
  private readonly layerNames = new Map<Material, string>();
  private readonly indicesByJson = new Map<string, number>();
  private readonly originsByName = new Map<string | undefined, MaterialOrigin[]>();
  private readonly looks = new Variants();
  private readonly paints = new Variants();
  private readonly textures: TextureWriter;
  private readonly plainNaming: Naming;
  private readonly naming: Naming;

  constructor(
    private readonly draft: Draft,
    private readonly origins: Origins,
    scene: Object3D,
  ) {
    this.textures = new TextureWriter(draft, origins.textures);
    this.plainNaming = origins.naming();
    this.naming = {
      texture: (texture, isColor) => this.textures.indexOf(texture, isColor),
      surface: (roughness, metalness) => this.textures.surfaceIndexOf(roughness, metalness),
      layer: (layer) => getOrInsert(this.layerNames, layer, () => this.writeLayer(layer)),
    };
    for (const origin of origins.materials.values())
      if (origin.index !== undefined) addTo(this.originsByName, origin.was.name, origin);
    for (const material of materialsShownIn(scene)) {
      const now = describeMaterial(material, this.plainNaming);
      this.paints.add(this.originOf(material, now)?.index, isPainted(material) ? now : {});
      for (const plain of isPainted(material) ? material.layers : [material]) {
        const look = describeMaterial(plain, this.plainNaming);
        this.looks.add(this.originOf(plain, look)?.index, look);
      }
    }
  }

  /** For a mesh. */
  indexOf(material: Material): number | undefined {
    return getOrInsert(this.indices, material, () => {
      const index = this.write(material);
      const { name = '', extras } = this.draft.original.materials?.[index ?? -1] ?? {};
      const wouldLoadAsPaint = !isPainted(material) && paintOf({ name, userData: extras ?? {} });
      return wouldLoadAsPaint ? this.addCopy(index as number, name) : index;
    });
  }

  private write(material: Material): number | undefined {
    const { draft } = this;
    requireStorableMaterial(draft, material, (texture) => this.origins.textures.has(imageKeyOf(texture)));
    this.textures.materialName = material.name;
    const plain = describeMaterial(material, this.plainNaming);
    const { index, was = {} } = this.originOf(material, plain) ?? {};
    // The roughness map of such a material was made at load, and stays out of the file.
    const keepsGlossiness =
      isSpecularGlossiness(draft.original.materials?.[index ?? -1]) && hasSameSpecular(was, plain);
    const now = describeMaterial(
      material,
      keepsGlossiness ? { ...this.naming, surface: this.plainNaming.surface } : this.naming,
    );
    if (isSame(was, now)) return index;
    if (index === undefined) return this.add(patch({}, {}, now));
    const current = itemsOf(draft.json, 'materials')[index];
    const withoutLook = ({ name, doubleSided, extras }: Json): Json => ({ name, doubleSided, extras });
    const [before, after] = isPainted(material) ? [was, now].map(withoutLook) : [was, now];
    // A new name would cut off any paint that has this material as a layer.
    const isItsOwn = isPainted(material)
      ? this.paints.isOnly(index, plain) && now.name === current.name
      : this.looks.isOnly(index, plain);
    if (!isItsOwn)
      return this.add(patchMaterial(structuredClone(itemsOf(draft.original, 'materials')[index]), before, after));
    patchMaterial(current, before, after);
    return index;
  }

  private add(json: Json): number {
    return getOrInsert(this.indicesByJson, JSON.stringify(json), () => this.draft.add('materials', json));
  }

  /** With the look and no paint, under a name that nothing else has. */
  private addCopy(index: number, name: string): number {
    const copy = { ...structuredClone(itemsOf(this.draft.json, 'materials')[index]), name: this.freeName(name) };
    if (isRecord(copy.extras) && isRecord(copy.extras.gloam)) delete copy.extras.gloam.paint;
    return this.draft.add('materials', copy);
  }

  private freeName(name: string): string {
    const taken = itemsOf(this.draft.json, 'materials').flatMap((each) => each.name ?? []);
    return unusedName(name.replace(/^Paint(?:Inverted)?__/, '') || 'Layer', taken);
  }

  /** A copy is known by its name, and so keeps what other programs wrote on the original. */
  private originOf(material: Material, now: Named): MaterialOrigin | undefined {
    const namesakes = this.originsByName.get(now.name) ?? [];
    const isUsable = ({ was }: MaterialOrigin): boolean =>
      Boolean(now.name) && (isPainted(material) || !was.extras?.gloam?.paint);
    return (
      this.origins.materials.get(material) ?? namesakes.find(({ was }) => isSame(was, now)) ?? namesakes.find(isUsable)
    );
  }

  /** A layer is the first material of its name, so one that is not gets a name of its own. */
  private writeLayer(layer: Material): string {
    if (isMissingLayer(layer)) return layer.name;
    // glTF's default material is in no file.
    let index = this.write(layer) ?? this.draft.add('materials', patch({}, {}, describeMaterial(layer, this.naming)));
    const materials = itemsOf(this.draft.json, 'materials');
    const { name = '' } = materials[index];
    if (materials.findIndex((each) => each.name === name) !== index) {
      const isNew = index >= itemsOf(this.draft.original, 'materials').length;
      if (isNew) materials[index].name = this.freeName(name);
      else index = this.addCopy(index, name);
    }
    this.layerIndices.add(index);
    return materials[index].name ?? '';
  }
}

/** A swatch only carries a layer into the file, and follows it when it changes. */
function materialsShownIn(scene: Object3D): Set<Material> {
  const shown = objectsIn(scene).filter((object) => !isSwatch(object.name));
  return new Set(shown.filter(isDrawn).flatMap(({ material }) => material));
}
