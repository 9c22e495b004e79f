// What games ask of both entries, and volund/core against volund.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { before, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { ROOT, volund } from '../browser/site.mjs';
import { PROJECT, core, inProject, library, write } from './installed.mjs';

const installed = (file) => readFileSync(path.join(PROJECT, 'node_modules/volund', file));
before(() => Promise.all([core.init(), library.init()]));

/** The steps from one place to each, by a plain search. */
function stepsFrom(first, count, next) {
  const steps = new Int32Array(count).fill(-1);
  steps[first] = 0;
  for (const queue = [first]; queue.length > 0;) {
    const place = queue.shift();
    for (const other of next(place).filter((other) => steps[other] < 0)) {
      steps[other] = steps[place] + 1;
      queue.push(other);
    }
  }
  return steps;
}

for (const [entry, { make, TILES, VolundError }] of Object.entries({ volund: library, 'volund/core': core })) {
  test(`${entry}: wall bits and tiles are those of the command's bits and text`, () => {
    for (const options of [{ width: 70, height: 5, ends: 'corners' }, { mask: ['  ####', '###..#', '######'], braid: 50 }]) {
      const maze = make({ ...options, seed: 'oak' });
      const file = (format) => String(volund('open', maze.link, '--format', format)).replaceAll('\n', '');
      assert.deepEqual(maze.wallBits, Uint8Array.from(file('bits'), (digit) => parseInt(digit, 16)));
      assert.equal(Array.from(maze.tileCodes, (code) => (TILES[code] === 'wall' ? '#' : ' ')).join(''), file('txt'));
    }
    const dungeon = make({ kind: 'dungeon', seed: 1 });
    assert.deepEqual(Array.from(dungeon.tileCodes, (code) => TILES[code]), dungeon.tiles.flat());
  });

  test(`${entry}: paths and distances are shortest, while other results are made`, () => {
    const maze = make({ grid: 'hex', width: 9, height: 7, braid: 60, seed: 1 });
    for (let to = 0; to < maze.cellCount; to++) {
      make({ width: 3, ends: 'longest' });
      const [way, steps] = [maze.path(5, to), stepsFrom(5, maze.cellCount, maze.neighbours)];
      assert.deepEqual([maze.distances(5), way.length - 1, way[0], way.at(-1)], [steps, steps[to], 5, to]);
      way.slice(1).forEach((cell, index) => assert.ok(maze.neighbours(way[index]).includes(cell)));
    }
    const dungeon = make({ kind: 'dungeon', v: 2, preset: 'adventure', levels: 1, secrets: 40, seed: 1 });
    const { width, player, exit } = dungeon;
    const at = ({ x, y }) => y * width + x;
    for (const shut of [[], ['secret'], ['locked', 'portcullis']]) {
      const closed = dungeon.doors.filter(({ kind }) => shut.includes(kind)).map(at);
      const isOpen = (tile) => dungeon.tileCodes[tile] > TILES.indexOf('wall') && !closed.includes(tile);
      const steps = stepsFrom(at(player), dungeon.tileCodes.length, (tile) => [tile - 1, tile + 1, tile - width, tile + width].filter(isOpen));
      assert.deepEqual(dungeon.distances(player, { shut }), steps);
      assert.equal(dungeon.path(player, exit, { shut }).length - 1, steps[at(exit)]);
    }
    assert.deepEqual(dungeon.path(player, exit).at(-1), exit);
    const [, second] = dungeon.path(player, exit);
    assert.deepEqual(dungeon.path(player, second, { shut: [player] }), [player, second]);
    assert.deepEqual(dungeon.path(player, second, { shut: [second] }), []);
  });

  test(`${entry}: with changes one option and keeps the rest`, () => {
    const maze = make({ width: 9, braid: 100 });
    const solved = maze.with({ solution: true });
    assert.deepEqual([solved.passages, maze.solution, solved.solution], [maze.passages, [], maze.path(solved.start, solved.finish)]);
    assert.equal(solved.with({ solution: null }).link, maze.link);
    assert.equal(make({ seed: 1 }).with({ difficulty: 'easy' }).with({ difficulty: 'hard' }).difficulty.grade, 'hard');
    const { width, height, cellCount } = make({ mask: ['##'] }).with({ mask: ['#o#X#', '#0.0#', '#####', ''] });
    assert.deepEqual([width, height, cellCount], [5, 4, 12]);
    assert.equal(maze.with({ braid: null }).passages.length, maze.cellCount - 1);
    assert.deepEqual([maze.difficulty, solved.difficulty.effort], [null, JSON.parse(volund('open', solved.link, '--format', 'stats')).difficulty.effort]);
  });

  test(`${entry}: a wrong argument is named`, () => {
    const [maze, dungeon] = [make(), make({ kind: 'dungeon' })];
    for (const [call, option] of [
      [() => maze.path(0, 600), 'to'],
      [() => maze.path('1', 2), 'from'],
      [() => maze.distances(-1), 'from'],
      [() => maze.with({ widht: 3 }), 'widht'],
      [() => maze.with({ walkLimit: -1 }), 'walkLimit'],
      [() => make({ mask: [' . '] }), 'mask'],
      [() => dungeon.path(dungeon.player, { x: 81, y: 0 }), 'to'],
      [() => dungeon.path(null, dungeon.player), 'from'],
      [() => dungeon.distances(dungeon.player, { shut: ['lockd'] }), 'shut'],
      [() => dungeon.distances(dungeon.player, { closed: ['locked'] }), 'shut'],
    ]) {
      assert.throws(call, (error) => error instanceof VolundError && error.option === option && error.message.includes(option), String(call));
    }
    assert.throws(() => make({ grid: 'hex' }).wallBits, /square/);
  });
}

