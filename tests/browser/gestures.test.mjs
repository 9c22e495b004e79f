// Keys and fingers do what they do everywhere else.

import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { assertInView } from './looking.mjs';
import { assertSameFile } from './site.mjs';
import { SIDEWAYS, STILL, UPRIGHT, visit } from './visit.mjs';

async function centreOf(part) {
  const { x, y, width, height } = await part.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('Ctrl+Z in a note takes back the last of the typing, and redo returns it', async (t) => {
  const v = await visit(t, 'kind=dungeon&seed=barrow&preset=adventure&width=41&height=31', STILL);
  const note = v.field('Note on room 2');
  await note.fill('An ogre');
  await v.linkHasNote(2, /^An ogre$/);
  // Moving the caret ends one run of typing in the browser's own history.
  await note.press('Home');
  await note.press('End');
  await v.page.keyboard.type(' snores');
  await v.linkHasNote(2, /^An ogre snores$/);
  await note.press('Control+z');
  assert.match(await note.inputValue(), /^An ogre( s?n?o?r?e?)?$/);
  await v.linkHasNote(2, /^An ogre( s?n?o?r?e?)?$/);
  await note.press('Control+Shift+Z');
  assert.equal(await note.inputValue(), 'An ogre snores');
  await v.linkHasNote(2, /^An ogre snores$/);
});

test('a pinch while painting zooms, and paints nothing', async (t) => {
  const v = await visit(t, 'seed=oak&width=12&height=8&tab=print', UPRIGHT);
  await v.unfold('Paint or hide the picture');
  await v.checkbox('Paint by hand').tap();
  await v.says('Drag over cells');
  const [fitted, link, [x, y]] = [await v.picture(), await v.link(), await centreOf(v.canvas)];
  await v.touch([x - 25, y, -60, 0], [x + 25, y, 60, 0]);
  assert.ok(!(await v.picture()).equals(fitted));
  await v.button('Fit to window').tap();
  assertSameFile(await v.picture(), fitted);
  assert.equal(await v.link(), link);
  await v.canvas.tap();
  await v.linkHas('mask=');
});

test('a swipe while editing walls scrolls the page and changes nothing, and a tap edits', async (t) => {
  const v = await visit(t, 'tab=solve', UPRIGHT);
  await v.checkbox('Edit walls').tap();
  const [picture, link, [x, y]] = [await v.picture(), await v.link(), await centreOf(v.canvas)];
  await v.touch([x, y + 60, 0, -140]);
  await v.page.waitForFunction(() => scrollY > 40);
  assertSameFile(await v.picture(), picture);
  assert.equal(await v.link(), link);
  await v.canvas.tap();
  await v.linkHas('edits=');
});

test('Edit walls stays where it is when it is ticked, and when a wall is edited', async (t) => {
  for (const window of [UPRIGHT, SIDEWAYS, STILL]) {
    const v = await visit(t, 'seed=oak&width=16&height=11&ends=across&tab=solve', window);
    const box = v.checkbox('Edit walls');
    await box.scrollIntoViewIfNeeded();
    await v.picture();
    const place = await box.boundingBox();
    for (const part of [box, v.canvas]) {
      await v.page.mouse.click(...(await centreOf(part)));
      await v.picture();
      assert.deepEqual(await box.boundingBox(), place);
      await assertInView(box);
    }
    await v.linkHas('edits=');
  }
});
