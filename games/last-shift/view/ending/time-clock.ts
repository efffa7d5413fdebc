// The time clock on its wall, with the crew's cards. The wall is the plane z = 0, and faces +Z.
import { Model } from '../../../shared/art/model.js';
import { bar, block, bolt, chamfered, decal, hose, lathe, plate, stripes } from '../../../shared/art/shapes.js';
import { stencil } from '../../../shared/art/stencil.js';
import { F } from '../../art/finishes.js';

const CARD = { color: 0xe2d2a8, roughness: 1 };
const STAMP = { color: 0xb01c14, roughness: 1 };
const CREW = ['MARROW', 'QUILL', 'LINDQVIST', 'DUNN', 'ABARA', 'ABARA J.'];
/** The middle of the slot's mouth. */
export const SLOT = { x: 0, y: -0.13, z: 0.2 };

/** 0.12 m by 0.2 m, standing on its origin. */
export function cardModel(name: string): Model {
  const model = new Model()
    .add(CARD, decal([-0.06, 0, 0.06, 0, 0.06, 0.2, -0.048, 0.2, -0.06, 0.188]))
    .add(F.ink, stencil(name, Math.min(0.026, 0.125 / name.length), 1.2).translate(0, 0.174, 0.0005));
  for (const y of [0.15, 0.115, 0.045]) model.add(F.teal, decal(chamfered(0.104, 0.0012, 0)).translate(0, y, 0.0005));
  return model.add(F.ink, stencil('IN 2472 H', 0.012).translate(0, 0.132, 0.0005));
}

/** What the punch leaves on a card. */
export function stampModel(): Model {
  return new Model().add(STAMP, stencil('OUT', 0.04, 1.4).rotateZ(0.09).translate(0, 0.081, 0.001));
}

/** A clock hand that points up from its origin. */
export function handModel(length: number, width: number): Model {
  return new Model().add(F.ink, decal([-width, -0.02, width, -0.02, 0.3 * width, length, -0.3 * width, length]));
}

function rack(model: Model, x: number, label: string, names: readonly string[]): void {
  model
    .add(F.iron, block([x, 0, 0.01], [0.33, 0.62, 0.02], 0.006))
    .add(F.white, stencil(label, 0.05, 1.2).translate(x, 0.255, 0.021));
  for (let i = 0; i < 6; i++) {
    const row = Math.floor(i / 2);
    const [left, y, z] = [x + (i % 2 ? 0.075 : -0.075), 0.01 - 0.15 * row, 0.025 + 0.012 * row];
    model.add(F.teal, block([left, y + 0.025, z], [0.138, 0.06, 0.01], 0.003));
    if (!names[i]) continue;
    const card = cardModel(names[i]).include(stampModel(), (part) => part);
    model.include(card, (part) => part.rotateZ(0.03 * Math.sin(5 * i)).translate(left, y, z - 0.002));
  }
}

export function timeClockModel(): Model {
  const model = new Model()
    .add({ color: 0x56616b, roughness: 0.9 }, block([0, 0, -0.05], [6, 5, 0.06], 0.01))
    .add(
      F.teal,
      plate([-0.17, -0.2, 0.17, -0.2, 0.17, 0.24, 0.1, 0.32, -0.1, 0.32, -0.17, 0.24], 0.14, 0.016).translate(
        0,
        0,
        0.07,
      ),
    )
    .add(
      F.brass,
      lathe([0.13, 0, 0.13, 0.016, 0.122, 0.024, 0.11, 0.024, 0.106, 0.004], 40)
        .rotateX(Math.PI / 2)
        .translate(0, 0.165, 0.14),
    )
    .add(F.white, bar([0, 0.165, 0.14], [0, 0.165, 0.146], 0.11, 32))
    .add(F.iron, block([0, -0.215, 0.125], [0.3, 0.16, 0.25], 0.014), block([0, -0.33, 0.11], [0.24, 0.1, 0.22], 0.01))
    .add(F.brass, block([0, SLOT.y - 0.004, SLOT.z], [0.17, 0.014, 0.04], 0.004))
    .add(F.ink, block([0, SLOT.y, SLOT.z], [0.13, 0.008, 0.01], 0.001))
    .add(F.white, stencil('MERIDIAN ORE', 0.02).translate(0, -0.178, 0.251))
    .add(F.yellow, stripes(0.25, 0.022, 8).translate(0, -0.268, 0.251))
    .add(
      F.rubber,
      hose(
        [
          [0.1, 0.3, 0.04],
          [0.11, 0.42, 0.03],
          [0.2, 0.5, 0.02],
          [0.22, 2, 0.02],
        ],
        0.012,
        8,
        6,
      ),
    );
  for (let x = -2.9; x < 3; x += 0.2)
    model.add({ color: 0x56616b, roughness: 0.9 }, block([x, 0, -0.03], [0.11, 5, 0.05], 0.02));
  for (let hour = 0; hour < 12; hour++)
    model.add(
      F.ink,
      decal(chamfered(hour % 3 ? 0.004 : 0.009, 0.02, 0))
        .translate(0, 0.09, 0)
        .rotateZ((hour * Math.PI) / 6)
        .translate(0, 0.165, 0.147),
    );
  for (const way of [-1, 1])
    for (const y of [0.02, -0.1]) model.add(F.steel, bolt([0.135 * way, y, 0.14], [0, 0, 1], 0.008));
  rack(model, -0.4, 'IN', []);
  rack(model, 0.4, 'OUT', CREW);
  return model;
}

/** The lit words on the clock's front. */
export function shiftSignModel(isOpen: boolean): Model {
  const lamp = { color: isOpen ? 0x58ff9a : 0xffa040, nits: 7 };
  return new Model().add(lamp, stencil(isOpen ? 'SHIFT OPEN' : 'SHIFT CLOSED', 0.025, 1.2).translate(0, -0.222, 0.251));
}
