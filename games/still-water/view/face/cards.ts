import { byId, element } from '../../../shared/shell/element.js';
import type { GameEvent } from '../../rules/events.js';
import type { Realm } from '../../rules/realm.js';
import { skillOf } from '../../rules/techniques.js';
import { BOON_WORDS, BOSS_NAMES, KEEPSAKES } from '../story.js';
import { type IconName, icon, KEEPSAKE_ICONS, REALM_SEALS } from './icon.js';
import { PHASE_HOURS, REALM_ORDINALS, SKILL_NAMES } from './words.js';

/** A seal, a few small words and a name, for a while. */
class Card {
  private ticksLeft = 0;

  constructor(
    private readonly target: HTMLElement,
    private readonly ticks: number,
  ) {}

  show(seal: IconName, above: string, name: string): void {
    this.target.replaceChildren(icon(seal, 'seal'), element('small', '', above), element('b', '', name));
    this.target.classList.add('shown');
    this.ticksLeft = this.ticks;
  }

  step(): void {
    if (--this.ticksLeft === 0) this.hide();
  }

  hide(): void {
    this.target.classList.remove('shown');
  }
}

/** Announces the turns of the journey on a banner, and what the monk gains on a slip. */
export class Cards {
  private readonly banner = new Card(byId('card'), 200);
  private readonly slip = new Card(byId('note'), 240);
  private phase: number | undefined;

  clear(): void {
    this.banner.hide();
    this.slip.hide();
    this.phase = undefined;
  }

  hideBanner(): void {
    this.banner.hide();
  }

  announceRealm({ scene }: Realm, stage: number): void {
    this.banner.show(REALM_SEALS[stage], REALM_ORDINALS[stage], scene.name);
  }

  step(events: readonly GameEvent[], realm: Realm): void {
    this.banner.step();
    this.slip.step();
    this.announcePhase(realm);
    const { journey, shrine } = realm.way;
    const [skill, boon, keepsake] = [shrine.settings.gives, journey.choice, journey.keepsakes.at(-1)];
    for (const { type } of events) {
      if (type === 'mastery') this.banner.show('sun', 'You have mastered', realm.scene.name);
      if (type === 'learn' && skill) this.slip.show(skill, 'A skill remembered', SKILL_NAMES[skill]);
      if (type === 'boon' && boon)
        this.slip.show(boon, `A boon for ${SKILL_NAMES[skillOf(boon)]}`, BOON_WORDS[boon].name);
      if (type === 'keepsake' && keepsake)
        this.slip.show(KEEPSAKE_ICONS[keepsake], 'A keepsake: your life is longer', KEEPSAKES[keepsake].name);
    }
  }

  /** No event marks the first phase, or one that is tried again. */
  private announcePhase({ fight }: Realm): void {
    const phase = fight?.arena.settings.hours?.[fight.wave] ? fight.wave : undefined;
    if (fight && phase !== undefined && phase !== this.phase)
      this.banner.show(REALM_SEALS[phase], PHASE_HOURS[phase], BOSS_NAMES[fight.arena.settings.waves[phase][0]] ?? '');
    this.phase = phase;
  }
}
