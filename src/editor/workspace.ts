import type { Box3, Object3D } from 'three';
import type { Bounce } from '../bounce/bounce.js';
import { BODY } from '../floor/body.js';
import { Solids } from '../floor/solids.js';
import { hasLights } from '../level/entities.js';
import type { Level, Spawn } from '../level/level.js';
import type { Exposed } from '../light/sun.js';
import { LightMeter } from '../meter/light-meter.js';
import type { NoticeText } from '../page/notices.js';
import { setTag } from '../scene/tags.js';
import { isUnder } from '../scene/walk.js';
import type { Toxin } from '../toxin/toxin.js';
import { guessedExposure, wellLitLux } from '../viewer/exposure.js';
import type { Showing } from '../viewer/stage.js';
import { findStart, overlook } from '../viewer/start.js';
import { settledToxins, standInVolumes } from '../viewer/volumes.js';
import type { DraftLevel } from './draft-level.js';
import type { Undoable } from './history.js';

const BOUNCE_MILLISECONDS_A_FRAME = 20;
const CUT_OVER_FLOOR_METRES = 2.5;

export type Tool = 'lights' | 'paint';

/** What the editor's parts share while one level is open: its readings, the selection, and what is shown. */
export class Workspace implements Showing, Exposed {
  readonly level: Level;
  readonly meter: LightMeter;
  readonly solids = new Solids();
  readonly start: Spawn | undefined;
  readonly shows: { lux: boolean; weights: boolean; cut: boolean; toxin: boolean; bounce: boolean };
  /** With `shows.cut`, what is above this height is not drawn. It still casts its shadow. */
  cutMetres: number;
  toxins: readonly Toxin[] = [];
  tool: Tool = 'lights';
  showsReview = false;
  selected: Object3D | undefined;
  /** Counts changes, so that each part can tell when to catch up. */
  version = 0;
  /** Counts changes of the bounced light, which goes on after an edit. */
  bounceVersion = 0;
  /** Counts those that may have moved a mesh, such as one that hangs from a light. */
  shapeVersion = 0;
  private readonly wellLitLux: number;
  private extent: Box3;
  private seen: { field?: object; version?: number } = {};
  private toxinsKey = '[]';

  constructor(
    readonly draft: DraftLevel,
    readonly warn: (message: NoticeText) => HTMLElement,
    /** Shows a short line that soon goes. */
    readonly say: (message: string) => void,
    /** The same level before a new export, which is to look as that did. */
    earlier?: Workspace,
  ) {
    const { level } = draft;
    this.level = level;
    this.meter = draft.withMutes(() => new LightMeter(level.scene, { onWarning: warn }));
    this.extent = this.solids.updateWithoutSky(level.scene).extent('all');
    this.start = findStart(level, this.solids, this.meter);
    const { position } = this.start ?? overlook(this.bounds);
    const eye = position.clone().setY(position.y + BODY.eyeMetres);
    this.wellLitLux =
      earlier && hasLights(earlier.level.scene) ? earlier.wellLitLux : wellLitLux(this.meter, this.solids, eye);
    this.shows = {
      lux: false,
      weights: false,
      cut: false,
      bounce: false,
      toxin: level.toxinVolumes.length > 0,
      ...earlier?.shows,
    };
    this.cutMetres = earlier?.cutMetres ?? position.y + CUT_OVER_FLOOR_METRES;
  }

  /** Around the level, without its sky. */
  get bounds(): Box3 {
    const bounds = this.extent.clone();
    return bounds.min.equals(bounds.max) ? bounds.expandByScalar(3) : bounds;
  }

  get toneMappingExposure(): number {
    return this.level.exposure ?? guessedExposure(this.wellLitLux, this.level.safeLux);
  }

  set toneMappingExposure(exposure: number) {
    setTag(this.level.scene, 'exposure', exposure);
  }

  /** The level or the view has changed, in the midst of a gesture. */
  touch(): void {
    this.draft.checkBounce();
    this.version++;
  }

  /** Ends a gesture, as one step to undo. */
  commit(label: string, paint?: Undoable): void {
    this.draft.history.commit(label, paint);
    this.settle();
  }

  /** Catches up with a change that is complete. */
  settle(): void {
    if (this.selected && !isUnder(this.selected, this.level.scene)) this.selected = undefined;
    this.solids.update(this.level.scene);
    this.extent = this.solids.extent('all');
    this.shapeVersion++;
    this.touch();
    this.renewToxins();
    const { draft } = this;
    if (draft.bounceProblem)
      this.warn(() => (draft.bounceProblem ? `The bounce is left out. ${draft.bounceProblem}` : ''));
  }

  /** The level's bounce, while the readings have it. */
  get bounce(): Bounce | undefined {
    return this.meter.diffuse.bounce.source?.object as Bounce | undefined;
  }

  /** Gives the bounce a part of a frame. Call within `withMutes`, after the meter's update. */
  advanceBounce(): void {
    const { bounce } = this;
    const end = performance.now() + BOUNCE_MILLISECONDS_A_FRAME;
    while (bounce && !bounce.isCurrent && performance.now() < end) bounce.step('meter');
    const { field } = this.meter.diffuse.bounce;
    if (field !== this.seen.field || field?.version !== this.seen.version) this.bounceVersion++;
    this.seen = { field, version: field?.version };
  }

  select(entity: Object3D | undefined): void {
    this.selected = entity;
    if (entity) this.tool = 'lights';
    this.touch();
  }

  dispose(): void {
    for (const toxin of this.toxins) toxin.dispose();
    this.meter.dispose();
    this.level.dispose();
  }

  /** A toxin follows lights by itself, but its box and settings are fixed. */
  private renewToxins(): void {
    const { level, draft, meter } = this;
    const all = this.shows.toxin
      ? [...level.toxinVolumes, ...standInVolumes(level, this.extent, this.start?.position)]
      : [];
    const volumes = all.filter(({ node }) => !draft.muted.has(node));
    const key = JSON.stringify(volumes.map(({ node, ...settings }) => settings));
    if (key === this.toxinsKey) return;
    this.toxinsKey = key;
    for (const toxin of this.toxins) toxin.dispose();
    draft.withMutes(() => meter.update());
    const warn = (text: string): unknown => this.warn(() => (this.toxinsKey === key ? text : ''));
    this.toxins = settledToxins(level, volumes, meter, warn);
  }
}
