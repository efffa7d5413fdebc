import type { Camera, Object3D, Vector3Like } from 'three';
import { Bounce } from '../bounce/bounce.js';
import { Solids } from '../floor/solids.js';
import {
  type DarkEvent,
  type DarkRules,
  DEFAULT_DARK_RULES,
  darkRules,
  stepDark,
  type Vitals,
} from '../meter/dark-damage.js';
import { LightMeter, type LightMeterOptions, type QueryOptions, SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import { requireNoOthers, requirePoint, shown } from '../options/checks.js';
import { isSame } from '../options/same.js';
import { warnOnConsole } from '../options/warn.js';
import { tagsOf } from '../scene/tags.js';
import { isUnder, type Objects, requireIgnorable } from '../scene/walk.js';
import { Toxin, type ToxinOptions } from '../toxin/toxin.js';
import { volumeOf } from '../toxin/volume.js';
import { OwnedToxin } from './owned-toxin.js';
import type { AnyLighting, ToxinEffects } from './renderer-port.js';
import { safeLuxAbove, TaggedNodes } from './tagged-nodes.js';

/** Half of the default grace period, so that no single frame can start the damage. */
const DEFAULT_MAX_STEP_SECONDS = 0.25;

/** What {@link Gloam.set} can change. `fog` and `motes` are for every toxin that is not given its own. */
export interface GloamSettings<Lighting extends AnyLighting | undefined = AnyLighting> extends ToxinEffects<Lighting> {
  /** Default: each level's own, or 10. A toxin or a volume that sets its own keeps it. */
  readonly safeLux?: number;
  /** Left out of every toxin, of the bounce and of `stepDark`, as the player's own body should be. */
  readonly ignore?: Objects;
  /** Rays that each toxin may cast in one `update`. Default: the toxin's. */
  readonly rayBudget?: number;
  /** A longer step, as after a visit to another tab, counts as this long. Default 0.25. */
  readonly maxStepSeconds?: number;
}

/** The second argument of `new Gloam`. */
export interface GloamOptions<Lighting extends AnyLighting | undefined = AnyLighting>
  extends GloamSettings<Lighting>,
    LightMeterOptions {
  /** What draws the scene. `Gloam` disposes of it. With none, the rules run alone, as on a server. */
  readonly lighting?: Lighting;
}

/**
 * Owns a scene's meter, its toxins and its `Lighting`, and keeps them in step. It takes up the toxin volumes and the
 * `safeLux` of each level that is added to the scene.
 *
 * ```ts
 * const gloam = new Gloam(scene, { lighting: new Lighting(renderer, scene), ignore: player });
 * gloam.update(seconds, camera); // each frame, and then:
 * renderer.render(scene, camera);
 * ```
 */
export class Gloam<Lighting extends AnyLighting | undefined = undefined> {
  /** Its readings are of the scene as the last `update` found it. */
  readonly meter: LightMeter;
  /** The one that it was given, if any. */
  readonly lighting: Lighting;

  private readonly tagged = new TaggedNodes();
  private readonly warn: (message: string) => void;
  private settings: GloamSettings = {};
  private readonly added = new Set<OwnedToxin>();
  private readonly declared = new Map<Object3D, OwnedToxin>();
  /** The options with which each volume was last refused, so that it is tried again only when they change. */
  private readonly refused = new WeakMap<Object3D, ToxinOptions>();
  private readonly preparedVolumes = new WeakSet<Object3D>();
  private listed: readonly Toxin[] = [];
  private hasUpdated = false;
  /** @internal */
  isDisposed = false;

  constructor(
    /** The root of what is measured. Add levels and rooms to it, and remove them, at any time. */
    readonly scene: Object3D,
    options: GloamOptions<Lighting> = {},
  ) {
    const { lighting, shadowSamples, onWarning = warnOnConsole, ...settings } = options;
    if (scene?.isObject3D !== true)
      throw new TypeError('Gloam needs a three.js scene or object, and then its options.');
    if (lighting !== undefined && typeof lighting?.addFog !== 'function')
      throw new TypeError('lighting must be a Lighting: { lighting: new Lighting(renderer, scene) }.');
    this.settings = checked(settings);
    this.lighting = lighting as Lighting;
    this.warn = onWarning;
    this.meter = new LightMeter(scene, { shadowSamples, onWarning });
    this.meter.watchTags(this.tagged);
    this.followScene();
  }

  /** Those that levels declare and those of `addToxin`. It is the same list until one comes or goes. */
  get toxins(): readonly Toxin[] {
    const toxins = this.owned().map(({ toxin }) => toxin);
    if (!isSame(toxins, this.listed)) this.listed = toxins;
    return this.listed;
  }

  /** The one that was given, or else that of the first level in the scene that sets one, or else 10. */
  get safeLux(): number {
    return this.settings.safeLux ?? this.tagged.safeLux ?? DEFAULT_DARK_RULES.safeLux;
  }

  /** Changes settings, for the toxins that are running too. `undefined` puts a setting back to its default. */
  set(changes: GloamSettings<Lighting>): void {
    const before = this.live().settings;
    this.settings = checked({ ...before, ...changes });
    try {
      for (const owned of this.owned()) this.passSettingsTo(owned);
    } catch (error) {
      // Only the `Lighting` can judge the options of fog and motes.
      this.settings = before;
      throw error;
    }
  }

  /** Adds a toxin that no level declares, with its fog. The next `update` settles it, and its own `dispose()` removes it. */
  addToxin(options: ToxinOptions & ToxinEffects<Lighting>): Toxin {
    const { fog, motes, ...own } = options ?? {};
    const merged = this.live().withShared(own);
    const owned = new OwnedToxin(new Toxin(this.meter, merged as ToxinOptions), merged);
    owned.own = own;
    try {
      if (this.lighting) owned.draw(this.lighting, this.settings, { fog, motes });
    } catch (error) {
      owned.dispose();
      throw error;
    }
    this.added.add(owned);
    return owned.toxin;
  }

  /** @internal As `toxin.set` for one of `addToxin`, but `undefined` goes back to the settings for all. */
  setToxin(toxin: Toxin, options: ToxinOptions): void {
    const owned = this.ownedOf(toxin);
    owned.follow(this.withShared(options));
    owned.own = options;
  }

  /** Gives one toxin fog and motes of its own. Whichever is left out follows the settings for all again. */
  setEffects(toxin: Toxin, effects: ToxinEffects<Lighting>): void {
    const owned = this.ownedOf(toxin);
    const { fog, motes, ...others } = effects;
    requireNoOthers(others, 'fog, motes');
    if (this.lighting) owned.draw(this.lighting, this.settings, { fog, motes });
  }

  /** The fog of one of its toxins, if it has any. */
  fogOf(toxin: Toxin): ReturnType<NonNullable<Lighting>['addFog']> | undefined {
    return this.ownedOf(toxin).effects.fog as never;
  }

  /** The motes of one of its toxins, if it has any. */
  motesOf(toxin: Toxin): ReturnType<NonNullable<Lighting>['addMotes']> | undefined {
    return this.ownedOf(toxin).effects.motes as never;
  }

  /** The node that declares one of its toxins. Undefined for one of `addToxin`. */
  nodeOf(toxin: Toxin): Object3D | undefined {
    return this.ownedOf(toxin).node;
  }

  /** The toxins that are declared on or under an object, such as `level.scene`. */
  toxinsIn(root: Object3D): Toxin[] {
    return this.owned().flatMap(({ node, toxin }) => (node && isUnder(node, root) ? toxin : []));
  }

  /**
   * Takes in every change to the scene, and advances the toxins. Call it after moving things, and before asking the meter.
   * @param camera The one that you render with next. In a fixed tick leave it out, and call `lighting.update` each frame.
   * @returns The seconds that it counted: from 0 to `maxStepSeconds`.
   */
  update(seconds: number, camera?: Camera): number {
    const step = this.live().stepOf(seconds);
    this.followScene();
    for (const owned of this.owned()) owned.update(step);
    this.hasUpdated = true;
    if (camera !== undefined) this.lighting?.update(camera);
    return step;
  }

  /** Takes in every change, and brings the bounce and every toxin to their steady state, whatever it costs, as after a cut. */
  settle(): void {
    this.live().followScene();
    this.meter.diffuse.bounce.source?.object.settle();
    for (const owned of this.owned()) owned.settle();
  }

  /** The least light that is safe on a spot of floor: the highest `safeLux` of the toxins there, or else `safeLux`. */
  safeLuxAt(floorPoint: Vector3Like): number {
    requirePoint(floorPoint);
    const sensor = { x: floorPoint.x, y: floorPoint.y + SAFETY_HEIGHT_METRES, z: floorPoint.z };
    const around = this.toxins.filter(({ bounds }) => bounds.containsPoint(sensor as never));
    return around.length > 0 ? Math.max(...around.map(({ safeLux }) => safeLux)) : this.safeLux;
  }

  /**
   * One step of damage in the dark for a body with its feet here, by the same `safeLux` and `ignore` as the fog.
   * @param options Rules to change from their defaults, and another `ignore`.
   */
  stepDark(
    vitals: Vitals,
    feet: Vector3Like,
    seconds: number,
    options: Partial<DarkRules> & QueryOptions = {},
  ): { vitals: Vitals; events: DarkEvent[] } {
    const { ignore = this.live().settings.ignore, safeLux = this.safeLuxAt(feet), ...rules } = options;
    const lux = this.meter.safetyLux(feet, { ignore });
    return stepDark(vitals, lux, this.stepOf(seconds), darkRules({ ...rules, safeLux }));
  }

  /**
   * Indexes a room, solves its bounce and compiles its shaders a little at a time, so that adding it later stalls no frame. Its toxins then
   * catch up within their budget, and do not settle at once.
   * @param camera Needed if there is a `lighting`.
   */
  async prepare(room: Object3D, camera?: Camera): Promise<void> {
    const { meter, lighting, settings } = this.live();
    if (room?.isObject3D !== true) throw new TypeError('prepare needs a three.js object, such as level.scene.');
    if (lighting && !camera) throw new TypeError('prepare needs the camera that you render with, after the room.');
    let hasToxin = false;
    let bounce: Bounce | undefined;
    room.traverse((node) => {
      if (node instanceof Bounce) bounce ??= node;
      if (!tagsOf(node).toxin) return;
      this.preparedVolumes.add(node);
      hasToxin = true;
    });
    await Promise.all([
      meter.prepare(room).then(() => bounce?.prepare()),
      // A toxin also lies on meshes that cast no shadow. A geometry's tree is shared by every index.
      (hasToxin || this.toxins.length > 0) && new Solids().prepare(room),
      camera && lighting?.prepare(room, camera, { fog: hasToxin && settings.fog !== false }),
    ]);
  }

  /** Disposes of the toxins, the meter and the `lighting`. The scene and its levels are yours, and stay. */
  dispose(): void {
    if (this.isDisposed) return;
    for (const part of [...this.owned(), this.lighting, this.meter]) part?.dispose();
    this.isDisposed = true;
  }

  private live(): this {
    if (this.isDisposed) throw new Error('This Gloam has been disposed.');
    return this;
  }

  /** A volume whose toxin the user has disposed of is remembered, so that it does not come back. */
  private owned(): OwnedToxin[] {
    for (const owned of this.added) if (owned.toxin.isDisposed) this.added.delete(owned);
    return [...this.declared.values(), ...this.added].filter(({ toxin }) => !toxin.isDisposed);
  }

  private ownedOf(toxin: Toxin): OwnedToxin {
    const owned = this.owned().find((each) => each.toxin === toxin);
    if (!owned) throw new TypeError('One of gloam.toxins is needed. This is another, or has been disposed.');
    return owned;
  }

  private withShared<Own extends Partial<ToxinOptions>>(own: Own): Own {
    const { safeLux = this.safeLux, ignore = this.settings.ignore, rayBudget = this.settings.rayBudget } = own;
    return { ...own, safeLux, ignore, rayBudget };
  }

  private stepOf(seconds: number): number {
    if (typeof seconds !== 'number' || Number.isNaN(seconds))
      throw new RangeError(
        `seconds must be a number, not ${'isCamera' in Object(seconds) ? 'a camera' : shown(seconds)}.`,
      );
    return Math.min(Math.max(seconds, 0), this.settings.maxStepSeconds ?? DEFAULT_MAX_STEP_SECONDS);
  }

  private followScene(): void {
    this.meter.diffuse.bounce.ignore = this.settings.ignore;
    this.meter.update();
    const volumes = new Set(this.tagged.volumes);
    for (const node of volumes) if (!this.declared.has(node)) this.takeUp(node);
    // After the new ones, so that a change of level keeps the index of the floor that all toxins share.
    for (const [node, owned] of this.declared) if (!volumes.has(node)) this.drop(node, owned);
    for (const owned of this.owned()) this.passSettingsTo(owned);
  }

  private takeUp(node: Object3D): void {
    this.tryVolume(node, (options) => {
      const owned = new OwnedToxin(new Toxin(this.meter, options), options, node);
      owned.settles = !(this.preparedVolumes.has(node) && this.hasUpdated);
      return owned;
    });
  }

  private passSettingsTo(owned: OwnedToxin): void {
    const { node } = owned;
    if (node) this.tryVolume(node, (options) => void owned.follow(options));
    else owned.follow(this.withShared(owned.own));
    if (this.lighting && !owned.toxin.isDisposed) owned.draw(this.lighting, this.settings);
  }

  /** A volume that is flat or too large is the level's fault, and must not stop the game. */
  private tryVolume(node: Object3D, use: (options: ToxinOptions) => OwnedToxin | undefined): void {
    const levelSafeLux = this.settings.safeLux ?? safeLuxAbove(node) ?? DEFAULT_DARK_RULES.safeLux;
    const { node: _, ...volume } = volumeOf(node, levelSafeLux);
    const options = this.withShared(volume);
    if (isSame(options, this.refused.get(node))) return;
    try {
      const made = use(options);
      if (made) this.declared.set(node, made);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      if (!this.refused.has(node))
        this.warn(`The toxin of node ${JSON.stringify(node.name)} is left out. ${error.message}`);
      this.refused.set(node, options);
      this.drop(node, this.declared.get(node));
    }
  }

  private drop(node: Object3D, owned: OwnedToxin | undefined): void {
    owned?.dispose();
    this.declared.delete(node);
  }
}

function checked(settings: GloamSettings): GloamSettings {
  const { safeLux, rayBudget, maxStepSeconds, ignore, fog, motes, ...others } = settings;
  requireNoOthers(
    others,
    'safeLux, ignore, rayBudget, maxStepSeconds, fog, motes and, at the start, lighting, shadowSamples, onWarning',
  );
  for (const [name, value] of Object.entries({ safeLux, rayBudget, maxStepSeconds })) {
    if (value !== undefined && !(typeof value === 'number' && value > 0 && (value < Infinity || name === 'rayBudget')))
      throw new RangeError(`${name} must be more than 0, not ${shown(value)}.`);
  }
  requireIgnorable(ignore);
  return settings;
}
