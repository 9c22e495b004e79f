import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import puppeteer from 'puppeteer-core';
import { scratch } from '../readers/programs.mjs';
import { PUZZLES, ROOT, assertSameFile, findProgram, firstLoadBytes, serve, volund } from './site.mjs';
import { PHONE, visit } from './visit.mjs';

const MODES = ['seed=1&solution=1', 'kind=dungeon&seed=1', 'kind=dungeon&seed=1&preset=adventure', 'kind=compare&seed=1', 'kind=book&seed=1', 'seed=1&width=0'];

async function* everyMode(v) {
  for (const link of MODES) {
    await v.go(link);
    await v.page.locator(`#tab-${new URLSearchParams(link).get('kind') ?? (link.includes('width') ? 'book' : 'maze')}[aria-current]`).waitFor();
    await v.page.evaluate(() => document.querySelectorAll('details').forEach((fold) => (fold.open = true)));
    await v.picture();
    yield link;
    if (link.includes('dungeon')) {
      await v.button('Explore').click();
      yield 'exploring';
    }
  }
}

for (const [name, options] of [['light', {}], ['dark phone', { ...PHONE, colorScheme: 'dark' }], ['dark', { colorScheme: 'dark' }]]) {
  test(`axe-core finds no violation in any mode: ${name}`, async (t) => {
    const v = await visit(t, 'seed=2', { ...options, reducedMotion: 'reduce' });
    await v.page.evaluate(axe.source);
    const violations = () => v.page.evaluate(async () => (await window.axe.run({ preload: false })).violations.map((v) => `${v.id} ${v.nodes[0].target}`));
    await v.button('Step back').click();
    assert.deepEqual(await violations(), []);
    for await (const mode of everyMode(v)) assert.deepEqual(await violations(), [], mode);
  });
}

test('at 390 px nothing overflows and every target is 44 px', async (t) => {
  const v = await visit(t, 'seed=2', { ...PHONE, reducedMotion: 'reduce' });
  for await (const mode of everyMode(v)) {
    const faults = await v.page.evaluate(() => {
      const targets = [...document.querySelectorAll('a, button, input, select, summary')].filter((target) => target.checkVisibility());
      const isFaulty = ({ width, height, right }) => Math.min(width, height) < 44 || right > 390;
      return targets.filter((target) => isFaulty((target.type === 'checkbox' ? target.parentElement : target).getBoundingClientRect())).map((target) => target.outerHTML);
    });
    assert.deepEqual(faults, [], mode);
    assert.equal(await v.page.evaluate(() => document.documentElement.scrollWidth), 390);
  }
});

test('a screen reader hears phases, not every step', async (t) => {
  const v = await visit(t, 'seed=oak');
  const spoken = await v.page.evaluate(async () => {
    let count = 0;
    new MutationObserver(() => count++).observe(document.querySelector('[role=status]'), { childList: true });
    while (document.querySelector('[name=position]').valueAsNumber < 200) await new Promise(requestAnimationFrame);
    return count;
  });
  assert.ok(spoken >= 1 && spoken <= 6, `${spoken} announcements`);
});

test('the first load is under 400 KB gzipped', () => {
  assert.ok(firstLoadBytes() < 400_000, `${firstLoadBytes()} bytes`);
});

test('after one visit it works offline and can be installed, and a new release replaces the old', async (t) => {
  const folder = scratch('site');
  cpSync(path.join(ROOT, 'dist'), folder, { recursive: true });
  const site = await serve(folder);
  t.after(site.close);
  const v = await visit(t, 'seed=oak', { url: site.url, serviceWorkers: 'allow', reducedMotion: 'reduce', expectsErrors: true });
  const cacheNames = () => v.page.evaluate(() => caches.keys());
  await v.page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await (await v.page.context().newCDPSession(v.page)).send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== 'in-incognito'), []);
  const [first] = await cacheNames();

  const index = path.join(folder, 'index.html');
  writeFileSync(index, readFileSync(index, 'utf8').replace('<title>', '<title>Next '));
  execFileSync('sh', [path.join(ROOT, 'scripts/stamp-worker.sh')], { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  await v.page.reload();
  assert.match(await v.page.title(), /^Next/);
  while ((await cacheNames()).includes(first)) await v.page.waitForTimeout(100);
  assert.equal((await cacheNames()).length, 1);

  site.close();
  await v.go('kind=book&seed=oak');
  await v.page.reload();
  await v.says('12 puzzles');
  assert.match(await v.page.title(), /^Next/);
});

