// How each kind of plant grows, with its foot at the origin.
import { CatmullRomCurve3, Vector3 } from 'three';
import type { Species } from '../../../rules/parts.js';
import { type Foliage, type Sprig, UP } from './sprig.js';

export interface Habit {
  /** As it is built. Each plant is scaled from this. */
  readonly heightMetres: number;
  readonly swayMetres: number;
  /** @param isInFlower Whether what blossoms does so before mastery too. */
  grow(sprig: Sprig, isInFlower: boolean): void;
}

const BARK: Foliage = { tile: 'bark', colors: [0x54402f, 0x7a6048] };
const RED_BARK: Foliage = { tile: 'bark', colors: [0x5a3c30, 0x96603e] };
const DARK_BARK: Foliage = { tile: 'bark', colors: [0x3e302e, 0x5c4842] };
const CHARRED: Foliage = { tile: 'bark', colors: [0x1c1818, 0x383030], mastered: BARK.colors };
const CANE: Foliage = { tile: 'bark', colors: [0x6a8a40, 0xb4cc6c] };
const PINE: Foliage = { tile: 'needles', colors: [0x1c4440, 0x629a54] };
const CEDAR: Foliage = { tile: 'frond', colors: [0x122e2c, 0x44744a] };
const MAPLE: Foliage = { tile: 'maple', colors: [0x801e24, 0xe8702c], mastered: [0xa82a20, 0xf89a34] };
const CHERRY: Foliage = { tile: 'blossom', colors: [0xc85888, 0xfcbcd0], isLate: true };
const NEW_LEAVES: Foliage = { tile: 'leaves', colors: [0x245c38, 0x84b444], isLate: true };
const WILLOW: Foliage = { tile: 'strand', colors: [0x38703e, 0x8cb450] };
const BAMBOO: Foliage = { tile: 'bamboo', colors: [0x2c643c, 0x80b048] };
const SHRUB: Foliage = { tile: 'leaves', colors: [0x24503a, 0x76a848] };
const AZALEA: Foliage = { tile: 'blossom', colors: [0xe0508c, 0xffb0cc], isLate: true };
const FERN: Foliage = { tile: 'frond', colors: [0x204c34, 0x6ca044] };
const REEDS: Foliage = { tile: 'reeds', colors: [0x3e6040, 0xb4bc70], mastered: [0x3e7038, 0xb0cc5c] };
const PAD: Foliage = { tile: 'pad', colors: [0x2c6a4c, 0x5c9450] };
const LOTUS: Foliage = { tile: 'flower', colors: [0xf890b4, 0xffd4e0], isLate: true };

const GOLDEN_RADIANS = 2.4;

const polar = (radius: number, radians: number, y: number): Vector3 =>
  new Vector3().setFromCylindricalCoords(radius, radians, y);
const sideways = (radians: number, metres: number): Vector3 => polar(metres, radians + Math.PI / 2, 0);

/** A trunk that stands upright to the height of the level's post, and then winds. */
function trunk(sprig: Sprig, bark: Foliage, radius: number, topMetres: number, windMetres: number): CatmullRomCurve3 {
  const turn = sprig.random(0, 7);
  const bends = [
    polar(windMetres, turn, 0.55 * topMetres),
    polar(0.5 * windMetres, turn + 2.2, 0.8 * topMetres),
    polar(0.4 * windMetres, turn + 0.6, topMetres),
  ];
  const curve = new CatmullRomCurve3([
    new Vector3(0, -0.5, 0),
    new Vector3(0, Math.min(1.2, 0.35 * topMetres), 0),
    ...bends,
  ]);
  sprig.limb(curve.getPoints(windMetres > 0.2 ? 8 : 3), radius, 0.25 * radius, bark);
  return curve;
}

/** A bough that sags or arches on its way. */
function bough(sprig: Sprig, bark: Foliage, from: Vector3, to: Vector3, radius: number, archMetres: number): void {
  const elbow = from
    .clone()
    .lerp(to, 0.55)
    .add(polar(0.12 * from.distanceTo(to), sprig.random(0, 7), archMetres));
  sprig.limb([from, elbow, to], radius, 0.35 * radius, bark);
}

