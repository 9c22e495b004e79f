import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { COMMAND, ROOT, assertSameFile, volund } from '../browser/site.mjs';
import { json } from '../readers/programs.mjs';
import { PROJECT, inProject, library, write } from './installed.mjs';

const { init, make, VolundError } = library;
const types = readFileSync(path.join(PROJECT, 'node_modules/volund/volund.d.ts'), 'utf8');
const members = (type) => types.match(new RegExp(`type ${type} =([^;]*)`, 'i'))[1].match(/(?<=')[a-z-]+(?=')/g);
const pair = ({ x, y }) => [x, y];

test('make asks for init, which can be called again', async () => {
  assert.throws(() => make(), /Call init/);
  await Promise.all([init(), init()]);
  assert.notEqual(make().seed, make().seed);
});

const SHARED = ['txt', 'png', 'svg', 'pdf', 'json', 'trace', 'stats', 'tmj', 'tmx', 'tileset', 'zip', 'stl', 'cut'];
for (const [options, flags, formats] of [
  [{ width: 12, walkLimit: 5, ends: [3, 40], solution: true }, 'maze --width 12 --walk-limit 5 --ends 3,40 --solution', SHARED],
  [{ grid: 'circle', height: 6, cellMm: 7.5, kerfMm: 0.2 }, 'maze --grid circle --height 6 --cell-mm 7.5 --kerf-mm 0.2', ['png', 'svg', 'stl', 'cut']],
  [{ text: 'Hi', difficulty: 'easy' }, 'maze --text Hi --difficulty easy', ['json', 'pdf']],
  [{ kind: 'dungeon', width: 31, height: 21 }, 'dungeon --width 31 --height 21', [...SHARED, 'uvtt']],
  [{ kind: 'dungeon', width: 25, height: 19, preset: 'adventure', cellSize: 20 }, 'dungeon --width 25 --height 19 --preset adventure --cell-size 20', [...SHARED, 'uvtt', 'md', 'kit']],
  [{ kind: 'book', count: 3, grid: ['hex', 'dungeon'] }, 'book --count 3 --grid hex,dungeon', ['pdf', 'zip', 'json', 'txt']],
  [{ kind: 'book', words: ['Al', 'Zoë'], shape: ['fish'], howTo: true }, 'book --words Al,Zoë --shape fish --how-to', ['pdf', 'cover']],
]) {
  test(`exports have the command's bytes: ${flags}`, () => {
    const made = make({ ...options, seed: 'oak' });
    // Another result in between, so that the engine has to make this one again.
    make();
    for (const format of formats) {
      assert.ok(volund(...flags.split(' '), '--seed', 'oak', '--format', format).equals(made.export(format)), format);
    }
  });
}

/** Whether two straight lines cross. */
function cross(a, b, c, d) {
  const side = (from, to, point) => Math.sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));
  return side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);
}

test('a maze of several floors lists its stairs, and the floor of each cell', () => {
  const maze = make({ floors: 3, grid: 'hex', width: 7, height: 6, seed: 1 });
  const { stairs, floor } = json(maze.link);
  assert.deepEqual([maze.floors, maze.stairs, maze.cells.map((cell) => cell.floor)], [3, stairs, floor]);
});

for (const grid of ['square', 'hex', 'triangle', 'circle', 'organic']) {
  test(`a maze's data agree with its JSON and its trace: ${grid}`, () => {
    const maze = make({ grid, width: 9, height: 6, seed: 1, braid: 30, solution: true });
    const expected = json(maze.link);
    assert.deepEqual([maze.start, maze.finish, maze.solution, maze.passages], [expected.start, expected.finish, expected.solution, expected.passages]);
    assert.equal(maze.cells.length, maze.cellCount);
    maze.cells.forEach(({ x, y }, cell) => {
      assert.ok(Math.hypot(x - expected.cells[cell][0], y - expected.cells[cell][1]) < 0.001);
      const linked = expected.passages.filter((ends) => ends.includes(cell)).map(([a, b]) => a + b - cell);
      assert.deepEqual(new Set(maze.neighbours(cell)), new Set(linked));
    });
    const trace = String(volund('open', maze.link, '--format', 'trace')).trim().split('\n').map((line) => JSON.parse(line));
    assert.deepEqual([...maze.steps()].map(({ event, from, to }) => [event, from, to]), trace.map(({ event, cell, from = cell, to = cell }) => [event, from, to]));
    if (grid === 'organic') return assert.equal(maze.walls.length, expected.walls.length);
    if (grid === 'circle') return assert.ok(maze.walls.some(({ arcCentre }) => arcCentre));

    maze.cells.forEach((from, a) => maze.cells.forEach((to, b) => {
      if (a >= b || Math.hypot(from.x - to.x, from.y - to.y) > 1.01) return;
      assert.equal(maze.walls.filter((wall) => cross(from, to, wall.from, wall.to)).length, maze.neighbours(a).includes(b) ? 0 : 1);
    }));
  });
}

