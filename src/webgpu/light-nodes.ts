// The light and the fog at any point, for the user's own TSL. render/takeover/library.ts gives GLSL the same.
import { cameraWorldMatrix, Fn, If, positionWorld, renderGroup, vec3, vec4 } from 'three/tsl';
import type { Node, NodeBuilder } from 'three/webgpu';
import { liveInput } from './inputs.js';
import { fogLookup, lights } from './libraries.generated.js';
import type { Lighting } from './lighting.js';
import { sceneContextOf } from './scene-context.js';
import { type Shading, shadedView } from './shading.js';
import { full } from './three-internals.js';
import { WebGPUBackend } from './webgpu-backend.js';

type Vec3 = Node<'vec3'>;
type Vec4 = Node<'vec4'>;

/** The functions of one `Lighting`, as `nodesFor` gives them. */
export interface LightNodes {
  /** As the function `illuminance`. */
  illuminance(worldPoint?: Vec3, worldNormal?: Vec3): Vec3;
  /** As the function `lux`. */
  lux(worldPoint?: Vec3, worldNormal?: Vec3): Node<'float'>;
  /** As the function `fogUpTo`. */
  fogUpTo(worldPoint?: Vec3): Vec4;
}

/** What a shader reads its light from. */
interface Source {
  readonly shading: Shading;
  readonly withBounce: boolean;
  hasFog(): boolean;
}

/** Rec. 709, as the meter's. */
const LUMINANCES = vec3(0.2126, 0.7152, 0.0722);
/** A shadow's bias grows a little with a point's depth in view. This stands for any. */
const FAR_OFF = vec3(100);
/** This variant takes no derivative and no dither, so it serves every stage. */
const IN_ANY_STAGE = 'GLOAM_VERTEX';

/** As a `Fn`, but made anew for each stage, so that one node may serve a material's vertices and its pixels. */
export function atPoint<Result extends Node>(
  worldPoint: Vec3 | undefined,
  build: (point: Vec3, builder: NodeBuilder) => Result,
): Result {
  const fn = Fn((builder: NodeBuilder) => build(vec3(worldPoint ?? pointHere(builder)).toVar(), builder));
  return (fn as unknown as { once(subBuilds: string[]): () => Result }).once(['POSITION', 'VERTEX'])();
}

function pointHere(builder: NodeBuilder): Vec3 {
  const { shaderStage } = full(builder);
  if (shaderStage === 'compute')
    throw new TypeError("A compute shader shades no point, so give Gloam's functions one.");
  // `positionWorld` knows nothing of a sprite's corners, or of a `vertexNode`.
  return shaderStage === 'fragment' ? cameraWorldMatrix.mul(vec4(shadedView, 1)).xyz : positionWorld;
}

/** A shadow map cannot be read while it is drawn. */
function isInShadowPass({ material }: NodeBuilder): boolean {
  return material !== null && ('isGloamCaster' in material || 'isShadowPassMaterial' in material);
}

function nodesFrom(find: (builder: NodeBuilder) => Source | undefined): LightNodes {
  const sourceOf = (builder: NodeBuilder): Source | undefined => (isInShadowPass(builder) ? undefined : find(builder));
  const illuminance = (worldPoint?: Vec3, worldNormal?: Vec3): Vec3 =>
    atPoint(worldPoint, (point, builder) => {
      const source = sourceOf(builder);
      return source ? illuminanceFrom(source, point, vec3(worldNormal ?? vec3(0)).toVar()) : vec3(0);
    });
  return {
    illuminance,
    lux: (worldPoint, worldNormal) => illuminance(worldPoint, worldNormal).dot(LUMINANCES),
    fogUpTo: (worldPoint) =>
      atPoint(worldPoint, (point, builder) => {
        const source = sourceOf(builder);
        return source ? fogFrom(source, point) : vec4(0, 0, 0, 1);
      }),
  };
}

function illuminanceFrom({ shading, withBounce }: Source, point: Vec3, normal: Vec3): Vec3 {
  const defines = [IN_ANY_STAGE, ...(withBounce ? ['GLOAM_WITH_BOUNCE'] : [])];
  const name = withBounce ? 'anyLight' : 'directLight';
  const functions = shading.share(lights, { name, defines, nodes: { vViewPosition: FAR_OFF } });
  const unit = functions.call('gloamUnit', normal, vec3(0));
  return functions.call('gloamIlluminanceAt', point.sub(shading.node('gloamOrigin', 'vec3')), unit);
}

function fogFrom({ shading, hasFog }: Source, point: Vec3): Vec4 {
  const functions = shading.share(fogLookup, { name: 'fogUpTo', defines: [IN_ANY_STAGE] });
  const fog = vec4(0, 0, 0, 1).toVar();
  If(liveInput('bool', hasFog, renderGroup) as Node<'bool'>, () => {
    fog.assign(functions.call('gloamFogTo', point.sub(shading.node('gloamOrigin', 'vec3')), 0));
  });
  return fog;
}

const inScene = nodesFrom((builder) => {
  const context = sceneContextOf(builder);
  if (full(builder).shaderStage === 'compute' || 'isQuadMesh' in Object(builder.object))
    throw new Error(
      'A compute shader or a pass is in no scene, so take lux, illuminance and fogUpTo from nodesFor(lighting).',
    );
  if (context === undefined) return undefined;
  const { shading, features } = context;
  return { shading, withBounce: features.needBounce, hasFog: () => shading.values.gloamHasFog };
});

/**
 * Red, green and blue lux, with shadows and bounced light, as `meter.read(point, normal).rgb`. It holds for points in the
 * camera's view. In a scene with no `Lighting`, and while a shadow is drawn, it is 0.
 * @param worldPoint Default: the point being shaded.
 * @param worldNormal With none, each light counts head on, as it does for safety.
 */
export function illuminance(worldPoint?: Vec3, worldNormal?: Vec3): Vec3 {
  return inScene.illuminance(worldPoint, worldNormal);
}

/**
 * The luminance of `illuminance`, as `meter.lux(point, normal)`.
 *
 * ```ts
 * moss.emissiveNode = color(0x40ffc0).mul(lux().smoothstep(5, 10).oneMinus());
 * ```
 */
export function lux(worldPoint?: Vec3, worldNormal?: Vec3): Node<'float'> {
  return inScene.lux(worldPoint, worldNormal);
}

/**
 * The fog between the camera and a point. A colour there is seen as `color * fog.a + fog.rgb`.
 * @param worldPoint Default: the point being shaded.
 */
export function fogUpTo(worldPoint?: Vec3): Vec4 {
  return inScene.fogUpTo(worldPoint);
}

/** `illuminance`, `lux` and `fogUpTo` for shaders outside a `Lighting`'s scene: compute, and post-processing. They follow its last `update`. */
export function nodesFor(lighting: Lighting): LightNodes {
  const drawer = (lighting as Lighting | undefined)?.drawer;
  if (!(drawer?.backend instanceof WebGPUBackend))
    throw new TypeError("nodesFor needs a Lighting from 'gloam/webgpu'.");
  const { shading } = drawer.backend.context;
  // Such a shader is never built again, so it is ready for a bounce that comes later.
  const source = { shading, withBounce: true, hasFog: () => shading.inUse?.gloamHasFog ?? drawer.main.hasFog };
  return nodesFrom(() => {
    if (shading.values.gloamHasLights) return source;
    throw new Error('Call lighting.update(camera) before the first run of a shader that uses nodesFor(lighting).');
  });
}
