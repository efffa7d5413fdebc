// Every glTF extension that Gloam knows, which includes knowing each index that it holds: see gltf-references.ts.

interface Extension {
  /** Loading reads it, so a file may require it. */
  readonly isRead?: boolean;
  /** A save may bring it into a file, and then declares it. */
  readonly isWritten?: boolean;
  /** A save may take its last use out of a file, and then its declaration too. */
  readonly isRemoved?: boolean;
  /** It holds indices inside text, so a save must change none. */
  readonly pinsIndices?: boolean;
}

const READ: Extension = { isRead: true };
const READ_AND_WRITTEN: Extension = { isRead: true, isWritten: true };

const EXTENSIONS = {
  EXT_lights_area: { isRead: true, isRemoved: true },
  EXT_lights_ies: { isRead: true, isWritten: true, isRemoved: true },
  EXT_materials_bump: READ,
  EXT_mesh_gpu_instancing: READ_AND_WRITTEN,
  EXT_meshopt_compression: READ,
  EXT_texture_avif: READ,
  EXT_texture_webp: READ,
  GODOT_single_root: READ,
  KHR_animation_pointer: { isRead: true, pinsIndices: true },
  KHR_draco_mesh_compression: { isRead: true, isRemoved: true },
  KHR_lights_punctual: { isRead: true, isWritten: true, isRemoved: true },
  KHR_materials_anisotropy: READ_AND_WRITTEN,
  KHR_materials_clearcoat: READ_AND_WRITTEN,
  KHR_materials_diffuse_roughness: READ_AND_WRITTEN,
  KHR_materials_dispersion: READ_AND_WRITTEN,
  KHR_materials_emissive_strength: READ_AND_WRITTEN,
  KHR_materials_ior: READ_AND_WRITTEN,
  KHR_materials_iridescence: READ_AND_WRITTEN,
  KHR_materials_pbrSpecularGlossiness: { isRead: true, isRemoved: true },
  KHR_materials_sheen: READ_AND_WRITTEN,
  KHR_materials_specular: READ_AND_WRITTEN,
  KHR_materials_transmission: READ_AND_WRITTEN,
  KHR_materials_unlit: READ_AND_WRITTEN,
  KHR_materials_volume: READ_AND_WRITTEN,
  KHR_mesh_quantization: READ,
  KHR_meshopt_compression: READ,
  KHR_node_visibility: READ_AND_WRITTEN,
  KHR_texture_basisu: READ,
  KHR_texture_transform: READ_AND_WRITTEN,
} satisfies Record<string, Extension>;

/** By how their names start. The others of these families are not read, but hold their indices as the rest do. */
const FAMILIES: Readonly<Record<string, Extension>> = {
  KHR_materials_: { isWritten: true },
  KHR_texture_: {},
  EXT_texture_: {},
  KHR_xmp: {},
};

export type ExtensionName = keyof typeof EXTENSIONS;

/** Undefined for one that Gloam does not know, which may hold an index anywhere. */
export function extensionNamed(name: string): Extension | undefined {
  if (Object.hasOwn(EXTENSIONS, name)) return EXTENSIONS[name as ExtensionName];
  return Object.entries(FAMILIES).find(([start]) => name.startsWith(start))?.[1];
}
