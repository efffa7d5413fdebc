import {
  BatchedMesh,
  type BufferGeometry,
  type Camera,
  type Color,
  DoubleSide,
  Frustum,
  Group,
  type Material,
  Matrix4,
  MeshBasicMaterial,
  MeshDepthMaterial,
  type Object3D,
  Sphere,
  Vector3,
} from 'three';
import { seededRandom } from '../../../../shared/random.js';
import { type Planting, partsIn, type Species } from '../../../rules/parts.js';
import type { Elements } from '../elements.js';
import { extend, GHOST_RENDER_ORDER, GHOST_SETTINGS } from '../extend.js';
import type { Sightlines } from '../sightlines.js';
import { leafAtlas } from '../textures/leaf-atlas.js';
import { once } from '../textures/sheet.js';
import { PLANT, PLANT_SHADOW } from './plants.glsl.js';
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

interface Plant {
  readonly shape: BufferGeometry;
  readonly matrix: Matrix4;
  readonly bounds: Sphere;
}

function plantsOf(species: Species, plantings: readonly Planting[], { isInFlower, wither }: Season): Plant[] {
  const { heightMetres, swayMetres, grow } = HABITS[species];
  const random = seededRandom(species.length);
  const shapes = Array.from({ length: VARIANTS }, () => {
    const sprig = new Sprig(random, heightMetres, swayMetres, wither);
    grow(sprig, isInFlower);
    return sprig.geometry();
  });
  return plantings.map(([x, y, z, metres], i) => {
    const shape = shapes[i % VARIANTS];
    const matrix = new Matrix4()
      .makeRotationY(random(0, 7))
      .scale(new Vector3().setScalar(metres / heightMetres))
      .setPosition(x, y, z);
    return { shape, matrix, bounds: (shape.boundingSphere as Sphere).clone().applyMatrix4(matrix) };
  });
}

function batchOf(plants: readonly Plant[], material: Material): BatchedMesh {
  const shapes = [...new Set(plants.map(({ shape }) => shape))];
  const total = (count: (shape: BufferGeometry) => number): number =>
    shapes.reduce((sum, shape) => sum + count(shape), 0);
  const [vertices, indices] = [
    total(({ attributes }) => attributes.position.count),
    total(({ index }) => index?.count ?? 0),
  ];
  const batch = new BatchedMesh(plants.length, vertices, indices, material);
  for (const shape of shapes) batch.addGeometry(shape);
  for (const { shape, matrix } of plants) batch.setMatrixAt(batch.addInstance(shapes.indexOf(shape)), matrix);
  return batch;
}

/** A realm's trees, shrubs and reeds, grown from its `flora` parts, and drawn in one call. */
export class Plants {
  readonly root = new Group();
  private readonly plants: readonly Plant[];
  private readonly batches: readonly BatchedMesh[] = [];

  constructor(
    scene: Object3D,
    season: Season,
    private readonly elements: Elements,
  ) {
    this.plants = partsIn(scene, 'flora')
      .flatMap(({ settings }) => Object.entries(settings.plants))
      .flatMap(([species, plantings]) => plantsOf(species as Species, plantings, season));
    // The posts that bar the way are inside the trunks.
    for (const { node } of partsIn(scene, 'flora')) node.visible = false;
    if (this.plants.length === 0) return;
    const uLeafMap = { value: ATLAS() };
    const [whole, ghost] = [{ alphaToCoverage: true }, GHOST_SETTINGS].map((settings, i) => {
      const material = new MeshBasicMaterial({ name: 'Plants', side: DoubleSide, ...settings });
      return batchOf(this.plants, extend(material, PLANT, elements, { uLeafMap, uIsGhost: { value: i === 1 } }));
    });
    whole.castShadow = true;
    whole.customDepthMaterial = extend(new MeshDepthMaterial(), PLANT_SHADOW, elements, { uLeafMap });
    ghost.renderOrder = GHOST_RENDER_ORDER + 1;
    this.batches = [whole, ghost];
    this.root.add(whole, ghost);
  }

  /** Keeps only those that may be seen, or whose shadows or reflections may, as the sun's last cascade would draw them all. */
  show(camera: Camera, sightlines: Sightlines): void {
    const [whole, ghost] = this.batches;
    const { uToSun, uFocus, uMirror } = this.elements;
    const frustum = new Frustum().setFromProjectionMatrix(
      camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse),
    );
    const image = new Sphere();
    for (const [i, { bounds, matrix }] of this.plants.entries()) {
      const { center } = bounds;
      const isInView = frustum.intersectsSphere(bounds);
      const shadowMetres = (center.y - matrix.elements[13]) / Math.max(0.25, uToSun.value.y);
      image.copy(bounds).center.addScaledVector(uToSun.value, -1.3 * shadowMetres);
      let isNeeded = isInView || frustum.intersectsSphere(image);
      image.center.copy(center).setY(2 * uMirror.value.x - center.y);
      isNeeded ||= uMirror.value.y > 0 && frustum.intersectsSphere(image);
      whole.setVisibleAt(i, isNeeded && center.distanceTo(uFocus.value) < MAX_SEEN_METRES);
      ghost.setVisibleAt(i, isInView && sightlines.mayFade(bounds));
    }
  }
}
