import { type Object3D, Vector3 } from 'three';
import { Caption } from '../../shared/frame/caption.js';
import { byId, showCard, showText } from '../../shared/frame/element.js';
import type { Keys } from '../../shared/frame/keys.js';
import type { Chamber } from '../rules/chamber.js';
import type { Deed } from '../rules/grip.js';
import type { Happening } from '../rules/happenings.js';
import type { Journey } from '../rules/journey.js';
import { type Part, partsIn } from '../rules/parts.js';
import { DEED_WORDS, HINTS, LOGS } from './story.js';

const REFUSALS: readonly Deed[] = ['tooFar', 'socketEmpty', 'socketFull', 'gripFull', 'standingOnIt'];
const READING_METRES = 4;
/** A hint stays this long after the player has passed its place, or longer while they stand there. */
const HINT_TICKS = 240;
const LONGEST_HINT_TICKS = 900;
const FOR_AN_EMPTY_GRIP = [HINTS.charge, HINTS.swivel, HINTS.crate];

/** Whether the player could do now what a hint says. */
export function canFollow(hint: string, { vitals, grip }: Chamber): boolean {
  return vitals.health > 0 && !(FOR_AN_EMPTY_GRIP.includes(hint) && (grip.held || grip.chargeFrom));
}

/** The words over the picture. */
export class Hud {
  private readonly deed: Caption;
  private readonly hint: Caption;
  private hints: Part<'hint'>[] = [];
  private passing: { text: string; untilTick: number } | undefined;
  private readonly shownTicks = new Map<string, number>();
  /** It shows for the first moments of a try. */
  private announcement = '';
  private reading: Object3D | undefined;

  constructor(keys: Keys) {
    [this.deed, this.hint] = ['deed', 'hint'].map((id) => new Caption(byId(id), keys));
  }

  enter({ chamber, progress, places }: Journey): void {
    this.hints = partsIn(chamber.level.scene, 'hint');
    this.passing = this.reading = undefined;
    this.announcement = '';
    this.shownTicks.clear();
    showCard(`${progress.stage + 1} of ${places.length}`, chamber.level.scene.name);
  }

  /** No place's hint takes over from it. */
  announce(text: string): void {
    this.announcement = text;
  }

  afterTick({ chamber, progress }: Journey, happenings: readonly Happening[]): void {
    const metresTo = (node: Object3D): number => node.getWorldPosition(new Vector3()).distanceTo(chamber.player.feet);
    const say = (text: string): void => {
      this.passing = { text, untilTick: chamber.ticks + HINT_TICKS };
    };
    for (const { node, settings } of this.hints) {
      const ticks = this.shownTicks.get(settings.id) ?? 0;
      if (metresTo(node) > settings.radiusMetres || ticks > LONGEST_HINT_TICKS) continue;
      this.shownTicks.set(settings.id, ticks + 1);
      say(HINTS[settings.id]);
    }
    const { held, deed } = chamber.grip;
    if (held?.kind === 'load' && held.thing.tautness > 0.98) say('The cable is at its end.');
    if (this.reading && metresTo(this.reading) > READING_METRES) this.reading = undefined;
    for (const { type, node } of happenings) {
      if (type === 'refusal' && deed === 'pull') say('The hood goes no further that way.');
      // A hint has done its work once the Grip has.
      if (type === 'draw' || type === 'lift' || type === 'lever') this.retire();
      if (type !== 'log' || !node) continue;
      this.reading = this.reading === node ? undefined : node;
      [byId('log-heading').textContent, byId('log-text').textContent] = LOGS[node.userData.part.id];
      byId('log-count').textContent = `${progress.logs.length} of ${Object.keys(LOGS).length} logs found`;
    }
  }

  private retire(): void {
    if (this.passing) this.passing.untilTick = 0;
    for (const id of this.shownTicks.keys()) this.shownTicks.set(id, Infinity);
  }

  show({ chamber }: Journey): void {
    const { grip, vitals, ticks } = chamber;
    const deed = vitals.health > 0 ? grip.deed : undefined;
    const { caption = '' } = (grip.target?.thing.settings ?? {}) as { caption?: string };
    const isOpen = deed === 'read' && grip.target?.thing.node === this.reading;
    this.deed.show(isOpen ? '[LeftClick] Close' : deed && DEED_WORDS[deed](caption));
    byId('sight').dataset.aim = !deed ? 'none' : REFUSALS.includes(deed) ? 'refused' : 'ready';
    const hint = this.passing && ticks < this.passing.untilTick ? this.passing.text : '';
    this.hint.show((ticks < HINT_TICKS && this.announcement) || (canFollow(hint, chamber) ? hint : ''));
    byId('log').classList.toggle('shown', this.reading !== undefined);
    byId('danger').classList.toggle('shown', vitals.inDark || vitals.health < 100);
    showText(
      'danger-words',
      vitals.health === 0 ? 'THE DARK TOOK YOU' : vitals.inDark ? 'GET TO THE LIGHT' : 'BREATHE',
    );
    (byId('breath') as HTMLProgressElement).value = vitals.health;
  }
}
