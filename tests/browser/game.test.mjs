// The game under real pointer events, keys, a gamepad and a clock. The oracle is the command's JSON.

import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { volund } from './site.mjs';
import { STILL, UPRIGHT, visit, visitBeside } from './visit.mjs';

const json = (link) => JSON.parse(volund('open', `${link}&solution=1`, '--format', 'json'));
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const copied = (v) => v.page.locator('#notice').waitFor().then(() => v.page.evaluate(() => navigator.clipboard.readText()));
const steps = async (v) => parseInt(await v.page.locator('#steps').textContent());
const nextFrame = (v) => v.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** A player finds the hero by eye. This finds it by the pale disc that it stands on. */
const watchTheHero = (page) => page.addInitScript(() => {
  const { arc, fill } = CanvasRenderingContext2D.prototype;
  let centre;
  Object.assign(CanvasRenderingContext2D.prototype, {
    arc(...values) {
      centre = values;
      arc.apply(this, values);
    },
    fill() {
      const { left, top, width } = this.canvas.getBoundingClientRect();
      const scale = width / this.canvas.width;
      if (this.fillStyle === 'rgba(255, 255, 255, 0.75)') window.hero = [left + centre[0] * scale, top + centre[1] * scale];
      fill.call(this);
    },
  });
});
const hero = (v) => nextFrame(v).then(() => v.page.evaluate(() => window.hero));

/** The solution as the centres of its cells, in a list for each stretch between stairs. */
function stretches(link) {
  const whole = json(link);
  if (whole.kind === 'dungeon') return Array.from({ length: whole.levels }, (_, depth) => (depth ? json(`${link}&level=${depth + 1}`) : whole).solution);
  const parts = [];
  whole.solution.forEach((cell, step) => {
    if (step === 0 || whole.floor?.[cell] !== whole.floor?.[whole.solution[step - 1]]) parts.push([]);
    parts.at(-1).push(whole.cells[cell]);
  });
  return parts;
}

/** Draws one stroke through some places in the window. */
async function stroke(v, pointerType, places) {
  v.session ??= await v.page.context().newCDPSession(v.page);
  const events = [[0, places[0]], ...places.slice(1).map((place) => [1, place]), [2, places.at(-1)]];
  for (const [stage, [x, y]] of events) {
    await (pointerType === 'touch'
      ? v.session.send('Input.dispatchTouchEvent', { type: ['touchStart', 'touchMove', 'touchEnd'][stage], touchPoints: stage < 2 ? [{ x, y }] : [] })
      : v.session.send('Input.dispatchMouseEvent', { type: ['mousePressed', 'mouseMoved', 'mouseReleased'][stage], x, y, button: 'left', clickCount: 1, pointerType }));
  }
}

/** The pixels of a cell, found by a step with the keys and back. The map must be wholly in view. */
async function measureCell(v, [from, to]) {
  const [before, way] = [await hero(v), [to[0] - from[0], to[1] - from[1]]];
  const eighth = Math.round(Math.atan2(way[1], way[0]) / (Math.PI / 4)) + 8;
  await v.page.keyboard.press('dcszaqwe'[eighth % 8]);
  const after = await hero(v);
  await v.page.keyboard.press('dcszaqwe'[(eighth + 4) % 8]);
  return Math.hypot(after[0] - before[0], after[1] - before[1]) / Math.hypot(...way);
}

/** A straight passage needs only its two ends. */
const corners = (line) => line.filter(([x, y], index) => {
  const [before, after] = [line[index - 1], line[index + 1]];
  return !before || !after || Math.hypot(before[0] + after[0] - 2 * x, before[1] + after[1] - 2 * y) > 0.01;
});

async function traceToTheFinish(v, pointerType) {
  const parts = stretches(await v.link());
  const scale = await measureCell(v, parts[0]);
  for (const line of parts) {
    const [x, y] = await hero(v);
    if (line.length > 1) await stroke(v, pointerType, corners(line).map((at) => [x + (at[0] - line[0][0]) * scale, y + (at[1] - line[0][1]) * scale]));
    if (line !== parts.at(-1) && (await v.button('Stairs').count())) await v.button('Stairs').click();
  }
  await v.phase('won');
}

