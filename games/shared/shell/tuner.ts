// The panel is loaded with the game, so that nothing is left to download, or to fail, in play.
import { LightPanel } from 'gloam/editor';
import type { Object3D, WebGLRenderer } from 'three';

/** The light panel in a running game. It is given the level's own scene, so that the meter reads any light that it adds. */
export class Tuner {
  private panel: LightPanel | undefined;

  constructor(private readonly renderer: WebGLRenderer) {}

  get isOpen(): boolean {
    return this.panel?.visible ?? false;
  }

  open(levelScene: Object3D): void {
    if (this.panel?.scene !== levelScene) this.dispose();
    this.panel ??= new LightPanel(levelScene, this.renderer);
    this.panel.visible = true;
  }

  /** An open panel moves on to the next level with the player. */
  follow(levelScene: Object3D): void {
    if (this.isOpen && this.panel?.scene !== levelScene) this.open(levelScene);
  }

  close(): void {
    if (this.panel) this.panel.visible = false;
  }

  dispose(): void {
    this.panel?.dispose();
    this.panel = undefined;
  }
}
