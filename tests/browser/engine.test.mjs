// The engine in its worker: when it loads, and what the page does while it works or fails.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { after } from 'node:test';
import { test } from '../needs.mjs';
import { LATER, ROOT, assertSameFile, serve, volund } from './site.mjs';
import { STILL, visit } from './visit.mjs';

const ENGINE = /engine\.wasm$/;

// A host outlasts its visitor, who would log an error for each font that was still on its way.
const sites = [];
after(() => sites.forEach((site) => site.close()));

async function host(quirk) {
  const site = await serve(undefined, quirk);
  sites.push(site);
  return site.url;
}

test('the first minute runs while all that loads later is held back, and its download needs no font', async (t) => {
  let release;
  const [released, requests] = [new Promise((resolve) => (release = resolve)), []];
  const url = await host((name) => (requests.push(name), name.startsWith('font/') ? new Promise(() => {}) : LATER.test(name) && released));
  const v = await visit(t, 'seed=oak', { url });
  await v.phase('hunt');
  await v.button('Finish').click();
  await v.checkbox('Solution').check();
  await v.says('The solution passes');
  const download = v.download('Download PNG');
  release();
  assertSameFile((await download).bytes, volund('open', await v.link(), '--format', 'png'));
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
  await v.page.waitForFunction(() => document.querySelector('progress')?.checkVisibility() && document.querySelector('progress').position > 0);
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
  const url = await host((name, response) => isDown && ENGINE.test(name) && response.writeHead(503).end());
  const v = await visit(t, 'seed=oak', { ...STILL, url, expectsErrors: true });
  await v.phase('done');
  await v.button('Download PNG').click();
  await v.warns('makes and reads files could not load. Check the connection');
  isDown = false;
  assertSameFile((await v.download('Download PNG')).bytes, volund('open', 'seed=oak', '--format', 'png'));
  await v.page.evaluate(() => dispatchEvent(new Event('online')));
  await v.page.waitForFunction(() => window.volund);
});

/** Each stands in for a step of the engine. `panic` is the hook that the worker has given it. */
const STOPS = [
  ['panics', "panic('a fault'); throw new WebAssembly.RuntimeError('unreachable');", 'a fault of its own with that file'],
  ['is refused memory', "throw new WebAssembly.RuntimeError('unreachable');", 'ran out of memory for that file'],
];

for (const [stop, step, message] of STOPS) {
  test(`when the engine ${stop}, a download says so, and the next one works`, async (t) => {
    const doctor = `{
      const instantiate = WebAssembly.instantiate;
      WebAssembly.instantiate = async (...given) => {
        const { exports } = await instantiate(...given);
        let panic;
        const doctored = { ...exports, onPanic: (hook) => (panic = hook), ordertask_advance() { ${step} } };
        return Object.create(WebAssembly.Instance.prototype, { exports: { value: doctored } });
      };
    }`;
    let starts = 0;
    const url = await host((name, response) => {
      if (!name.endsWith('/worker.js') || starts++ > 0) return;
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(doctor + readFileSync(path.join(ROOT, 'dist', name)));
    });
    const v = await visit(t, 'seed=oak', { ...STILL, url, expectsErrors: true });
    await v.phase('done');
    await v.button('Download PNG').click();
    await v.warns(message);
    assertSameFile((await v.download('Download PNG')).bytes, volund('open', 'seed=oak', '--format', 'png'));
  });
}

for (const [trouble, refuse] of [
  ['the connection drops', (response) => response.writeHead(200).destroy()],
  ['the host is down', (response) => response.writeHead(503).end('Try later')],
]) {
  test(`when ${trouble}, the page says that a language could not be loaded, until it has been`, async (t) => {
    let isDown = true;
    const url = await host((name, response) => isDown && name.startsWith('lang/') && refuse(response));
    const v = await visit(t, 'seed=oak', { ...STILL, url, expectsErrors: true });
    await v.phase('done');
    await v.page.locator('[name=lang]').selectOption('es');
    await v.warns('The language could not be loaded');
    isDown = false;
    await v.page.locator('[name=lang]').selectOption('es');
    await v.page.locator('html[lang=es]').waitFor();
    await v.button('Descargar PNG').waitFor();
    assert.equal(await v.page.locator('#problem').textContent(), '');
  });
}

test('window.volund.render answers as soon as it appears, even where it needs a font', async (t) => {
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
  await v.page.getByText(/It measures [\d.]+ x [\d.]+ x [\d.]+ mm/).waitFor();
  assertSameFile((await v.download('Download STL')).bytes, volund('open', 'seed=elm&text=Hi', '--format', 'stl'));
});

test("the browser's Print works offline for a word, a shape, an adventure and a sheet", async (t) => {
  const site = await serve();
  t.after(site.close);
  const v = await visit(t, 'seed=oak', { ...STILL, url: site.url, serviceWorkers: 'allow', expectsErrors: true });
  await v.page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  const print = async ({ page, phase }) => {
    await phase('done');
    await page.waitForFunction(() => window.volund);
    await page.pdf();
    return Buffer.from(await page.locator('#sheet').innerHTML());
  };
  const printOffline = async (link) => {
    await v.page.goto('about:blank');
    await v.page.goto(`${site.url}#${link}`);
    return print(v);
  };
  const asParsed = (svg) => Object.assign(document.createElement('template'), { innerHTML: svg }).innerHTML;
  for (const link of ['seed=elm&text=Hi&ends=across&tab=watch', 'seed=elm&shape=owl&ends=across&tab=watch', 'kind=dungeon&seed=elm&preset=adventure']) {
    const printed = await printOffline(link);
    assertSameFile(printed, Buffer.from(await v.page.evaluate(asParsed, String(volund('open', link, '--format', 'svg')))));
  }
  // The Print tab prints whole sheets, which printing.test.mjs compares with the PDF.
  const sheet = 'v=2&seed=elm&text=Hi&audience=ages-7-10';
  assertSameFile(await printOffline(sheet), await print(await visit(t, sheet, STILL)));
});
