import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { volund } from './site.mjs';
import { PHONE, STILL, visit } from './visit.mjs';

const json = (link) => JSON.parse(volund('open', link, '--format', 'json'));

test("a master writes over a note, reopens the file, and gets the players' own", async (t) => {
  const v = await visit(t, 'kind=dungeon&seed=barrow', STILL);
  await v.radio('Adventure').check();
  await v.linkHas('preset=adventure');
  await v.choice('Level').selectOption({ label: '2' });
  await v.linkHas('level=2');
  await v.phase('done');
  assert.equal(await v.field('Note on room 3').inputValue(), json(await v.link()).rooms[2].note);
  await v.page.locator('#legend').getByText('Stairs up').waitFor();

  const own = 'An <b>ogre</b> & a goat.';
  await v.field('Note on room 3').fill('');
  await v.field('Note on room 3').pressSequentially(own);
  const master = await v.download('Download PNG');
  const link = await v.link();
  assert.equal(json(link).rooms[2].note, own);
  assert.ok(master.bytes.equals(volund('open', link, '--format', 'png')));

  await v.checkbox("Players' view").check();
  await v.page.getByText("stay the master's").waitFor();
  const players = await v.download('Download PNG');
  assert.deepEqual([master.name, players.name], ['dungeon-81x51-barrow-level-2.png', 'dungeon-81x51-players-level-2.png']);
  assert.equal(await v.field('Note on room 3').count(), 0);

  await v.go('seed=elsewhere');
  await v.drop(master.name, master.bytes);
  await v.linkHas('notebook=');
  assert.equal(await v.field('Note on room 3').inputValue(), own);
});

test('a game outlasts Escape and an older tab, is offered on return, and is discarded only on a yes', async (t) => {
  const link = 'kind=dungeon&seed=crypt';
  const { solution } = json(`${link}&solution=1`);
  const keys = solution.slice(1).map(([x, y], step) => ({ '0,-1': 'w', '1,0': 'd', '0,1': 's', '-1,0': 'a' })[[x - solution[step][0], y - solution[step][1]]]);
  const steps = (page, count) => page.locator('#steps').filter({ hasText: new RegExp(`^${count} steps`) }).waitFor();
  const v = await visit(t, link, STILL);
  await v.button('Play this dungeon').click();
  for (const key of keys.slice(0, 3)) await v.page.keyboard.press(key);

  const newer = await v.page.context().newPage();
  await newer.goto(v.page.url());
  await steps(newer, 3);
  for (const key of keys.slice(3, 8)) await newer.keyboard.press(key);
  await steps(newer, 8);
  await newer.close();
  await v.page.keyboard.press(keys[3]);
  await steps(v.page, 8);

  await v.page.keyboard.press('Escape');
  await v.phase('done');
  await v.page.goto(v.page.url().split('#')[0]);
  await v.tab('Play');
  await v.button('Resume Dungeon "crypt", 81 × 51').click();
  await steps(v.page, 8);
  await v.button('Start over').click();
  await v.page.keyboard.press('Enter');
  await steps(v.page, 8);
  await v.button('Start over').click();
  await v.button('Discard').click();
  await steps(v.page, 0);
});

test('a phone is told how to move, upright and on its side', async (t) => {
  const v = await visit(t, 'kind=dungeon&seed=1&preset=adventure', { ...PHONE, ...STILL });
  await v.button('Play this dungeon').tap();
  for (const size of [{ width: 390, height: 844 }, { width: 844, height: 390 }]) {
    await v.page.setViewportSize(size);
    const hint = await v.page.getByText('Draw the way with your finger.').boundingBox();
    assert.ok(hint.y >= 0 && hint.y + hint.height <= size.height);
  }
});
