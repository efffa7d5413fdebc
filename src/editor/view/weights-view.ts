import { Color, DoubleSide, Group, Mesh, ShaderMaterial } from 'three';
import { getOrInsert } from '../../level/collections.js';
import { isInverted } from '../../paint/colors.js';

/** For the base, and for red, green and blue. */
export const LAYER_COLORS = ['#3a3d40', '#f0483e', '#3fd463', '#3f7cff'] as const;

const VERTEX_GLSL = /* glsl */ `
attribute vec3 color;
uniform vec2 reading;
varying vec3 vPaint;
void main() {
  vPaint = reading.x + reading.y * color;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  gl_Position.z -= 1e-5 * gl_Position.w;
}
`;

const FRAGMENT_GLSL = /* glsl */ `
uniform vec3 tints[4];
uniform float shade;
varying vec3 vPaint;
void main() {
  vec3 paint = clamp(vPaint, 0.0, 1.0);
  gl_FragColor = vec4(mix(mix(mix(tints[0], tints[1], paint.r), tints[2], paint.g), tints[3], paint.b) * shade, 1.0);
  #include <colorspace_fragment>
}
`;

/** Beyond this the edges would hide the paint. */
const MAX_OUTLINED_VERTICES = 20_000;

/** Draws meshes by their raw weights, unlit, with the edges between the vertices that hold them. */
export class WeightsView extends Group {
  private readonly materials = new Map<string, ShaderMaterial>();

  update(meshes: readonly Mesh[]): void {
    this.clear();
    for (const mesh of meshes) {
      const { color, position } = mesh.geometry.attributes;
      const reading = !color ? [0, 0] : isInverted(mesh) ? [1, -1] : [0, 1];
      for (const wireframe of position.count > MAX_OUTLINED_VERTICES ? [false] : [false, true]) {
        const copy = new Mesh(mesh.geometry, this.materialFor(reading, wireframe));
        copy.matrixWorld.copy(mesh.matrixWorld);
        this.add(Object.assign(copy, { matrixWorldAutoUpdate: false, renderOrder: Number(wireframe) }));
      }
    }
  }

  override dispose(): void {
    for (const material of this.materials.values()) material.dispose();
  }

  private materialFor(reading: number[], wireframe: boolean): ShaderMaterial {
    return getOrInsert(this.materials, [reading, wireframe].join(), () => {
      const tints = LAYER_COLORS.map((hex) => new Color(hex));
      return new ShaderMaterial({
        uniforms: { reading: { value: reading }, tints: { value: tints }, shade: { value: wireframe ? 0.6 : 1 } },
        wireframe,
        side: DoubleSide,
        depthWrite: false,
        vertexShader: VERTEX_GLSL,
        fragmentShader: FRAGMENT_GLSL,
      });
    });
  }
}
