import type { Toxin } from 'gloam';
import { Color, type Object3D, Vector3 } from 'three';
import { Glows } from '../../shared/graphics/glows.js';
import { Interpolator } from '../../shared/graphics/interpolator.js';
import { Sparks } from '../../shared/graphics/sparks.js';
import type { Game, Mode, Services, Stage } from '../../shared/shell/game.js';
import { clockTime, moveToward, TICK_SECONDS } from '../../shared/ticks.js';
import { Campaign, DYING_SECONDS } from '../rules/campaign.js';
import type { GameEvent } from '../rules/events.js';
import { type Input, NO_INPUT } from '../rules/input.js';
import { CHAMBER_NAMES, CHAMBER_TITLES, type Progress } from '../rules/progress.js';
import { GameAudio } from './audio.js';
import { ChamberLibrary } from './chamber-library.js';
import type { ChamberView } from './chamber-view.js';
import { CHARGE_BLUE } from './charge.js';
import { Controls } from './controls.js';
import { Ending } from './ending/ending.js';
import { ENDING_SECONDS } from './ending/timeline.js';
import { FirstPersonCamera } from './first-person-camera.js';
import { HintBook } from './hint-book.js';
import { canUse, Hud } from './hud.js';
import { Planet } from './planet.js';
import type { Settings } from './settings.js';
import { ENDING } from './story/ending.js';
import { LOGS, STORIES } from './story/index.js';
import { LIGHTS_RESTORED } from './story/prompts.js';
import { Surfaces } from './surfaces.js';
import { Viewmodel } from './viewmodel.js';

const TOXIN_GREEN = new Color(0.02, 0.07, 0.015);
const SPARKS = {
  count: 26,
  color: CHARGE_BLUE.clone().multiplyScalar(60),
  metresPerSecond: 3.2,
  seconds: 0.6,
  radius: 0.03,
  gravity: 7,
};
const TURN_OF_THE_STORY = 'bunk';

export async function loadLastShift(
  services: Services<Settings>,
  onProgress: (fraction: number) => void,
): Promise<LastShift> {
  const { graphics } = services;
  const { lighting, camera } = graphics;
  const surfaces = new Surfaces();
  const library = new ChamberLibrary(lighting, camera, surfaces);
  // A first frame tells `prepare` what it compiles for.
  graphics.draw();
  await Promise.all([library.warmUp(() => graphics.draw()), library.load(0, onProgress)]);
  const game = new LastShift(services, library);
  surfaces.apply(camera);
  game.draw(0, 0, 'playing');
  await lighting.prepare(game.finale.root, camera);
  return game;
}

/** Joins the rules to input, graphics and audio. */
export class LastShift implements Game<Progress> {
  campaign: Campaign;
  readonly finale: Ending;
  readonly hints = new HintBook();
  private view: ChamberView;
  private interpolator = new Interpolator([]);
  /** Where to begin, once that chamber has arrived. */
  private awaited: Progress | undefined;
  private readonly controls: Controls;
  private readonly cameraRig: FirstPersonCamera;
  private readonly viewmodel: Viewmodel;
  private readonly hud: Hud;
  private readonly audio: GameAudio;
  private readonly glows = new Glows();
  private readonly sparks = new Sparks();
  private readonly planet = new Planet();
  private mode: Mode = 'title';
  private modeSeconds = 0;
  private fade = 0;

  constructor(
    private readonly services: Services<Settings>,
    readonly library: ChamberLibrary,
  ) {
    const { graphics, input, settings, sound } = services;
    this.controls = new Controls(input.actions, settings);
    this.cameraRig = new FirstPersonCamera(graphics.camera);
    this.finale = new Ending(graphics);
    this.viewmodel = new Viewmodel(graphics.camera);
    this.hud = new Hud(input.prompts, this.hints);
    this.audio = new GameAudio(sound, graphics.camera);
    this.campaign = new Campaign(library.assets);
    this.view = library.views.get(0) as ChamberView;
    graphics.scene.add(this.glows.quads, this.planet.root);
    this.enter();
  }

  get progress(): Progress {
    return this.awaited ?? this.campaign.progress;
  }

  /** Play is held up, behind a black picture or in an airlock, until a chamber arrives. */
  get isLoading(): boolean {
    return this.awaited !== undefined || this.campaign.isWaiting;
  }

  get isBusy(): boolean {
    const { progress, chamber } = this.campaign;
    const isFetching = chamber.ticks > 0 && progress.stage + 1 < CHAMBER_NAMES.length;
    return this.isLoading || (isFetching && !this.library.views.has(progress.stage + 1));
  }

