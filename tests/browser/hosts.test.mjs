// The page on awkward hosts, on slow networks and in browsers that cannot run it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { test } from '../needs.mjs';
import { ROOT, assertSameFile, serve, volund } from './site.mjs';
import { newContext, visit } from './visit.mjs';

const INDEX = path.join(ROOT, 'dist/index.html');

// A host outlasts its visitor, who would log an error for each font that was still on its way.
const sites = [];
after(() => sites.forEach((site) => site.close()));

async function host(quirk) {
  const site = await serve(undefined, quirk);
  sites.push(site);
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
    const site = await host((name, response) => (isStalled ? new Promise(() => {}) : quirk(name, response)));
    const v = await visit(t, 'seed=oak', { url: site.url + addresses[0], serviceWorkers: 'allow', reducedMotion: 'reduce' });
    await v.page.waitForFunction(() => navigator.serviceWorker.controller);
    const comeBack = async (address) => {
      await v.page.goto('about:blank');
      await v.page.goto(`${site.url}${address}#seed=elm`);
      await v.phase('done');
      assert.equal(await v.field('Seed').inputValue(), 'elm');
    };
    for (const address of addresses) await comeBack(address);
    // In a tab of its own, since the browser logs the host's refusal as an error.
    const stray = await v.page.context().newPage();
    const refusal = await stray.goto(`${site.url}no/such/page`);
    assert.deepEqual([refusal.status(), refusal.fromServiceWorker()], [404, true]);
    await stray.close();
    isStalled = true;
    await comeBack(addresses[0]);
    site.close();
    for (const address of addresses) await comeBack(address);
  });
}

const GLUE = /^volund.*\.js$/;
const WASM = /^volund.*\.wasm$/;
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
  ['the way to the engine is missing', UNFETCHED, { quirk: answer(/client\.js$/, 'text/plain', '', 404) }],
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
    const { url } = await host(quirk);
    const v = await visit(t, '', { url, expectsErrors: true, prepare: (page) => script && page.addInitScript(script) });
    await assertFailure(v.page, message);
  });
}

test('the message gives the cause when the page is opened as a file', async (t) => {
  const context = await newContext();
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(pathToFileURL(INDEX).href);
  await assertFailure(page, /opened as a file.*web server/);
});

/** A visit whose module does not arrive until `release` is called. */
async function visitEarly(t, link) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const { url } = await host((name) => WASM.test(name) && released);
  // An ordinary visit would wait for the module.
  const v = await visit(t, link, { url, expectsErrors: true });
  const errors = [];
  v.page.on('pageerror', (error) => errors.push(error.message));
  t.after(() => assert.deepEqual(errors, []));
  // The slowest speed, so that no maze finishes by itself.
  await v.slider('Speed').fill('0');
  return { ...v, release };
}

test('a seed typed and Finish pressed during loading take effect, in that order', async (t) => {
  // Too large to be built at once, so Finish has to wait for it.
  const v = await visitEarly(t, 'seed=oak&width=1000&height=1000');
  await v.field('Seed').pressSequentially('elm');
  await v.button('Finish').click();
  v.release();
  await v.phase('done');
  await v.linkHas('seed=elm');
  assert.equal(await v.slider('Speed').inputValue(), '0');
});

test('Solution ticked and a download asked for during loading take effect', async (t) => {
  const v = await visitEarly(t, 'seed=oak');
  await v.field('Width').fill('12');
  await v.checkbox('Solution').check();
  await v.button('Download PNG').click();
  const download = v.page.waitForEvent('download');
  v.release();
  const bytes = readFileSync(await (await download).path());
  await v.linkHas('solution=1');
  await v.linkHas('width=12');
  assert.ok(await v.checkbox('Solution').isChecked());
  assertSameFile(bytes, volund('open', await v.link(), '--format', 'png'));
});

test('text that is half typed when the module starts keeps its letters and its caret', async (t) => {
  const v = await visitEarly(t, 'seed=oak&width=1000&height=1000');
  await v.checkbox('Solution').check();
  await v.button('Finish').click();
  await v.field('Seed').pressSequentially('old m');
  await v.page.keyboard.press('ArrowLeft');
  v.release();
  await v.page.waitForFunction(() => window.volund);
  await v.page.keyboard.type('el');
  await v.linkHas('elm');
  await v.linkHas('solution=1');
  assert.equal(await v.field('Seed').inputValue(), 'old elm');
});

test('a field that was left half typed applies itself, and then follows the maze again', async (t) => {
  const v = await visitEarly(t, 'seed=oak');
  await v.field('Seed').pressSequentially('elm');
  v.release();
  await v.linkHas('seed=elm');
  await v.button('New maze').click();
  await v.page.waitForFunction(() => new URLSearchParams(location.hash).get('seed') !== 'elm');
  assert.equal(await v.field('Seed').inputValue(), new URLSearchParams(await v.link()).get('seed'));
});

test("a seed typed during loading goes to a book's own field", async (t) => {
  for (const isEntered of [false, true]) {
    const v = await visitEarly(t, 'kind=book&seed=oak&count=1');
    await v.field('Seed').pressSequentially('elm');
    if (isEntered) await v.page.keyboard.press('Enter');
    v.release();
    await v.linkHas('seed=elm');
    await v.unfoldAll();
    assert.equal(await v.field('Book seed').inputValue(), 'elm');
  }
});

test('Play pressed during loading does not pause the maze', async (t) => {
  const v = await visitEarly(t, 'seed=oak');
  await v.button('Play').click();
  await v.checkbox('Start and finish').check();
  v.release();
  await v.linkHas('ends=');
  await v.button('Pause').waitFor();
});

test('the timeline, dragged to its end during loading, goes to the end of the maze', async (t) => {
  const v = await visitEarly(t, 'seed=oak');
  await v.slider('Timeline').press('End');
  v.release();
  await v.phase('done');
});

test('the first load asks for no script or module twice', async (t) => {
  const names = [];
  const { url } = await host((name) => void names.push(name));
  await visit(t, 'seed=oak', { url });
  const code = names.filter((name) => /\.(js|wasm)$/.test(name));
  assert.deepEqual(code, [...new Set(code)]);
});
