// The site's manual: the ways into it, within it and back.

import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { assertInView, violations } from './looking.mjs';
import { STILL, TABS, UPRIGHT, visit } from './visit.mjs';

const link = (v, name) => v.page.getByRole('link', { name, exact: true });

test('each tab leads to its guide, and every link and picture in the manual leads somewhere', async (t) => {
  const v = await visit(t, 'examples', STILL);
  const waiting = new Set();
  const gather = async () => {
    const hrefs = await v.page.evaluate(() => [...document.querySelectorAll('a[href], img')].map((link) => link.href ?? link.src));
    for (const href of hrefs) if (href.includes('/manual/')) waiting.add(href.replace(/#from=.*/, ''));
  };
  assert.match(await link(v, 'Read the manual').getAttribute('href'), /^manual\/index\.html#from=/);
  await gather();
  for (const tab of TABS) {
    await v.tab(tab);
    assert.ok((await link(v, 'Manual').getAttribute('href')).startsWith(`manual/${tab.toLowerCase()}.html#from=`), tab);
    await gather();
  }
  for (const href of waiting) {
    if (/\.(png|gif|svg)$/.test(href)) assert.ok((await v.page.request.get(href)).ok(), href);
    else {
      await v.page.goto(href);
      assert.equal(await v.page.locator(href.includes('#') ? ':target' : 'main h1').count(), 1, href);
      await gather();
    }
  }
  assert.ok(waiting.size > 12);
});

test('after several pages, the way back returns to the maze, tab and language', async (t) => {
  const v = await visit(t, 'seed=a%26b%20%C3%B6&text=Zo%C3%AB&tab=solve&lang=es', STILL);
  await v.page.locator('html[lang=es]').waitFor();
  await v.picture();
  const [before, picture] = [await v.link(), await v.picture()];
  await v.page.locator('#more a[href^=manual]').click();
  await link(v, 'Manual').click();
  await v.page.getByRole('navigation').getByRole('link', { name: 'Book' }).click();
  await link(v, 'Back to Volund').click();
  await v.isIn('Solve');
  await v.page.locator('html[lang=es]').waitFor();
  assert.ok((await v.picture()).equals(picture));
  assert.equal(await v.link(), before);
});

test('the opening page and a guide are clean by axe-core, and fit a phone', async (t) => {
  const v = await visit(t, 'seed=oak', UPRIGHT);
  const home = v.page.url();
  for (const [page, colorScheme] of [['index', 'light'], ['print', 'dark'], ['reference', 'light']]) {
    await v.page.emulateMedia({ colorScheme });
    await v.page.goto(new URL(`manual/${page}.html`, home).href);
    await assertInView(link(v, 'Back to Volund'));
    assert.equal(await v.page.evaluate(() => document.documentElement.scrollWidth), 390, page);
    assert.deepEqual(await violations(v.page), [], page);
  }
});
