import type { Object3D, Quaternion, Vector3 } from 'three';

/** Anything that moves further in a tick was put there, and did not travel. */
const MAX_STEP_METRES = 1;

/** Shows what the rules move between its last two ticks, and leaves it for the rules exactly as they had it. */
export class Interpolator {
  private before: [Vector3, Quaternion][] = [];

  constructor(private readonly nodes: readonly Object3D[]) {
    this.beforeTick();
  }

  beforeTick(): void {
    this.before = this.poses();
  }

  show(blend: number, draw: () => void): void {
    const now = this.poses();
    for (const [i, { position, quaternion }] of this.nodes.entries()) {
      const [place, turn] = this.before[i];
      if (position.distanceTo(place) > MAX_STEP_METRES) continue;
      position.lerp(place, 1 - blend);
      if (!quaternion.equals(turn)) quaternion.slerp(turn, 1 - blend);
    }
    draw();
    for (const [i, { position, quaternion }] of this.nodes.entries()) {
      position.copy(now[i][0]);
      if (!quaternion.equals(now[i][1])) quaternion.copy(now[i][1]);
    }
  }

  private poses(): [Vector3, Quaternion][] {
    return this.nodes.map(({ position, quaternion }) => [position.clone(), quaternion.clone()]);
  }
}
