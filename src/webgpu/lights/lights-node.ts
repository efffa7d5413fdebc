import { type Light, LightingModel, type LightingNode, LightsNode, type NodeBuilder } from 'three/webgpu';
import { kindOf } from '../../light/describe.js';
import type { Features } from '../../picture/backend.js';
import type { Shading } from '../shading.js';
import { addAirLights, addSurfaceLights } from './direct-light.js';
import { addIndirectLight } from './indirect-light.js';
import { lightingContextOf } from './lighting-context.js';
import { Surface } from './surface.js';

/** Lights a material from Gloam's tables. The scene's lights are no part of its shader, so no change to them builds a pipeline. */
export class GloamLightsNode extends LightsNode {
  constructor(
    private readonly shading: Shading,
    private readonly features: Features,
  ) {
    super();
  }

  override get hasLights(): boolean {
    return true;
  }

  /** three goes on drawing those that Gloam has no law for, such as a grid of probes. */
  override getBuiltinLights(): Light[] {
    return this.getLights().filter((light) => !kindOf(light));
  }

  override customCacheKey(): number {
    return super.customCacheKey() + 2 * this.id + Number(this.features.needBounce) + 1;
  }

  override setupLights(builder: NodeBuilder, lightNodes: LightingNode[]): void {
    const { lightingModel, positionView } = lightingContextOf(builder);
    const addOthers = (nodes: LightingNode[]): void => super.setupLights(builder, nodes);
    const functions = this.shading.lights(this.features.needBounce);
    const isLit = lightingModel.direct !== LightingModel.prototype.direct;
    // A volume asks once for each step along its ray, and says where that is.
    if (!isLit || positionView) {
      addOthers(lightNodes);
      if (isLit && positionView) addAirLights(builder, this.shading, functions, positionView);
      return;
    }
    const surface = new Surface(builder, this.shading, functions);
    addIndirectLight(surface, lightNodes, addOthers, this.features.needBounce);
    addSurfaceLights(surface);
  }
}

/** Until the first update three lights the scene, but for its rect lights: it throws at one that casts a shadow, or has no tables. */
export class InterimLightsNode extends LightsNode {
  override getBuiltinLights(): Light[] {
    return this.getLights().filter((light) => kindOf(light)?.source !== 'area');
  }
}
