import { element } from '../shell/element.js';
import type { Actions } from './actions.js';
import { TOUCH_PLACES } from './controls.js';
import type { ActionDefinition } from './scheme.js';
import { applyDeadZone, splitStick, type Tilt } from './sticks.js';

/** These are the ring's radius in touch.css, and multiples of it. */
const STICK_PIXELS = 48;
const [DEAD_ZONE, RIM_RADII, LEASH_RADII] = [0.12, 1.3, 1.7];
/** Where a drag looks around, the stick has this much of the screen's width. */
const STICK_SHARE = 0.42;
const PAUSE_BUTTON = { text: '', icon: 'M9 6v12M15 6v12' };

interface Finger {
  /** The button under it, or else the stick or a drag. */
  readonly control: string | undefined;
  readonly isStick: boolean;
  /** The stick's centre, or else where it last was. */
  x: number;
  y: number;
}

function touchButton({ text, icon }: NonNullable<ActionDefinition['button']>): HTMLElement {
  const button = element('div', 'touch-button');
  button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg>`;
  button.append(text);
  return button;
}

/** A stick that floats to wherever a thumb lands, a drag to look, and buttons. */
export class TouchControls {
  readonly root = element('div', 'touch');
  private readonly stick = element('div', 'touch-stick', element('div'));
  private readonly buttons = new Map<string, HTMLElement>();
  private readonly vacancies = TOUCH_PLACES.map(() => element('div', 'touch-button vacant'));
  private readonly fingers = new Map<number, Finger>();

  /** @param looks Without it, the whole screen is the stick's. */
  constructor(
    private readonly actions: Actions,
    private readonly canvas: HTMLElement,
    private readonly looks: boolean,
  ) {
    for (const [action, { button }] of Object.entries(actions.bindings.actions))
      if (button) this.buttons.set(action, touchButton(button));
    const pause = Object.assign(touchButton(PAUSE_BUTTON), { role: 'button', ariaLabel: 'Pause' });
    pause.dataset.control = 'TouchPause';
    this.root.append(this.stick, pause, ...this.vacancies, ...this.buttons.values());
    document.body.append(this.root);
    this.layOut();
    addEventListener('pointerdown', (event) => event.pointerType !== 'mouse' && this.onDown(event));
    addEventListener('pointermove', (event) => this.onMove(event));
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, ({ pointerId }) => this.lift(pointerId));
    // Or a tap would click whatever menu it opens, and iOS would zoom or magnify.
    for (const target of [canvas, this.root])
      target.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
  }

  set isMirrored(isMirrored: boolean) {
    this.root.classList.toggle('mirrored', isMirrored);
  }

  /** For a game to hide, or to show a cooldown on. */
  buttonOf(action: string): HTMLElement | undefined {
    return this.buttons.get(action);
  }

  /** Puts the buttons where they are bound. */
  layOut(): void {
    const { bindings } = this.actions;
    for (const [action, button] of this.buttons) [button.dataset.control] = bindings.controlsOf(action, 'touch');
    for (const [i, place] of TOUCH_PLACES.entries())
      Object.assign(this.vacancies[i], { hidden: Boolean(bindings.actionOf(place, 'touch')) }).dataset.control = place;
  }

  releaseAll(): void {
    for (const pointerId of this.fingers.keys()) this.lift(pointerId);
  }

  private onDown(event: PointerEvent): void {
    const { actions, fingers } = this;
    const { pointerId, clientX: x, clientY: y } = event;
    actions.device = 'touch';
    const button = (event.target as Element).closest<HTMLElement>('.touch-button');
    if (!button && !(event.target === this.canvas && actions.isListening)) return;
    event.preventDefault();
    const across = this.root.matches('.mirrored') ? 1 - x / innerWidth : x / innerWidth;
    const isFree = ![...fingers.values()].some(({ isStick }) => isStick);
    const finger = {
      control: button?.dataset.control,
      isStick: !button && isFree && (!this.looks || across < STICK_SHARE),
      x,
      y,
    };
    fingers.set(pointerId, finger);
    if (finger.isStick) this.tiltStick(finger, x, y);
    button?.classList.add('held');
    if (finger.control) actions.report(finger.control, 1);
  }

  /** A thumb that has pressed a button can go on to look. */
  private onMove({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const finger = this.fingers.get(pointerId);
    if (finger?.isStick) this.tiltStick(finger, x, y);
    else if (finger) {
      this.actions.reportLook([x - finger.x, y - finger.y], 'touch');
      Object.assign(finger, { x, y });
    }
  }

  private lift(pointerId: number): void {
    const finger = this.fingers.get(pointerId);
    this.fingers.delete(pointerId);
    if (finger?.isStick) {
      this.reportStick([0, 0]);
      this.stick.classList.remove('held');
    }
    if (!finger?.control) return;
    this.actions.report(finger.control, 0);
    for (const button of this.root.querySelectorAll('.touch-button.held') as NodeListOf<HTMLElement>)
      button.classList.toggle('held', this.actions.isHeld(button.dataset.control ?? ''));
  }

  /** The stick follows a thumb that strays, so that turning back is never a long way. */
  private tiltStick(centre: Finger, x: number, y: number): void {
    const pull = Math.max(0, 1 - (LEASH_RADII * STICK_PIXELS) / Math.hypot(x - centre.x, y - centre.y));
    centre.x += (x - centre.x) * pull;
    centre.y += (y - centre.y) * pull;
    this.stick.classList.add('held');
    this.stick.style.setProperty('--centre', `${centre.x}px ${centre.y}px`);
    this.reportStick([(x - centre.x) / STICK_PIXELS, (y - centre.y) / STICK_PIXELS]);
  }

  private reportStick(radii: Tilt): void {
    const { actions, stick } = this;
    const isPastRim = Math.hypot(...radii) > RIM_RADII && Boolean(actions.bindings.actionOf('TouchStickRim', 'touch'));
    for (const [control, value] of splitStick('TouchStick', applyDeadZone(radii, DEAD_ZONE)))
      actions.report(control, value);
    actions.report('TouchStickRim', Number(isPastRim));
    stick.classList.toggle('past-rim', isPastRim);
    stick.style.setProperty('--knob', radii.map((part) => `${part * STICK_PIXELS}px`).join(' '));
  }
}
