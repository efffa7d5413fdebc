import { Store } from '../shell/store.js';
import { Actions } from './actions.js';
import { Bindings, overridesSchema } from './bindings.js';
import { Gamepads } from './gamepads.js';
import { listenToKeyboard } from './keyboard.js';
import { Prompts } from './prompts.js';
import { type Scheme, SHELL_ACTIONS } from './scheme.js';
import { TouchControls } from './touch.js';

/** A page's devices, joined to a game's actions by the player's stored bindings. */
export class PlayerInput {
  readonly actions: Actions;
  readonly prompts: Prompts;
  readonly gamepads: Gamepads;
  readonly touch: TouchControls;
  private readonly bindings: Bindings;
  private readonly store: Store<Bindings['overrides']>;

  /** @param id What the game's things are stored under. */
  constructor(id: string, scheme: Scheme, canvas: HTMLElement, notify: (message: string) => void) {
    const definitions = { ...scheme.actions, ...SHELL_ACTIONS };
    this.store = new Store(`${id}-bindings`, 'choice of controls', overridesSchema(definitions), notify);
    this.bindings = new Bindings(definitions, this.store.read());
    this.actions = new Actions(this.bindings, matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
    this.prompts = new Prompts(this.actions);
    this.touch = new TouchControls(this.actions, canvas, scheme.looks);
    this.gamepads = new Gamepads(this.actions);
    this.gamepads.onSwap = (padId): void => this.prompts.usePad(padId);
    this.gamepads.onUnknown = (): void =>
      notify('This browser does not know that gamepad’s layout. Try its XInput mode, or another browser.');
    listenToKeyboard(this.actions, canvas, scheme.looks);
    this.store.watch(() => {
      this.bindings.overrides = this.store.read() ?? {};
      this.show();
    });
  }

  /** Changes the bindings as they are stored, which another tab may have done too. */
  rebind<Result>(change: (bindings: Bindings) => Result): Result {
    const { bindings, store } = this;
    bindings.overrides = store.read() ?? bindings.overrides;
    const result = change(bindings);
    store.write(bindings.overrides);
    this.show();
    return result;
  }

  /** Hands the controls to the game or to the menus, with nothing left pressed. A gamepad tells for itself. */
  listen(isListening: boolean): void {
    this.actions.isListening = isListening;
    this.touch.releaseAll();
    this.actions.release('keyboard');
    this.actions.endTick();
  }

  private show(): void {
    this.touch.layOut();
    this.prompts.refresh();
  }
}
