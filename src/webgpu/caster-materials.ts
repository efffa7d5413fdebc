import {
  batchColor,
  bool,
  Fn,
  float,
  frontFacing,
  instanceColor,
  materialColor,
  materialOpacity,
  OnBeforeObjectUpdate,
  objectGroup,
  positionView,
  uv,
  vec2,
  vec3,
  vec4,
  vertexColor,
} from 'three/tsl';
import {
  AddEquation,
  CustomBlending,
  DoubleSide,
  type InstancedMesh,
  LessEqualDepth,
  type Material,
  MathUtils,
  MaxEquation,
  type Mesh,
  type Node,
  type NodeBuilder,
  type NodeMaterial,
  OneFactor,
  SrcColorFactor,
  ZeroFactor,
} from 'three/webgpu';
import type { CasterLayer } from '../picture/backend.js';
import { SHADOW_NEAR_METRES } from '../picture/plan/layout.js';
import { CasterValues, type Source } from '../picture/shadows/caster-values.js';
import { unknownNodeOf } from '../scene/blocking.js';
import { castLookOf, usesAlpha } from '../scene/look.js';
import { kindOf } from './glsl/samplers.js';
import type { ShaderValue } from './glsl/shader-values.js';
import { inputsOf, liveInput } from './inputs.js';
import { caster } from './libraries.generated.js';
import type { Shading } from './shading.js';

type Vec4 = Node<'vec4'>;
type NodeSource = Source & Partial<Omit<NodeMaterial, keyof Source>>;

const USED_NODES = ['castShadowPositionNode', 'positionNode', 'maskShadowNode', 'maskNode'] as const;
const PASSING_NODES = ['castShadowNode', 'colorNode', 'opacityNode', 'alphaTestNode'] as const;

/** What a caster's material must not take from the one that it stands in for. */
const FIXED = {
  _listeners: undefined,
  visible: true,
  transparent: false,
  forceSinglePass: true,
  side: DoubleSide,
  wireframe: false,
  fog: false,
  premultipliedAlpha: false,
  alphaToCoverage: false,
  polygonOffset: false,
  stencilWrite: false,
  depthTest: true,
  depthWrite: true,
  depthFunc: LessEqualDepth,
  blending: CustomBlending,
  blendEquationAlpha: MaxEquation,
  blendSrcAlpha: OneFactor,
  blendDstAlpha: OneFactor,
  vertexNode: null,
  isGloamCaster: true,
  // The atlas holds plain depth, whatever the renderer's own depth buffer does.
  setupDepth(): void {},
};

const BLENDINGS = {
  opaque: { colorWrite: false, blendEquation: MaxEquation, blendSrc: OneFactor, blendDst: OneFactor },
  cutout: { colorWrite: true, blendEquation: MaxEquation, blendSrc: OneFactor, blendDst: OneFactor },
  tinted: { colorWrite: true, blendEquation: AddEquation, blendSrc: ZeroFactor, blendDst: SrcColorFactor },
};

/**
 * Materials for casters that are cut out, tinted or moved. Each inherits from the caster's own, so that the user's nodes
 * find what they refer to, while their material is left as it is.
 */
export class CasterMaterials {
  readonly values = new CasterValues();
  private readonly derived = new Map<Material, Map<string, Material>>();
  private count = 0;

  constructor(private readonly shading: Shading) {}

  of(source: NodeSource, layer: CasterLayer): Material {
    if (!this.derived.has(source)) source.addEventListener('dispose', this.forget);
    const materials = this.derived.get(source) ?? new Map<string, Material>();
    const key = this.keyOf(source, layer);
    const material = materials.get(key) ?? this.derive(source, layer, key);
    this.derived.set(source, materials.set(key, material));
    return material;
  }

  /** Materials with the same text here need the same shader. */
  keyOf(source: NodeSource, layer: CasterLayer): string {
    const maps = [...(layer === 'opaque' ? [] : this.values.mapsOf(source)), source.displacementMap];
    const nodes = [...USED_NODES, ...(unknownNodeOf(source) ? PASSING_NODES : [])].map((name) => source[name]?.id);
    return [
      layer,
      source.type,
      castLookOf(source).vertexColors,
      unknownNodeOf(source) && [usesAlpha(source), !source.map, !source.alphaMap, !castLookOf(source).map],
      nodes,
      maps.map((map) => map && `${map.channel} ${kindOf(map)}`),
    ].join();
  }

  dispose(): void {
    for (const target of this.derived.keys()) this.forget({ target });
    this.values.white.dispose();
  }

  private readonly forget = ({ target }: { target: Material }): void => {
    for (const material of this.derived.get(target)?.values() ?? []) material.dispose();
    this.derived.delete(target);
    target.removeEventListener('dispose', this.forget);
  };

