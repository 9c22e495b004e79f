import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { decode } from '../readers/pixels.mjs';
import { assertSameFile, volund } from './site.mjs';
import { PHONE, visit } from './visit.mjs';

const json = (link) => JSON.parse(volund('open', `${link}&solution=1`, '--format', 'json'));
const KEYS = { '0,-1': ['w', 'ArrowUp'], '1,0': ['d', 'ArrowRight'], '0,1': ['s', 'ArrowDown'], '-1,0': ['a', 'ArrowLeft'] };

test('a dungeon is built in six stages, then won by keyboard across a reload', async (t) => {
  const link = 'kind=dungeon&seed=crypt';
  const v = await visit(t, link);
  for (const phase of ['rooms', 'corridors', 'doors', 'dead-ends', 'walls', 'actors']) {
    await v.phase(phase);
    await v.button('Next phase').click();
  }
  await v.phase('done');
  const { solution } = json(link);
  const keys = solution.slice(1).map(([x, y], step) => KEYS[[x - solution[step][0], y - solution[step][1]]][step % 2]);
  const press = async (keys) => {
    for (const key of keys) await v.page.keyboard.press(key);
  };
  await v.button('Play this dungeon').click();
  await v.phase('explore');
  assert.equal(await v.page.getByText('Draw the way with your finger.', { exact: true }).isVisible(), false);
  const lit = async () => decode(await v.picture()).extent(([red]) => red > 200).count;
  const inFog = await lit();
  await v.checkbox('Fog').uncheck();
  assert.ok(inFog < (await lit()) / 4);
  await v.checkbox('Fog').check();
  const box = await v.canvas.boundingBox();
  const names = new Set();
  for (let x = 40; x < box.width; x += 60) {
    await v.page.mouse.move(box.x + x, box.y + box.height / 2);
    await v.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    names.add(await v.page.locator('#tile').textContent());
  }
  assert.ok(names.has('Unexplored'), [...names].join());
  await press(keys.slice(0, -9));
  await v.says('You have the key');
  await v.page.reload();
  await v.phase('explore');
  await press(keys.slice(-9));
  await v.phase('won');
  await v.says(new RegExp(`in ${keys.length} steps and \\d+:\\d\\d. The shortest way takes ${keys.length}`));
});

test('storage that is refused or damaged costs only the game', async (t) => {
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  };
  const full = await visit(t, 'seed=oak', { prepare: (page) => page.addInitScript(refuse) });
  await full.button('Play this maze').click();
  await full.phase('explore');
  // A game is stored from its first step.
  await full.page.keyboard.type('wasd');
  await full.warns('storage is full or refused');
  await full.phase('explore');

  const v = await visit(t, 'seed=oak', { reducedMotion: 'reduce' });
  await v.button('Play this maze').click();
  await v.phase('explore');
  await v.page.keyboard.type('wasd');
  const damage = () => v.page.evaluate(() => {
    localStorage.setItem(Object.keys(localStorage).find((key) => key.startsWith('volund.game.')), '{"version":1,"at":');
    localStorage.setItem('another', 'kept');
  });
  await damage();
  await v.page.reload();
  await v.warns('saved game is damaged');
  await v.phase('explore');

  // The maze's own link asks for no game, so none takes its place.
  await v.page.keyboard.type('wasd');
  await damage();
  await v.page.evaluate(() => history.replaceState(null, '', location.hash.replace('&tab=play', '')));
  await v.page.reload();
  await v.warns('saved game is damaged');
  await v.phase('done');
  assert.deepEqual(await v.page.evaluate(() => ({ ...localStorage })), { another: 'kept' });
});

test('on a phone, swipes win a maze and a pinch zooms', async (t) => {
  const link = 'seed=oak&width=8&height=8';
  const v = await visit(t, link, PHONE);
  await v.button('Finish').tap();
  const fitted = await v.picture();
  await v.touch([170, 200, -60, 0], [220, 200, 60, 0]);
  assert.notDeepEqual(await v.picture(), fitted);
  await v.button('Fit to window').tap();
  assertSameFile(await v.picture(), fitted);

  await v.button('Play this maze').tap();
  await v.phase('explore');
  const { solution, cells } = json(await v.link());
  let swipes = 0;
  for (let steps = 0; steps < solution.length - 1; swipes++) {
    const [from, to] = [cells[solution[steps]], cells[solution[steps + 1]]];
    // This is above the maze. A drag that began near the hero would lead it.
    await v.touch([190, 125, 60 * (to[0] - from[0]), 60 * (to[1] - from[1])]);
    await v.page.waitForFunction((steps) => parseInt(document.querySelector('#steps').textContent) > steps, steps);
    steps = parseInt(await v.page.locator('#steps').textContent());
  }
  await v.phase('won');
  assert.ok(swipes < solution.length / 2);
});
