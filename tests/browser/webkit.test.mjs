import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from '../needs.mjs';
import { decode, isGreen, isVermilion } from '../readers/pixels.mjs';
import { PUZZLES, ROOT, assertSameFile, serve, volund } from './site.mjs';
import { launchWebKit } from './webdriver.mjs';

const SAME_EVERYWHERE = [
  ...readFileSync(path.join(ROOT, 'tests/golden/links.txt'), 'utf8').trim().split('\n').map((link) => [link, 'json']),
  ...['square', 'hex', 'triangle', 'circle'].flatMap((grid) => ['png', 'svg', 'pdf'].map((format) => [`seed=ö&grid=${grid}&solution=1&distances=start`, format])),
  ['kind=dungeon&seed=1&width=40&height=30&solution=1', 'png'],
  ['kind=dungeon&seed=1&width=40&height=30&preset=adventure&caves=40', 'png'],
  ['kind=book&seed=1&grid=hex,dungeon&per-page=4', 'pdf'],
  ...PUZZLES,
];

/** Runs in the page. A phase can be too short to be caught by asking, and WebDriver cannot save a download. */
function watchPage() {
  const main = document.querySelector('main');
  window.phases = {};
  new MutationObserver(() => (window.phases[main.dataset.phase] = true)).observe(main, { attributeFilter: ['data-phase'] });

  const blobs = new Map();
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = async function () {
    window.download = { name: this.download, bytes: [...new Uint8Array(await blobs.get(this.href).arrayBuffer())] };
  };
}

test('WebKit runs the first minute, and gives the same bytes as the command', async (t) => {
  const requests = [];
  const site = await serve(undefined, (name) => void requests.push(name));
  t.after(site.close);
  const page = await launchWebKit(t);
  const shows = (selector) => page.waitFor((selector) => document.querySelector(selector) !== null, selector);
  const narrates = (text) => page.waitFor((text) => document.querySelector('#narration').textContent.includes(text), text);
  const paints = (isColour) => page.until(`the picture to pass ${isColour.name}`, async () => {
    const url = await page.evaluate(() => document.querySelector('main canvas').toDataURL());
    return decode(Buffer.from(url.split(',')[1], 'base64')).extent(isColour).count > 0;
  });

  await page.goto(site.url);
  await page.evaluate(watchPage);
  await page.waitFor(() => window.phases.walk && window.phases.hunt);
  // The service worker fetches a copy of its own.
  const firstLoad = requests.slice(0, [...requests, 'worker.js'].indexOf('worker.js'));
  assert.equal(firstLoad.filter((name) => /^volund.*\.wasm$/.test(name)).length, 1);
  await page.click('[data-do=finish]');
  await shows('main[data-phase=done]');
  await page.click('[name=has-ends]');
  await paints(isGreen);
  await page.click('main canvas');
  await narrates('The solution passes');
  await paints(isVermilion);

  await page.click('[data-do=png]');
  const { name, bytes } = await page.waitFor(() => window.download);
  const link = await page.waitFor(() => location.hash.includes('solution=1') && location.hash);
  assert.match(name, /^maze-.*\.png$/);
  assertSameFile(Buffer.from(bytes), volund('open', link, '--format', 'png'));

  await page.evaluate(() => (location.hash = 'kind=book&seed=1'));
  await narrates('12 puzzles');
  await page.waitFor(() => 'volund' in window);
  for (const [link, format] of SAME_EVERYWHERE) {
    const made = await page.evaluate((link, format) => btoa(Array.from(window.volund.render(link, format), (byte) => String.fromCharCode(byte)).join('')), link, format);
    assert.ok(Buffer.from(made, 'base64').equals(volund('open', link, '--format', format)), `${link} as ${format}`);
  }
});