  get checkpoint(): string {
    const { stage, logs, deaths } = this.progress;
    return [stage, logs.length, deaths, this.isWon].join();
  }

  get isWon(): boolean {
    return !this.awaited && this.campaign.isWon;
  }

  /** The ending's text waits for its film. */
  get film(): { readonly isOver: boolean; skip(): void } {
    return {
      isOver: this.mode === 'ending' && this.modeSeconds >= ENDING_SECONDS,
      skip: () => {
        this.modeSeconds = Math.max(this.modeSeconds, ENDING_SECONDS);
        this.fade = 1;
      },
    };
  }

  get isLost(): boolean {
    return this.campaign.chamber.vitals.health === 0;
  }

  get toxins(): readonly Toxin[] {
    return this.view.toxins;
  }

  get levelName(): string {
    return CHAMBER_TITLES[CHAMBER_NAMES[this.progress.stage]];
  }

  get levelScene(): Object3D {
    return this.view.assets.level.scene;
  }

  /** At once, if that chamber is here. Returns whether the light panel had changed it. */
  begin(progress: Progress): boolean {
    const { library } = this;
    this.fade = 1;
    this.awaited = library.views.has(progress.stage) ? undefined : progress;
    if (this.awaited) return false;
    this.campaign.dispose();
    this.view.leave();
    const tuned = [...library.views].filter(([, view]) => view.authoredLights.restore());
    this.campaign = new Campaign(library.assets, progress);
    this.enter();
    this.view.assets.meter.update();
    for (const toxin of this.view.toxins) toxin.settle();
    return tuned.some(([stage]) => stage === progress.stage);
  }

  stages(): Stage<Progress>[] {
    const { progress } = this;
    return CHAMBER_NAMES.slice(0, progress.furthest + 1).map((name, stage) => ({
      name: CHAMBER_TITLES[name],
      progress: { ...progress, stage },
      isCurrent: stage === progress.stage,
    }));
  }

  retry(): void {
    this.tick({ ...NO_INPUT, retry: true });
  }

  tick(input: Input = this.controls.read()): void {
    this.stream();
    if (this.awaited) return;
    const { campaign, cameraRig } = this;
    const { stage } = campaign.progress;
    this.interpolator.beforeTick();
    cameraRig.beforeTick(campaign.chamber);
    Object.assign(this.controls, { yaw: input.yaw, pitch: input.pitch });
    campaign.darkTimeScale = this.services.settings.darkTimePercent / 100;
    const events = campaign.step(input);
    const isStart = events.some(({ type }) => type === 'start');
    const isRetry = isStart && campaign.progress.stage === stage;
    if (isStart) this.enter();
    if (isRetry) this.fade = 1;
    for (const event of events) this.onEvent(event);
    cameraRig.afterTick(campaign.chamber, events);
    this.hud.afterTick(campaign, events);
    this.followHints();
    this.hints.step(this.services.input.actions.wasPressed('hint'));
    this.controls.isOnTarget = !campaign.chamber.grip.held && canUse(campaign.chamber.grip.action);
    this.animate(TICK_SECONDS);
    // A start that the light panel has made dark would kill the player over and over.
    const { lux, rules } = campaign.chamber;
    if (isRetry && lux < rules.safeLux && this.begin(campaign.progress)) this.hud.announce(LIGHTS_RESTORED);
  }

