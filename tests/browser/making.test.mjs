import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from '../needs.mjs';
import { assertWalls, decode, isDark, placeIn } from '../readers/pixels.mjs';
import { json, run, scratch } from '../readers/programs.mjs';
import { assertSameFile, volund } from './site.mjs';
import { STILL, visit } from './visit.mjs';

test('a word becomes a maze, and what cannot be combined is disabled with its reason', async (t) => {
  const v = await visit(t, 'seed=oak&tab=print', STILL);
  await v.unfoldAll();
  await v.radio('Hexagons').check();
  await v.field('Name or word').fill('Hæ');
  await v.linkHas('text=H');
  await v.phase('done');
  assertSameFile((await v.download('Download PNG')).bytes, volund('maze', '--seed', 'oak', '--grid', 'hex', '--text', 'Hæ', '--wrap', '--format', 'png'));
  assert.match(await v.page.locator('[name=algorithm] [value=eller][disabled]').textContent(), /needs plain square rows/);
  await v.field('Name or word').fill('迷');
  await v.warns('U+8FF7');
  assert.match(await v.link(), /text=H/);
});

test('a 48-megapixel photo is turned by its EXIF tag, in the page and the command', async (t) => {
  const v = await visit(t, 'seed=oak&tab=print', STILL);
  const base64 = await v.page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 8000, height: 6000 });
    const context = canvas.getContext('2d');
    for (const [colour, ...rect] of [['#cdb', 0, 0, 8000, 6000], ['#236', 1000, 1000, 6000, 1000]]) {
      context.fillStyle = colour;
      context.fillRect(...rect);
    }
    return canvas.toDataURL('image/jpeg', 0.5).split(',')[1];
  });
  const turnRight = Buffer.from('ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000', 'hex');
  const plain = Buffer.from(base64, 'base64');
  const photo = Buffer.concat([plain.subarray(0, 2), turnRight, plain.subarray(2)]);
  writeFileSync(scratch('photo.jpg'), photo);
  await v.drop('photo.jpg', photo);
  await v.linkHas('mask=');
  await v.phase('done');
  await v.unfold('Paint or hide the picture');
  await v.checkbox('Crop').uncheck();
  await v.page.waitForFunction(() => /width=.*mask=/.test(location.hash) && !location.hash.includes('crop'));
  for (const maze of [json(await v.link()), JSON.parse(volund('maze', '--mask', scratch('photo.jpg'), '--format', 'json'))]) {
    // The bar along the top now runs down the right.
    assert.ok(maze.height > maze.width && maze.cells.every(([x]) => x > maze.width * 0.63 && x < maze.width * 0.86));
  }
  const link = await v.link();
  for (const [name, bytes, cause] of [['cut.jpg', photo.subarray(0, 9000), 'cut off'], ['<i>.txt', '', 'empty']]) {
    await v.drop(name, bytes);
    await v.warns(new RegExp(`^${name}: .*${cause}`));
  }
  assert.equal(await v.link(), link);
});

test('a text file and a brush both shape the maze', async (t) => {
  const v = await visit(t, 'seed=oak&tab=print', STILL);
  await v.unfold('Paint or hide the picture');
  await v.page.getByLabel('Your own picture').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('.....\r\n.xxx.\r\n.....\r\n') });
  await v.linkHas('mask=');
  assert.equal(json(await v.link()).cells.length, 12);
  await v.checkbox('Paint by hand').check();
  await v.says('Drag over cells');
  await v.canvas.click();
  await v.phase('done');
  assert.equal(json(await v.link()).cells.length, 13);
});

