import {
  type BufferGeometry,
  type Camera,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  type Scene,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three';
import { fourLayersOf, type PaintDescription } from './description.js';
import { LayerArrays } from './layer-arrays.js';
import {
  PAINT_BLEND_GLSL,
  PAINT_FRAGMENT_PARS_GLSL,
  PAINT_NORMAL_GLSL,
  PAINT_VERTEX_GLSL,
  PAINT_VERTEX_PARS_GLSL,
} from './paint.glsl.js';
import { PaintUniforms } from './paint-uniforms.js';
import { WebGLPacker } from './webgl-packer.js';

/** The layers and how they blend, with any of `MeshStandardMaterial`'s parameters. */
export interface PaintedMaterialParameters
  extends MeshStandardMaterialParameters,
    Readonly<Partial<PaintDescription>> {}

/**
 * Blends up to four standard materials by vertex colour, in two texture units. Changes to the layers show at once.
 *
 * ```ts
 * ground.material = new PaintedMaterial({ layers: [dirt, grass, rock, moss], heightBlend: 0.5 });
 * ```
 */
export class PaintedMaterial extends MeshStandardMaterial implements PaintDescription {
  /** A type flag, like three.js's `isMaterial`. */
  readonly isPaintedMaterial = true;
  layers: readonly MeshStandardMaterial[];
  invert: boolean;
  heightBlend: number;
  tiling: readonly number[];

  private readonly arraysByRenderer = new Map<WebGLRenderer, LayerArrays>();
  private readonly paintUniforms = new PaintUniforms();
  private readonly paintHas = { value: [true, true] };
  private readonly forgetLost = ({ target }: Event): void => {
    for (const [renderer, arrays] of this.arraysByRenderer) if (renderer.domElement === target) arrays.dispose();
  };

  constructor({
    layers = [new MeshStandardMaterial()],
    invert = false,
    heightBlend = 0,
    tiling = [],
    ...parameters
  }: PaintedMaterialParameters = {}) {
    // Its own colour, roughness and metalness multiply the layers'.
    super({ metalness: 1, ...parameters });
    if (!(layers.length >= 1 && layers.length <= 4 && layers.every((layer) => layer?.isMeshStandardMaterial))) {
      throw new TypeError('A PaintedMaterial needs { layers }: one to four standard or physical materials.');
    }
    [this.layers, this.invert, this.heightBlend, this.tiling] = [layers, invert, heightBlend, tiling];
  }

  /** @internal */
  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    const after = (source: string, chunk: string, code: string): string =>
      source.replace(`#include <${chunk}>`, `$&\n${code}`);
    Object.assign(shader.uniforms, this.paintUniforms, { paintHas: this.paintHas });
    // On a phone, mediump is a half float, in which the slopes of the ground's coordinates are 0.
    shader.precision = 'highp';
    shader.vertexShader = after(
      after(shader.vertexShader, 'common', PAINT_VERTEX_PARS_GLSL),
      'uv_vertex',
      PAINT_VERTEX_GLSL,
    );
    shader.fragmentShader = [
      ['common', PAINT_FRAGMENT_PARS_GLSL],
      ['map_fragment', PAINT_BLEND_GLSL],
      ['roughnessmap_fragment', 'roughnessFactor *= paintSurface.z;'],
      ['metalnessmap_fragment', 'metalnessFactor *= paintSurface.w;'],
      ['normal_fragment_maps', PAINT_NORMAL_GLSL],
    ].reduce((source, [chunk, code]) => after(source, chunk, code), shader.fragmentShader);
  }

  /** @internal */
  override onBeforeRender(
    renderer: WebGLRenderer,
    _scene: Scene,
    _camera: Camera,
    { attributes }: BufferGeometry,
  ): void {
    this.paintUniforms.load(this, this.pack(renderer));
    const has = [attributes.color !== undefined, attributes.uv !== undefined];
    if (has.every((flag, i) => flag === this.paintHas.value[i])) return;
    this.paintHas.value = has;
    // three sends a material's uniforms again for the next mesh only if the program has changed.
    renderer.state.useProgram(null as never);
  }

  /** @internal Packs the layers' maps, unless that is done. */
  pack(renderer: WebGLRenderer): LayerArrays {
    const arrays = this.arraysByRenderer.get(renderer) ?? new LayerArrays(new WebGLPacker(renderer));
    if (!this.arraysByRenderer.has(renderer)) renderer.domElement.addEventListener('webglcontextlost', this.forgetLost);
    this.arraysByRenderer.set(renderer, arrays);
    arrays.update(fourLayersOf(this));
    return arrays;
  }

  /** Copies another painted material. The two then share their layers. */
  override copy(source: this): this {
    const { layers, invert, heightBlend, tiling } = source;
    return Object.assign(super.copy(source), { layers, invert, heightBlend, tiling });
  }

  /** Frees the packed maps. The layers are left as they are. */
  override dispose(): void {
    for (const [renderer, arrays] of this.arraysByRenderer) {
      renderer.domElement.removeEventListener('webglcontextlost', this.forgetLost);
      arrays.dispose();
    }
    this.arraysByRenderer.clear();
    super.dispose();
  }
}
