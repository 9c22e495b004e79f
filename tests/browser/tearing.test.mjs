// A slow processor may show a picture late, but never half of one.

import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { STILL, visit } from './visit.mjs';

/** Runs in the page. Notes a digest of the canvas in every frame, unless it is that of the frame before. */
function watchCanvas() {
  const canvas = document.querySelector('main canvas');
  window.digests = [];
  const request = requestAnimationFrame;
  const look = () => {
    const pixels = new Int32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    let digest = 0;
    for (let index = 0; index < pixels.length; index += 37) digest = (Math.imul(digest, 31) + pixels[index]) | 0;
    if (digest !== window.digests.at(-1)) window.digests.push(digest);
    request(look);
  };
  look();
}

test('on a slow processor, each frame is wholly the old picture or wholly the new', async (t) => {
  const v = await visit(t, 'seed=oak&width=150&height=100&grid=hex', STILL);
  await v.unfold('Grid and colours');
  await v.picture();
  await (await v.page.context().newCDPSession(v.page)).send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await v.page.evaluate(watchCanvas);
  const changes = {
    colours: () => v.radio('Blueprint').dispatchEvent('click'),
    seed: () => v.button('New maze').dispatchEvent('click'),
    'size and grid': () => v.go('seed=elm&height=60&grid=circle&distances=centre'),
  };
  for (const [change, make] of Object.entries(changes)) {
    await make();
    await v.page.waitForFunction(() => window.digests.length > 1, null, { polling: 100 });
    await v.picture();
    assert.equal(await v.page.evaluate(() => window.digests.splice(0, window.digests.length - 1).length), 1, change);
  }
});
