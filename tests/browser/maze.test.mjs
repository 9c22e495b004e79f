import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { assertSolution, assertWalls, decode, isDark, isGreen, isVermilion, placeIn } from '../readers/pixels.mjs';
import { assertSameFile, volund } from './site.mjs';
import { visit } from './visit.mjs';

const json = (link) => JSON.parse(volund('open', link, '--format', 'json'));

test("the visitor's first minute: watch, mark the ends, reveal, download", async (t) => {
  // The fonts never come, so none of this may wait for one.
  const v = await visit(t, '', { prepare: (page) => page.context().route('**/*.ttf', () => {}) });
  await v.page.waitForFunction(() => document.querySelector('main').dataset.phase === 'hunt');
  await v.page.waitForFunction(() => document.querySelector('main').dataset.phase === 'walk');
  await v.slider('Speed').fill('100');
  await v.phase('done');
  const plain = json(await v.link());
  await v.checkbox('Start and finish').check();
  assert.ok(decode(await v.picture()).extent(isGreen).count > 0);
  await v.canvas.click();
  await v.says('The solution passes');

  const link = await v.link();
  const [maze, screen] = [json(link), decode(await v.picture())];
  assert.deepEqual(maze.passages, plain.passages);
  assertWalls(screen, maze, placeIn(screen.extent(isDark), maze));
  assertSolution(screen, maze, placeIn(screen.extent(isDark), maze));

  const { name, bytes } = await v.download('Download PNG');
  assert.equal(name, `maze-30x20-${new URLSearchParams(link).get('seed')}.png`);
  assertWalls(decode(bytes), maze, (x, y) => [32 + 32 * x, 32 + 32 * y]);
  assertSameFile(bytes, volund('open', link, '--format', 'png'));
  await v.canvas.click();
  assert.equal(decode(await v.picture()).extent(isVermilion).count, 0);
});

test('a hunt that ends at the very first cell is seen there', async (t) => {
  const v = await visit(t, 'seed=oak');
  await v.slider('Speed').fill('0');
  await v.slider('Timeline').fill('55');
  await v.picture();
  await v.button('Play').click();
  const shot = await v.page.waitForFunction(() => (
    /Hunting.*row 1, column 1\./.test(document.querySelector('#narration').textContent) && document.querySelector('main canvas').toDataURL()
  ));
  const screen = decode(Buffer.from((await shot.jsonValue()).split(',')[1], 'base64'));
  const [red, , blue] = screen.at(...placeIn(screen.extent(isDark), json('seed=oak'))(0.5, 0.5));
  assert.ok(red > blue + 60, `red ${red}, blue ${blue}`);
});

test('the transport goes both ways, by button and by key', async (t) => {
  const v = await visit(t, 'seed=oak');
  const position = async () => Number(await v.slider('Timeline').inputValue());
  await v.button('Pause').click();
  await v.slider('Timeline').fill('300');
  const middle = await v.picture();
  await v.button('Step').click();
  assert.equal(await position(), 301);
  await v.button('Step back').click();
  await v.page.keyboard.press('End');
  await v.phase('done');
  await v.slider('Timeline').fill('301');
  await v.canvas.focus();
  await v.page.keyboard.press('ArrowLeft');
  assertSameFile(await v.picture(), middle);
  await v.button('Next phase').click();
  await v.phase('hunt');
  assert.match(await v.page.locator('[aria-current=step]').textContent(), /^Hunt/);
  const trace = volund('maze', '--seed', 'oak', '--format', 'trace').toString().split('\n');
  assert.equal(await position(), trace.findIndex((line, index) => index >= 300 && line.includes('hunt')) + 1);
  await v.page.keyboard.press('Home');
  assert.equal(await position(), 0);
  await v.checkbox('Solution').check();
  await v.phase('done');
});

test('the address holds the recipe through Back, reload and Copy link', async (t) => {
  const v = await visit(t, 'seed=oak&width=12', { reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });
  await v.phase('done');
  const [link, picture] = [await v.link(), await v.picture()];
  await v.button('New maze').click();
  assert.notEqual(await v.link(), link);
  await v.page.goBack();
  assert.deepEqual([await v.picture(), await v.link()], [picture, link]);
  await v.field('Seed').fill('<b>&ö');
  await v.linkHas('seed=%3Cb%3E%26%C3%B6');
  await v.page.reload();
  await v.phase('done');
  assert.equal(await v.field('Seed').inputValue(), '<b>&ö');
  await v.button('Copy link').click();
  await v.page.getByRole('status').filter({ hasText: 'Link copied' }).waitFor();
  assert.match(await v.page.locator('#narration').textContent(), /^Finished/);
  await v.page.locator('#notice').waitFor({ state: 'hidden' });
  assert.equal(await v.page.evaluate(() => navigator.clipboard.readText()), v.page.url());
  assert.equal((await v.download('Download PNG')).name, 'maze-12x20-_b__ö.png');
});

