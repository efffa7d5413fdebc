import { AmbientLight, HemisphereLight, MeshBasicMaterial, PlaneGeometry, ShadowMaterial } from 'three';
import { at, box, lamp } from '../../../support/scenes.js';
import { LIT_MATERIALS } from '../custom-materials.js';
import { floorOf } from '../rig.js';
import { LIGHTS } from './props.js';

const crate = () => box(at(1, 1.5, 1), [2, 0.2, 2]);
const tinted = (light, color) => light.color.set(color) && light;
const fills = () => [new AmbientLight(0xff8040, 3), new HemisphereLight(0x4080ff, 0x102010, 6)];
const mixed = () => [tinted(LIGHTS.sun(), 0x80ff80), tinted(LIGHTS.point(), 0xff8080), LIGHTS.spot()];
const sunOnFloorLux = 20 * Math.cos(0.3);

function row(material, objects, more) {
  return ({ floor }) => {
    floor.material = material();
    floor.geometry = new PlaneGeometry(8, 8, 128, 128).rotateX(-Math.PI / 2);
    return { objects: objects(), ...more };
  };
}

// In stock three.js, a shader that only loops over the lights has no shadows.
const noStock = { stock: false };

export const SHADERS = {
  'a shader that loops over the lights': row(LIT_MATERIALS.loops, () => [...mixed(), ...fills()]),
  'a shader that loops over shadowed lights, and a rect': row(
    LIT_MATERIALS.loops,
    () => [...mixed(), LIGHTS.rect(), crate()],
    noStock,
  ),
  'a shader that loops over more lamps than it has slots': row(LIT_MATERIALS.loops, () =>
    Array.from({ length: 16 }, (_, i) =>
      lamp(at((i % 4) * 2 - 3, 1, (i >> 2) * 2 - 3), { distance: 2, castShadow: false }),
    ),
  ),
  'a shader that is lit at its vertices': row(LIT_MATERIALS.vertexLit, () => [
    ...mixed(),
    new AmbientLight(0xff8040, 3),
  ]),
  'a shader that is shadowed at its vertices': row(LIT_MATERIALS.vertexLit, () => [...mixed(), crate()], noStock),
  'a raw shader that reads the lights in both stages': row(LIT_MATERIALS.raw, () => [
    tinted(lamp(at(-2, 2, 0)), 0xff4000),
    tinted(lamp(at(2, 3, 1)), 0x0080ff),
  ]),
  "a shader made of three's chunks": row(LIT_MATERIALS.chunks, () => [...mixed(), ...fills(), crate()]),
  'a shader with a lighting model of its own': row(LIT_MATERIALS.ownModel, () => [...mixed(), crate()]),
  'a shader that calls getShadow': row(LIT_MATERIALS.getShadow, () => [LIGHTS.sun(), crate()]),
  'a shader that calls getShadowMask': row(
    () => LIT_MATERIALS.shadowMask(sunOnFloorLux),
    () => [LIGHTS.sun(), crate()],
  ),
  'a ShadowMaterial, in a shader over an unlit floor': row(
    () => new ShadowMaterial(),
    () => {
      const under = floorOf(8, new MeshBasicMaterial()).translateY(-0.002);
      under.material.color.setScalar(sunOnFloorLux / Math.PI);
      return [LIGHTS.sun(), crate(), under];
    },
  ),
  'a shader that calls gloamIlluminance': row(
    LIT_MATERIALS.gloamChunk,
    () => [...mixed(), ...fills(), LIGHTS.rect(), crate()],
    noStock,
  ),
};
