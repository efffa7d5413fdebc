// The fixed devices that a player works, and so sees close.
import type { BufferGeometry, Group } from 'three';
import type { Spot } from '../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../shared/art/kit.js';
import { Model } from '../../shared/art/model.js';
import { bar, block, bolt, chamfered, decal, hose, lathe, plate, stripes } from '../../shared/art/shapes.js';
import { F } from '../art/finishes.js';
import { M } from './materials.js';
import { addModel } from './painted.js';

export const SOCKET_METRES = 1.35;
export const CRADLE_RIB_RADIANS = [-0.52, 1.57, 3.66];

const SIDES = [-1, 1] as const;
const UP: Triple = [0, 1, 0];

/** A square flange, bolted to the floor. */
function floorFlange(width: number): Model {
  const model = new Model().add(
    F.iron,
    plate(chamfered(width, width, 0.14 * width), 0.05, 0.01)
      .rotateX(Math.PI / 2)
      .translate(0, 0.015, 0),
  );
  for (const x of SIDES)
    for (const z of SIDES) model.add(F.steel, bolt([0.35 * width * x, 0.04, 0.35 * width * z], UP, 0.026));
  return model;
}

/** The two electrodes that a charge hangs between, and the three ribs that hold them apart. Only a charge glows. */
export function cradle(kit: Kit, [x, y, z]: Triple): Kit {
  const half = new Model()
    .add(F.copper, lathe([0, 0.135, 0.02, 0.15, 0.03, 0.175], 8))
    .add(F.iron, lathe([0.06, 0.185, 0.095, 0.195, 0.06, 0.215, 0.085, 0.225, 0.06, 0.245], 10))
    .add(F.yellow, lathe([0, 0.245, 0.075, 0.245, 0.075, 0.285, 0.06, 0.3, 0, 0.3], 10));
  const arm = [0.06, 0.29, 0.17, 0.26, 0.265, 0.11, 0.265, -0.11, 0.17, -0.26, 0.06, -0.29];
  const inner = [0.06, -0.25, 0.15, -0.225, 0.228, -0.095, 0.228, 0.095, 0.15, 0.225, 0.06, 0.25];
  const model = new Model().include(half, (part) => part).include(half, (part) => part.rotateX(Math.PI));
  for (const turn of CRADLE_RIB_RADIANS) model.add(F.yellow, plate([...arm, ...inner], 0.036, 0.008).rotateY(turn));
  return addModel(kit, model, [x, y, z]);
}

/** A cradle on its pillar. Its caption goes at 0.76 m, 0.17 m before and behind its axis. */
export function socketStand(kit: Kit, [x, z]: Spot): Kit {
  const model = floorFlange(0.52)
    .add(
      F.teal,
      plate(chamfered(0.26, 0.24, 0.05), 0.86, 0.012)
        .rotateX(Math.PI / 2)
        .translate(0, 0.47, 0),
    )
    .add(F.teal, lathe([0.1, 0.88, 0.17, 0.93, 0.17, 0.985, 0.155, 1, 0.09, 1.01], 12))
    .add(F.iron, lathe([0.09, 1, 0.09, 1.05, 0.06, 1.06], 12))
    .add(F.yellow, block([0, 0.2, 0], [0.3, 0.14, 0.28], 0.02))
    .add(
      F.rubber,
      hose(
        [
          [0.12, 0.58, 0],
          [0.2, 0.5, -0.02],
          [0.2, 0.2, -0.04],
          [0.22, 0.03, -0.08],
        ],
        0.022,
        6,
        2,
      ),
    );
  const face = new Model()
    .add(F.iron, block([0, 0.76, 0.14], [0.64, 0.17, 0.045], 0.01))
    .add(F.ink, stripes(0.25, 0.09, 3).translate(0, 0.2, 0.143))
    .add(F.iron, block([0, 0.48, 0.12], [0.15, 0.26, 0.02], 0.006))
    .add(
      F.yellow,
      decal([0.025, 0.1, -0.045, -0.015, -0.003, -0.015, -0.025, -0.1, 0.045, 0.02, 0.003, 0.02]).translate(
        0,
        0.48,
        0.134,
      ),
    );
  model.include(face, (part) => part).include(face, (part) => part.rotateY(Math.PI));
  return cradle(addModel(kit, model.grime(0, 0.6), [x, 0, z]), [x, SOCKET_METRES, z]);
}