test('a bad size gets a message beside it and a bad link one over the picture, and the maze stays', async (t) => {
  const v = await visit(t, 'seed=oak', { reducedMotion: 'reduce' });
  const [link, picture] = [await v.link(), await v.picture()];
  const isBeside = async (control) => {
    const [field, alert] = [await control.boundingBox(), await v.page.getByRole('alert').boundingBox()];
    return alert.y > field.y && alert.y < field.y + field.height + 20;
  };
  await v.field('Width').fill('0');
  await v.warns('Width must be a whole number from 1 to 1,000,000');
  assert.ok(await isBeside(v.field('Width')));
  await v.go('seed=elm&scan=<img src=x>');
  await v.warns('rows, columns or random, not "<img src=x>"');
  assert.equal(await v.page.locator('#frame [role=alert]').count(), 1);
  assert.deepEqual([await v.link(), await v.picture()], [link, picture]);
});

test('a mark can be dragged to any cell', async (t) => {
  const v = await visit(t, 'seed=oak&ends=corners', { reducedMotion: 'reduce' });
  const [box, place] = [await v.canvas.boundingBox(), placeIn(decode(await v.picture()).extent(isDark), { width: 30 })];
  const moveTo = ([x, y]) => v.page.mouse.move(box.x + x, box.y + y, { steps: 4 });
  await moveTo(place(0.5, 0.5));
  await v.page.mouse.down();
  await moveTo(place(7.5, 3.5));
  await v.page.mouse.up();
  await v.linkHas('ends=97,599');
});

test('a module that fails to load, or fails later, leaves a message', async (t) => {
  const broken = await visit(t, '', { expectsErrors: true, prepare: (page) => page.route('**/*.wasm', (route) => route.abort()) });
  await broken.warns('could not load');
  const v = await visit(t, '', { expectsErrors: true, reducedMotion: 'reduce' });
  await v.picture();
  await v.phase('done');
  await v.page.evaluate(() => {
    document.querySelector = () => {
      throw new Error('broken on purpose');
    };
  });
  await v.page.keyboard.press('n');
  await v.warns('hit a fault');
});

test('ten million cells: progress, cancel, overview, close-up and then rest', async (t) => {
  const v = await visit(t, 'seed=oak&width=30&height=10000', { reducedMotion: 'reduce' });
  await v.go('seed=oak&width=10000&height=10000&solution=1');
  await v.button('Cancel').click();
  await v.linkHas('width=30&');
  await v.go('seed=oak&width=4000&height=2500&solution=1');
  await v.says('The solution passes');
  const overview = decode(await v.picture());
  assert.ok(overview.extent(isVermilion).count > 1000 && overview.extent(isDark).count === 0);
  await v.canvas.hover();
  for (let turn = 0; turn < 5; turn++) await v.page.mouse.wheel(0, -400);
  // The word that the build was cancelled takes a frame to go.
  await v.page.locator('#notice').waitFor({ state: 'hidden' });
  assert.ok(decode(await v.picture()).extent(isDark).count > 10_000);
  const frames = await v.page.evaluate(async () => {
    let count = 0;
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    await new Promise((resolve) => setTimeout(resolve, 400));
    return count;
  });
  assert.equal(frames, 0);
});

test('long work goes on without animation frames, as in a hidden tab', async (t) => {
  const prepare = (page) => page.addInitScript(() => (window.requestAnimationFrame = () => 0));
  const v = await visit(t, 'seed=oak&width=2000&height=2000&solution=1', { prepare });
  assert.match(await v.page.getByRole('status').textContent(), /The solution passes/);
});

test('when the device refuses memory, the page says so and keeps the maze', async (t) => {
  // Gives the module's memory a ceiling of 32 MiB, by rewriting its memory section.
  const capped = async (route) => {
    const wasm = await (await route.fetch()).body();
    let start = 8;
    while (wasm[start] !== 5) {
      let [length, shift] = [0, 0];
      do length |= (wasm[++start] & 0x7f) << (7 * shift++);
      while (wasm[start] & 0x80);
      start += 1 + length;
    }
    const section = Buffer.from([5, 5, 1, 1, wasm[start + 4], 0x80, 0x04]);
    await route.fulfill({ contentType: 'application/wasm', body: Buffer.concat([wasm.subarray(0, start), section, wasm.subarray(start + 5)]) });
  };
  const v = await visit(t, 'seed=oak', { reducedMotion: 'reduce', prepare: (page) => page.route('**/volund*.wasm', capped) });
  const link = await v.link();
  await v.go('seed=oak&width=10000&height=10000');
  await v.warns('refused');
  assert.equal(await v.link(), link);
  assertSameFile((await v.download('Download PNG')).bytes, volund('open', link, '--format', 'png'));
});
