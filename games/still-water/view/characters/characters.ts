import { Group, MathUtils, type Object3D } from 'three';
import { TICK_SECONDS } from '../../../shared/ticks.js';
import { Demon, FALL_TICKS } from '../../rules/demon.js';
import type { Fighter } from '../../rules/fighter.js';
import type { Realm } from '../../rules/realm.js';
import { type BodyName, buildBodies } from './bodies.js';
import { Character } from './character.js';

const FLASH_TICKS = 7;

/** Gives each fighter a character, and keeps those of the fallen for the next. */
export class Characters {
  readonly root = new Group();
  private readonly bodies = buildBodies();
  private readonly byFighter = new Map<Fighter, Character>();
  private readonly pool: Character[] = [];

  get moved(): Object3D[] {
    return [...this.byFighter.values()].flatMap(({ moved }) => moved);
  }

  /** @param isSeated Whether the monk sits, whatever the rules have. */
  step({ monk, demons, hitStopTicks }: Realm, isSeated = false, seconds = TICK_SECONDS): void {
    const fighters = new Set<Fighter>([monk, ...demons]);
    for (const [fighter, character] of this.byFighter) {
      if (fighters.has(fighter)) continue;
      this.byFighter.delete(fighter);
      this.pool.push(character);
      character.root.removeFromParent();
    }
    for (const fighter of fighters) {
      const isNew = !this.byFighter.has(fighter);
      const demon = fighter instanceof Demon ? fighter : undefined;
      const character = this.byFighter.get(fighter) ?? this.acquire(fighter, demon?.name ?? 'monk');
      // A hit stops the world with the attack at its full reach, so the monk's pose runs on.
      if (hitStopTicks > 0 && demon && !isNew) continue;
      const flinches = fighter.unhurtTicks < 8 && fighter.action === 'walk' && !demon?.kind.isBoss;
      // The past self does not fall, but kneels, and is the next.
      const action = isSeated
        ? 'still'
        : demon?.isDown && demon.kind.isHuman
          ? 'spent'
          : flinches
            ? 'hurt'
            : fighter.action;
      character.step(action, fighter.position, isSeated ? 0.5 : fighter.heading, seconds, isNew);
      const whole = demon
        ? MathUtils.smoothstep(demon.risen, -0.1, 0.8) *
          (1 - MathUtils.smoothstep(demon.downTicks, 0.6 * FALL_TICKS, FALL_TICKS + 1))
        : 1;
      character.root.scale.setScalar(character.body.scale * whole);
    }
  }

  /** @param white What is drawn as white. */
  show(outlined: number | undefined, white: number, flash: number): void {
    for (const [fighter, { outline, shading }] of this.byFighter) {
      const demon = fighter instanceof Demon ? fighter : undefined;
      outline.visible = demon !== undefined && demon.id === outlined && !demon.isDown;
      shading.white.value = white;
      shading.flash.value =
        flash * (demon?.kind.yieldsToStillness ? 0.12 : 1) * Math.max(0, 1 - fighter.unhurtTicks / FLASH_TICKS);
      shading.embers.value = demon?.isVulnerable || fighter.isDown ? 0.12 : 1;
    }
  }

  private acquire(fighter: Fighter, name: BodyName): Character {
    const pooled = this.pool.findIndex(({ body }) => body === this.bodies[name]);
    const character = pooled < 0 ? new Character(this.bodies[name]) : this.pool.splice(pooled, 1)[0];
    this.byFighter.set(fighter, character);
    this.root.add(character.root);
    return character;
  }
}
