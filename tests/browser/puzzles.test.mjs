import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { decode, isVermilion } from '../readers/pixels.mjs';
import { assertSameFile, volund } from './site.mjs';
import { STILL, visit } from './visit.mjs';

test('a shape is picked by its picture, hidden in the solution, and revealed by a click', async (t) => {
  const v = await visit(t, 'seed=oak&tab=print', STILL);
  assert.ok((await v.page.locator('#shapes input').count()) >= 40);
  await v.checkbox('Rabbit').check();
  await v.linkHas('shape=rabbit');
  assert.ok(await v.page.evaluate(async () => (await document.fonts.load('28px Drawings', '🐇')).length > 0));
  await v.unfold('Paint or hide the picture');
  await v.checkbox('Hide it in the solution').check();
  await v.button('Watch this maze').click();
  await v.button('Finish').click();
  await v.page.getByText('with a picture hidden in it').first().waitFor();
  assert.equal(decode(await v.picture()).extent(isVermilion).count, 0);
  await v.canvas.click();
  await v.linkHas('solution=1');
  assert.ok(decode(await v.picture()).extent(isVermilion).count > 50_000);
});

test('a long name prints with its ends and its answer', async (t) => {
  const v = await visit(t, 'seed=oak&tab=print', STILL);
  await v.field('Name or word').fill('Alexander');
  await v.linkHas('text=Alexander');
  await v.unfold('Paper, heading and answer');
  await v.checkbox('Answer page').check();
  const { bytes } = await v.download('Download PDF');
  await v.linkHas('answer=1');
  assert.match(await v.link(), /wrap=1&ends=across/);
  assertSameFile(bytes, volund('open', await v.link(), '--format', 'pdf'));
});

test('a column of names gives a puzzle for each', async (t) => {
  const v = await visit(t, 'kind=book&seed=oak', STILL);
  await v.unfold('Pictures and names');
  await v.field('Words, one for each puzzle').pressSequentially('Anna\nMary Jane\nSam');
  await v.linkHas('words=Anna,Mary%20Jane,Sam');
  await v.page.getByText('has 3 puzzles').first().waitFor();
});

test('a new book has an audience, opens at any page, and has a cover', async (t) => {
  const v = await visit(t, '', STILL);
  await v.page.click('#tab-book');
  await v.page.getByText('Page 1 of').first().waitFor();
  await v.field('Page').fill('11');
  await v.field('Page').press('Enter');
  await v.page.getByText('Page 11 of').first().waitFor();
  const { name, bytes } = await v.download('Download cover');
  assert.match(name, /\.cover\.pdf$/);
  assert.match(await v.link(), /audience=ages-7-10&ends=across/);
  assertSameFile(bytes, volund('open', await v.link(), '--format', 'cover'));
});
