// What each of three's lighting models makes of one light.
import {
  clearcoatRoughness,
  context,
  diffuseColor,
  diffuseContribution,
  F_Schlick,
  float,
  If,
  int,
  materialReference,
  materialSpecularStrength,
  mix,
  roughness,
  shininess,
  smoothstep,
  specularColor,
  specularColorBlended,
  specularF90,
  vec2,
  vec3,
} from 'three/tsl';
import { type MeshToonNodeMaterial, type Node, type NodeBuilder, PhysicalLightingModel } from 'three/webgpu';
import type { ShaderValue } from '../glsl/shader-values.js';
import { full } from '../three-internals.js';
import type { Vec3 } from './lighting-context.js';
import type { Surface } from './surface.js';

/** As `GloamLight` and `GloamPanel`. */
export type Lamp = ShaderValue & Readonly<Record<'color' | 'toLight', Vec3>>;
export type Panel = ShaderValue & { readonly seen: Node<'vec4'> };

export interface Reflection {
  /** @param passed The share of it that its shadow lets by. */
  punctual(light: Lamp, passed: Vec3): void;
  /** @param passed Is called only where the surface faces some of the panel. */
  rect(light: Lamp, panel: Panel, passed: () => Vec3): void;
}

const [DIFFUSE, SPECULAR, BLENDED_SPECULAR] = [
  diffuseContribution,
  specularColor,
  specularColorBlended,
] as Node[] as Vec3[];
/** three's own clear coat, which it does not export. */
const COAT = { f0: vec3(0.04), f90: float(1) };
/** A rect that is given to a model as a point light is no nearer to the horizon than this cosine. */
const MIN_FACING = 0.1;

/** Hands the model a light that comes from one direction, in view space. */
export function shine(builder: NodeBuilder, lux: Vec3, toLight: Vec3, shadowNode: Node | null = null): void {
  // All that three's models ask of a light's node.
  const lightNode = { isAnalyticLightNode: true, light: { distance: 0 }, shadowNode };
  const data = { lightColor: lux.toVar(), lightDirection: toLight.toVar() };
  full(builder).lightsNode.setupDirectLight(builder, lightNode as never, data as never);
}

export function reflectionOf(surface: Surface): Reflection {
  const { builder, material, toView } = surface;
  if ('isMeshToonMaterial' in material) return toon(surface);
  const isPhysical = surface.context.lightingModel.direct === PhysicalLightingModel.prototype.direct;
  const isPhong = 'isMeshPhongMaterial' in material || 'isMeshLambertMaterial' in material;
  return {
    punctual: (light, passed) => shine(builder, light.color.mul(passed), toView.mul(light.toLight)),
    rect: (isPhysical ? physicalRect : isPhong ? phongRect : anyRect)(surface),
  };
}

/** @param add Is given the nits that arrive, over π, and `gloamCovered`'s three shares. */
function byLobes(
  { functions, normal, coatNormal, toViewer }: Surface,
  lobes: number,
  roughnesses: Node<'vec2'>,
  add: (arriving: Vec3, covered: Vec3, light: Lamp) => void,
): Reflection['rect'] {
  return (light, { seen }, passed) => {
    const covered = functions.call<Vec3>(
      'gloamCovered',
      light,
      seen,
      int(lobes),
      normal,
      coatNormal,
      toViewer,
      roughnesses,
    );
    If(covered.x.greaterThan(0), () => add(light.color.mul(passed()).div(Math.PI).toVar(), covered, light));
  };
}

