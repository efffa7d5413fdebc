import { applyLightSettings, type Level, type LightSettings, lightSettingsOf } from 'gloam/level';
import type { Light, Object3D } from 'three';

/** A level's picture. It takes its exposure from the renderer as it is left, and gives it back as it is entered. */
interface Stage {
  enter(): void;
  leave(): void;
}

/** A level's lights and exposure as its file has them, to go back to after the light panel. */
export class AuthoredLights {
  private readonly settings: LightSettings;
  private readonly lights: readonly Object3D[];

  /** Make it before the rules have dimmed or moved anything. */
  constructor(
    private readonly level: Level,
    private readonly stage: Stage,
    private readonly renderer: { toneMappingExposure: number },
  ) {
    this.settings = lightSettingsOf(level.scene, { toneMappingExposure: level.exposure ?? 1 });
    this.lights = lightsIn(level.scene);
  }

  /** Call it with no stage entered and no rules running. Returns whether any light had been changed. */
  restore(): boolean {
    const { level, stage, settings } = this;
    const isChanged = JSON.stringify(lightSettingsOf(level.scene).lights) !== JSON.stringify(settings.lights);
    for (const light of lightsIn(level.scene)) if (!this.lights.includes(light)) light.removeFromParent();
    stage.enter();
    applyLightSettings(level.scene, settings, this.renderer);
    stage.leave();
    return isChanged;
  }
}

function lightsIn(scene: Object3D): Light[] {
  return scene.getObjectsByProperty('isLight', true) as Light[];
}