test('memory stays level over 500 new mazes', async (t) => {
  const watchMemory = () => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      window.memory = made.instance.exports.memory;
      return made;
    };
  };
  const v = await visit(t, 'seed=1&width=150&height=100&solution=1', { prepare: (page) => page.addInitScript(watchMemory) });
  const measure = (count) => v.page.evaluate(async (count) => {
    for (let made = 0; made < count; made++) {
      document.querySelector('[data-do=new]').click();
      await new Promise((resolve) => (made % 5 ? setTimeout(resolve) : requestAnimationFrame(resolve)));
    }
    return [window.memory.buffer.byteLength, document.querySelectorAll('*').length];
  }, count);
  const [[bytes, elements], [laterBytes, laterElements]] = [await measure(50), await measure(500)];
  assert.ok(laterBytes - bytes <= 1 << 19, `${bytes} grew to ${laterBytes}`);
  assert.equal(laterElements, elements);
});

test('random clicks and keys end with the maze that the link describes', async (t) => {
  const v = await visit(t, 'seed=1');
  await v.page.evaluate(async () => {
    let state = 7;
    const any = (items) => items[(state = (state * 48271) % 2147483647) % items.length];
    document.querySelectorAll('details').forEach((fold) => (fold.open = true));
    // A file that arrived late would be taken for the last one. They are found now, while the page is still in English.
    const downloads = [...document.querySelectorAll('button')].filter((button) => /^(Download|This step as)/.test(button.ariaLabel ?? button.textContent));
    for (let action = 0; action < 500; action++) {
      const all = document.querySelectorAll('nav a[href^="#"], button:not(.primary, [data-do=copy-link]), select, input:not([type=file], [type=color])');
      const control = any([...all].filter((control) => control.checkVisibility() && !downloads.includes(control)));
      if (control.matches('select, [type=text], [type=range]')) {
        control.value = control.options ? any(control.options).value : any(['', '0', '3', '12', '25', 'x']);
        for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
      } else {
        control.click();
      }
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: any([...' pwasd+-[]', 'ArrowLeft', 'End']), bubbles: true }));
      await new Promise(action % 3 ? (resolve) => setTimeout(resolve) : requestAnimationFrame);
    }
  });
  await v.page.locator('select[name=lang]:visible').selectOption('en');
  await v.page.getByRole('link', { name: 'Maze' }).click();
  await v.page.waitForTimeout(500);
  assertSameFile((await v.download('Download PNG')).bytes, volund('open', await v.link(), '--format', 'png'));
});

const SAME_EVERYWHERE = [
  ...readFileSync(path.join(ROOT, 'tests/golden/links.txt'), 'utf8').trim().split('\n').map((link) => [link, 'json']),
  ...['square', 'hex', 'triangle', 'circle'].flatMap((grid) => ['png', 'svg', 'pdf'].map((format) => [`seed=ö&grid=${grid}&solution=1&distances=start`, format])),
  ...['png', 'uvtt', 'zip', 'trace'].map((format) => ['kind=dungeon&seed=1&width=40&height=30&solution=1', format]),
  ...['png', 'pdf', 'uvtt'].map((format) => ['kind=dungeon&seed=1&width=40&height=30&preset=adventure&caves=40&cell-size=20', format]),
  ['kind=book&seed=1&grid=hex,dungeon&per-page=4', 'pdf'],
  ...PUZZLES,
];

/** The page must have loaded its font. */
async function assertSameBytes(page) {
  const digests = await page.evaluate((cases) => Promise.all(cases.map(async ([link, format]) => {
    const digest = await crypto.subtle.digest('SHA-256', window.volund.render(link, format));
    return [link, format, btoa(String.fromCharCode(...new Uint8Array(digest)))];
  })), SAME_EVERYWHERE);
  const expected = ([link, format]) => [link, format, createHash('sha256').update(volund('open', link, '--format', format)).digest('base64')];
  assert.deepEqual(digests, SAME_EVERYWHERE.map(expected));
}

test('Chromium gives the same bytes as the command', async (t) => {
  await assertSameBytes((await visit(t, 'seed=1&text=A')).page);
});

test('Firefox runs the first minute, and gives the same bytes as the command', async (t) => {
  const [site, downloads] = [await serve(), scratch('downloads')];
  t.after(site.close);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads, 'browser.download.alwaysOpenPanel': false },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1440, height: 900 });
  await page.goto(site.url);
  await page.waitForSelector('main[data-phase=hunt]');
  for (const control of ['[data-do=finish]', '[name=has-ends]', 'canvas', '[data-do=png]']) await page.click(control);
  const link = await page.evaluate(() => location.hash);
  assert.match(link, /ends=across&solution=1$/);
  const saved = () => readdirSync(scratch(''), { recursive: true }).filter((name) => name.startsWith('downloads/'));
  const expected = volund('open', link, '--format', 'png');
  for (let tries = 0; tries < 100 && !(saved().length === 1 && readFileSync(scratch(saved()[0])).length); tries++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  assert.deepEqual(readFileSync(scratch(saved()[0])), expected);
  await page.evaluate(() => (location.hash = 'kind=book&seed=1'));
  await page.waitForFunction(() => document.querySelector('[role=status]').textContent.includes('12 puzzles'));
  await assertSameBytes(page);
});
