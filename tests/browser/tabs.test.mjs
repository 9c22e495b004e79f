// The six tabs, and the ways from one to another.

import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { assertInView } from './looking.mjs';
import { TABS, UPRIGHT, visit } from './visit.mjs';

const PHONES = [[320, 568], [390, 664], [568, 320], [667, 375], [932, 370]];

/** Whether words are lost at the edge of their box, or too small to read. */
function isIllegible(element) {
  const isCut = element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
  return isCut || parseFloat(getComputedStyle(element).fontSize) < 11;
}

test('six tabs, My work and the sentence are in view on phones, upright and sideways, in three languages', async (t) => {
  const v = await visit(t, 'seed=oak', UPRIGHT);
  assert.deepEqual(await v.page.locator('#tabs').getByRole('link').allTextContents(), TABS);
  for (const language of ['en', 'es', 'is']) {
    await v.go(`seed=oak&lang=${language}`);
    await v.page.locator(`html[lang=${language}]`).waitFor();
    const parts = await v.page.locator('#tabs a, #my-work, #tagline').all();
    assert.equal(parts.length, 8);
    for (const [width, height] of PHONES) {
      await v.page.setViewportSize({ width, height });
      await assertInView(...parts);
      for (const part of parts) assert.ok(!(await part.evaluate(isIllegible)), `${await part.textContent()} in ${width} x ${height}`);
    }
  }
});

test('on a phone, an example opens at the top of its tab, from the gallery and from a fold', async (t) => {
  const v = await visit(t, 'examples', UPRIGHT);
  const open = async (name, tab) => {
    const example = v.page.getByRole('link', { name });
    await example.scrollIntoViewIfNeeded();
    assert.ok((await v.page.evaluate(() => scrollY)) > 300);
    await example.tap();
    await v.isIn(tab);
    await v.picture();
    assert.equal(await v.page.evaluate(() => scrollY), 0);
    await assertInView(v.page.locator('#tabs'), v.canvas);
  };
  await open(/^For a child/, 'Print');
  await v.unfold('Examples to try');
  await open(/^A weave/, 'Print');
});