/** It swings about its origin's X, which is 1.15 m above the floor. */
export function leverArm(name: string): Group {
  const model = new Model()
    .add(F.steel, bar([-0.075, 0, 0], [0.075, 0, 0], 0.022, 8))
    .add(F.red, bar([-0.11, 0.25, 0], [0.11, 0.25, 0], 0.028, 10, 0.008));
  for (const way of SIDES)
    model.add(
      F.yellow,
      plate([-0.035, -0.04, 0.035, -0.04, 0.018, 0.27, -0.018, 0.27], 0.018, 0.004)
        .rotateY(Math.PI / 2)
        .translate(0.058 * way, 0, 0),
    );
  return addModel(new Kit(), model).build(name);
}

/** Its labels go at 0.9 m, 0.125 m to each side in z. */
export function leverStand(kit: Kit, [x, z]: Spot): Kit {
  const quadrant = [-0.11, 0, 0.11, 0, 0.11, 0.1, 0.075, 0.17, 0, 0.2, -0.075, 0.17, -0.11, 0.1];
  const model = floorFlange(0.38)
    .add(
      F.iron,
      bar([0, 0, 0], [0, 0.78, 0], 0.055, 10),
      lathe([0.1, 0.04, 0.055, 0.14], 10),
      lathe([0.055, 0.68, 0.11, 0.76], 10),
    )
    .add(F.teal, block([0, 0.9, 0], [0.6, 0.28, 0.236], 0.025))
    .add(
      F.iron,
      plate(quadrant, 0.08, 0.01)
        .rotateY(Math.PI / 2)
        .translate(0, 1.03, 0),
    )
    .add(
      F.rubber,
      hose(
        [
          [0.2, 0.77, 0],
          [0.18, 0.6, 0],
          [0.08, 0.45, 0],
          [0.075, 0.04, 0],
        ],
        0.016,
        5,
        2,
      ),
    );
  for (const way of SIDES)
    model.add(F.yellow, block([0.19 * way, 1.04, 0], [0.14, 0.016, 0.16], 0.005)).add(
      F.ink,
      stripes(0.12, 0.14, 2)
        .rotateX(-Math.PI / 2)
        .translate(0.19 * way, 1.052, 0),
    );
  return addModel(kit, model.grime(0, 0.6), [x, 0, z]);
}

