import {
  type BufferGeometry,
  type Camera,
  Color,
  Matrix3,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  type Scene,
  type Texture,
  Vector4,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three';
import { LayerArrays } from './layer-arrays.js';
import {
  PAINT_BLEND_GLSL,
  PAINT_FRAGMENT_PARS_GLSL,
  PAINT_NORMAL_GLSL,
  PAINT_VERTEX_GLSL,
  PAINT_VERTEX_PARS_GLSL,
} from './paint.glsl.js';

export interface PaintedMaterialParameters extends MeshStandardMaterialParameters {
  /** One to four materials, the base first. Red, green and blue paint the others over it. */
  readonly layers?: readonly MeshStandardMaterial[];
  /** For a mesh that is painted down from white. */
  readonly invert?: boolean;
  /** From 0, the default, a plain blend, to 1, where the higher layer wins along a crisp and uneven edge. */
  readonly heightBlend?: number;
  /** For each layer, how many times more often it repeats than its own maps say. Default 1. */
  readonly tiling?: readonly number[];
}

const four = <Value>(make: () => Value): { value: Value[] } => ({ value: Array.from({ length: 4 }, make) });

export function isPainted(material: unknown): material is PaintedMaterial {
  return (material as PaintedMaterial | undefined)?.isPaintedMaterial === true;
}

/**
 * Blends up to four standard materials by vertex colour, in two texture units. Changes to the layers show at once.
 *
 * ```ts
 * ground.material = new PaintedMaterial({ layers: [dirt, grass, rock, moss], heightBlend: 0.5 });
 * ```
 */
export class PaintedMaterial extends MeshStandardMaterial {
  readonly isPaintedMaterial = true;
  layers: readonly MeshStandardMaterial[];
  invert: boolean;
  heightBlend: number;
  tiling: readonly number[];

  private readonly arraysByRenderer = new Map<WebGLRenderer, LayerArrays>();
  private readonly paintUniforms = {
    paintColors: { value: null as Texture | null },
    paintSurfaces: { value: null as Texture | null },
    paintTilings: four(() => new Matrix3()),
    paintTints: four(() => new Color()),
    paintFactors: four(() => new Vector4()),
    paintHas: { value: [true, true] },
    paintInvert: { value: false },
    paintHeightBlend: { value: 0 },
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

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    const after = (source: string, chunk: string, code: string): string =>
      source.replace(`#include <${chunk}>`, `$&\n${code}`);
    Object.assign(shader.uniforms, this.paintUniforms);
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

  override onBeforeRender(
    renderer: WebGLRenderer,
    _scene: Scene,
    _camera: Camera,
    { attributes }: BufferGeometry,
  ): void {
    const uniforms = this.paintUniforms;
    const layers = this.fourLayers();
    const arrays = this.pack(renderer);
    uniforms.paintColors.value = arrays.colors.texture;
    uniforms.paintSurfaces.value = arrays.surfaces.texture;
    uniforms.paintInvert.value = this.invert;
    uniforms.paintHeightBlend.value = this.heightBlend;
    for (const [
      i,
      { map, normalMap, roughnessMap, metalnessMap, color, normalScale, roughness, metalness },
    ] of layers.entries()) {
      const tiled = map ?? normalMap ?? roughnessMap ?? metalnessMap;
      if (tiled?.matrixAutoUpdate) tiled.updateMatrix();
      const repeats = this.tiling[i < this.layers.length ? i : 0] ?? 1;
      uniforms.paintTilings.value[i].makeScale(repeats, repeats);
      if (tiled) uniforms.paintTilings.value[i].premultiply(tiled.matrix);
      uniforms.paintTints.value[i].copy(color);
      uniforms.paintFactors.value[i].set(
        normalMap ? normalScale.x : 0,
        normalMap ? normalScale.y : 0,
        roughness,
        metalness,
      );
    }

    const has = [attributes.color !== undefined, attributes.uv !== undefined];
    if (has.every((flag, i) => flag === uniforms.paintHas.value[i])) return;
    uniforms.paintHas.value = has;
    // three sends a material's uniforms again for the next mesh only if the program has changed.
    renderer.state.useProgram(null as never);
  }

  /**
   * Packs the layers' maps, unless that is done.
   * @internal
   */
  pack(renderer: WebGLRenderer): LayerArrays {
    const arrays = this.arraysByRenderer.get(renderer) ?? new LayerArrays(renderer);
    this.arraysByRenderer.set(renderer, arrays);
    arrays.update(this.fourLayers());
    return arrays;
  }

  /** Paint that has no layer shows the base. */
  private fourLayers(): MeshStandardMaterial[] {
    return [0, 1, 2, 3].map((i) => this.layers[i] ?? this.layers[0]);
  }

  override copy(source: this): this {
    const { layers, invert, heightBlend, tiling } = source;
    return Object.assign(super.copy(source), { layers, invert, heightBlend, tiling });
  }

  /** Frees the packed maps. The layers are left as they are. */
  override dispose(): void {
    for (const arrays of this.arraysByRenderer.values()) arrays.dispose();
    this.arraysByRenderer.clear();
    super.dispose();
  }
}
