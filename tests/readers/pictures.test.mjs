import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { test } from '../needs.mjs';
import { assertSolution, assertWalls, decode, isDark } from './pixels.mjs';
import { json, make, run, scratch } from './programs.mjs';

const place = (x, y) => [10 + x * 32, 10 + y * 32];

for (const shape of ['grid=square', 'grid=hex', 'grid=triangle&braid=30', 'grid=circle&height=9', 'text=Ag&width=30', 'walls=blocks']) {
  test(`PNG and SVG show the JSON's walls and solution: ${shape}`, () => {
    const link = `width=17&height=16&seed=oak&margin=10&solution=1&${shape}`;
    for (const bytes of [readFileSync(make(link, 'a.png')), run('rsvg-convert', make(link, 'a.svg'))]) {
      const image = decode(bytes);
      assertWalls(image, json(link), place);
      assertSolution(image, json(link), place);
    }
  });
}

test('the border is closed, and ends open it in exactly two places', () => {
  for (const [ends, expected] of [['none', 0], ['suggested', 2], ['centre', 1]]) {
    const image = decode(readFileSync(make(`width=9&height=9&seed=1&margin=10&ends=${ends}`, 'a.png')));
    const middles = Array.from({ length: 9 }, (_, n) => [[n + 0.5, 0], [n + 0.5, 9], [0, n + 0.5], [9, n + 0.5]]).flat();
    assert.equal(middles.filter((middle) => !isDark(image.at(...place(...middle)))).length, expected);
  }
});

test('with no margin, a thin outer wall still shows on all four sides', () => {
  const image = decode(readFileSync(make('width=9&height=9&seed=1&margin=0&cell-size=4', 'a.png')));
  const border = Array.from({ length: 36 }, (_, n) => [[n, 0], [n, 35], [0, n], [35, n]]).flat();
  assert.ok(border.every((pixel) => isDark(image.at(...pixel))));
});

test('a PNG has the size, resolution and colours asked for, and is crisp', () => {
  const bytes = readFileSync(make('width=7&height=5&seed=1&cell-size=21&margin=6&dpi=300&wall-colour=036&background=transparent', 'a.png'));
  const image = decode(bytes);
  assert.deepEqual([image.width, image.height, bytes.readUInt32BE(bytes.indexOf('pHYs') + 4)], [159, 117, 11811]);
  const pixels = Array.from({ length: 159 * 117 }, (_, n) => image.at(n % 159, n / 159));
  assert.deepEqual(new Set(pixels.map((pixel) => (pixel[3] ? pixel.join() : 'clear'))), new Set(['clear', '0,51,102,255']));
});

test('an SVG is small and plain, with named groups and true arcs', () => {
  const svg = readFileSync(make('width=50&height=50&seed=1&solution=1', 'a.svg'), 'utf8');
  assert.ok(svg.length <= 20_000, `${svg.length} bytes`);
  assert.deepEqual([...svg.matchAll(/<g id="(\w+)"/g)].map((match) => match[1]), ['walls', 'solution', 'marks']);
  assert.doesNotMatch(svg, /style|class=|<use|transform/);
  assert.match(readFileSync(make('grid=circle&seed=<script>', 'a.svg'), 'utf8'), /^(?!.*<script).*id="walls".*\dA\d/s);
});

test("Tiled's own renderer shows the dungeon's tiles", () => {
  const link = 'kind=dungeon&width=40&height=27&seed=1&cell-size=16';
  run('tmxrasterizer', make(link, 'map.tmj'), scratch('map.png'));
  const image = decode(readFileSync(scratch('map.png')));
  const { tiles, doorways } = json(link);
  assert.deepEqual([image.width, image.height], [640, 432]);
  const symbol = ([r, g, b, alpha]) => {
    if (!alpha) return ' ';
    if (b > r + 100) return '@';
    if (r > g + 100) return '+';
    return r < 130 ? '#' : '.';
  };
  const read = tiles.map((row, y) => [...row].map((_, x) => symbol(image.at(x * 16 + 3, y * 16 + 8))));
  const key = json(link).key;
  const gold = ([r, g, b]) => r > 230 && g > 170 && b < 90;
  assert.ok(image.extent(gold, [key[0] * 16, key[1] * 16, key[0] * 16 + 16, key[1] * 16 + 16]).count > 5);
  read[key[1]][key[0]] = 'k';
  assert.deepEqual(read.map((row) => row.join('')), tiles);
  for (const [x, y] of doorways) assert.deepEqual([...image.at(x * 16 + 8, y * 16 + 8)], [0xb9, 0x7a, 0x3c, 255]);
});

