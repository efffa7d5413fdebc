import { SpotLight } from 'three';
import { expect, test } from 'vitest';
import { roleOf, rolesOf } from '../../src/editor/layer-images.ts';
import { loadLightFile } from '../../src/editor/panel/light-files.ts';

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

test.each([
  [['rusty_metal.png'], ['color'], 'rusty metal'],
  [['gravel_rough.jpg', '.DS_Store', 'licence.txt'], ['color'], 'gravel rough'],
  [['tile_preview.png'], ['color'], 'tile preview'],
  [['moss_color.png'], ['color'], 'moss'],
  [
    ['rusty_metal.png', 'rusty_metal_normal.png', 'rusty_metal_metal.png'],
    ['color', 'normal', 'metalness'],
    'rusty metal',
  ],
  [['rusty_metal.png', 'rusty_color.png'], ['metalness', 'color'], 'rusty'],
  [['gravel_rough.jpg', 'gravel_normal.jpg'], ['roughness', 'normal'], 'gravel'],
])('%j are taken for %j, of "%s"', (names, roles, stem) => {
  const found = [...rolesOf(names).values()];
  expect([found.map(({ role }) => role), found[0].stem]).toEqual([roles, stem]);
});

test('a Git LFS pointer given as a cookie gets the advice to pull it', async () => {
  const pointer = new File(['version https://git-lfs.github.com/spec/v1\n'], 'a.png', { type: 'image/png' });
  await expect(loadLightFile(new SpotLight(), pointer)).rejects.toThrow('Run "git lfs pull"');
});
