import {
  BufferAttribute,
  type BufferGeometry,
  type Camera,
  DataTexture,
  FloatType,
  Frustum,
  InstancedBufferGeometry,
  type IUniform,
  type Material,
  Matrix4,
  Mesh,
  RGBAFormat,
  RGFormat,
  Sphere,
} from 'three';

const ROW_TEXELS = 1024;

/** One shape, in one place. */
export interface Part {
  readonly shape: BufferGeometry;
  readonly matrix: Matrix4;
  /** In the world. */
  readonly bounds: Sphere;
}

export function partOf(shape: BufferGeometry, matrix = new Matrix4()): Part {
  if (!shape.boundingSphere) shape.computeBoundingSphere();
  return { shape, matrix, bounds: (shape.boundingSphere as Sphere).clone().applyMatrix4(matrix) };
}

/** How shapes are cut into clusters, which are all of one size. */
export interface ClusterLayout {
  readonly attributes: readonly string[];
  /** The indices of one face: a triangle or a quad. */
  readonly face: readonly number[];
  readonly faces: number;
}

const cornersOf = ({ face }: ClusterLayout): number => new Set(face).size;

/** For a vertex shader: `partMatrix()`, and a function for each attribute, such as `part_position()`. */
export function batchGlsl(layout: ClusterLayout): string {
  const { attributes, faces } = layout;
  return /* glsl */ `
    uniform highp sampler2D uClusterMap, uMatrixMap, uVertexMap;
    #define TEXEL(map, i) texelFetch(map, ivec2((i) % ${ROW_TEXELS}, (i) / ${ROW_TEXELS}), 0)
    mat4 partMatrix() {
      int i = 4 * int(TEXEL(uClusterMap, gl_InstanceID).y);
      return mat4(TEXEL(uMatrixMap, i), TEXEL(uMatrixMap, i + 1), TEXEL(uMatrixMap, i + 2), TEXEL(uMatrixMap, i + 3));
    }
    vec4 pull(int k) {
      int i = ${attributes.length} * (${faces * cornersOf(layout)} * int(TEXEL(uClusterMap, gl_InstanceID).x) + int(${ROW_TEXELS}.0 * position.x)) + k;
      return TEXEL(uVertexMap, i);
    }
    ${attributes.map((name, k) => `vec4 part_${name}() { return pull(${k}); }`).join('\n')}`;
}

function floatMap(texels: number, channels: 2 | 4): DataTexture {
  const rows = Math.max(1, Math.ceil(texels / ROW_TEXELS));
  const data = new Float32Array(channels * ROW_TEXELS * rows);
  const map = new DataTexture(data, ROW_TEXELS, rows, channels === 2 ? RGFormat : RGBAFormat, FloatType);
  return Object.assign(map, { needsUpdate: true });
}

const dataOf = ({ image }: DataTexture): Float32Array => image.data as Float32Array;

const frustum = new Frustum();
const toClip = new Matrix4();

export function frustumOf({ projectionMatrix, matrixWorldInverse }: Camera, target: Frustum): Frustum {
  return target.setFromProjectionMatrix(toClip.multiplyMatrices(projectionMatrix, matrixWorldInverse));
}

/**
 * Draws the parts that a view holds in one call, whatever their shapes. three's `BatchedMesh` needs `WEBGL_multi_draw`
 * for that, which Firefox lacks. Here each instance is a cluster of faces, whose vertices the shader pulls from a texture.
 */
export class InstancedBatch {
  readonly uniforms: Readonly<Record<'uClusterMap' | 'uMatrixMap' | 'uVertexMap', IUniform<DataTexture>>>;
  /** For each part, its first cluster and its last plus one. */
  private readonly ranges: readonly (readonly number[])[];

