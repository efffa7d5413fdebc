import type { PaintedMaterial } from 'gloam';
import { type Camera, Color, type DirectionalLight, Group, type Mesh, Vector3 } from 'three';
import type { RealmAssets } from '../../rules/assets.js';
import { partsIn } from '../../rules/parts.js';
import type { Elements } from './elements.js';
import { dressGround } from './land/ground.js';
import { LandMap } from './land/land-map.js';
import { layerLookOf, masteredColorOf } from './land/layers.js';
import { ShadowBatch } from './land/shadow-batch.js';
import { Solids } from './land/solids.js';
import { sortMeshes } from './level-meshes.js';
import { type Climate, withered } from './moods.js';
import { growPlants, meshesOfPlants } from './plants/plants.js';
import { ShadowCuller } from './shadow-culler.js';
import type { Sightlines } from './sightlines.js';
import { dressWater } from './water/water.js';
import { weatherOf } from './weather.js';

/** For ground that has no layer where grass grows well. */
const USUAL_GRASS = 0x6f9c44;
/** Mist begins this far under the lowest shrine, glade or water. */
const MIST_GAP_METRES = 1.5;

/** The albedo of grass, before mastery and after: that of the layer where it grows best. */
function grassColorsOf({ layers }: PaintedMaterial, climate: Climate): Color[] {
  const [troubled, mastered] = [0, 1].map((k) =>
    layers
      .filter(({ name }) => layerLookOf(name).grass[k] > 0.6)
      .sort((a, b) => layerLookOf(b.name).grass[k] - layerLookOf(a.name).grass[k])
      .at(0),
  );
  return [
    troubled?.color ?? withered(new Color(USUAL_GRASS), climate),
    mastered ? masteredColorOf(mastered) : new Color(USUAL_GRASS),
  ];
}

/** What is grown and drawn for one realm. Its root lies outside the level's scene, so no reading, path or click meets it. */
export class RealmScenery {
  readonly root = new Group();
  readonly land: LandMap;
  readonly hasLava: boolean;
  readonly hasGrassBeforeMastery: boolean;
  readonly grounds: readonly Mesh[];
  private readonly solids: Solids;
  private readonly shadows: ShadowBatch;
  private readonly culler: ShadowCuller;
  private readonly sun: DirectionalLight;
  private readonly grassColors: Color[];
  private readonly mistLevel: number;

  constructor(
    { level, arenas }: RealmAssets,
    readonly climate: Climate,
    private readonly sightlines: Sightlines,
    private readonly elements: Elements,
  ) {
    const { scene } = level;
    const meshes = sortMeshes(scene);
    const paint = meshes.grounds[0].material as PaintedMaterial;
    this.sun = scene.getObjectByProperty('isDirectionalLight', true) as DirectionalLight;
    this.land = new LandMap(meshes, arenas);
    this.hasLava = meshes.waters.some(({ isLava }) => isLava);
    this.hasGrassBeforeMastery = paint.layers.some(({ name }) => layerLookOf(name).grass[0] > 0);
    this.grounds = meshes.grounds;
    this.grassColors = grassColorsOf(paint, climate);
    const places = [...partsIn(scene, 'shrine'), ...partsIn(scene, 'glade'), ...partsIn(scene, 'keepsake')];
    const heights = [
      ...places.map(({ node }) => node.getWorldPosition(new Vector3()).y),
      ...meshes.waters.map(({ levelMetres }) => levelMetres),
    ];
    this.mistLevel = Math.min(...heights) - MIST_GAP_METRES;
    for (const each of new Set(meshes.grounds.map(({ material }) => material)))
      dressGround(each as PaintedMaterial, elements);
    dressWater(meshes, climate.goesStill ?? false, elements);
    this.solids = new Solids(meshes, elements);
    const season = {
      isInFlower: climate.isInFlower ?? false,
      wither: (color: Color): Color => withered(color, climate),
    };
    this.culler = new ShadowCuller(elements);
    const plants = meshesOfPlants(growPlants(scene, season), sightlines, this.culler, elements);
    // The posts that bar the way are inside the trunks.
    for (const { node } of partsIn(scene, 'flora')) node.visible = false;
    this.shadows = new ShadowBatch([...meshes.grounds, ...meshes.solids], meshes.movers, this.culler, elements);
    this.root.add(this.solids.ghosts, plants, this.shadows.mesh, weatherOf(climate, meshes, elements));
  }

  enter(): void {
    const { elements, land } = this;
    elements.uHeightsMap.value = land.heights;
    elements.uGrowthMap.value = land.growth;
    elements.uMapPlace.value = land.place;
    elements.uGrass.value = this.grassColors;
    elements.uMistLevel.value = this.mistLevel;
    elements.uHasLava.value = Number(this.hasLava);
    elements.uRain.value = Number(this.climate.air === 'rain');
  }

  show(camera: Camera): void {
    const { sun } = this;
    const { uToSun, uSunLux } = this.elements;
    sun.getWorldPosition(uToSun.value).sub(sun.target.getWorldPosition(new Vector3())).normalize();
    uSunLux.value.copy(sun.color).multiplyScalar(sun.intensity);
    this.shadows.update();
    this.culler.follow(camera);
    this.solids.show(this.sightlines);
  }
}
