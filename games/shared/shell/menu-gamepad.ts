import type { Actions } from '../input/actions.js';
import type { Menus } from './menus.js';

const [FIRST_REPEAT_SECONDS, REPEAT_SECONDS] = [0.4, 0.11];
const SCROLL_PIXELS_PER_SECOND = 600;
const DIRECTION = /^Pad(?:LeftStick)?(Up|Down|Left|Right)$/;

/** Works the menus by gamepad. Its controls are not the player's to bind, so no binding can shut them out. */
export class MenuGamepad {
  private repeating: { readonly control: string; secondsLeft: number } | undefined;

  constructor(
    private readonly menus: Menus,
    private readonly actions: Actions,
  ) {
    actions.onPress((control) => menus.isOpen && this.press(control));
  }

  /** Call it once a frame. */
  update(seconds: number): void {
    const { menus, actions, repeating } = this;
    if (!menus.isOpen || !actions.isHeld(repeating?.control ?? '')) this.repeating = undefined;
    else if (repeating) {
      repeating.secondsLeft -= seconds;
      if (repeating.secondsLeft <= 0) this.press(repeating.control, REPEAT_SECONDS);
    }
    const scroll = Number(actions.isHeld('PadRightStickDown')) - Number(actions.isHeld('PadRightStickUp'));
    if (scroll) menus.scroll(scroll * SCROLL_PIXELS_PER_SECOND * seconds);
  }

  private press(control: string, secondsLeft = FIRST_REPEAT_SECONDS): boolean {
    const direction = DIRECTION.exec(control)?.[1];
    if (direction) {
      // A stick that is pushed aslant keeps to the way that it went first.
      if (this.repeating && this.repeating.control !== control && this.actions.isHeld(this.repeating.control))
        return true;
      this.repeating = { control, secondsLeft };
      this.menus.move(direction);
    } else if (control === 'PadSouth') this.menus.activate();
    else if (control === 'PadEast') this.menus.back();
    else return false;
    return true;
  }
}
