import { sunPresetsIn } from '../../level/light-settings.js';
import type { Sun } from '../../light/sun.js';
import { blendSunLooks } from '../../light/sun-looks.js';
import { MAX_SHADOW_SOFTNESS_DEGREES, type SunLook, setTag, tagsOf } from '../../scene/tags.js';
import { type Access, type Fields, property } from './fields.js';
import { medianLampCandela, presetsFor } from './scene-presets.js';

const AS_OPENED = 'As opened';
const CHOOSE = '';

/** The sun, ambient light, sky and exposure, and the presets to blend between. */
export class SunFields {
  private readonly opened: SunLook;
  private readonly lampCandela: number;
  private readonly blend = { from: CHOOSE, to: 'Dusk', amount: 0, newName: '' };
  /** What "blend" starts from: the chosen preset, or else the look as it was last changed. */
  private start: SunLook;
  private blended = '';
  private presetNames = '';

  constructor(
    private readonly fields: Fields,
    private readonly sun: Sun,
    private readonly hasExposure: boolean,
    private readonly onPresetKept: () => void,
    private readonly level?: { readonly safeLux: number },
  ) {
    this.opened = this.start = sun.look;
    this.lampCandela = medianLampCandela(sun.scene);
    this.refresh();
  }

  refresh(): void {
    this.noticeChanges();
    const names = Object.keys(this.presets());
    if (JSON.stringify(names) === this.presetNames) this.fields.refresh();
    else this.build(names);
  }

  /** A look that has been changed, here or elsewhere, is no longer the preset. */
  private noticeChanges(): void {
    const { look } = this.sun;
    if (JSON.stringify(look) === this.blended) return;
    [this.start, this.blended] = [look, JSON.stringify(look)];
    Object.assign(this.blend, { from: CHOOSE, amount: 0 });
  }

  private presets(): Record<string, SunLook> {
    const builtIn = presetsFor(this.lampCandela, this.level?.safeLux);
    return { [AS_OPENED]: this.opened, ...builtIn, ...sunPresetsIn(this.sun.scene) };
  }

  private build(names: string[]): void {
    const { fields, sun, blend } = this;
    this.presetNames = JSON.stringify(names);
    fields.clear();
    const look = <Key extends keyof SunLook>(key: Key): Access<SunLook[Key]> => [
      () => sun.look[key],
      (value) => sun.set({ [key]: value }),
    ];
    const mix = (changes: Partial<typeof blend>): void => {
      this.noticeChanges();
      const { from, to, amount } = Object.assign(blend, changes);
      const presets = this.presets();
      if ('from' in changes) this.start = presets[from] ?? sun.look;
      if (from !== CHOOSE || amount > 0 || 'amount' in changes)
        sun.set(blendSunLooks(this.start, presets[to] ?? this.start, amount));
      this.blended = JSON.stringify(sun.look);
    };
    fields.choice(
      'preset',
      [() => blend.from, (from) => mix({ from, amount: 0 })],
      [[CHOOSE, 'As it is now'], ...names],
    );
    fields.choice('blend to', [() => blend.to, (to) => mix({ to })], names);
    fields.number('blend', [() => blend.amount, (amount) => mix({ amount })], { min: 0, max: 1 });
    fields.gap();
    fields.number('heading °', look('headingDegrees'), { min: 0, max: 360 }).title =
      'Where the sun stands: 0 is −Z, and 90 is +X';
    fields.number('elevation °', look('elevationDegrees'), { min: -90, max: 90 });
    fields.amount('sun lux', look('lux'), 0.1, 120_000);
    fields.color('sun colour', look('color'));
    fields.kelvin('sun kelvin', look('color'));
    fields.number('softness °', look('softnessDegrees'), { min: 0, max: MAX_SHADOW_SOFTNESS_DEGREES });
    fields.gap();
    fields.amount('sky lux', look('skyLux'), 0.01, 30_000);
    fields.color('sky colour', look('skyColor'));
    fields.color('ground', look('groundColor'));
    fields.amount('ambient lux', look('ambientLux'), 0.01, 30_000);
    fields.color('ambient', look('ambientColor'));
    const [exposure, expose] = look('exposure');
    if (this.hasExposure)
      fields.number('expose stops', [() => Math.log2(exposure()), (stops) => expose(2 ** stops)], {
        min: -20,
        max: 8,
      }).title = 'The exposure. toneMappingExposure is 2 to this power';
    fields.gap();
    fields.row('preset name', property(blend, 'newName'));
    fields.button('Keep as a preset', () => this.keep());
  }

  private keep(): void {
    const { sun, blend } = this;
    const name = blend.newName.trim() || `Look ${Object.keys(sunPresetsIn(sun.scene)).length + 1}`;
    setTag(sun.scene, 'sunPresets', { ...tagsOf(sun.scene).sunPresets, [name]: sun.look });
    Object.assign(blend, { from: name, amount: 0, newName: '' });
    this.start = sun.look;
    this.onPresetKept();
    queueMicrotask(() => this.refresh());
  }
}
