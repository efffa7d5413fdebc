import type { Toxin } from 'gloam';
import { Color, type Object3D, PointLight } from 'three';
import { AuthoredLights } from '../../shared/authored-lights.js';
import { Glows } from '../../shared/graphics/glows.js';
import { Interpolator } from '../../shared/graphics/interpolator.js';
import type { Game, Mode, Services } from '../../shared/shell/game.js';
import { clockTime, moveToward, TICK_SECONDS } from '../../shared/ticks.js';
import { loadRealms } from '../rules/assets.js';
import { Campaign, DYING_TICKS } from '../rules/campaign.js';
import type { Input } from '../rules/input.js';
import { partsIn } from '../rules/parts.js';
import { type Progress, REALM_NAMES } from '../rules/progress.js';
import { GameAudio } from './audio.js';
import { Characters } from './characters/characters.js';
import { type Figures, loadFigures } from './characters/figure.js';
import { OUTLINE } from './characters/outline.js';
import { Controls } from './controls.js';
import { Decals } from './decals.js';
import { Effects } from './effects.js';
import { inventoryOf } from './face/inventory.js';
import { asVerse } from './face/verse.js';
import { FollowCamera } from './follow-camera.js';
import { Hud } from './hud.js';
import { drawMarks } from './marks/marks.js';
import { RealmView } from './realm-view.js';
import { Scenery } from './scenery/scenery.js';
import type { Settings } from './settings.js';
import { ENDING, KEEPSAKES, VERSES } from './story.js';
import { Tutorial } from './tutorial.js';

const BLOOD = new Color(0.12, 0.004, 0.006);

export async function loadStillWater(
  services: Services<Settings>,
  onProgress: (fraction: number) => void,
): Promise<StillWater> {
  let steps = 0;
  const advance = (): void => onProgress(++steps / (2 * REALM_NAMES.length));
  const [realms, figures] = await Promise.all([
    loadRealms((name) => new URL(`../levels/${name}.glb`, import.meta.url), advance),
    loadFigures(),
  ]);
  const { lighting, camera, scene } = services.graphics;
  const views = realms.map((assets) => new RealmView(assets, lighting));
  const game = new StillWater(services, views, figures);
  // Each is drawn once, as painted ground packs its textures, and fog compiles, when first seen.
  for (const stage of REALM_NAMES.keys()) {
    game.begin({ ...game.progress, stage });
    game.draw(0, 0, 'title');
    await lighting.prepare(scene, camera);
    advance();
  }
  return game;
}

/** Joins the rules to input, graphics and audio. */
export class StillWater implements Game<Progress> {
  campaign: Campaign;
  private view: RealmView;
  private tutorial: Tutorial;
  private interpolator = new Interpolator([]);
  private readonly authoredLights: AuthoredLights[];
  private readonly controls: Controls;
  private readonly cameraRig: FollowCamera;
  private readonly hud: Hud;
  private readonly audio: GameAudio;
  private readonly scenery: Scenery;
  private readonly characters: Characters;
  private readonly glows = new Glows();
  private readonly decals = new Decals();
  private readonly effects = new Effects();
  private readonly aura = new PointLight(0xb8f0ff, 0, 5.5, 1);
  private hovered: number | undefined;
  private fade = 0;
  private seconds = 0;

  constructor(
    private readonly services: Services<Settings>,
    private readonly views: readonly RealmView[],
    figures: Figures,
  ) {
    const { graphics, input, sound } = services;
    this.characters = new Characters(figures);
    this.controls = new Controls(input.actions, graphics.camera, graphics.renderer.domElement);
    this.cameraRig = new FollowCamera(graphics.camera);
    this.hud = new Hud(input, graphics.camera);
    this.audio = new GameAudio(sound, graphics.camera);
    this.authoredLights = views.map((each) => new AuthoredLights(each.assets.level, each, graphics.renderer));
    this.campaign = new Campaign(views.map(({ assets }) => assets));
    [this.view, this.tutorial] = [views[0], new Tutorial(this.campaign.realm, true)];
    this.scenery = new Scenery(this.campaign.realms);
    graphics.scene.add(this.characters.root, this.scenery.root, this.glows.quads, this.decals.quads, this.aura);
  }

  get progress(): Progress {
    return this.campaign.progress;
  }

  get checkpoint(): string {
    return JSON.stringify([{ ...this.progress, ticks: 0 }, this.isWon]);
  }

  get isWon(): boolean {
    return this.campaign.isWon;
  }

  get isLost(): boolean {
    return this.campaign.realm.monk.isDown;
  }

  get toxins(): readonly Toxin[] {
    return this.view.toxins;
  }

  get levelName(): string {
    return this.view.root.name;
  }

  get levelScene(): Object3D {
    return this.view.root;
  }

  begin(progress: Progress): void {
    this.campaign.dispose();
    this.view.leave();
    for (const lights of this.authoredLights) lights.restore();
    this.campaign = new Campaign(this.campaign.realms, progress);
    this.enter();
  }

  retry(): void {
    this.tick({ retry: true });
  }

