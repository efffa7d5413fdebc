import { positionGeometry, vec4 } from 'three/tsl';
import { type Node, NodeMaterial } from 'three/webgpu';

/** One of Gloam's own. It has plain depth, whatever the renderer's own depth buffer does. */
export class BareMaterial extends NodeMaterial {
  override fog = false;

  override setupDepth(): void {}
}

/** For a triangle that is given in clip space, at the far plane. */
export function coveringVertex(isDepthReversed: boolean): Node {
  return vec4(positionGeometry.xy, isDepthReversed ? 0 : 1, 1);
}

/** A material for that triangle. */
export function coveringMaterial(fragmentNode: Node, isDepthReversed = false): NodeMaterial {
  return Object.assign(new BareMaterial(), { vertexNode: coveringVertex(isDepthReversed), fragmentNode });
}
