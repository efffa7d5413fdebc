import { cameraPosition, cameraViewMatrix, Fn, mat3, positionView, renderGroup, varying, vec4 } from 'three/tsl';
import type { Node, NodeBuilder, NodeMaterial, WebGPURenderer } from 'three/webgpu';
import type { Uniforms } from '../picture/backend.js';
import { blocksTarget } from '../picture/fog/fog-targets.js';
import { ShaderFunctions } from './glsl/shader-functions.js';
import type { ShaderLibrary } from './glsl/shader-library.js';
import type { ShaderValue } from './glsl/shader-values.js';
import { inputsOf, liveInput } from './inputs.js';
import { lights } from './libraries.generated.js';
import { full } from './three-internals.js';
import { WebGPUValues } from './values.js';

/** It is 1. Mesa would move a constant into the fragment shader, where it is not interpolated. */
const computedOne = cameraViewMatrix.mul(vec4(positionView, 1)).w;
/** With multisampling, a plain varying is taken at the pixel's centre, which may be off the triangle and beyond a wall. */
const centroidView = varying(vec4(positionView, computedOne), 'vGloamView').setInterpolation('perspective', 'centroid');

/** The point being shaded, in view space. Mesa scales a centroid varying by the perspective of the pixel's centre, which dividing by w undoes. */
export const shadedView = Fn((builder: NodeBuilder) => {
  const isPlain = full(builder).shaderStage === 'fragment' && !(builder.material as NodeMaterial).vertexNode;
  return isPlain ? centroidView.xyz.div(centroidView.w) : positionView;
})();

/** One `Lighting`'s frame values as nodes, and the translated functions that read them. */
export class Shading {
  /** Of the view that is being drawn. */
  inUse: WebGPUValues | undefined;
  /** The point being shaded, in the frame's space. */
  readonly point: Node<'vec3'>;

  /** The update's own view serves whatever is built or drawn outside a render of the scene. */
  private main: WebGPUValues | undefined;
  private readonly noFog = blocksTarget();
  private readonly nodes = new Map<string, ShaderValue>();
  private readonly shared = new Map<string, ShaderFunctions>();

  constructor(readonly renderer: WebGPURenderer) {
    // A grid of probes is baked through an ArrayCamera, each of whose cameras has a view of its own.
    const ofEach = {
      gloamToView: mat3(cameraViewMatrix),
      gloamEye: cameraPosition.sub(this.node('gloamOrigin', 'vec3')),
    };
    for (const [name, type] of [
      ['gloamToView', 'mat3'],
      ['gloamEye', 'vec3'],
    ] as const) {
      const ofOne = this.node(name, type);
      this.nodes.set(
        name,
        Fn(({ camera }: NodeBuilder) => (camera && 'isArrayCamera' in camera ? ofEach[name] : ofOne))(),
      );
    }
    const toView = this.node<'mat3'>('gloamToView', 'mat3');
    this.point = toView.transpose().mul(shadedView).add(this.node<'vec3'>('gloamEye', 'vec3'));
  }

  get values(): WebGPUValues {
    return (this.inUse ?? this.main) as WebGPUValues;
  }

  createValues(): WebGPUValues {
    const values = new WebGPUValues(this.renderer, this.noFog.texture);
    this.main ??= values;
    return values;
  }

  /** One of the frame's values. */
  node<Type extends string>(name: keyof WebGPUValues, type: Type): Node<Type> {
    const node = this.nodes.get(name) ?? liveInput(type, () => this.values[name], renderGroup);
    this.nodes.set(name, node);
    return node as Node<Type>;
  }

  /**
   * A library's functions. What they read comes from `nodes`, or else from `uniforms`, or else from the frame.
   * @param name Of these functions in a shader. Those of one name give the same text, and so share a pipeline.
   */
  bind(
    library: ShaderLibrary,
    { nodes = {}, uniforms = {}, defines = [], name = library.name }: Binding = {},
  ): ShaderFunctions {
    const inputs = inputsOf(library).map(({ name, type }) => {
      const isOfFrame = !(name in uniforms) && name in this.values;
      const own = (): ShaderValue => liveInput(type, () => uniforms[name].value, renderGroup);
      return [name, nodes[name] ?? (isOfFrame ? this.node(name as keyof WebGPUValues, type) : own())];
    });
    const all = [...defines, ...(this.renderer.reversedDepthBuffer ? ['USE_REVERSED_DEPTH_BUFFER'] : [])];
    const switches = all.filter((each) => library.switches.includes(each));
    return new ShaderFunctions(library, Object.fromEntries(inputs), switches, name);
  }

  /** As `bind`, but made once for all the materials that ask with the same library and switches. */
  share(library: ShaderLibrary, binding: Binding = {}): ShaderFunctions {
    const key = `${binding.name ?? library.name} ${binding.defines}`;
    const functions = this.shared.get(key) ?? this.bind(library, binding);
    this.shared.set(key, functions);
    return functions;
  }

  /** The lights' functions, for the point being shaded. */
  lights(withBounce: boolean): ShaderFunctions {
    const nodes = { gloamPoint: this.point, vViewPosition: shadedView, vGloamView: vec4(shadedView, 1) };
    return this.share(lights, { nodes, defines: withBounce ? ['GLOAM_WITH_BOUNCE'] : [] });
  }

  dispose(): void {
    this.noFog.dispose();
  }
}

interface Binding {
  readonly nodes?: Readonly<Record<string, ShaderValue>>;
  readonly uniforms?: Uniforms;
  readonly defines?: readonly string[];
  readonly name?: string;
}
