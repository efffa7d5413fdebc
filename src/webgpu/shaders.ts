import {
  cameraProjectionMatrix,
  cameraViewMatrix,
  Fn,
  instanceIndex,
  int,
  outputStruct,
  positionGeometry,
  property,
  renderGroup,
  screenCoordinate,
  screenSize,
  varyingProperty,
  vec2,
  vec4,
  viewportSize,
} from 'three/tsl';
import {
  BufferAttribute,
  InstancedBufferGeometry,
  type Material,
  Mesh,
  NoBlending,
  type Node,
  NodeMaterial,
  type Texture,
  type TextureNode,
  Vector3,
} from 'three/webgpu';
import type { PassName, ShadedMaterial, Shaders, Specks, Uniforms } from '../picture/backend.js';
import { BareMaterial, coveringMaterial, coveringVertex } from './bare-material.js';
import { kindOf } from './glsl/samplers.js';
import type { ShaderLibrary } from './glsl/shader-library.js';
import { liveInput } from './inputs.js';
import { beams, blur, fogLookup, join, march, mote, motes, spread, widen } from './libraries.generated.js';
import { dithered } from './scene-context.js';
import type { Shading } from './shading.js';

type Vec3 = Node<'vec3'>;
type Vec4 = Node<'vec4'>;
type Copier = { readonly material: Material; source: Texture };

const PASSES: Readonly<Record<PassName, ShaderLibrary>> = { march, beams, join, blur, spread, widen };
/** So that the scene's context leaves them as they are. */
const UNFOGGED = { gloam: { fog: false } };

/** Runs a library's `main` over its target. */
class PassMaterial extends BareMaterial implements ShadedMaterial {
  override defines: Record<string, unknown> = {};

  constructor(
    shading: Shading,
    library: ShaderLibrary,
    readonly uniforms: Uniforms,
  ) {
    super();
    const second = property('vec4') as Vec4;
    const first = Fn(() => {
      const functions = shading.bind(library, { uniforms, defines: Object.keys(this.defines) });
      functions.call('main');
      if (library !== widen) return functions.read<Vec4>('gl_FragColor');
      second.assign(functions.read('light'));
      return functions.read<Vec4>('shape');
    })();
    this.vertexNode = coveringVertex(false);
    this.fragmentNode = library === widen ? outputStruct(first, second) : first;
  }

  override customProgramCacheKey(): string {
    return `${super.customProgramCacheKey()} ${Object.keys(this.defines)}`;
  }
}

export class WebGPUShaders implements Shaders {
  /** A shader is built for one kind of texture. */
  private readonly copiers = new Map<string, Copier>();
  private readonly tile = new Vector3();

  constructor(private readonly shading: Shading) {}

  pass(name: PassName, uniforms: Uniforms): ShadedMaterial {
    return new PassMaterial(this.shading, PASSES[name], uniforms);
  }

  backdrop(): Material {
    const { shading } = this;
    const outputNode = Fn(() => {
      const functions = shading.share(fogLookup);
      const fog = functions.call<Vec4>('gloamBackdropAt', positionGeometry.xy);
      fog.equal(vec4(0)).all().discard();
      const noise = functions
        .call<Node<'float'>>('gloamDitherNoise')
        .sub(0.5)
        .mul(shading.node('gloamDither', 'float'));
      return vec4(dithered(fog.rgb, noise, shading), fog.a);
    })();
    const vertexNode = coveringVertex(shading.renderer.reversedDepthBuffer);
    return Object.assign(new BareMaterial(), { vertexNode, outputNode, userData: UNFOGGED });
  }

  /** WebGPU's points are one pixel wide, so each mote is a square of two triangles. */
  specks(uniforms: Uniforms): Specks {
    const { shading } = this;
    const [color, point] = ['vColor', 'vPoint'].map((name) => varyingProperty('vec3', name) as Vec3);
    const vertexNode = Fn(() => {
      const nodes = {
        gl_VertexID: int(instanceIndex),
        viewMatrix: cameraViewMatrix,
        projectionMatrix: cameraProjectionMatrix,
      };
      const functions = shading.bind(motes, { uniforms, nodes });
      functions.call('main');
      color.assign(functions.read('vColor'));
      point.assign(functions.read('vPoint'));
      const middle = functions.read<Vec4>('gl_Position');
      const aside = positionGeometry.xy.mul(functions.read<Node<'float'>>('gl_PointSize')).div(viewportSize);
      return vec4(middle.xy.add(aside.mul(middle.w)), middle.zw);
    })();
    const outputNode = Fn(() => {
      const functions = shading.share(mote);
      const speck = functions.call<Vec4>('gloamMoteAt', color, point, positionGeometry.xy.mul(0.5).add(0.5));
      return functions.call<Vec4>('gloamMoteOutput', speck.rgb.mul(speck.a));
    })();
    const own = { vertexNode, outputNode, uniforms, defines: {}, fog: false, userData: UNFOGGED };
    const corners = new BufferAttribute(new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]), 3);
    const geometry = new InstancedBufferGeometry().setAttribute('position', corners).setIndex([0, 1, 2, 0, 2, 3]);
    return {
      object: new Mesh(geometry, Object.assign(new NodeMaterial(), own)),
      setCount: (count) => void Object.assign(geometry, { instanceCount: count }),
    };
  }

  copier(source: Texture, tile: Vector3): Material {
    const kind = kindOf(source);
    const copier: Copier = this.copiers.get(kind) ?? { source, material: this.copierOf(() => copier.source) };
    this.copiers.set(kind, Object.assign(copier, { source }));
    this.tile.copy(tile);
    return copier.material;
  }

  dispose(): void {
    for (const { material } of this.copiers.values()) material.dispose();
    this.copiers.clear();
  }

  private copierOf(sourceOf: () => Texture): Material {
    const copy = Fn(() => {
      const tile = liveInput('vec3', () => this.tile, renderGroup) as Vec3;
      const source = liveInput('sampler2D', sourceOf, renderGroup) as TextureNode;
      const place = vec2(screenCoordinate.x, screenSize.y.sub(screenCoordinate.y)).sub(tile.xy).div(tile.z);
      return vec4(source.sample(place)).clamp(0, 6e4);
    })();
    return Object.assign(coveringMaterial(copy), { blending: NoBlending, depthTest: false });
  }
}