test('each level of the journey is won by tracing it, and the stars outlast a reload', async (t) => {
  const v = await visit(t, 'tab=play', { ...STILL, viewport: { width: 700, height: 760 }, prepare: watchTheHero });
  for (let level = 1; level <= 60; level++) {
    await v.page.locator('#round', { hasText: `Level ${level} of 60` }).waitFor();
    await v.linkHas(`seed=level-${level}&`);
    await traceToTheFinish(v, 'mouse');
    await v.button('Next maze').click();
  }
  await v.page.reload();
  await v.page.getByText('180 of 180 stars').waitFor();
});

for (const [pointerType, grid] of [['touch', 'square&weave=70'], ['touch', 'organic'], ['pen', 'hex'], ['pen', 'circle'], ['mouse', 'triangle']]) {
  test(`by ${pointerType} on a grid of ${grid}, no scribble passes a wall, and the way can be traced`, async (t) => {
    const link = `v=2&seed=elm&grid=${grid}&${grid === 'circle' ? 'height=5' : 'width=9&height=8'}&ends=across`;
    const v = await visit(t, `${link}&tab=play`, { ...UPRIGHT, prepare: watchTheHero });
    await v.phase('explore');
    await traceToTheFinish(v, pointerType);
    assert.equal(await v.page.locator('#stars').getAttribute('aria-label'), '3 of 3 stars');
    await v.button('Try again').click();
    await v.phase('explore');

    // The game is stored after each move of the pointer, and that says where the player is.
    await v.page.evaluate(() => {
      const { setItem } = Storage.prototype;
      window.stored = [];
      Storage.prototype.setItem = function note(key, value) {
        if (key.startsWith('volund.game.')) window.stored.push(JSON.parse(value));
        setItem.call(this, key, value);
      };
    });
    for (let scribble = 0; scribble < 12; scribble++) {
      const [x, y] = await hero(v);
      await stroke(v, pointerType, [0, 1, 2, 3].map((part) => [x + 25 * part * Math.sin(scribble * 2.4 + part), y + 25 * part * Math.cos(scribble * 2.4 + part)]));
    }
    const { passages, start } = json(link);
    const spread = (cells) => new Set(passages.filter((pair) => pair.some((cell) => cells.has(cell))).flat());
    let last = { at: start, steps: 0 };
    for (const game of await v.page.evaluate(() => window.stored)) {
      let reached = new Set([last.at]);
      for (let step = last.steps; step < game.steps; step++) reached = spread(reached);
      assert.ok(reached.has(game.at), `from ${last.at} to ${game.at} in ${game.steps - last.steps} steps`);
      last = game;
    }
    assert.ok(last.steps >= 4, `${last.steps} steps`);
  });
}

test("the day's maze is the same in every time zone on its date, and holds across midnight", async (t) => {
  const today = async (timezoneId, time) => {
    const prepare = (page) => watchTheHero(page).then(() => page.clock.setFixedTime(time));
    const v = await visit(t, 'tab=play', { ...STILL, ...CLIPBOARD, timezoneId, prepare });
    await v.button("Play today's maze").click();
    await v.linkHas('seed=20');
    return v;
  };
  const [east, west] = [await today('Pacific/Kiritimati', '2027-03-04T00:05+14:00'), await today('Pacific/Pago_Pago', '2027-03-04T23:59-11:00')];
  assert.match(await east.link(), /seed=2027-03-04&/);
  assert.equal(await east.link(), await west.link());

  await west.page.clock.setFixedTime('2027-03-05T00:01-11:00');
  await west.page.reload();
  await west.phase('explore');
  await traceToTheFinish(west, 'mouse');
  await west.button('Copy result').click();
  assert.match(await copied(west), /^Volund's maze of 2027-03-04, my best: ★★★ in \d+:\d\d\. Days in a row: 1\.\nhttp.*seed=2027-03-04/);
  await west.button("Play today's maze").click();
  await west.linkHas('seed=2027-03-05');
  await traceToTheFinish(west, 'mouse');
  await west.page.locator('#verdict', { hasText: 'Days in a row: 2.' }).waitFor();

  // A page that has stood open since yesterday.
  await east.page.clock.setFixedTime('2027-03-05T09:00+14:00');
  await east.button("Play today's maze").click();
  await east.linkHas('seed=2027-03-05');
});

test('the first level can be played before its hero has been fetched', async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const v = await visit(t, 'tab=play', { ...STILL, prepare: (page) => page.route('**/font/*Emoji*', (route) => held.then(() => route.continue())) });
  await v.page.keyboard.press('a');
  const [withAStandIn, fetched] = [await v.picture(), v.page.waitForResponse(/Emoji/)];
  assert.equal(await steps(v), 1);
  release();
  await fetched;
  await v.page.waitForFunction((before) => !document.querySelector('main canvas').toDataURL().endsWith(before), withAStandIn.toString('base64'));
});

