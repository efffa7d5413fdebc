// The Grip and the arm that wears it, in metres. It points along −Z, and is seen from behind, above and to its left.
import {
  type BufferGeometry,
  CapsuleGeometry,
  CatmullRomCurve3,
  SphereGeometry,
  TorusGeometry,
  TubeGeometry,
  Vector3,
} from 'three';
import type { Triple } from '../../../shared/art/kit.js';
import { Model } from '../../../shared/art/model.js';
import { aimed, bar, block, bolt, chamfered, decal, hose, lathe, plate, stripes } from '../../../shared/art/shapes.js';
import { stencil } from '../../../shared/art/stencil.js';
import { F } from '../../art/finishes.js';

export const DIAL_RADIUS_METRES = 0.054;
/** The middle of the chamber that holds a charge. */
export const CHAMBER: Triple = [0, 0, -0.135];
/** A jaw's two hinges: on the hub, from the tool's axis, and the knuckle, from that. */
export const [JAW_HINGE, JAW_KNUCKLE]: Triple[] = [
  [0, 0.04, -0.245],
  [0, 0.036, -0.066],
];
export const THUMB_ROOT: Triple = [-0.026, -0.016, 0.128];

const SIDES = [-1, 1] as const;
const CANVAS = { color: 0x77766a, worn: 0x98968a, roughness: 0.75 };
const PAD = { color: 0x33302e, worn: 0x55504a, roughness: 0.85 };
const SLEEVE = { color: 0xa8481f, roughness: 1 };
const TAPE = { color: 0xcfc4a6, roughness: 0.9 };
/** It glows only as far as the Grip is live. */
const LIVE = { color: 0x55ccff, nits: 16, roughness: 0.2 };

/** Turned about the tool's axis, from radius, distance forward, radius, distance forward… */
const barrel = (profile: readonly number[], sides = 24): BufferGeometry => lathe(profile, sides).rotateX(-Math.PI / 2);
/** Cut from an outline of distance forward, height, distance forward, height… */
const cheek = (outline: readonly number[], thickness: number, bevel: number, x = 0): BufferGeometry =>
  plate(outline, thickness, bevel)
    .rotateY(Math.PI / 2)
    .translate(x, 0, 0);
const onLeft = (geometry: BufferGeometry, place: Triple): BufferGeometry =>
  geometry.rotateY(-Math.PI / 2).translate(...place);
const pin = (halfLength: number, y: number, z: number, radius: number): BufferGeometry =>
  bar([-halfLength, y, z], [halfLength, y, z], radius, 10, 0.25 * radius);

function limb(from: Triple, to: Triple, radius: number): BufferGeometry {
  const length = new Vector3(...from).distanceTo(new Vector3(...to));
  return aimed(new CapsuleGeometry(radius, length, 3, 10).translate(0, length / 2, 0), from, to);
}

function housing(model: Model): void {
  const side = [-0.03, -0.05, 0.045, -0.05, 0.088, -0.03, 0.088, 0.034, 0.07, 0.048, -0.012, 0.048, -0.03, 0.03];
  model
    .add(F.yellow, cheek(side, 0.098, 0.009))
    .add(F.iron, block([0, 0, 0.034], [0.078, 0.078, 0.016], 0.005))
    .add(F.ink, onLeft(stencil('No.7', 0.029, 1.35), [-0.0494, 0.006, -0.029]))
    .add(F.ink, onLeft(stripes(0.07, 0.012, 5), [-0.0494, -0.032, -0.012]))
    .add(F.iron, block([0, 0.048, -0.04], [0.056, 0.008, 0.066], 0.002));
  for (let i = 0; i < 5; i++) model.add(F.steel, block([0, 0.053, -0.064 + 0.011 * i], [0.046, 0.009, 0.004], 0.001));
  for (const [y, z] of [
    [0.031, 0.006],
    [0.031, -0.066],
    [-0.02, -0.072],
  ])
    model.add(F.steel, bolt([-0.049, y, z], [-1, 0, 0], 0.0042));
  // The frame runs back over and under the fist, to a cuff round the forearm.
  model
    .add(F.iron, cheek([0, 0.028, 0, 0.046, -0.11, 0.046, -0.2, 0.022, -0.2, 0.006, -0.11, 0.031], 0.03, 0.004, 0.008))
    .add(
      F.iron,
      cheek([0.02, -0.04, -0.005, -0.04, -0.04, -0.088, -0.2, -0.088, -0.2, -0.102, -0.03, -0.102], 0.03, 0.004),
    )
    .add(F.rubber, bar([0, -0.09, 0.086], [0, 0.034, 0.078], 0.015, 10));
  const cable: Triple[] = [
    [-0.028, -0.045, -0.19],
    [-0.04, -0.075, -0.15],
    [-0.05, -0.092, -0.07],
    [-0.044, -0.07, -0.02],
    [-0.03, -0.045, -0.01],
  ];
  model
    .add(F.red, hose(cable, 0.0055, 8, 5))
    .add(
      F.rubber,
      hose(
        cable.map(([x, y, z], i): Triple => [x + 0.01, y - (i % 4 ? 0.012 : 0), z]),
        0.004,
        6,
        5,
      ),
    )
    .add(TAPE, bar([-0.042, -0.092, -0.112], [-0.044, -0.096, -0.092], 0.0135, 8));
}

