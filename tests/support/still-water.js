import {
  BoxGeometry,
  BufferAttribute,
  Group,
  Mesh,
  MeshStandardMaterial,
  Object3D,
  PlaneGeometry,
  Scene,
  Vector3,
} from 'three';
import { onTestFinished } from 'vitest';
import { asPart, lantern, mirror } from '../../games/still-water/level-scripts/lights.ts';
import { stageScript } from '../../games/still-water/replays/replay.ts';
import { loadRealm } from '../../games/still-water/rules/assets.ts';
import { Campaign } from '../../games/still-water/rules/campaign.ts';
import { NEW_GAME } from '../../games/still-water/rules/progress.ts';
import { placed } from '../../scripts/authoring/nodes.ts';
import { gltfIo, sceneToDocument } from '../../scripts/authoring/scene-to-gltf.ts';
import { Sun } from '../../src/index.ts';

export const at = (x, z) => new Vector3(x, 0, z);
export const once = (input) => (tick) => (tick === 0 ? input : {});

/** A campaign that is put away when the test ends. */
export function playing(realms, progress) {
  const campaign = new Campaign(realms, { ...NEW_GAME, ...progress });
  onTestFinished(() => campaign.dispose());
  const { realm } = campaign;
  const events = [];
  /** Plays for a time, or until the monk falls or `input` gives nothing. Returns the types of the events. */
  const play = (seconds, input = () => ({})) => {
    const from = events.length;
    for (let tick = 0; tick < Math.round(60 * seconds) && !realm.monk.isDown; tick++) {
      const next = input(tick);
      if (!next) break;
      events.push(...campaign.step(next));
    }
    return events.slice(from).map(({ type }) => type);
  };
  const walkThrough = (change = (input) => input, reflexes = undefined, seconds = 600) => {
    const script = stageScript(campaign, reflexes);
    return play(seconds, () => {
      const { value } = script.next();
      return value && change(value);
    });
  };
  return { campaign, realm, monk: realm.monk, events, play, walkThrough };
}

/** A demon that has risen, and does nothing of itself. */
export function dummy(realm, name, place, heading = undefined) {
  const demon = realm.spawn(name, place);
  demon.kind = {
    ...demon.kind,
    *behaviour() {
      yield;
    },
  };
  demon.act('idle');
  return Object.assign(demon, { ageTicks: 99, heading: heading ?? demon.heading });
}

/** A dummy that any blow hurts. */
export function target(realm, place) {
  const demon = dummy(realm, 'ember', place);
  demon.kind = { ...demon.kind, guard: undefined, onTick: undefined };
  return demon;
}

export const YARD = { lantern: at(12, 0), mirror: at(-12, 0), wall: at(0, 12), keepsake: at(6, -6), glade: at(0, -16) };

/**
 * A level, paved yard at night, for the rules alone. The monk starts in its middle. With `sunLux` a sun stands 45° up toward +Z,
 * so the wall, which is 4 m high and 6 m wide, throws its shadow 4 m toward the monk.
 */
export async function loadYard(sunLux = 0) {
  const scene = Object.assign(new Scene(), { name: 'Yard', userData: { gloam: { version: 1, safeLux: 10 } } });
  const layers = ['Paving', 'Mire'];
  const floor = new PlaneGeometry(48, 48, 96, 96).rotateX(-Math.PI / 2);
  floor.setAttribute('color', new BufferAttribute(new Float32Array(3 * 97 * 97), 3));
  const part = (type, name, place, settings) => asPart(placed(new Object3D(), name, place.toArray()), type, settings);
  const outline = [
    [-5, -5],
    [5, -5],
    [5, 5],
    [-5, 5],
  ];
  scene.add(
    new Mesh(floor, new MeshStandardMaterial({ name: 'Ground', userData: { gloam: { paint: { layers } } } })),
    ...layers.map((name) =>
      placed(new Mesh(new PlaneGeometry(0.1, 0.1), new MeshStandardMaterial({ name })), `Swatch__${name}`, [0, -1, 0]),
    ),
    placed(new Mesh(new BoxGeometry(6, 4, 1), new MeshStandardMaterial({ name: 'Wall' })), 'Wall', [0, 2, 12.5]),
    lantern('Lantern', YARD.lantern.toArray(), new Group(), 10),
    ...mirror('Mirror', YARD.mirror.toArray(), 0, new Group()),
    part('shrine', 'First', at(0, 0), { glades: 0, id: 'anger-1' }),
    part('shrine', 'Second', at(10, -20), { glades: 1, id: 'anger-2' }),
    part('glade', 'Glade', YARD.glade, { number: 1, outline, waves: [['mourner']] }),
    part('keepsake', 'Keepsake', YARD.keepsake, { id: 'anger' }),
    part('gate', 'Gate', at(18, -20), {}),
  );
  new Sun(scene).set({ lux: sunLux, headingDegrees: 180, elevationDegrees: 45 });
  return loadRealm(await gltfIo().writeBinary(await sceneToDocument(scene)));
}

/** The monk knows every skill. */
export function inYard(yard, progress = {}) {
  const game = playing([yard, yard], progress);
  for (const skill of ['dash', 'palm', 'stillness']) game.monk.skills.add(skill);
  return game;
}
