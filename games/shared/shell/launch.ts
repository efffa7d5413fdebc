import { suitedQuality } from 'gloam/render';
import { parse } from 'valibot';
import { Graphics } from '../graphics/graphics.js';
import { Sound } from '../sound/sound.js';
import { byId, element } from './element.js';
import type { Game, GameDefinition } from './game.js';
import { Keys } from './keys.js';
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

/** Loads a game into the page and shows its title, or says why it cannot. */
export async function launch<Progress, Own, Running extends Game<Progress>>(
  definition: GameDefinition<Progress, Own, Running>,
): Promise<Shell<Progress, Running> | undefined> {
  const canvas = byId('picture') as HTMLCanvasElement;
  let sound: Sound | undefined;
  const menus = new Menus(() => sound?.click());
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
    const services = { graphics, sound, keys: new Keys(canvas), settings };
    const apply = (): void => {
      graphics.quality = settings.quality;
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
    return new Shell(definition, game, services, menus, form.element);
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
  }
}
