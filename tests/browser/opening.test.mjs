import assert from 'node:assert/strict';
import { test } from '../needs.mjs';
import { decode, isDark } from '../readers/pixels.mjs';
import { assertSameFile, volund } from './site.mjs';
import { STILL, UPRIGHT, visit } from './visit.mjs';

const json = (link) => JSON.parse(volund('open', link, '--format', 'json'));
const isRed = ([r, g, b]) => r > 190 && Math.max(g, b) < 70;

/** How a round maze's cells map to pixels, from the box of its outer wall. */
function placeOfRound(image, { cells: [[cx, cy]] }) {
  const { x0, y0, x1, y1 } = image.extent(isDark);
  const scale = (x1 - x0) / (2 * cx + 1 / 8);
  return (x, y) => [(x0 + x1) / 2 + (x - cx) * scale, (y0 + y1) / 2 + (y - cy) * scale];
}

/** By the real clipboard, so that the browser also does what it would with a paste that the page lets by. */
async function paste(field, type, bytes) {
  await field.tap();
  await field.evaluate(
    (_, [type, bytes]) => navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([new Uint8Array(bytes)], { type }) })]),
    [type, [...Buffer.from(bytes)]],
  );
  await field.press('ControlOrMeta+V');
}

test('a pasted maze is checked, edited and downloaded', async (t) => {
  const v = await visit(t, 'seed=oak', STILL);
  await v.phase('done');
  await v.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, '+--+--+--+\n|S    |  |\n+--+  +  +\n|       E|\n+--+--+--+');
  await v.says('Perfect: one piece, no loops. The shortest way takes 3 steps.');
  assert.equal(await v.button('Play').isVisible(), false);
  assert.equal(await v.page.getByText('Take a photo').isVisible(), false);
  await v.checkbox('Edit walls').check();
  await v.canvas.click();
  await v.says('Not perfect: 2 pieces, 0 loops. There is no way');
  await v.linkHas('edits=');
  await v.unfold('Downloads');
  assertSameFile((await v.download('Download PNG')).bytes, volund('open', await v.link(), '--format', 'png'));
  await v.button('Undo').click();
  await v.says('Perfect');
});

test('a screenshot of the whole page opens as its maze', async (t) => {
  const link = 'seed=oak&ends=across&solution=1';
  const v = await visit(t, link, STILL);
  await v.picture();
  const buffer = await v.page.screenshot({ type: 'jpeg', quality: 80 });
  await v.tab('Solve');
  await v.page.locator('[name=open-maze]').setInputFiles({ name: 'shot.jpg', mimeType: 'image/jpeg', buffer });
  await v.linkHas('layout=');
  assert.deepEqual(json(await v.link()).passages, json(link).passages);
});

test('a screenshot of a round maze is solved on the picture, and corrected by touch', async (t) => {
  const link = 'v=2&seed=oak&grid=circle&height=5&ends=across';
  const maze = json(`${link}&solution=1`);
  const way = maze.solution.map((cell) => maze.cells[cell]);
  const v = await visit(t, link, UPRIGHT);
  await v.picture();
  const buffer = await v.canvas.screenshot();
  const source = decode(buffer);
  const inSource = placeOfRound(source, maze);
  /** The download's way keeps to these cells, and misses only the few whose corners it cuts or that a mark covers. */
  const assertWay = async (cells) => {
    const answer = decode((await v.download('Download PNG')).bytes);
    assert.deepEqual([answer.width, answer.height], [source.width, source.height]);
    const isCrossed = (cell) => {
      const [x, y] = maze.cells[cell];
      return answer.extent(isRed, [...inSource(x - 0.25, y - 0.25), ...inSource(x + 0.25, y + 0.25)].map(Math.round)).count > 0;
    };
    const crossed = [...maze.cells.keys()].filter(isCrossed);
    assert.deepEqual(crossed.filter((cell) => !cells.includes(cell)), []);
    assert.ok(crossed.length > 0.75 * cells.length, `${crossed.length} of ${cells.length} cells are red`);
  };
  await v.tab('Solve');
  await v.page.getByLabel('Take a photo').setInputFiles({ name: 'shot.png', mimeType: 'image/png', buffer });
  await v.says('Solved');
  await assertWay(maze.solution);

  await v.checkbox('Walls as read').uncheck();
  await v.picture();
  const onCanvas = placeOfRound(decode(await v.canvas.screenshot({ scale: 'css' })), maze);
  const corner = await v.canvas.boundingBox();
  const onScreen = (...place) => onCanvas(...place).map((at, axis) => at + [corner.x, corner.y][axis]);
  await v.page.touchscreen.tap(...onScreen(...way[6]));
  await v.says('Now tap the finish');
  await v.page.touchscreen.tap(...onScreen(...way.at(-7)));
  await v.says('Solved');
  await assertWay(maze.solution.slice(6, -6));

  // A line along a radius shuts a step that keeps to its ring.
  const [cx, cy] = maze.cells[0];
  const radius = ([x, y]) => Math.hypot(x - cx, y - cy);
  const step = way.findIndex((cell, index) => index > 10 && Math.abs(radius(cell) - radius(way[index - 1])) < 0.1);
  const angle = Math.atan2(way[step][1] + way[step - 1][1] - 2 * cy, way[step][0] + way[step - 1][0] - 2 * cx);
  const [from, to] = [-0.6, 0.6].map((by) => radius(way[step]) + by).map((r) => onScreen(cx + r * Math.cos(angle), cy + r * Math.sin(angle)));
  const solved = await v.picture();
  await v.radio('Add wall').tap();
  await v.touch([...from, to[0] - from[0], to[1] - from[1]]);
  await v.radio('Start and finish').tap();
  await v.says(/no way/i);
  assert.equal(decode(await v.picture()).extent(isRed).count, 0);
  await v.button('Undo').tap();
  await v.says('Solved');
  assertSameFile(await v.picture(), solved);
});

test('on a phone, the box takes typing, pasted text and a pasted picture, beside the camera', async (t) => {
  const link = 'seed=oak&width=8&height=7&ends=across&tab=solve';
  const v = await visit(t, link, { ...UPRIGHT, permissions: ['clipboard-read', 'clipboard-write'] });
  const [box, picture] = [v.field('A maze in text'), await v.picture()];
  assert.ok(await v.page.getByText('Take a photo').isVisible());
  assert.equal(await v.page.getByLabel('Take a photo').getAttribute('capture'), 'environment');
  const { height } = await box.boundingBox();

  await box.tap();
  await box.pressSequentially('+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+');
  assert.ok((await box.boundingBox()).height > height);
  await v.button('Solve text').tap();
  await v.says('The shortest way takes 3 steps');

  const other = 'seed=elm&width=6&height=9&ends=across';
  const text = volund('open', other, '--format', 'txt').toString();
  await box.clear();
  await paste(box, 'text/plain', text);
  await v.linkHas('height=9');
  assert.deepEqual(json(await v.link()).passages, json(other).passages);
  assert.equal(await box.inputValue(), text);

  await paste(box, 'image/png', picture);
  await v.says('Solved');
  assert.deepEqual(json(await v.link()).passages, json(link).passages);
});
