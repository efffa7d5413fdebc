import type { Material, NodeBuilder, Texture, WebGPURenderer } from 'three/webgpu';
import { isPainted } from '../paint/description.js';
import type { Features } from '../picture/backend.js';
import { COMMON_TEXTURE_UNITS, DETAIL_MAPS, excessOf } from '../picture/texture-units.js';
import { contextOf, full } from './three-internals.js';

/** The other maps that a fragment shader may read. */
const ESSENTIAL_MAPS = [
  'map',
  'alphaMap',
  'emissiveMap',
  'roughnessMap',
  'metalnessMap',
  'lightMap',
  'gradientMap',
  'transmissionMap',
];
/** The lights, the shadows and the filters. */
const LIGHTS_TEXTURES = 3;
/** Captures the property that must be over 0 for such a map to be read. */
const OF_A_LAYER = /^(sheen|iridescence|diffuseRoughness|clearcoat|anisotropy|transmission)/;

function reads(material: Material, name: string): boolean {
  const layer = name === 'thicknessMap' ? 'transmission' : OF_A_LAYER.exec(name)?.[1];
  const map = Reflect.get(material, name) as Texture | undefined;
  return map?.isTexture === true && (!layer || Reflect.get(material, layer) > 0);
}

function limitOf(renderer: WebGPURenderer): number {
  const gl = contextOf(renderer);
  if (gl) return gl.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS);
  const { limits } = (renderer.backend as unknown as { device: { limits: Record<string, number> } }).device;
  return Math.min(limits.maxSampledTexturesPerShaderStage, limits.maxSamplersPerShaderStage);
}

/** Leaves detail maps out of a lit shader until it fits the device, as one that does not fit spoils the whole frame. */
export class TextureLimit {
  private readonly reported = new WeakSet<Material>();

  constructor(
    private readonly renderer: WebGPURenderer,
    private readonly features: Features,
    private readonly warn: (message: string) => void,
  ) {}

  /** Call it before the material's nodes are set up. */
  fit(builder: NodeBuilder): void {
    const material = builder.material as Material;
    const spare = DETAIL_MAPS.filter((name) => reads(material, name));
    const units = spare.length + this.essentialsOf(builder, material);
    if (units <= COMMON_TEXTURE_UNITS) return;
    const left = spare.slice(0, Math.max(0, units - limitOf(this.renderer)));
    // three's nodes ask this one which maps there are.
    const fitted = Object.assign(Object.create(material), Object.fromEntries(left.map((name) => [name, null])));
    Object.assign(builder.context as object, { material: fitted });
    if (!this.reported.has(material)) this.warn(excessOf(material, units, spare));
    this.reported.add(material);
  }

  private essentialsOf(builder: NodeBuilder, material: Material): number {
    const { environmentNode, lightsNode } = full(builder);
    const isStandard = 'roughness' in material;
    const units = [
      ...ESSENTIAL_MAPS.map((name) => reads(material, name)),
      reads(material, 'normalMap') || reads(material, 'bumpMap'),
      reads(material, 'envMap') || (isStandard && environmentNode !== null),
      // A standard material reads a table of three's own, and glass what is behind it.
      isStandard,
      Reflect.get(material, 'transmission') > 0,
      lightsNode.getLights().filter((light) => 'isLightProbeGrid' in light).length,
      isPainted(material) && 2,
      LIGHTS_TEXTURES,
      this.features.needBounce,
      this.features.needFog,
    ];
    return units.reduce<number>((sum, count) => sum + Number(count), 0);
  }
}
