import { type Object3D, Vector3 } from 'three';
import type { Prompts } from '../../shared/input/prompts.js';
import { Caption } from '../../shared/shell/caption.js';
import { byId, showCard, showText } from '../../shared/shell/element.js';
import type { Campaign } from '../rules/campaign.js';
import type { Chamber } from '../rules/chamber.js';
import type { GameEvent } from '../rules/events.js';
import type { Action } from '../rules/grip.js';
import { type Part, partsIn } from '../rules/parts.js';
import { CHAMBER_NAMES } from '../rules/progress.js';
import type { HintBook } from './hint-book.js';
import { LOGS, PROMPTS } from './story/index.js';
import { ACTION_PROMPTS } from './story/prompts.js';

const REFUSALS: readonly Action[] = ['tooFar', 'socketEmpty', 'socketFull', 'gripFull', 'standingOnIt'];
const READING_METRES = 4;
/** A hint stays this long after the player has passed its place, or longer while they stand there. */
const HINT_TICKS = 240;
const MAX_HINT_TICKS = 900;
const CHECKPOINT_TICKS = 180;
const FOR_AN_EMPTY_GRIP = [PROMPTS.charge, PROMPTS.swivel, PROMPTS.crate];

/** Whether the player could do now what a hint says. */
export function canFollow(hint: string, { vitals, grip }: Chamber): boolean {
  return vitals.health > 0 && !(FOR_AN_EMPTY_GRIP.includes(hint) && (grip.held || grip.chargeFrom));
}

/** Whether a press would do anything. */
export function canUse(action: Action | undefined): boolean {
  return action !== undefined && !REFUSALS.includes(action);
}

/** The words over the picture. */
export class Hud {
  private readonly action: Caption;
  private readonly hint: Caption;
  private readonly loading: Caption;
  private checkpointTick = -Infinity;
  private hints: Part<'prompt'>[] = [];
  private timedHint: { text: string; untilTick: number } | undefined;
  private readonly shownTicks = new Map<string, number>();
  /** It shows for the first moments of a try. */
  private announcement = '';
  private reading: Object3D | undefined;

  constructor(
    prompts: Prompts,
    private readonly hintBook: HintBook,
  ) {
    [this.action, this.hint, this.loading] = ['action', 'hint', 'loading'].map((id) => new Caption(byId(id), prompts));
  }

  enter({ chamber, progress }: Campaign): void {
    this.hints = partsIn(chamber.level.scene, 'prompt');
    this.timedHint = this.reading = undefined;
    this.announcement = '';
    this.checkpointTick = -Infinity;
    this.shownTicks.clear();
    showCard(`${progress.stage + 1} of ${CHAMBER_NAMES.length}`, chamber.level.scene.name);
  }

  /** No place's hint takes over from it. */
  announce(text: string): void {
    this.announcement = text;
  }

  afterTick({ chamber, progress }: Campaign, events: readonly GameEvent[]): void {
    const metresTo = (node: Object3D): number => node.getWorldPosition(new Vector3()).distanceTo(chamber.player.feet);
    const say = (text: string): void => {
      this.timedHint = { text, untilTick: chamber.ticks + HINT_TICKS };
    };
    for (const { node, settings } of this.hints) {
      const ticks = this.shownTicks.get(settings.id) ?? 0;
      if (metresTo(node) > settings.radiusMetres || ticks > MAX_HINT_TICKS || !chamber.circuit.powers(settings))
        continue;
      this.shownTicks.set(settings.id, ticks + 1);
      say(PROMPTS[settings.id]);
    }
    const { held, action } = chamber.grip;
    if (held?.kind === 'load' && held.entity.tautness > 0.98) say('The cable is at its end.');
    if (this.reading && metresTo(this.reading) > READING_METRES) this.reading = undefined;
    for (const { type, node } of events) {
      if (type === 'refusal' && action === 'pull') say('The hood goes no further that way.');
      // A hint has done its work once the Grip has.
      if (type === 'draw' || type === 'lift' || type === 'lever') this.retire();
      if (type === 'checkpoint') this.checkpointTick = chamber.ticks;
      if (type !== 'log' || !node) continue;
      this.reading = this.reading === node ? undefined : node;
      [byId('log-heading').textContent, byId('log-text').textContent] = LOGS[node.userData.part.id];
      byId('log-count').textContent = `${progress.logs.length} of ${Object.keys(LOGS).length} logs found`;
    }
  }

  /** It shows behind the menus too. */
  showLoading(isLoading: boolean, isCutOff: boolean): void {
    const words = isCutOff ? 'The chamber has not arrived. Check your connection. Trying again…' : 'Loading…';
    this.loading.show(isLoading ? words : '');
  }

  private retire(): void {
    if (this.timedHint) this.timedHint.untilTick = 0;
    for (const id of this.shownTicks.keys()) this.shownTicks.set(id, Infinity);
  }

  show({ chamber }: Campaign): void {
    const { grip, vitals, ticks } = chamber;
    const action = vitals.health > 0 ? grip.action : undefined;
    const { caption = '' } = (grip.target?.entity.settings ?? {}) as { caption?: string };
    const isOpen = action === 'read' && grip.target?.entity.node === this.reading;
    this.action.show(isOpen ? '[grip] Close' : action && ACTION_PROMPTS[action](caption));
    byId('sight').dataset.aim = !action ? 'none' : canUse(action) ? 'ready' : 'refused';
    const hint = this.timedHint && ticks < this.timedHint.untilTick ? this.timedHint.text : '';
    const taught = (ticks < HINT_TICKS && this.announcement) || (canFollow(hint, chamber) ? hint : '');
    this.hint.show(this.hintBook.caption || taught || this.hintBook.offer);
    byId('checkpoint').classList.toggle('shown', ticks - this.checkpointTick < CHECKPOINT_TICKS);
    byId('log').classList.toggle('shown', this.reading !== undefined);
    byId('danger').classList.toggle('shown', vitals.inDark || vitals.health < 100);
    showText(
      'danger-words',
      vitals.health === 0 ? 'THE DARK TOOK YOU' : vitals.inDark ? 'GET TO THE LIGHT' : 'BREATHE',
    );
    (byId('breath') as HTMLProgressElement).value = vitals.health;
  }
}
