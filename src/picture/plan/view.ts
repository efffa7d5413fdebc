import { type Camera, Frustum, Matrix4, type PerspectiveCamera, Vector3, Vector4 } from 'three';

/**
 * What one camera sees. Shaders work in the frame's space, which has the world's axes and its origin at
 * this camera, so that they keep their precision however far it is from the world's.
 */
export class View {
  readonly origin = new Vector3();
  readonly forward = new Vector3();
  readonly frustum = new Frustum();
  readonly frameToClip = new Matrix4();
  /** For x and then y: at a depth, a place across the picture (-1 to 1) lies `(place·a + b)·depth + place·c + d` aside. */
  readonly spreads = [new Vector4(), new Vector4()];
  nearMetres = 0;
  farMetres = 0;
  camera!: Camera;

  /** The camera's matrices must be up to date. */
  lookThrough(camera: Camera): void {
    const { projectionMatrix, matrixWorld, matrixWorldInverse, near = 0, far = Infinity } = camera as PerspectiveCamera;
    const projection = projectionMatrix.elements;
    this.camera = camera;
    this.nearMetres = near;
    this.farMetres = Math.min(far, 1e7);
    this.origin.setFromMatrixPosition(matrixWorld);
    this.forward.setFromMatrixColumn(matrixWorld, 2).negate().normalize();
    this.frustum.setFromProjectionMatrix(
      this.frameToClip.multiplyMatrices(projectionMatrix, matrixWorldInverse),
      camera.coordinateSystem,
      camera.reversedDepth,
    );
    this.frameToClip.copy(matrixWorldInverse).setPosition(0, 0, 0).premultiply(projectionMatrix);
    for (const [axis, spread] of this.spreads.entries()) {
      spread
        .set(-projection[11], projection[8 + axis], projection[15], -projection[12 + axis])
        .divideScalar(projection[axis * 5]);
    }
  }

  /** Metres to the right (axis 0) or up (axis 1) of the camera's axis, for a place across the picture at a depth. */
  aside(axis: number, place: number, depthMetres: number): number {
    const { x, y, z, w } = this.spreads[axis];
    return (place * x + y) * depthMetres + place * z + w;
  }

  /** The inverse of `aside`. */
  place(axis: number, asideMetres: number, depthMetres: number): number {
    const { x, y, z, w } = this.spreads[axis];
    return (asideMetres - y * depthMetres - w) / (x * depthMetres + z);
  }
}