test("a picture's title is left out of the shape until it is tapped", async (t) => {
  const v = await visit(t, 'seed=oak&tab=print', STILL);
  const base64 = await v.page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 400 });
    const context = canvas.getContext('2d');
    Object.assign(context, { fillStyle: '#fff', font: 'bold 36px sans-serif', textAlign: 'center', textBaseline: 'middle' });
    context.fillRect(0, 0, 400, 400);
    context.fillStyle = '#000';
    context.fillText('BALL', 200, 40);
    context.arc(200, 260, 120, 0, 7);
    context.fill();
    return canvas.toDataURL().split(',')[1];
  });
  const tallness = async () => {
    const { cells } = json(await v.link());
    const span = (axis) => new Set(cells.map((cell) => cell[axis])).size;
    return span(1) / span(0);
  };
  await v.drop('ball.png', Buffer.from(base64, 'base64'));
  await v.linkHas('mask=');
  assert.ok(Math.abs((await tallness()) - 1) < 0.1);
  await v.unfold('Paint or hide the picture');
  await v.checkbox('Pick parts of the picture').check();
  await v.says('Tap a part');
  const [before, { width, height }] = [await v.link(), await v.canvas.boundingBox()];
  await v.canvas.click({ position: { x: width / 2, y: height / 10 } });
  await v.page.waitForFunction((before) => location.hash.slice(1) !== before, before);
  // From the top of the letters to the foot of the ball is about 355 px, and the ball is 240 px wide.
  assert.ok(Math.abs((await tallness()) - 355 / 240) < 0.1);
});

test('an exported PNG, SVG or JSON reopens when dropped', async (t) => {
  const v = await visit(t, 'seed=oak', STILL);
  for (const format of ['png', 'svg', 'json']) {
    await v.drop(`a.${format}`, volund('maze', '--seed', `a ${format}&`, '--grid', 'hex', '--format', format));
    await v.linkHas(`seed=a%20${format}%26&grid=hex`);
  }
});

test('Compare measures shorter routes for Hunt-and-Kill, and shorter still with more hunts', async (t) => {
  const v = await visit(t, 'kind=compare&seed=oak');
  const means = async () => {
    await v.button('Average 100 seeds').click();
    const row = v.page.getByRole('row').filter({ hasText: /Solution length.*mean/ });
    return [...(await row.textContent()).matchAll(/mean ([\d.]+)%/g)].map((match) => Number(match[1]));
  };
  const [hunting, backtracking] = await means();
  assert.ok(Math.abs(hunting - 4.9) < 0.4 && Math.abs(backtracking - 18.6) < 3);
  await v.button('Hunt more often').click();
  await v.page.getByRole('columnheader', { name: 'walk limit 4' }).waitFor();
  assert.ok(Math.abs((await means())[1] - 2.5) < 0.15);
});

test('a book is previewed, downloaded as the command makes it, and opened puzzle by puzzle', async (t) => {
  const v = await visit(t, 'kind=book&seed=oak', STILL);
  await v.field('Count').fill('500');
  await v.says('500 puzzles');
  const link = await v.link();
  assertSameFile((await v.download('Download PDF')).bytes, volund('open', link, '--format', 'pdf'));
  await v.page.getByRole('button', { name: /: Puzzle 1$/ }).click();
  await v.says('Page 2 of');
  assert.ok(decode(await v.picture()).extent(isDark).count > 5000);
  await v.button('Open').click();
  await v.isIn('Print');
  assert.deepEqual(json(await v.link()).passages, json(json(link).puzzles[0].link).passages);
  await v.page.goBack();
  await v.says('Page 2 of');
});

test("a dungeon's Tiled map comes with its tileset", async (t) => {
  const v = await visit(t, 'kind=dungeon&seed=oak&width=21&height=15', STILL);
  await v.unfold('Files and printing');
  writeFileSync(scratch('map.zip'), (await v.download('Download Tiled map')).bytes);
  run('unzip', scratch('map.zip'), '-d', scratch('map'));
  const [{ image }] = JSON.parse(run('cat', scratch('map/dungeon.tmj'))).tilesets;
  assert.equal(decode(run('cat', scratch(`map/${image}`))).height, 32);
});

test("the browser's Print gives the finished maze alone on one sheet, even from a dark page", async (t) => {
  const v = await visit(t, 'seed=oak', { colorScheme: 'dark' });
  await v.page.waitForFunction(() => window.volund);
  await v.page.pdf({ path: scratch('print.pdf'), format: 'A4' });
  assert.equal(run('pdftotext', scratch('print.pdf'), '-').toString(), '\f');
  const [image, maze] = [decode(run('pdftoppm', '-png', '-r', 100, scratch('print.pdf'))), json('seed=oak')];
  assertWalls(image, maze, placeIn(image.extent(isDark), maze));
});
