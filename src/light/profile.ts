/** How a light's intensity varies with direction, as an IES file gives it. It never changes. */
export interface Profile {
  /**
   * The share of the light's intensity that it sends one way.
   * @param polarRadians From the emitter's `forward`.
   * @param azimuthRadians From its `right`, toward its `up`.
   */
  shareAt(polarRadians: number, azimuthRadians: number): number;
}
