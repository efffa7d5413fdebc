import { Group, MathUtils, type Object3D, type Vector3 } from 'three';
import { TICK_SECONDS } from '../../../shared/ticks.js';
import { Demon, FALL_TICKS } from '../../rules/demon.js';
import type { Fighter } from '../../rules/fighter.js';
import type { Realm } from '../../rules/realm.js';
import { Character } from './character.js';
import { cueOf } from './cues.js';
import type { Figures } from './figure.js';
import type { Footfall } from './footwork.js';

const FLASH_TICKS = 7;
/** Of a demon's fall, before it starts to dissolve. The past self has time to kneel. */
const INTACT_FRACTION = { demon: 0.25, human: 0.55 };

/** Gives each fighter a character, and keeps those of the fallen for the next. */
export class Characters {
  readonly root = new Group();
  private readonly byFighter = new Map<Fighter, Character>();
  private readonly pool: Character[] = [];
  private lastTicks = -1;

  constructor(private readonly figures: Figures) {}

  get moved(): Object3D[] {
    return [...this.byFighter.values()].flatMap(({ moved }) => moved);
  }

  /** In the last step. */
  footfallsOf(fighter: Fighter): readonly Footfall[] {
    return this.byFighter.get(fighter)?.footwork.footfalls ?? [];
  }

  /** @param isSeated Whether the monk sits, whatever the rules have. */
  step({ monk, demons, ground, ticks }: Realm, isSeated = false, seconds = TICK_SECONDS): void {
    const fighters = new Set<Fighter>([monk, ...demons]);
    for (const [fighter, character] of this.byFighter) {
      if (fighters.has(fighter)) continue;
      this.byFighter.delete(fighter);
      this.pool.push(character);
      character.root.removeFromParent();
    }
    const isHitStop = !isSeated && ticks === this.lastTicks;
    this.lastTicks = ticks;
    const floorAt = (place: Vector3): number | undefined => ground.floorUnder(place)?.y;
    for (const fighter of fighters) {
      const character = this.byFighter.get(fighter) ?? this.acquire(fighter);
      character.step(cueOf(fighter, isSeated), isHitStop ? 0 : seconds, floorAt);
    }
  }

  /** @param white What is drawn as white. */
  show(outlined: number | undefined, white: number, flash: number): void {
    for (const [fighter, { mesh, outline, silhouette, shading }] of this.byFighter) {
      const demon = fighter instanceof Demon ? fighter : undefined;
      const isRising = demon !== undefined && demon.risen < 1;
      const intact = INTACT_FRACTION[demon?.kind.isHuman ? 'human' : 'demon'];
      const dissolved = MathUtils.smoothstep((demon?.downTicks ?? 0) / FALL_TICKS, intact, 1);
      outline.visible = demon !== undefined && demon.id === outlined && !demon.isDown;
      silhouette.visible = !isRising && !demon?.isDown;
      silhouette.material.color.copy(shading.aura.value).multiplyScalar(0.6 * white);
      // Its shadow has no holes.
      mesh.castShadow = dissolved < 0.5;
      shading.white.value = white;
      shading.dissolved.value = dissolved;
      shading.floor.value = fighter.position.y - (isRising ? 0 : 100);
      shading.flash.value =
        flash * (demon?.kind.yieldsToStillness ? 0.12 : 1) * Math.max(0, 1 - fighter.unhurtTicks / FLASH_TICKS);
    }
  }

  private acquire(fighter: Fighter): Character {
    const figure = this.figures[fighter instanceof Demon ? fighter.name : 'monk'];
    const pooled = this.pool.findIndex((character) => character.figure === figure);
    const character = pooled < 0 ? new Character(figure) : this.pool.splice(pooled, 1)[0];
    character.reset();
    if (!(fighter instanceof Demon)) character.showThroughFigures();
    this.byFighter.set(fighter, character);
    this.root.add(character.root);
    return character;
  }
}
