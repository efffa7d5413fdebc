import type { LightingModel, Node, NodeBuilder } from 'three/webgpu';

export type Vec3 = Node<'vec3'>;

/** What three's own models add. The first is in 0.188 and later. */
export interface ModelParts {
  indirectRadiance?(radianceAt: (direction: Vec3) => Vec3, builder: NodeBuilder): void;
  readonly dfg?: Node<'vec2'>;
  readonly multiScatteringCompensation?: Vec3;
  readonly clearcoatRadiance?: Vec3 | null;
  readonly clearcoatSpecularDirect?: Vec3 | null;
}

/** What a builder's context holds while a material is being lit. three's types leave it out. */
export interface LightingContext {
  readonly lightingModel: LightingModel & ModelParts;
  readonly reflectedLight: Readonly<Record<'directDiffuse' | 'directSpecular', Vec3>>;
  readonly irradiance: Vec3;
  /** Where 0.187 keeps an environment's part. */
  readonly iblIrradiance?: Vec3;
  readonly radiance: Vec3;
  readonly positionView?: Vec3;
}

export const lightingContextOf = (builder: NodeBuilder): LightingContext => builder.context as LightingContext;
