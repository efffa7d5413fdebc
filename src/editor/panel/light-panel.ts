import type { Object3D } from 'three';
import type { Pane, TabPageApi } from 'tweakpane';
import { entitiesIn, isLightKind, kindOfEntity } from '../../level/entities.js';
import { messageOf } from '../../level/level-error.js';
import { applyLightSettings, type LightSettings, lightSettingsOf } from '../../level/light-settings.js';
import { kindOf } from '../../light/describe.js';
import { isLampKind } from '../../light/light-kind.js';
import { type Exposed, Sun } from '../../light/sun.js';
import { requireNoOthers } from '../../options/checks.js';
import { make } from '../../page/dom.js';
import { chooseFiles, download } from '../../page/files.js';
import { formatNames } from '../../page/format.js';
import { addEntityFields, labelOf, layoutKeyOf } from './entity-fields.js';
import { Fields } from './fields.js';
import { newPane } from './pane.js';
import { SunFields } from './sun-fields.js';

/** For `new LightPanel`. An unknown option throws. */
export interface LightPanelOptions {
  /** Where the panel goes. Default: it floats at the top right of the page. */
  readonly container?: HTMLElement;
  /** Told of each change that the user makes, for a page that draws only when it must. */
  readonly onChange?: () => void;
}

const REFRESH_MILLISECONDS = 250;
const STEPPING_KEY = /^(?:Arrow\w+|Page\w+|Home|End)$/;
/** A list jumps to the entry that begins with what is typed. */
const TYPE_AHEAD_KEY = /^[\p{L}\p{N}]$/u;

/** Keeps from the game whatever the focused list, slider or button answers to. The pane does so for text fields. */
function keepKeysFromGame(panel: HTMLElement): void {
  panel.addEventListener('keydown', (event) => {
    const { key, target } = event;
    const isTypeAhead = target instanceof HTMLSelectElement && TYPE_AHEAD_KEY.test(key);
    if (isTypeAhead || STEPPING_KEY.test(key) || key === ' ' || key === 'Enter') event.stopPropagation();
  });
  // A button or a tick box that was clicked is done with, and gives the keys back.
  panel.addEventListener('click', ({ detail }) => {
    if (detail > 0) setTimeout(() => panel.querySelector<HTMLElement>(':is(button, [type=checkbox]):focus')?.blur());
  });
}

/**
 * Tunes every light of a running scene, in real units. It follows the scene by itself.
 *
 * ```ts
 * const panel = new LightPanel(scene, renderer);
 * ```
 */
export class LightPanel {
  /** The panel's root, which is already in the page. */
  readonly element: HTMLElement;
  private readonly pane: Pane;
  private readonly sunFields: SunFields;
  private readonly lightFields: Fields<TabPageApi>;
  private readonly message = make('p', { className: 'gloam-message', role: 'status' });
  private readonly onChange: () => void;
  private readonly timer: ReturnType<typeof setInterval>;
  private chosen: Object3D | undefined;
  private listed = '';

  /** @param renderer Either kind. It is for the exposure, which presets set too. */
  constructor(
    /** Every light under it is listed, those added later too. */
    readonly scene: Object3D,
    private readonly renderer?: Exposed,
    { container, onChange = () => undefined, ...unknown }: LightPanelOptions = {},
  ) {
    if (scene?.isObject3D !== true || (renderer && !('toneMappingExposure' in renderer)))
      throw new TypeError('LightPanel needs a scene, then the renderer, and then any options.');
    requireNoOthers(unknown, 'container, onChange');
    this.onChange = onChange;
    ({ pane: this.pane, element: this.element } = newPane('Light'));
    keepKeysFromGame(this.element);
    this.element.classList.toggle('gloam-floating', !container);
    const tabs = this.pane.addTab({ pages: [{ title: 'Sun and sky' }, { title: 'Each light' }] });
    const [sunFields, lightFields] = tabs.pages.map((page) => new Fields(page, () => onChange()));
    this.sunFields = new SunFields(sunFields, new Sun(scene, renderer), Boolean(renderer), onChange);
    this.lightFields = lightFields;
    if (!this.lights().some((light) => kindOfEntity(light) === 'directional')) lightFields.folder.selected = true;
    this.pane
      .addButton({ title: 'Save settings' })
      .on('click', () => download('lights.json', `${JSON.stringify(this.settings, null, 2)}\n`));
    this.pane.addButton({ title: 'Load settings' }).on('click', () => this.loadChosenFile());
    this.pane.element.append(this.message);
    (container ?? document.body).append(this.element);
    this.refresh();
    this.timer = setInterval(() => this.visible && this.refresh(), REFRESH_MILLISECONDS);
  }

  /** Default true. A hidden panel stops following the scene until it is shown again. */
  get visible(): boolean {
    return !this.element.hidden;
  }

  set visible(visible: boolean) {
    this.element.hidden = !visible;
    if (visible) this.refresh();
  }

  /** What "Save settings" writes. */
  get settings(): LightSettings {
    return lightSettingsOf(this.scene, this.renderer);
  }

  /** As `applyLightSettings`, and calls `onChange`. Returns the names of the lights that the scene lacks. */
  load(settings: LightSettings | string): string[] {
    const missing = applyLightSettings(this.scene, settings, this.renderer);
    this.refresh();
    this.onChange();
    return missing;
  }

  /** Shows this light's properties. */
  select(light: Object3D): void {
    this.chosen = light;
    this.lightFields.folder.selected = true;
    this.refresh();
  }

  /** Removes the panel from the page. The lights stay as they were tuned. */
  dispose(): void {
    if (!this.element.parentNode) return;
    clearInterval(this.timer);
    this.pane.dispose();
    this.element.remove();
  }

  private lights(): Object3D[] {
    return entitiesIn(this.scene).filter((entity) => isLightKind(kindOfEntity(entity)));
  }

  private refresh(): void {
    const { lightFields: fields } = this;
    this.sunFields.refresh();
    const lights = this.lights();
    if (!lights.includes(this.chosen as Object3D)) {
      const lamps = lights.filter((light) => isLampKind(kindOf(light)));
      this.chosen = lamps.find(({ visible }) => visible) ?? lamps[0] ?? lights[0];
    }
    const choices = lights.map((light, i): [string, string] => [
      String(light.id),
      light.name || `${labelOf(light)} ${i + 1}`,
    ]);
    const listed = JSON.stringify([layoutKeyOf(this.chosen), choices]);
    if (listed === this.listed) {
      fields.refresh();
      return;
    }
    this.listed = listed;
    fields.clear();
    if (!this.chosen) return;
    const choose = (id: string): void => {
      this.chosen = lights.find((light) => String(light.id) === id);
      queueMicrotask(() => this.refresh());
    };
    fields.choice('light', [() => String(this.chosen?.id), choose], choices);
    addEntityFields(fields, this.chosen);
  }

  private async loadChosenFile(): Promise<void> {
    const [file] = (await chooseFiles('.json')).values();
    if (!file) return;
    try {
      const missing = this.load(await file.text());
      this.message.textContent = missing.length > 0 ? `Loaded, but the scene has no ${formatNames(missing)}.` : '';
    } catch (error) {
      this.message.textContent = `${file.name} was not loaded. ${messageOf(error)}`;
    }
  }
}
