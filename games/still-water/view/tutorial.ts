import type { GameEvent, Guard } from '../rules/events.js';
import { metresBetween } from '../rules/fighter.js';
import type { Fixture } from '../rules/fixture.js';
import type { DemonName } from '../rules/parts.js';
import type { Realm } from '../rules/realm.js';
import { GUARD_WORDS, HINTS, KEEPSAKES, OWN_LESSONS, SKILL_WORDS, UNDERTOW_LESSONS, VERSES } from './story.js';

const HINT_TICKS = 330;
/** A shrine's verse shows while the monk is there, and this long after. One that is found or won shows for its own time. */
const [VERSE_TICKS, FOUND_TICKS] = [120, 600];
/** What can be used is taught from this near. */
const NEAR_METRES = { fixture: 8, sentry: 14 };
/** What is still being got wrong is said again after this long. */
const REMINDER_TICKS = 900;

/** Chooses what to say in one try at a realm. A control is taught while it can be used, until it has been. */
export class Tutorial {
  verse = '';
  hint = '';
  private readonly done = new Set<GameEvent['type']>();
  private readonly saidAtTick = new Map<string, number>();
  private timedHint = { text: '', ticksLeft: 0, applies: (): boolean => false };
  /** The latest blow that did nothing. Its lesson shows until one lands on that kind of demon, or fails for another reason. */
  private glance: Pick<GameEvent, 'guard' | 'demon'> = {};
  private verseTicksLeft = 0;
  private hasWalked = false;
  private found = { verse: '', ticksLeft: 0 };

  constructor(
    private readonly realm: Realm,
    private readonly isFirstRealm: boolean,
  ) {}

  step(events: readonly GameEvent[]): void {
    const { realm, timedHint } = this;
    timedHint.ticksLeft--;
    this.hasWalked ||= realm.monk.action === 'walk';
    for (const event of events) this.onEvent(event);
    const isWatched = (): boolean =>
      realm.enemies.some(
        ({ beat, position }) => beat && metresBetween(position, realm.monk.position) < NEAR_METRES.sentry,
      );
    this.say(HINTS.sentry, isWatched);
    this.say(HINTS.watcher, () => Boolean(realm.fight) && realm.enemies.some(({ gaze }) => gaze));
    this.say(GUARD_WORDS.healing.lesson, () => realm.enemies.some(({ action }) => action === 'still'), HINT_TICKS);
    if (realm.monk.footing === 'water' && this.done.has('dissolve') && timedHint.ticksLeft < 0)
      this.say(HINTS.mire, () => realm.enemies.some(({ kind }) => kind.yieldsToStillness));
    this.verseTicksLeft = realm.way.isAtShrine && !realm.fight ? VERSE_TICKS : this.verseTicksLeft - 1;
    const shrineVerse = this.verseTicksLeft > 0 ? VERSES[realm.way.shrine.settings.id] : '';
    this.verse = this.found.ticksLeft-- > 0 ? this.found.verse : shrineVerse;
    const { text, ticksLeft, applies } = this.timedHint;
    const hint = realm.monk.isDown ? '' : ticksLeft > 0 && applies() ? text : this.lesson();
    this.hint = (realm.monk.techniques.palm.throwMetres < 0 && UNDERTOW_LESSONS[hint]) || hint;
  }

  private lesson(): string {
    const { realm, done } = this;
    const { monk, way, fight, enemies } = realm;
    const gift = way.shrine.settings.gives;
    if (gift && monk.skills.has(gift) && !done.has(gift) && (way.isAtShrine || fight)) {
      if (gift !== 'stillness' || monk.focus > 0) return SKILL_WORDS[gift].lesson;
      if (enemies.length > 0) return HINTS.noFocus;
    }
    const youth = enemies.find(({ name }) => name === 'youth');
    if (youth && youth.health === youth.fullHealth)
      return youth.isLit ? HINTS.parry : (OWN_LESSONS['youth gloom'] ?? '');
    if (way.journey.glades > 0 || way.nextArena?.settings.hours) return '';
    const isInReach = ({ position }: Fixture): boolean =>
      metresBetween(position, monk.position) < NEAR_METRES.fixture && (fight?.arena.contains(position) ?? true);
    if (realm.lanterns.some(isInReach) && !done.has('kindle')) return HINTS.lantern;
    if (realm.mirrors.some(isInReach) && !done.has('gleam')) return HINTS.mirror;
    if (!this.isFirstRealm) return '';
    if (enemies.length > 0 && !done.has('heavyHit'))
      return enemies.every(({ isAlight }) => isAlight) ? HINTS.shade : HINTS.strike;
    if (!done.has('order') && !this.hasWalked) return HINTS.walk;
    return way.isAtShrine && !fight && !done.has('boon') ? HINTS.boon : '';
  }

