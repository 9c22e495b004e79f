// My work, in a real browser's storage.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from '../needs.mjs';
import { decode, isDark } from '../readers/pixels.mjs';
import { json, scratch } from '../readers/programs.mjs';
import { assertSameFile, volund } from './site.mjs';
import { STILL, visit, visitBeside } from './visit.mjs';

const PRINT = 'v=2&seed=oak&audience=ages-7-10';
const ADVENTURE = 'kind=dungeon&seed=barrow&preset=adventure&width=41&height=31';

const names = (v) => v.field('Name').evaluateAll((fields) => fields.map((field) => field.value));

async function typeName(v, name) {
  await v.field('Name or word').fill(name);
  await v.linkHas(`text=${name}`);
}

test('a piece has a thumbnail, and is renamed, copied, and deleted only on a yes', async (t) => {
  const v = await visit(t, PRINT, STILL);
  await typeName(v, 'Mia');
  await v.myWork();
  const thumbnail = v.button('Open: Mia').locator('img');
  await thumbnail.evaluate((image) => image.decode());
  assert.ok(decode(await thumbnail.screenshot()).extent(isDark).count > 500);

  await v.field('Name').fill('<b>Party</b>');
  await v.button('Copy: <b>Party</b>').click();
  await v.page.reload();
  await v.button('Delete: <b>Party</b>').click();
  await v.page.getByRole('alertdialog', { name: 'Delete <b>Party</b>? This cannot be undone.' }).waitFor();
  await v.page.keyboard.press('Enter');
  await v.page.getByRole('alertdialog').waitFor({ state: 'hidden' });
  assert.deepEqual(await names(v), ['<b>Party</b>', 'Copy of <b>Party</b>']);

  await v.button('Delete: <b>Party</b>').click();
  await v.button('Delete it: <b>Party</b>').click();
  await v.page.reload();
  await v.field('Name').waitFor();
  assert.deepEqual(await names(v), ['Copy of <b>Party</b>']);
  await v.button('Open: Copy of <b>Party</b>').click();
  await v.isIn('Print');
  assert.equal(await v.field('Name or word').inputValue(), 'Mia');
});

test('a project file opens in another browser, and in the command', async (t) => {
  const v = await visit(t, ADVENTURE, STILL);
  await v.field('Note on room 2').fill('A goat named Þór.');
  await v.linkHas('notebook=');
  const picture = (await v.download('Download PNG')).bytes;
  await v.myWork();
  await v.field('Name').fill('Friday game');
  const { name, bytes } = await v.download('Save file: Friday game');
  assert.equal(name, 'Friday-game.volund');
  writeFileSync(scratch(name), bytes);
  assertSameFile(volund('open', scratch(name), '--format', 'png'), picture);

  const other = await visit(t, 'work', STILL);
  await other.page.getByLabel('Open a project').setInputFiles(scratch(name));
  await other.isIn('Dungeon');
  assert.equal(await other.field('Note on room 2').inputValue(), 'A goat named Þór.');
  await other.myWork();
  assert.deepEqual(await names(other), ['Friday game']);
});

test('a reload straight after a keystroke loses nothing', async (t) => {
  const v = await visit(t, ADVENTURE, STILL);
  await v.field('Note on room 2').fill('A goa');
  await v.linkHas('notebook=');
  // The page itself reloads, so that no time passes in between.
  await v.page.evaluate(() => addEventListener('input', () => location.reload()));
  await Promise.all([v.page.waitForEvent('load'), v.page.keyboard.press('t')]);
  await v.phase('done');
  assert.equal(await v.field('Note on room 2').inputValue(), 'A goat');
  await v.myWork();
  await v.button(/^Open: /).click();
  assert.equal(await v.field('Note on room 2').inputValue(), 'A goat');
});

test('when two tabs edit one piece, both versions are kept', async (t) => {
  const first = await visit(t, ADVENTURE, STILL);
  const write = async (v, room, note) => {
    await v.field(`Note on room ${room}`).fill(note);
    await v.linkHasNote(room, new RegExp(`^${note}`));
  };
  await write(first, 1, 'Shared');
  const second = await visitBeside(t, first, 'work');
  await second.button(/^Open: /).click();
  await write(second, 2, 'Second');
  await first.field('Note on room 3').fill('First');
  await first.page.locator('#notice').filter({ hasText: 'changed in another tab too' }).waitFor();

  await second.myWork();
  await second.button(/^Open: Copy of/).waitFor();
  const kept = [];
  for (const save of await second.button(/^Save file: /).all()) {
    const { bytes } = await second.download(await save.getAttribute('aria-label'));
    kept.push(json(JSON.parse(bytes).link).rooms.flatMap((room) => room.note.match(/^(?:Shared|First|Second)\b/) ?? []));
  }
  assert.deepEqual(kept, [['Shared', 'First'], ['Shared', 'Second']]);
});

/** Takes all of the browser's real quota. */
function fillStorage() {
  for (let [size, index] = [1 << 20, 0]; size >= 1; index++) {
    try {
      localStorage.setItem(`filler${index}`, 'x'.repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

async function assertSaidAndSaveable(v) {
  await v.warns('storage is full or refused, so your latest work is not kept');
  const { bytes } = await v.download('Save project file');
  assert.match(JSON.parse(bytes).link, /text=Mia/);
  await v.myWork();
  await v.page.locator('#pieces').getByText('only until you close the page').waitFor();
}

test('full storage is said plainly, and deleting other work makes room', async (t) => {
  const v = await visit(t, PRINT, STILL);
  await typeName(v, 'Alexandra');
  await v.picture();
  await v.page.evaluate(fillStorage);
  await v.go(PRINT.replace('oak', 'elm'));
  await v.page.waitForFunction(() => document.querySelector('[name=text]').value === '');
  await typeName(v, 'Mia');
  await assertSaidAndSaveable(v);
  await v.button('Delete: Alexandra').click();
  await v.button('Delete it: Alexandra').click();
  await v.page.locator('.unsaved').waitFor({ state: 'hidden' });
  await v.page.reload();
  await v.button('Open: Mia').waitFor();
});

test('refused storage is said plainly, and the work lasts as long as the page', async (t) => {
  const refuse = () => Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Access is denied', 'SecurityError');
    },
  });
  const v = await visit(t, PRINT, { ...STILL, prepare: (page) => page.addInitScript(refuse) });
  await typeName(v, 'Mia');
  await assertSaidAndSaveable(v);
  await v.button('Open: Mia').click();
  assert.equal(await v.field('Name or word').inputValue(), 'Mia');
});
