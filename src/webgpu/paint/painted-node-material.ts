import {
  diffuseColor,
  Fn,
  materialMetalness,
  materialRoughness,
  modelWorldMatrix,
  OnBeforeObjectUpdate,
  OnObjectUpdate,
  objectGroup,
  positionGeometry,
  positionView,
  property,
  uv,
  varying,
  vec3,
  vec4,
  vertexColor,
} from 'three/tsl';
import { type Material, MeshStandardNodeMaterial, type Node, type NodeBuilder } from 'three/webgpu';
import { fourLayersOf, type PaintDescription } from '../../paint/description.js';
import type { LayerArrays } from '../../paint/layer-arrays.js';
import { PaintUniforms } from '../../paint/paint-uniforms.js';
import { ShaderFunctions } from '../glsl/shader-functions.js';
import { inputsOf, liveInput } from '../inputs.js';
import { paint } from '../libraries.generated.js';

export type Painted = Material & PaintDescription;

/** The normal's slopes, the roughness and the metalness. */
const surface = property('vec4', 'paintSurface') as Node<'vec4'>;

/** What a `PaintedMaterial`'s shader is built from. Like materials share that shader, so it asks which is being drawn. */
export class PaintedNodeMaterial extends MeshStandardNodeMaterial {
  private functions: ShaderFunctions | undefined;

  constructor(private readonly arraysOf: (material: Painted) => LayerArrays) {
    super();
  }

  /** three cannot see the layers change. */
  override setupObserver(builder: NodeBuilder): ReturnType<MeshStandardNodeMaterial['setupObserver']> {
    return Object.assign(super.setupObserver(builder), { hasNode: true });
  }

  override setupDiffuseColor(builder: NodeBuilder): void {
    const tint = vec4(1).toVar();
    this.functions = this.bind(builder);
    surface.assign(this.functions.call<Node<'vec4'>>('paintBlend', tint));
    super.setupDiffuseColor(builder);
    diffuseColor.mulAssign(tint);
    this.roughnessNode = materialRoughness.mul(surface.z);
    this.metalnessNode = materialMetalness.mul(surface.w);
  }

  override setupNormal(): Node {
    const [own, { functions }] = [super.setupNormal(), this];
    return functions ? Fn(() => functions.call('paintNormal', own, surface))() : own;
  }

  private bind({ geometry, material }: NodeBuilder): ShaderFunctions {
    const { arraysOf } = this;
    const uniforms = new PaintUniforms();
    const load = (drawn: Painted): void => uniforms.load(drawn, arraysOf(drawn));
    const pack = (drawn: Painted): void => arraysOf(drawn).update(fourLayersOf(drawn));
    load(material as Painted);
    OnBeforeObjectUpdate((frame) => pack(frame.material as Painted));
    OnObjectUpdate((frame) => load(frame.material as Painted));

    const input = (name: string, type: string) =>
      liveInput(type, () => (Reflect.get(uniforms, name) as { value: unknown }).value, objectGroup);
    const own = inputsOf(paint).filter(({ name }) => name in uniforms);
    const colors = vertexColor().rgb;
    const isInverted = input('paintInvert', 'bool') as Node<'bool'>;
    return new ShaderFunctions(paint, {
      ...Object.fromEntries(own.map(({ name, type }) => [name, input(name, type)])),
      vViewPosition: positionView.negate(),
      vPaint: geometry?.hasAttribute('color') ? isInverted.select(colors.oneMinus(), colors) : vec3(0),
      vPaintUv: geometry?.hasAttribute('uv') ? uv() : varying(modelWorldMatrix.mul(vec4(positionGeometry, 1)).xz),
    });
  }
}
