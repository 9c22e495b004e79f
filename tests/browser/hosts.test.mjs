// The page on awkward hosts, on slow networks and in browsers that cannot run it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT, launchChromium, serve } from './site.mjs';
import { visit } from './visit.mjs';

const INDEX = path.join(ROOT, 'dist/index.html');

async function host(t, quirk) {
  const site = await serve(undefined, quirk);
  t.after(site.close);
  return site;
}

const redirect = (from, to) => (name, response) => name === from && response.writeHead(308, { location: to }).end();
const refuse = (refused) => (name, response) => name === refused && response.writeHead(404).end();

/** Each with the addresses at which it shows the page. */
const HOSTS = [
  ['redirects /index.html to /', redirect('index.html', './'), ['', 'index.html']],
  ['redirects / to /index.html', redirect('', 'index.html'), ['', 'index.html']],
  ['does not serve /index.html', refuse('index.html'), ['']],
  ['does not serve /', refuse(''), ['index.html']],
  ['varies its answers by header', (_, response) => response.setHeader('vary', 'Origin, Accept'), ['']],
];

for (const [habit, quirk, addresses] of HOSTS) {
  test(`after one visit it works on a stalled network and offline, where the host ${habit}`, async (t) => {
    let isStalled = false;
    const site = await host(t, (name, response) => (isStalled ? new Promise(() => {}) : quirk(name, response)));
    const v = await visit(t, 'seed=oak', { url: site.url + addresses[0], serviceWorkers: 'allow', reducedMotion: 'reduce' });
    await v.page.waitForFunction(() => navigator.serviceWorker.controller);
    const comeBack = async (address) => {
      await v.page.goto('about:blank');
      await v.page.goto(`${site.url}${address}#seed=elm`);
      await v.phase('done');
      assert.equal(await v.field('Seed').inputValue(), 'elm');
    };
    for (const address of addresses) await comeBack(address);
    isStalled = true;
    await comeBack(addresses[0]);
    site.close();
    for (const address of addresses) await comeBack(address);
  });
}

const GLUE = /^volund.*\.js$/;
const WASM = /\.wasm$/;
const TOO_OLD = /too old.*Chrome or Edge \d+, Firefox \d+ or Safari \d+/;
const UNFETCHED = /could not load.*Check your connection/;

const answer = (pattern, type, body, status = 200) => (name, response) =>
  pattern.test(name) && response.writeHead(status, { 'content-type': type }).end(body);
const hangUp = (pattern) => (name, response) => pattern.test(name) && response.writeHead(200).destroy();
const WASM_HEADER = Buffer.from('\0asm\x01\0\0\0');
const NEWER_SYNTAX = 'const a = b ?! c;';

function cutShort(name, response) {
  if (!WASM.test(name)) return;
  response.writeHead(200, { 'content-type': 'application/wasm', 'content-length': 1000 }).write(WASM_HEADER, () => response.destroy());
}

const CAUSES = [
  ['WebAssembly is switched off', /WebAssembly.*switched off.*Lockdown Mode/, { script: () => delete window.WebAssembly }],
  ['the browser predates WebAssembly', TOO_OLD, { script: () => delete window.WebAssembly, quirk: answer(/^boot/, 'text/javascript', NEWER_SYNTAX) }],
  ['boot.js does not parse', TOO_OLD, { quirk: answer(/^boot/, 'text/javascript', NEWER_SYNTAX) }],
  ['the glue does not parse', TOO_OLD, { quirk: answer(GLUE, 'text/javascript', NEWER_SYNTAX) }],
  ['the module has an unknown section', TOO_OLD, { quirk: answer(WASM, 'application/wasm', Buffer.from([...WASM_HEADER, 99, 0])) }],
  ['wasm-unsafe-eval is unknown', TOO_OLD, { quirk: answer(/^$/, 'text/html', readFileSync(INDEX, 'utf8').replace("'wasm-unsafe-eval'", '')) }],
  ['boot.js is missing', UNFETCHED, { quirk: refuse('boot.js') }],
  ['the glue is missing', UNFETCHED, { quirk: answer(GLUE, 'text/plain', '', 404) }],
  ['the module is missing', UNFETCHED, { quirk: answer(WASM, 'text/plain', '', 404) }],
  ['the host sends a page in place of the module', UNFETCHED, { quirk: answer(WASM, 'text/html', '<!doctype html>') }],
  ['the connection drops before the module', UNFETCHED, { quirk: hangUp(WASM) }],
  ['the connection drops within the module', UNFETCHED, { quirk: cutShort }],
  ['memory is refused', /could not start.*Out of memory/, { script: () => (WebAssembly.instantiateStreaming = () => Promise.reject(new RangeError('Out of memory'))) }],
];

async function assertFailure(page, message) {
  await page.locator('body[data-failed] #problem').waitFor();
  assert.match(await page.locator('#problem').textContent(), message);
  assert.equal(await page.locator('#narration').textContent(), '');
}

for (const [cause, message, { quirk, script }] of CAUSES) {
  test(`the message gives the cause when ${cause}`, async (t) => {
    const { url } = await host(t, quirk);
    const v = await visit(t, '', { url, expectsErrors: true, prepare: (page) => script && page.addInitScript(script) });
    await assertFailure(v.page, message);
  });
}

test('the message gives the cause when the page is opened as a file', async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(INDEX).href);
  await assertFailure(page, /opened as a file.*web server/);
});
