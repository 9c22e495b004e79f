// Maps are read by Tiled, and by tmx-parser, which shares no code with it.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import tmx from 'tmx-parser';
import { test } from '../needs.mjs';
import { decode, isDark } from './pixels.mjs';
import { json, make, run, scratch } from './programs.mjs';

const text = (link) => readFileSync(make(link, 'a.txt'), 'utf8').split('\n').slice(0, -1);
const named = (layers, name) => layers.find((layer) => layer.name === name);

function readWithTiled(file) {
  run('tiled', '--export-map', 'json', file, scratch('tiled.json'));
  return JSON.parse(readFileSync(scratch('tiled.json')));
}

/** Each tile's type, row by row, and the objects of each layer. */
function fromTiled({ layers, tilesets: [{ tiles, firstgid }], width, height, properties }) {
  const type = (gid) => (gid ? tiles.find(({ id }) => id === gid - firstgid).type : null);
  const objects = (name) => named(layers, name).objects;
  return { width, height, link: named(properties ?? [], 'link')?.value, types: named(layers, 'terrain').data.map(type), objects, pixels: Number };
}

/** The same. This reader leaves out the types of tiles, so they come from `tiles`, and drops fractions of a pixel. */
async function fromParser(file, tiles) {
  const { layers, width, height, properties } = await promisify(tmx.parseFile)(file);
  const types = Array.from({ length: width * height }, (_, n) => tiles[named(layers, 'terrain').tiles[n]?.id]?.type ?? null);
  return { width, height, link: properties.link, types, objects: (name) => named(layers, name).objects, pixels: Math.trunc };
}

/** The map as both readers have it, once Tiled has found its two forms to be the same. */
async function read(link) {
  const [xml, map] = [make(link, 'a.tmx'), readWithTiled(make(link, 'a.tmj'))];
  assert.deepEqual(readWithTiled(xml), map);
  assert.ok(named(map.layers, 'points').objects.every(({ point }) => point));
  const ids = map.layers.flatMap(({ objects = [] }) => objects.map(({ id }) => id));
  assert.ok(new Set(ids).size === ids.length && ids.every((id) => id < map.nextobjectid));
  return [fromTiled(map), await fromParser(xml, map.tilesets[0].tiles)];
}

function render(file) {
  run('tmxrasterizer', '--hide-layer', 'points', file, scratch('map.png'));
  return readFileSync(scratch('map.png'));
}

function assertPoints(map, size, places) {
  const middles = places.map(([name, place]) => [name, name, ...place.map((tile) => map.pixels((tile + 0.5) * size))]);
  assert.deepEqual(map.objects('points').map(({ name, type, x, y }) => [name, type, x, y]), middles);
}

for (const [view, size, cast] of [['master', 16, ['player', 'key', 'exit']], ['players', 15, ['player', 'exit']]]) {
  test(`a dungeon's map has the JSON's tiles, rooms and points: view=${view}`, async () => {
    const link = `kind=dungeon&width=40&height=27&seed=a%26%3C%22%C3%A9&loops=30&view=${view}&cell-size=${size}`;
    const dungeon = json(link);
    const type = (symbol, x, y) => {
      if ('# +'.includes(symbol)) return symbol === ' ' ? null : 'wall';
      if (dungeon.doorways.some((place) => String(place) === `${x},${y}`)) return 'doorway';
      return dungeon.rooms.some((room) => x >= room.x && x < room.x + room.width && y >= room.y && y < room.y + room.height) ? 'room' : 'corridor';
    };
    for (const map of await read(link)) {
      assert.deepEqual([map.width, map.height, map.link], [40, 27, view === 'master' ? dungeon.link : undefined]);
      assert.deepEqual(map.types, dungeon.tiles.flatMap((row, y) => [...row].map((symbol, x) => type(symbol, x, y))));
      assertPoints(map, size, cast.map((name) => [name, dungeon[name]]));
      assert.deepEqual(map.objects('actors').map(({ name, x, y }) => [name, x / size, y / size]), cast.map((name) => [name, ...dungeon[name]]));
      const rooms = map.objects('rooms').map(({ x, y, width, height }) => ({ x: x / size, y: y / size, width: width / size, height: height / size }));
      assert.deepEqual(rooms, view === 'master' ? dungeon.rooms : []);
    }
    assert.ok(render(scratch('a.tmx')).equals(render(scratch('a.tmj'))));
  });
}

