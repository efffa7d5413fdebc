// What only `WebGPURenderer` makes of a light.
import type { Color, Light } from 'three';
import { tintOf } from '../scene/look.js';
import { componentsOf, type ShaderNode } from '../scene/plain-nodes.js';

type NodeLight = Light & { readonly colorNode?: ShaderNode | null; readonly isSpotLight?: boolean };

/** A constant or a uniform as `colorNode` takes the place of colour times intensity. A spot's is a function, for a pattern. */
export function nodeColorOf(light: Light): Color | undefined {
  const { colorNode, isSpotLight } = light as NodeLight;
  const tint = colorNode && !isSpotLight ? tintOf(componentsOf(colorNode, 3)) : undefined;
  return tint?.map ? undefined : tint?.color;
}

/** What three would draw of a light that Gloam neither draws nor measures, and the remedy. */
export function unfollowedOf(light: Light): string | undefined {
  const { colorNode, isSpotLight } = light as NodeLight;
  if (isSpotLight && 'aspect' in light)
    return 'is a ProjectorLight, and is taken for a round spot light. For a rectangle, use a SpotLight with a map that has a black border';
  if (!colorNode || nodeColorOf(light)) return undefined;
  const remedy = isSpotLight ? 'Give it the pattern as its map' : 'Make that a uniform, or set its color and intensity';
  return `has a colorNode that only the GPU can work out, which is left out. ${remedy}`;
}
