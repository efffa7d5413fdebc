import { Group, MathUtils, type Object3D } from 'three';
import { TICK_SECONDS } from '../../../shared/ticks.js';
import { Demon, FALL_TICKS } from '../../rules/demon.js';
import type { Fighter } from '../../rules/fighter.js';
import type { Realm } from '../../rules/realm.js';
import { type BodyName, buildBodies } from './bodies.js';
import { Figure } from './figure.js';

const FLASH_TICKS = 7;

/** Gives each fighter a figure, and keeps those of the fallen for the next. */
export class Cast {
  readonly root = new Group();
  private readonly bodies = buildBodies();
  private readonly figures = new Map<Fighter, Figure>();
  private readonly spares: Figure[] = [];

  get moved(): Object3D[] {
    return [...this.figures.values()].flatMap(({ moved }) => moved);
  }

  /** @param isSeated Whether the monk sits, whatever the rules have. */
  step({ monk, demons, stopTicks }: Realm, isSeated = false, seconds = TICK_SECONDS): void {
    const fighters = new Set<Fighter>([monk, ...demons]);
    for (const [fighter, figure] of this.figures) {
      if (fighters.has(fighter)) continue;
      this.figures.delete(fighter);
      this.spares.push(figure);
      figure.root.removeFromParent();
    }
    for (const fighter of fighters) {
      const isNew = !this.figures.has(fighter);
      const demon = fighter instanceof Demon ? fighter : undefined;
      const figure = this.figures.get(fighter) ?? this.hire(fighter, demon?.name ?? 'monk');
      // A hit stops the world with the blow at its full reach, so the monk's pose runs on.
      if (stopTicks > 0 && demon && !isNew) continue;
      const flinches = fighter.unhurtTicks < 8 && fighter.act === 'walk' && !demon?.kind.isGreat;
      // The past self does not fall, but kneels, and is the next.
      const act = isSeated ? 'still' : demon?.isDown && demon.kind.isHuman ? 'spent' : flinches ? 'hurt' : fighter.act;
      figure.step(act, fighter.position, isSeated ? 0.5 : fighter.heading, seconds, isNew);
      const whole = demon
        ? MathUtils.smoothstep(demon.risen, -0.1, 0.8) *
          (1 - MathUtils.smoothstep(demon.downTicks, 0.6 * FALL_TICKS, FALL_TICKS + 1))
        : 1;
      figure.root.scale.setScalar(figure.body.scale * whole);
    }
  }

  /** @param white What is drawn as white. */
  show(outlined: number | undefined, white: number, flash: number): void {
    for (const [fighter, { outline, shading }] of this.figures) {
      const demon = fighter instanceof Demon ? fighter : undefined;
      outline.visible = demon !== undefined && demon.id === outlined && !demon.isDown;
      shading.white.value = white;
      shading.flash.value =
        flash * (demon?.kind.yieldsToStillness ? 0.12 : 1) * Math.max(0, 1 - fighter.unhurtTicks / FLASH_TICKS);
      shading.embers.value = demon?.isOpen || fighter.isDown ? 0.12 : 1;
    }
  }

  private hire(fighter: Fighter, name: BodyName): Figure {
    const spare = this.spares.findIndex(({ body }) => body === this.bodies[name]);
    const figure = spare < 0 ? new Figure(this.bodies[name]) : this.spares.splice(spare, 1)[0];
    this.figures.set(fighter, figure);
    this.root.add(figure.root);
    return figure;
  }
}
