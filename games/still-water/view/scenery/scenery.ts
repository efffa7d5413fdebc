import type { Quality } from 'gloam/render';
import { Group, MathUtils, Vector3 } from 'three';
import type { Graphics } from '../../../shared/graphics/graphics.js';
import type { RealmAssets } from '../../rules/assets.js';
import type { GameEvent } from '../../rules/events.js';
import { REALM_NAMES } from '../../rules/progress.js';
import type { Realm } from '../../rules/realm.js';
import type { Footfall } from '../characters/footwork.js';
import { Elements } from './elements.js';
import { CLIMATES, showMood } from './moods.js';
import { Grass } from './plants/grass.js';
import { RealmScenery } from './realm-scenery.js';
import { Sightlines } from './sightlines.js';
import { skyOf } from './sky.js';
import { WaterMirror } from './water/mirror.js';
import { Rings } from './water/rings.js';

const GRASS_DENSITY: Readonly<Record<Quality, number>> = { low: 0.5, medium: 1, high: 1 };
/** With reduced motion, all that moves by itself keeps this much of its pace, and the wind of its strength. */
const CALM = { pace: 0.35, wind: 0.5 };

/** It crosses the screen for most of the time, and then races over the rest of the realm. */
function frontRadiusOf(mastery: number): number {
  return mastery === 0 ? -10 : 1.5 + 34 * mastery ** 1.15 + 400 * mastery ** 24;
}

/** The living part of the picture: sky, weather, water, plants, and the front that mastery sends over them. */
export class Scenery {
  readonly root = new Group();
  private readonly elements = new Elements();
  private readonly sightlines = new Sightlines(this.elements);
  private readonly rings = new Rings(this.elements);
  private readonly mirror = new WaterMirror(this.elements);
  private readonly grass = new Grass(this.elements);
  private readonly realms = new Map<RealmAssets, RealmScenery>();
  private current!: RealmScenery;
  private readonly frontCentre = new Vector3();
  private secondsSinceShown = Infinity;
  private windScale = 1;

  /** @param realms In the order of their names. */
  constructor(realms: readonly RealmAssets[]) {
    for (const [i, assets] of realms.entries())
      this.realms.set(assets, new RealmScenery(assets, CLIMATES[REALM_NAMES[i]], this.sightlines, this.elements));
    this.root.add(skyOf(this.elements), this.grass, this.mirror.trigger);
  }

  enter(realm: Realm): void {
    this.current?.root.removeFromParent();
    this.current = this.realms.get(realm.assets) as RealmScenery;
    this.current.enter();
    this.root.add(this.current.root);
    // From under the water, the ground faces away.
    this.mirror.unreflected = [this.grass, ...this.current.grounds];
    this.rings.clear();
    this.sightlines.step(realm, Infinity);
    this.frontCentre.copy(realm.monk.position);
    this.secondsSinceShown = Infinity;
  }

  onEvent(event: GameEvent): void {
    this.rings.onEvent(event);
    if (event.type === 'mastery') this.frontCentre.copy(event.place);
  }

  onFootfall({ place, isShuffle }: Footfall, realm: Realm): void {
    // A fight's shuffles would crowd out the rings of its blasts.
    if (!isShuffle && this.isWet(place, realm)) this.rings.wade(realm.monk, place);
  }

  step(realm: Realm, seconds: number, reducesMotion: boolean): void {
    this.elements.uSeconds.value += seconds * (reducesMotion ? CALM.pace : 1);
    this.windScale = reducesMotion ? CALM.wind : 1;
    this.secondsSinceShown += seconds;
    this.sightlines.step(realm, seconds);
    this.rings.step(
      seconds,
      [...this.sightlines.watched].filter(({ position }) => this.isWet(position, realm)),
    );
  }

  show(
    { mastery, daylight }: Realm,
    { camera, renderer, lighting }: Graphics,
    focus: Vector3,
    reducesFlashing: boolean,
  ): void {
    const { quality } = lighting;
    const { elements, current, frontCentre } = this;
    const glow = mastery > 0 ? (1 - MathUtils.smoothstep(mastery, 0.85, 1)) * (reducesFlashing ? 0.3 : 1) : 0;
    elements.uWhite.value = 1 / renderer.toneMappingExposure;
    elements.uFocus.value.copy(focus);
    elements.uFront.value.set(frontCentre.x, frontCentre.z, frontRadiusOf(mastery), glow);
    showMood(current.climate, daylight, elements);
    elements.uWind.value *= this.windScale;
    camera.updateMatrixWorld();
    this.sightlines.show(camera.position);
    this.grass.density = current.hasGrassBeforeMastery || mastery > 0 ? GRASS_DENSITY[quality] : 0;
    const reflects = quality !== 'low' && !(current.hasLava && mastery === 0);
    this.mirror.step(current.land, focus, reflects, this.secondsSinceShown);
    this.secondsSinceShown = 0;
    current.show(camera);
  }

  private isWet(place: Vector3, { terrain }: Realm): boolean {
    return (this.current.land.waterLevelAt(place) ?? -Infinity) > place.y || terrain.at(place).footing === 'water';
  }
}
