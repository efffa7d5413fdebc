import { expect, test } from 'vitest';
import { PROGRESS_SCHEMA } from '../../games/last-shift/rules/progress.ts';
import { Store } from '../../games/shared/frame/store.ts';

const PROGRESS = { stage: 3, ticks: 5000, deaths: 2, logs: ['notice'] };
const VERSION_1 =
  '{"format":"last-shift-save","version":1,"value":{"stage":3,"ticks":5000,"deaths":2,"logs":["notice"]}}';

function storeOver(text, { isFull = false } = {}) {
  const items = new Map(text === undefined ? [] : [['last-shift-save', text]]);
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (isFull) throw new DOMException('', 'QuotaExceededError');
      items.set(key, value);
    },
  };
  const told = [];
  return {
    items,
    told,
    store: new Store(
      'last-shift-save',
      'saved game',
      PROGRESS_SCHEMA,
      (message) => told.push(message),
      () => storage,
    ),
  };
}

test('version 1 is read and written', () => {
  expect(storeOver(VERSION_1).store.read()).toEqual(PROGRESS);
  const { store, items, told } = storeOver();
  expect(store.read()).toBeUndefined();
  store.write(PROGRESS);
  expect([[...items.values()], told]).toEqual([[VERSION_1], []]);
});

test.each([
  ['cut off', VERSION_1.slice(0, 50), /is damaged/],
  ['empty', '', /is damaged/],
  ['null', 'null', /is damaged/],
  ['past the last chamber', VERSION_1.replace(':3', ':9'), /is damaged/],
  ["another game's", VERSION_1.replace('last-shift', 'still-water'), /is damaged/],
  ['from a later version', VERSION_1.replace('"version":1', '"version":2'), /later version/],
])('a save that is %s is set aside with a message, and never written over', (_, text, message) => {
  const { store, items, told } = storeOver(text);
  expect(store.read()).toBeUndefined();
  expect(told).toEqual([expect.stringMatching(message)]);
  items.set('last-shift-save', 'another');
  store.write(PROGRESS);
  expect(Object.fromEntries(items)).toEqual({
    'last-shift-save': VERSION_1,
    'last-shift-save-set-aside-1': text,
    'last-shift-save-set-aside-2': 'another',
  });
});

test('with no room to set it aside, it is left as it is and the player is told once', () => {
  const { store, items, told } = storeOver('damaged', { isFull: true });
  store.read();
  store.write(PROGRESS);
  expect([[...items.values()], told]).toEqual([['damaged'], [expect.stringMatching(/full or switched off/)]]);
});
