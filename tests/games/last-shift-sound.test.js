import { readFileSync } from 'node:fs';
import { BoxGeometry, Mesh, MeshStandardMaterial, Scene, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { CHAMBER_NAMES } from '../../games/last-shift/rules/progress.ts';
import { Floors } from '../../games/last-shift/view/audio/floors.ts';
import { PLACES, placeNamed } from '../../games/last-shift/view/audio/places.ts';
import { MOVEMENTS, pieceOf } from '../../games/last-shift/view/audio/score.ts';

test.each(CHAMBER_NAMES)('the scene in %s.glb is named so that it gets its own ambience', (name) => {
  const glb = readFileSync(new URL(`../../games/last-shift/levels/${name}.glb`, import.meta.url));
  const { scenes } = JSON.parse(glb.toString('utf8', 20, 20 + glb.readUInt32LE(12)));
  expect(placeNamed(scenes[0].name)).toBe(PLACES[name]);
});

test('a step sounds of the floor under it, and not of a storey above or below', () => {
  const slab = (name, x, top) =>
    new Mesh(new BoxGeometry(2, 0.2, 2).translate(x, top - 0.1, 0), new MeshStandardMaterial({ name }));
  const floors = new Floors(new Scene().add(slab('Rock', 0, 0), slab('Grating', 0, 3), slab('Concrete', 2, 3)));
  const at = (x, y) => floors.under({ player: { floor: new Vector3(x, y, 0) }, physics: { raycast: () => undefined } });
  expect([at(0, 0), at(0, 3), at(2, 3)]).toEqual(['rock', 'grating', 'concrete']);
});

test.each(Object.entries(MOVEMENTS))('every note of the movement %s can be played', (_, movement) => {
  const piece = pieceOf(movement, () => true);
  const beats = 3 * movement.passages.reduce((sum, { bars }) => sum + bars[1], 0);
  const notes = Array.from({ length: beats }, (_, beat) => piece.notesAt(beat)).flat();
  const isPlayable = ({ hz, seconds, attackSeconds = 0, holdSeconds = 0 }) =>
    hz > 50 && hz < 8000 && attackSeconds + holdSeconds < seconds;
  expect(notes.length).toBeGreaterThan(50);
  expect(notes.filter((note) => !isPlayable(note))).toEqual([]);
});