  constructor(
    readonly parts: readonly Part[],
    private readonly layout: ClusterLayout,
  ) {
    const ranges = new Map<BufferGeometry, number[]>();
    let clusters = 0;
    for (const shape of new Set(parts.map((part) => part.shape))) {
      const first = clusters;
      clusters += Math.ceil(this.facesOf(shape) / layout.faces);
      ranges.set(shape, [first, clusters]);
    }
    this.ranges = parts.map(({ shape }) => ranges.get(shape) as number[]);
    const instances = this.ranges.reduce((sum, [first, end]) => sum + end - first, 0);
    const clusterTexels = layout.faces * cornersOf(layout) * layout.attributes.length;
    this.uniforms = {
      uClusterMap: { value: floatMap(instances, 2) },
      uMatrixMap: { value: floatMap(4 * parts.length, 4) },
      uVertexMap: { value: floatMap(clusters * clusterTexels, 4) },
    };
    for (const [shape, [first]] of ranges) this.pack(shape, first * clusterTexels);
    for (const [i, { matrix }] of parts.entries()) matrix.toArray(dataOf(this.uniforms.uMatrixMap.value), 16 * i);
  }

  move(index: number, to: Matrix4): void {
    const { shape, matrix, bounds } = this.parts[index];
    if (matrix.equals(to)) return;
    const map = this.uniforms.uMatrixMap.value;
    matrix.copy(to).toArray(dataOf(map), 16 * index);
    map.needsUpdate = true;
    bounds.copy(shape.boundingSphere as Sphere).applyMatrix4(to);
  }

  /**
   * @param material Its shader, and that of any custom depth material, must use `batchGlsl` and `uniforms`.
   * @param isWanted It is asked of each part that a view holds.
   */
  meshOf(material: Material, isWanted: (part: Part, camera: Camera, index: number) => boolean): Mesh {
    const { face, faces } = this.layout;
    const corners = cornersOf(this.layout);
    const numbers = new BufferAttribute(new Float32Array(3 * faces * corners), 3);
    // Each position only numbers its vertex. They are kept small, as shadows are fitted round them too.
    for (let i = 0; i < numbers.count; i++) numbers.setX(i, i / ROW_TEXELS);
    const geometry = new InstancedBufferGeometry()
      .setAttribute('position', numbers)
      .setIndex(Array.from({ length: faces }, (_, i) => face.map((corner) => i * corners + corner)).flat());
    geometry.instanceCount = 0;
    geometry.boundingSphere = this.parts.reduce((all, { bounds }) => all.union(bounds), new Sphere());
    const map = this.uniforms.uClusterMap.value;
    const cull = (_renderer: unknown, _scene: unknown, camera: Camera): void => {
      const list = dataOf(map);
      let count = 0;
      frustumOf(camera, frustum);
      for (const [i, part] of this.parts.entries()) {
        if (!frustum.intersectsSphere(part.bounds) || !isWanted(part, camera, i)) continue;
        for (let [cluster, end] = this.ranges[i]; cluster < end; cluster++, count++) {
          list[2 * count] = cluster;
          list[2 * count + 1] = i;
        }
      }
      geometry.instanceCount = count;
      if (count > 0) map.needsUpdate = true;
    };
    return Object.assign(new Mesh(geometry, material), { onBeforeRender: cull, onBeforeShadow: cull });
  }

  private facesOf({ index, attributes }: BufferGeometry): number {
    return (index ?? attributes.position).count / this.layout.face.length;
  }

  /** The rest of its last cluster is left at zero, where faces have no area. */
  private pack(shape: BufferGeometry, firstTexel: number): void {
    const { attributes, face } = this.layout;
    const data = dataOf(this.uniforms.uVertexMap.value);
    const firstUses = [...new Set(face)].map((corner) => face.indexOf(corner));
    for (let i = 0, texel = firstTexel; i < this.facesOf(shape); i++)
      for (const use of firstUses) {
        const vertex = shape.index?.getX(i * face.length + use) ?? i * face.length + use;
        for (const name of attributes) {
          const { array, itemSize } = shape.attributes[name];
          for (let k = 0; k < itemSize; k++) data[4 * texel + k] = array[vertex * itemSize + k];
          texel++;
        }
      }
  }
}