const CORRIDOR = 'v=2&seed=1&width=9&height=1&ends=0,8';

test('a friend races the ghost of a link', async (t) => {
  const v = await visit(t, `${CORRIDOR}&tab=play`, CLIPBOARD);
  await v.phase('explore');
  await v.page.keyboard.type('dddddddd', { delay: 250 });
  await v.button('Challenge a friend').click();
  const friend = await visitBeside(t, v, (await copied(v)).split('#')[1]);
  await friend.says("Race your friend's ghost");
  await friend.page.keyboard.type('dddddddd');
  await friend.page.locator('#verdict', { hasText: 'You beat the ghost' }).waitFor();
});

test('from inside, keys, a mouse and a finger all walk, and an idle game draws nothing', async (t) => {
  const prepare = (page) => page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    window.requests = 0;
    window.requestAnimationFrame = (callback) => (window.requests++, request(callback));
  });
  const v = await visit(t, `${CORRIDOR}&tab=play`, { viewport: { width: 600, height: 600 }, hasTouch: true, prepare });
  const assertIdle = async () => {
    const [picture, frames] = [await v.picture(), await v.page.evaluate(() => window.requests)];
    await v.page.waitForTimeout(400);
    assert.equal(await v.page.evaluate(() => window.requests), frames);
    return picture;
  };
  const reaches = (count) => v.page.waitForFunction((count) => parseInt(document.querySelector('#steps').textContent) >= count, count);
  await v.page.keyboard.press('d');
  const above = await assertIdle();
  await v.button('First person').click();
  await v.linkHas('inside=hedge');
  assert.notDeepEqual(await assertIdle(), above);

  await v.button('Walls: Hedge').click();
  await v.linkHas('inside=stone');
  await v.page.touchscreen.tap(300, 250);
  await reaches(2);
  await v.page.keyboard.down('ArrowUp');
  await reaches(4);
  await v.page.keyboard.up('ArrowUp');
  await assertIdle();
  const walked = await steps(v);
  await v.page.reload();
  await v.phase('explore');
  assert.deepEqual([await steps(v), await v.button('First person').getAttribute('aria-pressed')], [walked, 'true']);
  await v.page.mouse.move(300, 350);
  await v.page.mouse.down();
  await v.page.mouse.move(300, 250);
  await v.phase('won');
  await v.page.mouse.up();
  await assertIdle();
});

test('a gamepad plays and goes on to the next maze, with sound only once that is asked for', async (t) => {
  const prepare = (page) => page.addInitScript(() => {
    window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function count(when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const v = await visit(t, `${CORRIDOR}&tab=play`, { prepare });
  await v.phase('explore');
  await v.page.keyboard.press('d');
  assert.deepEqual([await steps(v), await v.page.evaluate(() => window.notes)], [1, 0]);
  await v.button('Sound').click();
  await v.page.evaluate(() => {
    dispatchEvent(new Event('gamepadconnected'));
    window.pad.buttons[15].pressed = true;
  });
  await v.phase('won');
  assert.ok((await v.page.evaluate(() => window.notes)) > 10);
  await v.page.evaluate(() => window.pad.buttons.forEach((button, place) => (button.pressed = place === 0)));
  await v.phase('explore');
  assert.doesNotMatch(await v.link(), /seed=1&/);
});
