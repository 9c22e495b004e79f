// The engine in its worker: when it loads, and what the page does while it works or fails.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LATER, assertSameFile, serve, volund } from './site.mjs';
import { visit } from './visit.mjs';

const ENGINE = /engine\.wasm$/;
const STILL = { reducedMotion: 'reduce' };

async function host(t, quirk) {
  const site = await serve(undefined, quirk);
  t.after(site.close);
  return site.url;
}

test('the first minute runs while all that loads later is held back, and its download needs no font', async (t) => {
  let release;
  const [released, requests] = [new Promise((resolve) => (release = resolve)), []];
  const url = await host(t, (name) => (requests.push(name), LATER.test(name) && released));
  const v = await visit(t, 'seed=oak', { url });
  await v.phase('hunt');
  await v.button('Finish').click();
  await v.checkbox('Solution').check();
  await v.says('The solution passes');
  const download = v.download('Download PNG');
  release();
  assertSameFile((await download).bytes, volund('open', await v.link(), '--format', 'png'));
  assert.deepEqual(requests.filter((name) => name.startsWith('font')), []);
  assert.equal(requests.filter((name) => ENGINE.test(name)).length, 1);
});

test('the engine is fetched by itself, after the first frame', async (t) => {
  const v = await visit(t, 'seed=oak');
  const order = await v.page.waitForFunction(() => {
    const entries = performance.getEntriesByType('resource');
    const [page, engine] = [/volund.*\.wasm$/, /engine\.wasm$/].map((name) => entries.find((entry) => name.test(entry.name)));
    return engine && { isAfter: engine.startTime > page.responseEnd && engine.startTime > performance.getEntriesByType('paint')[0].startTime };
  });
  assert.deepEqual(await order.jsonValue(), { isAfter: true });
});

test('a long download shows progress and can be cancelled, and the next one works', async (t) => {
  const v = await visit(t, 'seed=oak&width=2000&height=2000&cell-size=24', STILL);
  await v.phase('done');
  const names = [];
  v.page.on('download', (download) => names.push(download.suggestedFilename()));
  await v.button('Download PNG').click();
  await v.page.waitForFunction(() => document.querySelector('progress').checkVisibility() && document.querySelector('progress').position > 0);
  await v.button('Cancel').click();
  await v.page.locator('progress').waitFor({ state: 'hidden' });
  await v.go('seed=elm');
  await v.linkHas('width=30');
  const { name, bytes } = await v.download('Download PNG');
  assert.deepEqual(names, [name]);
  assertSameFile(bytes, volund('open', 'seed=elm', '--format', 'png'));
});

test('when the engine cannot load, a download says so, and works once it can', async (t) => {
  let isDown = true;
  const url = await host(t, (name, response) => isDown && ENGINE.test(name) && response.writeHead(503).end());
  const v = await visit(t, 'seed=oak', { ...STILL, url, expectsErrors: true });
  await v.phase('done');
  await v.button('Download PNG').click();
  await v.warns('connection');
  isDown = false;
  assertSameFile((await v.download('Download PNG')).bytes, volund('open', 'seed=oak', '--format', 'png'));
});

test('window.volund.render answers at once, before the engine or the font has come', async (t) => {
  const link = 'seed=oak&text=Hi';
  const prepare = (page) => page.addInitScript((link) => {
    Object.defineProperty(window, 'volund', {
      set({ render }) {
        window.made = [...render(link, 'pdf')];
      },
    });
  }, link);
  const v = await visit(t, 'seed=oak', { prepare });
  const made = await v.page.waitForFunction(() => window.made);
  assertSameFile(Buffer.from(await made.jsonValue()), volund('open', link, '--format', 'pdf'));
});

test('downloads and shapes work offline after one visit that used neither', async (t) => {
  const site = await serve();
  t.after(site.close);
  const v = await visit(t, 'seed=oak', { ...STILL, url: site.url, serviceWorkers: 'allow', expectsErrors: true });
  await v.page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  await v.page.goto('about:blank');
  await v.page.goto(`${site.url}#seed=elm&text=Hi`);
  await v.phase('done');
  await v.unfold('3D printing and cutting');
  await v.page.getByText(/It fits in \d+ x \d+ mm/).waitFor();
  assertSameFile((await v.download('Download STL')).bytes, volund('open', 'seed=elm&text=Hi', '--format', 'stl'));
});
