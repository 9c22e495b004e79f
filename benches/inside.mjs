// The page's own work for each frame of first person, on a canvas of 1280 x 720, in Chromium with no graphics card.

import { launchChromium, serve } from '../tests/browser/site.mjs';

const CANVAS = { width: 1280, height: 720 };
const MAPS = {
  '10 x 10': 'width=10&height=10&ends=longest&algorithm=backtracker&inside=hedge',
  '100 x 100': 'width=100&height=100&ends=corners&inside=hedge',
  '2000 x 2000': 'width=2000&height=2000&ends=corners&inside=hedge',
  'hex with no dead end': 'grid=hex&width=100&height=100&braid=100&ends=corners&inside=brick',
  'a circle': 'grid=circle&height=50&ends=centre&inside=ice',
  organic: 'grid=organic&width=60&height=60&ends=across&inside=hedge',
  'an adventure': 'kind=dungeon&preset=adventure&inside=stone',
};

/** Runs in the page. It times all that is done in each animation frame, and notes the narrowest picture that is drawn. */
function watchFrames() {
  const figures = { times: /** @type {number[]} */ ([]), narrowest: Infinity };
  Object.assign(window, { figures });
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => {
    const began = performance.now();
    callback(time);
    figures.times.push(performance.now() - began);
  });
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function put(/** @type {ImageData} */ image, /** @type {number} */ x, /** @type {number} */ y) {
    figures.narrowest = Math.min(figures.narrowest, image.width);
    Reflect.apply(putImageData, this, [image, x, y]);
  };
}

/** @param {import('./run.mjs').Report} report */
export async function inside(report) {
  const [site, browser] = await Promise.all([serve(), launchChromium()]);
  for (const [name, link] of Object.entries(MAPS)) {
    const tab = await browser.newPage({ viewport: CANVAS, serviceWorkers: 'block' });
    await tab.goto(`${site.url}#v=2&seed=1&${link}`);
    await tab.locator('main[data-phase=explore]').waitFor({ timeout: 300_000 });
    const { width, height } = await tab.locator('#picture').evaluate((canvas) => canvas.getBoundingClientRect().toJSON());
    await tab.setViewportSize({ width: 2 * CANVAS.width - Math.round(width), height: 2 * CANVAS.height - Math.round(height) });
    await tab.waitForTimeout(3000);
    await tab.locator('[data-do=ride]').click();
    await tab.evaluate(watchFrames);
    await tab.waitForTimeout(10_000);
    /** @type {{ times: number[], narrowest: number }} */
    const { times, narrowest } = await tab.evaluate(() => Reflect.get(window, 'figures'));
    const at = (/** @type {number} */ share) => times.sort((a, b) => a - b)[Math.floor(times.length * share)].toFixed(1);
    report(`first person, ${name}`, `median ${at(0.5)} ms, 95th percentile ${at(0.95)}; ${(times.length / 10).toFixed(0)} frames a second, never under ${narrowest} pixels wide`, '16.7 ms');
    await tab.close();
  }
  await browser.close();
  site.close();
}
