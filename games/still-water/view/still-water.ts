import type { Toxin } from 'gloam';
import { Color, type Object3D, PointLight } from 'three';
import { textureByName } from '../../shared/art/textures.js';
import { AuthoredLights } from '../../shared/authored-lights.js';
import type { Equipment, Game, Mode } from '../../shared/frame/game.js';
import { Between } from '../../shared/picture/between.js';
import { Glows } from '../../shared/picture/glows.js';
import { clockTime, TICK_SECONDS, toward } from '../../shared/ticks.js';
import type { Input } from '../rules/input.js';
import { DYING_TICKS, Journey, loadLands } from '../rules/journey.js';
import { partsIn } from '../rules/parts.js';
import { type Progress, REALM_NAMES } from '../rules/progress.js';
import { Controls } from './controls.js';
import { Ears } from './ears.js';
import { Effects } from './effects.js';
import { Eye } from './eye.js';
import { Cast } from './figures/cast.js';
import { OUTLINE } from './figures/outline.js';
import { Hud } from './hud.js';
import { Marks } from './marks.js';
import { Scenery, SEEN_THROUGH_TO } from './scenery.js';
import { drawSigns } from './signs.js';
import { Sky } from './sky.js';
import { ENDING, VERSES } from './story.js';
import { surfaces } from './surfaces.js';
import { Tutor } from './tutor.js';

const BLOOD = new Color(0.12, 0.004, 0.006);
const MASTERY_SECONDS = 5;

export async function loadStillWater(
  equipment: Equipment<unknown>,
  onProgress: (share: number) => void,
): Promise<StillWater> {
  let steps = 0;
  const advance = (): void => onProgress(++steps / (2 * REALM_NAMES.length));
  const lands = await loadLands((name) => new URL(`../levels/${name}.glb`, import.meta.url), advance);
  const { lighting, camera, scene } = equipment.picture;
  textureByName(
    lands.map(({ level }) => level.scene),
    surfaces(),
  );
  const sceneries = lands.map((land) => new Scenery(land, lighting));
  const game = new StillWater(equipment, sceneries);
  // Each is drawn once, as painted ground packs its textures, and fog compiles, when first seen.
  for (const stage of REALM_NAMES.keys()) {
    game.begin({ ...game.progress, stage });
    game.draw(0, 0, 'title');
    await lighting.prepare(scene, camera);
    advance();
  }
  return game;
}

/** Joins the rules to the player's mouse, eyes and ears. */
export class StillWater implements Game<Progress> {
  journey: Journey;
  private scenery: Scenery;
  private tutor: Tutor;
  private between = new Between([]);
  private readonly authoredLights: AuthoredLights[];
  private readonly controls: Controls;
  private readonly eye: Eye;
  private readonly hud: Hud;
  private readonly ears: Ears;
  private readonly cast = new Cast();
  private readonly sky = new Sky();
  private readonly glows = new Glows();
  private readonly marks = new Marks();
  private readonly effects = new Effects();
  private readonly aura = new PointLight(0xb8f0ff, 0, 5.5, 1);
  private hovered: number | undefined;
  private mastery = 0;
  private fade = 0;
  private seconds = 0;

  constructor(
    private readonly equipment: Equipment<unknown>,
    private readonly sceneries: readonly Scenery[],
  ) {
    const { picture, keys, sound } = equipment;
    this.controls = new Controls(keys, picture.camera, picture.renderer.domElement);
    this.eye = new Eye(picture.camera);
    this.hud = new Hud(keys);
    this.ears = new Ears(sound, picture.camera);
    this.authoredLights = sceneries.map((each) => new AuthoredLights(each.land.level, each, picture.renderer));
    this.journey = new Journey(sceneries.map(({ land }) => land));
    [this.scenery, this.tutor] = [sceneries[0], new Tutor(this.journey.realm, true)];
    picture.scene.add(this.cast.root, this.sky.root, this.glows.quads, this.marks.quads, this.aura).background =
      this.sky.background;
  }

  get progress(): Progress {
    return this.journey.progress;
  }

  get checkpoint(): string {
    const { stage, glades, deaths } = this.progress;
    return [stage, glades, deaths, this.isWon].join();
  }

  get isWon(): boolean {
    return this.journey.isWon;
  }

  get isLost(): boolean {
    return this.journey.realm.monk.isDown;
  }

  get toxins(): readonly Toxin[] {
    return this.scenery.toxins;
  }

  get placeName(): string {
    return this.scenery.root.name;
  }

  get levelScene(): Object3D {
    return this.scenery.root;
  }

  begin(progress: Progress): void {
    this.journey.dispose();
    this.scenery.leave();
    for (const lights of this.authoredLights) lights.restore();
    this.journey = new Journey(this.journey.lands, progress);
    this.enter();
  }

  retry(): void {
    this.tick({ retry: true });
  }

