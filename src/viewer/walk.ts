import { PerspectiveCamera } from 'three';
import { Ticker } from '../time/ticker.js';
import { Controls } from './controls.js';
import { guessedExposure, wellLitLux } from './exposure.js';
import { Hud } from './hud.js';
import { Overlays } from './overlays.js';
import type { Stage } from './stage.js';
import type { Visit } from './visit.js';

/** A visit in a page: its keys, its picture and its meter. */
export class Walk {
  readonly hud = new Hud();
  readonly overlays = new Overlays();
  private readonly camera = new PerspectiveCamera(64, 1, 0.05, 2000);
  private readonly ticker = new Ticker();
  private readonly listening = new AbortController();
  private readonly controls: Controls;
  private showsToxin = true;

  constructor(
    private readonly stage: Stage,
    readonly visit: Visit,
    private exposure = visit.level.exposure ??
      guessedExposure(wellLitLux(visit.meter, visit.solids, visit.eye()), visit.level.safeLux),
  ) {
    const { hud, overlays } = this;
    stage.scene.add(overlays);
    stage.canvas.after(hud.root);
    const help = hud.part('help');
    const keys = {
      KeyE: () => visit.hands.use(visit.eye()),
      KeyL: () => Object.assign(overlays, { showsReach: !overlays.showsReach }),
      KeyT: () => Object.assign(this, { showsToxin: !this.showsToxin }),
      KeyM: () => overlays.next(),
      KeyQ: () => stage.nextQuality(),
      KeyR: () => visit.restart(),
      KeyH: () => help.toggleAttribute('hidden'),
      KeyF: () => Object.assign(visit, { isFlying: !visit.isFlying }),
      BracketLeft: () => this.expose(-0.5),
      BracketRight: () => this.expose(0.5),
    };
    const look = visit.turn.bind(visit);
    const engage = (isEngaged: boolean): unknown => help.toggleAttribute('hidden', isEngaged);
    this.controls = new Controls(stage.canvas, { keys, look, engage }, this.listening.signal);
  }

  frame(seconds: number): void {
    const { visit, ticker, camera, stage, overlays, hud } = this;
    for (let ticks = ticker.advance(seconds); ticks > 0; ticks--)
      visit.tick(this.controls.intent(), ticker.tickSeconds);
    camera.position.copy(visit.eye(ticker.blend));
    camera.rotation.copy(visit.look);
    camera.aspect = stage.aspect;
    camera.updateProjectionMatrix();
    visit.hands.follow(camera.position, visit.look);
    overlays.update(visit);
    stage.draw(visit, camera, this.exposure, this.showsToxin && overlays.overlay === 'nothing');
    hud.showVisit(visit);
    hud.showSettings(stage.quality, overlays.overlay);
  }

  /** Ends the visit too. */
  dispose(): void {
    this.listening.abort();
    if (document.pointerLockElement === this.stage.canvas) document.exitPointerLock();
    this.hud.root.remove();
    this.overlays.removeFromParent().dispose();
    this.visit.dispose();
  }

  private expose(stops: number): void {
    this.exposure *= 2 ** stops;
  }
}