/** A tape recorder on a surveyor's tripod. Its aerial's tip is 1.61 m up, and 0.15 m along x. */
export function recorder(kit: Kit, [x, y, z]: Triple): Kit {
  const model = new Model()
    .add(F.orange, block([0, 1.14, 0], [0.38, 0.28, 0.15], 0.022))
    .add(F.iron, bar([0, 0.92, 0], [0, 1, 0], 0.055, 8, 0.012))
    .add(
      F.rubber,
      hose(
        [
          [-0.1, 1.27, 0],
          [-0.08, 1.325, 0],
          [0.06, 1.325, 0],
          [0.08, 1.27, 0],
        ],
        0.011,
        5,
        1,
      ),
    )
    .add(F.steel, bar([0.15, 1.27, 0], [0.15, 1.6, 0], 0.005, 4), bar([0.15, 1.27, 0], [0.15, 1.32, 0], 0.014, 6));
  const face = new Model().add(F.rubber, decal(chamfered(0.33, 0.23, 0.015)).translate(0, 1.14, 0.078));
  for (const way of SIDES) {
    const reel = new Model().add(F.white, bar([0, 0, 0], [0, 0, 0.014], 0.066, 14));
    for (let i = 0; i < 3; i++)
      reel.add(
        { color: 0x4a2a18 },
        decal([-0.007, 0.018, 0.007, 0.018, 0.026, 0.05, -0.026, 0.05])
          .translate(0, 0, 0.018)
          .rotateZ(2.094 * i + way),
      );
    face.include(reel, (part) => part.translate(0.08 * way, 1.178, 0.078));
    model.add(F.iron, block([0.185 * way, 1.14, 0], [0.03, 0.2, 0.11], 0.008));
    kit.box(M.warmGlow, [x - 0.08 * way, y + 1.066, z + 0.078 * way], [0.12, 0.04, 0.008]);
  }
  for (let key = 0; key < 3; key++)
    face.add(
      key === 2 ? F.red : F.steel,
      bar([0.04 + 0.042 * key, 1.066, 0.078], [0.04 + 0.042 * key, 1.066, 0.096], 0.016, 6),
    );
  model.include(face, (part) => part).include(face, (part) => part.rotateY(Math.PI));
  const leg = new Model()
    .add(F.yellow, bar([0, 0.94, 0.04], [0, 0.4, 0.16], 0.02, 6))
    .add(F.iron, bar([0, 0.44, 0.151], [0, 0.37, 0.167], 0.027, 6), bar([0, 0.4, 0.16], [0, 0, 0.25], 0.012, 6))
    .add(F.iron, bar([0, 0.52, 0], [0, 0.42, 0.155], 0.007, 4));
  for (let i = 0; i < 3; i++) model.include(leg, (part) => part.rotateY(2.094 * i));
  return addModel(kit, model.grime(0, 0.5), [x, y, z]);
}

/** The drum and yoke of a searchlight, whose lens is at z = −0.32. It turns about its origin, 0.85 m above the floor. */
export function searchlightHead(name: string): Group {
  const fins = [0.06, 0.1, 0.14].flatMap((along) => [
    0.2,
    along,
    0.235,
    along + 0.005,
    0.235,
    along + 0.015,
    0.2,
    along + 0.02,
  ]);
  const drum = new Model()
    .add(F.yellow, lathe([0.19, -0.26, 0.225, -0.25, 0.225, 0.04, 0.2, 0.06], 18))
    .add(
      F.iron,
      lathe([...fins, 0.19, 0.2, 0.12, 0.255, 0, 0.27], 18),
      lathe([0.225, -0.2, 0.24, -0.19, 0.24, -0.15, 0.225, -0.14], 18),
    )
    .add(F.brass, bolt([0, 0.265, 0], UP, 0.04));
  const model = new Model()
    .include(drum, (part) => part.rotateX(Math.PI / 2 - 0.124))
    .add(F.iron, block([0, -0.22, 0], [0.56, 0.04, 0.13], 0.01))
    .add(F.iron, block([0, 0.24, -0.08], [0.02, 0.07, 0.06], 0.005));
  for (const way of SIDES)
    model
      .add(
        F.iron,
        plate([-0.065, -0.24, 0.065, -0.24, 0.045, 0.03, 0, 0.06, -0.045, 0.03], 0.03, 0.007)
          .rotateY(Math.PI / 2)
          .translate(0.27 * way, 0, 0),
      )
      .add(F.steel, bar([0.2 * way, 0, 0], [0.305 * way, 0, 0], 0.032, 6))
      .add(
        F.steel,
        hose(
          [
            [0.2 * way, 0.04, 0.08],
            [0.27 * way, 0.06, 0.2],
            [0.25 * way, 0.08, 0.34],
          ],
          0.013,
          5,
          2,
        ),
      )
      .add(F.red, bar([0.25 * way, 0, 0.34], [0.25 * way, 0.17, 0.36], 0.024, 8, 0.007));
  return addModel(new Kit(), model).build(name);
}