test('a book with an attached font is the one that the command makes', () => {
  const [file, title] = [path.join(ROOT, 'tests/readers/fonts/hindi.ttf'), 'बिल्ली'];
  const book = make({ kind: 'book', seed: '1', pack: 'space', count: 2, title, font: library.attach(readFileSync(file)) });
  const pdf = volund('book', '--seed', '1', '--pack', 'space', '--count', '2', '--title', title, '--font', file, '--format', 'pdf');
  assert.ok(pdf.equals(book.export('pdf')));
  assert.throws(() => library.attach(readFileSync(file).subarray(0, 900)), VolundError);
});

test("a dungeon's data agree with its JSON", () => {
  const dungeon = make('https://example.org/#kind=dungeon&seed=crypt&loops=20&solution=1');
  const expected = json(dungeon.link);
  assert.deepEqual([dungeon.player, dungeon.key, dungeon.exit].map(pair), [expected.player, expected.key, expected.exit]);
  assert.deepEqual([dungeon.rooms, dungeon.solution.map(pair)], [expected.rooms.map((room) => ({ ...room, shape: 'rectangle', name: '', note: '' })), expected.solution]);
  const doors = (locked) => new Set(dungeon.doors.filter((door) => door.locked === locked).map((door) => String(pair(door))));
  assert.deepEqual([doors(false), doors(true)], [new Set(expected.doorways.map(String)), new Set([String(expected.exit)])]);
  const drawn = dungeon.tiles.map((row) => row.map((tile) => ({ wall: '#', nothing: ' ' })[tile] ?? '.').join(''));
  assert.deepEqual(drawn, expected.tiles.map((row) => row.replace(/[@k+]/g, '.')));
});

test('a result comes back from what was saved of it, and other text is refused', () => {
  const dungeon = make({ kind: 'dungeon', width: 21, height: 15 });
  for (const saved of [JSON.stringify(dungeon), Buffer.from(dungeon.export('json'))]) {
    assert.deepEqual(make(JSON.parse(saved)).tiles, dungeon.tiles);
    assert.throws(() => make(String(saved)), /JSON.parse/);
  }
  assert.throws(() => make('oak'), /no link/);
});

test('options beside a link override it, as they do for volund open', () => {
  const maze = make({ seed: 'oak', width: 9, cellSize: 12 });
  for (const [options, flags] of [[{ solution: true }, ['--solution']], [{ width: 7, cellSize: 20 }, ['--width', '7', '--cell-size', '20']]]) {
    const expected = volund('open', maze.link, ...flags, '--format', 'png');
    assert.ok(!expected.equals(maze.export('png')));
    assertSameFile(make({ link: maze.link, ...options }).export('png'), expected);
  }
});

for (const options of [
  { width: 9, braid: 30, solution: true },
  { grid: 'circle', height: 5, ends: 'centre' },
  { text: 'Hi', difficulty: 'easy' },
  { shape: 'owl', reveal: true },
  { kind: 'dungeon', width: 21, height: 15 },
  { kind: 'dungeon', preset: 'adventure', level: 2 },
  { kind: 'book', count: 2 },
]) {
  test(`a result, and its exported JSON, make the same result again: ${JSON.stringify(options)}`, () => {
    const made = make({ ...options, seed: 'oak' });
    assert.deepEqual(make(made), made);
    assert.deepEqual(make(JSON.parse(Buffer.from(made.export('json')))), made);
  });
}

test('warningsFor names the options that a format has no use for, as the command does', () => {
  const maze = make({ seed: 'oak', cellMm: 7 });
  const warnings = maze.warningsFor('png');
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /cell-mm/);
  const { stderr } = spawnSync(COMMAND, ['maze', '--seed', 'oak', '--cell-mm', '7', '--format', 'png'], { encoding: 'utf8' });
  assert.ok(stderr.replaceAll('--', '').includes(warnings[0]), stderr);
  assert.deepEqual([maze.warnings, maze.warningsFor('stl')], [[], []]);
  assert.throws(() => maze.warningsFor('jpg'), { option: 'format' });
});

test("each level of an adventure agrees with its JSON", () => {
  const top = make({ kind: 'dungeon', preset: 'adventure', seed: 'oak', levels: 3, notes: '2.1 name: Mine' });
  for (const level of [1, 2, 3].map((number) => top.onLevel(number))) {
    const expected = json(level.link);
    const placed = (things, ...fields) => things.map((thing) => ({ at: pair(thing), ...Object.fromEntries(fields.map((field) => [field, thing[field]])) }));
    for (const field of ['level', 'levels', 'title', 'hook', 'rooms']) assert.deepEqual(level[field], expected[field], field);
    const inner = level.doors.filter(({ locked, key }) => !locked || key);
    assert.deepEqual([placed(inner, 'kind', 'key'), placed(level.keys, 'name'), placed(level.stairs, 'to')], [expected.doors, expected.keys, expected.stairs]);
  }
  assert.deepEqual([pair(top.entrance), top.onLevel(2).rooms[0].name], [json(top.link).entrance, 'Mine']);
  assert.throws(() => top.onLevel(4), { option: 'level' });
});

