// Every tab and listing, with all its folds open, is clean by axe-core and within a finger's reach.

import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { violations } from './looking.mjs';
import { PHONE, STILL, visit } from './visit.mjs';

const VIEWS = [
  ['Watch', 'seed=1&solution=1'],
  ['Dungeon', 'kind=dungeon&seed=1'],
  ['Dungeon', 'kind=dungeon&seed=1&preset=adventure'],
  ['Watch', 'kind=compare&seed=1'],
  ['Play', 'tab=play'],
  ['Solve', 'seed=1&width=8&height=6&braid=20&ends=across&check=1&tab=solve'],
  ['Book', 'kind=book&seed=1'],
  // A link that is refused leaves the book, under a message.
  ['Book', 'seed=1&width=0'],
  ['Print', 'v=2&seed=1&audience=ages-7-10&answer=1'],
];

const FIRST_LEVEL = 'asasddsa';

async function* everyView(v) {
  for (const [tab, link] of VIEWS) {
    await v.go(link);
    await v.isIn(tab);
    await v.unfoldAll();
    await v.picture();
    yield link;
    if (link.includes('adventure')) {
      await v.button('Select room 3').click();
      await v.button('Edit the map').click();
      await v.button('Done').waitFor();
      await v.unfoldAll();
      yield 'a map being edited';
      await v.button('Done').click();
    }
    if (tab === 'Dungeon') {
      await v.button('Play this dungeon').click();
      await v.phase('explore');
      yield `playing ${link}`;
      await v.button('First person').click();
      await v.button('Walls: Stone').waitFor();
      yield `inside ${link}`;
    }
    if (tab === 'Play') {
      await v.button('Level 1').click();
      await v.says('mouse');
      await v.phase('explore');
      await v.page.keyboard.type(FIRST_LEVEL);
      await v.phase('won');
      await v.page.locator('#win').evaluate((card) => Promise.all(card.getAnimations({ subtree: true }).map(({ finished }) => finished)));
      yield 'a win';
    }
    if (tab === 'Solve') {
      await v.reviewPicture();
      await v.picture();
      yield 'a picture under review';
    }
  }
  await v.field('Name or word').fill('Mia');
  await v.myWork();
  await v.button('Copy: Mia').click();
  await v.button('Delete: Mia').click();
  await v.page.getByRole('alertdialog').waitFor();
  yield 'My work';
  await v.go('examples');
  await v.page.locator('#all-examples').waitFor();
  yield 'Examples';
}

/** A tile may lie beyond the window, in a strip that scrolls. */
function phoneFaults() {
  const isFaulty = (target) => {
    const { width, height, right } = (target.type === 'checkbox' ? target.parentElement : target).getBoundingClientRect();
    return Math.min(width, height) < 44 || (target.closest('.strip, #strip')?.getBoundingClientRect().right ?? right) > 390;
  };
  const targets = [...document.querySelectorAll('a, button, input, select, summary, #maze-text textarea')].filter((target) => target.checkVisibility());
  const faults = targets.filter(isFaulty).map((target) => target.outerHTML);
  return document.documentElement.scrollWidth === 390 ? faults : [...faults, 'the page scrolls sideways'];
}

for (const [name, options] of [
  ['light', {}],
  ['dark', { colorScheme: 'dark' }],
  ['dark phone, where at 390 px nothing overflows and every target is 44 px', { ...PHONE, colorScheme: 'dark' }],
]) {
  test(`axe-core finds no violation in any view: ${name}`, async (t) => {
    const v = await visit(t, 'seed=2', { ...options, ...STILL });
    await v.button('Step back').click();
    const faults = await violations(v.page);
    for await (const view of everyView(v)) {
      const found = [...(options.isMobile ? await v.page.evaluate(phoneFaults) : []), ...(await violations(v.page))];
      faults.push(...found.map((fault) => `${view}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}