/** A tree that is seen bare, so it has twigs. Returns the ends of its branches. */
function branching(sprig: Sprig, bark: Foliage, reachMetres: number, riseMetres: number): Vector3[] {
  const { random } = sprig;
  const stem = trunk(sprig, bark, 0.3, 0.72 * riseMetres, 0.35);
  const ends = [stem.getPoint(1).addScaledVector(UP, 0.26 * riseMetres)];
  bough(sprig, bark, stem.getPoint(1), ends[0], 0.07, 0);
  for (let i = 0; i < 6; i++) {
    const [turn, inner] = [GOLDEN_RADIANS * i + random(-0.3, 0.3), i / 5];
    const fork = polar(reachMetres * (0.68 - 0.45 * inner), turn, riseMetres * (0.58 + 0.26 * inner));
    bough(sprig, bark, stem.getPoint(0.4 + 0.58 * inner), fork, 0.13 - 0.04 * inner, -0.15);
    for (const side of [-1, 1]) {
      const end = polar(0.4 * reachMetres, turn + side * random(0.5, 1.1), random(0.2, 0.7)).add(fork);
      bough(sprig, bark, fork, end, 0.05, -0.06);
      const middle = fork.clone().lerp(end, 0.5);
      sprig.limb([middle, polar(0.45, turn - side * 0.5, 0.5).add(middle)], 0.03, 0.008, bark);
      ends.push(end);
    }
  }
  return ends;
}

function pine(sprig: Sprig): void {
  const { random } = sprig;
  const stem = trunk(sprig, RED_BARK, 0.32, 5.5, 0.8);
  for (let i = 0; i < 7; i++) {
    const up = i / 6;
    const from = stem.getPoint(0.45 + 0.55 * up);
    const pad = polar(i < 6 ? random(1.7, 2.2) * (1 - 0.5 * up) : 0, GOLDEN_RADIANS * i, 0.25).add(from);
    if (i < 6) bough(sprig, RED_BARK, from, pad, 0.1, -0.2);
    sprig.puff(PINE, pad, 0.95 - 0.25 * up, 0.3, 17, 0.46);
  }
}

function cedar(sprig: Sprig): void {
  const { random } = sprig;
  trunk(sprig, RED_BARK, 0.3, 8.4, 0.05);
  const boughs = 64;
  for (let i = 0; i < boughs; i++) {
    const up = i / (boughs - 1);
    const [turn, y, reach] = [GOLDEN_RADIANS * i, 2.9 + 6.1 * up, (2.3 - 1.85 * up) * random(0.85, 1.1)];
    const points = [
      polar(0, turn, y),
      polar(0.55 * reach, turn, y - 0.45 * reach - 0.2),
      polar(reach, turn, y - 0.65 * reach - 0.3),
    ];
    sprig.ribbon(CEDAR, points, sideways(turn, 0.2 + 0.3 * reach), polar(0.8, turn, 1), 0.04);
  }
}

function maple(sprig: Sprig): void {
  const stem = trunk(sprig, DARK_BARK, 0.26, 3.8, 0.4);
  for (let i = 0; i < 10; i++) {
    const out = Math.sqrt(1 - i / 9);
    const centre = polar(1.7 * out * sprig.random(0.85, 1.15), GOLDEN_RADIANS * i, 4.5 - 1.7 * out ** 3);
    if (i < 6) bough(sprig, DARK_BARK, stem.getPoint(0.4 + 0.08 * i), centre, 0.09, -0.2);
    sprig.puff(MAPLE, centre, 0.75, 0.55, 14, 0.5);
  }
}

function willow(sprig: Sprig): void {
  const { random } = sprig;
  const stem = trunk(sprig, BARK, 0.38, 4.8, 0.5);
  for (let i = 0; i < 7; i++) {
    const out = Math.sqrt(1 - i / 6);
    const crown = polar(1.55 * out, GOLDEN_RADIANS * i, 5.7 - 1.3 * out ** 3 + random(-0.2, 0.2));
    if (i < 5) bough(sprig, BARK, stem.getPoint(0.55 + 0.1 * i), crown.clone().setY(crown.y - 0.2), 0.11, 0.2);
    for (let k = 0; k < 9; k++) {
      const [turn, drop, reach] = [0.7 * k + i, random(2, 3.3), random(0.75, 1.15)];
      const arc = [
        polar(0, turn, 0),
        polar(0.55 * reach, turn, 0.05),
        polar(reach, turn, -0.7),
        polar(1.1 * reach, turn, -drop),
      ];
      const normal = polar(0.7, turn, 1).addScaledVector(crown.clone().setY(0), 0.3);
      sprig.ribbon(
        WILLOW,
        arc.map((point) => point.add(crown)),
        sideways(turn, 0.36),
        normal,
        0.3,
      );
    }
  }
}

