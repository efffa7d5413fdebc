import type { Object3D } from 'three';
import type { Triple } from '../../games/shared/art/kit.js';

export type Spot = readonly [x: number, z: number];

export type PartMarker<Parts> = <Node extends Object3D, Type extends keyof Parts>(
  node: Node,
  type: Type,
  settings: Parts[Type],
) => Node;

export function markPart<Node extends Object3D>(node: Node, type: PropertyKey, settings: object): Node {
  node.userData.part = { type, ...settings };
  return node;
}

export function placed<Node extends Object3D>(node: Node, name: string, place: Triple): Node {
  node.position.set(...place);
  return Object.assign(node, { name });
}

export function shadowless<Node extends Object3D>(node: Node): Node {
  node.userData.gloam = { ...node.userData.gloam, castShadow: false };
  return node;
}
