import type { Toxin } from 'gloam';
import { Color, type Object3D, Vector3 } from 'three';
import { textureByName } from '../../shared/art/textures.js';
import { AuthoredLights } from '../../shared/authored-lights.js';
import type { Equipment, Game, Mode } from '../../shared/frame/game.js';
import { Between } from '../../shared/picture/between.js';
import { Glows } from '../../shared/picture/glows.js';
import { Sparks } from '../../shared/picture/sparks.js';
import { clockTime, TICK_SECONDS, toward } from '../../shared/ticks.js';
import type { Happening } from '../rules/happenings.js';
import { type Input, NO_INPUT } from '../rules/input.js';
import { DYING_SECONDS, Journey, loadPlaces } from '../rules/journey.js';
import { CHAMBER_NAMES, type Progress } from '../rules/progress.js';
import { CHARGE_BLUE } from './charge.js';
import { Controls, type LookSettings } from './controls.js';
import { Ears } from './ears.js';
import { Hand } from './hand.js';
import { Head } from './head.js';
import { Hud } from './hud.js';
import { Room } from './room.js';
import { ENDING, LIGHTS_RESTORED, LOGS } from './story.js';
import { surfaces } from './surfaces.js';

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
  equipment: Equipment<LookSettings>,
  onProgress: (share: number) => void,
): Promise<LastShift> {
  let steps = 0;
  const advance = (): void => onProgress(++steps / (2 * CHAMBER_NAMES.length));
  const places = await loadPlaces((name) => new URL(`../levels/${name}.glb`, import.meta.url), advance);
  const { lighting, camera } = equipment.picture;
  const rooms = places.map((place) => new Room(place, lighting));
  const game = new LastShift(equipment, rooms);
  textureByName([camera, ...rooms.map(({ root }) => root)], surfaces());
  game.draw(0, 0, 'playing');
  for (const room of rooms) {
    for (const toxin of room.toxins) toxin.settle();
    await lighting.prepare(room.root, camera);
    advance();
  }
  return game;
}

/** Joins the rules to the player's keys, eyes and ears. */
export class LastShift implements Game<Progress> {
  journey: Journey;
  private room: Room;
  private between = new Between([]);
  private readonly authoredLights: AuthoredLights[];
  private readonly controls: Controls;
  private readonly head: Head;
  private readonly hand: Hand;
  private readonly hud: Hud;
  private readonly ears: Ears;
  private readonly glows = new Glows();
  private readonly sparks = new Sparks();
  private mode: Mode = 'title';
  private modeSeconds = 0;
  private fade = 0;

  constructor(
    private readonly equipment: Equipment<LookSettings>,
    private readonly rooms: readonly Room[],
  ) {
    const { picture, keys, settings, sound } = equipment;
    this.controls = new Controls(keys, settings);
    this.head = new Head(picture.camera);
    this.hand = new Hand(picture.camera);
    this.hud = new Hud(keys);
    this.ears = new Ears(sound, picture.camera);
    this.authoredLights = rooms.map((room) => new AuthoredLights(room.place.level, room, picture.renderer));
    this.journey = new Journey(rooms.map(({ place }) => place));
    [this.room] = rooms;
    picture.scene.add(this.glows.quads);
    this.enter();
  }

  get progress(): Progress {
    return this.journey.progress;
  }

  get checkpoint(): string {
    const { stage, logs, deaths } = this.progress;
    return [stage, logs.length, deaths, this.isWon].join();
  }

  get isWon(): boolean {
    return this.journey.isWon;
  }

  get isLost(): boolean {
    return this.journey.chamber.vitals.health === 0;
  }

  get toxins(): readonly Toxin[] {
    return this.room.toxins;
  }

  get placeName(): string {
    return this.levelScene.name;
  }

  get levelScene(): Object3D {
    return this.room.place.level.scene;
  }

  /** Returns whether the light panel had changed that chamber. */
  begin(progress: Progress): boolean {
    this.journey.dispose();
    this.room.leave();
    const wereTuned = this.authoredLights.map((lights) => lights.restore());
    this.journey = new Journey(this.journey.places, progress);
    this.enter();
    this.room.place.meter.update();
    for (const toxin of this.room.toxins) toxin.settle();
    this.fade = 1;
    return wereTuned[progress.stage];
  }

  retry(): void {
    this.tick({ ...NO_INPUT, retry: true });
  }