  private derive(source: NodeSource, layer: CasterLayer, key: string): Material {
    const mask = source.maskShadowNode ?? source.maskNode;
    const own = {
      ...FIXED,
      ...BLENDINGS[layer],
      id: -2 - this.count++,
      uuid: MathUtils.generateUUID(),
      positionNode: source.castShadowPositionNode ?? source.positionNode ?? null,
      fragmentNode: Fn((builder: NodeBuilder) => {
        if (mask)
          bool(mask as Node<'bool'>)
            .not()
            .discard();
        return layer === 'opaque' ? vec4(0) : this.layerTexel(builder, source, layer);
      })(),
      customProgramCacheKey: () => `gloam caster ${key}`,
    };
    const material = Object.create(source);
    for (const [name, value] of Object.entries(own))
      Object.defineProperty(material, name, { value, writable: true, enumerable: name !== 'id' });
    // three would add the key of each node that a classic material has, and so build a shader for each.
    return Object.defineProperty(material, 'isNodeMaterial', { value: 'isNodeMaterial' in source });
  }

  private layerTexel(builder: NodeBuilder, source: NodeSource, layer: CasterLayer): Vec4 {
    const { values } = this;
    const { uniforms } = values;
    // The shader is built for the kinds of texture that it finds.
    values.load(builder.object as Mesh, source, layer);
    // Materials with one key share this shader, so it asks which is being drawn.
    OnBeforeObjectUpdate(({ object, material }) => values.load(object as Mesh, Object.getPrototypeOf(material), layer));
    const nodes: Record<string, ShaderValue> = {};
    for (const { name, type } of [...inputsOf(caster), { name: 'gloamUvTransforms', type: 'mat3[3]' }])
      nodes[name] = liveInput(type, () => uniforms[name as keyof typeof uniforms].value, objectGroup);
    nodes.vGloamUvs = values.mapsOf(source).map((map, i) => {
      const hasSet = builder.geometry?.hasAttribute(`uv${map.channel || ''}`);
      const place = (nodes.gloamUvTransforms as Node<'mat3'>[])[i].mul(vec3(hasSet ? uv(map.channel) : vec2(0), 1)).xy;
      // The translated functions take a drawn picture to have its bottom row first, and three's materials its top.
      return map.isRenderTargetTexture ? place.flipY() : place;
    });
    nodes.vGloamColor = meshColorOf(builder, castLookOf(source));
    if (unknownNodeOf(source)) Object.assign(nodes, this.usersInputs(source, nodes.gloamColor as Vec4));

    const functions = this.shading.bind(caster, { nodes });
    const depthMetres = (nodes.gloamDepthsMetres as Node<'vec2'>).x;
    const metres = positionView.z.negate().toVar();
    const inPerspective = float(SHADOW_NEAR_METRES).div(metres.max(SHADOW_NEAR_METRES));
    const nearness = depthMetres.greaterThan(0).select(metres.div(depthMetres).oneMinus(), inPerspective);
    return functions.call(
      'gloamLayerTexel',
      functions.call<ShaderValue>('gloamUvSlopes'),
      nearness,
      metres,
      frontFacing,
    );
  }

  /** For nodes that only the GPU can work out. They are run as three's own materials run them, once for each texel. */
  private usersInputs(source: NodeSource, known: Vec4): Record<string, ShaderValue> {
    const { castShadowNode, colorNode, opacityNode, alphaTestNode } = source;
    const white = liveInput('sampler2D', () => this.values.white, objectGroup);
    const color = vec4((colorNode ?? materialColor) as Vec4).toVar();
    const alpha = color.a.mul(float((opacityNode ?? materialOpacity) as Node<'float'>));
    const cast = castShadowNode && vec4(castShadowNode as Vec4).toVar();
    // The tint is the one that the meter knows.
    const tint = castLookOf(source).map ? color.rgb : known.rgb;
    return {
      gloamMap: white,
      gloamAlphaMap: white,
      gloamColor: cast ? vec4(cast.rgb, cast.a.mul(usesAlpha(source) ? alpha : 1)) : vec4(tint, alpha),
      ...(alphaTestNode && { gloamCutoff: float(alphaTestNode as Node<'float'>) }),
    };
  }
}

function meshColorOf({ object, geometry }: NodeBuilder, { vertexColors }: Source): Vec4 {
  const parts = [
    vertexColors && geometry?.hasAttribute('color') && vertexColor(),
    (object as InstancedMesh).instanceColor && vec4(instanceColor, 1),
    (object as { _colorsTexture?: unknown })._colorsTexture && batchColor,
  ];
  return parts.reduce<Vec4>((product, part) => (part ? product.mul(vec4(part as Vec4)) : product), vec4(1));
}
