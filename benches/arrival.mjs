// How soon the first frame comes over a slow network, against release 1.1. The two take turns.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT, firstLoadBytes, launchChromium, serve } from '../tests/browser/site.mjs';

const RELEASE = path.join(ROOT, 'target/version-1.1/dist');
const NETWORK = { offline: false, latency: 100, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
const VISITS = 9;

/**
 * Serves the files of the first frame gzipped, as a real host does.
 * @param {string} folder
 */
function servePacked(folder) {
  /** @type {Record<string, string>} */
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm' };
  /** @type {Record<string, Buffer>} */
  const packed = {};
  return serve(folder, (name, response) => {
    const file = path.join(folder, name || 'index.html');
    const type = types[path.extname(file)];
    if (!type || !existsSync(file)) return;
    packed[file] ??= gzipSync(readFileSync(file));
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(packed[file]);
  });
}

/**
 * Milliseconds from a first visit's start until the maze is on show.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 */
async function firstFrame(browser, url) {
  const tab = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await (await tab.context().newCDPSession(tab)).send('Network.emulateNetworkConditions', NETWORK);
  await tab.goto(url, { waitUntil: 'commit' });
  const shown = await tab.waitForFunction(() => document.querySelector('main:not([data-phase=loading])') && performance.now());
  const time = Number(await shown.jsonValue());
  await tab.close();
  return time;
}

/** @param {import('./run.mjs').Report} report */
export async function arrival(report) {
  report('first load, gzipped', `${(firstLoadBytes() / 1000).toFixed(0)} KB`, '750 KB');
  if (!existsSync(RELEASE)) return report('first frame', 'skipped: run ./dev build in target/version-1.1 first');
  const [browser, ...sites] = await Promise.all([launchChromium(), servePacked(RELEASE), servePacked(path.join(ROOT, 'dist'))]);
  /** @type {number[][]} */
  const times = [[], []];
  for (let visit = 0; visit < VISITS; visit++) {
    for (const [index, site] of sites.entries()) times[index].push(await firstFrame(browser, site.url));
  }
  const [then, now] = times.map((list) => list.sort((a, b) => a - b)[VISITS >> 1]);
  report('first frame at 9 Mbit/s and 100 ms', `${(now / then).toFixed(2)}x as late as 1.1 (${then.toFixed(0)} ms to ${now.toFixed(0)})`, '1.4x');
  await browser.close();
  for (const site of sites) site.close();
}
