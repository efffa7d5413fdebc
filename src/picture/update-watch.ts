import type { Camera, Light, Object3D, PerspectiveCamera, Scene } from 'three';

/** A program may change the scene between two passes of one frame. By the second such change, frames are going by. */
const MAX_CHANGES = 2;

/** React's strict mode makes a second Lighting for a scene, and never uses one of them. */
const updatedScenes = new WeakSet<Scene>();

/** Tells the user, once, that the scene is being rendered without `Lighting.update`. */
export class UpdateWatch {
  private camera: Camera | undefined;
  private renders = 0;
  private changes = 0;
  private lastPose: number | undefined;
  private hasWarned = false;

  constructor(
    private readonly scene: Scene,
    private readonly warn: (message: string) => void,
  ) {}

  noteUpdate(camera: Camera): void {
    updatedScenes.add(this.scene);
    [this.camera, this.renders, this.changes, this.lastPose] = [camera, 0, 0, undefined];
  }

  /** For each render that is not inside another. */
  noteRender(camera: Camera): void {
    if (this.hasWarned || isCubeFace(camera)) return;
    if (this.camera === undefined) {
      if (!updatedScenes.has(this.scene))
        this.say('has never been called, so the picture has none of its shadows or fog');
    } else if (++this.renders > 1) {
      // A frame's first render costs nothing here.
      const pose = this.poseOf(this.camera);
      this.changes += Number(!Object.is(pose, this.lastPose ?? pose));
      this.lastPose = pose;
      if (this.changes === MAX_CHANGES)
        this.say('is no longer being called, so its lights, shadows and fog stand still');
    }
  }

  private say(problem: string): void {
    this.hasWarned = true;
    this.warn(
      `The scene was rendered, but lighting.update ${problem}. Call lighting.update(camera) before each frame's render.`,
    );
  }

  /** A number that changes when the update's camera or anything in the scene moves, or a light is switched. */
  private poseOf(camera: Camera): number {
    let sum = 0;
    const add = (object: Object3D): void => {
      if ('isCamera' in object && object !== camera) return;
      const { elements } = object.matrixWorld;
      for (let i = 0; i < 15; i++) sum += elements[i] * Math.SQRT2 * (i + Math.PI);
      if ('isLight' in object && object.visible) sum += (object as Light).intensity;
    };
    add(camera);
    this.scene.traverse(add);
    return sum;
  }
}

/** Environments and light probes are captured while loading, and at no fixed rate. */
function isCubeFace(camera: Camera): boolean {
  const { fov, aspect } = camera as PerspectiveCamera;
  return Math.abs(fov) === 90 && aspect === 1;
}
