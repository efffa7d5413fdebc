import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CHAMBER_NAMES, PROGRESS_SCHEMA } from '../../games/last-shift/rules/progress.ts';
import { changeSetting } from '../../games/shared/shell/settings.ts';
import { Store } from '../../games/shared/shell/store.ts';

const PROGRESS = { stage: 3, furthest: 3, ticks: 5000, deaths: 2, logs: ['notice'] };
const VERSION_1 =
  '{"format":"last-shift-save","version":1,"value":{"stage":3,"ticks":5000,"deaths":2,"logs":["notice"]}}';
const VERSION_2 =
  '{"format":"last-shift-save","version":2,"value":{"chamber":"weighbridge","furthest":"weighbridge","ticks":5000,"deaths":2,"logs":["notice"]}}';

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
  const openTab = (schema = PROGRESS_SCHEMA) =>
    new Store(
      'last-shift-save',
      'saved game',
      schema,
      (message) => told.push(message),
      () => storage,
    );
  return { items, told, openTab, store: openTab() };
}

test('a version 1 save goes on in the same chamber, by name', () => {
  const names = 'intake switch-room sorting-floor weighbridge old-drift flotation kiln crane-bay launch-hall'.split(
    ' ',
  );
  const read = names.map((_, stage) => storeOver(VERSION_1.replace(':3', `:${stage}`)).store.read());
  expect(read.map(({ stage }) => CHAMBER_NAMES[stage])).toEqual(names);
  expect(read[3]).toEqual(PROGRESS);
});

test('version 2 is read and written', () => {
  expect(storeOver(VERSION_2).store.read()).toEqual(PROGRESS);
  const { store, items, told } = storeOver();
  expect(store.read()).toBeUndefined();
  store.write(PROGRESS);
  expect([[...items.values()], told]).toEqual([[VERSION_2], []]);
});

test.each([
  ['cut off', VERSION_1.slice(0, 50), /is damaged/],
  ['empty', '', /is damaged/],
  ['null', 'null', /is damaged/],
  ['past the last chamber', VERSION_1.replace(':3', ':9'), /is damaged/],
  ['in no known chamber', VERSION_2.replace('weighbridge', 'canteen'), /is damaged/],
  ["another game's", VERSION_1.replace('last-shift', 'still-water'), /is damaged/],
  ['from a later version', VERSION_1.replace('"version":1', '"version":3'), /later version/],
])('a save that is %s is set aside with a message, and never written over', (_, text, message) => {
  const { store, items, told } = storeOver(text);
  expect(store.read()).toBeUndefined();
  expect(told).toEqual([expect.stringMatching(message)]);
  items.set('last-shift-save', 'another');
  store.write(PROGRESS);
  expect(Object.fromEntries(items)).toEqual({
    'last-shift-save': VERSION_2,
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

test('where nothing can be stored, a save lasts as long as the page', () => {
  const { store } = storeOver(undefined, { isFull: true });
  expect([store.write(PROGRESS), store.read()]).toEqual([true, PROGRESS]);
});

test.each([
  ['further on', VERSION_1, { ...PROGRESS, stage: 6, furthest: 6, ticks: 40_000 }],
  ['begun anew', VERSION_1, { stage: 0, furthest: 0, ticks: 0, deaths: 0, logs: [] }],
  ['the first of all', undefined, { ...PROGRESS, stage: 1 }],
])("another tab's save, %s, is not written over until it has been read", (_, text, newer) => {
  const { store: older, openTab } = storeOver(text);
  const [other, stale] = [openTab(), { ...PROGRESS, ticks: 5100 }];
  for (const tab of [older, other]) tab.read();
  expect([other.write(newer), older.write(stale), older.write(stale)]).toEqual([true, false, false]);
  expect(older.read()).toEqual(newer);
  expect([older.write(stale), other.write(newer), openTab().read()]).toEqual([true, false, stale]);
});

test('what a later version saves in another tab stays where that looks for it', () => {
  const { store, items, told } = storeOver(VERSION_1);
  const later = VERSION_1.replace('"version":1', '"version":3');
  store.read();
  items.set('last-shift-save', later);
  store.write(PROGRESS);
  expect([Object.fromEntries(items), told]).toEqual([{ 'last-shift-save': later }, [expect.stringMatching(/Reload/)]]);
});

test('each tab keeps the settings that the other has changed', () => {
  const { openTab } = storeOver();
  const schema = v.object({ volume: v.number(), music: v.number() });
  const [first, second] = [0, 1].map(() => [openTab(schema), { volume: 80, music: 70 }]);
  changeSetting(...first, { volume: 20 });
  changeSetting(...second, { music: 0 });
  expect([second[1], openTab(schema).read()]).toEqual(Array(2).fill({ volume: 20, music: 0 }));
});
