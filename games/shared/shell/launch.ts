import { suitedQuality } from 'gloam/render';
import { parse } from 'valibot';
import { Graphics } from '../graphics/graphics.js';
import { PlayerInput } from '../input/input.js';
import { Sound } from '../sound/sound.js';
import { ControlsPage } from './controls-page.js';
import { byId, element } from './element.js';
import { everyFrame } from './frame-loop.js';
import type { Game, GameDefinition } from './game.js';
import { MenuGamepad } from './menu-gamepad.js';
import { Menus } from './menus.js';
import {
  type CommonSettings,
  changeSetting,
  commonSettings,
  type SettingsOf,
  schemaOf,
  settingsForm,
} from './settings.js';
import { Shell } from './shell.js';
import { Store } from './store.js';

const LEGEND = '{|[PadSouth] Choose   [PadEast] Back|}';
/** The display's rate is not guessed from fewer frames than this. */
const MIN_IDLE_FRAMES = 8;

/** Loads a game into the page and shows its title, or says why it cannot. */
export async function launch<Progress, Own, Running extends Game<Progress>>(
  definition: GameDefinition<Progress, Own, Running>,
): Promise<Shell<Progress, Running> | undefined> {
  const canvas = byId('picture') as HTMLCanvasElement;
  let sound: Sound | undefined;
  const menus = new Menus(() => sound?.click());
  const input = new PlayerInput(definition.id, definition.scheme, canvas, (message) => menus.notify(message));
  const controls = new ControlsPage(menus, input, definition.scheme.looks);
  const menuGamepad = new MenuGamepad(menus, input.actions);
  menus.legend.append(
    input.prompts.spell(LEGEND),
    element('span', 'turn', 'Turn the screen on its side for a wider view.'),
  );
  let idleFrames: number[] | undefined = [];
  everyFrame((seconds) => {
    if (seconds > 0) idleFrames?.push(seconds);
    input.gamepads.poll();
    menuGamepad.update(seconds);
  });
  const say = (...content: (Node | string)[]): void =>
    menus.show({ kind: 'title', heading: definition.title, content });
  const context = canvas.getContext('webgl2', {
    antialias: false,
    depth: false,
    alpha: false,
    powerPreference: 'high-performance',
  });
  if (!context) {
    say(
      'This game needs WebGL2, and this browser does not offer it. Turn on hardware acceleration, or try a current Chrome, Firefox or Safari.',
    );
    return undefined;
  }
  const bar = Object.assign(element('progress'), { ariaLabel: 'Loading', value: 0 });
  say(element('p', 'tagline', definition.tagline), bar);
  try {
    const graphics = new Graphics(canvas, context);
    sound = new Sound(new AudioContext());
    const fields = { ...commonSettings(suitedQuality(graphics.renderer)), ...definition.settings } as SettingsOf<
      CommonSettings & Own
    >;
    const schema = schemaOf(fields);
    const store = new Store(`${definition.id}-settings`, 'choice of settings', schema, (message) =>
      menus.notify(message),
    );
    const settings = { ...(store.read() ?? parse(schema, {})) };
    const form = settingsForm(fields, settings, (change) => {
      changeSetting(store, settings, change);
      apply();
    });
    const services = { graphics, sound, input, settings };
    const apply = (): void => {
      graphics.holdsFrameRate = settings.holdsFrameRate;
      graphics.quality = settings.quality;
      input.gamepads.deadZone = settings.deadZonePercent / 100;
      input.touch.isMirrored = settings.isLeftHanded;
      services.sound.setVolume(settings.volumePercent / 100, settings.musicPercent / 100);
      document.body.classList.toggle('calm', settings.reducesMotion);
      form.refresh();
    };
    apply();
    store.watch(() => {
      Object.assign(settings, store.read());
      apply();
    });
    const game = await definition.load(services, (fraction) => {
      bar.value = fraction;
    });
    // Loading makes some frames late, and none early.
    if (idleFrames.length >= MIN_IDLE_FRAMES) graphics.displaySeconds = idleFrames.reduce((a, b) => Math.min(a, b));
    return new Shell(definition, game, services, menus, { settings: form.element, controls });
  } catch (error) {
    if (typeof WebAssembly === 'undefined' || error instanceof WebAssembly.CompileError)
      say(
        'This game needs WebAssembly, which this browser has turned off. Allow it for this site, or try another browser.',
      );
    else {
      menus.show(undefined);
      (byId('load-failure') as HTMLDialogElement).showModal();
    }
    console.error(error);
    return undefined;
  } finally {
    idleFrames = undefined;
  }
}
