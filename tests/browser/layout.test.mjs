import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { assertInView } from './looking.mjs';
import { SIDEWAYS, STILL, UPRIGHT, visit } from './visit.mjs';

const WIDE_AND_LOW = { ...SIDEWAYS, viewport: { width: 932, height: 370 } };

/** What is squeezed, overflowing or printed over something else. */
function layoutFaults() {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const name = (element) => element.id || element.name || element.ariaLabel || element.textContent;
  const parts = shown('h1, #tagline, #my-work, nav a, #sheets button, #pieces :is(button, input), #picture, #narration, #legend, #review-key, #place, #steps, #comparison, #stage :is(.bar, #zoom) :is(button, input, a)');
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
  for (const element of shown('button, .file, .row > label, .tiles:not(.strip) label, .cards a, nav a, #stage, #panel, #gallery')) {
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`${name(element)} overflows`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  if (shown('#tagline').some((sentence) => sentence.scrollHeight > sentence.clientHeight + 1)) faults.push('the sentence is cut');
  // A listing has no picture.
  if (shown('#gallery').length > 0) return faults;
  const [story, caption] = ['#story', '#narration'].map((selector) => shown(selector)[0].getBoundingClientRect());
  if (caption.height > story.height + 1) faults.push('the caption overflows');
  if (shown('[name=position]').some((timeline) => timeline.offsetWidth < 120)) faults.push('the timeline is squeezed');
  if (shown('#picture')[0].offsetHeight < 130) faults.push('the picture is squeezed');
  return faults;
}

/** Every query of the page's style sheets that is about a size, one alternative at a time. */
function sizeQueries() {
  const css = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join('\n');
  return [...css.matchAll(/@media([^{]*)/g)].flatMap(([, queries]) => queries.split(',')).filter((query) => /width|height/.test(query));
}

const [NARROWEST, WIDEST, SHORT, TALL] = [320, 1920, 664, 1000];
/** In a narrower window the picture stands above the settings, however low it is. */
const NARROW_LANDSCAPE = 560;
const ON_THEIR_SIDES = [[568, 320], [667, 370], [844, 370], [932, 370]];

/** The extremes, and a window on each side of every breakpoint. Between those, a layout only stretches. */
function windowsFor(queries) {
  assert.ok(queries.length > 0, 'the style sheets have no breakpoint');
  // A square window is the widest that counts as upright.
  const windows = [[NARROWEST, SHORT], [WIDEST, SHORT], [WIDEST, TALL], [SHORT, SHORT], [SHORT + 1, SHORT], ...ON_THEIR_SIDES];
  for (const query of queries) {
    const limits = [...query.matchAll(/\((min|max)-(width|height): (\d+)px\)/g)];
    assert.equal(limits.length, query.match(/width|height/g).length, `cannot read the breakpoints of ${query}`);
    // A height is tried in a narrow window that its query applies to.
    const width = Math.max(query.match(/min-width: (\d+)/)?.[1] ?? 0, query.includes('landscape') ? NARROW_LANDSCAPE : NARROWEST);
    for (const [, end, side, pixels] of limits) {
      for (const size of [Number(pixels), Number(pixels) + (end === 'min' ? -1 : 1)]) {
        windows.push(side === 'height' ? [width, size] : [size, query.includes('portrait') ? TALL : SHORT]);
      }
    }
  }
  return [...new Map(windows.map((size) => [String(size), size])).values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

async function sweep(v) {
  const session = await v.page.context().newCDPSession(v.page);
  const faults = [];
  for (const [width, height] of windowsFor(await v.page.evaluate(sizeQueries))) {
    await v.page.setViewportSize({ width, height });
    // To change the pointer costs much less than to resize again.
    for (const [pointer, enabled] of [['mouse', false], ['touch', true]]) {
      await session.send('Emulation.setTouchEmulationEnabled', { enabled });
      assert.equal(await v.page.evaluate(() => matchMedia('(pointer: coarse)').matches), enabled);
      faults.push(...(await v.page.evaluate(layoutFaults)).map((fault) => `${width} x ${height} by ${pointer}: ${fault}`));
    }
  }
  assert.deepEqual(faults, []);
}

const SCENES = {
  'a lost solver': ['width=10&height=8&seed=oak&braid=100&ends=centre&solver=wall-follower&solution=1&algorithm=hunt-and-kill'],
  'a long legend': ['seed=1&algorithm=wilson&solver=a-star&solution=1', 'Step back'],
  'a dungeon': ['kind=dungeon&seed=1'],
  'in Spanish': ['seed=1&lang=es'],
  'in Icelandic': ['seed=1&lang=is'],
  'an adventure': ['kind=dungeon&seed=1&preset=adventure'],
  'a map being edited': ['kind=dungeon&seed=1&preset=adventure', 'Select room 3', 'Edit the map'],
  'a game': ['kind=dungeon&seed=1', 'Play this dungeon'],
  'a game in Spanish': ['kind=dungeon&seed=1&tab=play&lang=es'],
  'a comparison': ['kind=compare&seed=1&width=20&height=20&algorithm=recursive-division&vs-algorithm=binary-tree', 'Restart', 'Step'],
  'a book': ['kind=book&seed=1&per-page=6&grid=hex,dungeon', 'Next pages'],
  'the Play tab': ['seed=1&grid=hex&width=10&height=10&ends=across&tab=play&lang=is'],
  'two sheets': ['seed=1&audience=ages-7-10&answer=1&lang=es'],
  'the Solve tab': ['seed=1&width=16&height=11&braid=20&ends=across&check=1&lang=is'],
};

for (const [scene, [link, ...presses]] of Object.entries(SCENES)) {
  test(`nothing is squeezed or overprinted from 320 to 1920 px: ${scene}`, async (t) => {
    const v = await visit(t, link, STILL);
    for (const name of presses) await v.button(name).click();
    await v.unfoldAll();
    await v.picture();
    await sweep(v);
  });
}

test('nothing is squeezed or overprinted from 320 to 1920 px: My work', async (t) => {
  const v = await visit(t, 'seed=1&tab=print&lang=es', STILL);
  await v.page.locator('[name=text]').fill('Maximiliano');
  await v.myWork();
  await v.button(/^Copiar/).click();
  await v.page.locator('#pieces li').last().getByRole('button').last().click();
  await v.page.getByRole('alertdialog').waitFor();
  await sweep(v);
});

test('nothing is squeezed or overprinted from 320 to 1920 px: a picture under review', async (t) => {
  const v = await visit(t, 'seed=1&width=8&height=6&ends=across&tab=solve&lang=es', STILL);
  await v.reviewPicture();
  await v.picture();
  await sweep(v);
});

test('a picture under review is in view with its tools, and no control moves when it is used', async (t) => {
  for (const window of [UPRIGHT, STILL]) {
    const v = await visit(t, 'seed=1&width=8&height=6&ends=across&tab=solve', window);
    const assertStays = async (control, use) => {
      await control.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
      const before = await control.boundingBox();
      await use(control);
      await v.picture();
      assert.deepEqual(await control.boundingBox(), before, `${control}`);
      await assertInView(v.canvas, control);
    };
    await v.reviewPicture();
    await assertInView(v.canvas, v.radio('Start and finish'), v.radio('Remove wall'));
    assert.ok((await v.canvas.boundingBox()).height > v.page.viewportSize().height / 2);
    await assertStays(v.radio('Remove wall'), (tool) => tool.check());
    await assertStays(v.checkbox('Show the picture'), (box) => box.uncheck());
    await v.checkbox('Show the picture').check();
    await assertStays(v.checkbox('Swap wall and floor'), (box) => box.check());
    // The maze was lost by that, so there is nothing else to show.
    assert.ok(await v.checkbox('Show the picture').isDisabled());
  }
});

test('on a phone, upright or on its side, the first minute and the game fit the first screen', async (t) => {
  for (const phone of [UPRIGHT, WIDE_AND_LOW]) {
    const v = await visit(t, 'seed=oak', phone);
    const caption = v.page.locator('#narration');
    await assertInView(v.canvas, caption, v.button('Play'), v.slider('Timeline'), v.slider('Speed'), v.checkbox('Solution'), v.button('Download PNG'));
    await v.button('Play this maze').tap();
    await v.phase('explore');
    await assertInView(v.canvas, caption, v.button('Leave'), v.page.locator('#steps'));
  }
});

test('on a phone, what a control far down the page starts is in view', async (t) => {
  const v = await visit(t, 'seed=oak', UPRIGHT);
  const assertScrolledWithPicture = async () => {
    assert.ok((await v.page.evaluate(() => scrollY)) > 400);
    await assertInView(v.canvas);
  };
  await v.unfold('Solvers, ends and statistics');
  await v.choice('Solver to watch').scrollIntoViewIfNeeded();
  await v.choice('Solver to watch').selectOption('a-star');
  await assertScrolledWithPicture();
  await v.tab('Print');
  await v.unfold('Paint or hide the picture');
  await v.checkbox('Paint by hand').tap();
  await v.says('Drag over cells');
  await assertScrolledWithPicture();
  await v.go('kind=compare&seed=1&width=20&height=20');
  await v.button('Average 100 seeds').tap();
  await v.page.getByRole('row').filter({ hasText: /Solution length.*mean/ }).waitFor();
  await assertInView(v.page.getByRole('table'));
});

test('a message is in view wherever its cause is', async (t) => {
  for (const window of [UPRIGHT, WIDE_AND_LOW, STILL]) {
    const v = await visit(t, 'seed=oak&scan=colum', window);
    const assertSeen = async (words) => {
      await v.warns(words);
      await assertInView(v.page.getByRole('alert'));
    };
    await assertSeen('Scan must be rows, columns or random');
    await v.button('Dismiss').click();
    await v.go('seed=oak&width=400&height=400');
    await v.unfold('Share and download');
    await v.button('Download PDF').click();
    await assertSeen('Width is too great to print');
    await assertInView(v.button('Download PDF'));
    await v.field('DPI').fill('1');
    await assertSeen('DPI must be');
    await v.drop('empty.txt', '');
    await assertSeen('the file is empty');
    await v.go('v=1&kind=maze&width=30&hei');
    await assertSeen('looks cut off');
    await v.linkHas('width=400');
  }
});