  tick(input: Input = this.controls.read(this.journey.realm)): void {
    const { stage } = this.progress;
    const happenings = this.journey.step(input);
    if (happenings.some(({ type }) => type === 'start')) this.enter(this.progress.stage === stage);
    const { realm } = this.journey;
    this.hovered = input.target ?? realm.monk.target?.id;
    for (const happening of happenings)
      for (const each of [this.effects, this.eye, this.ears]) each.answer(happening, realm);
    this.tutor.step(happenings);
    this.age(TICK_SECONDS, false);
  }

  draw(frameSeconds: number, blend: number, mode: Mode): void {
    const { journey, glows, marks } = this;
    const { realm, progress } = journey;
    const { monk } = realm;
    const { picture, settings } = this.equipment;
    const { camera, renderer } = picture;
    const isInPlay = mode === 'playing' || mode === 'paused';
    if (!isInPlay) this.age(frameSeconds, true);
    if (mode !== 'paused') for (const toxin of this.toxins) toxin.update(frameSeconds);
    const white = 1 / renderer.toneMappingExposure;
    const name = REALM_NAMES[progress.stage];
    for (const material of [glows.quads.material, marks.quads.material]) material.color.setScalar(white);
    OUTLINE.color.setRGB(2.2, 1.9, 1.2).multiplyScalar(white);
    this.cast.show(this.hovered, white, settings.reducesFlashing ? 0.12 : 0.55);
    this.scenery.outline(realm.lanterns.find(({ id }) => id === this.hovered)?.light);
    renderer.domElement.dataset.aim = this.hovered ? 'thing' : 'ground';
    this.aura.intensity = monk.act === 'still' && monk.focus > 0 ? 3.5 * white * Math.min(1, monk.stillTicks / 12) : 0;
    this.aura.position.copy(monk.position).y += 2.2;
    this.hud.show(journey, this.tutor);
    this.ears.follow(realm, name);
    const sting = settings.reducesFlashing ? 0 : 0.2 * Math.max(0, 1 - monk.unhurtTicks / 25);
    picture.veil.set({
      closing: Math.max(sting, 0.3 - monk.health / 110),
      tint: BLOOD,
      fade: Math.max(this.fade, (journey.deadTicks / DYING_TICKS) ** 3),
      drift: settings.reducesMotion ? 0 : this.seconds,
    });

    this.between.show(isInPlay ? blend : 1, () => {
      glows.begin(camera);
      camera.worldToLocal(SEEN_THROUGH_TO.value.copy(monk.position).setY(1));
      this.sky.show(name, this.mastery, white, this.seconds, this.eye.focus, glows);
      if (isInPlay) drawSigns(marks, glows, realm, this.seconds, (settings.reducesFlashing ? 3 : 25) * this.seconds);
      this.effects.draw(marks, glows);
      for (const { quads } of [glows, marks]) quads.flush();
      picture.draw();
    });
  }

  journal(): (readonly [string, string])[] {
    const { stage, glades } = this.progress;
    return this.sceneries.slice(0, stage + 1).flatMap(({ root }, i) =>
      partsIn(root, 'shrine')
        .filter(({ settings }) => i < stage || settings.glades <= glades)
        .map(({ settings }) => [`${root.name}: shrine ${settings.glades + 1}`, VERSES[settings.id]] as const),
    );
  }

  ending(): ReturnType<Game<Progress>['ending']> {
    return { ...ENDING, figures: `Time ${clockTime(this.progress.ticks)} · Falls ${this.progress.deaths}` };
  }

  private enter(isRetry = false): void {
    const { journey } = this;
    const { realm, progress } = journey;
    this.scenery.leave();
    this.scenery = this.sceneries[progress.stage];
    this.scenery.enter();
    this.mastery = Number(realm.isMastered);
    this.scenery.master(this.mastery);
    realm.land.meter.update();
    for (const toxin of this.toxins) toxin.settle();
    this.tutor = new Tutor(realm, progress.stage === 0);
    if (!isRetry) this.hud.enter(journey);
    this.effects.clear();
    this.eye.step(realm, Infinity, true, false);
    this.fade = 1;
  }

  /** @param isSeated Behind the title and the ending. */
  private age(seconds: number, isSeated: boolean): void {
    const { realm } = this.journey;
    const { picture, settings } = this.equipment;
    this.between = new Between([picture.camera, ...this.cast.moved]);
    this.seconds += seconds;
    this.fade = toward(this.fade, 0, 1.5 * seconds);
    this.mastery = toward(this.mastery, Number(realm.isMastered), seconds / MASTERY_SECONDS);
    this.scenery.master(this.mastery);
    this.cast.step(realm, isSeated, seconds);
    this.eye.step(realm, seconds, isSeated, settings.reducesMotion);
    this.effects.step(seconds, realm);
  }
}
