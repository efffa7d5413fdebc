import { Color, type Material, type Mesh, type MeshStandardMaterial, type Object3D, type Vector3 } from 'three';
import { type PlacedMesh, SceneIndex } from '../rays/scene-index.js';
import { hasTriangles, isRigid } from '../scene/meshes.js';
import { ObjectTracker } from '../scene/object-tracker.js';
import { isSolid } from '../scene/solid.js';
import { type Objects, walkScene } from '../scene/walk.js';
import { FLOOR_LIGHT_METRES, FloorFinder } from './floor-finder.js';
import { FloorFinish, isMapped } from './floor-finish.js';
import { FloorMesh } from './floor-mesh.js';
import type { DiffuseSink, RegionListener, Reporter } from './sources.js';

function hasMaps({ material }: Mesh): boolean {
  return Array.isArray(material) ? material.some(isMapped) : isMapped(material);
}

function mayBeFloor(mesh: Mesh): boolean {
  return isSolid(mesh) || (isRigid(mesh) && hasMaps(mesh));
}

/** The floors that have a light map or an environment of their own, and those that may hide them. */
export class MappedFloors {
  /** While it is false, no mesh has such a map and none is indexed. */
  isActive = false;

  private readonly index = new SceneIndex(mayBeFloor);
  private readonly floors = new ObjectTracker<Mesh, FloorMesh>(
    (mesh) => new FloorMesh(mesh),
    () => {},
  );
  private readonly finder = new FloorFinder(this.index.placements, (mesh) => this.floors.recordOf(mesh));
  private readonly finishes = new WeakMap<Material, FloorFinish>();
  /** The meshes whose maps changed in this update, and whether each faded. */
  private readonly changed = new Map<Object3D, boolean>();
  private readonly lux = new Color();
  private hasSeenMaps = false;
  private lastMaterial: Material | Material[] | undefined = undefined;
  private round = 0;

  constructor(
    private readonly counts: (mesh: Mesh) => boolean,
    private readonly reporter: Reporter,
    private readonly onChange: RegionListener,
  ) {
    this.index.subscribe((placed) => this.tell(placed, false));
  }

  visit(object: Object3D): void {
    const mesh = object as Mesh;
    if (!this.hasSeenMaps && mesh.material !== this.lastMaterial) {
      this.lastMaterial = mesh.material;
      this.hasSeenMaps = hasMaps(mesh);
    }
    if (!this.isActive || !hasTriangles(object) || !this.counts(mesh) || !mayBeFloor(mesh)) return;
    const floor = this.floors.markSeen(mesh);
    const { strength } = floor;
    if (floor.update(this.finishOf)) this.changed.set(mesh, strength > 0 && floor.strength <= strength / 2);
    this.index.visit(mesh);
  }

  /** Ends an update. */
  finish(scene: Object3D): void {
    const { hasSeenMaps, isActive: wasActive } = this;
    this.isActive = hasSeenMaps;
    if (hasSeenMaps && !wasActive) walkScene(scene, this);
    if (hasSeenMaps || wasActive) this.sweep();
    // A round in which nothing is visited lets every mesh go.
    if (wasActive && !hasSeenMaps) this.sweep();
    this.hasSeenMaps = false;
    this.lastMaterial = undefined;
  }

  /** Builds a little at a time the trees that a room's floors will need, if there are maps in it or in the scene. */
  async prepare(room: Object3D): Promise<void> {
    let isNeeded = this.isActive;
    room.traverse((object) => {
      isNeeded ||= hasTriangles(object) && hasMaps(object);
    });
    if (isNeeded) await this.index.prepare(room);
  }

  /** Adds what the floor under a point gives it. Returns whether that floor has an environment of its own. */
  gather(point: Vector3, ignore: Objects | undefined, sink: DiffuseSink): boolean {
    const { finder, lux } = this;
    const part = finder.find(point, ignore);
    if (part === undefined) return false;
    const { floor, finish, lightMap } = part;
    if (lightMap !== undefined) {
      const { corners: c, uv } = lightMap;
      lightMap.load(finder.triangle);
      uv.x = c[0] + finder.second * (c[2] - c[0]) + finder.third * (c[4] - c[0]);
      uv.y = c[1] + finder.second * (c[3] - c[1]) + finder.third * (c[5] - c[1]);
      const { x, y, z } = lightMap.sample();
      const isSound = x + y + z < Infinity;
      lux.r = isSound ? finish.lightMapIntensity * Math.max(x, 0) : 0;
      lux.g = isSound ? finish.lightMapIntensity * Math.max(y, 0) : 0;
      lux.b = isSound ? finish.lightMapIntensity * Math.max(z, 0) : 0;
      sink.addDiffuse(floor.lightMapSource, lux);
    }
    const { environment } = finish;
    if (environment?.map !== undefined && floor.isMeasured)
      sink.addDiffuse(floor.envMapSource, environment.evaluate(finder.normal, lux));
    return environment !== undefined;
  }

  private sweep(): void {
    const { changed, index } = this;
    this.round++;
    this.floors.finish();
    index.finish();
    if (changed.size === 0) return;
    for (const placed of index.placementsOf(new Set(changed.keys())))
      this.tell(placed, changed.get(placed.mesh) === true);
    changed.clear();
  }

  private tell({ box }: PlacedMesh, hasFaded: boolean): void {
    box.max.y += FLOOR_LIGHT_METRES;
    this.onChange(box, hasFaded);
  }

  private readonly finishOf = (material: Material, floor: FloorMesh): FloorFinish => {
    let finish = this.finishes.get(material);
    if (finish === undefined) {
      finish = new FloorFinish(material as MeshStandardMaterial);
      this.finishes.set(material, finish);
    }
    finish.update(this.round, floor, this.reporter);
    return finish;
  };
}
