import { type Material, type Mesh, MeshStandardMaterial, SRGBColorSpace } from 'three';
import type * as v from 'valibot';
import { unusedName } from '../options/names.js';
import { between, listOf, positive, settings, yesOrNo } from '../options/schema-parts.js';
import { type Colors, usePaintedSet } from '../paint/colors.js';
import { isPainted } from '../paint/description.js';
import { PaintedMaterial } from '../paint/painted-material.js';
import { hasTriangles } from '../scene/meshes.js';
import { layerNames } from '../scene/tag-schemas.js';
import { isSwatch } from './apply-settings.js';
import { addTo, getOrInsert, objectsIn } from './collections.js';
import { textureOfFile } from './images.js';
import type { Level } from './level.js';
import { sharesColors, unlinkColors } from './linked-meshes.js';
import { asLayer, EMPTY_LAYER, emptyLayer, isMissingLayer, missingLayer } from './paint.js';

/** The materials of one painted ground. */
export const paintChoice = settings({
  layers: layerNames,
  tiling: listOf(positive),
  invert: yesOrNo,
  heightBlend: between(0, 1),
});
export type PaintChoice = v.InferOutput<typeof paintChoice>;

/** A ground that looks as it does unpainted. */
export function plainChoice(ground: string): PaintChoice {
  return { layers: [ground], tiling: [1], invert: false, heightBlend: 0 };
}

/** PNG or JPEG files. `surface` has height in red, roughness in green and metalness in blue. */
export interface LayerImages {
  readonly color?: Uint8Array;
  readonly normal?: Uint8Array;
  readonly surface?: Uint8Array;
  /** Whether the red of `surface` is in use. */
  readonly hasHeight?: boolean;
}

const DEFAULT_NAME = 'Default material';

/**
 * A level's materials by name: as grounds, which are all the meshes that have one, and as layers to paint them with.
 * A material that has no name of its own is given one.
 */
export class Palette {
  /** The layers that were made from image files, and that no export has. */
  readonly images = new Map<string, LayerImages>();
  private readonly layers = new Map<string, MeshStandardMaterial>();
  private readonly grounds = new Map<string, Mesh[]>();
  private readonly meshes: readonly Mesh[];
  private readonly groundNames = new Map<Mesh, string>();
  private readonly unpainted = new Map<Mesh, { material: Material; colors: Colors | undefined }>();
  private readonly painted = new Map<Material, PaintedMaterial>();

  constructor(private readonly level: Level) {
    const { origins, materials, scene } = level;
    const names = new Map<number | undefined, string>([[undefined, DEFAULT_NAME]]);
    const taken = new Set<string>();
    for (const material of materials) {
      const origin = origins.materials.get(material);
      const name = unusedName(material.name || `Material ${origin?.index}`, taken);
      taken.add(name);
      names.set(origin?.index, name);
      if (!(material as MeshStandardMaterial).isMeshStandardMaterial || !origin) continue;
      const layer = Object.assign(asLayer(material as MeshStandardMaterial), { name });
      origins.materials.set(layer, origin);
      this.layers.set(name, layer);
    }
    this.meshes = objectsIn(scene).filter(hasTriangles);
    for (const mesh of this.meshes) {
      if (isSwatch(mesh.name) || !(mesh.material as MeshStandardMaterial).isMeshStandardMaterial) continue;
      const name = names.get(origins.materials.get(mesh.material as Material)?.index) as string;
      addTo(this.grounds, name, mesh);
      this.groundNames.set(mesh, name);
    }
    if (this.grounds.has(DEFAULT_NAME) && !this.layers.has(DEFAULT_NAME))
      this.layers.set(DEFAULT_NAME, new MeshStandardMaterial({ name: DEFAULT_NAME }));
  }

  /** What the artist calls a mesh. Each material slot of an object is a mesh under it, with a name that three made up. */
  objectNameOf(mesh: Mesh): string {
    return (this.level.origins.nodes.has(mesh) ? mesh : (mesh.parent ?? mesh)).name;
  }

