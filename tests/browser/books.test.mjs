// Shaping a book page by page, with a mouse and on a phone.

import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import { test } from '../needs.mjs';
import { volund } from './site.mjs';
import { STILL, UPRIGHT, visit } from './visit.mjs';

const BOOK = 'v=2&kind=book&seed=1&pack=farm&count=5&how-to=0&paper=8.5x11';
const puzzlesOf = (link) => JSON.parse(volund('open', link, '--format', 'json')).puzzles.map((puzzle) => puzzle.link);
const thumbnail = ({ page }, number) => page.locator(`#strip [data-page="${number}"]`);

function countOfMagenta(file) {
  const { data } = PNG.sync.read(file);
  return data.filter((red, n) => n % 4 === 0 && red > 250 && data[n + 1] < 5 && data[n + 2] > 250).length;
}

test('a thumbnail is dragged to its place, and the PDF is the one that the command makes', async (t) => {
  const visitor = await visit(t, BOOK, STILL);
  const before = puzzlesOf(BOOK);
  await thumbnail(visitor, 5).locator('img').waitFor();
  await thumbnail(visitor, 2).dragTo(thumbnail(visitor, 5));
  await visitor.linkHas('page-list=');
  assert.deepEqual(puzzlesOf(await visitor.link()), [1, 2, 3, 0, 4].map((index) => before[index]));
  const { bytes } = await visitor.download('Download PDF');
  assert.ok(bytes.equals(volund('open', await visitor.link(), '--format', 'pdf')));
});

test('a pack is fetched only when it is chosen', async (t) => {
  const fetched = [];
  const prepare = (page) => page.context().on('request', (request) => fetched.push(request.url()));
  const visitor = await visit(t, 'v=2&seed=1', { ...STILL, prepare });
  const packs = () => [...new Set(fetched.filter((url) => url.includes('/packs/')).map((url) => url.split('/').pop()))].sort();
  await visitor.picture();
  assert.deepEqual(packs(), []);
  await visitor.go(BOOK);
  await thumbnail(visitor, 2).locator('img').waitFor();
  assert.deepEqual(packs(), ['Grandstander.ttf', 'farm.ttf']);
});

test('an own picture is warned of, leads to its page, and is still there after a reload', async (t) => {
  const visitor = await visit(t, BOOK, STILL);
  const picture = new PNG({ width: 90, height: 90 });
  picture.data.fill(Buffer.from([255, 0, 255, 255]));
  await visitor.unfold('Your pictures and font');
  await visitor.page.locator('[name=hero]').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: PNG.sync.write(picture) });
  const finding = visitor.page.locator('#findings button', { hasText: /^Page 2: .* dpi/ });
  await finding.click();
  await thumbnail(visitor, 2).locator('[aria-current]').waitFor();
  assert.ok(countOfMagenta(await visitor.picture()) > 1000);
  await visitor.page.reload();
  await finding.click();
  assert.ok(countOfMagenta(await visitor.picture()) > 1000);
});

test('on a phone a page is chosen, enlarged and rolled again', async (t) => {
  const visitor = await visit(t, BOOK, UPRIGHT);
  await thumbnail(visitor, 2).tap();
  const whole = await visitor.picture();
  const { x, y, width, height } = await visitor.canvas.boundingBox();
  await visitor.touch([x + width / 2 - 20, y + height / 2, -80, 0], [x + width / 2 + 20, y + height / 2, 80, 0]);
  assert.notDeepEqual(await visitor.picture(), whole);
  await visitor.button('Re-roll').tap();
  await visitor.linkHas('page-list=');
  const [before, after] = [BOOK, await visitor.link()].map(puzzlesOf);
  assert.deepEqual(after.map((link, index) => link === before[index]), [false, true, true, true, true]);
});
