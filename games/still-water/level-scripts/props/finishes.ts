// What things are made of. Each material costs a draw call in every pass, and a colour costs none.
import { DoubleSide, type Material } from 'three';
import { glowing, painted } from '../materials.js';

export interface Finish {
  readonly material: Material;
  /** sRGB. */
  readonly color: number;
}

const [STONE, WOOD, TILE] = [painted('Carved stone'), painted('Painted wood', 0.7), painted('Roof tile', 0.6)];
const CLOTH = Object.assign(painted('Dyed cloth'), { side: DoubleSide });

export const stone = (color: number): Finish => ({ material: STONE, color });
export const wood = (color: number): Finish => ({ material: WOOD, color });
export const tile = (color: number): Finish => ({ material: TILE, color });
export const cloth = (color: number): Finish => ({ material: CLOTH, color });

export const F = {
  stone: stone(0xb4b0a4),
  darkStone: stone(0x7c7c7c),
  soot: stone(0x2c2a2c),
  plaster: stone(0xeee4d0),
  lacquer: wood(0xc4482a),
  blackLacquer: wood(0x2e2c34),
  timber: wood(0x7c583c),
  planks: wood(0xae8a60),
  charred: wood(0x3c322e),
  gold: wood(0xe6b450),
  bronze: wood(0x5c8c7c),
  iron: wood(0x8a909c),
  straw: wood(0xd8bc7c),
  tile: tile(0x566a7c),
  ridge: tile(0x39444f),
  paper: cloth(0xfaf4e4),
  bib: cloth(0xc83c2c),
  flame: { material: glowing('Candle flame', 0xffb050, 60), color: 0xffffff },
} satisfies Record<string, Finish>;