  draw(frameSeconds: number, blend: number, mode: Mode): void {
    this.stream();
    const { campaign, view, glows, cameraRig, viewmodel } = this;
    const { chamber, progress } = campaign;
    const { graphics, settings } = this.services;
    const seconds = mode === 'paused' ? 0 : frameSeconds;
    this.modeSeconds = mode === this.mode ? this.modeSeconds + seconds : 0;
    this.mode = mode;
    const isInPlay = mode === 'playing' || mode === 'paused';
    const clock = (chamber.ticks + blend) * TICK_SECONDS + (isInPlay ? 0 : this.modeSeconds);
    const phase = settings.reducesFlashing ? 2 * clock : 1.9 * Math.floor(20 * clock);
    const fallen = campaign.deadSeconds / DYING_SECONDS;
    if (!isInPlay) this.animate(seconds);
    // Once a frame, so that a late frame with several ticks is not made later by several budgets of rays.
    for (const toxin of this.toxins) toxin.update(seconds);

    cameraRig.fieldOfViewDegrees = settings.fieldOfViewDegrees;
    if (isInPlay)
      cameraRig.follow(chamber, this.controls.lookAt(blend), seconds, blend, fallen, settings.reducesMotion);
    else if (mode === 'title') cameraRig.drift(settings.reducesMotion ? 0 : this.modeSeconds);
    const filmSeconds = mode === 'ending' ? this.modeSeconds : undefined;
    this.finale.stage(filmSeconds, view);
    this.planet.root.visible = !this.finale.isAway;
    this.planet.show(clock);
    viewmodel.root.visible = isInPlay;
    viewmodel.pose(chamber, seconds, settings.reducesMotion);
    this.hud.show(campaign);
    this.audio.update(chamber, seconds, mode === 'ending' || progress.logs.includes(TURN_OF_THE_STORY), filmSeconds);
    this.hud.showLoading(this.isLoading, this.library.isCutOff);
    const { health, inDark } = chamber.vitals;
    const damage = mode === 'ending' ? 0 : Math.max(1 - health / 100, inDark ? 0.1 : 0);
    graphics.vignette.set({
      damage,
      tint: TOXIN_GREEN,
      fade: this.awaited
        ? 1
        : Math.max(this.fade, fallen ** 2, filmSeconds === undefined ? 0 : Ending.fadeAt(filmSeconds)),
      drift: settings.reducesMotion ? 0 : 2 * clock,
    });

    this.interpolator.show(blend, () => {
      glows.begin(graphics.camera);
      if (filmSeconds !== undefined)
        this.finale.show(
          { seconds: filmSeconds, phase, reducesMotion: settings.reducesMotion },
          this.levelScene,
          glows,
        );
      if (!this.finale.isAway) view.show(chamber, glows, { seconds: clock, phase, readLogs: progress.logs });
      if (isInPlay) viewmodel.crackle(chamber, glows, phase);
      this.sparks.draw(glows);
      glows.quads.flush();
      graphics.draw();
    });
  }

  journal(): (readonly [string, string])[] {
    const all = Object.entries(LOGS);
    return all.flatMap(([id, [heading, text]], i) =>
      this.progress.logs.includes(id) ? [[`${i + 1} of ${all.length} · ${heading}`, text] as const] : [],
    );
  }

  ending(): ReturnType<Game<Progress>['ending']> {
    const { ticks, deaths } = this.progress;
    const logs = `${this.journal().length} of ${Object.keys(LOGS).length}`;
    return { ...ENDING, figures: `Time ${clockTime(ticks)} · Deaths ${deaths} · Logs ${logs}` };
  }

  /** The next chamber is fetched while this one is played. */
  private stream(): void {
    const { library, awaited } = this;
    if (awaited && library.views.has(awaited.stage)) this.begin(awaited);
    const { stage } = this.campaign.progress;
    const next = this.awaited?.stage ?? stage + 1;
    if (this.awaited || this.campaign.chamber.ticks > 0) library.keep([stage, next], this.isLoading ? next : undefined);
  }

  private enter(): void {
    const { campaign } = this;
    const { chamber } = campaign;
    this.view.leave();
    this.view = this.library.views.get(campaign.progress.stage) as ChamberView;
    this.view.keepOutOfBounce([this.services.graphics.camera, this.glows.quads, this.planet.root, this.finale.root]);
    this.view.enter();
    Object.assign(this.controls, { yaw: chamber.player.look.y, pitch: chamber.player.look.x });
    this.interpolator = new Interpolator(chamber.moved);
    this.cameraRig.beforeTick(chamber);
    this.hud.enter(campaign);
    this.followHints();
    this.sparks.clear();
  }

  private followHints(): void {
    const { progress, chamber } = this.campaign;
    this.hints.turnTo(STORIES[CHAMBER_NAMES[progress.stage]].hints[chamber.leg]);
  }

  private animate(seconds: number): void {
    this.fade = moveToward(this.fade, 0, 2 * seconds);
    this.sparks.step(seconds);
    this.viewmodel.step(seconds);
  }

  private onEvent(event: GameEvent): void {
    const { type, node } = event;
    this.viewmodel.onEvent(event);
    this.audio.onEvent(event);
    if (type === 'ending') this.fade = 1;
    if (node && type === 'lever') this.view.pull(node, this.campaign.chamber.ticks * TICK_SECONDS);
    if (node && (type === 'place' || type === 'draw' || type === 'recall'))
      this.sparks.burst(node.getWorldPosition(new Vector3()), SPARKS);
  }
}
