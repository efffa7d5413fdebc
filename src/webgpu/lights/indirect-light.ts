// The fill and the bounce on a node material, and what the bounce leaves of the environment.
import { context, float, isolate, materialEnvIntensity, pmremTexture, roughness, vec3 } from 'three/tsl';
import {
  EnvironmentNode,
  type LightingNode,
  type MeshStandardNodeMaterial,
  type Node,
  type NodeBuilder,
  type TextureNode,
} from 'three/webgpu';
import type { ShaderValue } from '../glsl/shader-values.js';
import { full } from '../three-internals.js';
import type { Vec3 } from './lighting-context.js';
import type { Surface } from './surface.js';

type Bounce = ShaderValue & { readonly covers: Node<'bool'> };

const prefiltered = new WeakMap<Node, Node>();

/** The lux that the scene's environment gives a plane that faces this way. */
function environmentLux(builder: NodeBuilder, direction: Vec3): Vec3 {
  const source = full(builder).environmentNode as TextureNode;
  const node = prefiltered.get(source) ?? (source.isTextureNode ? pmremTexture(source.value) : source);
  prefiltered.set(source, node);
  const nits = isolate(context(node, { getUV: () => direction, getTextureLevel: () => float(1) }));
  return vec3(nits as Node as Vec3)
    .mul(materialEnvIntensity)
    .mul(Math.PI)
    .toVar();
}

/**
 * @param lightNodes three's own: the material's environment, light map and occlusion, and any probes.
 * @param addOthers Has three add some of those.
 */
export function addIndirectLight(
  surface: Surface,
  lightNodes: LightingNode[],
  addOthers: (nodes: LightingNode[]) => void,
  withBounce: boolean,
): void {
  const { builder, shading, normal } = surface;
  const { irradiance, lightingModel } = surface.context;
  let fill = shading.node('gloamFill', 'vec3');
  let fillSlope = shading.node('gloamFillSlope', 'mat3');
  if (withBounce) {
    const covers = addBounce(surface, lightNodes, addOthers);
    fill = covers.select(shading.node('gloamShelteredFill', 'vec3'), fill).toVar();
    fillSlope = covers.select(shading.node('gloamShelteredFillSlope', 'mat3'), fillSlope).toVar();
  } else addOthers(lightNodes);
  const fillToward = (direction: Vec3): Vec3 => fill.add(fillSlope.mul(direction));
  irradiance.addAssign(fillToward(normal));
  lightingModel.indirectRadiance?.((direction) => fillToward(direction).div(Math.PI), builder);
}

/** Returns whether the point is within the bounce's bounds. */
function addBounce(
  surface: Surface,
  lightNodes: LightingNode[],
  addOthers: (nodes: LightingNode[]) => void,
): Node<'bool'> {
  const { builder, shading, functions, point, normal, coatNormal, toViewer, side } = surface;
  const { irradiance, iblIrradiance = irradiance, radiance, lightingModel } = surface.context;
  const { envMap, envNode } = surface.material as MeshStandardNodeMaterial;
  const lean = functions.call('gloamLeanOf', toViewer, surface.viewSlopes);
  const bounce = functions.call<Bounce>('gloamBounceAt', point, side.facet, lean);
  const isAlone = shading.node('gloamIsBounceAlone', 'bool');
  const environments = lightNodes.filter((node) => node instanceof EnvironmentNode);
  const isOfScene = environments.length > 0 && !envMap && !envNode;
  const isReplaced = bounce.covers.and(shading.node('gloamIsEnvironmentMeasured', 'bool')).and(isOfScene);

  // The environment goes first, so that the sums hold only its light while that is weighed.
  for (const node of environments) node.build(builder);
  iblIrradiance.mulAssign(isReplaced.or(isAlone).select(0, 1));
  if (lightingModel.dfg) {
    const mirrored = functions.call<Vec3>('gloamMirrored', toViewer, normal, roughness);
    const arriving = functions.call<Vec3>('gloamBounceToward', bounce, mirrored);
    const environment = isOfScene ? environmentLux(builder, mirrored) : vec3(0);
    const shown = functions.call<Node<'float'>>('gloamEnvironmentShare', arriving, environment, mirrored);
    const share = isReplaced.select(shown, isAlone.select(0, 1)).toVar();
    const reflected = environment.mul(isReplaced.select(shown, 0)).toVar();
    const weigh = (sum: Vec3, lux: Vec3): void =>
      void sum.assign(sum.mul(share).add(lux.sub(reflected).max(0).div(Math.PI)));
    weigh(radiance, arriving);
    const { clearcoatRadiance } = lightingModel;
    if (clearcoatRadiance)
      weigh(clearcoatRadiance, functions.call('gloamBounceToward', bounce, toViewer.negate().reflect(coatNormal)));
  }
  addOthers(lightNodes.filter((node) => !(node instanceof EnvironmentNode)));
  irradiance.assign(irradiance.mul(isAlone.select(0, 1)).add(functions.call<Vec3>('gloamBounceLux', bounce, normal)));
  return bounce.covers;
}