  layerNames(): string[] {
    return [...this.layers.keys()];
  }

  layerNamed(name: string): MeshStandardMaterial | undefined {
    return this.layers.get(name);
  }

  /** Those that a ground names, and that are drawn magenta for want of a material. */
  missingLayerNames(): string[] {
    const layers = [...this.grounds.values()].flatMap(([{ material }]) => (isPainted(material) ? material.layers : []));
    return layers.filter((layer) => isMissingLayer(layer) && layer.name !== EMPTY_LAYER).map(({ name }) => name);
  }

  allGrounds(): string[] {
    return [...this.grounds.keys()];
  }

  groundOf(mesh: Mesh): string | undefined {
    return this.groundNames.get(mesh);
  }

  meshesOf(ground: string): readonly Mesh[] {
    return this.grounds.get(ground) ?? [];
  }

  /** Call it before a mesh is painted, so that its linked duplicates are not. */
  unlink(mesh: Mesh): void {
    if (this.meshes.some((other) => other !== mesh && sharesColors(mesh, other)))
      unlinkColors(mesh, this.level.origins);
  }

  /** Null for a ground that is not painted. */
  choiceOf(ground: string): PaintChoice | null {
    const material = this.meshesOf(ground)[0]?.material;
    if (!isPainted(material)) return null;
    const { layers, tiling, invert, heightBlend } = material;
    return {
      layers: layers.map(({ name }) => name),
      tiling: layers.map((_, i) => tiling[i] ?? 1),
      invert,
      heightBlend,
    };
  }

  /** A layer that the level lacks is drawn magenta. Null takes back the choice that first made the ground a painted one. */
  choose(ground: string, choice: PaintChoice | null): void {
    const layerNamed = (name: string): MeshStandardMaterial => this.layers.get(name) ?? missingLayer(name);
    const layers = choice?.layers.map((name, _, [base]) =>
      name === EMPTY_LAYER ? emptyLayer(layerNamed(base)) : layerNamed(name),
    );
    for (const mesh of this.meshesOf(ground)) {
      if (choice) Object.assign(this.paint(mesh, ground), choice, { layers });
      else this.unpaint(mesh);
    }
  }

  /** It takes the place of any layer of that name. */
  async addLayer(name: string, images: LayerImages): Promise<void> {
    const [map, normalMap, surface] = await Promise.all(
      [images.color, images.normal, images.surface].map((bytes) => (bytes ? textureOfFile(bytes) : null)),
    );
    if (map) map.colorSpace = SRGBColorSpace;
    const aoMap = images.hasHeight ? surface : null;
    const maps = { map, normalMap, roughnessMap: surface, metalnessMap: surface, aoMap };
    this.layers.set(
      name,
      asLayer(new MeshStandardMaterial({ name, ...maps, roughness: surface ? 1 : 0.9, metalness: surface ? 1 : 0 })),
    );
    this.images.set(name, images);
  }

  private paint(mesh: Mesh, name: string): PaintedMaterial {
    if (isPainted(mesh.material)) return mesh.material as PaintedMaterial;
    const source = mesh.material as MeshStandardMaterial;
    const { side, flatShading, userData } = source;
    const painted = getOrInsert(this.painted, source, () => new PaintedMaterial({ name, side, flatShading, userData }));
    const origin = this.level.origins.materials.get(source);
    if (origin) this.level.origins.materials.set(painted, origin);
    const { color } = mesh.geometry.attributes;
    usePaintedSet(mesh.geometry);
    this.unpainted.set(mesh, {
      material: source,
      colors: color === mesh.geometry.attributes.color ? undefined : color,
    });
    mesh.material = painted;
    return painted;
  }

  private unpaint(mesh: Mesh): void {
    const { material = mesh.material, colors } = this.unpainted.get(mesh) ?? {};
    mesh.material = material;
    if (colors) mesh.geometry.setAttribute('color', colors);
  }
}
