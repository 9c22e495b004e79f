// The page in a frame, within someone else's.

import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { visit } from './visit.mjs';

test('the embed code of a solved maze plays, and lets the wheel scroll the page round it', async (t) => {
  const v = await visit(t, 'seed=oak&solution=1');
  await v.says('The solution passes');
  await v.unfold('Share and download');
  const code = await v.field('Embed code').inputValue();
  assert.match(code, /solution=1/);
  const article = new URL('article.html', v.page.url()).href;
  const body = `<!doctype html><link rel="icon" href="data:,">${code}<div style="height: 3000px"></div>`;
  await v.page.route(article, (route) => route.fulfill({ contentType: 'text/html', body }));
  await v.page.goto(article);

  const frame = v.page.frameLocator('iframe');
  for (const phase of ['hunt', 'walk']) await frame.locator(`main[data-phase=${phase}]`).waitFor();
  await frame.getByRole('button', { name: 'Pause' }).waitFor();
  await frame.locator('canvas').hover();
  await v.page.mouse.wheel(0, 200);
  await v.page.waitForFunction(() => scrollY === 200);
});
