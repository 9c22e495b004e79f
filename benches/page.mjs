// The page in Chromium, measured from a trace of its main thread.

import {  launchChromium, serve } from '../tests/browser/site.mjs';
import { maze, time } from './timing.mjs';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number, args: { name?: string } }} TraceEvent */

const TEN_MILLION = 'width=4000&height=2500';
const ALGORITHMS = ['backtracker', 'prim', 'kruskal', 'growing-tree', 'eller', 'sidewinder', 'binary-tree', 'recursive-division'];
/** Ten million cells, or as many as the algorithm may have. */
const LARGEST = {
  ...Object.fromEntries(ALGORITHMS.map((name) => [name, `${TEN_MILLION}&algorithm=${name}`])),
  wilson: 'width=2000&height=2000&algorithm=wilson',
  'aldous-broder': 'width=2000&height=2000&algorithm=aldous-broder',
  'hex grid': `${TEN_MILLION}&grid=hex`,
  'A* with loops and mud': `${TEN_MILLION}&braid=50&mud=20&ends=corners&solver=a-star`,
};

/**
 * The main thread's longest task during an action, and its work from each frame to the next, in milliseconds.
 * @param {Page} tab
 * @param {() => Promise<unknown>} action
 */
async function trace(tab, action) {
  const browser = /** @type {import('playwright-core').Browser} */ (tab.context().browser());
  await browser.startTracing(tab, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await action();
  /** @type {TraceEvent[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threads = new Set(events.filter((event) => event.args?.name === 'CrRendererMain').map((event) => event.tid));
  const own = events.filter((event) => threads.has(event.tid) && event.dur).sort((a, b) => a.ts - b.ts);
  const tasks = own.filter((event) => event.name === 'RunTask').map(({ ts, dur = 0, tdur = 0 }) => ({ end: ts + dur, length: dur / 1000, onCore: tdur / 1000 }));
  const fired = own.filter((event) => event.name === 'FireAnimationFrame').map((event) => event.ts);
  /** @type {{ length: number, onCore: number }[]} */
  const frames = [];
  for (const task of tasks) {
    if (fired[0] <= task.end) frames.push({ length: 0, onCore: 0 });
    while (fired[0] <= task.end) fired.shift();
    const frame = frames.at(-1);
    if (frame) [frame.length, frame.onCore] = [frame.length + task.length, frame.onCore + task.onCore];
  }
  /** @type {(figure: 'length' | 'onCore', share: number) => string} */
  const at = (figure, share) => (frames.map((frame) => frame[figure]).sort((a, b) => a - b)[Math.floor(frames.length * share)] ?? 0).toFixed(1);
  const longest = tasks.reduce((most, task) => Math.max(most, task.length), 0);
  const spread = `median ${at('length', 0.5)} ms, 95th percentile ${at('length', 0.95)} (${at('onCore', 0.95)} on a core)`;
  return { longest: `${longest.toFixed(0)} ms`, frames: spread, count: frames.length };
}

/** @param {Page} tab */
async function pan(tab) {
  await tab.mouse.move(500, 400);
  await tab.mouse.down();
  for (let step = 0; step < 120; step++) await tab.mouse.move(500 + 200 * Math.sin(step / 12), 400 + 150 * Math.sin(step / 17));
  await tab.mouse.up();
}

/** @param {import('./run.mjs').Report} report */
export async function page(report) {
  const [site, browser] = await Promise.all([serve(), launchChromium()]);
  const tab = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  tab.setDefaultTimeout(300_000);
  await tab.goto(`${site.url}#seed=1`);
  const ready = () => tab.waitForFunction(() => document.querySelector('main:not([aria-busy], [data-phase=loading])'), null, { polling: 50 });
  const go = (/** @type {string} */ link) => tab.evaluate((link) => (location.hash = link), link).then(() => tab.waitForTimeout(100)).then(ready);
  const press = (/** @type {string} */ selector) => tab.evaluate((selector) => /** @type {HTMLElement} */ (document.querySelector(selector)).click(), selector);
  const download = (/** @type {string} */ format) => Promise.all([tab.waitForEvent('download'), press(`[data-do=${format}]`)]);
  const zoom = async (/** @type {number} */ turns) => {
    await tab.mouse.move(500, 400);
    for (let turn = 0; turn < turns; turn++) await tab.mouse.wheel(0, -120).then(() => tab.waitForTimeout(30));
    await tab.waitForTimeout(500);
  };
  await ready();
  await press('[data-do=finish]');

  await tab.waitForFunction(() => 'volund' in window);
  const [inBrowser, inCommand] = [[Infinity], [Infinity]];
  for (let round = 0; round < 7; round++) {
    inBrowser.push(await tab.evaluate(() => {
      const start = performance.now();
      Reflect.get(window, 'volund').render('width=4000&height=4000&seed=1', 'stats');
      return performance.now() - start;
    }));
    inCommand.push(time([maze(4000, 4000)], 1)[0]);
  }
  report('wasm against native, 4000 x 4000', `${(Math.min(...inBrowser) / Math.min(...inCommand)).toFixed(2)}x`, '1.5x');

  /** @type {[string, () => Promise<unknown>][]} */
  const large = [
    ['generating', () => go('seed=1&width=4000&height=2500').then(() => tab.waitForTimeout(1000))],
    ['seeking back', () => tab.locator('[name=position]').fill('9000000').then(() => tab.waitForTimeout(500)).then(() => press('[data-do=step-back]'))],
    ['solving', () => press('[name=solution]').then(ready).then(() => tab.waitForTimeout(500))],
    ['zooming', () => zoom(16)],
    ['panning', () => pan(tab)],
    ['exporting a PNG', () => download('png')],
  ];
  for (const [name, action] of large) report(`ten million cells, longest task while ${name}`, (await trace(tab, action)).longest, '50 ms');

  for (const [name, turns] of Object.entries({ 'from afar': 4, 'at 2 px a cell': 9, 'close up': 18 })) {
    await press('[data-do=fit]');
    await zoom(turns);
    report(`ten million cells, work a frame, panning ${name}`, (await trace(tab, () => pan(tab))).frames, '8 ms');
  }
  for (const [name, link] of Object.entries(LARGEST)) {
    const making = await trace(tab, () => go(`seed=1&${link}`).then(() => tab.waitForTimeout(1000)));
    const seeking = await trace(tab, () => press('[data-do=restart]').then(() => press('[data-do=finish]')).then(() => press('[data-do=step-back]')).then(() => tab.waitForTimeout(1500)));
    report(`${name}, longest task while making and seeking`, `${making.longest}, ${seeking.longest}`, '50 ms');
  }
  for (const speed of ['0', '50', '75']) {
    await tab.locator('[name=speed]').fill(speed);
    await go(`seed=${speed}&width=200&height=200`);
    report(`200 x 200, work a frame at speed ${speed}`, (await trace(tab, () => tab.waitForTimeout(2000))).frames, '8 ms');
  }
  await press('[data-do=finish]');
  await tab.waitForTimeout(500);
  report('frames in an idle second', String((await trace(tab, () => tab.waitForTimeout(1000))).count), '0');
  const book = await trace(tab, () => go('kind=book&seed=1&count=500').then(() => download('pdf')));
  report('book of 500 puzzles, longest task', book.longest, '50 ms');
  await browser.close();
  site.close();
}

/**
 * Every move of the pointer takes a room to another tile of a full level, and its corridor follows.
 * @param {import('./run.mjs').Report} report
 */
export async function drawing(report) {
  const [site, browser] = await Promise.all([serve(), launchChromium()]);
  const tab = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  await tab.goto(`${site.url}#v=2&kind=dungeon&preset=adventure&seed=1&width=81&height=51`);
  await tab.getByRole('button', { name: 'Edit the map' }).click();
  await tab.waitForTimeout(3000);
  await tab.mouse.move(690, 670);
  await tab.mouse.down();
  const dragging = await trace(tab, async () => {
    for (let step = 0; step < 120; step++) await tab.mouse.move(690, 657 - 13 * (step % 4));
  });
  await tab.mouse.up();
  await tab.waitForURL(/map=/);
  report('81 x 51 dungeon, work a frame while a room is dragged', dragging.frames, '33 ms');
  await browser.close();
  site.close();
}