/** The pedestal under a searchlight's head. */
export function searchlightStand(kit: Kit, [x, z]: Spot): Kit {
  const model = floorFlange(0.7)
    .add(F.teal, lathe([0.2, 0.04, 0.2, 0.08, 0.13, 0.14, 0.11, 0.46, 0.18, 0.52], 12))
    .add(F.brass, lathe([0.18, 0.55, 0.2, 0.555, 0.2, 0.595, 0.185, 0.61, 0, 0.61], 16));
  for (let i = 0; i < 4; i++)
    model.add(F.teal, plate([0.1, 0.04, 0.31, 0.04, 0.31, 0.07, 0.1, 0.38], 0.03, 0.006).rotateY((i * Math.PI) / 2));
  return addModel(kit, model.grime(0, 0.5), [x, 0, z]).rod(M.coldGlow, [x, 0.52, z], [x, 0.55, z], 0.17, 12);
}

/** The hooded case and mast of a photocell, whose dial is 0.5 m in radius and 1.7 m up. It faces +Z unless turned. */
export function photocellStand(kit: Kit, [x, z]: Spot, facesRadians: number): Kit {
  const toFront = (shape: BufferGeometry): BufferGeometry => shape.rotateX(Math.PI / 2).translate(0, 1.7, 0);
  const model = new Model()
    .include(floorFlange(0.46), (part) => part.translate(0, 0, -0.12))
    .add(F.iron, bar([0, 0, -0.12], [0, 2.6, -0.12], 0.055), block([0, 1.12, -0.12], [0.3, 0.14, 0.2], 0.02))
    .add(F.yellow, toFront(lathe([0, -0.26, 0.36, -0.26, 0.55, -0.16, 0.55, -0.04], 24)))
    .add(F.iron, toFront(lathe([0.55, -0.06, 0.585, -0.05, 0.585, 0.02, 0.565, 0.04, 0.51, 0.04, 0.49, -0.01], 24)))
    .add(F.teal, block([0, 0.7, -0.12], [0.24, 0.34, 0.2], 0.02));
  for (let i = 0; i < 8; i++) model.add(F.steel, toFront(bolt([0.54, 0.04, 0], UP, 0.018).rotateY((i * Math.PI) / 4)));
  return addModel(kit, model.grime(0, 0.8), [x, 0, z], facesRadians);
}

/** The reel that a work lamp's cable winds on, with its axle along x, 0.55 m up. */
export function cableReel(kit: Kit, [x, z]: Spot): Kit {
  const onAxle = (profile: readonly number[]): BufferGeometry =>
    lathe(profile, 16)
      .rotateZ(-Math.PI / 2)
      .translate(0, 0.55, 0);
  const turns = Array.from({ length: 8 }, (_, i) => [0.27, 0.055 * i - 0.22, 0.295, 0.055 * i - 0.1925]).flat();
  const side = new Model()
    .add(F.yellow, onAxle([0, 0.22, 0.42, 0.22, 0.42, 0.26, 0.38, 0.26, 0.37, 0.24, 0.1, 0.24, 0.08, 0.28, 0, 0.28]))
    .add(
      F.iron,
      plate([-0.4, 0, 0.4, 0, 0.4, 0.06, 0.06, 0.62, -0.06, 0.62, -0.4, 0.06], 0.04, 0.01)
        .rotateY(Math.PI / 2)
        .translate(0.305, 0, 0),
    )
    .add(F.steel, bolt([0.325, 0.55, 0], [1, 0, 0], 0.05), bar([-0.3, 0.05, 0.33], [0.3, 0.05, 0.33], 0.02, 6));
  const model = new Model()
    .add({ color: 0xe86a14 }, onAxle([...turns, 0.27, 0.22]))
    .add(F.steel, bar([0.36, 0.55, 0], [0.36, 0.78, 0.1], 0.015, 6))
    .add(F.red, bar([0.35, 0.78, 0.1], [0.48, 0.78, 0.1], 0.024, 8))
    .include(side, (part) => part)
    .include(side, (part) => part.rotateY(Math.PI));
  return addModel(kit, model.grime(0, 0.5), [x, 0, z]);
}
