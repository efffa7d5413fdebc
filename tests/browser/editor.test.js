import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { gltfIo, sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { FALSE_COLORS } from '../../src/light/false-color.ts';
import { colorAt, useBrowser } from '../support/browser.js';
import { gloam, startEditor } from '../support/editing.js';
import { drawCoarsely } from '../support/frames.js';
import { folderWith, packedGlb } from '../support/levels.js';
import { errorsIn, named, quietly, yard } from '../support/saving.js';
import { at, box, lamp, sceneOf, sheet, spot, sun } from '../support/scenes.js';

const openPage = useBrowser();
const SOON = { timeout: 60_000 };
const viewport = { width: 960, height: 520 };
const png = (...rgb) =>
  encode({
    width: 2,
    height: 2,
    data: new Uint8Array(
      Array(4)
        .fill([...rgb, 255])
        .flat(),
    ),
  });

async function drawn(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.waitForSelector('.gloam-editor[aria-busy=false] .bar');
}

const coarsely = (pixelRatio) => (page) => page.addInitScript(drawCoarsely, pixelRatio);

async function edit(bytes, pixelRatio = 0.25) {
  const path = join(folderWith({ 'yard.glb': bytes }), 'yard.glb');
  const page = await openPage('', { base: await startEditor(path), viewport, prepare: coarsely(pixelRatio) });
  await drawn(page);
  return { page, path };
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await drawn(page);
}

async function type(page, label, value) {
  await drawn(page);
  await page.locator(`[aria-label="${label}"]:visible`).last().fill(String(value));
  await press(page, 'Enter');
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await drawn(page);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
  await drawn(page);
}

async function save(page) {
  await page.keyboard.press('Control+s');
  await page.waitForSelector('.status :text("Saved yard.glb")');
}

/** Looks straight down, and gives the pixel of any point. The scale comes from the editor's own readout of the ground. */
async function lookDown(page) {
  await press(page, 'Numpad7', 'Home');
  const { x, y, width, height } = await page.locator('canvas[tabindex]').boundingBox();
  const centre = [Math.round(x + width / 2), Math.round(y + height / 2)];
  const groundAt = async (...pixel) => {
    await page.mouse.move(...pixel);
    await drawn(page);
    return /at (.*)$/
      .exec(await page.textContent('output'))[1]
      .split(',')
      .map(Number);
  };
  const [[middleX, , middleZ], [leftX]] = [await groundAt(...centre), await groundAt(centre[0] - 100, centre[1])];
  const focalPixels = height / 2 / Math.tan((27.5 * Math.PI) / 180);
  const eyeMetres = (focalPixels * (middleX - leftX)) / 100;
  return (point) =>
    [point.x - middleX, point.z - middleZ].map(
      (metres, k) => centre[k] + (metres * focalPixels) / (eyeMetres - point.y),
    );
}

const lightsAt = (path, place) =>
  Object.fromEntries(
    JSON.parse(
      gloam('measure', path, '--at', place, '--normal', '0,1,0', '--format', 'json').stdout,
    ).points[0].lights.map(({ name, lux }) => [name, lux]),
  );
const positionShown = async (page) =>
  Promise.all(
    (await page.locator('[aria-label="x, y, z m"]').all()).map(async (input) => Number(await input.inputValue())),
  );
const listed = (page) => page.locator('.list .name').allTextContents();

test('an artist assigns four materials, paints, moves a light, turns the sun, undoes, redoes and saves', async () => {
  const { page, path } = await edit(await sceneToGlb(yard()));
  const pixelOf = await lookDown(page);
  const images = folderWith({
    'Moss_color.png': png(10, 200, 10),
    'Moss_normal_dx.png': png(128, 100, 255),
    'Moss_rough.png': png(77, 77, 77),
  });

  await page.click('.bar :text("Paint")');
  for (const [label, name] of [
    ['Layer 1, the base', 'Stone'],
    ['Layer 2', 'Wood'],
    ['Layer 4', 'Earth'],
  ])
    await page.selectOption(`[aria-label="${label}"]`, name);
  const chooser = page.waitForEvent('filechooser');
  await page.locator('.layers :text("Images…")').nth(2).click();
  await (await chooser).setFiles(['color', 'normal_dx', 'rough'].map((role) => join(images, `Moss_${role}.png`)));
  await page.waitForSelector('.status :text("Layer 3 is Moss")');
  await type(page, 'radius m', 1.5);
  await drag(page, pixelOf(at(-5, 0, 2)), pixelOf(at(0, 0, 2)));
  const isMossy = async (point) => {
    const [red, green] = await colorAt(page, ...pixelOf(point));
    return green > red + 40;
  };
  expect([await isMossy(at(-3, 0, 2)), await isMossy(at(-3, 0, 5))]).toEqual([true, false]);

  await page.click('.bar :text("Move")');
  await page.mouse.click(...pixelOf(at(-4, 2, -4)));
  await drawn(page);
  const [onArrow, along] = [at(-2.2, 2, -4), at(0.8, 2, -4)].map(pixelOf);
  await drag(page, onArrow, along);
  const [movedX] = await positionShown(page);
  expect(await positionShown(page)).toEqual([expect.closeTo(-1, 0.7), 2, -4]);

  await press(page, 'Escape');
  await type(page, 'elevation °', 30);
  const track = await page.locator('[data-field="heading °"]:visible .tp-sldv_t').boundingBox();
  await drag(page, [track.x + track.width * 0.6, track.y + 10], [track.x + track.width / 4, track.y + 10]);
  expect(Number(await page.locator('[aria-label="heading °"]:visible').inputValue())).toBeCloseTo(90, -1);

  for (const label of ['Change heading', 'Change elevation', 'Move Point', 'Paint']) {
    await press(page, 'Control+z');
    expect(await page.textContent('.status span')).toBe(`Undid: ${label}`);
  }
  expect(await isMossy(at(-3, 0, 2))).toBe(false);
  await press(page, 'Control+Shift+z', 'Control+y', 'Control+y', 'Control+y');
  await save(page);

  expect(await errorsIn(readFileSync(path))).toEqual([]);
  expect(lightsAt(path, `${movedX},0,-4`).Point).toBeCloseTo(25, 2);
  expect([lightsAt(path, '3,0,-4').Sun, lightsAt(path, '1,0,-4').Sun]).toEqual([expect.closeTo(25, 3), undefined]);
  const moss = (await gltfIo().read(path))
    .getRoot()
    .listMaterials()
    .find((each) => each.getName() === 'Moss');
  const firstPixel = (texture) => [...decode(texture.getImage()).data.subarray(0, 3)];
  expect([moss.getNormalTexture(), moss.getMetallicRoughnessTexture()].map(firstPixel)).toEqual([
    [128, 155, 255],
    [255, 77, 0],
  ]);

  await page.reload();
  await drawn(page);
  await lookDown(page);
  expect([await isMossy(at(-3, 0, 2)), await isMossy(at(-3, 0, 5)), await page.textContent('.bar b')]).toEqual([
    true,
    false,
    'yard.glb',
  ]);
  await press(page, 'b');
  expect(await page.locator('.layers option:checked').allTextContents()).toEqual(['Stone', 'Wood', 'Moss', 'Earth']);
  await page.locator('[aria-label="Tiling of layer 3"]').selectText();
  await press(page, '7', 'Escape');
  expect(await page.inputValue('[aria-label="Tiling of layer 3"]')).toBe('1');
  await page.selectOption('[aria-label="Layer 3"]', { label: 'Empty this layer' });
  await drawn(page);
  expect([await isMossy(at(-3, 0, 2)), await page.locator('.home').count()]).toEqual([false, 0]);
});

test('the lux view draws the safe circle of a bulb, and follows add, solo, grab, size and delete', async () => {
  const { page, path } = await edit(
    await sceneToGlb(sceneOf(sheet(at(0, 0, 0), 16), lamp(at(0, 2.25, 0), { name: '<b>Bulb</b>', intensity: 200 }))),
    1,
  );
  const pixelOf = await lookDown(page);
  await press(page, 'l');
  const bandAt = async (point) =>
    FALSE_COLORS.indexOf(`#${Buffer.from(await colorAt(page, ...pixelOf(point))).toString('hex')}`);
  // 200 cd gives 10 lx at √20 m, which is 4 m to the side.
  expect([
    await bandAt(at(1.5, 0, 0)),
    await bandAt(at(3.75, 0, 0)),
    await bandAt(at(4.25, 0, 0)),
    await bandAt(at(7, 0, 0)),
  ]).toEqual([6, 5, 4, 3]);
  const [red, green] = await colorAt(page, ...pixelOf(at(4, 0, 0)));
  expect(green).toBeGreaterThan(red + 30);
  await page.mouse.move(...pixelOf(at(0, 0, -6)));
  await drawn(page);
  expect(await page.textContent('.cursor')).toMatch(/^(?:4\.9|5\.0|5\.1) lx, deadly$/);

  await page.mouse.move(...pixelOf(at(-5, 0, 0)));
  await page.selectOption('[aria-label=Add]', 'rect');
  await type(page, 'nits', 380);
  await press(page, 'Control+d', 'Delete');
  expect(await listed(page)).toEqual(['<b>Bulb</b>', 'Rect']);
  await page.click('.list :text("Rect")');
  await page.locator('[aria-label=Solo]').last().click();
  await drawn(page);
  await press(page, 'Escape');
  expect([await bandAt(at(3, 0, 2)), await bandAt(at(-5, 0, 1))]).toEqual([0, expect.toSatisfy((band) => band >= 5)]);
  await page.click('.list :text("Rect")');
  await drawn(page);

  const [x, y, z] = await positionShown(page);
  await page.mouse.move(...pixelOf(at(x, y, z)));
  await press(page, 'g', 'x');
  await page.mouse.move(...pixelOf(at(x + 2, y, z + 3)));
  await press(page, 'Enter', 's');
  await page.mouse.move(...pixelOf(at(x + 8, y, z)));
  await press(page, 'Escape');
  expect(await positionShown(page)).toEqual([expect.closeTo(x + 2, 0.7), y, z]);
  await save(page);
  const level = await quietly(path);
  expect([named(level, 'Rect').width, named(level, '<b>Bulb</b>').intensity]).toEqual([1, 200]);
});

test('a roof is cut away and still shades, gizmos aim and size, and a grab takes a typed number or ends at a click elsewhere', async () => {
  const flashlight = spot(at(0, 2, 0), { name: 'Flashlight', angle: 0.5 });
  const { page } = await edit(
    await sceneToGlb(sceneOf(sheet(at(0, 0, 0), 16), box(at(0, 4, 0), [16, 0.2, 16]), sun(500), flashlight)),
  );
  const pixelOf = await lookDown(page);
  await page.mouse.move(...pixelOf(at(5, 0, 5)));
  await drawn(page);
  expect(await page.textContent('output')).toMatch(/^0\.0 lx, deadly.*,0\.25,/);
  expect(Math.max(...(await colorAt(page, ...pixelOf(at(5, 0, 5)))))).toBeLessThan(120);

  await page.click('.list :text("Flashlight")');
  await press(page, 'g', 'z', '-', '0', '.', '5', 'Enter');
  expect(await positionShown(page)).toEqual([0, 1.5, 0]);
  await press(page, 'g', 'x', '3');
  await page.click('.list input');
  await drawn(page);
  expect(await positionShown(page)).toEqual([0, 1.5, 0]);

  const [x, y] = pixelOf(at(0, 1.5, 0));
  const shown = async (label) => Number(await page.inputValue(`[aria-label="${label}"]`));
  await page.click('.bar :text("Size")');
  await drag(page, [x + 40, y], [x + 80, y]);
  const cone = await shown('cone °');
  expect(cone).toBeCloseTo((2 * Math.atan(2 * Math.tan(0.5)) * 180) / Math.PI, -1);
  // With two buttons held, only the last to be let go sends a pointerup.
  await page.mouse.move(x + 40, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y);
  await page.mouse.down({ button: 'right' });
  await page.mouse.up();
  await page.mouse.up({ button: 'right' });
  await press(page, 'Control+z');
  expect(await page.textContent('.status span')).toBe('Undid: Size Flashlight');
  expect(await shown('cone °')).toBe(cone);
  await page.click('.bar :text("Aim")');
  await drag(page, [x, y - 25], [x, y + 10]);
  expect(await shown('tilt °')).toBeGreaterThan(-85);
  await type(page, 'range m', '7,5');
  expect(await shown('range m')).toBe(7.5);
  for (const label of ['range m', 'name', 'colour', 'Find a light']) {
    const field = page.locator(`input[aria-label="${label}"]:visible`).first();
    const before = await field.inputValue();
    await field.selectText();
    await press(page, ...'123456', 'Escape');
    expect([await field.inputValue(), await listed(page)], label).toEqual([before, ['node 2', 'Flashlight']]);
  }
  await press(page, 'Control+z');
  expect(await page.textContent('.status span')).toBe('Undid: Change range');
});

test('a new export is noticed and gets the edits back, and one that comes under unsaved work loses none of it', async () => {
  const { page, path } = await edit(await packedGlb(yard(), 'draco'));
  await page.click('.list :text("Point")');
  await type(page, 'candela', 400);
  await save(page);
  writeFileSync(path, await sceneToGlb(yard({ wallX: 0 })));
  await expect
    .poll(() => page.locator('#notices li').allTextContents(), SOON)
    .toEqual([expect.stringMatching(/^Put back on the new export: point light "Point"/)]);

  await page.click('.list :text("Spot")');
  await type(page, 'kelvin', 2700);
  const asked = page.waitForEvent('dialog');
  page.evaluate(() => location.reload()).catch(() => {});
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();

  writeFileSync(path, await sceneToGlb(yard({ wallX: -2 })));
  await page.click('.banner :text("Load it, and keep my changes")');
  await page.waitForSelector('.banner', { state: 'hidden' });
  await save(page);
  const level = await quietly(path);
  const { color } = named(level, 'Spot');
  expect([named(level, 'Wall').position.x, named(level, 'Point').intensity, color.b < color.r / 5]).toEqual([
    -2,
    400,
    true,
  ]);
});

test('the page opens a chosen level, walks it with the edits, and downloads it with its edits file', async () => {
  const page = await openPage('editor.html', { viewport, prepare: coarsely(0.25) });
  const chooser = page.waitForEvent('filechooser');
  await page.click(':text("Open a level")');
  await (await chooser).setFiles(join(folderWith({ 'yard.glb': await sceneToGlb(yard()) }), 'yard.glb'));
  await drawn(page);
  expect(await page.getAttribute('.bar a', 'href')).toBe('./');
  await type(page, 'safe lux', 900);
  // An app's own field, beside the editor.
  await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<p contenteditable></p>'));
  await page.locator('[contenteditable]').pressSequentially('lux');
  expect(await page.textContent('[contenteditable]')).toBe('lux');
  await page.focus('canvas[tabindex]');
  await page.keyboard.press('p');
  await page.waitForSelector('.gloam-walk[data-state=dark]');
  expect(await page.textContent('#safe-lux')).toBe('safe from 900 lx');
  await press(page, 'p');

  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.click('.bar :text("Download")');
  await expect
    .poll(() => downloads.map((each) => each.suggestedFilename()).sort(), SOON)
    .toEqual(['yard.glb', 'yard.glb.edits.json']);
  const [level, edits] = await Promise.all(
    downloads.sort((a, b) => a.suggestedFilename().length - b.suggestedFilename().length).map((each) => each.path()),
  );
  expect([(await quietly(level)).safeLux, JSON.parse(readFileSync(edits, 'utf8')).scene.now]).toEqual([
    900,
    { safeLux: 900, guessedExposure: expect.any(Number) },
  ]);

  const openOver = async (name, scene, answer) => {
    const choosing = page.waitForEvent('filechooser');
    await page.click('.bar :text("Open")');
    await (await choosing).setFiles(join(folderWith({ [name]: await sceneToGlb(scene) }), name));
    if (answer) await page.click(`dialog button:text("${answer}")`);
    if (answer !== 'Cancel') await page.waitForSelector(`.bar b[title="${name}"]`);
    await drawn(page);
    return [await page.getAttribute('.bar b', 'title'), await page.inputValue('[aria-label="safe lux"]')];
  };
  page.on('dialog', (dialog) => dialog.accept());
  expect(await openOver('yard (1).glb', yard({ wallX: 0 }))).toEqual(['yard (1).glb', '900']);
  expect(await openOver('court.glb', yard(), 'Cancel')).toEqual(['yard (1).glb', '900']);
  expect(await openOver('court.glb', yard(), 'Yes')).toEqual(['court.glb', '900']);
  expect(await openOver('court (1).glb', sceneOf(sheet(at(0, 1, 0), 5)))).toEqual(['court (1).glb', '10']);
  const notices = () => page.locator('#notices li').allTextContents();
  const leftBehind = expect.stringMatching(/without the edits of court\.glb/);
  expect(await notices()).toEqual([leftBehind, expect.stringMatching(/has no lights/)]);
  await page.selectOption('[aria-label=Add]', 'point');
  await drawn(page);
  expect(await notices()).toEqual([leftBehind]);
});

test('a node is tagged as a door, and the tag is saved', async () => {
  const wicket = Object.assign(box(at(3, 1, 0), [1, 2, 0.1]), { name: 'Wicket <b>' });
  const { page, path } = await edit(await sceneToGlb(yard().add(wicket)));
  await page.click('.side :text-is("Doors")');
  await page.selectOption('[aria-label="node"]', { label: 'Wicket <b>' });
  await page.click('[data-field=door] label');
  await page.waitForSelector('.side span:text-is("Wicket <b>")');
  await save(page);
  expect(named(await quietly(readFileSync(path)), 'Wicket <b>').userData.gloam.door).toBe(true);
});

test('bounce is added, shown alone, boxed, saved and undone', async () => {
  const { page, path } = await edit(
    await sceneToGlb(sceneOf(sheet(at(0, 0, 0), 4), box(at(0, 1, -2), [4, 2, 0.2]), lamp())),
  );
  const brightness = async () => {
    const { data } = decode(await page.locator('canvas[tabindex]').screenshot());
    return data.reduce((sum, value) => sum + value, 0);
  };
  await press(page, 'n');
  const withNone = await brightness();
  await page.selectOption('[aria-label=Add]', 'bounce');
  await drawn(page);
  const alone = await brightness();
  await press(page, 'n');
  expect(alone).toBeGreaterThan(1.05 * withNone);
  expect(await brightness()).toBeGreaterThan(1.05 * alone);
  await page.locator('[data-field="whole level"] label').click();
  await type(page, 'cell m', 1.5);
  await save(page);
  const { bounce } = await quietly(path);
  expect([bounce.cellMetres, bounce.bounds.max.toArray()]).toEqual([1.5, [2.5, 2.5, 2.5]]);
  await page.locator('canvas[tabindex]').focus();
  await press(page, 'Control+z', 'Control+z', 'Control+z');
  expect(await page.locator('.list li').count()).toBe(1);
});
