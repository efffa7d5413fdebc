/** A stage's exposure. It keeps what the light panel does to the renderer's, and the game scales it on top of that. */
export class StageExposure {
  private scale = 1;
  private isEntered = false;

  constructor(
    private readonly renderer: { toneMappingExposure: number },
    private exposure = 1,
  ) {}

  enter(): void {
    [this.renderer.toneMappingExposure, this.scale, this.isEntered] = [this.exposure, 1, true];
  }

  scaleTo(scale: number): void {
    this.renderer.toneMappingExposure *= scale / this.scale;
    this.scale = scale;
  }

  leave(): void {
    if (this.isEntered) this.exposure = this.renderer.toneMappingExposure / this.scale;
    this.isEntered = false;
  }
}