  tick(input: Input = this.hud.aim(this.controls.read(this.campaign.realm))): void {
    const { stage } = this.progress;
    this.campaign.isGentle = this.services.settings.isGentle;
    const events = this.campaign.step(input);
    if (events.some(({ type }) => type === 'start')) this.enter(this.progress.stage === stage);
    const { realm } = this.campaign;
    this.hovered = input.target ?? realm.monk.target?.id;
    for (const event of events)
      for (const each of [this.effects, this.scenery, this.cameraRig, this.audio]) each.onEvent(event, realm);
    this.tutorial.step(events);
    this.hud.step(events, realm);
    this.animate(TICK_SECONDS, false);
  }

  draw(frameSeconds: number, blend: number, mode: Mode): void {
    const { campaign, glows, decals } = this;
    const { realm } = campaign;
    const { monk } = realm;
    const { graphics, settings } = this.services;
    const { camera, renderer } = graphics;
    const isInPlay = mode === 'playing' || mode === 'paused';
    if (!isInPlay) this.animate(frameSeconds, true);
    if (mode !== 'paused') for (const toxin of this.toxins) toxin.update(frameSeconds);
    this.view.exposure.scaleTo(realm.daylight.exposureScale);
    const white = 1 / renderer.toneMappingExposure;
    for (const material of [glows.quads.material, decals.quads.material]) material.color.setScalar(white);
    OUTLINE.color.setRGB(2.2, 1.9, 1.2).multiplyScalar(white);
    this.characters.show(this.hovered, white, settings.reducesFlashing ? 0.12 : 0.55);
    this.view.outline(realm.lanterns.find(({ id }) => id === this.hovered)?.light);
    this.view.shine(realm);
    renderer.domElement.dataset.aim = this.hovered ? 'thing' : 'ground';
    this.aura.intensity =
      monk.action === 'still' && monk.focus > 0 ? 3.5 * white * Math.min(1, monk.stillTicks / 12) : 0;
    this.aura.position.copy(monk.position).y += 2.2;
    this.audio.update(campaign, frameSeconds);
    const sting = settings.reducesFlashing ? 0 : 0.2 * Math.max(0, 1 - monk.unhurtTicks / 25);
    graphics.vignette.set({
      damage: Math.max(sting, 0.3 - monk.health / 110),
      tint: BLOOD,
      fade: Math.max(this.fade, (campaign.deadTicks / DYING_TICKS) ** 3),
      drift: settings.reducesMotion ? 0 : this.seconds,
    });

    this.interpolator.show(isInPlay ? blend : 1, () => {
      glows.begin(camera);
      this.scenery.show(realm, graphics, this.cameraRig.focus, settings.reducesFlashing);
      if (isInPlay)
        drawMarks({ decals, glows, seconds: this.seconds, isCalm: settings.reducesFlashing }, realm, this.hovered);
      this.effects.draw(decals, glows);
      for (const { quads } of [glows, decals]) quads.flush();
      graphics.draw();
      if (mode === 'playing') this.hud.show(realm, this.tutorial, this.hovered);
    });
  }

  journal(): (readonly [string, string])[] {
    const { stage, glades, keepsakes } = this.progress;
    return this.views.slice(0, stage + 1).flatMap(({ root }, i) => [
      ...partsIn(root, 'shrine')
        .filter(({ settings }) => i < stage || settings.glades <= glades)
        .map(({ settings }) => [`${root.name}: shrine ${settings.glades + 1}`, asVerse(VERSES[settings.id])] as const),
      ...partsIn(root, 'keepsake')
        .filter(({ settings }) => keepsakes.includes(settings.id))
        .map(({ settings }) => [KEEPSAKES[settings.id].name, asVerse(KEEPSAKES[settings.id].verse)] as const),
    ]);
  }

  inventory(): Node {
    return inventoryOf(this.campaign.realm);
  }

  ending(): ReturnType<Game<Progress>['ending']> {
    return { ...ENDING, figures: `Time ${clockTime(this.progress.ticks)} · Falls ${this.progress.deaths}` };
  }

  private enter(isRetry = false): void {
    const { campaign } = this;
    const { realm, progress } = campaign;
    this.view.leave();
    this.view = this.views[progress.stage];
    this.view.enter();
    this.view.openGate(realm.gateOpenness);
    this.view.stepFog(false, Infinity);
    this.scenery.enter(realm);
    this.decals.ground = realm.ground;
    realm.assets.meter.update();
    for (const toxin of this.toxins) toxin.settle();
    this.tutorial = new Tutorial(realm, progress.stage === 0);
    this.hud.enter(campaign, isRetry);
    this.effects.clear();
    this.cameraRig.step(realm, Infinity, true, false);
    this.fade = 1;
  }

  /** @param isSeated Behind the title and the ending. */
  private animate(seconds: number, isSeated: boolean): void {
    const { realm } = this.campaign;
    const { graphics, settings } = this.services;
    this.interpolator = new Interpolator([graphics.camera, ...this.characters.moved]);
    this.seconds += seconds;
    this.fade = moveToward(this.fade, 0, 1.5 * seconds);
    this.view.openGate(realm.gateOpenness);
    this.view.stepFog(realm.fight !== undefined, seconds);
    this.characters.step(realm, isSeated, seconds);
    for (const footfall of this.characters.footfallsOf(realm.monk))
      for (const each of [this.scenery, this.audio]) each.onFootfall(footfall, realm);
    this.scenery.step(realm, seconds, settings.reducesMotion);
    this.cameraRig.step(realm, seconds, isSeated, settings.reducesMotion);
    this.effects.step(seconds, realm);
  }
}