for (const shape of ['width=9&height=6&ends=corners&solution=1', 'width=1&height=1', 'width=24&height=14&text=Bo&ends=longest', 'width=20&height=14&text=R&invert=1&braid=50&ends=suggested']) {
  test(`a maze's map has a tile for each character of its text, and its ends: ${shape}`, async () => {
    const link = `seed=oak&cell-size=9&${shape}`;
    const [maze, rows] = [json(link), text(link)];
    const type = (symbol, x, y) => {
      if (symbol === '#') return 'wall';
      return maze.cells.some((cell) => Math.abs(cell[0] * 2 - x) <= 1 && Math.abs(cell[1] * 2 - y) <= 1) ? 'floor' : null;
    };
    const types = rows.flatMap((row, y) => [...row].map((symbol, x) => type(symbol, x, y)));
    const ends = ['start', 'finish'].filter((name) => maze[name] !== null);
    for (const map of await read(link)) {
      assert.deepEqual([map.width, map.height, map.link], [2 * maze.width + 1, 2 * maze.height + 1, maze.link]);
      assert.deepEqual(map.types, types);
      assertPoints(map, 9, ends.map((name) => [name, maze.cells[maze[name]].map((part) => part * 2)]));
      for (const [a, b] of maze.passages.map((pair) => pair.map((index) => maze.cells[index]))) {
        assert.equal(map.types[(a[1] + b[1]) * map.width + a[0] + b[0]], 'floor');
      }
    }
    for (const file of ['a.tmx', 'a.tmj']) {
      const image = decode(render(scratch(file)));
      const seen = (pixel) => (pixel[3] ? ['floor', 'wall'][Number(isDark(pixel))] : null);
      assert.deepEqual(rows.flatMap((row, y) => [...row].map((_, x) => seen(image.at(x * 9 + 4, y * 9 + 4)))), types);
    }
  });
}

for (const kind of ['dungeon', 'maze']) {
  test(`a ${kind}'s zip holds both maps and the tileset that they name`, () => {
    const link = `kind=${kind}&width=21&height=15&seed=1&colours=hedge`;
    run('unzip', make(link, `${kind}.zip`), '-d', scratch(kind));
    const files = readdirSync(scratch(kind));
    assert.deepEqual(files.map((file) => file.split('.').at(-1)).sort(), ['png', 'tmj', 'tmx']);
    const expected = render(make(link, 'a.tmx'));
    for (const file of files.filter((name) => !name.endsWith('.png'))) assert.ok(render(scratch(`${kind}/${file}`)).equals(expected), file);
  });
}

test("a dungeon's tileset and first three layers are as version 1 wrote them", () => {
  // The digests are of that release's own files, with sorted keys.
  const sorted = (_, value) => (value.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value);
  for (const [link, digest] of [['width=40&height=27&seed=1', '3d0e9655b1a07844'], ['width=31&height=21&seed=oak&cell-size=15&loops=40&view=players', '13555eff1900c312']]) {
    const written = (more) => JSON.parse(readFileSync(make(`kind=dungeon&${link}${more}`, 'a.tmj')));
    const { tilesets, layers } = written('');
    // That release gave the players the master's rooms.
    layers[2] = written('&view=master').layers[2];
    assert.equal(createHash('sha256').update(JSON.stringify([tilesets, layers.slice(0, 3)], sorted)).digest('hex').slice(0, 16), digest);
  }
});

test("an adventure's map has a point for each door, key and stairs", async () => {
  const link = 'kind=dungeon&preset=adventure&seed=1&cell-size=16';
  const { doors, keys, stairs, props, entrance } = json(link);
  const expected = [
    ...doors.filter(({ kind }) => kind !== 'door').map(({ at, kind, key }) => [kind, key ?? kind, ...at]),
    ...keys.map(({ at, name }) => ['key', name, ...at]),
    ...props.map(({ at, kind }) => [kind, kind, ...at]),
    ['stairs-down', 'stairs-down', ...stairs[0].at],
    ['entrance', 'entrance', ...entrance],
  ];
  for (const map of await read(link)) {
    assert.deepEqual(map.objects('features').map(({ type, name, x, y }) => [type, name, x / 16 - 0.5, y / 16 - 0.5]).sort(), expected.sort());
  }
});
