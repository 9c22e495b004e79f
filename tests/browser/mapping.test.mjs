// Drawing a dungeon's map, and keeping what is typed about it.

import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { violations } from './looking.mjs';
import { STILL, UPRIGHT, visit } from './visit.mjs';

const [WIDTH, HEIGHT] = [41, 31];
const ADVENTURE = `kind=dungeon&seed=barrow&preset=adventure&width=${WIDTH}&height=${HEIGHT}`;

async function emptySheet(t, options) {
  const v = await visit(t, ADVENTURE, options);
  await v.button('Edit the map').click();
  await v.button('Start from an empty sheet').click();
  await v.linkHas('map=');
  await v.picture();
  return v;
}

/** The middle of a tile, in the window. The sheet is centred with a margin, at a whole number of pixels to a tile. */
async function pointOf(v, column, row) {
  const box = await v.canvas.boundingBox();
  const tile = Math.floor(Math.min(box.width / (WIDTH + 2), box.height / (HEIGHT + 2)));
  return [box.x + box.width / 2 + (column + 0.5 - WIDTH / 2) * tile, box.y + box.height / 2 + (row + 0.5 - HEIGHT / 2) * tile];
}

async function dragMouse(v, from, to) {
  await v.page.mouse.move(...(await pointOf(v, ...from)));
  await v.page.mouse.down();
  await v.page.mouse.move(...(await pointOf(v, ...to)), { steps: 3 });
  await v.page.mouse.up();
}

async function dragFinger(v, from, to) {
  const [[x, y], [toX, toY]] = [await pointOf(v, ...from), await pointOf(v, ...to)];
  await v.touch([x, y, toX - x, toY - y]);
}

async function press(v, ...keys) {
  for (const key of keys) await v.page.keyboard.press(key);
}

async function downloadJson(v) {
  await v.unfoldAll();
  return JSON.parse((await v.download('Download JSON')).bytes);
}

const areas = ({ rooms }) => rooms.map(({ x, y, width, height }) => [x, y, width, height]);

for (const [name, options, drag] of [['mouse', STILL, dragMouse], ['finger', UPRIGHT, dragFinger]]) {
  test(`a ${name} draws a room and moves it`, async (t) => {
    const v = await emptySheet(t, options);
    await drag(v, [10, 8], [16, 12]);
    await v.radio('Select').check();
    await drag(v, [12, 9], [20, 14]);
    await v.button('Done').click();
    assert.deepEqual(areas(await downloadJson(v)), [[18, 13, 7, 5]]);
  });
}

test('the keyboard draws a room and moves it, and Undo takes back one whole move', async (t) => {
  const v = await emptySheet(t, STILL);
  // The cursor starts in the middle of the sheet, at 20, 15.
  await press(v, 'Enter', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter');
  await press(v, '1', 'Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Enter');
  await v.button('Done').click();
  assert.deepEqual(areas(await downloadJson(v)), [[18, 14, 4, 3]]);
  await v.button('Undo').click();
  assert.deepEqual(areas(await downloadJson(v)), [[20, 15, 4, 3]]);
});

test('Check names a room that is cut off, axe-core finds no violation, and a reload keeps the map', async (t) => {
  const v = await visit(t, ADVENTURE, STILL);
  const before = await downloadJson(v);
  await v.button('Edit the map').click();
  await v.page.locator('#findings').getByText('Everything can be reached').waitFor();
  await v.radio('Room').check();
  await v.picture();
  await dragMouse(v, [2, 28], [6, 29]);
  const finding = v.button(`Level 1: Room ${before.rooms.length + 1} cannot be reached.`);
  await finding.waitFor();
  assert.deepEqual(await violations(v.page), []);

  await v.button('Done').click();
  const drawn = await downloadJson(v);
  assert.deepEqual(areas(drawn), [...areas(before), [2, 28, 5, 2]]);
  await v.page.reload();
  await finding.waitFor();
  assert.deepEqual(await downloadJson(v), drawn);
});

test('a typed note and an emptied one outlast Theme, and a letter that will not print is named', async (t) => {
  const v = await visit(t, ADVENTURE, STILL);
  await v.field('Note on room 2').fill('A goat named 山.');
  await v.page.locator('[data-room="2"]').getByText('"山" will print as a box').waitFor();
  await v.page.getByText('"山" in room 2 of level 1 will print as a box').waitFor();
  await v.field('Note on room 4').fill('');
  const rolled = await v.field('Note on room 5').inputValue();
  await v.unfoldAll();
  await v.choice('Theme').selectOption({ label: 'Crypt' });
  await v.linkHas('theme=crypt');
  await v.phase('done');
  const [typed, emptied, untouched] = await Promise.all([2, 4, 5].map((room) => v.field(`Note on room ${room}`).inputValue()));
  assert.deepEqual([typed, emptied], ['A goat named 山.', '']);
  assert.notEqual(untouched, rolled);
  await v.linkHasNote(2, /^A goat named 山\./);
});
