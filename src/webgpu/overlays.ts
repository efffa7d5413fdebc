// The fog's backdrop and the motes are light in the air. They have no normal, motion or glow to give a pass with several outputs.
import { mrt, output, vec4 } from 'three/tsl';
import {
  BlendMode,
  CustomBlending,
  IntType,
  type Mesh,
  type MRTNode,
  type Node,
  type NodeMaterial,
  type Object3D,
  OneFactor,
  UnsignedIntType,
  type WebGPURenderer,
  ZeroFactor,
} from 'three/webgpu';

const KEEP = Object.assign(new BlendMode(CustomBlending), { blendSrc: ZeroFactor, blendDst: OneFactor });

/** For each of the user's sets of outputs, zeros in the place of those that are not the picture. */
const blanks = new WeakMap<MRTNode, MRTNode>();

function blanksFor(users: MRTNode): MRTNode {
  const others = Object.entries(users.outputNodes).filter(([, node]) => !showsPicture(node));
  return mrt(Object.fromEntries(others.map(([name]) => [name, vec4(0)])));
}

function showsPicture(node: Node): boolean {
  let shows = false;
  node.traverse((each) => {
    shows ||= each === output;
  });
  return shows;
}

/** Has an overlay leave every output but the picture as it finds it. three takes their blending from the pass, and not the material. */
export function drawInPictureAlone(overlay: Object3D, renderer: WebGPURenderer): void {
  const material = (overlay as Mesh).material as NodeMaterial;
  if (Object.hasOwn(overlay, 'onAfterRender')) return;
  let restore: (() => void) | undefined;
  overlay.onBeforeRender = () => {
    const users = renderer.getMRT();
    if (!users) return;
    const { blendModes } = users;
    const blank = blanks.get(users) ?? blanksFor(users);
    blanks.set(users, blank);
    // Whole numbers cannot be blended.
    const kept = (renderer.getRenderTarget()?.textures ?? []).filter(
      ({ name, type }) => blank.has(name) && type !== IntType && type !== UnsignedIntType,
    );
    material.mrtNode = blank;
    users.blendModes = { ...blendModes, ...Object.fromEntries(kept.map(({ name }) => [name, KEEP])) };
    restore = () => Object.assign(users, { blendModes });
  };
  overlay.onAfterRender = () => {
    restore?.();
    [restore, material.mrtNode] = [undefined, null];
  };
}
