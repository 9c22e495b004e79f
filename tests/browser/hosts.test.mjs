// The page on awkward hosts, on slow networks and in browsers that cannot run it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve } from './site.mjs';
import { visit } from './visit.mjs';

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
