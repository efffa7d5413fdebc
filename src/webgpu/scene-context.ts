import { context, emissive, Fn, output, property, thickness, transmission, uniform, vec3, vec4 } from 'three/tsl';
import type {
  ContextNode,
  Material,
  MeshPhysicalNodeMaterial,
  Node,
  NodeBuilder,
  NodeMaterial,
  Scene,
} from 'three/webgpu';
import { Override } from '../gpu/override.js';
import type { Features } from '../picture/backend.js';
import { fogModeOf } from '../picture/fog/on-surfaces.glsl.js';
import { fogOnSurfaces, limit } from './libraries.generated.js';
import { refreshOnChange } from './refresh.js';
import type { Shading } from './shading.js';
import type { TextureLimit } from './texture-limit.js';

type Vec3 = Node<'vec3'>;
type Vec4 = Node<'vec4'>;

/** What is added to the builder's context. */
interface Added {
  readonly gloam?: SceneContext;
  getOutput?(color: Node, builder: NodeBuilder): Node;
}

/** Half a step of a byte of 16. A pass of the user's may expose a dark picture far more than the renderer says. */
const MAX_DITHER_SHARE = 0.04;

const fogMode = uniform(0, 'int').onObjectUpdate(({ material }) => fogModeOf(material as Material));
/** three's own sum, which for glass is what shows through it. */
const totalDiffuse = property('vec3', 'totalDiffuse') as Vec3;
const adopted = new WeakSet<Material>();

/** The `Lighting` whose scene a material is being built for. */
export function sceneContextOf(builder: NodeBuilder): SceneContext | undefined {
  const { gloam } = builder.context as Added;
  // Another scene may be drawn in the midst of this one.
  return gloam?.scene === builder.scene ? gloam : undefined;
}

/** The noise that hides bands, which is given in steps of the screen's bytes, added to a linear colour. */
export function dithered(color: Vec3, noise: Node<'float'>, shading: Shading): Vec3 {
  const exposure = shading.node('gloamExposure', 'float').max(1e-12);
  // The slope of sRGB's decoding.
  const slope = color
    .mul(exposure)
    .clamp(0.0031308, 1)
    .pow(1.4 / 2.4)
    .mul(2.4 / 1.055);
  const limit = color.mul(MAX_DITHER_SHARE);
  return color.add(slope.mul(noise).div(exposure).clamp(limit.negate(), limit));
}

/** The renderer's `contextNode` while it draws one `Lighting`'s scene. Through it, every material's colour is limited and fogged. */
export class SceneContext {
  private readonly merged = new WeakMap<Node, { key: string; node: ContextNode<unknown> }>();

  constructor(
    readonly scene: Scene,
    readonly shading: Shading,
    readonly features: Features,
    private readonly textureLimit: TextureLimit,
  ) {}

  /** The user's own context, with Gloam's. A new node has three build every material again. */
  around(users: ContextNode<unknown>): ContextNode<unknown> {
    const { gloam, getOutput } = users.value as Added;
    // A mirror is drawn within it already.
    if (gloam === this) return users;
    const key = `${users.version} ${this.features.needFog} ${Object.keys(users.value as object)}`;
    const known = this.merged.get(users);
    if (known?.key === key) return known.node;
    const added: Added = {
      gloam: this,
      getOutput(color, builder) {
        const isOurs = sceneContextOf(builder) === this.gloam && !('isOutputStructNode' in color);
        if (isOurs) this.gloam?.textureLimit.fit(builder);
        // Multiple targets take their colour from `output`.
        if (isOurs) output.assign((this.gloam as SceneContext).finish(color as Vec4));
        return getOutput?.(isOurs ? output : color, builder) ?? (isOurs ? output : color);
      },
    };
    const node = context({
      ...(users as unknown as { getFlowContextData(): object }).getFlowContextData(),
      ...added,
      getOutput: added.getOutput?.bind(added),
    });
    this.merged.set(users, { key, node });
    return node;
  }

  /** three does not show the context what a `fragmentNode` writes. The hook stays, and does nothing in other scenes. */
  adopt(material: Material): void {
    if (!(material as NodeMaterial).fragmentNode || adopted.has(material) || !('setupOutput' in material)) return;
    adopted.add(material);
    new Override(material as NodeMaterial, 'setupOutput', (inner) => (builder, color) => {
      const result = inner.call(material, builder, color);
      const isRaw = (material as NodeMaterial).fragmentNode !== null && !('isOutputStructNode' in result);
      return (isRaw && sceneContextOf(builder)?.finish(result as Vec4)) || result;
    });
  }

  private finish(color: Vec4): Vec4 {
    const { shading } = this;
    return Fn((builder: NodeBuilder) => {
      refreshOnChange(builder, shading);
      const { outputNode, fragmentNode, depthTest } = builder.material as NodeMaterial;
      // What a node of the user's writes may be a normal or a number, and not a colour.
      const limited = (nits: Vec3): Vec3 =>
        outputNode || fragmentNode ? nits : shading.share(limit).call('gloamLimited', nits);
      const whole = vec4(color).toVar();
      const nits = limited(whole.rgb);
      const isFogged = this.features.needFog && depthTest;
      return vec4(isFogged ? limited(this.fogged(nits, whole.a, builder.material as NodeMaterial)) : nits, whole.a);
    })();
  }

  private fogged(nits: Vec3, alpha: Node<'float'>, material: NodeMaterial): Vec3 {
    const { shading } = this;
    const functions = shading.share(fogOnSurfaces, { nodes: { gloamPoint: shading.point, gloamFogMode: fogMode } });
    functions.call('gloamFindFog', true);
    const fog = functions.read<Vec4>('gloamFogHere');
    // Selective bloom takes this by itself, and must not shine through the fog.
    if (shading.renderer.getMRT()) emissive.mulAssign(fog.a);
    const { transmission: share, transmissionNode, fragmentNode } = material as MeshPhysicalNodeMaterial;
    const isGlass = (share > 0 || transmissionNode) && !fragmentNode;
    const own = isGlass
      ? functions.call<Vec3>('gloamUnfoggedGlass', nits, totalDiffuse, transmission, thickness)
      : nits;
    const veil = functions.call<Vec3>('gloamFogged', vec3(0), fog.rgb);
    const color = own
      .mul(fog.a)
      .add(material.premultipliedAlpha ? veil.mul(alpha) : veil)
      .toVar();
    const noise = functions.call<Node<'float'>>('gloamFogDither');
    return noise.equal(0).select(color, dithered(color, noise, shading));
  }
}