test('the types name every event, and the opening ones carve the whole maze', () => {
  const events = (made) => [...made.steps()].map(({ event }) => event);
  const seen = [make({ kind: 'dungeon', seed: 1, loops: 20 }), make({ seed: 1, weave: 50, slowHunt: true })].flatMap(events);
  for (const level of [1, 2]) seen.push(...events(make({ kind: 'dungeon', seed: 1, preset: 'adventure', algorithm: 'backtracker', level })));
  for (const solver of ['breadth-first', 'a-star', 'wall-follower', 'dead-end-filling']) seen.push(...events(make({ seed: 1, solver, ends: 'corners' })));
  for (const algorithm of members('Algorithm')) {
    const maze = make({ algorithm, seed: 1, braid: 50 });
    seen.push(...events(maze));
    if (algorithm === 'recursive-division') continue;
    const opened = [...maze.steps()].filter(({ event }) => members('OpeningEvent').includes(event));
    assert.deepEqual(opened.map(({ from, to }) => [Math.min(from, to), Math.max(from, to)]).sort(), maze.passages.toSorted(), algorithm);
  }
  assert.deepEqual(new Set(seen), new Set(['OpeningEvent', 'MazeEvent', 'DungeonEvent'].flatMap(members)));
});

test('bad input throws an error that names the option, and the engine goes on', () => {
  for (const [call, option] of [
    [() => make({ width: 0 }), 'width'],
    [() => make({ width: 2.5 }), 'width'],
    [() => make({ width: NaN }), 'width'],
    [() => make({ width: [1, 234] }), 'width'],
    [() => make({ seed: {} }), 'seed'],
    [() => make({ walkLimit: -1 }), 'walkLimit'],
    [() => make({ widht: 3 }), 'widht'],
    [() => make({ algorithm: 'prims' }), 'algorithm'],
    [() => make('grid=round'), 'grid'],
    [() => make().export('jpg'), 'format'],
    [() => make().neighbours(600), 'cell'],
  ]) {
    assert.throws(call, (error) => error instanceof VolundError && error.option === option && error.message.includes(option), option);
  }
  assert.equal(make({ width: 3, height: 2 }).passages.length, 5);
});

test('memory stays level while results and unfinished iterators are dropped', () => {
  const script = write('memory.js', `
    import { init, make } from 'volund';
    await init();
    const sizes = [];
    for (let round = 0; round < 6; round++) {
      for (let count = 0; count < 20; count++) make({ width: 300, height: 300 }).steps().next();
      gc();
      await new Promise((resolve) => setTimeout(resolve, 10));
      sizes.push(process.memoryUsage().external);
    }
    console.log(sizes[5] - sizes[1]);`);
  assert.ok(Number(inProject('node', '--expose-gc', script)) < 1e6);
});

test('the types accept right programs and refuse wrong ones', () => {
  write('typed.ts', `
    import { make, type Step, type Tile } from 'volund';
    const tile: Tile = make({ kind: 'dungeon', loops: 5 }).tiles[0][0];
    const steps: Step[] = [...make({ grid: 'hex', ends: [0, 5] }).steps()];
    const opened = make('seed=oak');
    if (opened.kind === 'maze') new Blob([opened.export('stl'), opened.export('png', { solution: true }), ...(['txt', 'svg'] as const).map(opened.export)]);
    // @ts-expect-error
    make({ algorithm: 'prims' });
    // @ts-expect-error
    make({ kind: 'dungeon' }).cells;
    // @ts-expect-error
    make().export('uvtt');`);
  assert.equal(inProject(path.join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'typed.ts'), '');
});

test("the types name every one of the command's options, grids and algorithms", () => {
  const help = ['maze', 'dungeon', 'book'].map((kind) => volund(kind, '--help')).join('');
  const flags = new Set([...help.matchAll(/^ +(?:-\w, )?--([a-z-]+)/gm)].map(([, flag]) => flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase())));
  // These are about the command's own files, and are no part of a recipe.
  assert.deepEqual([...flags].filter((flag) => !types.includes(` ${flag}?:`)).sort(), ['fill', 'format', 'help', 'output', 'seeds', 'threshold']);
  for (const option of ['grid', 'algorithm']) {
    assert.throws(() => make({ [option]: '?' }), ({ message }) => {
      const listed = members(option);
      return message.match(/[a-z-]+(?=,| or )/g).every((name) => listed.includes(name)) && listed.every((name) => message.includes(name));
    });
  }
});

test("a dungeon's changed JSON opens with its changes, and exports as the command does", () => {
  const file = JSON.parse(Buffer.from(make({ kind: 'dungeon', preset: 'adventure', seed: 'oak', width: 27, height: 21 }).export('json')));
  const door = file.doors.findIndex(({ kind }) => kind === 'door');
  file.doors[door].kind = 'secret';
  file.note = 'It is cold here.';
  const opened = library.open(JSON.stringify(file));
  assert.equal(opened.doors[door].kind, 'secret');
  assert.match(opened.levelNote, /^It is cold here\./);
  for (const format of ['json', 'md', 'uvtt']) assert.ok(volund('open', opened.link, '--format', format).equals(opened.export(format)), format);
});