test('options on export are for that file alone, and a detached method still works', () => {
  const maze = library.make({ seed: 'oak', width: 9 });
  assert.ok(volund('open', maze.link, '--solution', '--cell-size', '7', '--format', 'png').equals(maze.export('png', { solution: true, cellSize: 7 })));
  assert.ok(volund('open', maze.link, '--format', 'png').equals(['png'].map(maze.export)[0]));
  assert.match(maze.warningsFor('txt', { cellSize: 7 })[0], /cell-size/);
  assert.throws(() => maze.export('png', { cellSise: 7 }), { option: 'cellSise' });
});

test("an adventure's props are those of its JSON", () => {
  const dungeon = library.make({ kind: 'dungeon', v: 2, rooms: 12, plan: 'mine', seed: 1 });
  const { props, rails } = JSON.parse(volund('open', dungeon.link, '--format', 'json'));
  const [ground, furniture] = [true, false].map((isGround) => dungeon.props.filter(({ kind }) => ['water', 'rails'].includes(kind) === isGround));
  assert.deepEqual(furniture.map(({ x, y, kind }) => ({ at: [x, y], kind })), props);
  assert.deepEqual(ground.filter(({ kind }) => kind === 'rails').map(({ x, y }) => [x, y]), rails);
});

test('core gives the maze or the map that the full entry does', () => {
  const mazes = ['', 'grid=hex&braid=40&mud=20&ends=longest', 'grid=circle&ends=centre', 'grid=triangle&algorithm=wilson', 'weave=60&solution=1', 'floors=3&ends=across',
    'difficulty=hard', 'v=2&audience=ages-7-10', 'algorithm=kruskal&ends=random&solver=a-star'];
  const dungeons = ['loops=20', 'difficulty=easy', 'preset=adventure', 'preset=adventure&level=2&tone=grim', ...['halls', 'caverns', 'mine'].map((plan) => `v=2&plan=${plan}`), 'v=2&preset=adventure'];
  for (const link of [...mazes, ...dungeons.map((link) => `kind=dungeon&${link}`)].flatMap((link) => [1, 2].map((seed) => `seed=${seed}&${link}`))) {
    const [ours, full] = [core.make(link), library.make(link)];
    const data = (result) => {
      const fields = Object.fromEntries([...Object.keys(full), 'difficulty'].map((name) => [name, result[name]]));
      const steps = [...result.steps()].filter(({ event }) => event !== 'stock');
      if (result.kind === 'maze') return { ...fields, steps };
      return { ...fields, steps, title: '', hook: '', levelNote: '', warnings: [], rooms: result.rooms.map((room) => ({ ...room, name: '', note: '' })) };
    };
    assert.deepEqual(data(ours), data(full), link);
    if (full.title) assert.match(ours.warnings.join(), /no names, notes or furniture/);
  }
});

