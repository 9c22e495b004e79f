import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, visit } from './visit.mjs';

const STILL = { reducedMotion: 'reduce' };
const UPRIGHT = { ...PHONE, ...STILL, viewport: { width: 390, height: 664 } };
const SIDEWAYS = { ...PHONE, ...STILL, viewport: { width: 932, height: 370 } };

/** Whether all of an element is in the window, with nothing on top of it. */
const isInView = (locator) => locator.evaluate((element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
  return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && [top + 2, bottom - 2].every(isOnTop);
});

/** What is squeezed, overflowing or printed over something else. */
function layoutFaults() {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const name = (element) => element.id || element.name || element.ariaLabel || element.textContent;
  const parts = shown('nav a, #picture, #narration, #legend, #place, #steps, #comparison, #stage :is(.bar, #zoom) :is(button, input, a)');
  // A bar that is pinned to the window is meant to have the page scroll under it.
  const isPinned = (element) => getComputedStyle(element.parentElement).position === 'fixed';
  const faults = [];
  for (const [index, one] of parts.entries()) {
    const a = one.getBoundingClientRect();
    for (const other of parts.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      const overlap = Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
      if (overlap > 1 && isPinned(one) === isPinned(other)) faults.push(`${name(one)} is over ${name(other)}`);
    }
  }
  for (const element of shown('button, .file, [data-field], nav a, #stage, #panel')) {
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`${name(element)} overflows`);
  }
  const [story, caption] = ['#story', '#narration'].map((selector) => shown(selector)[0].getBoundingClientRect());
  if (caption.height > story.height + 1) faults.push('the caption overflows');
  if (shown('[name=position]').some((timeline) => timeline.offsetWidth < 120)) faults.push('the timeline is squeezed');
  if (shown('#picture')[0].offsetHeight < 130) faults.push('the picture is squeezed');
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  return faults;
}

const WINDOWS = [
  ...[320, 360, 390, 430, 560, 700, 768, 860, 861, 900, 1000, 1100, 1101, 1279, 1280, 1440, 1920].flatMap((width) => [[width, 664], [width, 1000]]),
  ...[568, 667, 844, 932].map((width) => [width, width < 600 ? 320 : 370]),
];

const SCENES = {
  'a lost solver': ['width=10&height=8&seed=oak&braid=100&ends=centre&solver=wall-follower&solution=1&algorithm=hunt-and-kill'],
  'a long legend': ['seed=1&algorithm=wilson&solver=a-star&solution=1', 'Step back'],
  'a dungeon': ['kind=dungeon&seed=1'],
  'in Spanish': ['seed=1&lang=es'],
  'in Icelandic': ['seed=1&lang=is'],
  'an adventure': ['kind=dungeon&seed=1&preset=adventure'],
  'a game': ['kind=dungeon&seed=1', 'Explore'],
  'a comparison': ['kind=compare&seed=1&width=20&height=20&algorithm=recursive-division&vs-algorithm=binary-tree', 'Restart', 'Step'],
  'a book': ['kind=book&seed=1&per-page=6&grid=hex,dungeon', 'Next pages'],
};

for (const [scene, [link, ...presses]] of Object.entries(SCENES)) {
  test(`nothing is squeezed or overprinted from 320 to 1920 px: ${scene}`, async (t) => {
    for (const touch of [{}, { hasTouch: true }]) {
      const v = await visit(t, link, { ...STILL, ...touch });
      for (const name of presses) await v.button(name).click();
      await v.page.evaluate(() => document.querySelectorAll('details').forEach((fold) => (fold.open = true)));
      const faults = [];
      for (const [width, height] of WINDOWS) {
        await v.page.setViewportSize({ width, height });
        faults.push(...(await v.page.evaluate(layoutFaults)).map((fault) => `${width} x ${height}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    }
  });
}

test('on a phone, upright or on its side, the first minute and the game fit the first screen', async (t) => {
  for (const phone of [UPRIGHT, SIDEWAYS]) {
    const v = await visit(t, 'seed=oak', phone);
    const caption = v.page.locator('#narration');
    for (const part of [v.canvas, caption, v.button('Play'), v.slider('Timeline'), v.slider('Speed'), v.checkbox('Solution'), v.button('Download PNG')]) {
      assert.ok(await isInView(part), `${part}`);
    }
    await v.button('Explore').tap();
    await v.phase('explore');
    for (const part of [v.canvas, caption, v.button('Leave'), v.page.locator('#steps')]) assert.ok(await isInView(part), `${part}`);
  }
});

test('on a phone, what a control far down the page starts is in view', async (t) => {
  const v = await visit(t, 'seed=oak', UPRIGHT);
  await v.unfold('Ends, solvers and statistics');
  await v.choice('Solver to watch').scrollIntoViewIfNeeded();
  await v.choice('Solver to watch').selectOption('a-star');
  await v.unfold('Grid and shape');
  await v.checkbox('Paint by hand').tap();
  await v.says('Drag over cells');
  assert.ok((await v.page.evaluate(() => scrollY)) > 400 && (await isInView(v.canvas)));
  await v.go('kind=compare&seed=1&width=20&height=20');
  await v.button('Average 100 seeds').tap();
  await v.page.getByRole('row').filter({ hasText: /Solution length.*mean/ }).waitFor();
  assert.ok(await isInView(v.page.getByRole('table')));
});

test('a message is in view wherever its cause is', async (t) => {
  for (const window of [UPRIGHT, SIDEWAYS, STILL]) {
    const v = await visit(t, 'seed=oak&scan=colum', window);
    const assertSeen = async (words) => {
      await v.warns(words);
      assert.ok(await isInView(v.page.getByRole('alert')), `${words} at ${window.viewport?.width}`);
    };
    await assertSeen('Scan must be rows, columns or random');
    await v.button('Dismiss').click();
    await v.go('seed=oak&width=400&height=400');
    await v.unfold('Files and printing');
    await v.button('Download PDF').click();
    await assertSeen('Width is too great to print');
    assert.ok(await isInView(v.button('Download PDF')));
    await v.field('DPI').fill('1');
    await assertSeen('DPI must be');
    await v.drop('empty.txt', '');
    await assertSeen('the file is empty');
    await v.go('v=1&kind=maze&width=30&hei');
    await assertSeen('looks cut off');
    await v.linkHas('width=400');
  }
});
