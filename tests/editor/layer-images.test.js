import { expect, test } from 'vitest';
import { roleOf } from '../../src/editor/layer-images.ts';

test.each([
  ['Grass004_1K-JPG_Color.jpg', 'color', 'Grass004 1K JPG'],
  ['Grass004_1K-JPG_NormalDX.jpg', 'normalDx', 'Grass004 1K JPG'],
  ['rock_wall_nor_gl_2k.png', 'normal', 'rock wall'],
  ['rock_wall_nor_dx_2k.png', 'normalDx', 'rock wall'],
  ['metal_plate_arm_2k.png', 'packed', 'metal plate'],
  ['T_Moss_Base_Color.PNG', 'color', 'T Moss'],
  ['T_Moss_N.png', 'normal', 'T Moss'],
  ['Metal plate.png', undefined, 'Metal plate'],
  ['roughness.png', 'roughness', 'roughness'],
])('%s is taken for the %s map of "%s"', (name, role, stem) => expect(roleOf(name)).toEqual({ role, stem }));
