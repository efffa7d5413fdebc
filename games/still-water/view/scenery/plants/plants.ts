import {
  type Color,
  DoubleSide,
  Group,
  type Material,
  Matrix4,
  MeshBasicMaterial,
  MeshDepthMaterial,
  type Object3D,
  Vector3,
} from 'three';
import { seededRandom } from '../../../../shared/random.js';
import { type Planting, partsIn, type Species } from '../../../rules/parts.js';
import type { Elements } from '../elements.js';
import { extend, GHOST_RENDER_ORDER, GHOST_SETTINGS } from '../extend.js';
import { InstancedBatch, type Part, partOf } from '../instanced-batch.js';
import type { ShadowCuller } from '../shadow-culler.js';
import type { Sightlines } from '../sightlines.js';
import { leafAtlas } from '../textures/leaf-atlas.js';
import { once } from '../textures/sheet.js';
import { PLANT, PLANT_CLUSTERS, PLANT_SHADOW } from './plants.glsl.js';
import { HABITS } from './species.js';
import { Sprig } from './sprig.js';

const VARIANTS = 3;
const MAX_SEEN_METRES = 75;
const ATLAS = once(leafAtlas);

export interface Season {
  readonly isInFlower: boolean;
  /** Gives a colour as the troubled realm has it. */
  wither(color: Color): Color;
}

function plantsOf(species: Species, plantings: readonly Planting[], { isInFlower, wither }: Season): Part[] {
  const { heightMetres, swayMetres, grow } = HABITS[species];
  const random = seededRandom(species.length);
  const shapes = Array.from({ length: VARIANTS }, () => {
    const sprig = new Sprig(random, heightMetres, swayMetres, wither);
    grow(sprig, isInFlower);
    return sprig.geometry();
  });
  return plantings.map(([x, y, z, metres], i) => {
    const matrix = new Matrix4()
      .makeRotationY(random(0, 7))
      .scale(new Vector3().setScalar(metres / heightMetres))
      .setPosition(x, y, z);
    return partOf(shapes[i % VARIANTS], matrix);
  });
}

/** A realm's trees, shrubs and reeds, grown from its `flora` parts. They run from far to near, as ghosts must be drawn. */
export function growPlants(scene: Object3D, season: Season): Part[] {
  return partsIn(scene, 'flora')
    .flatMap(({ settings }) => Object.entries(settings.plants))
    .flatMap(([species, plantings]) => plantsOf(species as Species, plantings, season))
    .sort((a, b) => a.bounds.center.z - b.bounds.center.z);
}

/** They take one draw call, and their ghosts another. */
export function meshesOfPlants(
  plants: readonly Part[],
  sightlines: Sightlines,
  culler: ShadowCuller,
  elements: Elements,
): Group {
  const batch = new InstancedBatch(plants, PLANT_CLUSTERS);
  const uniforms = { ...batch.uniforms, uLeafMap: { value: ATLAS() } };
  const materialOf = (isGhost: boolean): Material => {
    const settings = isGhost ? GHOST_SETTINGS : { alphaToCoverage: true };
    const material = new MeshBasicMaterial({ name: 'Plants', side: DoubleSide, ...settings });
    return extend(material, PLANT, elements, { ...uniforms, uIsGhost: { value: isGhost } });
  };
  const whole = batch.meshOf(
    materialOf(false),
    ({ bounds }, camera) =>
      bounds.center.distanceTo(elements.uFocus.value) < MAX_SEEN_METRES && culler.keeps(bounds, camera),
  );
  whole.castShadow = true;
  whole.customDepthMaterial = extend(new MeshDepthMaterial(), PLANT_SHADOW, elements, uniforms);
  const ghost = batch.meshOf(materialOf(true), ({ bounds }) => sightlines.mayFade(bounds));
  ghost.renderOrder = GHOST_RENDER_ORDER + 1;
  return new Group().add(whole, ghost);
}
