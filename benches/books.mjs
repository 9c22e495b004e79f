// How soon a change shows in a book of 200 pages, in Chromium.

import { launchChromium, serve } from '../tests/browser/site.mjs';

const BOOKS = { 'a pack': 'pack=halloween&ages=4-8', adults: 'audience=adults' };
const ROUNDS = 9;

/**
 * Runs in the page: the milliseconds from a press, or from the entering of a title, to the frame in which the picture differs.
 * @param {[string, number]} change
 */
async function timeChange([action, round]) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('main canvas'));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const strip = () => [0.2, 0.3, 0.45, 0.6].map((share) => context.getImageData(0, canvas.height * share, canvas.width, 1).data.join()).join();
  const [before, start] = [strip(), performance.now()];
  if (action === 'title') {
    const field = /** @type {HTMLInputElement} */ (document.querySelector('[name=title]'));
    field.value = ['Spooky mazes for brave children', 'Boo'][round % 2];
    field.dispatchEvent(new Event('change', { bubbles: true }));
  } else {
    /** @type {HTMLElement} */ (document.querySelector(`[data-do=page-${action}-0]`)).click();
  }
  while (strip() === before && performance.now() - start < 10_000) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

/** @param {import('./run.mjs').Report} report */
export async function books(report) {
  const [site, browser] = await Promise.all([serve(), launchChromium()]);
  for (const [name, link] of Object.entries(BOOKS)) {
    const tab = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    const start = performance.now();
    await tab.goto(`${site.url}#v=2&kind=book&seed=1&pages=200&paper=8.5x11&${link}`);
    await tab.locator('[data-do=page-show-200]').waitFor({ timeout: 300_000 });
    report(`200 pages, ${name}: making the book`, `${((performance.now() - start) / 1000).toFixed(1)} s`);
    for (const action of ['title', 'reroll', 'harder', 'delete']) {
      const times = [];
      for (let round = 0; round < ROUNDS; round++) {
        await tab.locator(`[data-do=page-show-${action === 'title' ? 1 : 10 + 16 * round}]`).click();
        await tab.waitForTimeout(700);
        times.push(await tab.evaluate(timeChange, /** @type {[string, number]} */ ([action, round])));
      }
      times.sort((a, b) => a - b);
      report(`200 pages, ${name}: ${action}`, `median ${times[ROUNDS >> 1].toFixed(0)} ms, slowest ${times[ROUNDS - 1].toFixed(0)}`, '200 ms');
    }
    await tab.close();
  }
  await browser.close();
  site.close();
}