function physicalRect(surface: Surface): Reflection['rect'] {
  const { reflectedLight, lightingModel } = surface.context;
  const { clearcoatSpecularDirect: coat, multiScatteringCompensation } = lightingModel;
  const dfg = lightingModel.dfg as Node<'vec2'>;
  return byLobes(surface, coat ? 3 : 2, vec2(roughness, coat ? clearcoatRoughness : roughness), (arriving, covered) => {
    const fresnel = BLENDED_SPECULAR.mul(dfg.x).add(specularF90.mul(dfg.y));
    reflectedLight.directDiffuse.addAssign(arriving.mul(covered.x, DIFFUSE, SPECULAR.oneMinus()));
    reflectedLight.directSpecular.addAssign(arriving.mul(covered.y, fresnel, multiScatteringCompensation as Vec3));
    const dotVH = surface.coatNormal.dot(surface.toViewer).saturate();
    coat?.addAssign(arriving.mul(covered.z, F_Schlick({ ...COAT, dotVH }) as Node as Vec3));
  });
}

function phongRect(surface: Surface): Reflection['rect'] {
  const { functions, material } = surface;
  const shines = 'isMeshPhongMaterial' in material;
  const width = shines ? functions.call<Node<'float'>>('gloamPhongRoughness', shininess) : float(1);
  return byLobes(surface, shines ? 2 : 1, vec2(width), (arriving, covered) => {
    const { directDiffuse, directSpecular } = surface.context.reflectedLight;
    directDiffuse.addAssign(arriving.mul(covered.x, diffuseColor.rgb));
    if (shines)
      directSpecular.addAssign(arriving.mul(covered.y, SPECULAR, materialSpecularStrength as Node as Node<'float'>));
  });
}

/** A model of the user's gets a point light, from the middle of the panel, that gives the surface the rect's exact lux. */
function anyRect({ builder, functions, normal, toView }: Surface): Reflection['rect'] {
  return (light, panel, passed) => {
    const toPanel = functions.call<Vec3>('gloamToPanel', light, panel);
    const raised = toPanel
      .add(normal.mul(float(MIN_FACING).sub(toPanel.dot(normal)).max(0)))
      .normalize()
      .toVar();
    const lux = functions.call<Vec3>('gloamRectLux', light, panel, normal);
    shine(builder, lux.mul(passed()).div(raised.dot(normal)), toView.mul(raised));
  };
}

/** three's own ramp takes a derivative, which is undefined in a loop that neighbouring pixels do not share. */
function toon(surface: Surface): Reflection {
  const { functions, material, normal, side, viewSlopes } = surface;
  const pointSlopes = viewSlopes.map((slope) => surface.inFrame(slope));
  const slopes = functions.call<ShaderValue>('gloamSlopesOf', normal, pointSlopes);
  const add = (arriving: Vec3, light: Lamp): void => {
    const place = normal.dot(light.toLight).mul(0.5).add(0.5);
    const halfWidth = functions.call<Node<'float'>>('gloamRampWidthOf', light, normal, slopes).mul(0.5);
    const step = (material as MeshToonNodeMaterial).gradientMap ? stepAt(place) : twoStepsAt(place, halfWidth);
    surface.context.reflectedLight.directDiffuse.addAssign(arriving.mul(step, diffuseColor.rgb));
  };
  return {
    punctual(light, passed) {
      const fade = functions.call<Node<'float'>>('gloamToonFade', light, side.smoothNormal);
      add(light.color.mul(passed, fade).div(Math.PI), light);
    },
    rect: byLobes(surface, 1, vec2(1), (arriving, covered, light) =>
      add(arriving.mul(functions.call<Node<'float'>>('gloamToonCovered', light, covered.x, normal)), light),
    ),
  };
}

function stepAt(place: Node<'float'>): Node<'float'> {
  const at = { getUV: () => vec2(place, 0), getTextureLevel: () => float(0) };
  return (context(materialReference('gradientMap', 'texture'), at) as Node as Node<'vec4'>).r;
}

/** A toon with no `gradientMap` is at 70% below this place on its ramp, and whole above it. */
function twoStepsAt(place: Node<'float'>, halfWidth: Node<'float'>): Node<'float'> {
  return mix(0.7, 1, smoothstep(halfWidth.negate(), halfWidth, place.sub(0.7)));
}
