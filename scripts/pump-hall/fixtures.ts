// The hall's lights, their housings, and what moves.
import {
  AnimationClip,
  CylinderGeometry,
  DirectionalLight,
  Euler,
  type Light,
  type Object3D,
  PointLight,
  Quaternion,
  QuaternionKeyframeTrack,
  RectAreaLight,
  SphereGeometry,
  SpotLight,
  Vector3,
  VectorKeyframeTrack,
} from 'three';
import { Kit, type Triple } from '../../games/shared/art/kit.js';
import { crate, DECK_HEIGHT, HALF_LENGTH, HEIGHT } from './building.js';
import { glow, MATERIALS } from './materials.js';

const { steel, yellow, enamel } = MATERIALS;
const [WARM, COLD, AMBER, RED] = [0xffd3a0, 0xd4e8ff, 0xffb060, 0xff9a5c];
const redGlow = glow('Red glow', RED, 60);
const [warmGlow, coldGlow] = [glow('Warm glow', WARM, 260), glow('Cold glow', COLD, 260)];

function put<Placed extends Object3D>(
  object: Placed,
  name: string,
  position: Triple,
  tiltRadians = 0,
  headingRadians = 0,
): Placed {
  object.name = name;
  object.position.set(...position);
  object.rotation.set(tiltRadians, headingRadians, 0, 'YXZ');
  return object;
}

function hangingLamp(name: string, [x, y, z]: Triple, ceiling: number, light: Light): Object3D[] {
  const kit = new Kit().rod(steel, [x, y + 0.2, z], [x, ceiling, z], 0.012, 4);
  kit.turned(
    enamel,
    [x, y, z],
    [
      [0.42, 0.02],
      [0.3, 0.16],
      [0.09, 0.24],
      [0.07, 0.36],
      [0, 0.36],
    ],
  );
  kit.add(warmGlow, new SphereGeometry(0.085, 12, 8).translate(x, y + 0.04, z));
  return [kit.build(`${name} shade`), put(light, name, [x, y, z])];
}

/** A panel in a real hood of the same shape as its barn doors. The hood only shows them, so it casts no shadow. */
function hoodedPanel(
  name: string,
  width: number,
  height: number,
  nits: number,
  angle: number,
  length: number,
): Object3D {
  const [depth, flare] = [Math.cos, Math.sin].map((part) => length * part((angle * Math.PI) / 180));
  const hood = new CylinderGeometry(Math.SQRT1_2, Math.SQRT1_2, 1, 4, 1, true)
    .rotateY(Math.PI / 4)
    .rotateX(Math.PI / 2)
    .toNonIndexed();
  const corners = hood.attributes.position;
  for (let i = 0; i < corners.count; i++) {
    const out = corners.getZ(i) < 0 ? 1 : 0;
    corners.setXYZ(
      i,
      corners.getX(i) * (width + 0.03 + 2 * flare * out),
      corners.getY(i) * (height + 0.03 + 2 * flare * out),
      -depth * out,
    );
  }
  hood.computeVertexNormals();
  const housing = new Kit()
    .add(enamel, hood)
    .box(steel, [0, 0, 0.07], [width + 0.1, height + 0.1, 0.12])
    .box(coldGlow, [0, 0, 0.004], [width, height, 0.004])
    .build(`${name} hood`);
  housing.userData.gloam = { castShadow: false };
  const light = new RectAreaLight(COLD, nits, width, height);
  light.userData.gloam = { rectLight: { range: 11, barnDoors: { angle, length } } };
  return light.add(housing);
}

/** Too weak to make the floor safe: it picks out the walls and the tanks, and they light the hall. */
function bulkhead(side: number, z: number): Object3D {
  const kit = new Kit()
    .box(steel, [side * 0.3, 0.13, 0], [0.62, 0.04, 0.06])
    .rod(steel, [0, 0.07, 0], [0, 0.13, 0], 0.1, 12);
  const cage = kit.rod(redGlow, [0, -0.08, 0], [0, 0.07, 0], 0.07, 12).build('Bulkhead cage');
  cage.userData.gloam = { castShadow: false };
  return put(new PointLight(RED, 180, 5.8).add(cage), `${side < 0 ? 'West' : 'East'} bulkhead ${(z + 15) / 10}`, [
    side * 9.95,
    4.7,
    z,
  ]);
}

function searchlight(): Object3D {
  const barrel = new CylinderGeometry(0.2, 0.28, 0.55, 16).rotateX(Math.PI / 2).translate(0, 0, 0.29);
  const housing = new Kit()
    .add(yellow, barrel)
    .rod(coldGlow, [0, 0, 0.005], [0, 0, 0.016], 0.24, 16)
    .build('Searchlight housing');
  return new SpotLight(COLD, 3400, 20, 0.27, 0.4).add(housing);
}