  tick(input: Input = this.controls.read()): void {
    const { journey, head } = this;
    const { stage } = journey.progress;
    this.between.beforeTick();
    head.beforeTick(journey.chamber);
    Object.assign(this.controls, { yaw: input.yaw, pitch: input.pitch });
    const happenings = journey.step(input);
    const isStart = happenings.some(({ type }) => type === 'start');
    const isRetry = isStart && journey.progress.stage === stage;
    if (isStart) this.enter();
    if (isRetry) this.fade = 1;
    for (const happening of happenings) this.answer(happening);
    head.afterTick(journey.chamber, happenings);
    this.hud.afterTick(journey, happenings);
    this.age(TICK_SECONDS);
    // A start that the light panel has made dark would kill the player over and over.
    const { lux, rules } = journey.chamber;
    if (isRetry && lux < rules.safeLux && this.begin(journey.progress)) this.hud.announce(LIGHTS_RESTORED);
  }

  draw(frameSeconds: number, blend: number, mode: Mode): void {
    const { journey, room, glows, head, hand } = this;
    const { chamber, progress } = journey;
    const { picture, settings } = this.equipment;
    const seconds = mode === 'paused' ? 0 : frameSeconds;
    this.modeSeconds = mode === this.mode ? this.modeSeconds + seconds : 0;
    this.mode = mode;
    const isInPlay = mode === 'playing' || mode === 'paused';
    const clock = (chamber.ticks + blend) * TICK_SECONDS + (isInPlay ? 0 : this.modeSeconds);
    const phase = settings.reducesFlashing ? 2 * clock : 1.9 * Math.floor(20 * clock);
    const fallen = journey.deadSeconds / DYING_SECONDS;
    if (!isInPlay) this.age(seconds);
    // Once a frame, so that a late frame with several ticks is not made later by several budgets of rays.
    for (const toxin of this.toxins) toxin.update(seconds);

    head.fieldOfViewDegrees = settings.fieldOfViewDegrees;
    if (isInPlay) head.follow(chamber, this.controls, seconds, blend, fallen, settings.reducesMotion);
    else if (mode === 'title') head.drift(settings.reducesMotion ? 0 : this.modeSeconds);
    else head.withdraw(chamber, settings.reducesMotion ? 6 : this.modeSeconds);
    hand.root.visible = isInPlay;
    hand.pose(chamber, seconds, settings.reducesMotion);
    this.hud.show(journey);
    this.ears.follow(chamber, seconds, mode === 'ending' || progress.logs.includes(TURN_OF_THE_STORY));
    const { health, inDark } = chamber.vitals;
    const closing = Math.max(1 - health / 100, inDark ? 0.1 : 0);
    picture.veil.set({
      closing,
      tint: TOXIN_GREEN,
      fade: Math.max(this.fade, fallen ** 2),
      drift: settings.reducesMotion ? 0 : 2 * clock,
    });

    this.between.show(blend, () => {
      glows.begin(picture.camera);
      room.show(chamber, glows, {
        seconds: clock,
        phase,
        readLogs: progress.logs,
        launchSeconds: mode === 'ending' ? this.modeSeconds : 0,
      });
      if (isInPlay) hand.crackle(chamber, glows, phase);
      this.sparks.draw(glows);
      glows.quads.flush();
      picture.draw();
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

  private enter(): void {
    const { journey } = this;
    const { chamber } = journey;
    this.room.leave();
    this.room = this.rooms[journey.progress.stage];
    this.room.enter();
    Object.assign(this.controls, { yaw: chamber.player.look.y, pitch: chamber.player.look.x });
    this.between = new Between(chamber.moved);
    this.head.beforeTick(chamber);
    this.hud.enter(journey);
    this.sparks.clear();
  }

  private age(seconds: number): void {
    this.fade = toward(this.fade, 0, 2 * seconds);
    this.sparks.step(seconds);
    this.hand.step(seconds);
  }

  private answer(happening: Happening): void {
    const { type, node } = happening;
    this.hand.answer(happening);
    this.ears.answer(happening);
    if (type === 'ending') this.fade = 1;
    if (node && type === 'lever') this.room.pull(node, this.journey.chamber.ticks * TICK_SECONDS);
    if (node && (type === 'place' || type === 'draw' || type === 'recall'))
      this.sparks.burst(node.getWorldPosition(new Vector3()), SPARKS);
  }
}
