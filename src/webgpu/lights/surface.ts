import { clearcoatNormalView, normalView, normalViewGeometry, positionView, positionViewDirection } from 'three/tsl';
import type { Node, NodeBuilder, NodeMaterial } from 'three/webgpu';
import type { ShaderFunctions } from '../glsl/shader-functions.js';
import type { Shading } from '../shading.js';
import { type LightingContext, lightingContextOf, type Vec3 } from './lighting-context.js';

/** The point that a material is shading, in the frame's space. Making one works it all out, ahead of any loop. */
export class Surface {
  readonly context: LightingContext;
  /** A classic material is here as it is. A node material has the classic one's flags too. */
  readonly material: NodeMaterial;
  readonly toView: Node<'mat3'>;
  readonly point: Vec3;
  readonly normal: Vec3;
  readonly coatNormal: Vec3;
  readonly toViewer: Vec3;
  /** How the point changes across and up a pixel, in view space. */
  readonly viewSlopes: readonly Vec3[];
  /** As `GloamSide`. */
  readonly side: Readonly<Record<'facet' | 'smoothNormal' | 'lift', Vec3>>;

  constructor(
    readonly builder: NodeBuilder,
    readonly shading: Shading,
    readonly functions: ShaderFunctions,
  ) {
    this.context = lightingContextOf(builder);
    this.material = builder.material as NodeMaterial;
    const { lightingModel, reflectedLight, irradiance, radiance } = this.context;
    // three declares a variable where it is first used.
    for (const sum of [...Object.values(reflectedLight), irradiance, radiance]) sum.toStack();
    this.toView = shading.node('gloamToView', 'mat3');
    this.point = shading.point.toVar();
    this.normal = this.inFrame(normalView);
    this.coatNormal = lightingModel.clearcoatRadiance ? this.inFrame(clearcoatNormalView) : this.normal;
    this.toViewer = this.inFrame(positionViewDirection);
    this.viewSlopes = [positionView.dFdx().toVar(), positionView.dFdy().toVar()];
    const { viewSlopes, toViewer, toView } = this;
    const facing = normalViewGeometry.mul(normalViewGeometry.dot(normalView).lessThan(0).select(-1, 1));
    this.side = functions.call('gloamSideOf', viewSlopes, facing, toViewer, toView);
  }

  inFrame(inView: Vec3): Vec3 {
    return this.toView.transpose().mul(inView).toVar();
  }
}
