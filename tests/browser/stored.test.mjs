// What the pages of earlier releases stored. See tests/golden/README.md.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from '../needs.mjs';
import { ROOT } from './site.mjs';
import { visit } from './visit.mjs';

const GAMES = JSON.parse(readFileSync(path.join(ROOT, 'tests/golden/saved-games-1.1.json'), 'utf8'));
const TIME = /(\d+):(\d\d)/;

/** All the games are stored at once, which shows that none is taken for another. */
function returnTo(t, link) {
  const store = (games) => games.forEach(({ key, value }) => localStorage.setItem(key, value));
  return visit(t, link, { reducedMotion: 'reduce', viewport: { width: 1000, height: 600 }, prepare: (page) => page.addInitScript(store, GAMES) });
}

const shown = (v, text) => v.page.getByText(text).filter({ visible: true }).first();
const tilesIn = ({ seen }) => seen.flatMap(([first, count]) => Array.from({ length: count }, (_, index) => first + index));

/** The fog has no words to read, so what is remembered of it is taken from the game as it is stored again. */
async function assertStillSeen(v, saved) {
  const findNext = (steps) => Object.keys(localStorage)
    .filter((key) => key.startsWith('volund.game.'))
    .map((key) => JSON.parse(localStorage.getItem(key)))
    .find((game) => game.steps === steps);
  const next = await v.page.waitForFunction(findNext, saved.steps + 1);
  const seen = new Set(tilesIn(await next.jsonValue()));
  assert.deepEqual(tilesIn(saved).filter((tile) => !seen.has(tile)), []);
}

async function playToTheEnd(v, game) {
  const saved = JSON.parse(game.value);
  await shown(v, new RegExp(`^${game.steps}`)).waitFor();
  await v.page.keyboard.press(game.keys_to_win[0]);
  if (saved.seen.length > 0) {
    assert.equal(await v.checkbox('Fog').isChecked(), saved.fog);
    await assertStillSeen(v, saved);
  }
  await v.page.keyboard.type(game.keys_to_win.slice(1));

  // The clock runs on from the stored time, so only its least value is known.
  const report = await shown(v, 'You won in').textContent();
  const [, minutes, seconds] = report.match(TIME);
  assert.equal(report.replace(TIME, ''), game.report.replace(TIME, ''));
  assert.ok(60 * Number(minutes) + Number(seconds) >= Math.floor(saved.milliseconds / 1000), report);
}

test('the games of 1.1 are resumed by their links, and won', async (t) => {
  // One page serves them all, since loading it takes longer than a game does.
  const v = await returnTo(t, GAMES[0].link);
  for (const game of GAMES) {
    await t.test(game.name, async () => {
      if (game !== GAMES[0]) await v.go(game.link);
      if (JSON.parse(game.value).put_aside) {
        await v.phase('done');
        await v.button(/^Play this/).click();
      }
      await playToTheEnd(v, game);
    });
  }
});

test('every game of 1.1 is offered on return, and one whose key has an idle setting is won from there', async (t) => {
  const v = await returnTo(t, '');
  await v.tab('Play');
  const offers = v.button(/^Resume /);
  await offers.nth(GAMES.length - 1).waitFor();
  assert.equal(await offers.count(), GAMES.length);
  await v.button(/^Resume .*"idle"/).click();
  await playToTheEnd(v, GAMES.find((game) => game.key.includes('seed=idle')));
});

test('the work, the stars, the game and the table that release 2 stored are all there', async (t) => {
  const stored = JSON.parse(readFileSync(path.join(ROOT, 'tests/golden/storage-2.json'), 'utf8'));
  const store = (stored) => localStorage.length || Object.entries(stored).forEach(([key, value]) => localStorage.setItem(key, value));
  const v = await visit(t, 'tab=play', { reducedMotion: 'reduce', prepare: (page) => page.addInitScript(store, stored) });
  await v.page.locator('#round', { hasText: 'Level 2 of 60' }).waitFor();
  await v.page.locator('#steps', { hasText: /^[1-9]/ }).waitFor();
  await v.page.getByText(/^[123] of 180 stars/).waitFor();

  await v.myWork();
  await v.button('Open: Party').click();
  await v.isIn('Print');
  assert.equal(await v.field('Name or word').inputValue(), 'Mia');

  await v.go('v=2&kind=dungeon&preset=adventure&seed=oak');
  await v.button('Room 5').and(v.page.locator('[aria-pressed=true]')).waitFor();
  await v.button('Room 6').and(v.page.locator('[aria-pressed=false]')).waitFor();
});
