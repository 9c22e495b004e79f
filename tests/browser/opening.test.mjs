import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertSameFile, volund } from './site.mjs';
import { visit } from './visit.mjs';

const STILL = { reducedMotion: 'reduce' };
const json = (link) => JSON.parse(volund('open', link, '--format', 'json'));

test('a pasted maze is checked, edited and downloaded', async (t) => {
  const v = await visit(t, 'seed=oak', STILL);
  await v.phase('done');
  await v.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, '+--+--+--+\n|S    |  |\n+--+  +  +\n|       E|\n+--+--+--+');
  await v.says('Perfect: one piece, no loops. The shortest way takes 3 steps.');
  assert.equal(await v.button('Play').isVisible(), false);
  await v.checkbox('Edit walls').check();
  await v.canvas.click();
  await v.says('Not perfect: 2 pieces, 0 loops. There is no way');
  await v.linkHas('edits=');
  assertSameFile((await v.download('Download PNG')).bytes, volund('open', await v.link(), '--format', 'png'));
  await v.button('Undo').click();
  await v.says('Perfect');
});

test('a screenshot of the whole page opens as its maze', async (t) => {
  const link = 'seed=oak&ends=across&solution=1';
  const v = await visit(t, link, STILL);
  await v.picture();
  const buffer = await v.page.screenshot({ type: 'jpeg', quality: 80 });
  await v.page.locator('[name=open-maze]').setInputFiles({ name: 'shot.jpg', mimeType: 'image/jpeg', buffer });
  await v.linkHas('layout=');
  assert.deepEqual(json(await v.link()).passages, json(link).passages);
});
