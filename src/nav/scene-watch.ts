import type { Box3, Mesh, Object3D, Vector3Like } from 'three';
import { Doors, doorOf } from '../floor/doors.js';
import { Solids } from '../floor/solids.js';
import { isUnder, type Objects, type SceneVisitor, walkScene } from '../scene/walk.js';
import { type Asker, Bodies } from './bodies.js';
import type { BodyShape } from './voxelise.js';

/** Keeps a ground's solids the same as its scene, and tells where they change. */
export class SceneWatch implements SceneVisitor {
  readonly solids: Solids;
  /** Only for a body that opens them. They are then not among the solids. */
  readonly doors: Doors | undefined;
  /** How many objects the last look met. */
  objectCount = 0;
  onChange: (box: Box3) => void = () => {};
  private readonly bodies: Bodies;
  private readonly arrivals: Mesh[] = [];

  constructor(
    private readonly scene: Object3D,
    body: BodyShape,
    ignore: Objects,
    opensDoors: boolean,
  ) {
    const bodies = new Bodies(body);
    const isIgnored = (mesh: Mesh): boolean => isUnder(mesh, ignore) || bodies.has(mesh);
    this.bodies = bodies;
    this.doors = opensDoors ? new Doors(isIgnored) : undefined;
    this.solids = new Solids((mesh) => isIgnored(mesh) || (opensDoors && doorOf(mesh) !== undefined));
    this.solids.updateWithoutSky(scene).subscribe(({ mesh, box }) => {
      if (!bodies.moved.has(mesh)) this.arrivals.push(mesh);
      bodies.moved.add(mesh);
      this.onChange(box);
    });
    this.walk();
  }

  look(): void {
    this.walk();
    const hasNewSky = this.arrivals.length > 0 && this.solids.findSkies(this.arrivals.splice(0));
    if (this.bodies.release() || hasNewSky) this.walk();
  }

  /** Leaves out the body that stands on these feet, if there is one. */
  leaveOutBodyAt(feet: Vector3Like, asker: Asker): void {
    if (this.bodies.adopt(this.solids, feet, asker)) this.walk();
  }

  visit(object: Object3D): void {
    this.objectCount++;
    this.solids.visit(object);
    this.doors?.visit(object);
  }

  private walk(): void {
    this.objectCount = 0;
    walkScene(this.scene, this);
    this.solids.finish();
    this.doors?.finish();
  }
}