test("a VTT's walls and doors line up with its picture", () => {
  const link = 'kind=dungeon&width=40&height=27&seed=1&loops=30&dead-ends=20&view=players';
  const vtt = JSON.parse(readFileSync(make(link, 'map.uvtt')));
  const [image, { tiles, doorways, exit }] = [decode(Buffer.from(vtt.image, 'base64')), json(link)];
  const size = vtt.resolution.pixels_per_grid;
  assert.deepEqual([image.width, image.height], [40 * size, 27 * size]);
  const walls = new Set();
  assert.equal(new Set(vtt.line_of_sight.flatMap((line) => line.slice(1).map(({ x, y }) => `${x},${y}`))).size, vtt.line_of_sight.flat().length - vtt.line_of_sight.length, 'no two lines touch');
  for (const [a, b] of vtt.line_of_sight.flatMap((line) => line.slice(1).map((corner, n) => [line[n], corner]))) {
    const length = Math.abs(b.x - a.x) + Math.abs(b.y - a.y);
    for (let n = 0.5; n < length; n++) walls.add(`${a.x + Math.sign(b.x - a.x) * n},${a.y + Math.sign(b.y - a.y) * n}`);
  }
  const isNiche = ([x, y]) => Math.abs(x - exit[0] - 0.5) + Math.abs(y - exit[1] - 0.5) === 0.5;
  const edges = tiles.flatMap((row, y) => [...row].flatMap((_, x) => [[x + 0.5, y], [x, y + 0.5]]));
  for (const [x, y] of edges.filter((edge) => !isNiche(edge))) {
    assert.equal(Math.max(...image.at(x * size, y * size).subarray(0, 3)) < 40, walls.has(`${x},${y}`), `${x},${y}`);
  }
  assert.deepEqual(vtt.portals.map(({ position }) => [position.x - 0.5, position.y - 0.5]), [...doorways, exit]);
  const touchesWall = ({ x, y }) => walls.has(`${x},${y}`);
  assert.ok(vtt.portals.every(({ bounds, closed }) => closed && bounds.every(touchesWall)));
});

test("the players' view has no key, numbers or solution", () => {
  const link = 'kind=dungeon&width=30&height=21&seed=1&margin=0&solution=1';
  const { rooms, player } = json(link);
  const marked = (view) => {
    const image = decode(readFileSync(make(`${link}&view=${view}`, 'a.png')));
    const inside = ({ x, y, width, height }) => [x * 32 + 9, y * 32 + 9, (x + width) * 32 - 9, (y + height) * 32 - 9];
    const hasPlayer = (room) => room.x + (room.width >> 1) === player[0] && room.y + (room.height >> 1) === player[1];
    return rooms.filter((room) => !hasPlayer(room)).map((room) => image.extent((pixel) => pixel[2] < 100, inside(room)).count > 0);
  };
  assert.deepEqual([new Set(marked('master')), new Set(marked('players'))], [new Set([true]), new Set([false])]);
});

test('a large PNG, at a bit a pixel and in many bands, shows the walls of its text', () => {
  const link = 'width=701&height=650&seed=1&cell-size=6&wall-width=2&margin=3';
  const [image, rows] = [decode(readFileSync(make(link, 'large.png'))), readFileSync(make(link, 'large.txt'), 'utf8').trimEnd().split('\n')];
  assert.equal(readFileSync(scratch('large.png'))[24], 1);
  rows.forEach((row, y) => assert.equal(Array.from(row, (_, x) => (isDark(image.at(3 + 3 * x, 3 + 3 * y)) ? '#' : ' ')).join(''), row));
});

for (const link of ['width=12&height=8&seed=oak&solution=1', 'grid=hex&width=9&height=7&seed=1&braid=50&mud=20&solver=a-star', 'kind=dungeon&width=21&height=15&seed=1']) {
  test(`a GIF plays from its first step to the finished picture, and leaves no cue behind: ${link}`, () => {
    const sized = `${link}&cell-size=24&speed=70`;
    const film = new GifReader(readFileSync(make(sized, 'a.gif')));
    const screen = new Uint8Array(film.width * film.height * 4);
    const frames = Array.from({ length: film.numFrames() }, (_, index) => (film.decodeAndBlitFrameRGBA(index, screen), screen.slice()));
    const still = (step) => PNG.sync.read(readFileSync(make(`${sized}&step=${step}`, 'a.png'))).data;
    const differences = (frame, data) => frame.filter((value, index) => Math.abs(value - data[index]) > 40).length;
    const finished = still(1e6);
    assert.ok(frames.length > 20 && film.loopCount() === 0);
    assert.equal(differences(frames.at(-1), finished), 0);
    assert.ok(differences(frames[0], finished) > 1000);
    if (!link.includes('solver')) assert.equal(differences(frames[0], still(0)), 0);
  });
}
