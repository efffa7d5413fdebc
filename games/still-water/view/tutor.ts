import { metresBetween } from '../rules/fighter.js';
import type { Happening } from '../rules/happenings.js';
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
export class Tutor {
  verse = '';
  hint = '';
  private readonly done = new Set<Happening['type']>();
  private readonly saidAtTick = new Map<string, number>();
  private passing = { text: '', ticksLeft: 0, applies: (): boolean => false };
  private verseTicksLeft = 0;

  constructor(
    private readonly realm: Realm,
    private readonly isFirstRealm: boolean,
  ) {}

  step(happenings: readonly Happening[]): void {
    const { realm, passing } = this;
    passing.ticksLeft--;
    for (const happening of happenings) this.notice(happening);
    this.say(HINTS.heal, () => realm.foes.some(({ act }) => act === 'still'));
    this.verseTicksLeft = realm.fight ? this.verseTicksLeft - 1 : VERSE_TICKS;
    this.verse = this.verseTicksLeft > 0 ? VERSES[realm.nextShrine.settings.id] : '';
    const { text, ticksLeft, applies } = this.passing;
    this.hint = realm.monk.isDown ? '' : ticksLeft > 0 && applies() ? text : this.lesson();
  }

  private lesson(): string {
    const { realm, done } = this;
    const { monk, gladesWon, foes } = realm;
    const gift = realm.nextShrine.settings.gives;
    if (gift && monk.skills.has(gift) && !done.has(gift)) {
      if (gift !== 'stillness' || monk.focus > 0) return SKILL_WORDS[gift].lesson;
      if (foes.length > 0) return HINTS.noFocus;
    }
    if (foes.some(({ name }) => name === 'youth') && !done.has('met')) return HINTS.meet;
    if (gladesWon > 0) return '';
    const isInReach = ({ position }: Lantern): boolean =>
      metresBetween(position, monk.position) < 7 &&
      metresBetween(position, realm.withinWard(position.clone())) < STAFF_METRES;
    if (realm.lanterns.some(isInReach) && !done.has('kindle')) return HINTS.lantern;
    if (!this.isFirstRealm) return '';
    return foes.length > 0 && !done.has('heavyHit') ? HINTS.strike : done.has('order') ? '' : HINTS.walk;
  }

  private notice({ type, place, blow }: Happening): void {
    const { realm } = this;
    const { monk, foes, gladesWon } = realm;
    const isFighting = (): boolean => realm.foes.length > 0;
    // The past self's stillness is not the player's, and stillness with no focus shows nothing of what it does.
    if (type !== 'stillness' || (monk.act === 'still' && monk.focus > 0)) this.done.add(type);
    const struck = type === 'glance' && foes.find(({ position }) => metresBetween(position, place) < 0.5);
    if (struck) {
      const canAnswer = (): boolean =>
        realm.foes.some(({ name }) => name === struck.name) && (!struck.kind.yieldsToStillness || monk.focus > 0);
      this.say(GLANCES[struck.name], canAnswer, REMINDER_TICKS);
    }
    if (type === 'stillness')
      this.say(
        HINTS.noFocus,
        () => monk.focus === 0 && realm.foes.some(({ kind }) => kind.yieldsToStillness),
        HINT_TICKS,
      );
    if (type === 'sign' && blow?.plan.shape === 'ring') this.say(HINTS.ring, isFighting);
    if (!this.isFirstRealm || gladesWon > 1) return;
    if (type === 'sign' && gladesWon === 0) this.say(HINTS.sign, isFighting);
    if (type === 'gladeWon') this.say(HINTS.onward, () => !realm.fight);
  }

  /** @param applies It is said only while this holds. */
  private say(text: string | undefined, applies: () => boolean, againTicks = Number.MAX_VALUE): void {
    if (!text || !applies() || this.realm.ticks - (this.saidAtTick.get(text) ?? -Infinity) < againTicks) return;
    this.saidAtTick.set(text, this.realm.ticks);
    this.passing = { text, ticksLeft: HINT_TICKS, applies };
  }
}
