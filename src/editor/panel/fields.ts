import { Color, MathUtils, type Vector3Like } from 'three';
import type { BindingParams, FolderApi, TabPageApi } from 'tweakpane';
import { colorOfKelvin, KELVIN_RANGE, kelvinOf } from '../../light/kelvin.js';
import { make } from '../../page/dom.js';

/** A value that lives elsewhere. */
export type Access<Value> = [get: () => Value, set: (value: Value) => void];

/** @param isDone False while a slider is still held. */
type OnChange = (label: string, isDone: boolean) => void;

/** Ten thousand times the sun. */
const MAX_AMOUNT = 1e9;

interface Range {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
}

export function property<Holder, Key extends keyof Holder>(holder: Holder, key: Key): Access<Holder[Key]> {
  return [() => holder[key], (value) => Object.assign(holder as object, { [key]: value })];
}

const brief = (value: number): string =>
  String(Math.abs(value) < 1e-9 ? 0 : Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));

/** The rows of one folder. They show the scene as it is, and write to it only when the user changes them. */
export class Fields<Folder extends FolderApi | TabPageApi = FolderApi | TabPageApi> {
  /** Tweakpane writes back what it reads, rounded and held to a slider's range. */
  private isReading = false;
  private rows: { element: HTMLElement; refresh(): void }[] = [];

  constructor(
    readonly folder: Folder,
    private readonly onChange: OnChange,
  ) {}

  /** A row that is being typed in is left alone. */
  refresh(): void {
    const { activeElement } = document;
    const isTypedIn = (element: HTMLElement): boolean =>
      activeElement instanceof HTMLInputElement && activeElement.type === 'text' && element.contains(activeElement);
    this.reading(() => {
      for (const row of this.rows) if (!isTypedIn(row.element)) row.refresh();
    });
  }

  clear(): void {
    for (const child of [...this.folder.children]) child.dispose();
    this.rows = [];
  }

  row<Value>(label: string, [get, set]: Access<Value>, params: BindingParams = {}): HTMLElement {
    const holder = Object.defineProperty({} as { value: Value }, 'value', {
      get,
      set: (value: Value) => this.isReading || set(value),
      enumerable: true,
    });
    const binding = this.reading(() => this.folder.addBinding(holder, 'value', { ...params, label }));
    binding.on('change', ({ last }) => this.isReading || this.changed(label, last));
    binding.element.dataset.field = label;
    for (const input of binding.element.querySelectorAll('input, select')) input.ariaLabel = label;
    this.rows.push(binding);
    return binding.element;
  }

  /** With both `min` and `max` it has a slider. */
  number(label: string, [get, set]: Access<number>, range: Range = {}): HTMLElement {
    const checked = (value: number): unknown => Number.isFinite(value) && set(value);
    return this.row(label, [get, checked], {
      format: brief,
      pointerScale: 0.02,
      keyScale: range.step ?? 0.1,
      ...range,
    });
  }

  /** A number to type, and a slider on which each tenfold step is as long as the next. */
  amount(label: string, [get, set]: Access<number>, minAmount: number, maxAmount: number): HTMLElement {
    const row = this.number(label, [get, (value) => set(Math.min(value, MAX_AMOUNT))], { min: 0 });
    const [min, max] = [minAmount, maxAmount].map(Math.log10);
    const slide = (power: number): void => set(power <= min ? 0 : Number((10 ** power).toPrecision(3)));
    const slider = this.row(`${label} slider`, [() => MathUtils.clamp(Math.log10(get()), min, max), slide], {
      min,
      max,
      keyScale: 0.05,
    });
    slider.classList.add('gloam-bare-slider');
    return row;
  }

  point(label: string, [get, set]: Access<Vector3Like>, range: Range = {}): void {
    const axis = { format: (value: number): string => value.toFixed(2), pointerScale: 0.02, keyScale: 0.1, ...range };
    const checked = (point: Vector3Like): unknown => Number.isFinite(point.x + point.y + point.z) && set(point);
    // Tweakpane changes the object that it has read, part by part, and never sets a new one.
    const live = {} as Vector3Like;
    for (const key of ['x', 'y', 'z'] as const)
      Object.defineProperty(live, key, {
        enumerable: true,
        get: () => get()[key],
        set: (value: number) => this.isReading || value === get()[key] || checked({ ...get(), [key]: value }),
      });
    this.row(label, [() => live, () => undefined], { x: axis, y: axis, z: axis });
  }

  /** Linear in the scene, and shown as a screen's colour. */
  color(label: string, [get, set]: [get: () => readonly number[], set: (color: number[]) => void]): void {
    const brightest = (): number => Math.max(1, ...get());
    const shown = (): string => `#${new Color().fromArray(get().map((part) => part / brightest())).getHexString()}`;
    this.row(label, [shown, (hex) => set(new Color(hex).toArray())]);
  }

  kelvin(label: string, [get, set]: Access<readonly number[]>): void {
    // The temperature that was set stands while the colour does, as working it back out is a little off.
    let known = { kelvin: 0, color: '' };
    const read = (): number => {
      if (known.color !== get().join()) known = { kelvin: kelvinOf(new Color().fromArray(get())), color: get().join() };
      return known.kelvin;
    };
    const write = (kelvin: number): void => {
      set(colorOfKelvin(kelvin).toArray());
      known = { kelvin, color: get().join() };
    };
    this.number(label, [read, write], { ...KELVIN_RANGE, step: 10 });
  }

  choice(
    label: string,
    access: Access<string>,
    choices: readonly (string | [value: string, text: string])[],
  ): HTMLElement {
    const options = choices.map((each) =>
      typeof each === 'string' ? { value: each, text: each } : { value: each[0], text: each[1] },
    );
    return this.row(label, access, { options });
  }

  button(title: string, press: () => unknown): void {
    this.folder.addButton({ title }).on('click', press);
  }

  /** A labelled row of buttons, by their titles. */
  buttons(label: string, presses: Readonly<Record<string, () => unknown>>): void {
    const buttons = Object.entries(presses).map(([title, onclick]) =>
      make('button', { type: 'button', ariaLabel: `${title.replace('…', '')} ${label}`, onclick }, title),
    );
    this.custom(make('div', { className: 'gloam-buttons' }, make('span', {}, label), ...buttons));
  }

  /** Any element as a row. */
  custom(element: HTMLElement, refresh = (): void => undefined): void {
    this.folder.addBlade({ view: 'separator' }).element.replaceChildren(element);
    this.rows.push({ element, refresh });
    refresh();
  }

  gap(): void {
    this.folder.addBlade({ view: 'separator' });
  }

  /** Tells of a change that the user has made. */
  changed(label: string, isDone = true): void {
    this.onChange(label.replace(/ slider$/, ''), isDone);
    queueMicrotask(() => this.refresh());
  }

  private reading<Result>(read: () => Result): Result {
    const before = this.isReading;
    this.isReading = true;
    try {
      return read();
    } finally {
      this.isReading = before;
    }
  }
}
