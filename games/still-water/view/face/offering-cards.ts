import { type Camera, MathUtils } from 'three';
import type { Actions } from '../../../shared/input/actions.js';
import { byId, element } from '../../../shared/shell/element.js';
import { metresBetween } from '../../rules/fighter.js';
import type { Input } from '../../rules/input.js';
import type { Offering } from '../../rules/offerings.js';
import type { Realm } from '../../rules/realm.js';
import { type Boon, skillOf } from '../../rules/techniques.js';
import { BOON_WORDS } from '../story.js';
import { icon } from './icon.js';
import { onScreen } from './screen.js';
import { SKILL_NAMES } from './words.js';

/** The cards keep this far above the monk's feet and the lotuses'. A thread runs down to each bloom. */
const CLEAR_METRES = { monk: 2.9, lotus: 2.3, bloom: 1.45 };

function cardOf(boon: Boon, held: readonly Boon[]): HTMLElement {
  const replaced = held.find((each) => skillOf(each) === skillOf(boon));
  return element(
    'div',
    'offering',
    icon(boon),
    element('b', '', BOON_WORDS[boon].name),
    element('small', '', SKILL_NAMES[skillOf(boon)]),
    element('p', '', BOON_WORDS[boon].effect),
    replaced ? element('small', 'replaces', `Replaces ${BOON_WORDS[replaced].name}`) : '',
    element('span', 'taken', icon('tick'), 'Taken'),
  );
}

/** Says what a shrine's lotuses hold. The cards hang in one row, so that none can cover another. */
export class OfferingCards {
  /** The part of the screen that the row keeps to. */
  private readonly root = byId('offerings');
  private readonly row = this.root.appendChild(element('div', 'cards'));
  private offerings: readonly Offering[] = [];
  private cards: { offering: Offering; card: HTMLElement; thread: HTMLElement }[] = [];
  private pressed: Offering | undefined;

  constructor(private readonly actions: Pick<Actions, 'device'>) {}

  /** A card stands for its lotus, to the cursor and to a finger. */
  aim(input: Input): Input {
    const { pressed } = this;
    this.pressed = undefined;
    if (pressed) return { point: pressed.position, target: pressed.id, click: true };
    const isPointing = this.actions.device === 'keyboard' && !input.hold && !input.click;
    const pointedAt = isPointing && this.cards.find(({ card }) => card.matches(':hover'));
    return pointedAt ? { ...input, target: pointedAt.offering.id } : input;
  }

  show({ way, fight, monk }: Realm, aimedAt: number | undefined, camera: Camera): void {
    const { offerings, journey } = way;
    const isShown = way.isAtShrine && !fight && !monk.isDown && offerings.length > 0;
    this.root.classList.toggle('shown', isShown);
    if (!isShown) return;
    if (offerings !== this.offerings) this.deal(offerings, journey.boons);
    const [nearest] = offerings.toSorted(
      (a, b) => metresBetween(a.position, monk.position) - metresBetween(b.position, monk.position),
    );
    const aimed = offerings.find(({ id }) => id === aimedAt);
    for (const { offering, card } of this.cards) {
      card.classList.toggle('aimed', offering === aimed);
      card.classList.toggle('open', offering === (aimed ?? nearest));
      card.classList.toggle('chosen', offering.boon === journey.choice);
    }
    const tops = offerings.map(({ position }) => onScreen(position, CLEAR_METRES.lotus, camera));
    const middle = tops.reduce((sum, { x }) => sum + x, 0) / tops.length;
    this.hang(
      middle,
      Math.min(onScreen(monk.position, CLEAR_METRES.monk, camera).y, ...tops.map(({ y }) => y)),
      camera,
    );
  }

  private deal(offerings: readonly Offering[], held: readonly Boon[]): void {
    this.offerings = offerings;
    this.cards = offerings.map((offering) => {
      const card = cardOf(offering.boon, held);
      card.onpointerdown = ({ button }): void => {
        if (button === 0) this.pressed = offering;
      };
      return { offering, card, thread: element('i', 'thread') };
    });
    this.row.replaceChildren(...this.cards.flatMap(({ card, thread }) => [card, thread]));
  }

  /** Puts the middle of the row's foot as near to a place on the page as there is room for. */
  private hang(x: number, y: number, camera: Camera): void {
    const room = this.root.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.row;
    const feet = this.cards.map(({ card }) => card.offsetLeft + card.offsetWidth / 2);
    const left = Math.round(MathUtils.clamp(x - width / 2, room.left, room.right - width));
    const top = Math.round(Math.max(y - height, room.top));
    this.row.style.translate = `${left - room.left}px ${top - room.top}px`;
    for (const [i, { offering, thread }] of this.cards.entries()) {
      const run = onScreen(offering.position, CLEAR_METRES.bloom, camera).sub({ x: left + feet[i], y: top + height });
      Object.assign(thread.style, { left: `${feet[i]}px`, width: `${run.length()}px`, rotate: `${run.angle()}rad` });
    }
  }
}
