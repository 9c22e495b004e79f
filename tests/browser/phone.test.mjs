// On a small screen, what an action brings is in view, and so is what it needs next.

import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { json } from '../readers/programs.mjs';
import { assertInView } from './looking.mjs';
import { SIDEWAYS, UPRIGHT, visit } from './visit.mjs';

test('a refused size and its field are both in view', async (t) => {
  const v = await visit(t, 'seed=oak', UPRIGHT);
  for (const [width, height] of [[390, 664], [320, 568], [667, 375]]) {
    await v.page.setViewportSize({ width, height });
    for (const [size, words] of [['0', 'Width must be'], ['999999', 'The limit']]) {
      await v.go('seed=oak&height=9000');
      await v.picture();
      await v.field('Width').tap();
      await v.field('Width').fill(size);
      await v.warns(words);
      await assertInView(v.field('Width'), v.page.getByRole('alert'));
      await v.field('Width').fill('30');
    }
  }
});

test('a win on a phone on its side keeps its words and buttons in view, in three languages', async (t) => {
  const link = 'seed=oak&width=4&height=4&ends=across&tab=play';
  const { solution, cells } = json(`${link}&solution=1`);
  const keyTo = (cell, step) => ({ '0,-1': 'w', '1,0': 'd', '0,1': 's', '-1,0': 'a' })[cells[cell].map((at, axis) => at - cells[solution[step]][axis])];
  const v = await visit(t, link, SIDEWAYS);
  await v.phase('explore');
  await v.page.keyboard.type(solution.slice(1).map(keyTo).join(''));
  await v.phase('won');
  for (const language of ['en', 'es', 'is']) {
    await v.page.locator('[name=lang]').selectOption(language);
    await v.page.locator(`html[lang=${language}]`).waitFor();
    const buttons = await v.page.locator('#game button:visible, #win button').all();
    assert.ok(buttons.length >= 2);
    for (const viewport of [SIDEWAYS.viewport, { width: 568, height: 320 }]) {
      await v.page.setViewportSize(viewport);
      await assertInView(v.canvas, v.page.locator('#narration'), ...buttons);
    }
  }
});

test('a tap on a room brings its note into view, clear of the pinned picture', async (t) => {
  const link = 'kind=dungeon&seed=barrow&preset=adventure&width=41&height=31';
  const { rooms, width, height } = json(link);
  const v = await visit(t, link, UPRIGHT);
  await v.picture();
  // Down the list and then up it, since a note that is above must stop short of the picture.
  for (const number of [rooms.length, 1, 3]) {
    const [room, box] = [rooms[number - 1], await v.canvas.boundingBox()];
    const tile = Math.min(box.width / (width + 2), box.height / (height + 2));
    const [x, y] = [room.x + room.width / 2 - width / 2, room.y + room.height / 2 - height / 2];
    await v.page.touchscreen.tap(box.x + box.width / 2 + x * tile, box.y + box.height / 2 + y * tile);
    await v.page.locator(`[data-room="${number}"][aria-current]`).waitFor();
    await assertInView(v.canvas, v.field(`Name of room ${number}`), v.field(`Note on room ${number}`));
  }
});