/** An open cage between two flanges, with an electrode at each end. */
function chamber(model: Model): void {
  const flange = (at: number): number[] => [
    0,
    at,
    0.05,
    at,
    0.054,
    at + 0.003,
    0.054,
    at + 0.011,
    0.05,
    at + 0.014,
    0,
    at + 0.014,
  ];
  model
    .add(F.iron, barrel(flange(0.084)), barrel(flange(0.172)))
    .add(
      F.white,
      barrel([0.026, 0.098, 0.026, 0.103, 0.016, 0.107, 0, 0.107], 16),
      barrel([0, 0.163, 0.016, 0.163, 0.026, 0.167, 0.026, 0.172], 16),
    )
    .add(F.copper, barrel([0.008, 0.107, 0.003, 0.117, 0, 0.118], 8), barrel([0, 0.152, 0.003, 0.153, 0.008, 0.163], 8))
    .add(LIVE, ...[-0.099, -0.171].map((z) => new TorusGeometry(0.034, 0.002, 5, 24).translate(0, 0, z)))
    // A shield on the far side, for the charge to be seen against.
    .add(
      F.iron,
      lathe([0.046, 0.17, 0.046, 0.098, 0.05, 0.098, 0.05, 0.17], 12, 3)
        .rotateY(0.9)
        .rotateX(-Math.PI / 2),
    );
  for (const turn of [1.5, 3.1, 4.2, 5.6]) {
    const [x, y] = [0.044 * Math.cos(turn), 0.044 * Math.sin(turn)];
    model
      .add(F.steel, bar([x, y, -0.09], [x, y, -0.18], 0.0034, 8))
      .add(F.brass, bolt([x, y, -0.172], [0, 0, 1], 0.006));
  }
}

function coil(model: Model): void {
  const turns = Array.from(
    { length: 8 * 10 + 1 },
    (_, i) =>
      new Vector3(0.041 * Math.cos(0.2 * Math.PI * i), 0.041 * Math.sin(0.2 * Math.PI * i), -0.186 - 0.00056 * i),
  );
  model
    .add(F.rubber, barrel([0.038, 0.186, 0.038, 0.235]))
    .add(F.copper, new TubeGeometry(new CatmullRomCurve3(turns), 160, 0.0026, 5));
}

function arm(model: Model): void {
  model.add(CANVAS, new SphereGeometry(1, 16, 12).scale(0.031, 0.052, 0.055).translate(0.014, -0.028, 0.11));
  for (let finger = 0; finger < 4; finger++) {
    const [y, z, radius] = [0.003 - 0.0225 * finger, 0.003 * finger, 0.0122 - 0.0005 * finger];
    const joints: Triple[] = [
      [0.028, y, 0.085 + z],
      [0.004, y, 0.054 + z],
      [-0.025, y, 0.064 + z],
      [-0.029, y - 0.002, 0.09 + z / 2],
    ];
    for (let i = 0; i < 3; i++)
      model.add(i === 2 ? PAD : CANVAS, limb(joints[i], joints[i + 1], radius * (i === 2 ? 0.9 : 1)));
    model.add(CANVAS, limb(joints[2], [-0.027, y - 0.001, 0.074 + z], radius * 1.02));
  }
  const folds = Array.from({ length: 26 }, (_, i) => [
    0.047 + 0.0007 * i + 0.003 * Math.sin(1.9 * i) * Math.sin(0.7 * i),
    0.085 + 0.011 * i,
  ]).flat();
  const forearm = new Model()
    .add(CANVAS, lathe([0.03, -0.02, 0.034, 0, 0.032, 0.006, 0.036, 0.013, 0.034, 0.02, 0.043, 0.04], 20))
    .add(F.yellow, lathe([0.03, 0.034, 0.046, 0.034, 0.05, 0.038, 0.052, 0.072, 0.049, 0.076, 0.04, 0.076], 20))
    .add(PAD, lathe([0.05, 0.046, 0.054, 0.047, 0.055, 0.063, 0.05, 0.064], 20))
    .add(F.steel, block([-0.055, 0.055, 0], [0.006, 0.024, 0.026], 0.0015).rotateY(-0.5))
    .add(SLEEVE, lathe([0.04, 0.07, ...folds], 20));
  model.include(forearm, (part) => aimed(part, [0.01, -0.032, 0.15], [0.06, -0.06, 0.45]));
}

