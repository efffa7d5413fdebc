import { metresBetween } from '../rules/fighter.js';
import type { Happening } from '../rules/happenings.js';
import type { Realm } from '../rules/realm.js';
import { GLANCES, HINTS, SKILL_WORDS, VERSES } from './story.js';

const HINT_TICKS = 330;
/** A verse shows from one fight to the next, and this long into that. */
const VERSE_TICKS = 150;
/** What is still being got wrong is said again after this long. */
const REMINDER_TICKS = 900;

/** Chooses what to say in one try at a realm. A control is taught until it has been used. */
export class Tutor {
  verse = '';
  hint = '';
  private readonly done = new Set<Happening['type']>();
  private readonly saidAtTick = new Map<string, number>();
  private passing = { text: '', ticksLeft: 0 };
  private verseTicksLeft = 0;

  constructor(
    private readonly realm: Realm,
    private readonly isFirstRealm: boolean,
  ) {}

  step(happenings: readonly Happening[]): void {
    const { realm, passing } = this;
    passing.ticksLeft--;
    for (const happening of happenings) this.notice(happening);
    if (realm.foes.some(({ act }) => act === 'still')) this.say(HINTS.heal);
    this.verseTicksLeft = realm.fight ? this.verseTicksLeft - 1 : VERSE_TICKS;
    this.verse = this.verseTicksLeft > 0 ? VERSES[realm.nextShrine.settings.id] : '';
    this.hint = this.passing.ticksLeft > 0 ? this.passing.text : this.lesson();
  }

  private lesson(): string {
    const { realm, done } = this;
    const { monk, gladesWon, foes } = realm;
    const gift = realm.nextShrine.settings.gives;
    if (gift && monk.skills.has(gift) && !done.has(gift)) return SKILL_WORDS[gift].lesson;
    if (foes.some(({ name }) => name === 'youth') && !done.has('met')) return HINTS.meet;
    if (gladesWon > 0) return '';
    if (realm.lanterns.some(({ position }) => metresBetween(position, monk.position) < 7) && !done.has('kindle'))
      return HINTS.lantern;
    if (!this.isFirstRealm) return '';
    return foes.length > 0 && !done.has('heavyHit') ? HINTS.strike : done.has('order') ? '' : HINTS.walk;
  }

  private notice({ type, place, blow }: Happening): void {
    const { monk, foes, gladesWon } = this.realm;
    // The past self's stillness is not the player's.
    if (type !== 'stillness' || monk.act === 'still') this.done.add(type);
    if (type === 'glance')
      this.say(
        GLANCES[foes.find(({ position }) => metresBetween(position, place) < 0.5)?.name ?? 'ember'],
        REMINDER_TICKS,
      );
    if (type === 'stillness' && monk.focus === 0 && foes.some(({ kind }) => kind.yieldsToStillness))
      this.say(HINTS.noFocus, HINT_TICKS);
    if (type === 'sign' && blow?.plan.shape === 'ring') this.say(HINTS.ring);
    if (!this.isFirstRealm || gladesWon > 1) return;
    if (type === 'sign' && gladesWon === 0) this.say(HINTS.sign);
    if (type === 'gladeWon') this.say(HINTS.onward);
  }

  private say(text: string | undefined, againTicks = Number.MAX_VALUE): void {
    if (!text || this.realm.ticks - (this.saidAtTick.get(text) ?? -Infinity) < againTicks) return;
    this.saidAtTick.set(text, this.realm.ticks);
    this.passing = { text, ticksLeft: HINT_TICKS };
  }
}
