// The things that give power: sockets, pressure plates and photocells.
import type { LightMeter } from 'gloam';
import { type Object3D, Vector3 } from 'three';
import type { Emit } from './events.js';
import { HUES, type Hue, type Part, type Powered, partsIn } from './parts.js';
import { Layer, type Physics } from './physics.js';
import { STEP_METRES } from './player.js';

/** A switch must be pressed or lit this long, or left this long, before it changes. */
const DEBOUNCE_TICKS = 12;
/** A plate feels weight over this fraction of its width, and up to this far above its top. */
const [PLATE_FRACTION, PLATE_REACH_METRES] = [0.7, 0.1];

export interface Switch {
  readonly node: Object3D;
  isOn: boolean;
}

export interface Socket extends Switch, Part<'socket'> {}
export interface Plate extends Switch, Part<'plate'> {}
export interface Photocell extends Switch, Part<'photocell'> {
  lux: number;
}

export class Circuit {
  readonly sockets: Socket[];
  readonly plates: Plate[];
  readonly photocells: Photocell[];
  private readonly byName: Map<string, Switch>;
  private readonly unsettledTicks = new Map<Switch, number>();

  constructor(private readonly scene: Object3D) {
    this.sockets = partsIn(scene, 'socket').map((part) => ({ ...part, isOn: part.settings.isCharged ?? false }));
    this.plates = partsIn(scene, 'plate').map((part) => ({ ...part, isOn: false }));
    this.photocells = partsIn(scene, 'photocell').map((part) => ({
      ...part,
      isOn: part.settings.wantsDark ?? false,
      lux: 0,
    }));
    this.byName = new Map([...this.sockets, ...this.plates, ...this.photocells].map((each) => [each.node.name, each]));
  }

  powers({ needs = [], unless = [] }: Powered): boolean {
    const isOn = (name: string): boolean => {
      const source = this.byName.get(name);
      if (!source) throw new Error(`${this.scene.name} has no socket, plate or photocell named "${name}".`);
      return source.isOn;
    };
    return needs.every(isOn) && !unless.some(isOn);
  }

  /** Returns what puts another of the same chamber as this one is now. */
  snapshot(): (other: Circuit) => void {
    const states = [...this.byName.values()].map(({ isOn }) => isOn);
    return (other) => {
      for (const [i, each] of [...other.byName.values()].entries()) each.isOn = states[i];
    };
  }

  step(physics: Physics, meter: LightMeter, emit: Emit): void {
    for (const plate of this.plates) {
      const { halfMetres } = plate.settings;
      const top = plate.node.getWorldPosition(new Vector3());
      const bears = (layer: number, metres: number): boolean =>
        physics.overlapsBox(top, [halfMetres * PLATE_FRACTION, metres, halfMetres * PLATE_FRACTION], layer);
      this.debounce(
        plate,
        bears(Layer.CRATE, PLATE_REACH_METRES) || bears(Layer.PLAYER, STEP_METRES + PLATE_REACH_METRES),
        emit,
      );
    }
    for (const cell of this.photocells) {
      const [place, { hue }] = [cell.node.getWorldPosition(new Vector3()), cell.settings];
      cell.lux = hue ? excessOf(hue, meter.read(place).rgb) : meter.lux(place);
      this.debounce(cell, cell.lux >= cell.settings.lux !== Boolean(cell.settings.wantsDark), emit);
    }
  }

  private debounce(each: Switch, wanted: boolean, emit: Emit): void {
    const ticks = wanted === each.isOn ? 0 : (this.unsettledTicks.get(each) ?? 0) + 1;
    this.unsettledTicks.set(each, ticks);
    if (ticks < DEBOUNCE_TICKS) return;
    each.isOn = wanted;
    emit(wanted ? 'switchOn' : 'switchOff', each.node);
  }
}

/** How far one primary outshines the other two, so that white light counts for nothing. */
function excessOf(hue: Hue, rgb: readonly number[]): number {
  const own = HUES.indexOf(hue);
  return Math.max(0, rgb[own] - Math.max(rgb[(own + 1) % 3], rgb[(own + 2) % 3]));
}
