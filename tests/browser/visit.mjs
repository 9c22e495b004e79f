// What the browser tests share: a fresh visitor for each test, who must meet no error and no other host.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, before } from 'node:test';
import { launchChromium, serve } from './site.mjs';

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

let site;
let browser;
before(async () => {
  [site, browser] = await Promise.all([serve(), launchChromium()]);
});
after(async () => {
  await browser.close();
  site.close();
});

/** `prepare` runs before the page loads. `expectsErrors` is for tests that break it on purpose. */
export async function visit(t, link, { prepare, expectsErrors, url = site.url, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block', ...options });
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

  const role = (kind) => (name) => page.getByRole(kind, { name, exact: true });
  const visitor = {
    page,
    button: role('button'),
    checkbox: role('checkbox'),
    slider: role('slider'),
    field: role('textbox'),
    choice: role('combobox'),
    canvas: page.locator('main canvas').first(),
    unfold: (name) => page.locator('summary', { hasText: name }).click(),
    phase: (phase) => page.locator(`main[data-phase="${phase}"]:not([aria-busy])`).waitFor(),
    says: (text) => page.locator('#narration').filter({ hasText: text }).waitFor(),
    warns: (text) => page.getByRole('alert').filter({ hasText: text }).waitFor(),
    link: () => page.evaluate(() => location.hash.slice(1)),
    linkHas: (text) => page.waitForFunction((text) => location.hash.includes(text), text),
    go: (link) => page.evaluate((link) => (location.hash = link), link),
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
    async drop(name, bytes) {
      await page.evaluate(([name, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      }, [name, Buffer.from(bytes).toString('base64')]);
    },
  };
  if (!expectsErrors) await page.locator('main:not([data-phase="loading"])').waitFor();
  return visitor;
}