  private onEvent({ type, attack, guard, demon }: GameEvent): void {
    const { realm } = this;
    const { monk, way } = realm;
    const gladesWon = way.journey.glades;
    const isFighting = (): boolean => Boolean(realm.fight) && realm.enemies.length > 0;
    // The past self's stillness is not the player's, and stillness with no focus shows nothing of what it does.
    if (type !== 'stillness' || (monk.action === 'still' && monk.focus > 0)) this.done.add(type);
    if (type === 'keepsake') {
      const { name, verse } = KEEPSAKES[way.journey.keepsakes.at(-1) as string];
      this.found = { verse: `${name}. ${verse}`, ticksLeft: FOUND_TICKS };
    }
    // The last shrine can be walked past.
    if (type === 'mastery') this.found = { verse: VERSES[way.shrine.settings.id], ticksLeft: FOUND_TICKS };
    if ((type === 'hit' || type === 'heavyHit') && demon === this.glance.demon) this.glance = {};
    if (guard && guard !== 'healing') this.onGlance(guard, demon);
    if (type === 'alarm') {
      const isSeen = (): boolean => realm.enemies.some((enemy) => enemy.guardAgainst('staff') === 'seen');
      this.say(HINTS.called, () => !realm.fight, REMINDER_TICKS);
      this.say(HINTS.seen, () => isFighting() && isSeen(), REMINDER_TICKS);
    }
    if (type === 'roar' && demon === 'fear' && realm.lanterns.some(({ glow }) => glow > 0))
      this.say(HINTS.snuffed, () =>
        realm.enemies.some(({ name, health, fullHealth }) => name === 'fear' && health < fullHealth),
      );
    if (type === 'stillness')
      this.say(
        HINTS.noFocus,
        () => monk.focus === 0 && realm.enemies.some(({ kind }) => kind.yieldsToStillness),
        HINT_TICKS,
      );
    if (type === 'telegraph' && attack?.spec.shape === 'ring') this.say(HINTS.ring, isFighting);
    if (!this.isFirstRealm || gladesWon > 1) return;
    // It waits for the lesson of the shade.
    if (type === 'telegraph' && gladesWon === 0 && this.done.has('hit')) this.say(HINTS.telegraph, isFighting);
    if (type === 'gladeWon') this.say(HINTS.onward, () => !realm.fight);
  }

  private onGlance(guard: Guard, demon: DemonName | undefined): void {
    const { realm } = this;
    const isShaded = (): boolean => realm.mirrors.some((mirror) => mirror.ticksLeft > 0 && mirror.isShaded);
    const isCovered = (): boolean => realm.enemies.some(({ parasol }) => parasol?.isOpen);
    // No advice about a mirror can be followed while a shroud stands over it.
    const isHers = guard === 'parasol' || (['shaded', 'gloom'].includes(guard) && isShaded() && isCovered());
    this.glance = { guard, demon };
    const canAnswer = (): boolean =>
      this.glance.guard === guard &&
      (!demon || realm.enemies.some(({ name }) => name === demon)) &&
      (guard !== 'shaded' || (isShaded() && realm.grieving.length > 0)) &&
      (guard !== 'sorrow' || realm.monk.focus > 0);
    if (isHers) this.say(GUARD_WORDS.parasol.lesson, isCovered, HINT_TICKS);
    else this.say((demon && OWN_LESSONS[`${demon} ${guard}`]) ?? GUARD_WORDS[guard].lesson, canAnswer, REMINDER_TICKS);
  }

  /** @param applies It is said only while this holds. */
  private say(text: string | undefined, applies: () => boolean, againTicks = Number.MAX_VALUE): void {
    if (!text || !applies() || this.realm.ticks - (this.saidAtTick.get(text) ?? -Infinity) < againTicks) return;
    this.saidAtTick.set(text, this.realm.ticks);
    this.timedHint = { text, ticksLeft: HINT_TICKS, applies };
  }
}