function bamboo(sprig: Sprig): void {
  const { random } = sprig;
  for (let i = 0; i < 7; i++) {
    const [turn, top, lean] = [GOLDEN_RADIANS * i, random(4.4, 6.5), random(0.4, 1.2)];
    const at = (up: number): Vector3 => polar(0.18 * Math.sqrt(i) + lean * up * up, turn, (top + 0.4) * up - 0.4);
    sprig.limb([0, 0.35, 0.7, 1].map(at), 0.065, 0.02, CANE);
    for (let k = 0; k < 10; k++) {
      const [up, out] = [0.5 + 0.055 * k, polar(0.42 - 0.03 * k, GOLDEN_RADIANS * k, 0)];
      sprig.billboard(BAMBOO, at(up).add(out), random(0.45, 0.62), out.add(UP), k / 9);
    }
  }
}

/** Blades that arch out from one crown. */
function rosette(
  sprig: Sprig,
  foliage: Foliage,
  count: number,
  reach: number,
  rise: number,
  droop: number,
  halfWidth: number,
): void {
  for (let i = 0; i < count; i++) {
    const [turn, size] = [GOLDEN_RADIANS * i, sprig.random(0.7, 1.1)];
    const points = [
      polar(0.12 * reach, turn, -0.1),
      polar(0.5 * reach, turn, size * rise * (0.5 + droop)),
      polar(size * reach, turn, size * rise),
    ];
    sprig.ribbon(foliage, points, sideways(turn, halfWidth), polar(0.3, turn, 1));
  }
}

function lotus(sprig: Sprig, isInFlower: boolean): void {
  for (let i = 0; i < 6; i++) {
    const [centre, radius] = [
      polar(0.42 * Math.sqrt(i), GOLDEN_RADIANS * i, 0.03 + 0.004 * i),
      sprig.random(0.18, 0.36),
    ];
    const turn = sprig.random(0, 7);
    sprig.ribbon(
      PAD,
      [-radius, radius].map((metres) => polar(metres, turn, 0).add(centre)),
      sideways(turn, radius),
      UP,
    );
    if (i === 1) sprig.billboard({ ...LOTUS, isLate: !isInFlower }, centre.setY(0.28), 0.24, UP, sprig.random());
  }
}

export const HABITS: Readonly<Record<Species, Habit>> = {
  pine: { heightMetres: 6, swayMetres: 0.14, grow: pine },
  cedar: { heightMetres: 9, swayMetres: 0.22, grow: cedar },
  maple: { heightMetres: 5, swayMetres: 0.17, grow: maple },
  willow: { heightMetres: 6, swayMetres: 0.14, grow: willow },
  bamboo: { heightMetres: 6.5, swayMetres: 0.5, grow: bamboo },
  lotus: { heightMetres: 0.5, swayMetres: 0.05, grow: lotus },
  cherry: {
    heightMetres: 5,
    swayMetres: 0.15,
    grow: (sprig, isInFlower) => {
      for (const end of branching(sprig, DARK_BARK, 2.2, 4.5))
        sprig.puff({ ...CHERRY, isLate: !isInFlower }, end, 0.62, 0.7, 11, 0.46);
    },
  },
  burnt: {
    heightMetres: 4.5,
    swayMetres: 0.08,
    grow: (sprig) => {
      for (const end of branching(sprig, CHARRED, 1.7, 4.3)) {
        sprig.puff(NEW_LEAVES, end, 0.55, 0.7, 9, 0.48);
        sprig.puff(CHERRY, end, 0.75, 0.8, 4, 0.27);
      }
    },
  },
  shrub: {
    heightMetres: 1.1,
    swayMetres: 0.04,
    grow: (sprig, isInFlower) => {
      sprig.puff(SHRUB, new Vector3(0, 0.35, 0), 0.62, 0.8, 20, 0.36);
      sprig.puff({ ...AZALEA, isLate: !isInFlower }, new Vector3(0, 0.4, 0), 0.76, 0.8, 9, 0.2);
    },
  },
  fern: { heightMetres: 0.7, swayMetres: 0.08, grow: (sprig) => rosette(sprig, FERN, 10, 0.85, 0.45, 0.6, 0.2) },
  reeds: { heightMetres: 1.7, swayMetres: 0.24, grow: (sprig) => rosette(sprig, REEDS, 8, 0.55, 1.75, 0.08, 0.3) },
};
