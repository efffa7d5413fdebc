import type { Camera } from 'three';
import type { PlayerInput } from '../../shared/input/input.js';
import { Caption } from '../../shared/shell/caption.js';
import { byId } from '../../shared/shell/element.js';
import type { Campaign } from '../rules/campaign.js';
import type { GameEvent } from '../rules/events.js';
import type { Input } from '../rules/input.js';
import type { Realm } from '../rules/realm.js';
import { BossBar } from './face/boss-bar.js';
import { Cards } from './face/cards.js';
import { Glances } from './face/glances.js';
import { OfferingCards } from './face/offering-cards.js';
import { SkillDials } from './face/skill-dials.js';
import { Verse } from './face/verse.js';
import { Vitals } from './face/vitals.js';
import type { Tutorial } from './tutorial.js';

/** The bars and words over the picture. They keep time by ticks, so a pause holds them. */
export class Hud {
  private readonly vitals = new Vitals();
  private readonly boss = new BossBar();
  private readonly cards = new Cards();
  private readonly verse = new Verse();
  private readonly glances = new Glances();
  private readonly offerings: OfferingCards;
  private readonly skills: SkillDials;
  private readonly hint: Caption;

  constructor(
    input: PlayerInput,
    private readonly camera: Camera,
  ) {
    this.offerings = new OfferingCards(input.actions);
    this.skills = new SkillDials(input);
    this.hint = new Caption(byId('hint'), input.prompts);
  }

  enter({ realm, progress }: Campaign, isRetry: boolean): void {
    this.glances.clear();
    this.cards.clear();
    this.vitals.reset();
    if (!isRetry) this.cards.announceRealm(realm, progress.stage);
  }

  /** What the player asks for, once a card that is pointed at or pressed is taken for its lotus. */
  aim(input: Input): Input {
    return this.offerings.aim(input);
  }

  step(events: readonly GameEvent[], realm: Realm): void {
    this.vitals.step(realm.monk);
    this.boss.step(realm);
    this.cards.step(events, realm);
    this.glances.step(events, realm);
  }

  /** @param aimedAt The id of what a strike would go for. */
  show(realm: Realm, { verse, hint }: Pick<Tutorial, 'verse' | 'hint'>, aimedAt: number | undefined): void {
    this.camera.updateMatrixWorld();
    // A lotus must not be taken unread.
    if (realm.way.offerings.some(({ id }) => id === aimedAt)) this.cards.hideBanner();
    // These measure the page, so they come before anything changes it.
    this.offerings.show(realm, aimedAt, this.camera);
    this.glances.show(this.camera);
    this.verse.show(verse);
    this.hint.show(hint);
    this.vitals.show(realm.monk);
    this.skills.show(realm);
    this.boss.show(realm);
  }
}