test('the same options with one seed after another give what they give alone', () => {
  for (const options of [{ width: 70, height: 3, algorithm: 'eller' }, { braid: 50, ends: 'corners', v: 2 }, { ends: 'longest' }, { scan: 'columns', algorithm: 'prim' }, { ends: [0, 7] }]) {
    for (const seed of [1, 2, 'oak', 'a b', 'end-', 1.5, -3, 'é', 3]) {
      const [ours, full] = [core, library].map(({ make }) => make({ ...options, seed }));
      assert.equal(ours.with({ width: 8 }).link, full.with({ width: 8 }).link);
      for (const field of [...Object.keys(full), 'wallBits']) assert.deepEqual(ours[field], full[field], `${field} of ${full.link}`);
    }
  }
  const options = { width: 4, seed: 1 };
  core.make(options);
  options.width = 5;
  assert.deepEqual([core.make(options).width, core.make({ height: 2, seed: 1 }).height], [5, 2]);
  core.make({ algorithm: undefined, seed: 1 });
  assert.equal(core.make({ kind: 'dungeon', seed: 2 }).kind, 'dungeon');
  assert.throws(() => core.make({ width: 0 }), library.VolundError);
});

test('core says what it lacks, in the words of the full entry where both refuse', () => {
  for (const [option, value] of Object.entries({ text: 'Hi', shape: 'owl', grid: 'organic', kind: 'book', trail: 'abc', pack: 'ocean' })) {
    assert.throws(() => core.make({ [option]: value }), { option, message: /Import from "volund"/ });
  }
  assert.match(core.make({ cellSize: 9 }).warnings[0], /cell-size has no effect/);
  const refusal = (make, options) => {
    try {
      make(options);
    } catch (error) {
      return error.message;
    }
    return assert.fail(JSON.stringify(options));
  };
  for (const options of [{ width: 0 }, { algorithm: 'x' }, { width: 1e6, height: 1e6 }, { grid: 'hex', algorithm: 'eller' }, { ends: [0, 600] }, { rooms: 5 }, { kind: 'dungeon', roomMin: 99 }]) {
    assert.equal(refusal(core.make, options), refusal(library.make, options));
  }
});

test('core keeps to its size, and both entries parse in Safari 16.0', () => {
  assert.ok(gzipSync(installed('core.js')).length <= 350_000);
  for (const file of ['core.js', 'volund.js', 'volund.global.js']) {
    // What that browser lacks, esbuild would rewrite.
    const [old, latest] = ['safari16.0', 'esnext'].map((target) => transformSync(installed(file), { target }).code);
    assert.ok(old === latest && !/\(\?<[=!]/.test(latest), file);
  }
});

test('a large maze is read with no object for each cell', () => {
  const script = write('large.js', `
    import { init, make } from 'volund/core';
    await init();
    const maze = make({ width: 1000, height: 1000, seed: 1 });
    const kept = [maze.wallBits, maze.tileCodes, maze.distances(0), maze.neighbours(0)];
    console.log(process.memoryUsage().heapUsed, kept.length);`);
  assert.ok(parseInt(inProject('node', script)) < 30e6);
});

test("core's types accept right programs and refuse wrong ones", () => {
  write('game.ts', `
    import { TILES, make, type Tile } from 'volund/core';
    const bits: Uint8Array = make({ mask: ['##'] }).with({ braid: null }).wallBits;
    const dungeon = make({ kind: 'dungeon' }).onLevel(1);
    const tile: Tile = TILES[dungeon.tileCodes[0]];
    dungeon.path(dungeon.player!, dungeon.exit!, { shut: ['secret'] })[0].x;
    make({ ...dungeon }).link;
    make({ grid: make().grid });
    // @ts-expect-error
    make({ shape: 'owl' });
    // @ts-expect-error
    make().with({ solution: true }).export('png');`);
  assert.equal(inProject(path.join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'game.ts'), '');
});
