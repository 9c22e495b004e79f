import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { assertSameFile } from './site.mjs';
import { STILL, visit } from './visit.mjs';

const linkIs = (v, link) => v.page.waitForFunction((link) => location.hash.slice(1) === link, link);

test('in every frame of the first maze, the caption and the lesson agree with the phase, and a screen reader hears only phases', async (t) => {
  const v = await visit(t, 'seed=oak');
  const [frames, spoken] = await v.page.evaluate(async () => {
    const seen = [];
    let count = 0;
    new MutationObserver(() => count++).observe(document.querySelector('[role=status]'), { childList: true, characterData: true, subtree: true });
    const text = (selector) => document.querySelector(selector)?.textContent;
    while (document.querySelector('[name=position]').valueAsNumber < 200) {
      seen.push([document.querySelector('main').dataset.phase, text('#narration'), text('[aria-current=step] b')]);
      await new Promise(requestAnimationFrame);
    }
    return [seen, count];
  });
  const told = new Set(frames.filter((frame) => frame[2] !== 'Start').map(([phase, caption, lit]) => `${phase} ${caption.split(' ')[0]} ${lit}`));
  assert.deepEqual([...told].sort(), ['hunt Hunting Hunt', 'walk Walking Walk']);
  assert.ok(spoken >= 1 && spoken <= 6, `${spoken} announcements`);
});

test('a slip typed slowly leaves the maze and its marks, and later changes hold', async (t) => {
  const v = await visit(t, 'seed=oak&width=16&height=12&ends=35,100&tab=print', STILL);
  await v.unfoldAll();
  const link = await v.link();
  await v.field('Width').selectText();
  await v.page.keyboard.type('2');
  await v.linkHas('width=2&');
  await v.page.keyboard.type('o');
  await v.warns('Width must be');
  await linkIs(v, link);
  await v.field('Name or word').fill('Mia 迷');
  await v.warns('Name or word has');
  await v.checkbox('Solution').check();
  await linkIs(v, link.replace(/&tab=print&end=1$/, '&solution=1$&'));
  const refused = await v.page.locator('[aria-invalid]').evaluateAll((fields) => fields.map((field) => field.value));
  assert.deepEqual(refused, ['Mia 迷', '2o']);
});

test('Undo and Redo work by button and by key, in a field too, and for a stroke', async (t) => {
  const v = await visit(t, 'seed=oak&tab=print', STILL);
  await v.unfoldAll();
  const first = await v.link();
  assert.ok(await v.button('Undo').isDisabled());
  await v.field('Seed').fill('elm');
  await v.page.keyboard.press('Control+z');
  assert.deepEqual([await v.link(), await v.field('Seed').inputValue()], [first, 'oak']);
  await v.page.keyboard.press('Control+Shift+Z');
  await v.linkHas('seed=elm');
  await v.button('Undo').click();

  await v.checkbox('Paint by hand').check();
  await v.says('Drag over cells');
  const picture = await v.picture();
  const box = await v.canvas.boundingBox();
  await v.page.mouse.move(box.x + 200, box.y + 200);
  await v.page.mouse.down();
  await v.page.mouse.move(box.x + 500, box.y + 400, { steps: 12 });
  await v.page.mouse.up();
  await v.linkHas('mask=');
  // The address lags behind a stroke, and the tab's own link does not.
  await v.picture();
  const painted = (await v.page.getAttribute('#tab-print', 'href')).slice(1).replace('&tab=print', '');
  await v.button('Undo').click();
  await linkIs(v, first);
  assertSameFile(await v.picture(), picture);
  await v.button('Redo').click();
  await linkIs(v, painted);
});

test('Space pauses after a click, but presses a control that the keyboard reached', async (t) => {
  const v = await visit(t, 'seed=oak');
  for (const control of [v.button('New maze'), v.checkbox('Start and finish'), v.page.locator('summary', { hasText: 'Grid and colours' })]) {
    await control.click();
    const link = await v.link();
    for (const label of ['Play', 'Pause']) {
      await v.page.keyboard.press('Space');
      await v.button(label).waitFor();
    }
    assert.equal(await v.link(), link);
  }
  assert.ok(await v.radio('Blueprint').isVisible());
  await v.checkbox('Start and finish').focus();
  await v.page.keyboard.press('Tab');
  await v.page.keyboard.press('Space');
  await v.linkHas('solution=1');
});

test('shortcuts reach the page from Cyrillic and Icelandic layouts', async (t) => {
  const v = await visit(t, 'seed=oak');
  const press = (init) => v.page.locator('body').dispatchEvent('keydown', init);
  await press({ key: ']', code: 'Digit9', altKey: true });
  assert.equal(await v.slider('Speed').inputValue(), '60');
  await press({ key: 'ы', code: 'KeyS' });
  await v.linkHas('solution=1');
});

test('Finish, pressed while ten million cells are carved, is kept for them', async (t) => {
  const v = await visit(t, 'seed=oak');
  await v.page.evaluate(async () => {
    location.hash = 'seed=oak&width=3162&height=3162';
    while (!document.querySelector('main[aria-busy]')) await new Promise((resolve) => setTimeout(resolve));
    document.querySelector('[data-do=finish]').click();
  });
  await v.page.locator('main:not([aria-busy])').waitFor();
  assert.match(await v.page.locator('#narration').textContent(), /^Finished, with 9,998,244 cells/);
});