/** All that does not move. */
export function bodyModel(): Model {
  const model = new Model();
  for (const addPart of [housing, chamber, coil, arm]) addPart(model);
  return model.add(F.iron, bar([0.02, 0.04, 0.01], [0.038, 0.08, 0.014], 0.012, 10));
}

/** About `THUMB_ROOT`. It rests on the trigger. */
export function thumbModel(): Model {
  return new Model()
    .add(
      CANVAS,
      limb([0.014, -0.014, 0.014], [-0.002, 0.014, -0.012], 0.019),
      limb([-0.002, 0.014, -0.012], [-0.006, 0.034, -0.038], 0.0138),
    )
    .add(CANVAS, limb([-0.006, 0.034, -0.038], [0, 0.037, -0.064], 0.0125))
    .add(PAD, limb([-0.006, 0.0345, -0.042], [0, 0.037, -0.064], 0.0134));
}

/** The hub that the jaws hinge on, which turns about the tool's axis. */
export function hubModel(): Model {
  const model = new Model()
    .add(F.yellow, barrel([0, 0.232, 0.045, 0.232, 0.049, 0.236, 0.049, 0.25, 0.034, 0.266, 0, 0.266]))
    .add(F.steel, barrel([0.018, 0.266, 0.014, 0.29, 0.006, 0.294], 12))
    .add(LIVE, barrel([0.006, 0.294, 0.005, 0.304, 0, 0.31], 8));
  for (let i = 0; i < 3; i++) {
    const lug = new Model()
      .add(
        F.iron,
        ...SIDES.map((way) =>
          cheek([0.228, 0.03, 0.264, 0.03, 0.258, 0.054, 0.238, 0.058], 0.005, 0.0012, 0.0135 * way),
        ),
      )
      .add(F.steel, pin(0.019, 0.046, -0.247, 0.005));
    model.include(lug, (part) => part.rotateZ((2 * Math.PI * i) / 3));
  }
  return model;
}

/** About `JAW_HINGE`. */
export function jawModel(): Model {
  const [, y, z] = JAW_KNUCKLE;
  return new Model()
    .add(
      F.yellow,
      cheek([-0.008, -0.004, 0.012, -0.008, 0.074, 0.027, 0.074, 0.042, 0.058, 0.047, -0.004, 0.016], 0.021, 0.0032),
    )
    .add(F.steel, pin(0.0145, y, z, 0.0062), bar([0, 0.02, -0.004], [0, 0.052, -0.06], 0.0022, 6))
    .add(F.iron, bar([0, 0.016, 0.003], [0, 0.036, -0.032], 0.0048, 8, 0.001));
}

/** About `JAW_KNUCKLE`. */
export function jawTipModel(): Model {
  const teeth = [0.066, -0.031, 0.056, -0.02, 0.052, -0.025, 0.043, -0.014, 0.038, -0.019, 0.03, -0.009];
  return new Model()
    .add(
      F.iron,
      cheek([...teeth, -0.004, -0.008, -0.008, 0.018, 0.004, 0.011, 0.044, 0.004, 0.072, -0.02], 0.012, 0.0016),
    )
    .add(LIVE, pin(0.0072, -0.021, -0.066, 0.0036), pin(0.0066, -0.002, -0.03, 0.002));
}

/** The meter's case, behind a face at z = 0. */
export function dialCaseModel(): Model {
  const r = DIAL_RADIUS_METRES;
  const model = new Model()
    .add(F.iron, lathe([0, -0.03, r - 0.01, -0.03, r + 0.004, -0.018, r + 0.004, -0.003], 32).rotateX(Math.PI / 2))
    .add(
      F.brass,
      lathe(
        [r, -0.004, r + 0.0075, -0.004, r + 0.0075, 0.003, r + 0.005, 0.006, r + 0.001, 0.006, r - 0.001, -0.001],
        40,
      ).rotateX(Math.PI / 2),
    );
  for (const turn of [0.9, 2.5, -0.9, -2.5])
    model
      .add(
        F.iron,
        plate(chamfered(0.015, 0.012, 0.003), 0.016, 0.0015)
          .translate(0, r + 0.007, 0)
          .rotateZ(turn),
      )
      .add(F.steel, bolt([0, r + 0.007, 0.008], [0, 0, 1], 0.003).rotateZ(turn));
  return model;
}

/** It points up. It rides the rim, to leave the figure clear. */
export function needleModel(): Model {
  const outline = (margin: number): number[] =>
    [-0.075 - margin, 0.56 - margin, 0.075 + margin, 0.56 - margin, 0, 0.96 + margin].map(
      (each) => each * DIAL_RADIUS_METRES,
    );
  return new Model()
    .add({ color: 0, roughness: 1 }, decal(outline(0.035)).translate(0, 0, 0.001))
    .add({ color: 0xffffff, nits: -8 }, decal(outline(0)).translate(0, 0, 0.002));
}
