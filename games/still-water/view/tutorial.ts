import type { GameEvent } from '../rules/events.js';
import { metresBetween } from '../rules/fighter.js';
import type { Lantern } from '../rules/lantern.js';
import type { Realm } from '../rules/realm.js';
import { STAFF_METRES } from '../rules/skills.js';
import { GLANCES, HINTS, SKILL_WORDS, VERSES } from './story.js';

const HINT_TICKS = 330;
/** A verse shows from one fight to the next, and this long into that. */
const VERSE_TICKS = 150;
/** What is still being got wrong is said again after this long. */
const REMINDER_TICKS = 900;

/** Chooses what to say in one try at a realm. A control is taught while it can be used, until it has been. */
export class Tutorial {
  verse = '';
  hint = '';
  private readonly done = new Set<GameEvent['type']>();
  private readonly saidAtTick = new Map<string, number>();
  private timedHint = { text: '', ticksLeft: 0, applies: (): boolean => false };
  private verseTicksLeft = 0;

  constructor(
    private readonly realm: Realm,
    private readonly isFirstRealm: boolean,
  ) {}

  step(events: readonly GameEvent[]): void {
    const { realm, timedHint } = this;
    timedHint.ticksLeft--;
    for (const event of events) this.onEvent(event);
    this.say(HINTS.heal, () => realm.enemies.some(({ action }) => action === 'still'));
    this.verseTicksLeft = realm.fight ? this.verseTicksLeft - 1 : VERSE_TICKS;
    this.verse = this.verseTicksLeft > 0 ? VERSES[realm.nextShrine.settings.id] : '';
    const { text, ticksLeft, applies } = this.timedHint;
    this.hint = realm.monk.isDown ? '' : ticksLeft > 0 && applies() ? text : this.lesson();
  }

  private lesson(): string {
    const { realm, done } = this;
    const { monk, gladesWon, enemies } = realm;
    const gift = realm.nextShrine.settings.gives;
    if (gift && monk.skills.has(gift) && !done.has(gift)) {
      if (gift !== 'stillness' || monk.focus > 0) return SKILL_WORDS[gift].lesson;
      if (enemies.length > 0) return HINTS.noFocus;
    }
    if (enemies.some(({ name }) => name === 'youth') && !done.has('parry')) return HINTS.parry;
    if (gladesWon > 0) return '';
    const isInReach = ({ position }: Lantern): boolean =>
      metresBetween(position, monk.position) < 7 &&
      metresBetween(position, realm.clampToArena(position.clone())) < STAFF_METRES;
    if (realm.lanterns.some(isInReach) && !done.has('kindle')) return HINTS.lantern;
    if (!this.isFirstRealm) return '';
    return enemies.length > 0 && !done.has('heavyHit')
      ? HINTS.strike
      : done.has('order') || done.has('step')
        ? ''
        : HINTS.walk;
  }

  private onEvent({ type, place, attack }: GameEvent): void {
    const { realm } = this;
    const { monk, enemies, gladesWon } = realm;
    const isFighting = (): boolean => realm.enemies.length > 0;
    // The past self's stillness is not the player's, and stillness with no focus shows nothing of what it does.
    if (type !== 'stillness' || (monk.action === 'still' && monk.focus > 0)) this.done.add(type);
    const struck = type === 'glance' && enemies.find(({ position }) => metresBetween(position, place) < 0.5);
    if (struck) {
      const canAnswer = (): boolean =>
        realm.enemies.some(({ name }) => name === struck.name) && (!struck.kind.yieldsToStillness || monk.focus > 0);
      this.say(GLANCES[struck.name], canAnswer, REMINDER_TICKS);
    }
    if (type === 'stillness')
      this.say(
        HINTS.noFocus,
        () => monk.focus === 0 && realm.enemies.some(({ kind }) => kind.yieldsToStillness),
        HINT_TICKS,
      );
    if (type === 'telegraph' && attack?.spec.shape === 'ring') this.say(HINTS.ring, isFighting);
    if (!this.isFirstRealm || gladesWon > 1) return;
    if (type === 'telegraph' && gladesWon === 0) this.say(HINTS.telegraph, isFighting);
    if (type === 'gladeWon') this.say(HINTS.onward, () => !realm.fight);
  }

  /** @param applies It is said only while this holds. */
  private say(text: string | undefined, applies: () => boolean, againTicks = Number.MAX_VALUE): void {
    if (!text || !applies() || this.realm.ticks - (this.saidAtTick.get(text) ?? -Infinity) < againTicks) return;
    this.saidAtTick.set(text, this.realm.ticks);
    this.timedHint = { text, ticksLeft: HINT_TICKS, applies };
  }
}
