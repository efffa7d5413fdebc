import { Vector3 } from 'three';
import type { PartOf } from '../../shared/parts.js';
import { seededRandom } from '../../shared/random.js';
import type { Arena } from './arena.js';
import type { RealmAssets } from './assets.js';
import type { Emit } from './events.js';
import { metresBetween } from './fighter.js';
import type { Monk } from './monk.js';
import { type Offering, offeredBoons } from './offerings.js';
import { type Parts, partsIn } from './parts.js';
import type { Journey } from './progress.js';
import { type Boon, techniquesOf, withBoon } from './techniques.js';

export const SHRINE_METRES = 4.5;
const KEEPSAKE = { metres: 1.3, health: 10 };

export interface WayWorld {
  readonly assets: RealmAssets;
  readonly monk: Monk;
  readonly emit: Emit;
  nextId(): number;
}

export const placeOf = ({ node }: PartOf<unknown>): Vector3 => node.getWorldPosition(new Vector3());

/** The monk's way through one realm: its shrines, what they give, and what is found. */
export class Way {
  journey: Journey;
  /** At the latest shrine. */
  offerings: readonly Offering[] = [];
  isAtShrine = false;
  readonly keepsakes: readonly PartOf<Parts['keepsake']>[];
  private readonly shrines: readonly PartOf<Parts['shrine']>[];

  /** @param isLast The shrine at the end of the last realm has nothing to offer. */
  constructor(
    private readonly world: WayWorld,
    journey: Journey,
    private readonly isLast: boolean,
  ) {
    const { assets, monk } = world;
    this.shrines = partsIn(assets.level.scene, 'shrine');
    this.keepsakes = partsIn(assets.level.scene, 'keepsake');
    const glades = Math.min(journey.glades, assets.arenas.length);
    const wave = Math.min(journey.wave, (assets.arenas[glades]?.settings.hours?.length ?? 1) - 1);
    this.journey = { ...journey, glades, wave };
    for (const { settings } of this.shrines)
      if (settings.glades < glades && settings.gives) monk.skills.add(settings.gives);
    monk.health = monk.fullHealth += KEEPSAKE.health * new Set(journey.keepsakes).size;
    monk.techniques = techniquesOf(this.boons);
    for (const { node, settings } of this.keepsakes) node.visible = !journey.keepsakes.includes(settings.id);
    this.layOfferings();
  }

  /** All that the monk holds. */
  get boons(): readonly Boon[] {
    return withBoon(this.journey.boons, this.journey.choice);
  }

  /** The one after the last glade that was won. */
  get shrine(): PartOf<Parts['shrine']> {
    const shrine = this.shrines.find(({ settings }) => settings.glades === this.journey.glades);
    if (!shrine) throw new Error(`${this.world.assets.level.name} needs a shrine before and after each glade.`);
    return shrine;
  }

  /** None is left once the realm is mastered. */
  get nextArena(): Arena | undefined {
    return this.world.assets.arenas[this.journey.glades];
  }

  reachPhase(wave: number): void {
    if (wave !== this.journey.wave) this.journey = { ...this.journey, wave };
  }

  winGlade(): void {
    const { journey } = this;
    this.journey = { ...journey, glades: journey.glades + 1, wave: 0, boons: this.boons, choice: undefined };
    this.layOfferings();
  }

  /** Between fights. */
  step(): void {
    const { monk, emit } = this.world;
    const isAtShrine = metresBetween(placeOf(this.shrine), monk.position) < SHRINE_METRES;
    if (isAtShrine && !this.isAtShrine) emit('shrine', monk.position);
    this.isAtShrine = isAtShrine;
    if (isAtShrine) this.bless();
    for (const keepsake of this.keepsakes) {
      const { keepsakes } = this.journey;
      const { id } = keepsake.settings;
      if (keepsakes.includes(id) || placeOf(keepsake).distanceTo(monk.position) > KEEPSAKE.metres) continue;
      this.journey = { ...this.journey, keepsakes: [...keepsakes, id] };
      monk.health = monk.fullHealth += KEEPSAKE.health;
      keepsake.node.visible = false;
      emit('keepsake', placeOf(keepsake));
    }
  }

  /** What the shrine gives, even to one who has slipped past it. */
  bless(): void {
    const { monk, emit } = this.world;
    const { gives } = this.shrine.settings;
    monk.loseHealth(-monk.fullHealth);
    if (gives && !monk.skills.has(gives)) emit('learn', monk.position);
    if (gives) monk.skills.add(gives);
  }

  private layOfferings(): void {
    const { world, shrine, journey } = this;
    const { monk } = world;
    const skills = [...monk.skills, ...(shrine.settings.gives ? [shrine.settings.gives] : [])];
    // The same on every try, so that dying is no way to draw again.
    const seed = [...shrine.settings.id].reduce((sum, letter) => 31 * sum + letter.charCodeAt(0), 0) % 1e6;
    const offered = this.isLast && !this.nextArena ? [] : offeredBoons(skills, journey.boons, seededRandom(seed));
    this.offerings = offered.map(([boon, offset]) => {
      const position = offset.add(placeOf(shrine));
      const strike = (): void => {
        this.journey = { ...this.journey, choice: this.journey.choice === boon ? undefined : boon };
        monk.techniques = techniquesOf(this.boons);
        world.emit(this.journey.choice ? 'boon' : 'refusal', position);
      };
      const fixture = { radiusMetres: 0.45, heightMetres: 1.4, needsAim: true, wantsStrike: true };
      return { ...fixture, id: world.nextId(), boon, position, strike };
    });
  }
}