function lantern(): Object3D {
  const kit = new Kit().rod(yellow, [0, -0.17, 0], [0, -0.11, 0], 0.085, 12).turned(
    yellow,
    [0, 0.1, 0],
    [
      [0.09, 0],
      [0.04, 0.05],
      [0, 0.055],
    ],
    12,
  );
  kit.rod(glow('Lantern glow', AMBER, 70), [0, -0.11, 0], [0, 0.1, 0], 0.05, 12);
  for (let i = 0; i < 4; i++)
    kit.rod(
      steel,
      [0.075 * Math.cos(i * 1.57), -0.11, 0.075 * Math.sin(i * 1.57)],
      [0.075 * Math.cos(i * 1.57), 0.1, 0.075 * Math.sin(i * 1.57)],
      0.006,
      4,
    );
  const cage = kit
    .rod(steel, [-0.07, 0.11, 0], [0, 0.25, 0], 0.005, 4)
    .rod(steel, [0.07, 0.11, 0], [0, 0.25, 0], 0.005, 4)
    .build('Lantern cage');
  cage.userData.gloam = { castShadow: false };
  return Object.assign(new PointLight(AMBER, 85, 8).add(cage), { userData: { gloam: { carriable: true } } });
}

function hoist(): Object3D[] {
  const load = crate(new Kit(), [0, 0, 0], 1.15)
    .rod(steel, [0, 2, 0], [0, 3.45, 0], 0.02, 4)
    .box(yellow, [0, 3.52, 0], [0.5, 0.2, 0.34]);
  for (const [x, z] of [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ])
    load.rod(steel, [x * 0.54, 1.15, z * 0.54], [0, 2, 0], 0.014, 4);
  return [
    put(Object.assign(load.build(''), { userData: { gloam: { displacesToxin: true } } }), 'Crate', [0, 2.05, -2.2]),
    new Kit().box(yellow, [0, 5.8, -2.2], [21.1, 0.26, 0.14]).build('Hoist rail'),
  ];
}

/** A clip that swings there and back. */
function swing(
  name: string,
  seconds: number,
  track: (times: number[], swings: number[]) => QuaternionKeyframeTrack | VectorKeyframeTrack,
): AnimationClip {
  const shares = Array.from({ length: 65 }, (_, i) => i / 64);
  return new AnimationClip(name, seconds, [
    track(
      shares.map((share) => share * seconds),
      shares.map((share) => Math.sin(share * 2 * Math.PI)),
    ),
  ]);
}

export function fixtures(): { objects: Object3D[]; animations: AnimationClip[] } {
  const sun = put(new DirectionalLight(0xffe6c0, 55), 'Sun', [-4.5, 12, -2.5], -1.02, -Math.PI / 2 - 0.12);
  const mounts = new Kit()
    .rod(steel, [-3.6, 5.5, 0.2], [-3.6, 6, 0], 0.05, 6)
    .rod(steel, [0, DECK_HEIGHT + 3.9, -HALF_LENGTH], [0, DECK_HEIGHT + 3.9, -13.5], 0.04, 4);
  for (const z of [5.4, 6.6]) mounts.rod(steel, [6.4, 3.9, z], [6.4, HEIGHT, z], 0.012, 4);
  const [tilt, heading] = [-0.78, Math.PI + 0.55];
  const objects = [
    sun,
    mounts.build('Mounts'),
    ...hangingLamp('Entrance lamp', [-0.6, 3.3, 11.6], HEIGHT, new PointLight(WARM, 330, 11)),
    ...hangingLamp('Booth lamp', [7, DECK_HEIGHT + 2.1, -13.3], DECK_HEIGHT + 2.6, new PointLight(WARM, 120, 8)),
    put(searchlight(), 'Searchlight', [-3.6, 5.2, 0.5], tilt, heading),
    put(
      hoodedPanel('Gate panel', 1.5, 0.4, 1900, 12, 0.55),
      'Gate panel',
      [0, DECK_HEIGHT + 3.7, -13.4],
      -1.2,
      Math.PI,
    ),
    put(hoodedPanel('Pit panel', 1.3, 0.3, 2000, 8, 0.5), 'Pit panel', [6.4, 3.8, 6], -Math.PI / 2, Math.PI / 2),
    put(lantern(), 'Lantern', [1.7, 1.066, 10.5]),
    ...[-1, 1].flatMap((side) => [-5, 5].map((z) => bulkhead(side, z))),
    ...hoist(),
  ];
  const animations = [
    swing('Sweep', 16, (times, swings) => {
      const turns = swings.flatMap((amount) =>
        new Quaternion().setFromEuler(new Euler(tilt + 0.1 * amount, heading + 0.62 * amount, 0, 'YXZ')).toArray(),
      );
      return new QuaternionKeyframeTrack('Searchlight.quaternion', times, turns);
    }),
    swing(
      'Hoist',
      22,
      (times, swings) =>
        new VectorKeyframeTrack(
          'Crate.position',
          times,
          swings.flatMap((amount) => new Vector3(-1.2 + 3.6 * amount, 2.05, -2.2).toArray()),
        ),
    ),
  ];
  return { objects, animations };
}
