// What the browser tests share: a fresh visitor for each test, who must meet no error and no other host.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after } from 'node:test';
import { launchChromium, serve, volund } from './site.mjs';

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const STILL = { reducedMotion: 'reduce' };
/** What a phone's browser leaves of its screen. */
export const UPRIGHT = { ...PHONE, ...STILL, viewport: { width: 390, height: 664 } };
export const SIDEWAYS = { ...PHONE, ...STILL, viewport: { width: 667, height: 375 } };
export const TABS = ['Watch', 'Play', 'Print', 'Solve', 'Book', 'Dungeon'];

let site;
let browser;
after(async () => {
  (await site)?.close();
  await (await browser)?.close();
});

/** One Chromium serves a whole file. It starts within the first test that needs it, so that its absence is a skip. */
export async function newContext(options) {
  return (await (browser ??= launchChromium())).newContext(options);
}

/** `prepare` runs before the page loads. `expectsErrors` is for tests that break it on purpose. */
export async function visit(t, link, { prepare, expectsErrors, url, ...options } = {}) {
  url ??= (await (site ??= serve())).url;
  const context = await newContext({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block', ...options });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('request', (request) => assert.ok(request.url().replace('blob:', '').startsWith(new URL(url).origin), request.url()));
  t.after(async () => {
    await context.close();
    if (!expectsErrors) assert.deepEqual(errors, []);
  });
  await prepare?.(page);
  await page.goto(link ? `${url}#${link}` : url);

  const visitor = visitorOf(page);
  if (!expectsErrors) await page.locator('main:not([data-phase="loading"])').waitFor();
  return visitor;
}

/** The same visitor, in another tab of their browser. */
export async function visitBeside(t, { page: first }, link) {
  const [page, errors] = [await first.context().newPage(), []];
  page.on('pageerror', (error) => errors.push(error.message));
  t.after(() => assert.deepEqual(errors, []));
  await page.goto(`${first.url().split('#')[0]}#${link}`);
  await page.locator('main:not([data-phase="loading"])').waitFor();
  return visitorOf(page);
}

function visitorOf(page) {
  const role = (kind) => (name) => page.getByRole(kind, { name, exact: true });
  const visitor = {
    page,
    button: role('button'),
    checkbox: role('checkbox'),
    radio: role('radio'),
    slider: role('slider'),
    field: role('textbox'),
    choice: role('combobox'),
    canvas: page.locator('main canvas').first(),
    unfold: (name) => page.locator('summary', { hasText: name }).click(),
    unfoldAll: () => page.evaluate(() => document.querySelectorAll('details').forEach((fold) => (fold.open = true))),
    isIn: (tab) => page.locator(`#tab-${tab.toLowerCase()}[aria-current]`).waitFor(),
    /** Presses a tab, and waits for its picture. */
    async tab(name) {
      await page.locator(`#tab-${name.toLowerCase()}`).click();
      await visitor.isIn(name);
      await page.locator('main:not([aria-busy])').waitFor();
    },
    async myWork() {
      await page.locator('#my-work').click();
      await page.locator('#my-work[aria-current]').waitFor();
    },
    phase: (phase) => page.locator(`main[data-phase="${phase}"]:not([aria-busy])`).waitFor(),
    says: (text) => page.locator('#narration').filter({ hasText: text }).waitFor(),
    warns: (text) => page.getByRole('alert').filter({ hasText: text }).waitFor(),
    link: () => page.evaluate(() => location.hash.slice(1)),
    linkHas: (text) => page.waitForFunction((text) => location.hash.includes(text), text),
    /** Typed words are packed in the link, so the command reads them. Waits for a room's note, facts and all, to match. */
    async linkHasNote(room, pattern) {
      for (const deadline = Date.now() + 10_000; ; await page.waitForTimeout(50)) {
        const { note } = JSON.parse(volund('open', await visitor.link(), '--format', 'json')).rooms[room - 1];
        if (pattern.test(note) || Date.now() > deadline) return assert.match(note, pattern);
      }
    },
    go: (link) => page.evaluate((link) => (location.hash = link), link),
    /** Each finger is `[x, y, dx, dy]`, and they move together. */
    async touch(...fingers) {
      const session = await page.context().newCDPSession(page);
      for (const [type, share] of [['touchStart', 0], ['touchMove', 0.5], ['touchMove', 1]]) {
        const touchPoints = fingers.map(([x, y, dx, dy], id) => ({ x: x + dx * share, y: y + dy * share, id }));
        await session.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
      // Fingers that lift while moving start a fling, and the browser spends the next tap on stopping it.
      await page.waitForTimeout(100);
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), visitor.button(name).click()]);
      return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
    },
    /** The canvas, once it has stopped changing and the page asks for no more frames. */
    async picture() {
      const url = await visitor.canvas.evaluate(async (canvas) => {
        const request = window.requestAnimationFrame;
        let isAwake = true;
        window.requestAnimationFrame = (callback) => ((isAwake = true), request(callback));
        while (isAwake || document.querySelector('main[aria-busy]')) {
          isAwake = false;
          await new Promise((resolve) => request(() => setTimeout(() => request(resolve), 100)));
        }
        window.requestAnimationFrame = request;
        return canvas.toDataURL();
      });
      return Buffer.from(url.split(',')[1], 'base64');
    },
    /** Opens the Solve tab's own picture in it. As the canvas gives it, it holds no recipe and must be read. */
    async reviewPicture() {
      await visitor.drop('maze.png', await visitor.picture());
      await page.locator('[name=show-picture]').waitFor();
    },
    async drop(name, bytes) {
      await page.evaluate(([name, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      }, [name, Buffer.from(bytes).toString('base64')]);
    },
  };
  return visitor;
}
